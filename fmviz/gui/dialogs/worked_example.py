"""Typing in points, and the few settings of a calculation done by hand."""

import math
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data, Point
from fmviz.experiment.edits import find_setting
from fmviz.experiment.settings import LOSSES, Experiment, Model, Run
from fmviz.experiment.view_settings import View
from fmviz.gui.dialogs.dialog import Dialog
from fmviz.gui.panels.fields import ChoiceField, Form, TextField, spelt
from fmviz.gui.widgets import STRETCH, column, label, row
from fmviz.language import tr

EXAMPLE = ((1.0, 2.0), (2.0, 4.0), (3.0, 5.0), (4.0, 4.0), (5.0, 5.0))


class PointsTable(QTableWidget):
    """Always has an empty row to type into. Two columns can be pasted in from a spreadsheet."""

    def __init__(self, points: tuple[Point, ...], names: tuple[str, str]) -> None:
        super().__init__(1, 2)
        self.setHorizontalHeaderLabels(list(names))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.cellChanged.connect(lambda line, _: self.setRowCount(max(self.rowCount(), line + 2)))
        self._put([[spelt(value) for value in point] for point in points], 0, 0)

    def points(self) -> tuple[Point, ...]:
        self.setCurrentCell(-1, -1)  # ends the cell being typed
        found = []
        for line in range(self.rowCount()):
            texts = [item.text().strip() if (item := self.item(line, c)) else "" for c in (0, 1)]
            if not any(texts):
                continue
            try:
                x, y = (float(text.replace("−", "-")) for text in texts)
            except ValueError:
                x = y = math.nan
            if not math.isfinite(x + y):
                raise InputError(
                    tr(
                        'Row {line} needs two numbers such as 1.5, not "{x}" and "{y}".',
                        line=line + 1,
                        x=texts[0],
                        y=texts[1],
                    )
                )
            found.append((x, y))
        if not found:
            raise InputError(tr("Type at least one point."))
        return tuple(found)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            lines = QGuiApplication.clipboard().text().splitlines()
            self._put(
                [line.split() for line in lines],
                max(0, self.currentRow()),
                max(0, self.currentColumn()),
            )
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            for item in self.selectedItems():
                item.setText("")
        else:
            super().keyPressEvent(event)

    def _put(self, lines: list[list[str]], top: int, left: int) -> None:
        self.setRowCount(max(self.rowCount(), top + len(lines) + 1))
        for line, cells in enumerate(lines, top):
            for place, text in enumerate(cells[: 2 - left], left):
                self.setItem(line, place, QTableWidgetItem(text))


class PointsDialog(Dialog):
    def __init__(
        self, parent: QWidget, points: tuple[Point, ...], names: tuple[str, str], verb: str = ""
    ) -> None:
        super().__init__(parent, tr("Training points"), verb or tr("Use"))
        self.table, self.form = PointsTable(points, names), Form()
        self.arrange((row((self.table, 1), column(self.form, STRETCH), spacing=18), 1))
        self.resize(400, 400)

    def check(self) -> object:
        return self.table.points()


class WorkedExampleDialog(PointsDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, EXAMPLE, ("x", "y"), tr("Work it out"))
        self.setWindowTitle(tr("New worked example"))
        self.fields = {key: TextField(find_setting(key)[1]) for key in ("start", "lr", "steps")}
        self.loss = ChoiceField(replace(find_setting("loss")[1], default="half_mse"))
        self.loss.choices = {key: tr(text) for key, text in LOSSES.items() if key != "logloss"}
        self.loss.present("half_mse")
        self.form.add("loss", self.loss, tr("Loss"))
        for (key, field), value in zip(self.fields.items(), ((0.0, 0.0), 0.1, 100), strict=True):
            field.present(value)
            self.form.add(
                key, field, tr("Start b, w") if key == "start" else tr(field.setting.label)
            )
        self.form.add("note", label(tr("No scaling, split, shuffle or penalty."), "faint"))
        self.resize(600, 400)

    def check(self) -> Experiment:
        values = {key: field.read() for key, field in self.fields.items()}
        if None in values.values() or len(values["start"]) != 2:
            raise InputError(
                tr("Give a learning rate, a number of steps, and a start such as 0, 0.")
            )
        run = Run(
            optimizer="sgd",
            batch_size="all",
            shuffle=False,
            schedule="constant",
            patience=0,
            **values,
        )
        return Experiment(
            title=tr("Worked example"),
            caption=tr(
                "Step with the arrow keys. This step shows the arithmetic, "
                "and Table lists every step."
            ),
            data=Data(points=self.table.points(), scale="none"),
            model=Model(kind="linear", loss=self.loss.currentData(), l2=0.0),
            runs=(run,),
            view=View(tabs=("step", "steps")),
        )
