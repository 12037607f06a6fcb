import json

import numpy as np
import pytest

from fmviz import cli
from fmviz.data.generators import generate, planted_pairs
from fmviz.errors import InputError
from fmviz.experiment.data_settings import GENERATORS, Data
from fmviz.experiment.sweep import Varied, cells_of
from support import TEN, experiment_of, result_of


def swept(capsysbinary, *words):
    assert cli.main(["sweep", *words, "--json"]) == 0
    return json.loads(capsysbinary.readouterr().out)["cells"]


def test_a_sweep_of_the_degree_gives_the_lectures_errors(capsysbinary):
    words = ("pokemon-cp", "--eval", "0", "--optimizer", "exact", "--vary", "degree=1,2,3,4,5")
    cells = swept(capsysbinary, *words)
    assert [cell["settings"] for cell in cells] == [{"degree": n} for n in range(1, 6)]
    errors = [cell["train"]["rmse"] for cell in cells]
    assert errors == pytest.approx([100.96, 48.84, 48.39, 47.04, 40.55], abs=0.01)


def test_each_cell_is_the_run_that_its_settings_make(capsysbinary):
    words = ("line", "--optimizer", "sgd", "--steps", "300", "--vary", "lr=0.05,9")
    cells = swept(capsysbinary, *words, "--vary", "batch_size=4,all")
    assert [cell["status"] for cell in cells] == ["finished"] * 2 + ["diverged"] * 2
    for cell in cells:
        alone = result_of(Data(source="line"), optimizer="sgd", steps=300, **cell["settings"])
        assert cell["params"]["b"] == alone["params"]["b"]


def test_the_table_marks_the_best_cell(capsys):
    cli.main(["sweep", "line", "--optimizer", "exact", "--vary", "l2=5,0,1"])
    lines = capsys.readouterr().out.splitlines()
    assert [line.endswith("best") for line in lines] == [False, False, True, False]


@pytest.mark.parametrize(
    ("specs", "cause"),
    [
        (["degre=1"], 'Did you mean "degree"'),
        (["degree=1,11"], "at most 10"),
        (["lr"], "KEY=VALUE"),
        (["start=1,2"], "cannot be swept"),
        (["lr=1", "run.lr=2"], "only once"),
        ([f"{key}={','.join(map(str, range(101)))}" for key in ("seed", "l2")], "limit"),
    ],
)
def test_a_bad_sweep_is_refused(specs, cause):
    with pytest.raises(InputError, match=cause):
        cells_of(experiment_of(TEN), 0, [Varied.parse(spec) for spec in specs])


@pytest.mark.parametrize("source", GENERATORS)
def test_generated_data_follow_their_seed_and_say_what_they_are(source):
    first, again, other = (generate(Data(source=source, seed=seed)) for seed in (1, 1, 2))
    assert first.columns[-1].numbers.tolist() == again.columns[-1].numbers.tolist()
    assert first.columns[-1].numbers.tolist() != other.columns[-1].numbers.tolist()
    assert first.notes[0].startswith("Generated")


def test_ratings_are_their_planted_pairs_plus_two_biases():
    data = Data(source="ratings", size=12, density=1.0, noise=0.0, true_rank=3)
    user, item, rating = generate(data).columns
    matrix = np.zeros((12, 12))
    matrix[user.categories().codes, item.categories().codes] = rating.numbers
    names = ([f"{c.name}={level}" for level in c.categories().levels] for c in (user, item))
    truth = planted_pairs(data, *names)
    rest = matrix - truth
    assert np.linalg.matrix_rank(truth) == 3
    assert rest - rest[:1] - rest[:, :1] + rest[0, 0] == pytest.approx(0, abs=1e-12)
