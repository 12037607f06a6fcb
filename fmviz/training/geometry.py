"""The shape of an objective: its minimum, its curvature, and the rates that those allow."""

import weakref
from functools import cached_property

import numpy as np

from fmviz.arrays import Floats
from fmviz.learn.interpreter import HESSIAN, evaluate
from fmviz.learn.model import predict
from fmviz.recent import Recent
from fmviz.training.plan import Loss, Plan
from fmviz.training.task import Design, Task

LOGISTIC_BEND = 1 / 8  # log loss bends by at most 1/4 where a square bends by 2
FLAT = 1e-3  # of the curvature along a single parameter


class Bowl:
    """The squared full-batch objective of a design's linear part, without L1."""

    def __init__(self, design: Design, loss: Loss, held_b: float | None) -> None:
        self._design, self._held_b = weakref.proxy(design), held_b
        self._factor = loss.row_factor(design.train.size)
        if design.encoding.logistic:
            self._factor *= LOGISTIC_BEND
        self._ridge = np.append(0, loss.l2 * design.penalty_shares / self._factor)

    @cached_property
    def minimum(self) -> Floats:
        return np.asarray(self._design.least_squares.solve(self._ridge, self._held_b))

    @cached_property
    def mean_loss_at_minimum(self) -> float:
        return self._mean_loss(self.minimum)

    @cached_property
    def has_a_long_valley(self) -> bool:
        """Whether much of the gain lies in directions so flat that descent would not get there.

        A slight ridge holds back just those directions, as stopping early does.
        """
        train = self._design.train
        squares = np.bincount(train.features, train.values**2, len(self._ridge) - 1)
        ridge = self._ridge + FLAT * np.append(train.size, squares)
        short = self._mean_loss(self._design.least_squares.solve(ridge, self._held_b))
        return short > 1.01 * self.mean_loss_at_minimum

    @property
    def curves_everywhere(self) -> bool:
        """Whether the Hessian can be solved against: no columns are collinear."""
        return len(self.modes[0]) == len(self._ridge) - (self._held_b is not None)

    def _mean_loss(self, theta: Floats) -> float:
        train = self._design.train
        return float(np.mean((predict(train, theta, 0) - train.targets) ** 2))

    @cached_property
    def sharpest(self) -> float:
        return float(self._factor * self._design.least_squares.sharpest(self._ridge, self._held_b))

    @cached_property
    def modes(self) -> tuple[Floats, Floats, float]:
        return self._design.least_squares.modes(self._ridge, self._held_b)

    def difficulty(self, tolerance: float) -> tuple[float, float]:
        """To end within this share of the least loss: the condition number of the directions
        that matter, and the logarithm of the factor by which the excess must fall."""
        curvatures, gains, remainder = self.modes
        allowed = max(tolerance * remainder, 1e-26 * gains.sum(), 1e-300)
        matter = np.cumsum(gains[::-1])[::-1] > allowed / 2
        if not matter.any():
            return 1.0, 1.0
        condition = curvatures[0] / curvatures[matter][-1]
        return float(condition), float(np.log(2 * gains.sum() / allowed))


_bowls: "weakref.WeakKeyDictionary[Design, Recent[Bowl]]" = weakref.WeakKeyDictionary()


def bowl_of(task: Task, loss: Loss, b: float = 0.0) -> Bowl:
    """`b` matters only to a task that holds it."""
    design, held_b = task.design, float(b) if task.problem.hold_b else None
    assert design is not None
    recent = _bowls.setdefault(design, Recent(16))
    return recent.get((loss.name, loss.l2, held_b), lambda: Bowl(design, loss, held_b))


def known_minimum(task: Task, loss: Loss, b: float) -> Bowl | None:
    """The bowl, if its minimum is the objective's and is quick to find."""
    if task.design and task.is_quadratic and not loss.l1 and task.design.least_squares.is_small:
        return bowl_of(task, loss, b)
    return None


def surface_hessians(task: Task, points: Floats) -> Floats:
    second = evaluate(task.problem.program, points, HESSIAN)[:, [3, 4, 4, 5]]
    return second.reshape(-1, 2, 2)[:, : task.size, : task.size]


def batch_curvature(task: Task, loss: Loss, batch_rows: int) -> float:
    """The curvature that a step on a random batch must expect (Gower et al. 2019)."""
    assert task.design is not None
    n, whole = task.design.train.size, bowl_of(task, loss).sharpest
    if batch_rows >= n:
        return whole
    one_row = 2 * task.design.longest_row * loss.row_factor(n) * n + 2 * loss.l2
    one_row *= LOGISTIC_BEND if task.problem.logistic else 1
    mixed = (n * (batch_rows - 1) * whole + (n - batch_rows) * one_row) / (batch_rows * (n - 1))
    return mixed * batch_rows / n if loss.summed else mixed


def stability_limit(task: Task, plan: Plan) -> float | None:
    """The rate above which this run must diverge, where the loss is quadratic and there is one."""
    momentum = dict(plan.constants).get("momentum", 0.0)
    room = {
        "sgd": 2.0,
        "momentum": 2 * (1 + momentum),
        "nesterov": 2 * (1 + momentum) / (1 + 2 * momentum),
    }.get(plan.optimizer)
    if room is None or not (task.is_quadratic and plan.is_full_batch):
        return None
    if task.design:
        sharpest = bowl_of(task, plan.loss).sharpest
    else:
        hessian = np.nan_to_num(surface_hessians(task, np.zeros((1, task.size)))[0])
        flattest, *_, sharpest = np.linalg.eigvalsh(hessian)[[0, -1]]
        if flattest < 0:  # a saddle: every rate runs off
            return None
    return float(room / sharpest) if sharpest > 0 else None
