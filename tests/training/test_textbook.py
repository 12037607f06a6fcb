"""The two textbook examples, and each fault of the FM tutorial's code."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from fmviz.experiment.library import open_source
from fmviz.learn.types import EVAL_LOSS
from fmviz.training.geometry import bowl_of, stability_limit
from fmviz.training.inspection import inspect
from fmviz.training.prepare import prepare
from fmviz.training.report import run_report
from support import DEMO, TEN, TEN_X, TEN_Y, csv_of, finished, parameters_at, result_of, trained

SLOW, FAST, ADAGRAD = range(3)
LEAST_SQUARES = (-188.43319665732702, 2.6694549667622596)


@pytest.fixture(scope="module")
def lecture():
    return [finished(run) for run in prepare(open_source("learning-rates")).runs]


@pytest.mark.parametrize(
    ("run", "step", "expected"),
    [
        (SLOW, 1, (-119.967888, 7.306776)),
        (SLOW, 1000, (-120.36185298845537, 2.4738309081756555)),
        (SLOW, 100_000, (-149.22912849448707, 2.556789952179512)),
        (FAST, 1, (-119.67888, 109.06776)),
        (ADAGRAD, 1, (-119, -3)),
        (ADAGRAD, 1000, (-118.9934079115747, 2.46967486805898)),
        (ADAGRAD, 100_000, (-188.3668387495323, 2.6692640713379903)),
    ],
)
def test_the_lecture_step_by_step(lecture, run, step, expected):
    assert_allclose(lecture[run].theta_at(step), expected, rtol=0, atol=1e-6)


def test_the_large_rate_overflows_at_step_124(lecture):
    assert (lecture[FAST].status, lecture[FAST].reached) == ("diverged", 123)
    assert np.isfinite(lecture[FAST].theta_at(123)).all()


def test_the_curvature_of_the_valley(lecture):
    task, plan = lecture[SLOW].task, lecture[SLOW].plan
    assert_allclose(bowl_of(task, plan.loss).modes[0], [1_746_830, 5.5735], rtol=1e-5)
    assert stability_limit(task, plan) == pytest.approx(1.1449e-6, rel=1e-4)


@pytest.mark.parametrize("scale", ["none", "minmax", "standard"])
def test_least_squares(scale):
    result = result_of(TEN, optimizer="exact", scale=scale)
    assert_allclose([result["params"]["b"], *result["params"]["w"]], LEAST_SQUARES, atol=1e-6)
    assert result["train"]["rmse"] == pytest.approx(100.9637, abs=1e-4)


@pytest.mark.parametrize(("degree", "rmse"), [(2, 48.84), (3, 48.39), (4, 47.04), (5, 40.55)])
def test_higher_powers(degree, rmse):
    result = result_of(TEN, optimizer="exact", degree=degree)
    assert result["train"]["rmse"] == pytest.approx(rmse, abs=0.01)


def test_the_worked_example():
    data = csv_of(x=[1, 2, 3, 4, 5], y=[2, 4, 5, 4, 5])
    training = trained(data, scale="none", loss="half_mse", optimizer="sgd", lr=0.1, steps=1)
    assert_allclose(training.theta_at(1), [0.4, 1.32])


@pytest.mark.parametrize("seed", range(4))
def test_the_fm_demo_gets_down_to_the_noise(seed):
    lesson = open_source("fm-demo")
    runs = prepare(replace(lesson, data=replace(lesson.data, seed=seed))).runs
    one_epoch, long = (run_report(run, finished(run), 0)["eval"]["rmse"] for run in runs)
    assert 15 < one_epoch < 45
    assert long < 0.5


def test_rmse_counts_the_mean_of_the_residuals():
    train = result_of(TEN, start=(0, 0), steps=0)["train"]
    assert train["rmse"] == pytest.approx(np.sqrt(np.mean(TEN_Y**2)))
    assert train["mae"] == pytest.approx(TEN_Y.mean())
    assert train["r2"] == pytest.approx(1 - np.mean(TEN_Y**2) / TEN_Y.var())


def test_min_max_scales_by_the_range():
    training = trained(csv_of(a=[-4, -1, 0], b=[0, 0, 0], y=[1, 2, 4]), scale="minmax")
    assert_array_equal(training.task.problem.train.values, [0, 0, 0.75, 0, 1, 0])


def test_the_penalties_use_the_sign_and_the_rate_and_spare_the_bias():
    data = csv_of(a=[0, 0, 0], b=[0, 0, 0], c=[0, 0, 0], y=[4, 5, 6])  # b = 5 is already best
    settings = {"scale": "none", "optimizer": "sgd", "lr": 0.1, "steps": 1, "l1": 1.0, "l2": 0.5}
    training = trained(data, start=(5, 2, -2, 0), **settings)
    assert_allclose(training.theta_at(1), [5, 2 - 0.1 * (1 + 2), -2 + 0.1 * (1 + 2), 0])


def test_w_and_v_are_both_averaged_over_a_batch():
    def after_a_step(copies):
        data = csv_of(a=[1, 2, 3] * copies, b=[2, 1, 5] * copies, y=[1, 4, 2] * copies)
        return parameters_at(trained(data, rank=2, optimizer="sgd", lr=0.1, steps=1), 1)

    assert_allclose(after_a_step(1), after_a_step(4), atol=1e-14)


def test_the_rate_given_is_the_rate_used():
    training = trained(DEMO, rank=4, optimizer="sgd", lr=0.001, steps=1)
    assert_allclose(training.theta_at(1), training.start - 0.001 * inspect(training, 0).gradient)
    assert result_of(DEMO, rank=4, optimizer="sgd", steps=1)["resolved"]["lr"] > 0


def test_the_last_partial_batch_is_used():
    training = trained(TEN, batch_size=4, epochs=2, optimizer="adam")
    batches = [inspect(training, step).rows.tolist() for step in range(training.reached)]
    assert list(map(len, batches)) == [4, 4, 2, 4, 4, 2]
    first, second = np.concatenate(batches).reshape(2, 10).tolist()
    assert sorted(first) == sorted(second) == list(range(10))
    assert first != second


def test_early_stopping_ends_the_run_and_keeps_the_best():
    settings = {"rank": 4, "optimizer": "adam", "lr": 0.1, "batch_size": 1, "epochs": 50}
    losses = trained(DEMO, **settings).records[:, EVAL_LOSS]
    stop = next(step for step in range(len(losses)) if step - losses[: step + 1].argmin() == 15)
    result = result_of(DEMO, patience=15, **settings)
    assert (result["status"], result["steps"]) == ("early_stopped", stop)
    assert result["best_step"] == stop - 15
    del settings["epochs"]
    assert result["eval"] == result_of(DEMO, steps=stop - 15, **settings)["eval"]


def test_runs_are_seeded():
    first, again, other = (
        trained(DEMO, rank=2, batch_size=1, epochs=1, seed=seed).theta_at(120) for seed in (1, 1, 2)
    )
    assert_array_equal(first, again)
    assert not np.allclose(first, other)


def test_training_stops_at_an_overflow_and_explains():
    result = result_of(csv_of(x=TEN_X, z=TEN_X**2, y=TEN_Y), rank=2, optimizer="sgd", lr=50)
    assert (result["status"], result["diverged_at"]) == ("diverged", result["steps"] + 1)
    assert np.isfinite(result["params"]["V"]).all()
    assert "rate 50 is probably too large" in result["message"]
