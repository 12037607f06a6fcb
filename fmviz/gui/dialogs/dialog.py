"""What the dialogs share: a body, a line for errors, and buttons that accept only sound input."""

from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from fmviz.errors import InputError
from fmviz.gui.widgets import column, dialog_buttons, label


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.error = label("", "error", wrap=True)
        self.buttons = dialog_buttons(self, verb)

    def arrange(self, *body: Any) -> None:
        self.setLayout(column(*body, self.error, self.buttons, spacing=12, margins=(20,) * 4))
        self.error.hide()

    def check(self) -> object:
        """Raise InputError if what has been entered cannot be used."""
        return None

    def accept(self) -> None:
        try:
            self.check()
        except InputError as error:
            self.error.setText(str(error))
            self.error.show()
        else:
            super().accept()
