"""Auto settings are resolved here, from the data alone, for the kernels, panels and JSON alike.

`methods` picks the optimizer, batch and length, `rates` guesses the rate, and `trials` checks that
guess and finds an FM's penalty.
"""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from fmviz.arrays import Floats
from fmviz.data.dataset import Dataset
from fmviz.errors import InputError
from fmviz.experiment.optimizers import CONSTANTS, OPTIMIZERS
from fmviz.experiment.settings import FORKABLE, MAX_STEPS, Model, Run
from fmviz.language import tr
from fmviz.learn.newton import MAX_NEWTON_PARAMETERS
from fmviz.progress import Progress, quietly
from fmviz.training.geometry import bowl_of
from fmviz.training.history import evaluations_planned
from fmviz.training.methods import Method, choose_method
from fmviz.training.plan import Loss, Plan
from fmviz.training.rates import guess_rate, two_digits
from fmviz.training.task import Task
from fmviz.training.trials import tried_penalty, tried_rate

SURFACE_START = (-1.5, 1.0)
UNSETTLED = ("rmsprop", "adam", "adamw", "adamax", "nadam", "radam", "lion")  # at a constant rate
USUAL_L2, USUAL_LOGISTIC_L2 = 0.1, 0.02  # of an FM on sparse rows, with a mean loss
FEWEST_ROWS_TO_STOP_ON = 50


def resolve_model(model: Model, dataset: Dataset) -> Model:
    """With kind, rank and loss said."""
    wants_factors = len(dataset.roles.ids) >= 2 or model.rank
    kind = model.kind or ("fm" if wants_factors and not model.group_by else "linear")
    if model.group_by and kind != "linear":
        raise InputError(tr('group_by needs kind = "linear", not "{kind}".', kind=kind))
    wide = dataset.roles.ids or dataset.table.sparse is not None
    rank = (model.rank or (8 if wide else 4)) if kind == "fm" else None
    loss = model.loss or ("logloss" if dataset.roles.classes else "mse")
    return replace(model, kind=kind, rank=rank, loss=loss)


def resolve_run(task: Task, model: Model, run: Run, progress: Progress = quietly) -> Plan:
    """`model` is the run's own, already resolved."""
    loss = Loss(model.loss or "mse", model.l1, model.l2 or 0.0)
    if model.l2 is None and task.problem.rank and task.is_sparse:
        loss = replace(loss, l2=_auto_l2(task, loss, progress))
    plan = _first_plan(task, loss, run)
    if not (run.lr or _is_proven_stable(task, plan)):
        # A model's rate stays put while its start is dragged; a surface's depends on the start.
        start = start_of(task, replace(plan, seed=0), None if task.design else run.start)
        plan = replace(plan, lr=tried_rate(task, plan, start, _is_rough(task, plan), progress))
    return replace(plan, patience=_patience(task, plan, run))


def resolve_fork(
    task: Task, model: Model, parent: Plan, fork: Run, progress: Progress = quietly
) -> Plan:
    """A fork keeps what its parent resolved, except for what it says itself."""
    if "exact" in (parent.optimizer, fork.optimizer):
        raise InputError(tr("The exact solver takes no steps, so it cannot be part of a fork."))
    inherited: dict[str, Any] = {
        key: value for key, value in parent.settings().items() if key in FORKABLE
    }
    inherited["epochs"] = None
    if fork.optimizer not in (None, parent.optimizer):
        inherited |= dict.fromkeys(("lr", *CONSTANTS))
    if fork.epochs is not None:
        inherited["steps"] = None
    said = {key: getattr(fork, key) for key in FORKABLE if getattr(fork, key) is not None}
    shared = Run(shuffle=parent.shuffle, seed=parent.seed, init_scale=parent.init_scale)
    penalties: dict[str, Any] = {"l1": parent.loss.l1, "l2": parent.loss.l2}
    penalties |= {key: value for key, value in fork.model if value is not None}
    run = replace(shared, **inherited | said)
    plan = resolve_run(task, replace(model, **penalties), run, progress)
    begins_at = min(fork.fork_at, parent.steps)
    return replace(plan, begins_at=begins_at, steps=max(plan.steps, begins_at))


def start_of(task: Task, plan: Plan, start: tuple[float, ...] | None) -> Floats:
    """theta at step 0. The exact solver starts where it ends."""
    theta, rank = _placed(task, start), task.problem.rank
    if start is None and rank:
        factors = theta[1:].reshape(-1, 1 + rank)[:, 1:]
        factors[:] = np.random.default_rng(plan.seed).normal(0, plan.init_scale, factors.shape)
    if plan.optimizer == "exact":
        theta = bowl_of(task, plan.loss, theta[0]).minimum.copy()
    if task.design and task.design.encoding.group:  # the last one predicts for an unseen group
        mean = float(task.problem.train.targets.mean())
        theta[-1] = math.log((mean + 1e-9) / (1 - mean + 1e-9)) if task.problem.logistic else mean
    return theta


def _placed(task: Task, start: tuple[float, ...] | None) -> Floats:
    """`start` in the order of theta; or the usual start, with V still zero."""
    if start is None:
        return np.zeros(task.size) if task.design else np.array(SURFACE_START[: task.size])
    if len(start) != len(task.slots):
        names = ", ".join(task.name_of(slot) for slot in task.slots[:6])
        more = ", ..." if len(task.slots) > 6 else ""
        raise InputError(
            tr(
                "start has {given} numbers, and the model has {count:,} parameters: {names}{more}",
                given=len(start),
                count=len(task.slots),
                names=names,
                more=more,
            )
        )
    theta = np.zeros(task.size)
    theta[task.slots] = start
    return theta


def _first_plan(task: Task, loss: Loss, run: Run) -> Plan:
    """All that can be settled without training."""
    method = choose_method(task, loss, run)
    _check_optimizer(task, loss, method.optimizer)
    return Plan(
        loss=loss,
        optimizer=method.optimizer,
        lr=run.lr or guess_rate(task, loss, method, _placed(task, run.start)),
        constants=_constants(method, run),
        schedule=run.schedule or _auto_schedule(task, loss, method, run),
        steps=_steps(task, method, run),
        batch_rows=method.batch_rows,
        train_rows=task.problem.train.size,
        shuffle=run.shuffle,
        seed=run.seed,
        patience=0,
        gradient_noise=0.0 if task.design else run.gradient_noise or 0.0,
        init_scale=_auto_init_scale(task) if run.init_scale is None else run.init_scale,
    )


def _check_optimizer(task: Task, loss: Loss, optimizer: str) -> None:
    if optimizer == "exact" and not (task.design and task.is_quadratic and not loss.l1):
        raise InputError(
            tr(
                "The exact solver needs a linear or pairwise model with a squared loss and no L1 "
                "penalty. Choose another optimizer, such as adam."
            )
        )
    if optimizer == "newton" and task.size > MAX_NEWTON_PARAMETERS:
        raise InputError(
            tr(
                "This problem is too large for Newton's method: it has {count:,} parameters, and "
                "the limit is {limit}.",
                count=len(task.slots),
                limit=MAX_NEWTON_PARAMETERS,
            )
        )


def _constants(method: Method, run: Run) -> tuple[tuple[str, float], ...]:
    constants = dict(OPTIMIZERS[method.optimizer].constants)
    if method.momentum is not None:
        constants["momentum"] = method.momentum
    constants |= {key: getattr(run, key) for key in constants if getattr(run, key) is not None}
    return tuple(constants.items())


def _steps(task: Task, method: Method, run: Run) -> int:
    if method.optimizer == "exact":
        return 0
    if run.steps is not None:
        return run.steps
    epochs = math.ceil(method.epochs) if run.epochs is None else run.epochs
    steps = epochs * (-(-task.problem.train.size // method.batch_rows) if task.design else 1)
    if steps > MAX_STEPS:
        raise InputError(
            tr(
                "{epochs:,} epochs are {steps:,} steps, and the limit is {limit:,}.",
                epochs=epochs,
                steps=steps,
                limit=MAX_STEPS,
            )
        )
    return steps


def _auto_schedule(task: Task, loss: Loss, method: Method, run: Run) -> str:
    if run.lr:
        return "constant"
    is_noisy = method.batch_rows < task.problem.train.size or run.gradient_noise
    jitters = is_noisy or loss.l1 or method.optimizer in UNSETTLED
    return method.schedule or ("cosine" if jitters else "constant")


def _auto_init_scale(task: Task) -> float:
    """Small enough that the pairs start well below the target, on unscaled data too."""
    usual = 0.01 if task.is_sparse else 0.1
    if task.design is None or task.design.scaling == "standard" or not task.problem.rank:
        return usual
    return two_digits(
        usual * min(1.0, math.sqrt(task.design.target_size / task.design.longest_row))
    )


def _auto_l2(task: Task, loss: Loss, progress: Progress) -> float:
    """Found once for the task with its usual method, so that all of its runs share an objective."""

    def find() -> float:
        logistic = task.problem.logistic
        usual = Loss("logloss", 0.0, USUAL_LOGISTIC_L2) if logistic else Loss("mse", 0.0, USUAL_L2)
        plan = _first_plan(task, usual, Run())
        return tried_penalty(task, plan, start_of(task, plan, None), progress)

    rows = task.problem.train.size if loss.summed else 1
    return float(f"{task.findings.get('l2', find) * loss.factor * rows:.3g}")


def _is_proven_stable(task: Task, plan: Plan) -> bool:
    """Whether the guessed rate rests on a true bound on the curvature, and so needs no trial."""
    follows_curvature = OPTIMIZERS[plan.optimizer].rate_unit == "curvature"
    is_bounded = task.design is not None and not task.problem.rank and plan.is_full_batch
    return plan.steps == 0 or (follows_curvature and is_bounded and not plan.loss.l1)


def _is_rough(task: Task, plan: Plan) -> bool:
    """Whether the guessed rate may be off by powers of ten, as it is on unscaled numbers."""
    if task.design is None or task.design.scaling == "standard" or task.is_sparse:
        return False
    return plan.optimizer != "newton" and OPTIMIZERS[plan.optimizer].rate_unit != "curvature"


def _patience(task: Task, plan: Plan, run: Run) -> int:
    held_out = task.problem.eval.size
    if run.patience is not None:
        return run.patience if held_out else 0
    length_unsaid = run.steps is None and run.epochs is None
    if length_unsaid and task.problem.rank and held_out >= FEWEST_ROWS_TO_STOP_ON:
        return max(5, evaluations_planned(task, plan) // 4)
    return 0
