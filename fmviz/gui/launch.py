"""Starting the window, and saying what to do where it cannot start."""

import contextlib
import gc
import os
import signal
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fmviz.errors import InputError
from fmviz.experiment.file import data_files, missing_files
from fmviz.experiment.library import FIRST_LESSON, is_experiment_file, open_source
from fmviz.experiment.settings import Experiment

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from fmviz.gui.window import Window

CHECKED_FIRST_BYTES = 2_000_000  # larger files load behind the window, with progress
HEADLESS = "`fmviz run` trains without a window."
LIBRARIES = (
    "On Debian or Ubuntu, run: sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 "
    "libxkbcommon-x11-0 libdbus-1-3 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)


def launch(experiment: Experiment, source: Path) -> int:
    """Run the window as the whole program. `source` is what the experiment was opened from."""
    is_file, moved = source.is_file(), bool(missing_files(experiment))
    own_file = source.absolute() if is_file and is_experiment_file(source) else None
    sizes = [] if moved else [Path(name).stat().st_size for name in data_files(experiment)]
    is_plain_lesson = not is_file and experiment == open_source(str(source))
    if not (moved or is_plain_lesson) and sum(sizes) < CHECKED_FIRST_BYTES:
        from fmviz.training.prepare import prepare

        prepare(experiment)
    app = application()
    if moved:
        window = open_window(open_source(FIRST_LESSON), is_lesson=True)
        window.opening.open_experiment(experiment, own_file)
    else:
        window = open_window(experiment, own_file, is_lesson=not is_file)
        if is_file:
            window.opening.remember(source)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt would not let Python see Ctrl+C
    with smooth_threads(app):
        status = app.exec()
    if threading.active_count() > 1:  # one is compiling, which cannot be interrupted
        sys.stdout.flush()
        os._exit(status)
    return status


def open_window(
    experiment: Experiment, path: Path | None = None, is_lesson: bool = False
) -> "Window":
    from fmviz.gui.window import Window

    window = Window()
    window.document.open(experiment, path, is_lesson)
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
def smooth_threads(app: "QApplication") -> Iterator[None]:
    """Keep the worker from holding up the GUI thread, and from finalising its widgets."""
    from PySide6.QtCore import QTimer

    def collect() -> None:
        counts, limits = gc.get_count(), gc.get_threshold()
        due = [age for age in range(3) if counts[age] > limits[age] * (1, 1, 10)[age]]
        if due:
            gc.collect(max(due))

    interval, was_enabled = sys.getswitchinterval(), gc.isenabled()
    sys.setswitchinterval(0.0005)
    gc.disable()
    timer = QTimer(app, interval=500)
    timer.timeout.connect(collect)
    timer.start()
    try:
        yield
    finally:
        timer.stop()
        timer.deleteLater()
        sys.setswitchinterval(interval)
        if was_enabled:
            gc.enable()
