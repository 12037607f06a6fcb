import csv
import json

import numpy as np
import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from driving import (
    LEFT,
    answer,
    choose,
    click,
    dialog,
    dialogs,
    drag,
    give_file,
    pick,
    settle,
    to_the_end,
    type_into,
    wait_until,
)
from fmviz.gui.dialogs.import_preview import ImportDialog

HOUSES = "area;town;price\n" + "".join(
    f"{area},5;{town};{10 + 2 * (area + 0.5) + 7 * (town == 'Bonn'):.0f}\n"
    for area, town in zip(range(30, 50), ["Bonn", "Jena"] * 10, strict=True)
)


@pytest.fixture
def houses(tmp_path):
    path = tmp_path / "houses.csv"
    path.write_text(HOUSES + "50,5;Bonn;\n")
    return path


def preview_of(window):
    preview = dialog(window, ImportDialog)
    wait_until(lambda: preview.jobs.is_idle)
    return preview


def open_file(window, path):
    window.commands["Open…"].trigger()
    give_file(window, path)


def train_on(window, path):
    open_file(window, path)
    preview_of(window).accept()
    return to_the_end(window)


def test_a_dropped_file_is_previewed_and_trained(window, houses):
    offer = QMimeData()
    offer.setUrls([QUrl.fromLocalFile(houses)])
    no_keys = Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, offer, LEFT, no_keys))
    preview = preview_of(window)
    assert [column.role for column in preview.preview.columns] == ["number", "category", "target"]
    assert preview.fields["decimal"].currentText() == "Comma (auto)"
    assert 'Dropped 1 row with no usable "price"' in preview.notes.text()
    click(preview.train)
    frame = to_the_end(window)
    assert frame.parameters["w[area]"] == pytest.approx(2)
    assert frame.errors["evaluation"] < 1e-6


def test_the_preview_picks_columns_and_corrects_the_reading(window, houses):
    open_file(window, houses)
    preview = preview_of(window)
    choose(preview.fields["separator"], "|")
    assert not preview_of(window).train.isEnabled()
    assert "one column" in preview.notes.text()
    choose(preview.fields["separator"], ";")
    choose(preview_of(window).table.cellWidget(0, 1), "target")
    choose(preview_of(window).table.cellWidget(1, 1), "unused")
    preview_of(window).accept()
    data = window.document.experiment.data
    assert (data.separator, data.target, data.features) == (";", "area", ("price",))
    assert to_the_end(window).parameters["w"] == pytest.approx(0.5, abs=0.1)


def test_a_workbook_offers_its_sheets(window, tmp_path):
    book = openpyxl.Workbook()
    for sheet, slope in ((book.active, 1), (book.create_sheet("steep"), 5)):
        for row in [("x", "y"), *((x, slope * x) for x in range(2, 12))]:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    open_file(window, tmp_path / "book.xlsx")
    choose(preview_of(window).fields["sheet"], "steep")
    preview_of(window).accept()
    assert to_the_end(window).parameters["w"] == pytest.approx(5)


def test_a_pasted_table_is_saved_inside_the_experiment(window, tmp_path):
    QGuiApplication.clipboard().setText("x\ty\n1\t3\n2\t5\n3\t7\n4\t9\n")
    window.commands["Paste a table"].trigger()
    preview_of(window).accept()
    assert window.document.is_modified
    window.commands["Save"].trigger()
    give_file(window, tmp_path / "pasted")
    window.opening.open_shipped("bowl")
    pick(window.menuBar().actions()[0].menu(), "Open recent", str(tmp_path / "pasted.toml"))
    wait_until(lambda: window.document.origin.path)
    assert to_the_end(window).parameters == pytest.approx({"b": 1, "w": 2})


def test_edited_points_a_fork_and_a_tiny_rate_survive_saving(window, tmp_path):
    drag(window.views["fit"], (606, 1591), (500, 800))
    window.commands["Fork the run here"].trigger()
    settle(window)
    type_into(window.run_panel.fields["lr"], "1e-7")
    window.commands["Save as…"].trigger()
    give_file(window, tmp_path / "mine.toml")
    saved = window.document.experiment
    window.opening.open_shipped("bowl")
    open_file(window, tmp_path / "mine.toml")
    wait_until(lambda: window.document.origin.path)
    assert window.document.experiment == saved
    assert (saved.runs[3].lr, saved.runs[3].fork_of, len(saved.data.points)) == (1e-7, 3, 10)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('format = 2\n[data]\nsource = "line"', "newer fmviz"),
        ('[data]\nsource = "line"\n[[run]]\noptimiser = "adam"', 'Did you mean "optimizer"'),
        ('[data]\nsource = "line"\ntarget = "yy"', 'Did you mean "y"'),
        ("\0\1\2", "not valid TOML"),
    ],
)
def test_a_bad_experiment_leaves_the_open_one_untouched(window, tmp_path, content, cause):
    before = window.document.experiment
    (tmp_path / "bad.toml").write_text(content)
    open_file(window, tmp_path / "bad.toml")
    settle(window)
    assert cause in window.header.complaint
    assert window.document.experiment is before


def test_an_empty_data_file_cannot_be_accepted(window, tmp_path):
    (tmp_path / "empty.csv").touch()
    open_file(window, tmp_path / "empty.csv")
    preview = preview_of(window)
    assert "empty" in preview.notes.text()
    assert not preview.train.isEnabled()


def test_moved_data_can_be_located(window, houses, tmp_path):
    (tmp_path / "old.toml").write_text('[data]\nsource = "gone/houses.csv"\n')
    open_file(window, tmp_path / "old.toml")
    answer(window, "Locate")
    give_file(window, houses)
    wait_until(lambda: window.document.origin.path)
    assert to_the_end(window).data.target == "price"
    assert window.document.is_modified


def test_closing_asks_about_unsaved_changes(window, tmp_path):
    click(window.run_list.add)
    window.close()
    answer(window, "Cancel")
    assert window.isVisible()
    window.close()
    answer(window, "Save")
    give_file(window, tmp_path / "kept.toml")
    assert not window.isVisible()
    assert (tmp_path / "kept.toml").read_text().count("optimizer") == 4


def test_opening_something_else_asks_first_unless_it_is_a_lesson_that_is_left(window, houses):
    click(window.run_list.add)
    train_on(window, houses)
    click(window.run_list.add)
    window.opening.open_shipped("bowl")
    answer(window, "Cancel")
    assert window.document.experiment.data.source == str(houses)
    window.commands["Undo"].trigger()
    window.commands["Undo"].trigger()
    assert len(settle(window).runs) == 4


def test_a_failed_save_says_why_and_keeps_the_changes(window, tmp_path):
    click(window.run_list.add)
    window.document.origin.path = tmp_path / "gone" / "mine.toml"
    window.commands["Save"].trigger()
    assert "no folder" in window.header.complaint
    assert window.document.is_modified


def test_the_history_is_exported(window, tmp_path):
    window.commands["Export the history…"].trigger()
    give_file(window, tmp_path / "history.csv")
    settle(window)
    with (tmp_path / "history.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 2 * 100_001 + 124
    assert float(rows[-1]["b"]) == pytest.approx(-188.3668387495323)


def test_a_model_is_refitted_saved_and_used(window, houses, tmp_path):
    train_on(window, houses)
    window.commands["Save the model…"].trigger()
    answer(window, "Refit")
    give_file(window, tmp_path / "model.json")
    settle(window)
    area = json.loads((tmp_path / "model.json").read_text())["encoding"]["features"][0]
    assert area["mean"] == pytest.approx(np.mean(np.arange(30, 50) + 0.5))
    (tmp_path / "new.csv").write_text("town,area\nBonn,100\nUlm,100\n")
    window.commands["Predict with a saved model…"].trigger()
    give_file(window, tmp_path / "model.json")
    give_file(window, tmp_path / "new.csv")
    preview_of(window).accept()
    give_file(window, tmp_path / "out.csv")
    settle(window)
    with (tmp_path / "out.csv").open() as file:
        bonn, ulm = csv.DictReader(file)
    assert float(bonn["prediction"]) == pytest.approx(217)
    assert (bonn["unseen"], ulm["unseen"]) == ("", "town")
    assert "1 flagged" in window.header.caption.text()


def test_unsaved_work_is_offered_after_a_crash_and_not_while_its_window_lives(new_window, tmp_path):
    first = new_window()
    first.document.save(tmp_path / "mine.toml")
    click(first.run_list.add)
    wait_until(lambda: list(tmp_path.glob("user/unsaved/*.origin")))
    second = new_window("bowl")
    second.recovery.offer()
    assert not dialogs(second, QMessageBox)
    first.recovery._lock.unlock()
    second.recovery.offer()
    answer(second, "Restore")
    assert second.document.experiment == first.document.experiment
    assert second.document.is_modified
    assert second.document.origin.path == tmp_path / "mine.toml"


def test_opening_a_file_again_shows_its_new_rows(window, tmp_path):
    for slope in (2, 30):
        (tmp_path / "a.csv").write_text("x,y\n" + "".join(f"{x},{slope * x}\n" for x in (3, 5, 8)))
        assert train_on(window, tmp_path / "a.csv").parameters["w"] == pytest.approx(slope)


def test_saving_takes_in_what_is_still_being_typed(window, tmp_path):
    window.document.save(tmp_path / "a.toml")
    field = window.model_panel.fields["degree"]
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "2")
    window.commands["Save"].trigger()
    assert "degree = 2" in (tmp_path / "a.toml").read_text()


def test_a_classifier_shows_its_auc_and_accuracy(window, tmp_path):
    (tmp_path / "a.csv").write_text("x,label\n2,no\n3,no\n7,yes\n9,yes\n")
    train_on(window, tmp_path / "a.csv")
    assert "AUC 1.000   accuracy 100.0%" in window.transport.position.text()
