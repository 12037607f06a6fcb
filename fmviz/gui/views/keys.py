"""What explains a plot from beside it: the colour key, and the strip with its legend and notes."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QPen, QResizeEvent, QTextLayout
from PySide6.QtWidgets import QWidget

from fmviz.gui.theme import Theme
from fmviz.gui.views.painting import paint_dot
from fmviz.pictures.shapes import Key, LegendEntry
from fmviz.text import breadth

MARK = 22  # pixels for a legend's mark
LONGEST_ENTRY = 230


class _Small(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.setObjectName("small")
        self.hide()


class ColourKey(_Small):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.key: Key | None = None
        self._foot = 0.0

    def show_key(self, key: Key | None, foot: float) -> None:
        if (key, foot) != (self.key, self._foot):
            self.key, self._foot = key, foot
            self.setFixedWidth(round(68 * self._theme.scale))
            self.setVisible(key is not None)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.key is None:
            return
        line = self.fontMetrics().height()
        bar = QRectF(2, 2 * line, 9, self.height() - self._foot - 2.5 * line)
        gradient = QLinearGradient(bar.bottomLeft(), bar.topLeft())
        stops = self._theme.ramp(self.key.ramp).split()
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

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._arrange()

    def _arrange(self) -> None:
        metrics, room = self.fontMetrics(), max(self.width(), 100) - 8
        mark = round(MARK * self._theme.scale)
        longest = round(LONGEST_ENTRY * self._theme.scale)
        entries = [
            entry._replace(
                text=metrics.elidedText(entry.text, Qt.TextElideMode.ElideMiddle, longest)
            )
            for entry in self.legend
        ]
        for text in self.note.splitlines():
            entries += [LegendEntry(line, "faint", "") for line in self._wrapped(text, room - 6)]
        self._placed, x, y = [], 6, metrics.ascent()
        for entry in entries:
            width = metrics.horizontalAdvance(entry.text) + mark * bool(entry.form)
            if x > 6 and x + width > room:
                is_chinese = breadth(entry.text) > len(entry.text)  # it fills its line's height
                x, y = 6, y + metrics.height() + 3 * is_chinese
            self._placed.append((QPointF(x, y), entry))
            x += width + 14
        self.setFixedHeight(y + metrics.descent() + 2)
        self.update()

    def _wrapped(self, text: str, room: int) -> list[str]:
        layout, lines = QTextLayout(text, self.font()), []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(room)
            lines.append(text[line.textStart() : line.textStart() + line.textLength()].rstrip())
        layout.endLayout()
        return lines

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scale = self._theme.scale
            for at, (text, ink, form) in self._placed:
                colour, centre = (
                    self._theme.ink(ink),
                    at + QPointF(9 * scale, -self.fontMetrics().ascent() / 3),
                )
                if form in ("line", "dashed"):
                    style = Qt.PenStyle.DotLine if form == "dashed" else Qt.PenStyle.SolidLine
                    painter.setPen(QPen(colour, 2 * scale, style))
                    painter.drawLine(centre - QPointF(8 * scale, 0), centre + QPointF(8 * scale, 0))
                elif form:
                    paint_dot(painter, centre, 8 * scale, form, colour, colour)
                painter.setPen(self._theme.ink("faint"))
                painter.drawText(at + QPointF(MARK * scale * bool(form), 0), text)
