"""Starting the window, and saying what to do where it cannot start."""

import atexit
import contextlib
import gc
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fmviz.errors import InputError
from fmviz.experiment.file import data_files, missing_files
from fmviz.experiment.library import (
    FIRST_LESSON,
    is_experiment_file,
    open_source,
    shipped_named,
)
from fmviz.experiment.settings import Experiment
from fmviz.files import abandon_writing

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from fmviz.gui.document import Place
    from fmviz.gui.window import Window

CHECKED_FIRST_BYTES = 2_000_000  # larger files load behind the window, with progress
LARGE_IMPORT = 50  # modules
HEADLESS = "`fmviz run` trains without a window."
LIBRARIES = (
    "On Debian or Ubuntu, run: sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 "
    "libxkbcommon-x11-0 libdbus-1-3 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)

_shown: list["Window"] = []  # IPython keeps no reference to a window that is not assigned


def launch(experiment: Experiment, source: str | None, course: Sequence[Path] = ()) -> int:
    """Run the window as the whole program. `source` is what the experiment was opened from."""
    path = Path(source or FIRST_LESSON)
    is_file, moved = path.is_file(), bool(missing_files(experiment))
    is_shipped = shipped_named(str(path)) is not None
    sizes = [] if moved else [Path(name).stat().st_size for name in data_files(experiment)]
    is_known_good = is_shipped and experiment == open_source(str(path))
    if not (moved or is_known_good) and sum(sizes) < CHECKED_FIRST_BYTES:
        from fmviz.training.prepare import prepare

        prepare(experiment)
    app = application()
    from fmviz.gui.document import Place
    from fmviz.gui.opening import shipped_place
    from fmviz.gui.warming import warming_up

    own_file = path.absolute() if is_file and is_experiment_file(path) else None
    place = Place(tuple(course), 0) if course else shipped_place(str(path)) if is_shipped else None
    if moved:
        window = open_window(open_source(FIRST_LESSON), place=shipped_place(FIRST_LESSON))
        window.opening.open_checked(experiment, own_file, place=place)
    else:
        window = open_window(experiment, own_file, place)
    if is_file and not course:
        window.opening.remember(path)
    if source is None:  # a newcomer sees all of the example, already playing
        window.document.go_to_stage(len(experiment.stages))
        window.playback.play()
    window.recovery.offer()
    with smooth_threads(app), warming_up(window), ending_on_interrupt():
        status = app.exec()
    if threading.active_count() > 1:  # one is compiling, which cannot be interrupted
        abandon_writing()
        sys.stdout.flush()
        os._exit(status)
    return status


def show(X: Any, y: Any) -> "Window":
    """Open the window on these data. A script waits until it closes, and IPython does not."""
    from fmviz.data.in_memory import data_of
    from fmviz.training.prepare import prepare

    experiment = Experiment(data=data_of(X, y))
    prepare(experiment)
    app = application()
    from PySide6.QtCore import QEventLoop

    window, while_open = open_window(experiment), contextlib.ExitStack()

    def follow(latest: "Window") -> None:
        nonlocal window
        window = latest
        window.closed.connect(while_open.close)
        window.replaced.connect(follow)

    while_open.enter_context(smooth_threads(app))
    follow(window)
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None and not getattr(shell, "active_eventloop", None):
        shell.enable_gui("qt")  # which a shell with no terminal declines
    if getattr(shell, "active_eventloop", None):
        _shown.append(window)
        atexit.register(while_open.close)
    else:
        loop = QEventLoop()
        while_open.callback(loop.quit)
        loop.exec()
    return window


def open_window(
    experiment: Experiment, path: Path | None = None, place: "Place | None" = None
) -> "Window":
    from fmviz.gui.rewording import rewording
    from fmviz.gui.window import Window

    window = Window()  # only now is the language known
    window.document.open(rewording(place.path if place else None)(experiment), path, place)
    window.show()
    return window


def application() -> "QApplication":
    """The running QApplication, or a new one."""
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, ways)):
        raise InputError(
            f"There is no display to open the window on. Start fmviz from a desktop, or connect "
            f"with ssh -X. {HEADLESS}"
        )
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise InputError(f"Qt lacks a system library ({error}). {LIBRARIES}") from None
    if isinstance(running := QApplication.instance(), QApplication):
        return running

    def instead_of_aborting(kind: QtMsgType, _: Any, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
            advice = f'Check that the display "{display}" is running.' if display else text
            print(
                f"fmviz: Qt cannot open a window. {advice} {LIBRARIES}", file=sys.stderr, flush=True
            )
            os._exit(2)

    usual = qInstallMessageHandler(instead_of_aborting)
    app = QApplication(["fmviz"])
    qInstallMessageHandler(usual)
    app.setStyle("Fusion")
    font = app.font()
    font.setPointSizeF(max(10.0, font.pointSizeF()))
    app.setFont(font)
    return app


@contextlib.contextmanager
def ending_on_interrupt() -> Iterator[None]:
    """Inside Qt's event loop, Python would print Ctrl+C and carry on. A timer must be running."""

    def end(*_: object) -> None:
        abandon_writing()
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)

    usual = signal.signal(signal.SIGINT, end)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@contextlib.contextmanager
def smooth_threads(app: "QApplication") -> Iterator[None]:
    """Keep the worker from holding up the GUI thread, and from finalising its widgets."""
    from PySide6.QtCore import QTimer

    modules = 0

    def collect() -> None:
        nonlocal modules
        if len(sys.modules) > modules + LARGE_IMPORT:  # it lives on, and sweeping it would stall
            modules = len(sys.modules)
            gc.freeze()
        counts, limits = gc.get_count(), gc.get_threshold()
        due = [age for age in range(3) if counts[age] > limits[age] * (1, 1, 10)[age]]
        if due:
            gc.collect(max(due))

    interval, was_enabled = sys.getswitchinterval(), gc.isenabled()
    sys.setswitchinterval(0.0005)
    gc.disable()
    timer = QTimer(app, interval=250)
    timer.timeout.connect(collect)
    timer.start()
    try:
        yield
    finally:
        timer.stop()
        timer.deleteLater()
        sys.setswitchinterval(interval)
        gc.unfreeze()
        if was_enabled:
            gc.enable()
