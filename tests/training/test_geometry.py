"""The exact solver, landscapes, metrics and parameters in data units, against direct sums."""

import itertools

import numpy as np
import pytest
from numpy.polynomial import Polynomial
from numpy.testing import assert_allclose
from sklearn import metrics

from fmviz.learn import least_squares
from fmviz.learn.model import predict
from fmviz.training.geometry import stability_limit
from fmviz.training.metrics import area_under_curve, measure, predictions
from fmviz.training.plane import Plane
from fmviz.training.units import named_parameters, parameters_in_data_units
from support import TEN, csv_of, pair_sum, result_of, run_of, trained

RANDOM = np.random.default_rng(0)
A, B = RANDOM.normal([[40], [-2]], [[9], [0.3]], (2, 60))
KIND = RANDOM.choice(list("pqr"), 60)
ONE_HOT = (KIND[:, None] == np.array(list("pqr"))).astype(float)
Y = 100 + 3 * A * B + 20 * ONE_HOT[:, 0] + RANDOM.normal(0, 5, 60)
TABLE = csv_of(a=A, b=B, kind=KIND, y=Y)
CLASSES = csv_of(a=A, b=B, kind=KIND, y=(Y + RANDOM.normal(0, 40, 60) > Y.mean()).astype(int))
TIMES = 1.7e9 + RANDOM.random(60) * 1e5


def least_rmse(*columns):
    X = np.column_stack([np.ones(60), *columns])
    return np.sqrt(np.mean((X @ np.linalg.lstsq(X, Y)[0] - Y) ** 2))


@pytest.mark.parametrize("scale", ["none", "minmax", "standard"])
@pytest.mark.parametrize("degree", [1, 4, 10])
def test_exact_fits_high_powers_raw_or_scaled(degree, scale):
    expected = np.sqrt(np.mean((Polynomial.fit(A, Y, degree)(A) - Y) ** 2))
    result = result_of(csv_of(a=A, y=Y), optimizer="exact", degree=degree, scale=scale)
    assert result["train"]["rmse"] == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("scale", ["none", "standard"])
def test_exact_takes_collinear_columns_and_unix_times(scale):
    data = csv_of(a=A, twice=2 * A, b=B, total=A + B, one=np.ones(60), kind=KIND, t=TIMES, y=Y)
    result = result_of(data, optimizer="exact", scale=scale)
    assert result["train"]["rmse"] == pytest.approx(least_rmse(A, B, ONE_HOT, TIMES - 1.7e9))
    assert np.abs(result["params"]["w"][:4]).max() < 1000


@pytest.mark.parametrize("held_b", [None, 0.7])
def test_iteration_agrees_with_the_factorisation(held_b):
    rows, ridge = run_of(TABLE).task.problem.train, np.array([0, 1, 0, 2, 2, 2.0])
    small, large = (least_squares.LeastSquares(rows, 5) for _ in range(2))
    large.is_small = False
    assert_allclose(large.solve(ridge, held_b), small.solve(ridge, held_b), atol=1e-9)
    assert large.sharpest(ridge, held_b) == pytest.approx(small.sharpest(ridge, held_b), rel=1e-3)


def test_group_by_is_a_line_for_each_group():
    groups = result_of(TABLE, features=("a",), group_by="kind", optimizer="exact")["params"][
        "groups"
    ]
    for level in "pqr":
        expected = np.polyfit(A[level == KIND], Y[level == KIND], 1)
        assert_allclose([*groups[level]["w"], groups[level]["b"]], expected)


@pytest.mark.parametrize("optimizer", ["sgd", "momentum", "nesterov"])
@pytest.mark.parametrize("problem", [{"data": TABLE, "l2": 0.5}, {"formula": "x^2 + 9*y^2 + x*y"}])
def test_the_stability_limit_is_where_runs_start_to_diverge(problem, optimizer):
    run = run_of(optimizer=optimizer, **problem)
    limit = stability_limit(run.task, run.plan)
    below, above = (
        trained(optimizer=optimizer, lr=share * limit, steps=3000, **problem)
        for share in (0.99, 1.01)
    )
    assert (below.status, above.status) == ("finished", "diverged")


def by_hand(params, X):
    if "groups" in params:
        return sum((level == KIND) * by_hand(line, X) for level, line in params["groups"].items())
    if "V" in params:
        return pair_sum(X, params["b"], params["w"], params["V"])
    products = (u * v for u, v in itertools.combinations(X.T, 2))
    pairs = sum(w * x for w, x in zip(params.get("pairs", []), products, strict=False))
    return params["b"] + X @ params["w"] + pairs


@pytest.mark.parametrize("scale", ["none", "minmax", "standard"])
@pytest.mark.parametrize(
    ("model", "X"),
    [
        ({}, np.c_[A, B, ONE_HOT]),
        ({"degree": 3}, np.c_[A, A**2, A**3, B, B**2, B**3, ONE_HOT]),
        ({"degree": 2, "group_by": "kind"}, np.c_[A, A**2, B, B**2]),
        ({"kind": "pairwise"}, np.c_[A, B, ONE_HOT]),
        ({"rank": 3}, np.c_[A, B, ONE_HOT]),
        ({"rank": 3, "degree": 2}, None),
    ],
)
def test_parameters_in_data_units_reproduce_the_predictions(model, X, scale):
    if X is None:  # these powers stay centred, as their names say
        a, b = (x - (scale != "none") * x.mean() for x in (A, B))
        X = np.c_[A, a**2, B, b**2, ONE_HOT]
    task = run_of(TABLE, scale=scale, steps=0, **model).task
    encoding, rank, theta = task.design.encoding, task.problem.rank, np.zeros(task.size)
    theta[task.slots] = np.random.default_rng(1).normal(size=len(task.slots))
    params = parameters_in_data_units(encoding, theta, rank)
    expected = predictions(encoding, task.problem.train, theta, rank)
    assert_allclose(by_hand(params, X), expected, rtol=1e-7)
    assert len(named_parameters(params)) == len(task.slots)


@pytest.mark.parametrize("penalties", [{}, {"l1": 0.2, "l2": 0.3}])
@pytest.mark.parametrize(
    "problem",
    [
        {"data": TABLE, "loss": "half_sse"},
        {"data": TABLE, "group_by": "kind"},
        {"data": TABLE, "rank": 3},
        {"data": CLASSES},
        {"data": CLASSES, "rank": 2},
        {"formula": "sin(x) * y^2"},
    ],
)
def test_a_plane_gives_the_objective_at_each_point(problem, penalties):
    run, random = run_of(steps=0, **problem, **penalties), np.random.default_rng(1)
    task, loss = run.task, run.plan.loss
    origin, (p, q) = random.normal(size=task.size), random.normal(size=(2, 9))
    for directions in (random.normal(size=(2, task.size)), np.eye(task.size)[[0, 1]]):
        thetas = origin + np.c_[p, q] @ directions
        expected = [task.objective(loss, theta, task.mean_loss(theta)) for theta in thetas]
        assert_allclose(Plane(task, loss, origin, directions).objective(p, q), expected, rtol=1e-9)


def test_a_plane_keeps_its_digits_on_unix_times():
    y = (TIMES - 1.7e9) / 1e4 + np.random.default_rng(1).normal(0, 0.01, 60)
    run = run_of(csv_of(t=TIMES, y=y), scale="none", optimizer="exact")
    b, w = run.start[0] + np.linspace(-0.02, 0.02, 5), np.full(5, run.start[1])
    expected = np.mean((b[:, None] + w[:, None] * TIMES - y) ** 2, axis=1)
    plane = Plane(run.task, run.plan.loss, np.zeros(2), np.eye(2))
    assert_allclose(plane.mean_loss(b, w), expected, rtol=1e-6)


def test_the_lowest_point_of_a_plane_is_the_lasso_solution():
    run = run_of(TEN, scale="standard", l1=0.5, steps=0)
    correlation = np.mean(run.task.problem.train.values * run.task.problem.train.targets)
    plane = Plane(run.task, run.plan.loss, np.zeros(2), np.eye(2))
    assert_allclose(plane.lowest(np.ones(2), np.ones(2)), [0, correlation - 0.25], atol=1e-4)


def test_classification_metrics_agree_with_scikit_learn():
    training = trained(CLASSES)
    design, theta = training.task.design, training.theta_at(training.reached)
    truth, scores = design.train.targets, predict(design.train, theta, 0)
    assert measure(design.encoding, design.train, theta, 0) == pytest.approx(
        {
            "logloss": metrics.log_loss(truth, 1 / (1 + np.exp(-scores))),
            "auc": metrics.roc_auc_score(truth, scores),
            "accuracy": metrics.accuracy_score(truth, scores > 0),
        }
    )
    tied = scores.round()
    assert area_under_curve(tied, truth) == pytest.approx(metrics.roc_auc_score(truth, tied))
