import json

import numpy as np
import pytest
from PySide6.QtCore import Qt

from driving import at_step, choose, click, of_run, press, settle, to_the_end, wait_until
from fmviz import cli
from fmviz.experiment.edits import edit_run
from fmviz.gui.playback import AUTO_SECONDS, FIRST_SPEED, FLAT_OUT, auto_growth
from fmviz.pictures.lab import PICTURES

SGD, TOO_FAST, ADAGRAD = range(3)


def position(window, run):
    return of_run(window.views["map"], "now", run).points[0]


def test_the_buttons_step_through_the_textbook_values(window):
    click(window.transport.forward)
    assert settle(window).step == 1
    assert position(window, SGD) == pytest.approx([-119.967888, 7.306776], abs=1e-6)
    assert position(window, TOO_FAST) == pytest.approx([-119.67888, 109.06776], abs=1e-6)
    assert position(window, ADAGRAD) == pytest.approx([-119, -3], abs=1e-6)
    click(window.transport.back)
    assert settle(window).step == 0
    assert position(window, SGD).tolist() == [-120, -4]


def test_keys_step_scrub_restart_and_change_speed(window):
    for _ in range(3):
        press(window, Qt.Key.Key_Right)
    press(window, Qt.Key.Key_Left)
    assert settle(window).step == 2
    press(window, Qt.Key.Key_End)
    assert settle(window).step == 100_000
    press(window, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert settle(window).step == 79_999
    press(window, Qt.Key.Key_Home)
    assert settle(window).step == 0
    press(window, Qt.Key.Key_Minus)
    assert window.transport.speed.currentText() == "1 step/s"
    press(window, Qt.Key.Key_Space)
    assert window.playback.playing
    press(window, Qt.Key.Key_Space)
    assert not window.playback.playing


def test_playing_shows_the_first_steps_one_by_one(window):
    steps = []
    window.playback.framed.connect(lambda frame: steps.append(frame.step))
    click(window.transport.play)
    wait_until(lambda: steps and steps[-1] >= 3)
    click(window.transport.play)
    assert list(dict.fromkeys(steps))[:4] == [0, 1, 2, 3]


def test_the_automatic_speed_takes_as_long_as_it_says():
    rate, position, seconds = auto_growth(100_000), 0.0, 0.0
    while position < 100_000:
        position += (FIRST_SPEED + rate * position) * 0.001
        seconds += 0.001
    assert seconds == pytest.approx(AUTO_SECONDS, rel=0.01)


def test_flat_out_scrubbing_and_the_command_line_agree_to_the_bit(window, capsysbinary):
    choose(window.transport.speed, FLAT_OUT)
    click(window.transport.play)
    wait_until(lambda: not window.playback.playing)
    assert settle(window).step == 100_000
    played = [position(window, run) for run in range(3)]
    window.transport.timeline.setValue(6000)
    assert settle(window).step == 999
    click(window.transport.forward)
    settle(window)
    assert position(window, SGD) == pytest.approx([-120.36185298845537, 2.4738309081756555])
    to_the_end(window)
    cli.main(["run", "learning-rates", "--json"])
    for run, result in enumerate(json.loads(capsysbinary.readouterr().out)["runs"]):
        printed = [result["params"]["b"], *result["params"]["w"]]
        assert played[run].tolist() == position(window, run).tolist() == printed


def test_a_diverged_run_leaves_the_ranges_usable(window):
    window.views["map"].reset.click()
    frame = to_the_end(window)
    assert [run.status for run in frame.runs] == ["finished", "diverged", "finished"]
    assert "1.14e-6" in window.run_list.list.item(TOO_FAST).text()
    assert np.abs(window.views["map"].canvas.visible_rect).max() < 300
    assert np.abs(window.views["fit"].canvas.visible_rect).max() < 2500
    assert window.views["curves"].canvas.visible_rect.top < 4


def test_no_frame_of_an_outdated_experiment_is_shown(window):
    document, current = window.document, []
    window.playback.framed.connect(
        lambda frame: current.append(frame.request.experiment == document.experiment)
    )
    for lr in (0.1, 0.2, 0.3):
        document.edit(edit_run(document.experiment, ADAGRAD, lr=lr))
        window.playback._send()
    assert settle(window).run.settings["lr"] == 0.3
    assert current
    assert all(current)


def test_an_edit_keeps_the_step_and_shows_the_rest_faintly(window):
    at_step(window, 5)
    window.document.edit(edit_run(window.document.experiment, ADAGRAD, lr=2.0))
    assert settle(window).step == 5
    assert of_run(window.views["map"], "ahead", ADAGRAD).points[-1][0] < -188


def test_an_unexpected_error_is_shown_and_the_window_goes_on(window, monkeypatch, capsys):
    with monkeypatch.context() as patched:
        patched.setitem(PICTURES, "fit", lambda scene, ask: 1 / 0)
        click(window.transport.forward)
        settle(window)
    assert "ZeroDivisionError" in window.header.complaint
    assert "Traceback" in capsys.readouterr().err
    click(window.transport.forward)
    assert settle(window).step == 2
