"""Which optimizer, batch and length suit a task, where its run does not say."""

import math
from dataclasses import dataclass

from fmviz.experiment.settings import Run
from fmviz.learn.newton import MAX_NEWTON_PARAMETERS
from fmviz.training.geometry import bowl_of
from fmviz.training.plan import Loss
from fmviz.training.task import Task

WORK = 2e9  # what an automatic length may cost, in the units of Task.step_cost: a few seconds
USUAL_STEPS = 2000  # on a surface, or on all rows at once
MOST_PLAIN_STEPS = 3000  # where gradient descent needs more, momentum takes over
MOST_FULL_BATCH_STEPS = 200_000
TOLERANCES = (1e-10, 1e-3)  # excess over the least loss: hoped for, and good enough
LOGISTIC_FLATNESS = 20  # log loss is flatter near its minimum than the bound that sets the rate
MANY_ROWS = 50_000
MOST_VALUES_TO_SOLVE = 20_000_000


@dataclass(frozen=True)
class Method:
    """A way to train that suits a task, before the run's own settings are laid over it."""

    optimizer: str
    batch_rows: int
    epochs: float
    rate: float | None = None  # in the optimizer's unit
    momentum: float | None = None
    schedule: str | None = None


def choose_method(task: Task, loss: Loss, run: Run) -> Method:
    if task.design is None:
        return Method(run.optimizer or "sgd", 0, 50 if run.optimizer == "newton" else USUAL_STEPS)
    rows, batch_rows = task.problem.train.size, _batch_said(task, run)
    if run.optimizer == "exact":
        return Method("exact", rows, 0)
    if run.optimizer == "newton":
        return _newton(task, run)
    if not task.problem.rank and batch_rows in (None, rows):
        if task.design.least_squares.is_small:
            return _full_batch(task, loss, run)
        if _needs_solving(task, loss, run):
            return Method("exact", rows, 0)
    return _on_sparse_rows(task, run) if task.is_sparse else _on_dense_rows(task, run)


def _batch_said(task: Task, run: Run) -> int | None:
    rows = task.problem.train.size
    if run.batch_size is None:
        return None
    return rows if run.batch_size == "all" else min(run.batch_size, rows)


def _affordable(task: Task, epochs: float) -> float:
    return min(epochs, max(3.0, WORK / task.step_cost(task.problem.train.size)))


def _is_free_choice(loss: Loss, run: Run) -> bool:
    """Whether a solver may stand in for descent: the run says nothing about its steps."""
    said = (run.optimizer, run.lr, run.steps, run.epochs)
    return all(each is None for each in said) and not loss.l1


def _newton(task: Task, run: Run) -> Method:
    one_step_will_do = task.is_quadratic and not run.lr
    epochs = 100 if task.problem.rank else 5 if one_step_will_do else 20
    batch_rows = _batch_said(task, run) or task.problem.train.size
    affordable = WORK / task.hessian_cost(task.problem.train.size)
    return Method("newton", batch_rows, min(_affordable(task, epochs), max(affordable, 5)))


def _on_sparse_rows(task: Task, run: Run) -> Method:
    """AdaGrad, a row at a time: a rare feature keeps a large rate until it has been seen."""
    rows, optimizer = task.problem.train.size, run.optimizer or "adagrad"
    batch_rows = _batch_said(task, run) or (1 if optimizer == "adagrad" else min(64, rows))
    epochs = min(max(30, 2e6 / rows), 200) if task.problem.rank else 100
    epochs = _affordable(task, USUAL_STEPS if batch_rows == rows else epochs)
    if optimizer != "adagrad":
        return Method(optimizer, batch_rows, epochs)
    if not task.problem.rank:
        return Method(optimizer, batch_rows, epochs, rate=0.5)
    if rows < MANY_ROWS:
        return Method(optimizer, batch_rows, epochs, rate=0.15, schedule="cosine")
    return Method(optimizer, batch_rows, epochs, rate=0.05, schedule="constant")


def _on_dense_rows(task: Task, run: Run) -> Method:
    rows = task.problem.train.size
    batch_rows = _batch_said(task, run) or (rows if rows <= 512 else 128)
    epochs = max(20, 5000 * batch_rows / rows)
    return Method(run.optimizer or "adam", batch_rows, _affordable(task, epochs))


def _full_batch(task: Task, loss: Loss, run: Run) -> Method:
    """The plainest method that the spectrum says will reach the least loss in time."""
    rows, most = task.problem.train.size, _affordable(task, MOST_FULL_BATCH_STEPS)
    optimizer = run.optimizer or ("sgd" if run.lr else None)
    if optimizer and optimizer not in ("sgd", "nesterov"):
        return Method(optimizer, rows, _affordable(task, USUAL_STEPS))

    def length(steps: float) -> int:
        return _round_up(min(max(steps, 50), most))

    bowl = bowl_of(task, loss)
    for tolerance in TOLERANCES:
        condition, fall = bowl.difficulty(tolerance)
        condition *= LOGISTIC_FLATNESS if task.problem.logistic else 1
        plain_steps, accelerated_steps = condition * fall / 2, math.sqrt(condition) * fall
        plain_will_do = plain_steps <= _affordable(task, MOST_PLAIN_STEPS)
        if optimizer == "sgd" or (optimizer is None and plain_will_do):
            return Method("sgd", rows, length(plain_steps))
        if accelerated_steps <= most:
            break
    if accelerated_steps > most and _is_free_choice(loss, run):
        if task.is_quadratic:
            return Method("exact", rows, 0)
        if bowl.curves_everywhere and task.size <= MAX_NEWTON_PARAMETERS:
            return _newton(task, run)
    steps = length(accelerated_steps)
    momentum = _best_momentum(condition, run.steps or run.epochs or steps)
    return Method("nesterov", rows, steps, rate=1.0, momentum=momentum)


def _best_momentum(condition: float, steps: int) -> float:
    """(root - 1) / (root + 1) of the condition number, or less if the run is too short for that."""
    root = min(math.sqrt(condition), max(1.0, steps / 3))
    return round(1 - float(f"{2 / (root + 1):.2g}"), 12)


def _needs_solving(task: Task, loss: Loss, run: Run) -> bool:
    """Whether mini-batches would fall short of least squares on a model too wide for a spectrum."""
    assert task.design is not None
    train = task.problem.train
    has_a_clear_minimum = 2 * task.size < train.size and not task.design.encoding.pairwise
    return (
        task.is_quadratic
        and _is_free_choice(loss, run)
        and has_a_clear_minimum
        and len(train.values) <= MOST_VALUES_TO_SOLVE
        and bool((train.values != 1).any())  # one-hot columns alone are never nearly collinear
        and bowl_of(task, loss).has_a_long_valley
    )


def _round_up(steps: float) -> int:
    """To two digits."""
    unit = 10 ** max(0, int(math.log10(steps)) - 1)
    return int(math.ceil(steps / unit) * unit)
