"""Small widgets and layouts that the rest of the window is built from."""

import html
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLabel,
    QLayout,
    QMenu,
    QSizePolicy,
    QSlider,
    QToolButton,
    QWidget,
)

from fmviz.language import tr

STRETCH = None
Widget = TypeVar("Widget", bound=QWidget)


def configured(widget: Widget, **properties: object) -> Widget:
    for name, value in properties.items():
        if not widget.setProperty(name, value):
            raise AttributeError(name)
    return widget


def tip(text: str) -> str:
    """A tooltip that wraps, and in which text stays text."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def menu_text(text: str) -> str:
    return text.replace("&", "&&")


def in_words(choices: Mapping[Any, str]) -> dict[Any, str]:
    """Declared choices in the user's language."""
    return {value: tr(text) for value, text in choices.items()}


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


def button(
    text: str, help: str = "", action: Callable[[], object] | None = None, role: str = ""
) -> QToolButton:
    widget = configured(QToolButton(), text=text, toolTip=tip(help))
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setProperty("role", role)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    if action:
        widget.clicked.connect(lambda: action())
    return widget


def menu_button(text: str, help: str, fill: Callable[[QMenu], None], role: str = "") -> QToolButton:
    """Its menu is filled each time that it opens."""
    widget = button(text, help, role=role)
    widget.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    widget.setMenu(live_menu(QMenu(widget), fill))
    return widget


def live_menu(menu: QMenu, fill: Callable[[QMenu], None]) -> QMenu:
    def refill() -> None:
        for submenu in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def add_choices(
    menu: QMenu, choices: Mapping[Any, str], chosen: Iterable[Any], choose: Callable[[Any], object]
) -> None:
    ticked = list(chosen)
    for value, text in choices.items():
        action = menu.addAction(menu_text(text))
        action.setCheckable(True)
        action.setChecked(value in ticked)
        action.triggered.connect(lambda _=False, value=value: choose(value))


def _box(
    direction: QBoxLayout.Direction, items: Iterable[Any], spacing: int, margins: Any
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins)
    for entry in items:
        item, stretch = entry if isinstance(entry, tuple) else (entry, 0)
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)
    return layout


def row(*items: Any, spacing: int = 6, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    """Items are widgets, layouts, STRETCH, or pairs of one and its stretch."""
    return _box(QBoxLayout.Direction.LeftToRight, items, spacing, margins)


def column(*items: Any, spacing: int = 6, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, spacing, margins)


def show_dialog(dialog: QDialog) -> None:
    """Modal, but with no event loop of its own, so that frames keep coming behind it."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def dialog_buttons(dialog: QDialog, verb: str) -> QDialogButtonBox:
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    box.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet reads."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)


class Card(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")


class Readout(QLabel):
    """One line that is cut short to fit. Changing it never lays the window out again."""

    def __init__(self, role: str = "") -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._text = ""

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self._text, Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Choice(QComboBox):
    """The wheel scrolls the panel, and does not change a setting that passes under the pointer."""

    def __init__(self) -> None:
        super().__init__(maxVisibleItems=20)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:  # a style sheet could draw the arrow only from a file
            painter.setPen(self.palette().placeholderText().color())
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(
                self.rect().adjusted(0, 0, -6 - self.contentsMargins().right(), 0), right, "▾"
            )

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def offer(self, choices: Mapping[Any, str], chosen: Any) -> None:
        if [(self.itemData(i), self.itemText(i)) for i in range(self.count())] != [
            *choices.items()
        ]:
            self.clear()
            for value, text in choices.items():
                self.addItem(text, value)
        self.setCurrentIndex(list(choices).index(chosen) if chosen in choices else -1)


class Slider(QSlider):
    def __init__(self, maximum: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(maximum)
        self.setMinimumHeight(18)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSingleStep(maximum // 100)
        self.setPageStep(maximum // 10)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def show_share(self, share: float) -> None:
        """Move the handle without a signal, unless the user is holding it."""
        if not self.isSliderDown():
            self.blockSignals(True)
            self.setValue(round(min(max(share, 0), 1) * self.maximum()))
            self.blockSignals(False)
