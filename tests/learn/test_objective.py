"""Gradients and Hessians, against differences of the objective written out on dense matrices."""

import itertools
from typing import NamedTuple

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from fmviz.errors import InputError
from fmviz.learn.model import predict
from fmviz.learn.newton import fill_hessian
from fmviz.learn.types import Scratch
from fmviz.training.inspection import inspect
from support import TEN, csv_of, pair_sum, parameters_at, result_of, run_of, slopes_of, trained

ROWS = 12
RANDOM = np.random.default_rng(0)
A, B = RANDOM.normal(size=(2, ROWS)) * (RANDOM.random((2, ROWS)) > 0.25)
COLOUR = np.array(list("ppppppqqqqrr"))
ONE_HOT = (COLOUR[:, None] == np.array(list("pqr"))).astype(float)
CELLS = RANDOM.normal(size=(ROWS, 5)) * (RANDOM.random((ROWS, 5)) > 0.5)
Y = np.array([0, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 1])
TABLE = csv_of(a=A, b=B, colour=COLOUR, y=Y)
LIBFM = "".join(
    f"{y} " + " ".join(f"{i}:{x!r}" for i, x in enumerate(row.tolist()) if x) + "\n"
    for y, row in zip(Y, CELLS, strict=True)
)
LOSSES = ["mse", "sse", "half_mse", "half_sse", "logloss"]


class Case(NamedTuple):
    """A model written out: its features, which rows hold them, and what weighs their penalty."""

    data: str
    settings: dict
    X: np.ndarray
    holds: np.ndarray
    weights: np.ndarray | float = 1.0

    @property
    def rank(self):
        return self.settings.get("rank", 0)

    @property
    def size(self):
        return ("group_by" not in self.settings) + self.X.shape[1] * (1 + self.rank)

    def but(self, **settings):
        return self._replace(settings=self.settings | settings)

    def with_pairs(self):
        pairs = list(itertools.combinations(range(self.X.shape[1]), 2))
        X, holds = (
            np.column_stack([m, *(m[:, i] * m[:, j] for i, j in pairs)])
            for m in (self.X, self.holds)
        )
        return self.but(kind="pairwise")._replace(X=X, holds=holds)

    def split(self, p):
        p = np.append(0, p) if "group_by" in self.settings else p
        n = self.X.shape[1]
        return p[0], p[1 : 1 + n], p[1 + n :].reshape(n, self.rank)

    def objective(self, p, rows, loss, l1, l2):
        b, w, V = self.split(p)
        y, t = pair_sum(self.X[rows], b, w, V), Y[rows]
        losses = np.logaddexp(0, -y * (2 * t - 1)) if loss == "logloss" else (y - t) ** 2
        own = np.column_stack([w, V])
        f = self.holds[rows].mean(axis=0) * self.weights
        penalty = f @ (l2 * (own**2).sum(axis=1) + l1 * np.abs(own).sum(axis=1))
        half = 0.5 if loss.startswith("half") else 1
        if loss.endswith("sse"):
            return half * losses.sum() + penalty * len(rows) / ROWS
        return half * losses.mean() + penalty


def held_by_all(columns):
    return np.ones((ROWS, columns))


DENSE = Case(TABLE, {"features": ("a", "b")}, np.c_[A, B], held_by_all(2))
MIXED = Case(TABLE, {}, np.c_[A, B, ONE_HOT], np.c_[held_by_all(2), ONE_HOT])
SPARSE = Case(LIBFM, {}, CELLS, CELLS != 0)
BASES = {"dense": DENSE, "one-hot": MIXED, "libfm": SPARSE}
CASES = {
    **BASES,
    **{f"{name} pairwise": base.with_pairs() for name, base in BASES.items()},
    **{f"{name} rank {k}": base.but(rank=k) for name, base in BASES.items() for k in (1, 8, 11)},
    "degree 3": DENSE.but(degree=3)._replace(
        X=np.c_[A, A**2, A**3, B, B**2, B**3], holds=held_by_all(6)
    ),
    "groups": Case(
        TABLE,
        {"group_by": "colour"},
        np.hstack([member[:, None] * np.c_[np.ones(ROWS), A, B] for member in ONE_HOT.T]),
        np.repeat(ONE_HOT, 3, axis=1),
        np.outer(1 / ONE_HOT.mean(axis=0), [0, 1, 1]).ravel(),
    ),
}


def start_and_training(case, **settings):
    start = np.random.default_rng(1).normal(0, 0.4, case.size)
    settings = {"optimizer": "sgd", "lr": 1e-3, "steps": 1, "scale": "none"} | settings
    return start, trained(case.data, start=tuple(start), **case.settings, **settings)


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("name", CASES)
def test_each_step_follows_the_gradient_of_the_objective(name, loss):
    case = CASES[name]
    directions = np.random.default_rng(2).normal(size=(4, case.size))
    for batch, l1, l2 in [
        ("all", 0, 0),
        ("all", 0.3, 0.7),
        (5, 0.3, 0),
        (5, 0, 0.7),
        (1, 0.3, 0.7),
    ]:
        terms = {"loss": loss, "l1": l1, "l2": l2}
        training = start_and_training(case, batch_size=batch, steps=3, **terms)[1]
        seen, p = inspect(training, 2), parameters_at(training, 2)  # a last, partial batch of 5
        gradient = seen.gradient[training.task.slots]

        def along(t, p=p, rows=seen.rows, terms=terms):
            return case.objective(p + t @ directions, rows, **terms)

        assert_allclose(directions @ gradient, slopes_of(along, np.zeros(4)), rtol=1e-6, atol=1e-7)
        assert_allclose(parameters_at(training, 3), p - 1e-3 * gradient, atol=1e-15)


@pytest.mark.parametrize("name", CASES)
def test_predictions_and_objective_equal_the_sum_over_pairs(name):
    case, terms = CASES[name], {"loss": "half_sse", "l1": 0.3, "l2": 0.7}
    start, training = start_and_training(case, **terms)
    task, theta = training.task, training.start
    fast = predict(task.problem.train, theta, case.rank)
    assert_allclose(fast, pair_sum(case.X, *case.split(start)), atol=1e-12)
    shown = task.objective(training.plan.loss, theta, task.mean_loss(theta))
    assert shown == pytest.approx(case.objective(start, np.arange(ROWS), **terms))


@pytest.mark.parametrize("loss", ["mse", "half_sse"])
@pytest.mark.parametrize("name", [name for name, case in CASES.items() if not case.rank])
def test_exact_minimises_the_same_objective(name, loss):
    case = CASES[name]
    solved = trained(case.data, optimizer="exact", scale="none", loss=loss, l2=0.7, **case.settings)

    def objective(p):
        return case.objective(p, np.arange(ROWS), loss, 0, 0.7)

    assert_allclose(slopes_of(objective, parameters_at(solved, 0)), 0, atol=1e-7)


def test_a_feature_absent_from_the_batch_keeps_its_parameters_and_state():
    settings = {"optimizer": "adamw", "batch_size": 1, "shuffle": False, "steps": 12, "l2": 0.1}
    training = start_and_training(MIXED.but(rank=2), **settings)[1]
    names = [training.task.name_of(slot) for slot in range(training.task.size)]
    absent = np.array(["colour=p" in name for name in names])
    before, after = training.state_at(6), training.state_at(12)
    for old, new in zip(
        (before.theta, *before.memory[:2]), (after.theta, *after.memory[:2]), strict=True
    ):
        assert_array_equal(old == new, absent)


@pytest.mark.parametrize("loss", ["half_sse", "logloss"])
@pytest.mark.parametrize("name", ["dense", "groups", "one-hot rank 1", "libfm rank 1"])
def test_newton_solves_against_the_exact_hessian(name, loss):
    case = CASES[name]
    start, training = start_and_training(case, optimizer="newton", lr=1.0, loss=loss, l2=0.7)
    task = training.task

    def gradient(p):
        return slopes_of(lambda q: case.objective(q, np.arange(ROWS), loss, 0, 0.7), p, 1e-4)

    work = Scratch.for_problem(task.problem, task.size, newton=True)
    work.order[:] = np.arange(ROWS)
    fill_hessian(task.problem, training.plan.recipe, training.start, 0, ROWS, work)
    hessian = work.hessian[np.ix_(task.slots, task.slots)]
    assert_allclose(hessian, slopes_of(gradient, start, 1e-4), atol=1e-5)
    assert_allclose(hessian @ (start - parameters_at(training, 1)), gradient(start), atol=1e-6)


def test_newton_reaches_least_squares_in_one_step():
    params = result_of(TEN, optimizer="newton", steps=1)["params"]
    assert_allclose([params["b"], *params["w"]], [-188.43319665732702, 2.6694549667622596])


def test_newton_is_not_stopped_by_a_constant_column():
    result = result_of(csv_of(c=[7, 7, 7], x=[1, 2, 3], y=[2, 4, 6]), optimizer="newton")
    assert_allclose(result["params"]["w"], [0, 2])


def test_newton_finds_the_end_of_rosenbrock():
    training = trained(formula="(1 - x)^2 + 100*(y - x^2)^2", optimizer="newton", steps=10)
    assert_allclose(training.theta_at(10), [1, 1])


@pytest.mark.parametrize(
    "problem", [{"formula": "(x + y)^2"}, {"data": TABLE}, {"data": "a,b,y\n1,2,1\n2,4,3\n4,8,2\n"}]
)
def test_newton_says_when_the_hessian_is_singular(problem):
    result = result_of(optimizer="newton", **problem)
    assert result["steps"] == 0
    assert "Hessian is singular" in result["message"]


def test_newton_says_when_the_problem_is_too_large():
    with pytest.raises(InputError, match=r"too large for Newton.*506 parameters"):
        run_of(TABLE, rank=100, optimizer="newton")
