"""Choosing who races."""

from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QWidget

from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.gui.widgets import column, dialog_buttons, label

USUAL_FIELD = ("sgd", "momentum", "adagrad", "rmsprop", "adam")


class RaceDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, windowTitle="Race")
        self.ticks = {
            name: QCheckBox(optimizer.label, checked=name in USUAL_FIELD)
            for name, optimizer in OPTIMIZERS.items()
            if optimizer.equations
        }
        grid = QGridLayout(horizontalSpacing=24, verticalSpacing=8)
        for place, tick in enumerate(self.ticks.values()):
            grid.addWidget(tick, place % 5, place // 5)
        self.tune = QCheckBox(
            "Tune each one's learning rate first, so that the race is fair", checked=True
        )
        self.alone = QCheckBox("Replace the present runs (Undo brings them back)", checked=True)
        intro = label("All take the selected run's model, start, batches and length.", "faint")
        buttons = dialog_buttons(self, "Race")
        self.setLayout(
            column(intro, grid, self.tune, self.alone, buttons, spacing=14, margins=(20,) * 4)
        )

    def choice(self) -> tuple[list[str], bool, bool]:
        ticked = [name for name, tick in self.ticks.items() if tick.isChecked()]
        return ticked, self.tune.isChecked(), self.alone.isChecked()

    def accept(self) -> None:
        if self.choice()[0]:
            super().accept()
