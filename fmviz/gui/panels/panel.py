"""A section of the sidebar: a few settings in view, and the rest behind More."""

from collections.abc import Collection, Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from fmviz.experiment.declare import Setting
from fmviz.experiment.edits import find_setting
from fmviz.experiment.settings import Experiment
from fmviz.gui.context import Context
from fmviz.gui.panels.fields import ChoiceField, Field, Form, TextField, field_for
from fmviz.gui.panels.log_slider import LogSlider
from fmviz.gui.widgets import STRETCH, button, column, label, row
from fmviz.language import tr
from fmviz.pictures.frames import Frame


class Panel(QWidget):
    def __init__(self, context: Context, title: str, more: str) -> None:
        super().__init__()
        self.context = context
        self.fields: dict[str, Field] = {}
        self.form, self.further = Form(), Form()
        self.more = button(
            tr("More"), more, lambda: self.further.setVisible(self.more.isChecked()), "link"
        )
        self.more.setCheckable(True)
        self.setLayout(
            column(row(label(title, "section"), STRETCH, self.more), self.form, self.further)
        )
        self.further.hide()
        self._values: tuple[Mapping[str, Any], Mapping[str, Any]] = ({}, {})
        self._shown: tuple[object, ...] = ()

    def add_fields(self, form: Form, *keys: str) -> None:
        for key in keys:
            self.add_field(form, field_for(find_setting(key)[1]))

    def add_field(self, form: Form, field: Field, titled: bool = True) -> None:
        self.fields[field.setting.key] = field
        form.add(field.setting.key, field, tr(field.setting.label) if titled else "")
        self.connect_field(field)

    def another_field(self, setting: Setting) -> Field:
        """A field to stand elsewhere, which edits as this panel's own does."""
        own = self.fields.get(setting.key)
        field = (
            ChoiceField(setting, own.unset) if isinstance(own, ChoiceField) else field_for(setting)
        )
        self.connect_field(field)
        return field

    def connect_field(self, field: Field) -> None:
        key, document = field.setting.key, self.context.document
        gesture = (id(self), key) if isinstance(field, TextField) else None
        field.edited.connect(lambda value: document.edit(self.edited(key, value), gesture))
        if isinstance(field, TextField):
            field.finished.connect(document.end_gesture)
            field.refused.connect(self.context.complain)

    def connect_slider(self, slider: LogSlider, key: str) -> None:
        document = self.context.document
        slider.moved.connect(
            lambda value: document.edit(self.edited(key, value), key, dragging=True)
        )
        slider.sliderReleased.connect(document.end_gesture)

    def values_of(self, key: str) -> tuple[Any, Any]:
        """What the experiment says, and what auto came to."""
        return self._values[0].get(key), self._values[1].get(key)

    def edited(self, key: str, value: Any) -> Experiment:
        """The open experiment with this setting changed."""
        raise NotImplementedError

    def present(self, frame: Frame | None) -> None:
        """Show the open experiment. `frame` says what auto came to, and is None after an error."""
        raise NotImplementedError

    def follow(self, frame: Frame | None) -> None:
        document = self.context.document
        state = (document.experiment, document.selected, frame and frame.run.settings)
        if state != self._shown:
            self._shown = state
            self.present(frame)

    def fill(
        self, said: Mapping[str, Any], resolved: Mapping[str, Any], visible: Collection[str]
    ) -> None:
        self._values = (said, resolved)
        for key, field in self.fields.items():
            field.present(*self.values_of(key))
        for form in (self.form, self.further):
            for key in form.rows:
                form.show_row(key, key in visible)
        self.more.setVisible(any(key in visible for key in self.further.rows))
