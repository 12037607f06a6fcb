"""Choosing who races."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from fmviz.errors import InputError
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.gui.dialogs.dialog import Dialog
from fmviz.gui.widgets import configured, label
from fmviz.language import tr

USUAL_FIELD = ("sgd", "momentum", "adagrad", "rmsprop", "adam")


class RaceDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Race"), tr("Race"))
        self.ticks = {
            name: configured(QCheckBox(tr(optimizer.label)), checked=name in USUAL_FIELD)
            for name, optimizer in OPTIMIZERS.items()
            if optimizer.equations
        }
        grid = QGridLayout()
        for place, tick in enumerate(self.ticks.values()):
            grid.addWidget(tick, place % 5, place // 5)
        self.tune = QCheckBox(tr("Tune each one's learning rate first, so that the race is fair"))
        self.tune.setChecked(True)
        self.alone = QCheckBox(tr("Remove the present runs, and any stages that show them"))
        intro = label(tr("All take the selected run's model, start, batches and length."), "faint")
        self.arrange(intro, grid, self.tune, self.alone)

    def check(self) -> tuple[list[str], bool, bool]:
        ticked = [name for name, tick in self.ticks.items() if tick.isChecked()]
        if not ticked:
            raise InputError(tr("Tick at least one optimizer."))
        return ticked, self.tune.isChecked(), self.alone.isChecked()
