"""A slider over several powers of ten, with a mark for a limit."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from fmviz.gui.theme import DARK
from fmviz.gui.widgets import Slider, tip
from fmviz.language import tr
from fmviz.text import number

HANDLE = 15
MARGIN = 0.5  # powers of ten to spare on either side of the value and the limit


class LogSlider(Slider):
    moved = Signal(float)

    def __init__(self, help: str, low: float, high: float) -> None:
        super().__init__(1000)
        self.limit: float | None = None
        self._limit_text = ""
        self._least = self._range = (math.log10(low), math.log10(high))
        self.setToolTip(tip(help))
        self.setAccessibleName(help)
        self.valueChanged.connect(self._move)

    def show_value(self, value: float, limit: float | None = None) -> None:
        """The range grows to hold the value and the limit, except while the handle is held."""
        limit = limit if limit and math.isfinite(limit) else None
        if not self.isSliderDown():
            powers = [math.log10(each) for each in (value, limit) if each and each > 0]
            low, high = self._least
            self._range = (
                min([low, *(math.floor(power - MARGIN) for power in powers)]),
                max([high, *(math.ceil(power + MARGIN) for power in powers)]),
            )
        self.limit = limit
        self._limit_text = tr("diverges above {value}", value=number(limit, 3)) if limit else ""
        self._make_room()
        self.show_share(self._share(value))
        self.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._make_room()
        super().changeEvent(event)

    def _make_room(self) -> None:
        for_text = round(1.6 * self.fontMetrics().height()) if self.limit else 0
        self.setFixedHeight(18 + for_text)

    def _share(self, value: float) -> float:
        low, high = self._range
        return (math.log10(value) - low) / (high - low) if value > 0 else 0.0

    def _move(self, position: int) -> None:
        low, high = self._range
        power = min(300.0, low + (high - low) * position / self.maximum())
        self.moved.emit(float(f"{10 ** max(-300.0, power):.2g}"))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.limit:
            return
        x, middle = (
            HANDLE / 2 + self._share(self.limit) * (self.width() - HANDLE),
            self.height() / 2,
        )
        with QPainter(self) as painter:
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.82)
            painter.setFont(font)
            painter.setPen(QPen(QColor(DARK.danger).darker(115), 2))
            painter.drawLine(QPointF(x, middle - 8), QPointF(x, middle + 8))
            width = painter.fontMetrics().horizontalAdvance(self._limit_text) + 2
            left = max(0.0, min(x - width / 2, self.width() - width))
            box = QRectF(left, middle + 8, width, middle - 8)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self._limit_text)
