"""What an export shows, and painting it without what belongs only to the screen."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPicture, QRegion
from PySide6.QtWidgets import QAbstractButton, QGraphicsView, QScrollBar, QWidget

from fmviz.errors import InputError
from fmviz.gui.views.plot_view import PlotView
from fmviz.language import tr

if TYPE_CHECKING:
    from fmviz.gui.window import Window

WINDOW = "window"
VIEW_MARGINS = QMargins(10, 10, 10, 10)
MOST_PIXELS, LONGEST_SIDE = 150_000_000, 32_000  # Qt paints nothing past 32,767

Part = tuple[QWidget, QPoint, QRect]


def scaled(size: QSize, scale: float, most: int = MOST_PIXELS) -> QSize:
    """The size in pixels, if it is one that can be made."""
    width, height = size.width() * scale, size.height() * scale
    if not min(width, height) >= 2:
        raise InputError(
            tr("A scale of {scale:g} leaves no picture. Choose a larger one.", scale=scale)
        )
    if width * height > most or max(width, height) > LONGEST_SIDE:
        raise InputError(
            tr(
                "{width:,.0f} × {height:,.0f} pixels is over the limit of {most:g} "
                "megapixels, or {longest_side:,} a side. Choose a smaller scale.",
                width=width,
                height=height,
                most=most / 1000000.0,
                longest_side=LONGEST_SIDE,
            )
        )
    return QSize(round(width), round(height))


class Subject:
    """A view with its legend and key, or the whole window."""

    def __init__(self, window: "Window", name: str) -> None:
        self.window, self.name = window, name
        self.widget: QWidget = window if name == WINDOW else window.views[name]
        self.margins = QMargins() if name == WINDOW else VIEW_MARGINS

    @property
    def size(self) -> QSize:
        return self.widget.size().grownBy(self.margins)

    @property
    def is_settled(self) -> bool:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # a resize asks anew
        context = self.window.context
        return context.playback.is_settled and context.typesetting.is_idle

    @property
    def background(self) -> QColor:
        return self.window.context.theme.ink("window" if self.name == WINDOW else "card")

    def snapshot(self, pixels: QSize) -> QImage:
        """Painted in the fast ways of the screen, as large as fits in `pixels`."""
        image = QImage(pixels, QImage.Format.Format_RGB32)
        image.fill(self.background)
        scale = min(pixels.width() / self.size.width(), pixels.height() / self.size.height())
        with QPainter(image) as painter, self._plain_plots():
            painter.scale(scale, scale)
            for widget, at, shown in self._parts():
                _render(widget, painter, at, shown)
        return image

    def layers(self) -> list[tuple[QRect, QPicture]]:
        """Each widget's strokes and text, and the box to clip them to."""
        # Qt clips a widget to its parents only on bitmaps, so each is recorded on its own.
        layers = []
        with self._plain_plots():
            for widget, at, shown in self._parts():
                picture = QPicture()
                with QPainter(picture) as painter:
                    _render(widget, painter, at, shown)
                layers.append((shown, picture))
        return layers

    def _parts(self) -> Iterator[Part]:
        """From back to front: each widget, its corner, and the part of it that shows."""

        def walk(widget: QWidget, at: QPoint, room: QRect) -> Iterator[Part]:
            shown = QRect(at, widget.size()) & room
            if shown.isEmpty():
                return
            yield widget, at, shown
            for child in widget.children():
                if isinstance(child, QWidget) and self._includes(child):
                    yield from walk(child, at + child.pos(), shown)

        corner = QPoint(self.margins.left(), self.margins.top())
        return walk(self.widget, corner, QRect(QPoint(), self.size))

    def _includes(self, widget: QWidget) -> bool:
        if widget.isHidden() or widget.isWindow() or widget is self.window.header.progress:
            return False
        return self.name == WINDOW or not isinstance(widget, QAbstractButton | QScrollBar)

    @contextlib.contextmanager
    def _plain_plots(self) -> Iterator[None]:
        """Without the pointer's readout, and without the bitmap that stands for the background."""
        plots = [view for view in self.window.views.values() if isinstance(view, PlotView)]
        before = [(view, view.canvas.pointer, view.widget.cacheMode()) for view in plots]
        for view in plots:
            view.canvas.pointer = None
            view.widget.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        try:
            yield
        finally:
            for view, pointer, cache in before:
                view.canvas.pointer = pointer
                view.widget.setCacheMode(cache)


def _render(widget: QWidget, painter: QPainter, at: QPoint, shown: QRect) -> None:
    # Through QWidget, since a QGraphicsView has another method of this name.
    QWidget.render(
        widget, painter, shown.topLeft(), QRegion(shown.translated(-at)), QWidget.RenderFlag(0)
    )
