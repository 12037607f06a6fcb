"""What explains a plot from beside it: the colour key, and the strip with its legend and notes."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from fmviz.gui.theme import RAMPS, Theme
from fmviz.gui.views.painting import paint_dot
from fmviz.pictures.shapes import Key, LegendEntry

MARK = 22  # pixels for a legend's mark
LONGEST_ENTRY = 150


class _Small(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 0.9)
        self.setFont(font)
        self.hide()


class ColourKey(_Small):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.key: Key | None = None
        self._foot = 0.0
        self.setFixedWidth(66)

    def show_key(self, key: Key | None, foot: float) -> None:
        if (key, foot) != (self.key, self._foot):
            self.key, self._foot = key, foot
            self.setVisible(key is not None)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.key is None:
            return
        line = self.fontMetrics().height()
        bar = QRectF(2, 2 * line, 9, self.height() - self._foot - 2.5 * line)
        gradient = QLinearGradient(bar.bottomLeft(), bar.topLeft())
        stops = RAMPS[self.key.ramp]
        for place, colour in enumerate(stops):
            gradient.setColorAt(place / (len(stops) - 1), colour)
        with QPainter(self) as painter:
            painter.fillRect(bar, gradient)
            painter.setPen(self._theme.ink("faint"))
            painter.drawText(QPointF(1, line), self.key.title)
            for share, text in self.key.ticks:
                y = bar.bottom() - share * bar.height() + line / 3
                painter.drawText(QPointF(bar.right() + 4, y), text.replace("-", "−"))


class Strip(_Small):
    """Legend entries and notes flow in lines above the plot, so that they never cover data."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.legend: tuple[LegendEntry, ...] = ()
        self.note = ""
        self._placed: list[tuple[QPointF, LegendEntry]] = []

    def explain(self, legend: tuple[LegendEntry, ...], note: str) -> None:
        if (legend, note) != (self.legend, self.note):
            self.legend, self.note = legend, note
            self._arrange()
            self.setVisible(bool(legend or note))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        metrics, room = self.fontMetrics(), max(self.width(), 100) - 8
        notes = [LegendEntry(text, "faint", "") for text in self.note.splitlines()]
        self._placed, x, y = [], 6, metrics.ascent()
        for entry in [*self.legend, *notes]:
            longest = LONGEST_ENTRY if entry.form else room
            text = metrics.elidedText(entry.text, Qt.TextElideMode.ElideMiddle, longest)
            width = metrics.horizontalAdvance(text) + MARK * bool(entry.form)
            if x > 6 and x + width > room:
                x, y = 6, y + metrics.height()
            self._placed.append((QPointF(x, y), entry._replace(text=text)))
            x += width + 14
        self.setFixedHeight(y + metrics.descent() + 2)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, (text, ink, form) in self._placed:
                colour, centre = (
                    self._theme.ink(ink),
                    at + QPointF(9, -self.fontMetrics().ascent() / 3),
                )
                if form in ("line", "dashed"):
                    style = Qt.PenStyle.DotLine if form == "dashed" else Qt.PenStyle.SolidLine
                    painter.setPen(QPen(colour, 2, style))
                    painter.drawLine(centre - QPointF(8, 0), centre + QPointF(8, 0))
                elif form:
                    paint_dot(painter, centre, 8, form, colour, colour)
                painter.setPen(self._theme.ink("faint"))
                painter.drawText(at + QPointF(MARK * bool(form), 0), text)
