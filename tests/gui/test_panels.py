import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

from driving import (
    at_step,
    choose,
    click,
    click_run,
    dialog,
    of_run,
    pick,
    press,
    settle,
    to_the_end,
    type_into,
    wait_until,
)
from fmviz.experiment.optimizers import OPTIMIZERS
from support import TEN_X, TEN_Y

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_every_setting_of_the_tutorial_has_a_field_with_a_tooltip(new_window):
    window = new_window("fm-demo")
    panels = (window.data_panel, window.model_panel, window.run_panel)
    for panel in panels:
        click(panel.more)
    fields = {key: f for panel in panels for key, f in panel.fields.items() if f.isVisible()}
    wanted = "epochs lr batch_size rank l2 l1 scale optimizer beta1 beta2 eval patience loss start"
    assert fields.keys() >= set(wanted.split())
    assert all(len(field.toolTip()) > 50 for field in fields.values())


def test_a_setting_takes_effect_while_it_is_typed(window):
    field = window.run_panel.fields["lr"]
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "1e-7")
    wait_until(lambda: window.playback.frame.run.settings["lr"] == 1e-7)
    assert field.text() == "1e-7"
    QTest.keyClick(field, Qt.Key.Key_Return)
    at_step(window, 1)
    assert of_run(window.views["map"], "now", 2).points[0] == pytest.approx(
        [-120 + 1e-7, -4 + 1e-7], abs=1e-12
    )


def test_a_bad_value_is_refused_and_changes_nothing(window):
    before = window.document.experiment
    type_into(window.run_panel.fields["lr"], "-3")
    assert "Learning rate must be a number, above 0" in window.header.complaint
    assert window.document.experiment == before
    assert window.run_panel.fields["lr"].text() == "1"


def test_settings_that_do_not_fit_are_explained_and_can_be_undone(window):
    choose(window.model_panel.fields["loss"], "logloss")
    settle(window)
    assert "two values" in window.header.complaint
    click(window.header.remedy)
    assert settle(window).run.settings["loss"] == "sse"
    assert not window.header.complaint


def test_undo_and_redo_walk_through_every_edit(window):
    document, seen = window.document, [window.document.experiment]
    for act in (
        lambda: choose(window.data_panel.fields["scale"], "standard"),
        lambda: type_into(window.model_panel.fields["degree"], "3"),
        lambda: click(window.run_list.add),
        lambda: window.run_panel.rate.setValue(300),
        lambda: press(window, Qt.Key.Key_Delete),
    ):
        act()
        settle(window)
        assert document.experiment != seen[-1]
        seen.append(document.experiment)
    for expected in seen[-2::-1]:
        press(window, Qt.Key.Key_Z, CONTROL)
        assert document.experiment == expected
    for expected in seen[1:]:
        press(window, Qt.Key.Key_Y, CONTROL)
        assert document.experiment == expected
    assert not window.header.complaint


def test_auto_settings_are_shown_and_editing_the_rate_keeps_the_schedule(window):
    window.opening.open_built_in("line")
    to_the_end(window)
    choose(window.run_panel.fields["optimizer"], "adam")
    settle(window)
    assert window.run_panel.fields["lr"].placeholderText().endswith("(auto)")
    assert window.run_panel.fields["schedule"].currentText() == "Cosine (auto)"
    type_into(window.run_panel.fields["lr"], "0.02")
    assert settle(window).run.settings["schedule"] == "cosine"


def test_every_optimizer_shows_its_constants_and_learns(window):
    window.opening.open_built_in("line")
    best = to_the_end(window).errors["RMSE"]
    click(window.run_panel.more)
    window.document.look(tabs=("step",), layers=("step", "velocity", "rates"))
    for name, optimizer in OPTIMIZERS.items():
        choose(window.run_panel.fields["optimizer"], name)
        assert settle(window).errors["RMSE"] == pytest.approx(best, rel=0.01), name
        assert all(window.run_panel.fields[key].isVisible() for key in optimizer.constants)
        assert len(window.run_panel.rule.lines) == len(window.run_panel.rule._pictures)
    assert not window.header.complaint


def test_runs_are_duplicated_hidden_renamed_and_removed(window):
    click(window.run_list.add)
    assert settle(window).selected == 3
    click_run(window, 0, x=14)
    assert {path.ink for path in window.views["map"].shapes("path")} == {1, 2, 3}
    pick(window.run_list.options.menu(), "Rename")
    naming = dialog(window, QInputDialog)
    naming.setTextValue("slow & steady")
    naming.accept()
    assert settle(window).runs[0].name == "slow & steady"
    pick(window.run_list.options.menu(), "Remove")
    assert [run.settings["lr"] for run in settle(window).runs] == [1e-5, 1, 1]


def test_one_click_gives_a_diverged_run_a_rate_that_works(window):
    to_the_end(window)
    click_run(window, 1)
    assert window.run_panel.rate.limit == pytest.approx(2 / 1_746_830, rel=1e-5)
    frame = click_run(window, 1, x=-15)
    assert frame.run.status == "finished"
    assert 5e-7 < frame.run.settings["lr"] < 1.1449e-6


def test_a_fork_leaves_its_parent_at_the_step_shown(window):
    view = window.views["map"]
    at_step(window, 10)
    parting = of_run(view, "now", 2).points[0]
    press(window, Qt.Key.Key_F)
    to_the_end(window)
    assert of_run(view, "now", 3).points.tolist() == of_run(view, "now", 2).points.tolist()
    type_into(window.run_panel.fields["lr"], "0.01")
    settle(window)
    assert of_run(view, "path", 3).points[0].tolist() == parting.tolist()
    assert of_run(view, "now", 3).points[0][0] > -150


def test_a_race_adds_the_ticked_optimizers_and_ranks_them(new_window):
    window = new_window("bowl")
    click(window.run_list.race)
    race = dialog(window)
    assert sum(tick.isChecked() for tick in race.ticks.values()) == 5
    race.ticks["newton"].setChecked(True)
    race.accept()
    wait_until(lambda: len(window.document.experiment.runs) == 8)
    to_the_end(window)
    rows = window.views["race"].table.sheet.rows
    steps = [int(row[1]) for row in rows]
    assert rows[0][:2] == ("1. Newton  η 1", "1")
    assert len(steps) == 6
    assert steps == sorted(steps)
    assert {run.start for run in window.document.experiment.runs} == {(-2.5, 1.5)}


def test_one_run_can_have_a_model_of_its_own(window):
    click(window.model_panel.more)
    window.model_panel.alone.click()
    choose(window.run_panel.fields["optimizer"], "exact")
    type_into(window.model_panel.fields["degree"], "2")
    frame = to_the_end(window)
    assert [run.parameter_count for run in frame.runs] == [2, 2, 3]
    x, y = of_run(window.views["fit"], "prediction", 2).points.T
    assert y == pytest.approx(np.polyval(np.polyfit(TEN_X, TEN_Y, 2), x))


def test_a_worked_example_lists_the_steps_of_a_hand_calculation(window):
    window.commands["New worked example…"].trigger()
    example = dialog(window)
    example.table.item(0, 1).setText("two")
    example.accept()
    assert "Row 1" in example.error.text()
    example.table.item(0, 1).setText("2")
    example.accept()
    assert settle(window).step == 0
    rows = window.views["steps"].table.sheet.rows
    assert rows[0] == ("0", "0", "0", "-4", "-13.2", "8.6")
    assert rows[1][:3] == ("1", "0.4", "1.32")


def test_a_fork_shows_the_penalty_that_it_inherits(window):
    click(window.run_panel.more)
    type_into(window.run_panel.fields["l2"], "0.5")
    press(window, Qt.Key.Key_F)
    settle(window)
    assert window.run_panel.fields["l2"].placeholderText() == "0.5 (parent)"
    type_into(window.run_panel.fields["l2"], "0")
    assert settle(window).run.settings["l2"] == 0


def test_a_new_formula_can_be_typed_at_once(window):
    pick(window.data_panel.source.menu(), "Surfaces", "Type a formula")
    settle(window)
    QTest.keyClicks(window.focusWidget(), "x^2 + 3*y^2")
    wait_until(lambda: window.document.experiment.model.formula == "x^2 + 3*y^2")


def test_a_slow_run_is_not_called_stalled_early_on(window):
    summaries = {at_step(window, step).runs[0].summary for step in (40, 130, 571, 30_000)}
    assert summaries == {"still descending, at a crawl"}
