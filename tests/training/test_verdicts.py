"""Clear cases of each verdict; races and tuning."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from fmviz.errors import InputError
from fmviz.experiment.edits import fork_run
from fmviz.experiment.library import open_source
from fmviz.learn.types import EVAL_LOSS
from fmviz.progress import Cancelled
from fmviz.training.inspection import inspect
from fmviz.training.prepare import prepare
from fmviz.training.race import Curve, add_race, auto_target, with_best_rates
from fmviz.training.verdict import judge
from support import DEMO, TEN, csv_of, experiment_of, finished, trained

LECTURE = {"data": TEN, "loss": "sse", "start": (-120, -4), "steps": 100_000}
BOWL = {"formula": "x^2 + 10*y^2", "start": (2, 1)}
CASES = {
    "a bowl": (BOWL | {"lr": 0.05}, "converged", "at its minimum"),
    "a raised bowl": ({"formula": "x^2 + y^2 + 1000", "lr": 0.1}, "converged", "at its minimum"),
    "a trough": ({"formula": "(x + y)^2", "lr": 0.1}, "converged", ""),
    "a flat bottom": ({"formula": "x^4 + y^2", "lr": 0.1, "steps": 10**5}, "converged", ""),
    "defaults": ({"data": DEMO}, "converged", "at its minimum"),
    "ridge": ({"data": DEMO, "l2": 1.0}, "converged", "at its minimum"),
    "lasso": ({"data": DEMO, "l1": 0.1, "steps": 5000}, "converged", ""),
    "a perfect fit": ({"data": "x,y\n1,2\n2,4\n3,6\n"}, "converged", "at its minimum"),
    "a perfect FM": ({"data": DEMO, "noise": 0.0, "rank": 2, "steps": 50_000}, "converged", ""),
    "a constant target": ({"data": "x,y\n1,2\n2,2\n3,2\n"}, "converged", "step 0"),
    "exact": ({"data": TEN, "optimizer": "exact"}, "converged", "Solved exactly"),
    "adagrad": (LECTURE | {"optimizer": "adagrad", "lr": 1.0}, "converged", "at its minimum"),
    "no steps": (BOWL | {"steps": 0}, "starting", "At the start"),
    "cut short": (BOWL | {"lr": 0.001, "steps": 100}, "descending", "More steps"),
    "a valley": (LECTURE | {"lr": 1e-6}, "descending", "at a crawl"),
    "a tiny rate": (LECTURE | {"lr": 1e-16, "steps": 1000}, "stalled", "too small"),
    "a saddle": ({"formula": "x^2 - y^2", "start": (1, 0), "lr": 0.1}, "stalled", "saddle"),
    "a plateau": ({"formula": "-exp(-x^2 - y^2)", "start": (4, 4), "lr": 0.1}, "stalled", ""),
    "at the limit": (BOWL | {"lr": 0.1}, "oscillating", "cross the valley"),
    "a kink": ({"formula": "abs(x)", "start": (1.03,), "lr": 0.1}, "oscillating", "cross"),
    "noisy": ({"data": DEMO, "lr": 0.1, "batch_size": 1, "epochs": 9}, "oscillating", "Each batch"),
    "overflow": (LECTURE | {"lr": 1e-5}, "diverged", "below 1.14e-6"),
    "uphill": (BOWL | {"lr": 0.11, "steps": 30}, "diverged", "far above where it began"),
    "no bottom": ({"formula": "x^2 - y^2", "lr": 0.4}, "diverged", "fell without end"),
    "a hole": ({"formula": "sqrt(x)", "start": (1,), "lr": 0.3}, "diverged", "domain"),
    "a bad start": ({"formula": "log(x)", "start": (-1,)}, "diverged", "Move the start"),
}


@pytest.mark.parametrize("name", CASES)
def test_a_clear_case(name):
    settings, kind, words = CASES[name]
    training = trained(**settings)
    verdict = judge(training, training.reached)
    assert verdict.kind == kind, verdict.message
    assert words in verdict.message
    for step in (0, 1, 2, 9, 10, training.reached // 2):
        assert judge(training, step).message


def test_convergence_is_dated():
    training = trained(formula="x^2", start=(1,), lr=0.25, steps=100)  # the loss is 4^-step
    assert judge(training, 100).summary == "converged at step 17"
    assert judge(training, 12).kind == "descending"


def test_overfitting_is_dated_from_the_best_step():
    X = np.random.default_rng(0).normal(size=(31, 60))
    data = csv_of(**{f"x{i}": x for i, x in enumerate(X[1:])}, y=2 * X[1] + 1.5 * X[0])
    training = trained(data, eval=0.4, optimizer="sgd", lr=0.05, steps=1500)
    best = training.records[:, EVAL_LOSS].argmin()
    assert judge(training, 1500).summary == f"overfitting since step {best}"


def test_a_run_that_does_better_on_unseen_rows_is_not_overfitting():
    linear, pairwise, _ = map(finished, prepare(open_source("why-fm")).runs)
    assert judge(linear, linear.reached).kind == "converged"
    assert judge(pairwise, pairwise.reached).kind == "overfitting"


def test_slight_jitter_is_no_fault():
    single_rows = finished(prepare(open_source("batch-noise")).runs[1])
    verdict = judge(single_rows, single_rows.reached)
    assert (verdict.summary, verdict.rate_may_help) == ("jittering near the minimum", False)
    ratings = finished(prepare(open_source("ratings")).runs[0])
    kinds = {judge(ratings, ratings.reached * tenths // 10).kind for tenths in range(1, 11)}
    assert kinds == {"descending", "converged"}


def test_a_race_shares_start_batches_and_length():
    alone = experiment_of(DEMO, rank=2, optimizer="adam", batch_size=7, epochs=3, beta1=0.1, seed=4)
    race = add_race(fork_run(alone, 0, 5), 1, ["sgd", "lion"], tune=False)
    first, _, *entrants = map(finished, prepare(race).runs)
    assert [each.plan.optimizer for each in entrants] == ["sgd", "lion"]
    assert dict(entrants[1].plan.constants)["beta1"] == 0.9
    for entrant in entrants:
        assert entrant.reached == first.reached
        assert_array_equal(entrant.start, first.start)
        assert_array_equal(inspect(entrant, 30).rows, inspect(first, 30).rows)


def test_tuning_finds_the_rate_that_theory_gives():
    tuned = with_best_rates(experiment_of(**BOWL, optimizer="sgd", lr=5.0, steps=300), [0])
    assert tuned.runs[0].lr == pytest.approx(2 / (2 + 20), rel=0.05)


def test_tuning_rescues_the_lecture_and_leaves_other_runs_alone():
    lesson = open_source("learning-rates")
    tuned = with_best_rates(lesson, [1])
    assert 1e-6 <= tuned.runs[1].lr < 1.1449e-6
    assert tuned.runs[::2] == lesson.runs[::2]


def test_a_tuned_race_ranks_by_steps_to_the_target():
    alone = experiment_of(formula="x^2 + 100*y^2", start=(2, 1), steps=1000)
    runs = prepare(add_race(alone, 0, ["newton", "momentum", "sgd"], tune=True)).runs[1:]
    curves = [Curve.of(finished(run)) for run in runs]
    newton, momentum, plain = (c.steps_to(auto_target(runs[0].task, curves)) for c in curves)
    assert 1 == newton < momentum < plain
    assert curves[0].steps_to(-1) is None


def test_a_race_refuses_what_cannot_serve():
    with pytest.raises(InputError, match="too large for Newton"):
        add_race(experiment_of(DEMO, rank=200, steps=1), 0, ["newton"], tune=False)
    with pytest.raises(InputError, match="No rate tried"):
        with_best_rates(experiment_of(formula="log(x)", start=(-1,)), [0])


def test_tuning_can_be_cancelled():
    def progress(activity, share):
        if activity.startswith("Tuning") and share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        add_race(experiment_of(**BOWL), 0, ["adam"], True, progress)
