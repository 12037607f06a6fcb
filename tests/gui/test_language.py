"""The window in Chinese: chosen by the system or the menu, whole, and with nothing lost."""

import re
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QMenu, QWidget

from driving import at_step, dialog, dialogs, pick, settle, show_tab, to_the_end, wait_until
from fmviz.experiment.data_settings import Data
from fmviz.experiment.edits import edit_run
from fmviz.experiment.library import LESSONS, open_source
from fmviz.experiment.settings import Experiment
from fmviz.gui import languages
from fmviz.gui.launch import open_window, smooth_threads
from fmviz.gui.opening import shipped_place
from fmviz.gui.views.plot_view import PlotView
from fmviz.gui.window import Window
from fmviz.pictures.shapes import Label

CHINESE = re.compile("[一-鿿]")
ENGLISH = re.compile(r"[A-Za-z]{2,} [a-z]{2,}")


@pytest.fixture
def start(qapp, tmp_path, monkeypatch):
    """Opens a lesson as the command line does: read in English, before there is a window."""
    settings = QSettings(str(tmp_path / "fmviz.ini"), QSettings.Format.IniFormat)
    monkeypatch.setattr("fmviz.gui.window.user_settings", lambda: settings)
    windows = set()

    def keep(window):
        windows.add(window)
        window.replaced.connect(lambda new: (windows.remove(window), keep(new)))

    def make(lesson="learning-rates", system=("en-GB",)):
        languages.speak("en")
        monkeypatch.setattr(languages, "system_languages", lambda: system)
        window = open_window(open_source(lesson), place=shipped_place(lesson))
        keep(window)
        settle(window)
        return window

    with smooth_threads(qapp):
        yield make
        for window in windows:
            for each in dialogs(window):
                each.reject()
            window.close_anyway()
            window.deleteLater()
        languages.speak("en")
        wait_until(lambda: not any(t.name.startswith("fmviz") for t in threading.enumerate()))
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def words_in(window):
    for menu in window.findChildren(QMenu):
        yield from (action.text() for action in menu.actions())
    for widget in window.findChildren(QWidget):
        yield re.sub("<.*?>", "", widget.toolTip())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        if isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        if isinstance(widget, PlotView):
            plot = widget.plot
            yield from (plot.x.label, plot.y.label, *plot.note.splitlines())
            yield from (each.text for each in plot.legend)
            yield from (each.text for each in plot.shapes if isinstance(each, Label))
    yield from window.views["step"].text.toPlainText().splitlines()


@pytest.mark.parametrize(
    ("system", "undo"), [(("fr-FR", "zh-Hans-CN"), "撤销"), (("en-US", "zh-CN"), "Undo")]
)
def test_the_system_language_is_followed(start, system, undo):
    window = start(system=system)
    assert window.commands["Undo"].text() == undo
    assert bool(CHINESE.search(window.header.title.text())) == (undo != "Undo")
    assert not window.document.is_modified


def test_a_switch_keeps_edits_undo_and_the_step(start):
    window = start()
    window.document.go_to_stage(2)
    english = window.document.experiment
    window.document.edit(edit_run(english, 0, name="Data"))
    edited, geometry, closings = window.document.experiment, window.geometry(), []
    window.closed.connect(lambda: closings.append(True))
    at_step(window, 7)

    window = window.switch_language("zh_CN")
    assert (settle(window).step, window.playback.playing) == (7, False)
    assert (window.geometry(), window.document.stage, closings) == (geometry, 2, [])
    assert window.document.experiment.runs[0].name == "Data"
    window.document.undo()
    assert window.document.experiment.title == open_source("learning-rates").title != english.title
    assert not window.document.is_modified
    window.document.redo()
    window.playback.play()

    window = window.switch_language("en")
    assert (window.document.experiment, window.playback.playing) == (edited, True)
    assert window.switch_language("system") is window


def test_a_choice_in_the_menu_is_remembered(start):
    window, successors = start(), []
    window.replaced.connect(successors.append)
    view = next(each for each in window.menuBar().findChildren(QMenu) if each.title() == "View")
    pick(view, "Language", "简体中文")
    assert [type(each) for each in successors] == [Window]
    assert start().commands["Undo"].text() == "撤销"


def test_a_users_words_stay_as_typed(start):
    window = start()
    data = Data(text="Loss,weight\n1,2\n2,4\n3,7\n")
    window.document.open(replace(Experiment(data=data), title="Data"))
    window = window.switch_language("zh_CN")
    to_the_end(window)
    plot = show_tab(window, "fit").plot
    assert (plot.x.label, plot.y.label, window.header.title.text()) == ("Loss", "weight", "Data")


@pytest.mark.parametrize("lesson", ["learning-rates", "early-stopping"])
def test_no_english_sentence_is_left(start, lesson):
    window = start(lesson, ("zh-CN",))
    frame, words = to_the_end(window), set()
    for name, view in window.views.items():
        if view.applies_to(frame):
            show_tab(window, name)
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    for command in ("Gallery…", "Race…", "New worked example…", "Export a picture…"):
        window.commands[command].trigger()
        words |= set(words_in(window))
        dialog(window).reject()
    assert "取消" in words
    assert len(words) > 10 * len(LESSONS)
    assert not [text for text in words if ENGLISH.search(text) and not CHINESE.search(text)]
