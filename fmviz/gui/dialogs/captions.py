"""Writing the words of a lesson."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from fmviz.experiment.declare import settings_of
from fmviz.experiment.settings import Experiment
from fmviz.experiment.stages import check_lesson
from fmviz.gui.dialogs.dialog import Dialog
from fmviz.gui.panels.fields import Form, TextField
from fmviz.gui.widgets import STRETCH
from fmviz.language import tr


class CaptionsDialog(Dialog):
    def __init__(self, parent: QWidget, experiment: Experiment, stage: int = 0) -> None:
        super().__init__(parent, tr("Title and captions"), tr("Keep"))
        self._experiment, form = experiment, Form()
        self.texts = {
            key: QLineEdit(getattr(experiment, key)) for key in ("title", "caption", "try_this")
        }
        self.captions = [QLineEdit(each.caption) for each in experiment.stages]
        for key, field in self.texts.items():
            form.add(key, field, tr(settings_of(Experiment)[key].label))
        self.controls = TextField(settings_of(Experiment)["controls"])
        self.controls.present(experiment.controls)
        self.controls.setPlaceholderText("lr, batch_size")
        form.add("controls", self.controls, tr(self.controls.setting.label))
        for number, field in enumerate(self.captions, 1):
            form.add(str(number), field, tr("Stage {number}", number=number))
        self.arrange(form, STRETCH)
        self.setMinimumWidth(820)
        if stage:
            self.captions[stage - 1].setFocus()

    def check(self) -> Experiment:
        pairs = zip(self._experiment.stages, self.captions, strict=True)
        title, caption, try_this = (field.text().strip() for field in self.texts.values())
        lesson = replace(
            self._experiment,
            title=title,
            caption=caption,
            try_this=try_this,
            controls=self.controls.read(),
            stages=tuple(replace(stage, caption=field.text().strip()) for stage, field in pairs),
        )
        check_lesson(lesson, self.windowTitle())
        return lesson
