"""Files of every released format open whole. The samples in saved/ must never be rewritten."""

import csv
import json
from pathlib import Path

import pytest

from fmviz import cli

SAVED = Path(__file__).parent / "saved"


def test_an_experiment_of_format_1(capsysbinary):
    assert cli.main(["run", str(SAVED / "experiment-1.toml"), "--json"]) == 0
    result = json.loads(capsysbinary.readouterr().out)
    lines = [value for run in result["runs"] for value in (run["params"]["b"], *run["params"]["w"])]
    assert lines == pytest.approx([0.4, 1.32, 0.8, 2.64, 2.2, 0.6])
    assert result["data"]["eval_rows"] == 1


def test_a_model_of_format_1(tmp_path):
    """It was fitted to price = 11 + 2 area, and 7 more in town b."""
    (tmp_path / "new.csv").write_text("town,area\na,10\nb,10\n")
    words = [SAVED / "model-1.json", tmp_path / "new.csv", "-o", tmp_path / "out.csv"]
    assert cli.main(["predict", *map(str, words)]) == 0
    with (tmp_path / "out.csv").open() as file:
        assert [float(row["prediction"]) for row in csv.DictReader(file)] == pytest.approx([31, 38])
