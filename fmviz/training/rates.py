"""A first guess at a learning rate, from how sharply the loss bends and how far there is to go."""

import math
from dataclasses import replace

import numpy as np

from fmviz.arrays import Floats
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.training.geometry import batch_curvature, known_minimum, surface_hessians
from fmviz.training.methods import Method
from fmviz.training.plan import Loss
from fmviz.training.task import Task


def guess_rate(task: Task, loss: Loss, method: Method, start: Floats) -> float:
    """The optimizer's default rate in the task's own units. `start` matters only to a surface."""
    optimizer = OPTIMIZERS[method.optimizer]
    rate = method.rate or optimizer.rate
    if optimizer.rate_unit == "curvature":
        rate /= _model_curvature(task, loss, method) if task.design else _curvature(task, start)
    elif optimizer.rate_unit == "parameter":
        rate *= _distance(task, loss) * _noise_share(task, method) if task.design else _reach(start)
    return two_digits(rate) if 0 < rate < math.inf else optimizer.rate


def two_digits(value: float) -> float:
    return float(f"{value:.2g}")


def _reach(start: Floats) -> float:
    return max(1.0, float(np.abs(start).max()))


def _curvature(surface: Task, start: Floats) -> float:
    """The sharpest of: at the start, and over most of the region that a run may cross."""
    region = np.random.default_rng(0).uniform(-_reach(start), _reach(start), (64, surface.size))
    hessians = surface_hessians(surface, np.vstack([start, region]))
    bends = np.abs(np.linalg.eigvalsh(np.nan_to_num(hessians, posinf=0, neginf=0))).max(axis=1)
    return float(max(bends[0], np.percentile(bends, 75))) or 10.0


def _model_curvature(task: Task, loss: Loss, method: Method) -> float:
    assert task.design is not None
    linear = batch_curvature(task, loss, method.batch_rows) or 1.0
    # An FM bends more as V grows toward the size of the target.
    return linear * 4 * max(1.0, task.design.target_size) if task.problem.rank else linear


def _distance(task: Task, loss: Loss) -> float:
    """Roughly how far the parameters have to travel."""
    assert task.design is not None
    if task.design.scaling == "standard" or task.problem.logistic:
        return 1.0
    if bowl := known_minimum(task, replace(loss, l1=0.0), 0.0):
        return float(np.abs(bowl.minimum).max()) or 1.0
    return math.sqrt(task.design.target_size)


def _noise_share(task: Task, method: Method) -> float:
    """Small batches need a smaller rate, except under AdaGrad, whose steps shrink with noise."""
    if method.optimizer == "adagrad" or method.batch_rows == task.problem.train.size:
        return 1.0
    return min(1.0, max(0.05, math.sqrt(method.batch_rows) / 50))
