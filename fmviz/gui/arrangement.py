"""How the window is arranged: its panes, the view that fills it, presenting, and text size."""

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, QObject, QSettings, QSize, Qt
from PySide6.QtWidgets import QMainWindow, QScrollArea, QSplitter, QWidget

from fmviz.gui.context import Context
from fmviz.gui.theme import THEMES
from fmviz.gui.views.view import ViewCard
from fmviz.gui.widgets import STRETCH, Card, column, configured, row

SIZE = QSize(1600, 940)
FRAME = QSize(16, 48)  # the system's title bar and borders
SIDEBAR_WIDTH = 312
GAP = 9
TEXT_SIZES = (0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 2.5, 3.0)
PRESENTED_HEIGHT = 620  # presenting enlarges everything as if the screen were this high


class Arrangement(QObject):
    def __init__(
        self,
        context: Context,
        window: QMainWindow,
        settings: QSettings,
        panels: Sequence[QWidget],
        cards: Sequence[ViewCard],
        bars: tuple[QWidget, QWidget, QWidget],
    ) -> None:
        """`bars` are the header, the controls for presenting, and the transport."""
        super().__init__(window)
        self._context, self._window, self._settings = context, window, settings
        self._cards, self._controls = cards, bars[1]
        self.is_presenting = False
        self._usual_scale = 1.0
        self.sidebar = _sidebar(panels)
        self._right = _splitter(Qt.Orientation.Vertical, cards[1:], [5000, 5000])
        self._plots = _splitter(Qt.Orientation.Horizontal, [cards[0], self._right], [5500, 4500])
        self.centre = QWidget()
        self.centre.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        main = column(bars[0], (self._plots, 1), *bars[1:], spacing=GAP)
        self.centre.setLayout(row(self.sidebar, (main, 1), spacing=GAP, margins=(GAP, 5, GAP, GAP)))
        self._controls.hide()
        window.setCentralWidget(self.centre)
        window.resize((window.screen().availableSize() - FRAME).boundedTo(SIZE))
        self.centre.setFocus()
        context.theme.changed.connect(self._dress)
        context.document.opened.connect(self._fill)
        context.document.view_changed.connect(self._fill)
        self._recall()
        self._dress()

    def toggle_presenting(self) -> None:
        window, theme = self._window, self._context.theme
        if not self.is_presenting:
            self.remember()
            self._usual_scale = theme.scale
        self.is_presenting = not self.is_presenting
        self.sidebar.setVisible(not self.is_presenting)
        window.menuBar().setVisible(not self.is_presenting)
        self._controls.setVisible(self.is_presenting)
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
        large = max(1.2, round(window.screen().size().height() / PRESENTED_HEIGHT, 1))
        theme.resize_text(large if self.is_presenting else self._usual_scale)
        self.centre.setFocus()
        self._context.playback.refresh()

    def escape(self) -> None:
        if self.is_presenting:
            self.toggle_presenting()
        else:
            self._context.document.look(fill=None)

    def resize_text(self, by: int) -> None:
        """To the next larger or smaller size; 0 is back to normal."""
        theme = self._context.theme
        further = [size for size in TEXT_SIZES if (size - theme.scale) * by > 0]
        theme.resize_text((min if by > 0 else max)(further, default=theme.scale) if by else 1.0)

    def remember(self) -> None:
        self._settings.setValue("theme", self._context.theme.choice)
        if self.is_presenting:
            return
        self._settings.setValue("text_size", str(self._context.theme.scale))
        self._settings.setValue("geometry", self._window.saveGeometry())
        if not self._context.document.view.fill:
            self._settings.setValue("plots", self._plots.saveState())
            self._settings.setValue("right", self._right.saveState())

    def _recall(self) -> None:
        """What is missing or damaged stays as it is."""
        restorers = {
            "geometry": self._window.restoreGeometry,
            "plots": self._plots.restoreState,
            "right": self._right.restoreState,
        }
        for key, restore in restorers.items():
            if isinstance(state := self._settings.value(key), QByteArray):
                restore(state)
        if (choice := str(self._settings.value("theme"))) in THEMES:
            self._context.theme.choose(choice)
        sizes = {str(size): size for size in TEXT_SIZES}
        self._context.theme.resize_text(sizes.get(str(self._settings.value("text_size")), 1.0))

    def _dress(self) -> None:
        self._context.theme.dress(self._window)
        self.sidebar.setFixedWidth(round(SIDEBAR_WIDTH * self._context.theme.scale))
        self._context.playback.refresh()

    def _fill(self) -> None:
        name = self._context.document.view.fill
        for card in self._cards:
            card.setVisible(name is None or name in card.tabs)
        self._right.setVisible(name not in self._cards[0].tabs)


def _sidebar(panels: Sequence[QWidget]) -> Card:
    page = configured(QWidget(), objectName="plain")
    page.setLayout(column(*panels, STRETCH, spacing=14, margins=(15, 12, 12, 8)))
    scroller = QScrollArea(widgetResizable=True)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroller.setWidget(page)
    scroller.viewport().setObjectName("plain")
    sidebar = Card()
    sidebar.setLayout(column(scroller, margins=(0, 2, 2, 2)))
    return sidebar


def _splitter(way: Qt.Orientation, parts: Sequence[QWidget], sizes: list[int]) -> QSplitter:
    splitter = QSplitter(way, handleWidth=GAP, childrenCollapsible=False)
    for part in parts:
        splitter.addWidget(part)
    splitter.setSizes(sizes)
    return splitter
