"""What a run is doing at a step, and why, in words. It is computed from the run's own records."""

from dataclasses import dataclass

import numpy as np

from fmviz.language import tr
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
        summary = self.summary[0].upper() + self.summary[1:]
        return tr("{summary}. {detail}", summary=summary, detail=self.detail).strip()


def judge(training: Training, step: int) -> Verdict:
    step = min(step, training.reached)
    if training.plan.optimizer == "exact":
        return Verdict("converged", tr("solved exactly"), tr("Least squares takes no steps."))
    at_end = training.outcome is not None and step == training.reached
    if at_end and (ending := _ending(training)):
        return ending
    count = int(np.searchsorted(training.marks, step, side="right"))
    if count <= 1:
        return Verdict("starting", tr("at the start") if step == 0 else tr("setting out"))
    if training.is_far_above(training.records[count - 1, TRAIN_LOSS]):
        return _too_fast(training, tr("climbing"))
    with np.errstate(all="ignore"):
        return _on_the_way(Trend(training, count))


def _ending(training: Training) -> Verdict | None:
    """Why a run that has ended did not simply finish."""
    if training.status == "diverged":
        return _divergence(training)
    if training.outcome == SINGULAR:
        return Verdict(
            "stopped",
            tr("stopped: the Hessian is singular"),
            tr(
                "At step {step:,} the loss does not curve in some direction, so Newton's method "
                "has no step to take. Collinear features do this, as do one-hot columns beside b "
                "without an L2 penalty.",
                step=training.reached,
            ),
        )
    if training.status == "early_stopped":
        return Verdict(
            "stopped",
            tr("stopped early, best at step {best:,}", best=training.best_step),
            tr(
                "{patience:,} evaluations brought no new best, so the run ended at step {step:,} "
                "and keeps its best parameters.",
                patience=training.plan.patience,
                step=training.reached,
            ),
        )
    return None


def _divergence(training: Training) -> Verdict:
    reached, (first, last) = training.reached, training.records[[0, -1], TRAIN_LOSS]
    if not np.isfinite(first):
        return Verdict("diverged", tr("no finite loss at the start"), tr("Move the start."))
    if training.outcome != NOT_FINITE:
        lead = tr(
            "The loss ended far above where it began, after {reached:,} steps.", reached=reached
        )
        return _too_fast(training, tr("diverged"), lead=lead)
    lead = tr(
        "Step {step:,} was not finite, so the run stops at step {reached:,}.",
        step=reached + 1,
        reached=reached,
    )
    if training.has_no_bottom:
        return Verdict("diverged", tr("diverged: it fell without end"), lead)
    if training.task.design is None and not training.is_far_above(last):
        return Verdict("diverged", tr("diverged: it left the formula's domain"), lead, True)
    return _too_fast(
        training, tr("diverged"), tr("diverged by step {step:,}", step=reached + 1), lead
    )


def _too_fast(training: Training, what: str, dated: str = "", lead: str = "") -> Verdict:
    """`dated` is `what` with its step, for when there is no limit to name."""
    limit, lr = stability_limit(training.task, training.plan), number(training.plan.lr, 3)
    if limit and training.plan.lr > limit:
        summary = tr("{what}: η is above {limit}", what=what, limit=number(limit, 3))
        cause = tr(
            "Each step overshoots the valley by more than the last. This loss is stable only at "
            "rates below {limit}, and the rate is {lr}.",
            limit=number(limit, 3),
            lr=lr,
        )
    else:
        summary = dated or what
        cause = tr("The steps overshoot, so the rate {lr} is probably too large.", lr=lr)
    return Verdict("diverged", summary, f"{lead} {cause}".strip(), rate_may_help=True)


def _on_the_way(trend: Trend) -> Verdict:
    if (best := trend.overfits_since()) is not None:
        return Verdict(
            "overfitting",
            tr("overfitting since step {best:,}", best=best),
            tr(
                "The training loss has kept falling, and the evaluation loss has risen. A penalty "
                "or early stopping would help."
            ),
        )
    if (since := trend.at_minimum_since()) is not None:
        return _converged(since, tr("The loss is at its minimum."))
    if trend.is_short:
        return Verdict(
            "descending", tr("descending") if trend.now < trend.first else tr("overshooting")
        )
    if trend.oscillates:
        return _unsettled(trend)
    if trend.bottom.is_saddle:
        detail = tr("The ground is flat here, but it is a saddle or a plateau, not a minimum.")
        return Verdict("stalled", tr("stalled on flat ground"), detail)
    if trend.descends and trend.crawls:
        return Verdict(
            "descending",
            tr("still descending, at a crawl"),
            tr(
                "It has reached the floor of a narrow valley, where the slope is slight. Scaled "
                "features, momentum or AdaGrad would cross it sooner."
            ),
        )
    if trend.descends:
        return _descending()
    if trend.swings_uphill:
        return Verdict("descending", tr("overshooting"), tr("The steps cross the valley and back."))
    if trend.is_short_of_a_minimum:
        detail = tr(
            "The loss has almost stopped falling, short of a minimum: the steps are too small."
        )
        return Verdict("stalled", tr("stalled"), detail, rate_may_help=True)
    return _converged(trend.level_since(), tr("The loss has levelled off."))


def _unsettled(trend: Trend) -> Verdict:
    if trend.only_jitters and trend.descends_through_jitter:
        return _descending()
    across = tr("The steps cross the valley and back.")
    cause = tr("Each batch pulls its own way.") if trend.is_noisy else across
    detail = tr("{cause} A smaller rate or a falling schedule would let it settle.", cause=cause)
    if trend.only_jitters:
        return Verdict("converged", tr("jittering near the minimum"), detail)
    return Verdict("oscillating", tr("oscillating"), detail, rate_may_help=True)


def _descending() -> Verdict:
    return Verdict("descending", tr("still descending"), tr("More steps would lower the loss."))


def _converged(step: int, detail: str) -> Verdict:
    return Verdict("converged", tr("converged at step {step:,}", step=step), detail)
