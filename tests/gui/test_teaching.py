import itertools

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QLineEdit,
    QMessageBox,
    QScrollBar,
)

from driving import (
    answer,
    at_step,
    click,
    dialog,
    dialogs,
    give_file,
    press,
    settle,
    type_into,
    wait_until,
)
from fmviz.experiment.edits import edit_run
from fmviz.experiment.library import LESSONS, open_source
from fmviz.experiment.stages import experiment_at
from fmviz.gui.playback import FLAT_OUT
from fmviz.gui.theme import DARK, LIGHT
from fmviz.gui.views.plot_view import PlotView

# Machado, Oliveira and Fernandes (2009): linear RGB as seen with each of the three dichromacies.
DICHROMACIES = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
]


def paths(window):
    return sorted(path.ink for path in window.views["map"].shapes("path"))


def next_stage(window):
    window.playback.set_speed(FLAT_OUT)
    press(window, Qt.Key.Key_PageDown)
    return settle(window)


def test_a_clicker_goes_through_the_stages_and_on_to_the_next_lesson(window):
    window.opening.open_shipped("learning-rates")
    stages = window.document.experiment.stages
    assert (settle(window).step, window.playback.playing, paths(window)) == (0, False, [0])
    assert (next_stage(window).step, paths(window)) == (100_000, [0])
    assert window.header.caption.text() == stages[0].caption
    assert (next_stage(window).step, paths(window)) == (stages[1].step, [0, 1])
    press(window, Qt.Key.Key_PageUp)
    assert (settle(window).step, paths(window)) == (100_000, [0])
    next_stage(window)
    next_stage(window)
    assert (window.lesson_bar.stage.text(), paths(window)) == ("stage 3 of 3", [0, 1, 2])
    assert window.header.prompt.isVisible()
    assert next_stage(window).step == 0
    assert window.document.experiment.title == open_source("why-fm").title


def test_leaving_a_changed_lesson_asks_nothing_and_reset_restores_it(window):
    original = window.document.experiment
    click(window.run_list.add)
    settle(window)
    click(window.lesson_bar.reset)
    assert (window.document.experiment, window.document.stage) == (original, 0)
    click(window.run_list.add)
    window.opening.open_shipped("overfitting")
    assert not dialogs(window)
    assert window.document.experiment.title == open_source("overfitting").title


@pytest.mark.parametrize("name", LESSONS)
def test_every_stage_draws_at_1280_by_720(window, name):
    window.resize(1280, 720)
    window.opening.open_shipped(name)
    for stage in window.document.experiment.stages:
        next_stage(window)
        assert window.header.caption.text() == stage.caption
        wanted = dict(stage.view).get("tabs", ())
        assert {card.front.name for card in window.cards} >= set(wanted)
        for view in (card.front for card in window.cards if card.isVisible()):
            assert not isinstance(view, PlotView) or (
                view.plot.shapes and not view.shapes("message")
            )
    assert not window.document.is_modified
    assert (window.width(), window.height()) == (1280, 720)


def test_the_gallery_has_a_picture_for_each_lesson_and_opens_one(window):
    window.commands["Gallery…"].trigger()
    gallery = dialog(window)
    assert list(gallery.tiles) == list(LESSONS)
    assert not any(tile.icon().pixmap(40).isNull() for tile in gallery.tiles.values())
    click(gallery.tiles["local-minima"])
    assert window.document.experiment.title == open_source("local-minima").title


def test_a_lecturer_writes_stages_and_opens_the_folder_as_a_course(window, tmp_path):
    course = tmp_path / "course"
    course.mkdir()
    (course / "10-last.toml").write_text('title = "Last"\n[data]\nsource = "line"')
    window.opening.open_built_in("line")
    at_step(window, 3)
    window.document.look(layers=("step",))
    window.commands["Add what is on show as a stage…"].trigger()
    captions = dialog(window)
    captions.texts["title"].setText("Mine")
    captions.captions[0].setText("Three steps <in>.")
    captions.accept()
    window.opening.open_shipped("bowl")
    answer(window, "Save")
    give_file(window, course / "2-first.toml")
    window.opening.open_file(course)
    wait_until(lambda: window.document.experiment.title == "Mine")
    assert next_stage(window).step == 3
    assert window.header.caption.text() == "Three steps <in>."
    assert window.views["map"].shapes("step")
    next_stage(window)
    assert window.header.title.text() == "Last"


def test_presenting_hides_the_panels_enlarges_the_text_and_keeps_the_key_control(window):
    usual = window.header.caption.fontMetrics().height()
    press(window, Qt.Key.Key_F5)
    settle(window)
    assert window.isFullScreen()
    assert not window.run_panel.isVisible()
    assert not window.menuBar().isVisible()
    assert window.header.caption.fontMetrics().height() > 1.1 * usual
    type_into(window.controls.fields["lr"], "0.5")
    assert settle(window).run.settings["lr"] == 0.5
    press(window, Qt.Key.Key_Right)
    assert settle(window).step == 1
    press(window, Qt.Key.Key_Escape)
    assert window.run_panel.isVisible()
    assert window.header.caption.fontMetrics().height() == usual


def test_any_view_fills_the_window_and_the_others_cost_nothing(window):
    for key, card in zip((Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_3), window.cards, strict=True):
        press(window, key)
        assert list(settle(window).pictures) == [card.front.name]
        assert card.width() == window.transport.width()
    press(window, Qt.Key.Key_Escape)
    assert len(settle(window).pictures) == 3


def test_the_tab_key_reaches_every_control_and_f1_lists_the_keys(window):
    kinds = (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit)
    controls = {
        c for kind in kinds for c in window.centralWidget().findChildren(kind) if c.isVisible()
    }
    reached = set()
    for _ in range(2 * len(controls)):
        press(window, Qt.Key.Key_Tab)
        reached.add(window.focusWidget())
    assert all(isinstance(c, QScrollBar) or not c.isEnabled() for c in controls - reached)
    press(window, Qt.Key.Key_F1)
    assert "Play or pause" in dialog(window, QMessageBox).text()


def test_the_window_remembers_its_theme_and_text_size(new_window):
    first = new_window()
    first.context.theme.choose("light")
    first.commands["Larger text"].trigger()
    first.close()
    theme = new_window().context.theme
    assert (theme.colours, theme.scale) == (LIGHT, 1.15)


@pytest.mark.parametrize("colours", [DARK, LIGHT], ids=["dark", "light"])
def test_colour_blind_viewers_can_tell_the_first_runs_apart(colours):
    linear = np.array([QColor(name).getRgbF()[:3] for name in colours.runs.split()[:8]]) ** 2.2
    to_xyz = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])
    for vision in DICHROMACIES:
        x, y, z = np.cbrt(to_xyz @ np.clip(vision @ linear.T, 0, 1))
        lab = np.column_stack([116 * y, 500 * (x - y), 200 * (y - z)])
        assert min(np.linalg.norm(a - b) for a, b in itertools.combinations(lab, 2)) > 15


def test_next_keeps_the_viewers_edits_and_undo_keeps_caption_and_settings_together(window):
    window.opening.open_shipped("momentum-race")
    document = window.document
    next_stage(window)
    document.edit(edit_run(document.experiment, 0, start=(0.5, 0.5)))
    next_stage(window)
    assert document.experiment.runs[0].start == (0.5, 0.5)
    before = (document.experiment, window.header.caption.text())
    next_stage(window)
    assert document.experiment != before[0]
    document.undo()
    settle(window)
    assert (document.experiment, window.header.caption.text()) == before


def test_a_stages_file_is_found_beside_the_lesson(window, tmp_path):
    (tmp_path / "b.csv").write_text("x,y\n2,8\n3,12\n5,20\n")
    (tmp_path / "a.toml").write_text('[data]\nsource = "line"\n[[stage]]\nset = ["source=b.csv"]')
    window.opening.open_file(tmp_path / "a.toml")
    wait_until(lambda: window.document.origin.path)
    assert next_stage(window).parameters["w"] == pytest.approx(4)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_opens_with_the_settings_of_its_first_stage(name):
    assert experiment_at(open_source(name), 1) == open_source(name)
