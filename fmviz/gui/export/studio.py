"""A window that is never shown, and that knows nothing of the user's settings."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QSettings, QSize, Qt, QTimer
from PySide6.QtWidgets import QLayout

from fmviz.errors import InputError, unknown
from fmviz.experiment.settings import Experiment
from fmviz.gui.export.subject import WINDOW, Subject
from fmviz.gui.launch import ending_on_interrupt
from fmviz.gui.playback import END
from fmviz.gui.rewording import rewording
from fmviz.gui.window import Window
from fmviz.language import tr

THEMES = ("dark", "light")
WINDOW_SIZE, VIEW_SIZE = (1440, 860), (800, 560)
SMALLEST_VIEW, LARGEST_SIDE = QSize(240, 160), 8000
POLL_MS = 5


class Studio:
    def __init__(self, window: Window) -> None:
        self.window = window
        self._errors: list[Exception] = []
        window.playback.failed.connect(self._errors.append)
        window.context.jobs.failed.connect(self._errors.append)

    def set_up(self, name: str, size: tuple[int, int] | None, step: int | None) -> Subject:
        window, subject = self.window, Subject(self.window, name)
        if step is not None and step < 0:
            raise InputError(tr("The step must be 0 or more, not {step}.", step=step))
        window.playback.seek(END)
        self.settle()
        frame = window.playback.frame
        assert frame is not None
        if step is not None and step > frame.last_step:
            raise InputError(
                tr(
                    "Step {step:,} is past the end: the last is {last_step:,}.",
                    step=step,
                    last_step=frame.last_step,
                )
            )
        if name != WINDOW:
            usable = [each for each, view in window.views.items() if view.applies_to(frame)]
            if name not in usable:
                raise InputError(
                    tr(
                        'The view "{name}" does not apply to this experiment. These do: {names}.',
                        name=name,
                        names=", ".join(usable),
                    )
                )
            window.document.look(fill=None, legend=len(frame.runs) > 1)
            next(card for card in window.cards if window.views[name] in card.views).choose(name)
        self._resize(subject, size or (WINDOW_SIZE if name == WINDOW else VIEW_SIZE))
        window.playback.seek(END if step is None else step)
        self.settle()
        return subject

    def settle(self) -> None:
        """Wait until nothing more is on its way, and raise what has gone wrong."""
        window, loop, calm = Subject(self.window, WINDOW), QEventLoop(), 0

        def look() -> None:
            nonlocal calm
            calm = calm + 1 if self.window.context.jobs.is_idle and window.is_settled else 0
            if calm > 2 or self._errors:
                loop.quit()

        timer = QTimer(interval=POLL_MS)
        timer.timeout.connect(look)
        timer.start()
        with ending_on_interrupt():
            loop.exec()
        timer.stop()
        if self._errors:
            raise self._errors[0]
        if self.window.header.complaint:
            raise InputError(self.window.header.complaint)

    def _resize(self, subject: Subject, size: tuple[int, int]) -> None:
        least = self.window.minimumSizeHint() if subject.name == WINDOW else SMALLEST_VIEW
        if size[0] < least.width() or size[1] < least.height() or max(size) > LARGEST_SIDE:
            raise InputError(
                tr(
                    "The size must be from {width}x{height} to {widest}x{tallest}, "
                    "not {across}x{up}. The scale can shrink or enlarge the result.",
                    width=least.width(),
                    height=least.height(),
                    widest=LARGEST_SIDE,
                    tallest=LARGEST_SIDE,
                    across=size[0],
                    up=size[1],
                )
            )
        if subject.name == WINDOW:
            self.window.resize(*size)
        else:
            subject.widget.setFixedSize(QSize(*size).shrunkBy(subject.margins))


@contextlib.contextmanager
def open_studio(
    experiment: Experiment, theme: str | None, lesson: Path | None = None
) -> Iterator[Studio]:
    if theme is not None and theme not in THEMES:
        raise unknown("theme", theme, THEMES)
    with tempfile.TemporaryDirectory() as folder:
        settings = QSettings(str(Path(folder, "settings.ini")), QSettings.Format.IniFormat)
        window = Window(settings)
        try:
            window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            if layout := window.layout():  # the offscreen platform warns of each new minimum size
                layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
            window.resize(*WINDOW_SIZE)
            window.document.open(rewording(lesson)(experiment))
            window.context.theme.choose(theme or THEMES[0])
            window.show()
            yield Studio(window)
        finally:
            window.close_anyway()
            window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
