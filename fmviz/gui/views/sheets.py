"""The views that are tables: a run's steps, and the standings of a race."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHeaderView, QTableView

from fmviz.data.csv_export import as_text
from fmviz.experiment.declare import settings_of
from fmviz.experiment.view_settings import View as ViewSettings
from fmviz.gui.context import Context
from fmviz.gui.panels.fields import TextField
from fmviz.gui.theme import Theme
from fmviz.gui.views.view import View
from fmviz.gui.widgets import Readout, button, column, label
from fmviz.language import later, tr
from fmviz.pictures.frames import Frame, Sheet
from fmviz.text import breadth

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class SheetModel(QAbstractTableModel):
    def __init__(self, theme: Theme, parent: QTableView) -> None:
        super().__init__(parent)
        self.sheet, self._theme = Sheet((), ()), theme

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.sheet.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.sheet.header)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        is_run = bool(self.sheet.runs) and index.column() == 0
        if role == Role.DisplayRole:
            return self.sheet.rows[index.row()][index.column()]
        if role == Role.DecorationRole and is_run:
            return self._theme.ink(self.sheet.runs[index.row()])
        if role == Role.BackgroundRole and index.row() == self.sheet.current:
            return self._theme.ink("field")
        return self._alignment(index.column()) if role == Role.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.sheet.header):
            return None
        if role == Role.TextAlignmentRole:
            return self._alignment(section)
        return self.sheet.header[section] if role == Role.DisplayRole else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        is_run = bool(self.sheet.runs) and column == 0
        side = Qt.AlignmentFlag.AlignLeft if is_run else Qt.AlignmentFlag.AlignRight
        return side | Qt.AlignmentFlag.AlignVCenter


class SheetTable(QTableView):
    def __init__(self, theme: Theme) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._model = SheetModel(theme, self)
        self.setModel(self._model)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)

    @property
    def sheet(self) -> Sheet:
        return self._model.sheet

    def show_sheet(self, sheet: Sheet) -> None:
        before = self.sheet
        if sheet == before:
            return
        if (len(sheet.rows), sheet.header) == (len(before.rows), before.header):
            self._model.sheet = sheet
            self.viewport().update()
        else:
            self._model.beginResetModel()
            self._model.sheet = sheet
            self._model.endResetModel()
        if sheet.rows is not before.rows:
            for place, cells in enumerate(zip(sheet.header, *sheet.rows, strict=True)):
                width = self.fontMetrics().horizontalAdvance(max(cells, key=breadth)) + 20
                grown = (
                    max(width, self.columnWidth(place)) if sheet.header == before.header else width
                )
                self.setColumnWidth(place, min(grown, 260))
        if sheet.current is not None and sheet.current != before.current:
            self.scrollTo(self._model.index(sheet.current, 0))


class StepsView(View):
    name, help = "steps", later("Each step's parameters, gradient and objective")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.table, self._note = SheetTable(context.theme), Readout("faint")
        self.copy = button(
            tr("Copy"), tr("Copy the table, to paste into a spreadsheet"), self._copy, "link"
        )
        self.controls.append(self.copy)
        self.setLayout(column((self.table, 1), self._note, spacing=2))
        self.table.clicked.connect(
            lambda at: context.playback.seek(int(self.table.sheet.rows[at.row()][0]))
        )

    def draw(self, picture: Any, frame: Frame) -> None:
        self.table.show_sheet(picture)
        self._note.setText(picture.note)

    def _copy(self) -> None:
        sheet = self.table.sheet
        lines = ["\t".join(map(as_text, sheet.header)), *map("\t".join, sheet.rows)]
        QGuiApplication.clipboard().setText("\n".join(lines) + "\n")


class RaceView(View):
    name, help = "race", later("The runs ranked by their steps to a target loss")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.table = SheetTable(context.theme)
        self.target = TextField(settings_of(ViewSettings)["target_loss"])
        self.target.setFixedWidth(140)
        self.controls += [label(tr("Target") + "  ", "faint"), self.target]
        self.setLayout(column(self.table))
        self.target.edited.connect(lambda value: context.document.look(target_loss=value))
        self.target.refused.connect(context.complain)
        self.table.clicked.connect(
            lambda at: context.document.select(self.table.sheet.runs[at.row()])
        )

    def draw(self, picture: Any, frame: Frame) -> None:
        sheet, target = picture
        self.table.show_sheet(sheet)
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.target.present(frame.request.view.target_loss, target)
