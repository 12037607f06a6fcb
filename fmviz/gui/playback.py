"""Playback: the step being shown, how fast it moves, and the one request in flight."""

import math
import time
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from fmviz.gui.document import Document
from fmviz.gui.worker import Worker
from fmviz.language import later
from fmviz.pictures.frames import Ask, Frame, Request

END = 2**40  # a position that stays at the last step, wherever edits move that
FRAME_MS = 16
AUTO_SECONDS = 15.0
STAGE_SECONDS = 8.0
FIRST_SPEED = 2.0  # steps a second

AUTO, FLAT_OUT = 0.0, math.inf
SPEEDS = {
    AUTO: later("Speed: auto"),
    1.0: later("1 step/s"),
    **dict.fromkeys((3.0, 10.0, 30.0, 100.0, 1e3, 1e4, 1e5, 1e6), later("{speed:,.0f} steps/s")),
    FLAT_OUT: later("Flat out"),
}


@cache
def auto_growth(steps: int, seconds: float = AUTO_SECONDS) -> float:
    """The r for which speed = FIRST_SPEED + r * step gets through in time."""
    low, high = 1e-9, 5.0
    for _ in range(50):
        rate = (low + high) / 2
        if FIRST_SPEED / rate * math.expm1(rate * seconds) < steps:
            low = rate
        else:
            high = rate
    return high


class Playback(QObject):
    framed = Signal(object)
    failed = Signal(object)
    changed = Signal()  # playing, or the speed
    progressed = Signal(str, float)  # an empty text once the worker has answered

    def __init__(self, document: Document, asks: Callable[[], dict[str, Ask]]) -> None:
        super().__init__(document)
        self.frame: Frame | None = None
        self.playing, self.speed = False, AUTO
        self._document, self._asks = document, asks
        self._openings = 0
        self._position = 0.0
        self._goal: int | None = None  # where a lesson's stage stops
        self._preview = self._is_stale = self._is_current = False
        self._in_flight: Request | None = None
        self._ticked = time.perf_counter()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._soon = QTimer(self, interval=0, singleShot=True)
        self._soon.timeout.connect(self._send)
        self._worker = Worker()
        self._worker.answered.connect(self._receive)
        self._worker.progressed.connect(self.progressed)
        document.opened.connect(self._begin)
        document.edited.connect(self._follow_edit)
        document.view_changed.connect(self.refresh)
        document.staged.connect(self._drop_frames)

    @property
    def is_settled(self) -> bool:
        """Nothing is on its way: what is shown is what was asked for."""
        return not (self._in_flight or self._is_stale or self._timer.isActive())

    @property
    def step(self) -> int:
        return int(min(self._position, self.frame.last_step if self.frame else 0))

    def play(self) -> None:
        if self.frame and self._is_current and self._position >= self.frame.last_step:
            self._position = 0
        self.play_to(None)

    def play_to(self, goal: int | None) -> None:
        self._goal, self._preview = goal, False
        self._set_playing(True)

    def pause(self) -> None:
        if self.playing and self.frame and self._is_current:
            self._position = self.frame.step
        self._set_playing(False)

    def toggle(self) -> None:
        self.pause() if self.playing else self.play()

    def restart(self) -> None:
        self._position, self._preview = 0, False
        self.refresh()

    def seek(self, step: int) -> None:
        self._position = END if self.frame and step >= self.frame.last_step else max(0, step)
        self._set_playing(False)

    def step_by(self, steps: int) -> None:
        self.pause()
        self.seek(self.step + steps)

    def set_speed(self, speed: float) -> None:
        if self.playing and self.frame and self._is_current:
            self._position = self.frame.step
        self.speed = speed
        self.changed.emit()

    def shift_speed(self, by: int) -> None:
        """To the next slower or faster speed. Auto counts as the speed that it has come to."""
        now = self.speed or FIRST_SPEED + self._growth() * self.step
        others = [speed for speed in SPEEDS if speed and (speed - now) * by > 0]
        if others:
            self.set_speed(min(others) if by > 0 else max(others))

    def take_over(self, other: "Playback") -> None:
        """Carry on from where another window's playback is."""
        self._position, self._goal, self._preview = other._position, other._goal, other._preview
        self.speed = other.speed
        self._set_playing(other.playing)

    def refresh(self) -> None:
        self._is_stale = True
        self._soon.start()

    def stop(self, patience: float) -> None:
        self._timer.stop()
        self._soon.stop()
        self._worker.stop(patience)

    def _set_playing(self, playing: bool) -> None:
        self.playing, self._ticked = playing, time.perf_counter()
        if playing:
            self._timer.start()
        self.changed.emit()
        self.refresh()

    def _drop_frames(self) -> None:
        self._worker.generation += 1
        self._is_current = False
        self.refresh()

    def _begin(self) -> None:
        self._openings += 1
        self.speed = AUTO  # one that suited the last experiment may take hours on this one
        self.restart()
        is_lesson = self._document.experiment.stages or self._document.origin.place
        self._goal = None
        self._set_playing(not is_lesson)

    def _follow_edit(self, dragging: bool) -> None:
        # A drag would outrun its frames, so each of those is shown although a newer move waits.
        if not dragging:
            self._worker.generation += 1
        self._preview = True
        self.refresh()

    def _growth(self) -> float:
        last = self.frame.last_step if self.frame else 0
        return (
            auto_growth(last)
            if self._goal is None
            else auto_growth(min(last, self._goal), STAGE_SECONDS)
        )

    def _tick(self) -> None:
        now = time.perf_counter()
        elapsed, self._ticked = min(now - self._ticked, 0.1), now
        before = int(self._position)
        if self.playing and self._is_current:
            if self.speed == AUTO:
                rate = self._growth()
                self._position += (self._position + FIRST_SPEED / rate) * math.expm1(rate * elapsed)
            else:
                self._position += self.speed * elapsed
            self._position = min(self._position, END if self._goal is None else self._goal)
        busy = self.frame is not None and self.frame.busy
        self._is_stale |= busy or int(self._position) != before
        self._send()

    def _send(self) -> None:
        if self._in_flight or not self._is_stale or self._worker.generation < 0:
            return
        document = self._document
        self._is_stale = False
        self._in_flight = Request(
            document.experiment,
            int(self._position),
            document.view,
            self._asks(),
            self._worker.generation,
            self._openings,
            self.playing,
            self._preview,
        )
        self._worker.send(self._in_flight)

    @Slot(object, object)
    def _receive(self, request: Request, answer: object) -> None:
        self._in_flight = None
        self.progressed.emit("", 1.0)
        if request.generation == self._worker.generation:
            if isinstance(answer, Frame):
                self._show(answer)
            elif answer is not None:
                self._timer.stop()
                self.playing = False
                self.changed.emit()
                self.failed.emit(answer)
        self._send()

    def _show(self, frame: Frame) -> None:
        self.frame, self._is_current = frame, True
        if self.playing and frame.request.playing and self._position >= frame.request.step:
            if frame.step == frame.last_step:
                self.seek(END)
            elif frame.request.step == self._goal and frame.trained >= self._goal:
                self.seek(self._goal)
            elif frame.trained < frame.request.step and self.speed != FLAT_OUT:
                self._position = frame.trained  # the run is slower than the speed
        if not (self.playing or frame.busy):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self.framed.emit(frame)
