"""What a run is doing at a step, and why, in words. It is computed from the run's own records."""

from dataclasses import dataclass

import numpy as np

from fmviz.learn.types import NOT_FINITE, SINGULAR, TRAIN_LOSS
from fmviz.text import number
from fmviz.training.geometry import stability_limit
from fmviz.training.training import Training
from fmviz.training.trend import Trend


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
    if training.is_far_above(training.records[count - 1, TRAIN_LOSS]):
        return _too_fast(training, "climbing")
    with np.errstate(all="ignore"):
        return _on_the_way(Trend(training, count))


def _ending(training: Training) -> Verdict | None:
    """Why a run that has ended did not simply finish."""
    if training.status == "diverged":
        return _divergence(training)
    if training.outcome == SINGULAR:
        return Verdict(
            "stopped",
            "stopped: the Hessian is singular",
            f"At step {training.reached:,} the loss does not curve in some direction, so Newton's "
            "method has no step to take. Collinear features do this, as do one-hot columns beside "
            "b without an L2 penalty.",
        )
    if training.status == "early_stopped":
        return Verdict(
            "stopped",
            f"stopped early, best at step {training.best_step:,}",
            f"{training.plan.patience:,} evaluations brought no new best, so the run ended at "
            f"step {training.reached:,} and keeps its best parameters.",
        )
    return None


def _divergence(training: Training) -> Verdict:
    reached, (first, last) = training.reached, training.records[[0, -1], TRAIN_LOSS]
    if not np.isfinite(first):
        return Verdict("diverged", "no finite loss at the start", "Move the start.")
    if training.outcome != NOT_FINITE:
        lead = f"The loss ended far above where it began, after {reached:,} steps."
        return _too_fast(training, "diverged", lead=lead)
    lead = f"Step {reached + 1:,} was not finite, so the run stops at step {reached:,}."
    if training.has_no_bottom:
        return Verdict("diverged", "diverged: it fell without end", lead)
    if training.task.design is None and not training.is_far_above(last):
        return Verdict("diverged", "diverged: it left the formula's domain", lead, True)
    return _too_fast(training, "diverged", f" by step {reached + 1:,}", lead)


def _too_fast(training: Training, what: str, when: str = "", lead: str = "") -> Verdict:
    limit, lr = stability_limit(training.task, training.plan), number(training.plan.lr, 3)
    if limit and training.plan.lr > limit:
        summary = f"{what}: η is above {number(limit, 3)}"
        cause = (
            "Each step overshoots the valley by more than the last. This loss is stable only at "
            f"rates below {number(limit, 3)}, and the rate is {lr}."
        )
    else:
        summary, cause = (
            what + when,
            f"The steps overshoot, so the rate {lr} is probably too large.",
        )
    return Verdict("diverged", summary, f"{lead} {cause}".strip(), rate_may_help=True)


def _on_the_way(trend: Trend) -> Verdict:
    if (best := trend.overfits_since()) is not None:
        return Verdict(
            "overfitting",
            f"overfitting since step {best:,}",
            "The training loss has kept falling, and the evaluation loss has risen. A penalty or "
            "early stopping would help.",
        )
    if (since := trend.at_minimum_since()) is not None:
        return _converged(since, "The loss is at its minimum.")
    if trend.is_short:
        return Verdict("descending", "descending" if trend.now < trend.first else "overshooting")
    if trend.oscillates:
        across = "The steps cross the valley and back"
        cause = "Each batch pulls its own way" if trend.is_noisy else across
        advice = "A smaller rate or a falling schedule would let it settle."
        return Verdict("oscillating", "oscillating", f"{cause}. {advice}", rate_may_help=True)
    if trend.bottom.is_saddle:
        detail = "The ground is flat here, but it is a saddle or a plateau, not a minimum."
        return Verdict("stalled", "stalled on flat ground", detail)
    if trend.descends and trend.crawls:
        return Verdict(
            "descending",
            "still descending, at a crawl",
            "It has reached the floor of a narrow valley, where the slope is slight. Scaled "
            "features, momentum or AdaGrad would cross it sooner.",
        )
    if trend.descends:
        return Verdict("descending", "still descending", "More steps would lower the loss.")
    if trend.is_short_of_a_minimum:
        detail = "The loss has almost stopped falling, short of a minimum: the steps are too small."
        return Verdict("stalled", "stalled", detail, rate_may_help=True)
    return _converged(trend.level_since(), "The loss has levelled off.")


def _converged(step: int, detail: str) -> Verdict:
    return Verdict("converged", f"converged at step {step:,}", detail)
