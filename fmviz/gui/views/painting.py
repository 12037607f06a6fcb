"""Shapes painted with QPainter, in the ways that stay fast in software."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
)

from fmviz.arrays import Floats
from fmviz.gui.theme import Theme, colour_table
from fmviz.pictures.shapes import Band, Bars, Dots, Image, Label, Line, Rect, Segments, Shape

FAR = 5000.0  # pixels beyond which lines are cut, since Qt would walk or overflow on them
STROKED_TURNS = 12  # a wide pen is slow on a line that turns back more often than this
THIN_LENGTH = 20_000.0  # pixels of line that one pass more is worth
HAIRLINE_SHIFTS = {
    1: [(0.0, 0.0)],
    2: [(-0.35, -0.35), (0.35, 0.35)],
    4: [(-0.4, -0.4), (0.4, 0.4), (-0.4, 0.4), (0.4, -0.4)],
}
CROWD = 10
FEW_DOTS = 40
SHADES = [alpha << 24 for alpha in range(256)]
SIDES = {"above": (0, -1), "below": (0, 1), "right": (1, 0), "left": (-1, 0), "centre": (0, 0)}


class ShapePainter:
    def __init__(self, painter: QPainter, theme: Theme, rect: Rect, area: QRectF) -> None:
        self.painter, self._theme, self._area = painter, theme, area
        self._origin = np.array([rect.left, rect.top])
        self._scale = np.array([area.width(), -area.height()]) / rect.size
        self._labels: list[QRectF] = []
        self._marks = np.zeros((0, 2))
        self._crowd: set[Line] = set()
        self._is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        self._ratio = abs(painter.deviceTransform().m11())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def pixels(self, points: Floats) -> Floats:
        return (points - self._origin) * self._scale

    def paint(self, shapes: Sequence[Shape]) -> None:
        # In a crowd only the lines on top, which are the selected run's, keep their full width.
        lines = [shape for shape in shapes if isinstance(shape, Line) and shape.width > 1]
        self._crowd = set(lines[:-2]) if len(lines) > CROWD else set()
        with np.errstate(all="ignore"):
            for shape in sorted(shapes, key=lambda shape: isinstance(shape, Label)):
                getattr(self, f"_{type(shape).__name__.lower()}")(shape)

    def _colour(self, shape: Shape) -> QColor:
        return self._theme.ink(shape.ink, shape.opacity)

    def _line(self, line: Line) -> None:
        if len(line.points) < 2:
            return
        points, painter, colour = self.pixels(line.points), self.painter, self._colour(line)
        if np.abs(points).max() < FAR:
            polygon = pg.functions.create_qpolygonf(len(points))
            pg.functions.ndarray_from_qpolygonf(polygon)[:] = points
            path = QPainterPath()
            path.addPolygon(polygon)
        else:  # it has gaps, or goes far
            points = _cut(points)
            path = pg.arrayToQPath(points[:, 0], points[:, 1], connect="finite")
        passes = self._passes(line, points) if self._is_raster else 0
        if passes == 0:
            if line.halo:
                painter.strokePath(path, _pen(self._theme.ink("halo", 0.5), line.width + 1.8))
            painter.strokePath(path, _pen(colour, line.width, line.dashed))
            return
        pen = _pen(colour, 0, line.dashed)
        for x, y in HAIRLINE_SHIFTS[passes]:
            painter.strokePath(path.translated(x, y) if x else path, pen)

    def _passes(self, line: Line, points: Floats) -> int:
        """How many hairlines side by side stand in for a wide pen; 0 where that is affordable."""
        if line.width <= 1:
            return 1
        moves = points[1:] - points[:-1]
        length = np.nansum(np.abs(moves))
        if line in self._crowd:
            return 2 if length < THIN_LENGTH / len(self._crowd) else 1
        turns = np.count_nonzero(np.einsum("ij,ij->i", moves[1:], moves[:-1]) < 0)
        if turns <= STROKED_TURNS and length < FAR:
            return 0
        return 4 if length < THIN_LENGTH / 2 else 2 if length < THIN_LENGTH else 1

    def _segments(self, segments: Segments) -> None:
        tails, heads = _cut_segments(self.pixels(segments.tails), self.pixels(segments.heads))
        if segments.arrows:
            along = heads - tails
            length = np.hypot(*along.T)[:, None]
            along = (
                along / np.maximum(length, 1e-9) * np.minimum(3 + 3 * segments.width, length / 2)
            )
            sideways = along[:, ::-1] * [0.45, -0.45]
            tails = np.vstack([tails, heads - along + sideways, heads - along - sideways])
            heads = np.vstack([heads] * 3)
        ends = np.hstack([tails, heads])
        ends = ends[np.isfinite(ends).all(axis=1)]
        if len(ends):
            lines = pg.Qt.internals.PrimitiveArray(QLineF, 4)
            lines.resize(len(ends))
            lines.ndarray()[:] = ends
            hairline = segments.width <= 1 and self._is_raster
            self.painter.setPen(_pen(self._colour(segments), 0 if hairline else segments.width))
            self.painter.drawLines(*lines.drawargs())

    def _dots(self, dots: Dots) -> None:
        points = self.pixels(dots.points)
        if dots.keep_clear:
            self._marks = np.concatenate([self._marks, points])
        colour, rim = self._colour(dots), self._theme.ink("halo", 0.85 * dots.opacity)
        if len(points) <= FEW_DOTS or not self._is_raster:
            near = self._area.adjusted(-dots.size, -dots.size, dots.size, dots.size)
            for x, y in points.tolist():
                if near.left() < x < near.right() and near.top() < y < near.bottom():
                    paint_dot(self.painter, QPointF(x, y), dots.size, dots.form, colour, rim)
            return
        points = points[(np.abs(points) < FAR).all(axis=1)]
        if not len(points):
            return
        stamp = _stamp(dots.size, dots.form, colour.rgba(), rim.rgba(), self._ratio)
        side, shrink = stamp.width(), 1 / self._ratio
        stamps = pg.Qt.internals.PrimitiveArray(QPainter.PixmapFragment, 10)
        stamps.resize(len(points))
        stamps.ndarray()[:, :2] = points
        stamps.ndarray()[:, 2:] = (0, 0, side, side, shrink, shrink, 0, 1)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.painter.drawPixmapFragments(*stamps.drawargs(), QPixmap.fromImage(stamp))  # type: ignore[call-arg]
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _bars(self, bars: Bars) -> None:
        corners = np.hstack(
            [self.pixels(bars.rects[:, [0, 3]]), self.pixels(bars.rects[:, [1, 2]])]
        )
        for left, top, right, bottom in np.clip(np.nan_to_num(corners), -FAR, FAR).tolist():
            box = QRectF(QPointF(left, top), QPointF(right, bottom)).normalized()
            self.painter.fillRect(box, self._colour(bars))

    def _band(self, band: Band) -> None:
        points = np.clip(np.nan_to_num(self.pixels(band.outline)), -FAR, FAR)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(self._colour(band))
        self.painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in points.tolist()]))

    def _image(self, image: Image) -> None:
        left, right, bottom, top = image.rect
        corners = self.pixels(np.array([[left, top], [right, bottom]]))
        if not np.abs(corners).max() < 1e6:
            return
        target = QRectF(QPointF(*corners[0]), QPointF(*corners[1]))
        painter = self.painter
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, image.smooth)
        painter.setOpacity(image.opacity)
        painter.drawImage(
            target, _to_qimage(image.pixels, colour_table(self._theme.ramp(image.ramp)))
        )
        if image.shade is not None:
            painter.drawImage(target, _to_qimage(image.shade, SHADES))
        painter.restore()

    def _covers_a_mark(self, box: QRectF) -> bool:
        x, y = self._marks.T
        across = (x > box.left() - 4) & (x < box.right() + 4)
        return bool((across & (y > box.top() - 2) & (y < box.bottom() + 2)).any())

    def _label(self, label: Label) -> None:
        x, y = self.pixels(label.point)
        if not self._area.adjusted(-1, -1, 1, 1).contains(x, y) or np.isnan(x + y):
            return
        painter, centred = self.painter, label.side == "centre"
        flags = Qt.AlignmentFlag.AlignCenter | (Qt.TextFlag.TextWordWrap if centred else 0)
        box = painter.boundingRect(self._area.adjusted(8, 0, -8, 0), flags, label.text)
        boxes = []
        for side in dict.fromkeys([label.side, "above", "below", "right", "left"]):
            dx, dy = SIDES[side]
            box.moveCenter(
                QPointF(x + dx * (box.width() / 2 + 16), y + dy * (box.height() / 2 + 8))
            )
            box.moveLeft(max(4.0, min(box.left(), self._area.width() - box.width() - 4)))
            boxes.append(QRectF(box))
        free = (
            box
            for box in boxes
            if self._area.contains(box)
            and not (box.contains(x, y) or (label.ink == "faint" and self._covers_a_mark(box)))
            and not any(box.intersects(other) for other in self._labels)
        )
        place = boxes[0] if centred or label.pinned else next(free, None)
        if place is None:
            return
        self._labels.append(place)
        if not (centred or label.pinned or label.ink == "faint"):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._theme.ink("card", 0.55))
            painter.drawRoundedRect(place.adjusted(-3, 0, 3, 0), 4, 4)
        painter.setPen(self._colour(label))
        painter.drawText(place, flags, label.text)


def paint_dot(
    painter: QPainter, at: QPointF, size: float, form: str, colour: QColor, rim: QColor
) -> None:
    r = size / 2
    if form in ("cross", "ring"):
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(_pen(colour, 3.4 if form == "cross" else 2.2))
    else:
        painter.setBrush(colour)
        painter.setPen(_pen(rim, min(1.3, size / 8)))
    if form == "cross":
        for slant in (r, -r):
            painter.drawLine(at - QPointF(r, slant) * 0.85, at + QPointF(r, slant) * 0.85)
    elif form == "diamond":
        corners = ((1, 0), (0, 1), (-1, 0), (0, -1))
        painter.drawPolygon(QPolygonF([at + QPointF(x, y) * r * 1.25 for x, y in corners]))
    else:
        painter.drawEllipse(at, r, r)


@lru_cache(maxsize=64)
def _stamp(size: float, form: str, colour: int, rim: int, ratio: float) -> QImage:
    side = int(np.ceil((1.25 * size + 2) * ratio))
    stamp = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    stamp.fill(0)
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(ratio, ratio)
        paint_dot(painter, QPointF(), size, form, QColor.fromRgba(colour), QColor.fromRgba(rim))
    return stamp


def _pen(colour: QColor, width: float, dashed: bool = False) -> QPen:
    pen = QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([3.5, 2.5])
    return pen


def _to_qimage(pixels: np.ndarray, table: list[int]) -> QImage:
    rows = np.ascontiguousarray(pixels[::-1])
    kind = QImage.Format.Format_Indexed8 if rows.ndim == 2 else QImage.Format.Format_RGBA8888
    image = QImage(rows.data, rows.shape[1], rows.shape[0], rows.strides[0], kind)
    if rows.ndim == 2:
        image.setColorTable(table)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _cut(points: Floats) -> Floats:
    """A line with what lies far outside the plot cut away."""
    if not (np.abs(points) > FAR).any():
        return points
    tails, heads = _cut_segments(points[:-1], points[1:])
    joined = np.append((heads[:-1] == tails[1:]).all(axis=1), False)
    triples = np.stack([tails, heads, np.full_like(tails, np.nan)], axis=1)
    return triples[np.column_stack([np.ones_like(joined), ~joined, ~joined])]


def _cut_segments(tails: Floats, heads: Floats) -> tuple[Floats, Floats]:
    """Liang-Barsky clipping to the square of FAR. What lies wholly outside becomes NaN."""
    if np.abs(tails).max(initial=0) < FAR > np.abs(heads).max(initial=0):
        return tails, heads
    tails, heads = np.clip(tails, -1e300, 1e300), np.clip(heads, -1e300, 1e300)
    # Drawn in first, since the digits that matter here would be lost in 1e150.
    tails, heads = (
        p / np.maximum(1, np.abs(p).max(axis=1, initial=0) / 1e12)[:, None] for p in (tails, heads)
    )
    along = heads - tails
    a, b = (-FAR - tails) / along, (FAR - tails) / along
    enter = np.minimum(a, b).max(axis=1, initial=0)[:, None]
    leave = np.maximum(a, b).min(axis=1, initial=1)[:, None]
    outside = np.where(enter <= leave, 0, np.nan)
    return tails + enter * along + outside, heads - (1 - leave) * along + outside
