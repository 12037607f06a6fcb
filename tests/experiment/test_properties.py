"""Seeded random input: files come back as they were, and formulas compile or are refused."""

import contextlib
import random

import numpy as np
import pytest

from fmviz.errors import InputError
from fmviz.experiment.declare import settings_of
from fmviz.experiment.file import TABLES, from_document, load_experiment, save_experiment
from fmviz.experiment.formula_text import FormulaError
from fmviz.experiment.settings import Experiment
from fmviz.experiment.view_settings import Stage
from fmviz.training.task import Task

TEXTS = ["", "all", "a\nb", 'q"\\', "age<18", "=1+1", "学习率", "\x00\x7f", "'''", "1"]
VALUES = [
    *TEXTS,
    *(0, 1, 7, 2**40, 0.1 + 0.2, 1e-7, 5e-324, 1e308, -2.5, True, False),
    *(TEXTS, [1, 2], [0.1, -1e-300], [[1, 2.5], [3, 4]], []),
]
PIECES = [*"xyke+-*/^()(),. 1209", "sin(", "max(", "log", "pi", "1e", "**", "²", "if", "not ", "j"]
DEPENDENT = {"source", "eval", "set", "fork_of", "epochs", "kind"}  # on files, or on other keys


def random_table(chance, *kinds):
    table = {}
    for key, setting in (pair for kind in kinds for pair in settings_of(kind).items()):
        if key not in DEPENDENT and chance.random() < 0.5:
            for value in chance.sample([*VALUES, *(setting.choices or ()), "auto"], 12):
                with contextlib.suppress(InputError):
                    setting.check(value)
                    table[key] = value
    return table


@pytest.mark.parametrize("seed", range(25))
def test_any_experiment_survives_saving(seed, tmp_path):
    chance = random.Random(seed)
    document = random_table(chance, Experiment) | {
        "data": random_table(chance, TABLES["data"]) | {"source": "line"},
        "model": random_table(chance, TABLES["model"]),
        "view": random_table(chance, TABLES["view"]),
        "run": [random_table(chance, TABLES["run"], TABLES["model"]) for _ in range(3)],
        "stage": [random_table(chance, Stage, TABLES["view"]) for _ in range(2)],
    }
    experiment = from_document(document, "random")
    save_experiment(experiment, tmp_path / "a.toml")
    assert load_experiment(tmp_path / "a.toml") == experiment


def test_any_text_is_a_formula_or_a_mistake_within_it():
    chance, compiled, mistakes = random.Random(0), 0, []
    for _ in range(8000):
        text = "".join(chance.choices(PIECES, k=chance.randint(0, 7)))
        try:
            task = Task.of_formula(text, 2.0)
        except FormulaError as mistake:
            mistakes.append((mistake.position, len(text)))
        else:
            compiled += isinstance(task.mean_loss(np.full(task.size, 0.5)), float)
    assert compiled > 200
    assert all(0 <= position <= length for position, length in mistakes)
