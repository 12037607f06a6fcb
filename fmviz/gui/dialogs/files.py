"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from fmviz.gui.widgets import show_dialog
from fmviz.language import later, tr

DATA_FILES = later(
    "All files (*);;Experiments (*.toml);;Tables (*.csv *.tsv *.txt *.dat *.data *.xlsx)"
)
MODEL_FILES = later("Models (*.json);;All files (*)")


def ask_to_open(parent: QWidget, title: str, filters: str, then: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent, title, "", tr(filters))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    show_dialog(dialog)


def ask_to_save(
    parent: QWidget, title: str, suggestion: Path, then: Callable[[Path], object]
) -> None:
    dialog = QFileDialog(parent, title, str(suggestion), f"*{suggestion.suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    show_dialog(dialog)


def ask_for_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    show_dialog(dialog)
