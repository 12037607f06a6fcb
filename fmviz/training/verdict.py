"""What a run is doing at a step, and why, in words. It is computed from the run's own records."""

from dataclasses import dataclass

import numpy as np

from fmviz.arrays import Floats
from fmviz.learn.interpreter import GRADIENT, evaluate
from fmviz.learn.types import (
    EVAL_LOSS,
    FIRST_TRACKED,
    GRADIENT_SQUARED,
    NOT_FINITE,
    SINGULAR,
    STEP_SQUARED,
    TRAIN_LOSS,
)
from fmviz.text import number
from fmviz.training.geometry import known_minimum, stability_limit, surface_hessians
from fmviz.training.training import Training

SAMPLES = 2001  # records read for one verdict
FEWEST_RECORDS = 10
OVERFIT = 1.04  # evaluation loss over its best: 2% in RMSE
AT_MINIMUM = 1e-6  # excess loss, as a share of the least
AT_MINIMUM_WITH_NOISE = 2e-3
LEVEL = 1e-3  # a fall, over the last fifth of the steps, that is no longer progress


@dataclass(frozen=True)
class Verdict:
    kind: str
    """starting, descending, converged, stalled, oscillating, overfitting, stopped or diverged"""
    summary: str
    detail: str = ""
    rate_may_help: bool = False

    @property
    def message(self) -> str:
        return f"{self.summary[0].upper()}{self.summary[1:]}. {self.detail}".strip()


def judge(training: Training, step: int) -> Verdict:
    step = min(step, training.reached)
    if training.plan.optimizer == "exact":
        return Verdict("converged", "solved exactly", "Least squares takes no steps.")
    at_end = training.outcome is not None and step == training.reached
    if at_end and (ending := _ending(training)):
        return ending
    count = int(np.searchsorted(training.marks, step, side="right"))
    if count <= 1:
        return Verdict("starting", "at the start" if step == 0 else "setting out")
    losses = training.records[:count, TRAIN_LOSS]
    if training.is_far_above(losses[-1]):
        return Verdict("diverged", "climbing" + _above_limit(training), _too_fast(training), True)
    # An odd stride keeps both ends of a two-step oscillation in view.
    picked = np.arange(count - 1, -1, -(count // SAMPLES | 1))[::-1]
    with np.errstate(all="ignore"):
        records = training.records[picked]
        return _overfitting(training, picked, records) or _progress(training, picked, records)


def _above_limit(training: Training) -> str:
    limit = stability_limit(training.task, training.plan)
    return f": η is above {number(limit, 3)}" if limit and training.plan.lr > limit else ""


def _too_fast(training: Training) -> str:
    limit, lr = stability_limit(training.task, training.plan), number(training.plan.lr, 3)
    if limit and training.plan.lr > limit:
        return (
            f"Each step overshoots the valley by more than the last. This loss is stable only at "
            f"rates below {number(limit, 3)}, and the rate is {lr}."
        )
    return f"The steps overshoot, so the rate {lr} is probably too large."


def _ending(training: Training) -> Verdict | None:
    reached, losses = training.reached, training.records[:, TRAIN_LOSS]
    if training.outcome == SINGULAR:
        return Verdict(
            "stopped",
            "stopped: the Hessian is singular",
            f"At step {reached:,} the loss does not curve in some direction, so Newton's method "
            "has no step to take. Collinear features do this, as do one-hot columns beside b "
            "without an L2 penalty.",
        )
    if training.status == "early_stopped":
        return Verdict(
            "stopped",
            f"stopped early, best at step {training.best_step:,}",
            f"{training.plan.patience:,} evaluations brought no new best, so the run ended at "
            f"step {reached:,} and keeps its best parameters.",
        )
    if training.status != "diverged":
        return None
    if not np.isfinite(losses[0]):
        return Verdict("diverged", "no finite loss at the start", "Move the start.")
    if training.outcome != NOT_FINITE:
        lead = f"The loss ended far above where it began, after {reached:,} steps."
    else:
        lead = f"Step {reached + 1:,} was not finite, so the run stops at step {reached:,}."
        if training.task.design is None and not training.is_far_above(losses[-1]):
            bottomless = losses[-1] < -1e30
            cause = "fell without end" if bottomless else "left the formula's domain"
            return Verdict("diverged", f"diverged: it {cause}", lead, not bottomless)
    summary = "diverged" + (_above_limit(training) or f" by step {reached + 1:,}")
    if training.outcome != NOT_FINITE and not _above_limit(training):
        summary = "diverged"
    return Verdict("diverged", summary, f"{lead} {_too_fast(training)}", True)


def _overfitting(training: Training, picked: Floats, records: Floats) -> Verdict | None:
    if not training.task.problem.eval.size or len(records) < FEWEST_RECORDS:
        return None
    train, held_out = records[:, TRAIN_LOSS], records[:, EVAL_LOSS]
    best, tail = int(np.argmin(held_out)), -max(2, len(records) // 10)
    worse = held_out[tail:].min() > OVERFIT * held_out[best]
    if not (worse and train[tail:].max() < train[best]):
        return None
    return Verdict(
        "overfitting",
        f"overfitting since step {training.marks[picked[best]]:,}",
        "The training loss has kept falling, and the evaluation loss has risen. A penalty or "
        "early stopping would help.",
    )


def _progress(training: Training, picked: Floats, records: Floats) -> Verdict:
    task, plan = training.task, training.plan
    steps, losses = training.marks[picked], records[:, TRAIN_LOSS]
    first, now = training.records[0, TRAIN_LOSS], losses[-1]
    noisy = not plan.is_full_batch or plan.gradient_noise > 0
    least, at_saddle = _least_loss(training, records[-1])
    scale = abs(now) if task.design else max(abs(first - now), 1e-3 * abs(first))
    if least is not None:
        allowed = (AT_MINIMUM_WITH_NOISE if noisy else AT_MINIMUM) * abs(least)
        near = np.abs(losses - least) <= allowed + 1e-10 * max(abs(first - least), 1e-20)
        if near[-1]:
            return _converged(training, picked, near, "The loss is at its minimum.")
    if len(records) < FEWEST_RECORDS:
        return Verdict("descending", "descending" if now < first else "overshooting")

    recent = records[min(int(np.searchsorted(steps, 0.8 * steps[-1])), len(records) - 8) :]
    tail, half = recent[:, TRAIN_LOSS], len(recent) // 2
    fall = 2 * (tail[:half].mean() - tail[half:].mean())
    swing = np.ptp(tail)
    slopes = np.sqrt(recent[:, GRADIENT_SQUARED])
    steep = slopes.mean() > 1e-4 * np.sqrt(records[:, GRADIENT_SQUARED].max())
    travelled = np.sqrt(recent[1:, STEP_SQUARED]).sum()
    net = np.linalg.norm(recent[-1, FIRST_TRACKED:] - recent[0, FIRST_TRACKED:])
    rises = np.mean(np.diff(tail) > 0) > 0.2 and swing > 0.02 * scale and fall < swing / 2
    bounces = not noisy and steep and travelled > 5 * net and abs(fall) <= 0.02 * scale
    if rises or (bounces and len(training.log.tracked) == task.size):
        cause = "Each batch pulls its own way" if noisy else "The steps cross the valley and back"
        advice = "A smaller rate or a falling schedule would let it settle."
        return Verdict("oscillating", "oscillating", f"{cause}. {advice}", True)

    gap = abs(now - least) if least is not None else scale
    if least is not None and task.design and plan.loss.l2:
        fall = abs(fall)  # a penalty may pull the loss up to its optimum
    if fall > LEVEL * gap and not at_saddle:
        slow = least is not None and fall < 0.3 * gap and gap < 0.01 * abs(first - now)
        if slow and task.design:
            return Verdict(
                "descending",
                "still descending, at a crawl",
                "It has reached the floor of a narrow valley, where the slope is slight. Scaled "
                "features, momentum or AdaGrad would cross it sooner.",
            )
        return Verdict("descending", "still descending", "More steps would lower the loss.")
    if at_saddle:
        detail = "The ground is flat here, but it is a saddle or a plateau, not a minimum."
        return Verdict("stalled", "stalled on flat ground", detail)
    hardly_moved = first - now < 0.01 * abs(first) and steep and not noisy
    if (
        hardly_moved
        or (least is not None and gap > 0.01 * scale)
        or (task.formula and steep and not noisy)
    ):
        detail = "The loss has almost stopped falling, short of a minimum: the steps are too small."
        return Verdict("stalled", "stalled", detail, True)
    level = np.abs(losses - now) <= max(swing, LEVEL * scale)
    return _converged(training, picked, level, "The loss has levelled off.")


def _least_loss(training: Training, record: Floats) -> tuple[float | None, bool]:
    """The loss at the minimum that the run is heading for, if known; and whether it is stuck."""
    task = training.task
    if task.design:
        bowl = known_minimum(task, training.plan.loss, training.start[0])
        sampled = (
            not training.plan.is_full_batch and task.design.train_sample is not task.design.train
        )
        return (bowl.mean_loss_at_minimum if bowl and not sampled else None), False
    point = record[None, FIRST_TRACKED:]
    value, *gradient = evaluate(task.problem.program, point, GRADIENT)[0, : 1 + task.size]
    hessian = surface_hessians(task, point)[0]
    if not (np.isfinite(hessian).all() and np.isfinite(gradient).all()):
        return None, False
    bends, axes = np.linalg.eigh(hessian)
    if bends[0] > 0:  # the minimum of the local quadratic
        return float(value - np.sum((axes.T @ gradient) ** 2 / bends) / 2), False
    flat = np.linalg.norm(gradient) < 1e-4 * np.abs(bends).max()
    return None, bool(flat and bends[0] < -1e-6 * abs(bends[-1]))


def _converged(training: Training, picked: Floats, settled: Floats, detail: str) -> Verdict:
    unsettled = np.flatnonzero(~settled)
    since = picked[min(unsettled[-1] + 1, len(picked) - 1)] if len(unsettled) else 0
    return Verdict("converged", f"converged at step {training.marks[since]:,}", detail)
