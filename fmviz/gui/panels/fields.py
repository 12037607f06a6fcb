"""Form fields, each made from a setting's declaration."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QLineEdit, QWidget

from fmviz.errors import InputError
from fmviz.experiment.declare import Setting
from fmviz.gui.widgets import Choice, in_words, label, restyle, tip
from fmviz.language import tr
from fmviz.text import exact, number

TYPING_PAUSE_MS = 350


def spelt(value: Any) -> str:
    """Text that the setting reads back as the same value."""
    if isinstance(value, tuple):
        return ", ".join(map(spelt, value))
    if isinstance(value, float):
        return exact(value)
    return "" if value is None else f"{value:,}" if isinstance(value, int) else str(value)


class TextField(QLineEdit):
    """Takes effect as one types. Empty means auto, and then shows what auto came to."""

    edited = Signal(object)
    finished = Signal()
    refused = Signal(object)

    def __init__(self, setting: Setting, pause: int = TYPING_PAUSE_MS) -> None:
        super().__init__()
        self.setting = setting
        self.unsaid = tr("auto")  # where the value of an empty field comes from
        self._said: Any = None
        self._resolved: Any = None
        self._pause = QTimer(self, singleShot=True, interval=pause)
        self._pause.timeout.connect(self._commit)
        self.textEdited.connect(self._pause.start)
        self.editingFinished.connect(self._finish)
        self.setToolTip(tip(tr(setting.help)))
        self.setAcceptDrops(False)

    def present(self, said: Any, resolved: Any = None) -> None:
        is_typing = self.isModified() and (said == self._said or self._pause.isActive())
        self._said, self._resolved = said, resolved
        if not is_typing and (self.isModified() or self.text() != spelt(said)):
            self.setText(spelt(said))
            self.setCursorPosition(0)
            restyle(self, "invalid", False)
        if self.setting.default is None:
            shown = number(resolved) if isinstance(resolved, float) else spelt(resolved)
            self.setPlaceholderText(f"{shown} ({self.unsaid})" if shown else tr("auto"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        value = self._resolved if self._said is None else self._said
        if by and isinstance(value, int):
            self.setText(str(max(value + by, int(self.setting.at_least or 0))))
            self._commit()
        elif event.key() == Qt.Key.Key_Escape:
            self.setModified(False)
            self.present(self._said, self._resolved)
            self.clearFocus()
        else:
            super().keyPressEvent(event)
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.clearFocus()  # the keys go back to playback

    def flush(self) -> None:
        """Let what has been typed take effect now, and not after the pause."""
        if self._pause.isActive():
            self._commit()

    def read(self) -> Any:
        labelled = replace(self.setting, key=tr(self.setting.label))  # for the message
        return labelled.parse(self.text()) if self.text().strip() else self.setting.default

    def _commit(self) -> InputError | None:
        self._pause.stop()
        try:
            value = self.read()
        except InputError as error:
            restyle(self, "invalid", True)
            return error
        restyle(self, "invalid", False)
        if value != self._said:
            self._said = value
            self.edited.emit(value)
        return None

    def _finish(self) -> None:
        if self.isModified() and (error := self._commit()):
            self.refused.emit(error)
        self.setModified(False)
        self.present(self._said, self._resolved)
        self.finished.emit()


class ChoiceField(Choice):
    edited = Signal(object)

    def __init__(self, setting: Setting, unset: str = "") -> None:
        """`unset` names None, where that is not auto."""
        super().__init__()
        self.setting, self.unset = setting, unset
        self.choices: Mapping[Any, str] = in_words(setting.choices or {})
        self.activated.connect(lambda index: self.edited.emit(self.itemData(index)))
        self.setToolTip(tip(tr(setting.help)))

    def present(self, said: Any, resolved: Any = None) -> None:
        choices: dict[Any, str] = {}
        if self.setting.default is None:
            shown = self.choices.get(resolved, resolved) if said is None else None
            choices[None] = self.unset or (_with_auto(shown) if shown else tr("Auto"))
        choices |= self.choices
        self.offer(choices if said in choices else choices | {said: str(said)}, said)
        restyle(self, "auto", said is None)


def _with_auto(shown: str) -> str:
    return (
        tr("{shown} (auto)", shown=shown) if len(shown) <= 13 else shown
    )  # else only the grey has room to say it


class CheckField(QCheckBox):
    edited = Signal(object)

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setToolTip(tip(tr(setting.help)))
        self.setting = setting
        self.clicked.connect(lambda: self.edited.emit(self.isChecked()))

    def hitButton(self, at: QPoint) -> bool:
        return self.rect().contains(at)

    def present(self, said: Any, resolved: Any = None) -> None:
        self.setChecked(bool(said))


Field = TextField | ChoiceField | CheckField


def field_for(setting: Setting) -> Field:
    if setting.choices:
        return ChoiceField(setting)
    return CheckField(setting) if setting.type is bool else TextField(setting)


class Form(QWidget):
    """Labelled rows, by key."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(6)
        self._grid.setColumnStretch(1, 1)
        self.rows: dict[str, tuple[QLabel | None, QWidget]] = {}

    def add(self, key: str, widget: QWidget, title: str = "") -> None:
        """With no title, the widget takes the whole row."""
        line, caption = len(self.rows), None
        if title:
            caption = label(title, "field")
            caption.setToolTip(widget.toolTip())
            widget.setAccessibleName(title)
            self._grid.addWidget(caption, line, 0)
        self._grid.addWidget(widget, line, 1 if title else 0, 1, 1 if title else 2)
        self.rows[key] = (caption, widget)

    def show_row(self, key: str, visible: bool) -> None:
        for widget in self.rows[key]:
            if widget is not None:
                widget.setVisible(visible)
