"""The field for a formula. It points at a mistake, and passes on only what can be drawn."""

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from fmviz.experiment.declare import Setting
from fmviz.experiment.formula_text import FormulaError, FormulaText
from fmviz.gui.panels.fields import TextField
from fmviz.gui.theme import DARK


class FormulaField(TextField):
    checked = Signal(object)  # the mistake, or None

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting, pause=0)
        self.mistake: FormulaError | None = None

    def read(self) -> str:
        try:
            FormulaText(self.text())
        except FormulaError as error:
            self._mark(error)
            raise
        self._mark(None)
        return self.text()

    def setText(self, text: str | None) -> None:
        super().setText(text)
        self._mark(None)

    def _finish(self) -> None:
        if self._commit() is None:  # a formula with a mistake stays, to be mended
            super()._finish()

    def _mark(self, mistake: FormulaError | None) -> None:
        self.mistake = mistake
        self.checked.emit(mistake)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.mistake is None:
            return
        advance, text = self.fontMetrics().horizontalAdvance, self.text()
        origin = self.cursorRect().center().x() + 1 - advance(text[: self.cursorPosition()])
        left = origin + advance(text[: self.mistake.position])
        width = advance(text[self.mistake.position : self.mistake.position + 1] or "x")
        with QPainter(self) as painter:
            painter.setPen(QPen(QColor(DARK.danger), 2.5))
            painter.drawLine(
                QPointF(left, self.height() - 4), QPointF(left + width, self.height() - 4)
            )
