"""The import preview: what was understood of a file, and the place to correct it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QProgressBar,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from fmviz.data.preview import ColumnPreview, Preview, preview, preview_of_reading, with_role
from fmviz.experiment.data_settings import Data
from fmviz.experiment.declare import settings_of
from fmviz.gui.jobs import Jobs
from fmviz.gui.panels.fields import ChoiceField, TextField
from fmviz.gui.widgets import (
    STRETCH,
    Choice,
    column,
    configured,
    dialog_buttons,
    in_words,
    label,
    restyle,
    row,
)
from fmviz.language import later, tr

ROLES = {
    "target": later("Target"),
    "number": later("Feature"),
    "category": later("Category"),
    "unused": later("Left out"),
}
SEPARATORS = {
    ",": later("Comma"),
    ";": later("Semicolon"),
    "tab": later("Tab"),
    "space": later("Spaces"),
    "|": "|",
    "::": "::",
}
ENCODINGS = (
    "utf-8",
    "utf-16",
    "cp1252",
    "gb18030",
    "big5",
    "shift_jis",
    "euc-kr",
    "cp1251",
    "cp1250",
)
MOST_COLUMNS_SHOWN = 300


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, data: Data, to_train: bool = True) -> None:
        """Rows to predict need only to be read rightly, so their columns get no roles."""
        super().__init__(parent)
        self._look = preview if to_train else preview_of_reading
        name = Path(data.source).name
        self.setWindowTitle(tr("Open {name}", name=name) if name else tr("Open the pasted table"))
        self.data = data
        self.preview: Preview | None = None
        self.jobs = Jobs(self)
        declared = settings_of(Data)
        self.fields: dict[str, Any] = {
            key: TextField(declared[key]) if key == "header" else ChoiceField(declared[key])
            for key in ("sheet", "separator", "decimal", "header", "encoding")
        }
        self.fields["separator"].choices = in_words(SEPARATORS)
        self.fields["encoding"].choices = {name: name for name in ENCODINGS}
        self._boxes = {}
        for key, field in self.fields.items():
            field.edited.connect(lambda value, key=key: self._reread(key, value))
            field.setFixedWidth(160)
            box = self._boxes[key] = QWidget()
            box.setLayout(column(label(tr(field.setting.label), "faint"), field, spacing=3))
        self.table = configured(QTableWidget(0, 4), showGrid=False, wordWrap=False)
        self.table.setHorizontalHeaderLabels(
            [tr("Column"), tr("Use as"), tr("Holds"), tr("First rows")]
        )
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.horizontalHeader().setSectionResizeMode(3, QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().hide()
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        for place, width in enumerate((180, 130, 280)):
            self.table.setColumnWidth(place, width)
        self.table.setColumnHidden(1, not to_train)
        self.notes = label(tr("Reading…"), "faint", wrap=True)
        self._bar = QProgressBar(textVisible=False)
        self.buttons = dialog_buttons(self, tr("Train") if to_train else tr("Predict"))
        self.train = next(
            each
            for each in self.buttons.buttons()
            if self.buttons.buttonRole(each) == self.buttons.ButtonRole.AcceptRole
        )
        reading = row(*self._boxes.values(), STRETCH, spacing=10)
        footer = row((self._bar, 1), STRETCH, self.buttons)
        self.setLayout(
            column(reading, (self.table, 1), self.notes, footer, spacing=12, margins=(18,) * 4)
        )
        self.resize(1000, 600)
        self.jobs.progressed.connect(self._report)
        self.jobs.failed.connect(lambda error: self._show(Preview(error=str(error))))
        self.finished.connect(self.jobs.cancel)
        self._read(data)

    def _reread(self, key: str, value: Any) -> None:
        """Another way to read the file may give other columns, so their roles start anew."""
        fresh = {
            "target": None,
            "features": None,
            "categorical": (),
            "numeric": (),
            "eval_by": None,
        }
        self._read(replace(self.data, **fresh | {key: value}))  # type: ignore[arg-type]

    def _read(self, data: Data) -> None:
        self.data = data
        self.jobs.cancel()
        self.train.setEnabled(False)
        self.jobs.start(lambda progress: self._look(data, progress), self._show)

    def _report(self, activity: str, share: float) -> None:
        self._bar.setVisible(bool(activity))
        self._bar.setValue(int(100 * share))

    def _show(self, found: Preview) -> None:
        self.preview, layout = found, found.layout
        self.fields["sheet"].choices = {name: name for name in layout.sheets}
        for key, field in self.fields.items():
            field.present(getattr(self.data, key), getattr(layout, key))
            is_for_text = key in ("separator", "encoding")
            self._boxes[key].setVisible(not is_for_text if layout.sheets else key != "sheet")
        self.table.setRowCount(min(len(found.columns), MOST_COLUMNS_SHOWN))
        for line, each in enumerate(found.columns[:MOST_COLUMNS_SHOWN]):
            self._show_column(line, each)
        self.notes.setText(found.error or " ".join(found.notes))
        restyle(self.notes, "role", "error" if found.error else "faint")
        self.train.setEnabled(not found.error)
        if not found.error and not isinstance(self.focusWidget(), TextField):
            self.train.setFocus()

    def _show_column(self, line: int, each: ColumnPreview) -> None:
        for place, text in ((0, each.name), (2, each.holds), (3, ",   ".join(each.first_cells))):
            self.table.setItem(line, place, QTableWidgetItem(text))
        choice = self.table.cellWidget(line, 1)
        if not isinstance(choice, Choice):
            choice = Choice()
            choice.activated.connect(lambda _: self._assign(line))
            self.table.setCellWidget(line, 1, choice)
        choice.offer({role: tr(ROLES[role]) for role in each.roles}, each.role)
        restyle(choice, "auto", each.role == "unused")

    def _assign(self, line: int) -> None:
        choice = self.table.cellWidget(line, 1)
        assert self.preview is not None
        assert isinstance(choice, Choice)
        self._read(with_role(self.data, self.preview, line, choice.currentData()))
