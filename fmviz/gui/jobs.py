"""Long work on threads of its own, with progress and cancel."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from fmviz.gui.worker import REPORT_EVERY
from fmviz.progress import Cancelled, Progress


@dataclass(eq=False)
class Job:
    then: Callable[[Any], object]
    otherwise: Callable[[Exception], object] | None
    thread: threading.Thread | None = None
    is_cancelled: bool = False

    @property
    def is_running(self) -> bool:
        return self.thread is not None and self.thread.is_alive()

    def cancel(self) -> None:
        self.is_cancelled = True


class _Relay(QObject):
    """Has no parent, so that it outlives a window that closes while a thread still signals."""

    ended = Signal(object, object)
    progressed = Signal(str, float)


class Jobs(QObject):
    progressed = Signal(str, float)  # an empty text when none is left
    failed = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._running: list[Job] = []
        self._relay = _Relay()
        self._relay.ended.connect(self._finish)
        self._relay.progressed.connect(self.progressed)

    @property
    def is_idle(self) -> bool:
        return not self._running

    def start(
        self,
        work: Callable[[Progress], Any],
        then: Callable[[Any], object],
        otherwise: Callable[[Exception], object] | None = None,
    ) -> Job:
        """`then` or `otherwise` runs on the GUI thread, unless the job is cancelled."""
        job, relay, reported = Job(then, otherwise), self._relay, 0.0

        def progress(activity: str, share: float) -> None:
            nonlocal reported
            if job.is_cancelled:
                raise Cancelled
            if time.monotonic() - reported > REPORT_EVERY:
                reported = time.monotonic()
                relay.progressed.emit(activity, share)

        def run() -> None:
            try:
                result = work(progress)
            except Exception as error:
                result = error
            relay.ended.emit(job, result)

        job.thread = threading.Thread(target=run, name="fmviz job", daemon=True)
        self._running.append(job)
        job.thread.start()
        return job

    def cancel(self) -> None:
        for job in self._running:
            job.cancel()

    def stop(self, patience: float) -> None:
        self.cancel()
        deadline = time.monotonic() + patience
        for job in self._running:
            if job.thread:
                job.thread.join(max(0, deadline - time.monotonic()))

    @Slot(object, object)
    def _finish(self, job: Job, result: Any) -> None:
        self._running.remove(job)
        if not self._running:
            self.progressed.emit("", 1.0)
        if job.is_cancelled:
            return
        if not isinstance(result, Exception):
            job.then(result)
        elif job.otherwise:
            job.otherwise(result)
        else:
            self.failed.emit(result)
