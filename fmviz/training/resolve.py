"""Auto settings are resolved here, from the data alone, for the kernels, panels and JSON alike."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from fmviz.arrays import Floats
from fmviz.data.dataset import Dataset
from fmviz.errors import InputError
from fmviz.experiment.optimizers import CONSTANTS, OPTIMIZERS
from fmviz.experiment.settings import FORKABLE, MAX_STEPS, Model, Run
from fmviz.learn.newton import MAX_NEWTON_PARAMETERS
from fmviz.training.geometry import batch_curvature, bowl_of, known_minimum, surface_hessians
from fmviz.training.history import evaluations_planned
from fmviz.training.plan import Loss, Plan
from fmviz.training.task import Task

WORK = 2e9  # what an automatic length may cost, in the units of Task.step_cost: a few seconds
SURFACE_START = (-1.5, 1.0)
SPARSE_SHARE = 0.1  # rows that hold less than this share of the features are sparse
UNSETTLED = ("rmsprop", "adam", "adamw", "adamax", "nadam", "radam", "lion")  # at a constant rate


def resolve_model(model: Model, dataset: Dataset) -> Model:
    """With kind, rank and loss said."""
    sparse = len(dataset.roles.ids) >= 2
    kind = model.kind or ("fm" if (sparse or model.rank) and not model.group_by else "linear")
    if model.group_by and kind != "linear":
        raise InputError(f'group_by needs kind = "linear", not "{kind}".')
    wide = dataset.roles.ids or dataset.table.sparse is not None
    rank = (model.rank or (8 if wide else 4)) if kind == "fm" else None
    loss = model.loss or ("logloss" if dataset.roles.classes else "mse")
    return replace(model, kind=kind, rank=rank, loss=loss)


@dataclass(frozen=True)
class Method:
    """A way to train that suits a task, before the run's own settings are laid over it."""

    optimizer: str
    batch_rows: int
    epochs: float
    rate: float | None = None  # in the optimizer's unit
    momentum: float | None = None
    schedule: str | None = None


def resolve_run(task: Task, model: Model, run: Run) -> Plan:
    """`model` is the run's own, already resolved."""
    rows = task.problem.train.size
    loss = Loss(model.loss or "mse", model.l1, model.l2 or 0.0)
    if model.l2 is None and task.problem.rank and _is_sparse(task):
        on_mean = 0.02 if task.problem.logistic else 0.1
        loss = replace(loss, l2=on_mean * loss.row_factor(rows) * rows)
    method = _choose_method(task, loss, run)
    optimizer = method.optimizer
    _check_optimizer(task, loss, optimizer)

    batch_rows = rows if optimizer == "exact" else method.batch_rows
    per_epoch = -(-rows // batch_rows) if rows else 1
    epochs = math.ceil(method.epochs) if run.epochs is None else run.epochs
    steps = 0 if optimizer == "exact" else epochs * per_epoch if run.steps is None else run.steps
    if steps > MAX_STEPS:
        raise InputError(f"{epochs:,} epochs are {steps:,} steps, and the limit is {MAX_STEPS:,}.")
    constants = dict(OPTIMIZERS[optimizer].constants)
    if method.momentum is not None:
        constants["momentum"] = method.momentum
    constants |= {key: getattr(run, key) for key in constants if getattr(run, key) is not None}
    jitters = batch_rows < rows or loss.l1 or run.gradient_noise or optimizer in UNSETTLED
    auto_schedule = method.schedule or ("cosine" if jitters else "constant")
    plan = Plan(
        loss=loss,
        optimizer=optimizer,
        lr=run.lr or _choose_rate(task, loss, run, method),
        constants=tuple(constants.items()),
        schedule=run.schedule or ("constant" if run.lr else auto_schedule),
        steps=steps,
        batch_rows=batch_rows,
        train_rows=rows,
        shuffle=run.shuffle,
        seed=run.seed,
        patience=(run.patience or 0) if task.problem.eval.size else 0,
        gradient_noise=0.0 if task.design else run.gradient_noise or 0.0,
        init_scale=(0.01 if _is_sparse(task) else 0.1)
        if run.init_scale is None
        else run.init_scale,
    )
    length_unsaid = run.steps is None and run.epochs is None
    if (
        run.patience is None
        and length_unsaid
        and task.problem.rank
        and task.problem.eval.size >= 50
    ):
        plan = replace(plan, patience=max(5, evaluations_planned(task, plan) // 4))
    return plan


def resolve_fork(task: Task, model: Model, parent: Plan, fork: Run) -> Plan:
    """A fork keeps what its parent resolved, except for what it says itself."""
    inherited: dict[str, Any] = {
        key: value for key, value in parent.settings().items() if key in FORKABLE
    }
    inherited["epochs"] = None
    if fork.optimizer not in (None, parent.optimizer):
        inherited |= dict.fromkeys(("lr", *CONSTANTS))
    if fork.epochs is not None:
        inherited["steps"] = None
    said = {key: getattr(fork, key) for key in FORKABLE if getattr(fork, key) is not None}
    run = Run(**inherited | said, shuffle=parent.shuffle, seed=parent.seed)
    if "exact" in (parent.optimizer, run.optimizer):
        raise InputError("The exact solver takes no steps, so it cannot be part of a fork.")
    penalties: dict[str, Any] = {"l1": parent.loss.l1, "l2": parent.loss.l2} | dict(fork.model)
    plan = resolve_run(task, replace(model, **penalties), run)
    begins_at = min(fork.fork_at, parent.steps)
    return replace(
        plan, begins_at=begins_at, steps=max(plan.steps, begins_at), init_scale=parent.init_scale
    )


def start_of(task: Task, plan: Plan, start: tuple[float, ...] | None) -> Floats:
    """theta at step 0. The exact solver starts where it ends."""
    theta, rank = np.zeros(task.size), task.problem.rank
    if start is not None:
        if len(start) != len(task.slots):
            names = ", ".join(task.name_of(slot) for slot in task.slots[:6])
            more = ", ..." if len(task.slots) > 6 else ""
            raise InputError(
                f"start has {len(start)} numbers, and the model has {len(task.slots):,} "
                f"parameters: {names}{more}"
            )
        theta[task.slots] = start
    elif task.design is None:
        theta[:] = SURFACE_START[: task.size]
    elif rank:
        factors = theta[1:].reshape(-1, 1 + rank)[:, 1:]
        factors[:] = np.random.default_rng(plan.seed).normal(0, plan.init_scale, factors.shape)
    if plan.optimizer == "exact":
        theta = bowl_of(task, plan.loss, theta[0]).minimum.copy()
    if task.design and task.design.encoding.group:
        mean = float(task.problem.train.targets.mean())
        odds = (mean + 1e-9) / (1 - mean + 1e-9)
        theta[-1] = math.log(odds) if task.problem.logistic else mean
    return theta


def _is_sparse(task: Task) -> bool:
    train = task.problem.train
    return len(train.values) < SPARSE_SHARE * train.size * len(task.problem.penalty_weights)


def _check_optimizer(task: Task, loss: Loss, optimizer: str) -> None:
    if optimizer == "exact" and not (task.design and task.is_quadratic and not loss.l1):
        raise InputError(
            "The exact solver needs a linear or pairwise model with a squared loss and no L1 "
            "penalty. Choose another optimizer, such as adam."
        )
    if optimizer == "newton" and task.size > MAX_NEWTON_PARAMETERS:
        raise InputError(
            f"This problem is too large for Newton's method: it has {len(task.slots):,} "
            f"parameters, and the limit is {MAX_NEWTON_PARAMETERS}."
        )


def _choose_method(task: Task, loss: Loss, run: Run) -> Method:
    rows = task.problem.train.size
    if task.design is None:
        return Method(run.optimizer or "sgd", 0, 50 if run.optimizer == "newton" else 2000)
    said_batch = rows if run.batch_size == "all" else run.batch_size and min(run.batch_size, rows)
    affordable = max(3.0, WORK / task.step_cost(rows))
    if run.optimizer in ("newton", "exact"):
        epochs = 100 if task.problem.rank else 20 if task.problem.logistic or run.lr else 5
        return Method(run.optimizer, said_batch or rows, min(epochs, affordable))
    if not task.problem.rank and task.design.least_squares.is_small and said_batch in (None, rows):
        return _full_batch_method(task, loss, run, affordable)
    if _is_sparse(task):
        optimizer = run.optimizer or "adagrad"
        batch_rows = said_batch or (1 if optimizer == "adagrad" else min(64, rows))
        epochs = min(max(30, 2e6 / rows), 200) if task.problem.rank else 100
        rate = None if optimizer != "adagrad" else 0.05 if task.problem.rank else 0.5
        schedule = "constant" if task.problem.rank and optimizer == "adagrad" else None
    else:
        optimizer = run.optimizer or "adam"
        batch_rows = said_batch or (rows if rows <= 512 else 128)
        epochs, rate, schedule = max(20, 5000 * batch_rows / rows), None, None
    if batch_rows == rows:
        epochs = max(epochs, 2000)
    return Method(optimizer, batch_rows, min(epochs, affordable), rate, schedule=schedule)


def _full_batch_method(task: Task, loss: Loss, run: Run, affordable: float) -> Method:
    """The plainest method that the spectrum says will reach the least-squares error in time."""
    rows, most = task.problem.train.size, min(affordable, 200_000)
    optimizer = run.optimizer or ("sgd" if run.lr else None)
    if optimizer not in (None, "sgd", "nesterov"):
        return Method(optimizer or "", rows, min(2000, affordable))
    bowl = bowl_of(task, loss)
    for tolerance in (1e-10, 1e-3):
        condition, fall = bowl.difficulty(tolerance)
        if task.problem.logistic:  # flatter near its minimum than the bound that sets the rate
            condition *= 20
        plain, root = condition * fall / 2, math.sqrt(condition)
        if optimizer == "sgd" or (optimizer is None and plain <= min(3000, affordable)):
            return Method("sgd", rows, _round_up(min(max(plain, 50), most)))
        if root * fall <= most:
            break
    else:
        free_choice = optimizer is None and run.steps is None and run.epochs is None
        if free_choice and task.is_quadratic and not loss.l1:
            return Method("exact", rows, 0)
    steps = _round_up(min(max(root * fall, 50), most))
    root = min(root, max(1.0, (run.steps or run.epochs or steps) / 3))
    momentum = 1 - float(f"{2 / (root + 1):.2g}")
    return Method("nesterov", rows, steps, 1.0, round(momentum, 12))


def _choose_rate(task: Task, loss: Loss, run: Run, method: Method) -> float:
    optimizer = OPTIMIZERS[method.optimizer]
    rate = method.rate or optimizer.rate
    if task.design is None:
        start = np.array((run.start or SURFACE_START)[: task.size])
        size = max(1.0, float(np.abs(start).max()))
        if optimizer.rate_unit == "curvature":
            rate /= _surface_curvature(task, np.resize(start, task.size), size)
        elif optimizer.rate_unit == "parameter":
            rate *= size
    elif optimizer.rate_unit == "curvature":
        rate /= batch_curvature(task, loss, method.batch_rows) or 1.0
        if task.problem.rank:  # an FM bends more as V grows toward the size of the target
            rate /= 4 * _target_size(task)
    elif optimizer.rate_unit == "parameter":
        rate *= _parameter_size(task, loss)
        if method.rate is None and method.batch_rows < task.problem.train.size:
            rate *= min(1.0, max(0.05, math.sqrt(method.batch_rows) / 50))  # noisier gradients
    return float(f"{rate:.2g}") if 0 < rate < math.inf else optimizer.rate


def _surface_curvature(task: Task, start: Floats, size: float) -> float:
    """The sharpest of: at the start, and over most of the region that a run may cross."""
    region = np.random.default_rng(0).uniform(-size, size, (64, task.size))
    hessians = surface_hessians(task, np.vstack([start, region]))
    bends = np.abs(np.linalg.eigvalsh(np.nan_to_num(hessians, posinf=0, neginf=0))).max(axis=1)
    return float(max(bends[0], np.percentile(bends, 75))) or 10.0


def _target_size(task: Task) -> float:
    return max(1.0, float(np.sqrt(np.mean(task.problem.train.targets**2))))


def _parameter_size(task: Task, loss: Loss) -> float:
    """Roughly how far the parameters have to travel."""
    assert task.design is not None
    if task.design.scaling == "standard" or task.problem.logistic:
        return 1.0
    if bowl := known_minimum(task, replace(loss, l1=0.0), 0.0):
        return float(np.abs(bowl.minimum).max()) or 1.0
    return math.sqrt(_target_size(task))


def _round_up(steps: float) -> int:
    unit = 10 ** max(0, int(math.log10(steps)) - 1)
    return int(math.ceil(steps / unit) * unit)
