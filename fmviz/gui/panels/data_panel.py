"""The DATA section."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from fmviz.experiment.data_settings import BUILT_IN_DATA, GENERATORS
from fmviz.experiment.edits import edit_data, find_setting, forget_starts
from fmviz.experiment.settings import Experiment
from fmviz.gui.context import Context
from fmviz.gui.panels.fields import ChoiceField
from fmviz.gui.panels.panel import Panel
from fmviz.gui.widgets import label, live_menu, menu_text, tip
from fmviz.language import tr
from fmviz.pictures.frames import Frame


class DataPanel(Panel):
    def __init__(self, context: Context, fill_sources: Callable[[QMenu], None]) -> None:
        super().__init__(
            context, tr("DATA"), tr("The evaluation split, the seed, and notes on the data")
        )
        self.source = QPushButton()
        self.source.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.source.setProperty("role", "field")
        self.source.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.source.setMenu(live_menu(QMenu(self.source), fill_sources))
        self.form.add("source", self.source, tr("Source"))
        self.add_fields(self.form, "scale")
        self.add_fields(self.further, "eval")
        self._order = ChoiceField(find_setting("eval_by")[1], tr("Random rows"))
        self.add_field(self.further, self._order)
        self._generator_keys = list(
            dict.fromkeys(key for keys in GENERATORS.values() for key in keys)
        )
        self.add_fields(self.further, *self._generator_keys, "data.seed")
        self.notes = label("", "faint", wrap=True)
        self.further.add("notes", self.notes)

    def edited(self, key: str, value: Any) -> Experiment:
        if key == "eval" and isinstance(value, str):
            value = str(Path(value).absolute())
        experiment = edit_data(self.context.document.experiment, **{key: value})
        frame = self.context.frame
        # Other training rows may hold other categories, and a start lists a number for each.
        is_numeric = frame and frame.data and not frame.data.has_categories
        return experiment if key == "scale" or is_numeric else forget_starts(experiment)

    def present(self, frame: Frame | None) -> None:
        experiment = self.context.document.experiment
        data, known = experiment.data, frame.data if frame else None
        name = _name_of(experiment)
        room = max(self.source.width(), 150) - 18
        shown = self.source.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, room)
        self.source.setText("  " + menu_text(shown))  # a button with a menu loses its padding
        self.source.setToolTip(tip(f"{name}\n{known.summary}" if known else tr("Choose the data")))
        if known:
            self._order.choices = {column: column for column in known.columns}
            self.notes.setText("\n".join([tr("{summary}.", summary=known.summary), *known.notes]))
        generator = GENERATORS.get(data.source, {})
        visible = {"source"}
        if not experiment.is_surface:
            visible |= {"scale", "notes", *generator}
            visible |= set() if data.points else {"eval", "seed", "eval_by"}
        self.fill(vars(data), generator, visible)


def _name_of(experiment: Experiment) -> str:
    data = experiment.data
    if experiment.is_surface:
        return tr("A formula")
    if data.points:
        return tr("Typed points")
    if data.source in BUILT_IN_DATA:
        return tr(BUILT_IN_DATA[data.source])
    return Path(data.source).name or tr("Pasted table")
