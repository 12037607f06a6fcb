"""The area of a plot: it paints the shapes, pans and zooms, and lets handles be dragged."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPaintEngine, QPainter, QPixmap

from fmviz.arrays import Floats
from fmviz.gui.theme import Theme
from fmviz.gui.views.painting import ShapePainter
from fmviz.pictures.shapes import Plot, Rect, Segments, Shape, message

REACH = 13  # pixels from a handle that still grab it
SMALLEST_ZOOM = 1e-11  # of a range, beside its distance from zero


class Canvas(pg.ViewBox):
    """Shapes are mapped to pixels here, since Qt's transforms fail at the extremes of zoom."""

    dragged = Signal(int, float, float)
    dropped = Signal()
    picked = Signal(int, object)  # a handle, and the button that clicked it
    clicked = Signal(float, float)
    double_clicked = Signal(float, float)

    def __init__(self, theme: Theme) -> None:
        super().__init__(enableMenu=False, defaultPadding=0)
        self.plot: Plot = message("")
        self.grid: tuple[list[float], list[float]] = ([], [])
        self.pointer: QPointF | None = None
        self.hint = ""  # shown over a handle
        self.can_drag = False
        self.held: int | None = None
        self._theme = theme
        self._backdrop: tuple[object, QPixmap] | None = None
        self._layer = _Layer(self)
        self.disableAutoRange()
        self.setLimits(xMin=-1e150, xMax=1e150, yMin=-1e150, yMax=1e150)

    @property
    def visible_rect(self) -> Rect:
        (left, right), (bottom, top) = self.viewRange()
        return Rect(left, right, bottom, top)

    @property
    def area(self) -> QRectF:
        return QRectF(0, 0, max(1, self.width()), max(1, self.height()))

    def redraw(self) -> None:
        self._layer.update()

    def to_data(self, at: QPointF) -> Floats:
        shares = np.array([at.x() / self.area.width(), 1 - at.y() / self.area.height()])
        return self.visible_rect.corner + shares * self.visible_rect.size

    def to_pixels(self, points: Floats) -> Floats:
        with np.errstate(all="ignore"):
            shares = (points - self.visible_rect.corner) / self.visible_rect.size
            return np.asarray(([0, 1] + shares * [1, -1]) * [self.area.width(), self.area.height()])

    def rounded(self, x: float, y: float) -> tuple[float, float]:
        """To the digits that a pixel can tell."""
        pixel = self.visible_rect.size / [self.area.width(), self.area.height()]
        across, up = (-math.floor(math.log10(size)) for size in pixel)
        return round(x, across), round(y, up)

    def handle_at(self, at: QPointF) -> int | None:
        if self.plot.handles is None or not len(self.plot.handles):
            return None
        distances = np.hypot(*(self.to_pixels(self.plot.handles) - [at.x(), at.y()]).T)
        nearest = int(np.argmin(np.nan_to_num(distances, nan=np.inf)))
        return nearest if distances[nearest] <= REACH * self._theme.scale else None

    def readout(self) -> str:
        if self.pointer is None or self.held is not None:
            return ""
        if self.hint and self.handle_at(self.pointer) is not None:
            return self.hint
        return self.plot.readout(*self.to_data(self.pointer)) if self.plot.readout else ""

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        if event.isStart() and self.can_drag and event.button() == Qt.MouseButton.LeftButton:
            self.held = None if axis is not None else self.handle_at(event.buttonDownPos())
        if self.held is None:
            super().mouseDragEvent(event, axis)
            return
        event.accept()
        self.dragged.emit(self.held, *self.to_data(event.pos()))
        if event.isFinish():
            self.held = None
            self.dropped.emit()

    def mouseClickEvent(self, event: Any) -> None:
        event.accept()
        handle = self.handle_at(event.pos())
        if handle is not None and not event.double():
            self.picked.emit(handle, event.button())
        elif handle is None and event.button() == Qt.MouseButton.LeftButton:
            (self.double_clicked if event.double() else self.clicked).emit(
                *self.to_data(event.pos())
            )

    def wheelEvent(self, event: Any, axis: int | None = None) -> None:
        rect = self.visible_rect
        too_close = (rect.size < SMALLEST_ZOOM * np.abs(rect.corner) + 1e-140).any()
        if not (too_close and event.delta() > 0):
            super().wheelEvent(event, axis)

    def resizeEvent(self, event: Any) -> None:
        if hasattr(self, "_layer"):
            self._layer.prepareGeometryChange()
        super().resizeEvent(event)

    def paint_plot(self, painter: QPainter) -> None:
        plot, rect = self.plot, self.visible_rect
        if not (rect.size > 0).all():
            return
        if painter.paintEngine().type() == QPaintEngine.Type.Raster and plot.backdrop:
            painter.drawPixmap(0, 0, self._painted_backdrop(painter))
        else:
            self._paint_shapes(painter, [*self._grid_lines(), *plot.backdrop])
        self._paint_shapes(painter, plot.shapes)
        if self.pointer is not None and (text := self.readout()):
            self._paint_readout(painter, text, self.pointer)

    def _paint_shapes(self, painter: QPainter, shapes: Sequence[Shape]) -> None:
        scale = self._theme.scale
        painter.save()
        painter.scale(scale, scale)
        painter.setFont(QGuiApplication.font())
        area = QRectF(QPointF(), self.area.size() / scale)
        ShapePainter(painter, self._theme, self.visible_rect, area).paint(shapes)
        painter.restore()

    def _grid_lines(self) -> list[Shape]:
        if not self.plot.grid:
            return []
        left, right, bottom, top = self.visible_rect
        ends = [(x, bottom, x, top) for x in self.grid[0]] + [
            (left, y, right, y) for y in self.grid[1]
        ]
        lines = np.array(ends).reshape(-1, 4)
        return [Segments(lines[:, :2], lines[:, 2:], ink="grid")]

    def _painted_backdrop(self, target: QPainter) -> QPixmap:
        ratio = abs(target.deviceTransform().m11())
        key = (
            self.plot.backdrop,
            self.visible_rect,
            self.area,
            ratio,
            self._theme.colours,
            self._theme.scale,
        )
        if self._backdrop is None or self._backdrop[0] != key:
            pixmap = QPixmap((self.area.size() * ratio).toSize())
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(self._theme.ink("card"))
            with QPainter(pixmap) as painter:
                self._paint_shapes(painter, [*self._grid_lines(), *self.plot.backdrop])
            self._backdrop = (key, pixmap)
        return self._backdrop[1]

    def _paint_readout(self, painter: QPainter, text: str, at: QPointF) -> None:
        box = painter.boundingRect(self.area, Qt.AlignmentFlag.AlignLeft, text).adjusted(
            0, 0, 16, 10
        )
        x = at.x() + 16 if at.x() + 16 + box.width() < self.width() else at.x() - 16 - box.width()
        box.moveTo(max(0.0, x), max(0.0, min(at.y() + 14, self.height() - box.height())))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._theme.ink("field", 0.94))
        painter.drawRoundedRect(box, 5, 5)
        painter.setPen(self._theme.ink("text"))
        painter.drawText(box.adjusted(8, 5, 0, 0), Qt.AlignmentFlag.AlignLeft, text)


class _Layer(pg.GraphicsObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.setParentItem(canvas)

    def boundingRect(self) -> QRectF:
        canvas = self.parentItem()
        return QRectF(canvas.area) if canvas else QRectF()

    def paint(self, painter: QPainter, *_: Any) -> None:
        self.parentItem().paint_plot(painter)
