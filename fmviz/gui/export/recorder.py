"""Takes the window through the steps that another thread asks for, and then puts it back."""

import queue
from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QObject, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QImage

from fmviz.errors import InputError
from fmviz.gui.export.subject import Subject
from fmviz.gui.jobs import Job
from fmviz.gui.playback import END
from fmviz.language import tr
from fmviz.progress import Progress

Pixels = NDArray[np.uint32]  # rows of 0xAARRGGBB
AHEAD = 3  # snapshots that may wait for the encoder
PATIENCE = 0.02  # seconds between looks at whether the job is cancelled


class Recorder(QObject):
    """`last_step` and `frames` are for the job's thread. The rest runs on the GUI thread."""

    def __init__(self, subject: Subject, pixels: QSize) -> None:
        super().__init__(subject.window)
        self._subject, self._pixels = subject, pixels
        self._playback, document = subject.window.playback, subject.window.document
        self._wanted: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._taken: queue.SimpleQueue[tuple[int, QImage] | Exception] = queue.SimpleQueue()
        self._step: int | None = None
        self._was_settled = False
        self._before: tuple[int, bool] | None = (self._playback.step, self._playback.playing)
        self._job: Job | None = None
        self._timer = QTimer(self, interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._playback.failed.connect(self._fail)
        document.edited.connect(self._interrupt)
        document.staged.connect(self._abandon)

    def start(self, work: Callable[[Progress], object], then: Callable[[], object]) -> None:
        def finish(_: object) -> None:
            self._stop()
            then()

        self._job = self._subject.window.context.jobs.start(work, finish)
        self._timer.start()

    def last_step(self, waiting: Callable[[], object]) -> int:
        """Known only once every run has ended."""
        self._wanted.put(END)
        return self._next(waiting)[0]

    def frames(self, steps: Iterable[int], waiting: Callable[[], object]) -> Iterator[Pixels]:
        steps = list(steps)
        for step in steps:
            self._wanted.put(step)
        for _ in steps:
            image = self._next(waiting)[1]
            yield np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()

    def _next(self, waiting: Callable[[], object]) -> tuple[int, QImage]:
        while True:
            waiting()
            try:
                taken = self._taken.get(timeout=PATIENCE)
            except queue.Empty:
                continue
            if isinstance(taken, Exception):
                raise taken
            return taken

    def _tick(self) -> None:
        if self._job is None or self._job.is_cancelled or not self._job.is_running:
            self._stop()
        elif not self._subject.widget.isVisible():
            self._fail(InputError(tr("The clip was stopped, because its view was put away.")))
        else:
            if self._step is not None and self._has_come_to(self._step):
                self._taken.put((self._playback.step, self._subject.snapshot(self._pixels)))
                self._step = None
            if self._step is None and not self._wanted.empty() and self._taken.qsize() < AHEAD:
                self._step = self._wanted.get()
                self._playback.seek(self._step)

    def _has_come_to(self, step: int) -> bool:
        playback = self._playback
        if playback.playing or (
            playback.frame and playback.step != min(step, playback.frame.last_step)
        ):
            playback.seek(step)  # the user has moved it
        # Twice in a row, since the layouts inside a plot follow a turn of the event loop later.
        was_settled, self._was_settled = self._was_settled, self._subject.is_settled
        return was_settled and self._was_settled

    @Slot(object)
    def _fail(self, error: Exception) -> None:
        self._taken.put(error)
        self._stop()

    @Slot()
    def _interrupt(self) -> None:
        self._fail(InputError(tr("The clip was stopped, because the experiment changed.")))

    @Slot()
    def _abandon(self) -> None:
        self._before = None  # it was a place in another experiment or stage
        self._interrupt()

    def _stop(self) -> None:
        if self._job is None:
            return
        self._job = None
        self._timer.stop()
        self.deleteLater()
        if self._before and self._subject.window.isVisible():
            step, was_playing = self._before
            self._playback.seek(step)
            if was_playing:
                self._playback.play()
