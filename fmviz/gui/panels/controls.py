"""A lesson's key controls, at hand while the panels are hidden."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from fmviz.experiment.edits import find_setting
from fmviz.experiment.settings import FORKABLE_MODEL
from fmviz.experiment.stages import shown_runs
from fmviz.gui.context import Context
from fmviz.gui.panels.fields import ChoiceField, Field
from fmviz.gui.panels.log_slider import LogSlider
from fmviz.gui.panels.panel import Panel
from fmviz.gui.views.keys import Strip
from fmviz.gui.widgets import STRETCH, Card, Choice, column, label, row
from fmviz.language import tr
from fmviz.pictures.frames import Frame
from fmviz.pictures.shapes import LegendEntry

SLIDERS = {"lr": (1e-5, 10.0), "l2": (1e-4, 100.0), "l1": (1e-4, 100.0), "k": (1.0, 1000.0)}


class ControlBar(Card):
    """Each control stands in for the field of a panel, which makes the edit."""

    def __init__(self, context: Context, panels: Mapping[str, Panel]) -> None:
        super().__init__()
        self._context, self._panels = context, panels
        self.fields: dict[str, Field] = {}
        self.sliders: dict[str, LogSlider] = {}
        self.run = Choice()
        self.run.setAccessibleName(tr("Selected run"))
        self.run.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.run.activated.connect(context.document.select)
        self._keys: tuple[str, ...] = ()
        self._holder = QWidget()
        self.legend = Strip(context.theme)
        self._layout = row(self.run, (self._holder, 1), spacing=18)
        self.setLayout(column(self.legend, self._layout, margins=(14, 8, 14, 8)))

    def follow(self, frame: Frame | None) -> None:
        if frame is None or not self.isVisible():
            return
        keys = frame.request.experiment.controls[:2] or ("optimizer", "lr")
        if keys != self._keys:
            self._build(keys)
        self.run.offer({n: run.name for n, run in enumerate(frame.runs)}, frame.selected)
        self.run.setVisible(len(frame.runs) > 1)
        shown = shown_runs(frame.request.experiment, frame.request.view)
        entries = (LegendEntry(frame.runs[n].title, n) for n in shown if len(frame.runs) > 1)
        self.legend.explain(tuple(entries), "")
        for key, field in self.fields.items():
            original = self._panel(key).fields.get(field.setting.key)
            if isinstance(field, ChoiceField) and isinstance(original, ChoiceField):
                field.choices = original.choices
            said, resolved = self._panel(key).values_of(field.setting.key)
            field.present(said, resolved)
            if key in self.sliders:
                self.sliders[key].show_value(
                    said or resolved or 0.0, frame.run.stability_limit if key == "lr" else None
                )

    def _panel(self, key: str) -> Panel:
        table, declared = find_setting(key)
        return self._panels["run" if declared.key in FORKABLE_MODEL else table]

    def _build(self, keys: tuple[str, ...]) -> None:
        self._keys, self.fields, self.sliders = keys, {}, {}
        items: list[object] = []
        for key in keys:
            panel, declared = self._panel(key), find_setting(key)[1]
            field = self.fields[key] = panel.another_field(declared)
            field.setAccessibleName(tr(declared.label))
            items += [label(tr(declared.label), "faint"), (field, 2)]
            if key in SLIDERS:
                self.sliders[key] = LogSlider(tr(declared.label), *SLIDERS[key])
                panel.connect_slider(self.sliders[key], key)
                items.append((self.sliders[key], 4))
        holder = QWidget()
        holder.setLayout(row(*items, STRETCH, spacing=14))
        self._layout.replaceWidget(self._holder, holder)
        self._holder.deleteLater()
        self._holder = holder
