"""The bar under the plots: play, step, the timeline, the readout and the speed."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPolygonF

from fmviz.gui.context import Context
from fmviz.gui.playback import SPEEDS
from fmviz.gui.widgets import Card, Choice, Readout, Slider, button, column, row, tip
from fmviz.language import later, tr
from fmviz.pictures.frames import Frame
from fmviz.text import number

MOST_PARAMETERS_SHOWN = 2

# Polygons on a square of side 20.
SYMBOLS: dict[str, list[list[tuple[float, float]]]] = {
    "play": [[(5, 3), (17, 10), (5, 17)]],
    "pause": [[(x, 3), (x + 4, 3), (x + 4, 17), (x, 17)] for x in (4, 12)],
    "back": [[(12, 5), (3, 10), (12, 15)], [(14, 4), (16, 4), (16, 16), (14, 16)]],
    "forward": [[(8, 5), (17, 10), (8, 15)], [(4, 4), (6, 4), (6, 16), (4, 16)]],
    "restart": [[(2.2, 2.5), (2.6, 9), (9, 7.6)]],
}


def symbol(name: str, colour: QColor, disabled: QColor) -> QIcon:
    icon = QIcon(_drawn(name, colour))
    icon.addPixmap(_drawn(name, disabled), QIcon.Mode.Disabled)
    return icon


def _drawn(name: str, colour: QColor) -> QPixmap:
    pixmap = QPixmap(160, 160)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(8, 8)
        if name == "restart":
            painter.setPen(QPen(colour, 1.9))
            painter.drawArc(QRectF(4, 4, 12.5, 12.5), 150 * 16, -305 * 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for corners in SYMBOLS[name]:
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    return pixmap


class Transport(Card):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, playback = context, context.playback
        self.restart = button(tr("Restart"), tr("Back to step 0 (Home)"), playback.restart)
        self.back = button(
            tr("Step back"), tr("One step back (Left)"), lambda: playback.step_by(-1)
        )
        self.play = button(tr("Play"), tr("Play or pause (Space)"), playback.toggle, "primary")
        self.forward = button(
            tr("Step"), tr("One step forward (Right)"), lambda: playback.step_by(1)
        )
        self.back.setAutoRepeat(True)
        self.forward.setAutoRepeat(True)
        self.timeline = Slider(10_000)
        self.timeline.setToolTip(tip(tr("Drag to any step. The first steps get the most room.")))
        self.timeline.setAccessibleName(tr("Timeline"))
        self.position, self.numbers = Readout(), Readout("faint")
        self.speed = Choice()
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.setMinimumContentsLength(10)
        self.speed.setToolTip(
            tip(tr("Auto shows the first steps one by one, then speeds up (- and +)"))
        )
        self.setLayout(
            row(
                row(self.restart, self.back, self.play, self.forward, spacing=4),
                (self.timeline, 3),
                (column(self.position, self.numbers, spacing=2), 5),
                self.speed,
                spacing=18,
                margins=(14, 10, 14, 10),
            )
        )
        self._last_step = 0
        self.timeline.valueChanged.connect(self._scrub)
        self.speed.activated.connect(lambda index: playback.set_speed(list(SPEEDS)[index]))
        playback.changed.connect(self._dress)
        context.theme.changed.connect(self._dress)
        self._dress()

    def follow(self, frame: Frame) -> None:
        self._last_step = frame.last_step
        self.timeline.show_share(math.log1p(frame.step) / (math.log1p(frame.last_step) or 1))
        run, note = frame.run, ""
        has_best = run.settings.get("patience") and run.status in ("finished", "early_stopped")
        if has_best and run.step < frame.step:
            note = tr(", keeping step {shown:,}", shown=run.step)
        elif run.step < frame.step:
            note = tr(", this run ended at {shown:,}", shown=run.step)
        at = tr(
            "step {step:,} of {last_step:,}{note}",
            step=frame.step,
            last_step=frame.last_step,
            note=note,
        )
        if frame.scores:
            text = later("AUC {auc:.3f}   accuracy {accuracy:.1%}")
            at = f"{at}    {tr(text, **frame.scores)}"
        self.position.setText(at if frame.last_step else tr("no steps to take"))
        for each in (self.restart, self.back, self.play, self.forward, self.timeline):
            each.setEnabled(frame.last_step > 0)
        values = dict(frame.parameters) if len(frame.parameters) <= MOST_PARAMETERS_SHOWN else {}
        about = "≈" if frame.estimated else ""
        errors = [f"{tr(name)} {about}{number(value, 5)}" for name, value in frame.errors.items()]
        text = "    ".join(
            [*(f"{name} {number(value, 5)}" for name, value in values.items()), *errors]
        )
        fits = self.numbers.fontMetrics().horizontalAdvance(text) <= self.numbers.width()
        self.numbers.setText(text if fits else "    ".join(errors))

    def _scrub(self, position: int) -> None:
        share = position / self.timeline.maximum()
        self._context.playback.seek(round(math.expm1(share * math.log1p(self._last_step))))

    def _dress(self) -> None:
        playback, text = self._context.playback, self._context.theme.ink("text")
        scale, faint = self._context.theme.scale, self._context.theme.ink("faint", 0.6)
        for each in (self.restart, self.back, self.play, self.forward):
            each.setIconSize(QSize(20, 20) * scale)
            each.setFixedSize(QSize(52 if each is self.play else 36, 38) * scale)
        self.play.setIcon(symbol("pause" if playback.playing else "play", QColor("white"), faint))
        for name in ("restart", "back", "forward"):
            getattr(self, name).setIcon(symbol(name, text, faint))
        self.speed.offer(
            {speed: tr(text, speed=speed) for speed, text in SPEEDS.items()}, playback.speed
        )
