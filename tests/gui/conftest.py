import gc
import threading

import pytest
from PySide6.QtCore import QEvent, QSettings

from driving import dialogs, settle, wait_until
from fmviz.experiment.library import open_source
from fmviz.gui.languages import speak
from fmviz.gui.launch import smooth_threads
from fmviz.gui.opening import shipped_place
from fmviz.gui.window import Window

OFFSCREEN_NOISE = "This plugin does not support"  # the offscreen platform's own limits


def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.qt_log_ignore(OFFSCREEN_NOISE, extend=True))


@pytest.fixture
def new_window(qapp, qtbot, tmp_path):
    """Opens windows that share their settings. A thread left behind fails the test."""
    qapp.setStyle("Fusion")
    windows = []

    def follow(window, replacing=None):
        windows[:] = [*(each for each in windows if each is not replacing), window]
        window.replaced.connect(lambda successor: follow(successor, window))

    def make(lesson="learning-rates"):
        window = Window(QSettings(str(tmp_path / "user/fmviz.ini"), QSettings.Format.IniFormat))
        follow(window)
        experiment = open_source(lesson)
        window.document.open(experiment, place=shipped_place(lesson))
        window.document.go_to_stage(len(experiment.stages))
        window.resize(1600, 940)
        window.show()
        window.activateWindow()
        settle(window)
        return window

    with smooth_threads(qapp):
        yield make
        for window in windows:
            for dialog in dialogs(window):
                dialog.reject()
            window.close_anyway()
        wait_until(lambda: not any(t.name.startswith("fmviz") for t in threading.enumerate()))
        for window in windows:
            window.deleteLater()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect(1)
    speak("en")


@pytest.fixture
def window(new_window):
    """The lecture's example with all its runs, paused at step 0."""
    return new_window()
