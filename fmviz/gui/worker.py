"""The thread that owns the runs. It answers each request with one signal, and trains in between."""

import queue
import threading
import time

from PySide6.QtCore import QObject, Signal

from fmviz.language import tr
from fmviz.pictures.frames import Request
from fmviz.progress import Cancelled

REPORT_EVERY = 0.05  # seconds


class Worker(QObject):
    answered = Signal(object, object)  # the request, and its Frame, its exception or None
    progressed = Signal(str, float)

    def __init__(self) -> None:
        super().__init__()
        self.generation = 0  # work for an older one is abandoned
        self._requests: queue.SimpleQueue[Request | None] = queue.SimpleQueue()
        # Not a QThread: the process must be able to end while this one is compiling.
        self._thread = threading.Thread(target=self._serve, name="fmviz worker", daemon=True)
        self._reported = ("", 0.0)

    def send(self, request: Request) -> None:
        if self._thread.ident is None:
            self._thread.start()
        self._requests.put(request)

    def stop(self, patience: float) -> None:
        self.generation = -1
        self._requests.put(None)
        if self._thread.ident is not None:
            self._thread.join(patience)

    def _serve(self) -> None:
        self.progressed.emit(tr("Getting the trainer ready"), 0.0)
        from fmviz.pictures.lab import Lab  # numba loads here, with the window already up

        lab, latest = Lab(), None
        while True:
            try:
                if self._requests.empty() and lab.has_work:
                    lab.work()
                    continue
                latest = self._requests.get()
                if latest is None:
                    return
                answer: object = lab.frame(latest, lambda *news: self._report(latest, *news))  # noqa: B023
            except Cancelled:
                answer = None
            except Exception as error:
                answer = error
                lab.rest()
            if self.generation >= 0:
                self.answered.emit(latest, answer)

    def _report(self, request: Request | None, activity: str, share: float) -> None:
        if request is None or request.generation != self.generation:
            raise Cancelled
        now = time.monotonic()
        if activity != self._reported[0] or now - self._reported[1] > REPORT_EVERY:
            self._reported = (activity, now)
            self.progressed.emit(activity, share)
