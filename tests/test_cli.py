"""The command line: results, files written, saved models, and refusals."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from fmviz.cli import main
from support import TEN_X, TEN_Y, csv_of

RANDOM = np.random.default_rng(0)
X, COLOUR = RANDOM.normal(50, 10, 40), RANDOM.choice(["red", "blue"], 40)
Y = X + (COLOUR == "red") * X / 2 + RANDOM.normal(size=40)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text(csv_of(x=X, colour=COLOUR, y=Y))


@pytest.fixture
def fmviz(capsys):
    """Runs a command that must succeed, and gives what it printed."""

    def run(line):
        status, printed = main(line.split()), capsys.readouterr()
        assert (status, printed.err) == (0, "")
        return printed.out

    return run


@pytest.fixture
def refusal(capsys):
    """Runs a command that must be refused, and gives the one message."""

    def run(line):
        status, printed = main(line.split()), capsys.readouterr()
        assert (status, printed.out, printed.err.count("\n")) == (2, "", 1)
        return printed.err

    return run


def strict(text):
    return json.loads(text, parse_constant=pytest.fail)


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


def numbers(rows, name):
    return np.array([float(row[name]) for row in rows])


def test_json_holds_the_documented_results(fmviz):
    document = strict(fmviz("run learning-rates --json"))
    sizes = {"train_rows": 10, "eval_rows": 0, "dropped_rows": 0, "features": ["cp"]}
    assert sizes.items() <= document["data"].items()
    slow, fast, adagrad = document["runs"]
    assert [run["status"] for run in (slow, fast, adagrad)] == ["finished", "diverged", "finished"]
    assert "1.14e-6" in fast["message"]
    assert (adagrad["steps"], adagrad["eval"]) == (100_000, None)
    assert adagrad["params"]["w"] == pytest.approx([2.66926], abs=1e-5)
    assert adagrad["train"] == pytest.approx({"rmse": 100.964, "mae": 89.3, "r2": 0.944}, rel=1e-3)


def test_what_is_undefined_is_null(fmviz):
    Path("flat.csv").write_text("x,y\n1,2\n2,2\n3,2\n")
    assert strict(fmviz("run flat.csv --json"))["runs"][0]["train"]["r2"] is None
    Path("hole.toml").write_text('[model]\nformula = "log(x) + y"')
    (run,) = strict(fmviz("run hole.toml --json"))["runs"]
    assert (run["params"], run["train"]) == ({"x": -1.5, "y": 1}, {"loss": None})


def test_flags_and_set_reach_the_run(fmviz):
    line = "--model fm --rank 3 --optimizer adam --lr 1e-7 --epochs 2 --batch-size 8 --eval 0.5"
    (run,) = strict(fmviz(f"run data.csv {line} --set beta1=0.8 --json"))["runs"]
    assert {"lr": 1e-7, "beta1": 0.8, "steps": 6}.items() <= run["resolved"].items()
    assert np.shape(run["params"]["V"]) == (3, 3)


@pytest.mark.parametrize("source", ["bowl", "data.csv --group-by colour", "fm-demo"])
def test_results_are_printed_for_people(fmviz, source):
    printed = fmviz(f"run {source}")
    assert all(words in printed for words in ("finished after", "settings", "params", "train"))


def test_lessons_are_listed_name_first(fmviz):
    names = {line.split()[0] for line in fmviz("lessons").splitlines()}
    assert {"learning-rates", "fm-demo"} <= names


def test_the_history_holds_every_step(fmviz):
    fmviz("run learning-rates --steps 50 --history history.csv")
    rows = table(Path("history.csv").read_text())[:51]
    assert numbers(rows, "step").tolist() == list(range(51))
    residuals = numbers(rows, "b")[:, None] + numbers(rows, "w")[:, None] * TEN_X - TEN_Y
    assert_allclose(numbers(rows, "train_rmse"), np.sqrt(np.mean(residuals**2, axis=1)))


@pytest.mark.parametrize(
    "model",
    ["", "--degree 10 --optimizer exact", "--rank 2", "--model pairwise", "--group-by colour"],
)
def test_a_saved_model_predicts_what_was_measured(fmviz, model):
    (run,) = strict(fmviz(f"run data.csv --eval 0 {model} --save-model m --json"))["runs"]
    rows = table(fmviz("predict m data.csv"))
    assert np.sqrt(np.mean((numbers(rows, "prediction") - Y) ** 2)) == pytest.approx(
        run["train"]["rmse"]
    )


def test_columns_are_matched_by_name_and_every_row_is_answered(fmviz):
    fmviz("run data.csv --save-model m")
    expected = numbers(table(fmviz("predict m data.csv")), "prediction")[0]
    Path("new.csv").write_text(f"note;colour;x\na;{COLOUR[0]};{X[0]}\nb;green;1\nc;red;\n")
    fmviz("predict m new.csv -o out.csv")
    rows = table(Path("out.csv").read_text())
    assert [(row["note"], row["unseen"]) for row in rows] == [
        ("a", ""),
        ("b", "colour"),
        ("c", "x"),
    ]
    assert numbers(rows, "prediction")[0] == expected
    assert np.isfinite(numbers(rows, "prediction")).all()


def test_one_row_can_be_predicted(fmviz):
    Path("line.csv").write_text("x,y\n1,2\n2,4\n3,6\n")
    Path("new.csv").write_text("x\n10\n")
    fmviz("run line.csv --save-model m")
    assert_allclose(numbers(table(fmviz("predict m new.csv")), "prediction"), [20])


def test_a_libfm_classifier_predicts_labels_and_flags_unseen_ids(fmviz):
    Path("train").write_text("+1 1:1\n+1 1:1 3:1\n-1 2:1\n-1 2:1 3:1\n")
    Path("new").write_text("2:1\n1:1 9:1\n")
    fmviz("run train --save-model m")
    rows = table(fmviz("predict m new"))
    assert [(row["prediction"], row["unseen"]) for row in rows] == [("-1", ""), ("1", "id")]
    assert_allclose(numbers(rows, "probability"), [0, 1], atol=0.05)


def test_a_refit_uses_all_rows(fmviz):
    fmviz("run data.csv --features x --eval 0.5 --save-model m --refit")
    predicted = numbers(table(fmviz("predict m data.csv")), "prediction")
    assert_allclose(predicted, np.polyval(np.polyfit(X, Y, 1), X), rtol=1e-5)


def test_odd_names_are_shown_as_typed_and_exported_as_text(fmviz):
    Path("odd.csv").write_text("age<18,=1+1,y\n0,=A1,1\n1,b,2\n0,b,4\n1,=A1,3\n")
    document = strict(fmviz("run odd.csv --set name=@run --history h.csv --save-model m --json"))
    assert document["data"]["features"] == ["age<18", "=1+1==A1", "=1+1=b"]
    for text in (Path("h.csv").read_text(), fmviz("predict m odd.csv")):
        cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "@"))]
    assert {"age<18", "'=1+1", "'=A1"} <= set(cells)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("run", "required"),
        ("run learning-rate", 'Did you mean "learning-rates"'),
        ("run gone.csv", "no file gone.csv"),
        ("run data.csv --target color", 'Did you mean "colour"'),
        ("run data.csv --group-by color", 'Did you mean "colour"'),
        ("run data.csv --optimizer adagard", 'Did you mean "adagrad"'),
        ("run data.csv --set epocs=3", 'Did you mean "epochs"'),
        ("run data.csv --set lr", "KEY=VALUE"),
        ("run data.csv --lr fast", "lr must be a number"),
        ("run data.csv --steps 1 --epochs 1", "not both"),
        ("run data.csv --epochs 2000000000 --batch-size 1", "the limit is"),
        ("run data.csv --loss logloss", "two values"),
        ("run data.csv --rank 2 --optimizer exact", "exact solver needs"),
        ("run data.csv --set start=1,2", "start has 2 numbers, and the model has 4"),
        ("run data.csv --history data.csv", "already in use"),
        ("run data.csv --history nowhere/h.csv", "no folder"),
        ("run data.csv --lr 99 --save-model m", "diverged"),
        ("run bowl --save-model m", "no model to save"),
        ("run bowl --set formula=x+", "at character 3"),
        ("predict data.csv data.csv", "not a model saved by fmviz"),
        ("predict gone data.csv", "Cannot read"),
    ],
)
def test_bad_input_gets_one_message(refusal, line, message):
    assert message in refusal(line)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "is empty"), (bytes(range(256)) * 9, "binary"), (b"x,y\n1,2\n", "only one row")],
    ids=["empty", "binary", "one row"],
)
def test_an_unusable_file_is_named(refusal, content, message):
    Path("bad.csv").write_bytes(content)
    printed = refusal("run bad.csv")
    assert "bad.csv" in printed
    assert message in printed


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format": 2}, "newer fmviz"), ({"theta": [0.0]}, "damaged"), ({"rank": -1}, "damaged")],
)
def test_a_damaged_or_newer_model_is_refused(fmviz, refusal, change, message):
    fmviz("run data.csv --save-model m")
    Path("m").write_text(json.dumps(strict(Path("m").read_text()) | change))
    assert message in refusal("predict m data.csv")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("x,color\n1,red\n", 'no column "colour", which the model needs. Did you mean "color"'),
        ("x,colour\n1,red\n2,red\n3,red\nsome,red\n", 'line 5: "some"'),
        ("1 1:1\n", "predicts from a table"),
    ],
)
def test_rows_that_do_not_fit_the_model_are_refused(fmviz, refusal, content, message):
    fmviz("run data.csv --save-model m")
    Path("new.csv").write_text(content)
    assert message in refusal("predict m new.csv")


def test_running_imports_neither_qt_nor_scikit_learn():
    code = (
        "import sys, fmviz.cli; status = fmviz.cli.main(['run', 'data.csv']);"
        "sys.exit(status or 'PySide6' in sys.modules or 'sklearn' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
