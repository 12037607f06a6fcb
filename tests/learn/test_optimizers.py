"""The update rules and schedules, against PyTorch, the papers and their declared equations."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from fmviz.experiment.edits import add_runs
from fmviz.experiment.notation import sides_of, value_of
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.experiment.settings import Run
from fmviz.learn.types import RATE
from fmviz.pictures.arithmetic import equation_inputs
from fmviz.training.inspection import inspect
from fmviz.training.prepare import prepare
from support import DEMO, csv_of, experiment_of, finished, parameters_at, trained

TORCH = json.loads(Path(__file__).with_name("torch-trajectories.json").read_text())
STEPPING = [name for name in OPTIMIZERS if name != "exact"]


def assert_follows(run, data=None, **settings):
    training = trained(data, optimizer=run["optimizer"], lr=run["lr"], steps=100, **settings)
    for step, expected in run["after_step"].items():
        assert_allclose(parameters_at(training, int(step)), expected, rtol=0, atol=1e-7)


def test_pytorch_vouches_for_every_optimizer_that_it_has():
    for problem in ("surface", "fm"):
        vouched = {run["optimizer"] for run in TORCH[problem]["runs"]}
        assert set(STEPPING) - vouched == {"lion", "newton"}


@pytest.mark.parametrize("run", TORCH["surface"]["runs"], ids=lambda run: run["optimizer"])
def test_pytorch_on_a_surface(run):
    assert_follows(run, formula=TORCH["surface"]["formula"], start=tuple(TORCH["surface"]["start"]))


@pytest.mark.parametrize("run", TORCH["fm"]["runs"], ids=lambda run: run["optimizer"])
def test_pytorch_on_a_factorization_machine(run):
    fm = TORCH["fm"]
    a, b, c = np.array(fm["X"]).T
    model = {key: fm[key] for key in ("rank", "l1", "l2")}
    data = csv_of(a=a, b=b, c=c, y=fm["y"])
    assert_follows(run, data, scale="none", batch_size="all", start=tuple(fm["start"]), **model)


def test_lion_follows_algorithm_2_of_its_paper():
    settings = {"optimizer": "lion", "lr": 0.03, "weight_decay": 0.1, "steps": 200}
    training = trained(formula="x^2 + 10*y^2", start=(2, -1), **settings)
    theta, m = np.array([2.0, -1.0]), np.zeros(2)
    for step in range(1, 201):
        g = theta * [2, 20]
        theta = theta - 0.03 * (np.sign(0.9 * m + 0.1 * g) + 0.1 * theta)
        m = 0.99 * m + 0.01 * g
        assert_allclose(training.theta_at(step), theta, atol=1e-12)


def assert_equations_hold(training, step):
    seen = inspect(training, step)
    for slot in training.task.slots:
        values = equation_inputs(seen, slot)
        for line in OPTIMIZERS[seen.plan.optimizer].equations:
            name, expression = sides_of(line)
            values[name] = value_of(expression, values)
        kernel = [seen.after.theta[slot], *(memory[slot] for memory in seen.after.memory)]
        assert_allclose([values[name] for name in "pmvu"], kernel, rtol=1e-9, atol=1e-14)


@pytest.mark.parametrize("optimizer", STEPPING)
def test_the_equations_shown_are_the_rule_that_trains(optimizer):
    settings = {"rank": 2, "l2": 0.1, "weight_decay": 0.2, "batch_size": 16, "schedule": "cosine"}
    training = trained(DEMO, optimizer=optimizer, lr=0.01, steps=40, **settings)
    for step in (0, 1, 4, 5, 6, 39):  # RAdam starts to rectify at step 6
        assert_equations_hold(training, step)


@pytest.mark.parametrize(
    "change", [{"beta1": 0.5, "beta2": 0.9}, {"optimizer": "amsgrad"}, {"optimizer": "radam"}]
)
def test_bias_corrections_count_from_the_start_of_the_run_in_a_fork_too(change):
    parent = experiment_of(formula="x^4 + y^2", optimizer="adam", lr=0.01, steps=60)
    fork = replace(Run(fork_of=1, fork_at=30, lr=0.01), **change)
    training = finished(prepare(add_runs(parent, fork)).runs[1])
    for step in (29, 30, 31, 50):
        assert_equations_hold(training, step)
    if fork.optimizer == "radam":
        assert inspect(training, 30).shared.r > 0


DONE = np.arange(200)
SCHEDULES = {
    "constant": np.ones(200),
    "step": np.repeat([1, 1 / 2, 1 / 4, 1 / 8, 1 / 16], 40),
    "exponential": 0.01 ** (DONE / 200),
    "cosine": np.cos(np.pi / 2 * DONE / 200) ** 2,
    "warmup-cosine": np.r_[np.linspace(0.1, 1, 10), np.cos(np.pi / 2 * DONE[:190] / 190) ** 2],
}


@pytest.mark.parametrize("schedule", SCHEDULES)
def test_a_schedule_sets_each_step_on_a_constant_slope(schedule):
    training = trained(formula="x", optimizer="sgd", lr=0.5, steps=200, schedule=schedule)
    path = [training.theta_at(step)[0] for step in range(201)]
    assert_allclose(-np.diff(path), 0.5 * SCHEDULES[schedule], atol=1e-12)
    assert_allclose(training.records[1:, RATE], 0.5 * SCHEDULES[schedule], atol=1e-12)


def test_gradient_noise_is_seeded_normal_and_independent():
    def noise(seed):
        settings = {"optimizer": "sgd", "lr": 1, "steps": 20_000, "gradient_noise": 0.5}
        return np.diff(trained(formula="0*x*y", seed=seed, **settings).records[:, -2:], axis=0)

    draws = noise(0)
    assert_allclose(draws.mean(axis=0), 0, atol=0.015)
    assert_allclose(np.cov(np.c_[draws[1:], draws[:-1]].T), 0.25 * np.eye(4), atol=0.01)
    assert np.mean(np.abs(draws) < 0.5) == pytest.approx(0.6827, abs=0.01)
    assert np.array_equal(draws, noise(0))
    assert not np.array_equal(draws, noise(1))
