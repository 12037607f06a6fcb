"""What a run's records show up to a step: how the loss has moved lately, and where it is bound."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from fmviz.arrays import Bools, Floats
from fmviz.learn.interpreter import GRADIENT, evaluate
from fmviz.learn.types import EVAL_LOSS, FIRST_TRACKED, GRADIENT_SQUARED, STEP_SQUARED, TRAIN_LOSS
from fmviz.training.geometry import known_minimum, surface_hessians
from fmviz.training.task import Task
from fmviz.training.training import Training

SAMPLES = 2001  # records read for one trend
FEWEST_RECORDS = 10
LATELY = 0.8  # from this share of the steps on
OVERFIT = 1.04  # evaluation loss over its best: 2% in RMSE
AT_MINIMUM, AT_MINIMUM_WITH_NOISE = 1e-6, 2e-3  # excess loss, as a share of the least
VANISHED = 1e-10  # excess loss that is as good as none, as a share of the first
LEVEL = 1e-3  # a recent fall that is no longer progress, as a share of the loss
SWING = 0.02  # a recent range of the loss that is more than a tremor, as a share of it
JITTER = 0.1  # a recent range of a noisy loss that does not matter, as a share of its whole fall
FLAT = 1e-4  # a slope that is as good as none, as a share of the steepest


class Bottom(NamedTuple):
    loss: float | None  # at the minimum that the run is heading for, if that is known
    is_saddle: bool = False  # the run rests on flat ground that falls away to one side


class Trend:
    """Of a run's first `count` records. Losses are the recorded ones: means, with no penalty."""

    def __init__(self, training: Training, count: int) -> None:
        self._training, self._task, plan = training, training.task, training.plan
        # An odd stride keeps both ends of a two-step oscillation in view.
        picked = np.arange(count - 1, -1, -(count // SAMPLES | 1))[::-1]
        self._steps, self._records = training.marks[picked], training.records[picked]
        self._losses = self._records[:, TRAIN_LOSS]
        self.first, self.now = float(training.records[0, TRAIN_LOSS]), float(self._losses[-1])
        self.is_noisy = not plan.is_full_batch or plan.gradient_noise > 0
        self.is_short = len(picked) < FEWEST_RECORDS
        lately = int(np.searchsorted(self._steps, LATELY * self._steps[-1]))
        self._recent = self._records[max(0, min(lately, len(picked) - 8)) :]

    @cached_property
    def bottom(self) -> Bottom:
        task, training = self._task, self._training
        if task.design is None:
            return _bottom_near(task, self._records[-1, FIRST_TRACKED:])
        is_sampled = self.is_noisy and task.design.train_sample is not task.design.train
        bowl = None if is_sampled else known_minimum(task, training.plan.loss, training.start[0])
        if bowl:
            return Bottom(bowl.mean_loss_at_minimum)
        return Bottom(0.0 if self.now <= VANISHED * self.first else None)

    def overfits_since(self) -> int | None:
        """The best step, if the evaluation loss has since risen, above a falling training loss."""
        if self.is_short or not self._task.problem.eval.size:
            return None
        held_out = self._records[:, EVAL_LOSS]
        best, tail = int(np.argmin(held_out)), -max(2, len(held_out) // 10)
        has_risen = held_out[tail:].min() > max(OVERFIT * held_out[best], self.now)
        has_fallen = self._losses[tail:].max() < self._losses[best]
        return int(self._steps[best]) if has_risen and has_fallen else None

    def at_minimum_since(self) -> int | None:
        if (least := self.bottom.loss) is None:
            return None
        allowed = (AT_MINIMUM_WITH_NOISE if self.is_noisy else AT_MINIMUM) * abs(least)
        allowed += VANISHED * max(abs(self.first - least), 1e-20)
        near = np.abs(self._losses - least) <= allowed
        return self._holds_since(near) if near[-1] else None

    def level_since(self) -> int:
        allowed = max(self._swing, LEVEL * self._scale)
        return self._holds_since(np.abs(self._losses - self.now) <= allowed)

    @property
    def oscillates(self) -> bool:
        """The loss goes up and down; or it stays level while the steps go to and fro."""
        often_rises = np.mean(np.diff(self._recent[:, TRAIN_LOSS]) > 0) > 0.2
        if often_rises and self._swing > SWING * self._scale and self._fall < self._swing / 2:
            return True
        if self.is_noisy or len(self._training.log.tracked) < self._task.size:
            return False
        travelled = np.sqrt(self._recent[1:, STEP_SQUARED]).sum()
        net = np.linalg.norm(self._recent[-1, FIRST_TRACKED:] - self._recent[0, FIRST_TRACKED:])
        is_level = abs(self._fall) <= SWING * self._scale
        return bool(is_level and self._is_on_a_slope and travelled > 5 * net)

    @property
    def only_jitters(self) -> bool:
        """Noise moves the loss, but by less than its size and far less than it has fallen."""
        return self.is_noisy and self._swing < min(JITTER * (self.first - self.now), self._scale)

    @property
    def descends_through_jitter(self) -> bool:
        """Noise hides the recent fall, so this looks at what is left, or back to half way."""
        if self.bottom.loss is not None:
            return self._gap > 2 * self._swing
        later_half = self._losses[self._steps >= self._steps[-1] / 2]
        earlier, later = np.array_split(later_half, 2)
        return bool(earlier.mean() - later.mean() > self._swing / 2)

    @property
    def descends(self) -> bool:
        # A penalty may pull the loss up to its optimum.
        may_rise = self.bottom.loss is not None and self._training.plan.loss.l2
        fall = abs(self._fall) if may_rise else self._fall
        if self.bottom.loss is not None and not self.is_noisy:  # a long run can afford to be slow
            fall *= max(1.0, self._training.plan.steps / self._steps[-1])
        return fall > LEVEL * self._gap

    @property
    def swings_uphill(self) -> bool:
        """A surface's run has lately been carried up a slope, as by its momentum."""
        rises = np.diff(self._recent[:, TRAIN_LOSS]) > LEVEL * self._gap
        return self._task.design is None and not self.is_noisy and bool(rises.any())

    @property
    def crawls(self) -> bool:
        """Nearly all of the fall is behind the run, and the rest is slow to come."""
        if self._task.design is None or self.bottom.loss is None:
            return False
        return self._fall < 0.3 * self._gap and self._gap < 0.01 * abs(self.first - self.now)

    @property
    def is_short_of_a_minimum(self) -> bool:
        if self.bottom.loss is not None and self._gap > 0.01 * self._scale:
            return True
        hardly_moved = self.first - self.now < 0.01 * abs(self.first)
        slope_tells = not self.is_noisy and (hardly_moved or self._task.design is None)
        return slope_tells and self._is_on_a_slope

    @property
    def _scale(self) -> float:
        """What a change is large or small against. A formula's zero means nothing."""
        if self._task.design:
            return abs(self.now)
        return max(abs(self.first - self.now), 1e-3 * abs(self.first))

    @property
    def _gap(self) -> float:
        """What is left to gain, as far as is known."""
        return self._scale if self.bottom.loss is None else abs(self.now - self.bottom.loss)

    @cached_property
    def _fall(self) -> float:
        earlier, later = np.array_split(self._recent[:, TRAIN_LOSS], 2)
        return float(2 * (earlier.mean() - later.mean()))

    @property
    def _swing(self) -> float:
        return float(np.ptp(self._recent[:, TRAIN_LOSS]))

    @property
    def _is_on_a_slope(self) -> bool:
        steepest = np.sqrt(self._records[:, GRADIENT_SQUARED].max())
        return bool(np.sqrt(self._recent[:, GRADIENT_SQUARED]).mean() > FLAT * steepest)

    def _holds_since(self, holds: Bools) -> int:
        breaks = np.flatnonzero(~holds)
        return int(self._steps[min(breaks[-1] + 1, len(holds) - 1)]) if len(breaks) else 0


def _bottom_near(surface: Task, point: Floats) -> Bottom:
    """By the quadratic that touches the surface at this point."""
    value, *gradient = evaluate(surface.problem.program, point[None], GRADIENT)[0, : 1 + len(point)]
    hessian = surface_hessians(surface, point[None])[0]
    if not (np.isfinite(hessian).all() and np.isfinite(gradient).all()):
        return Bottom(None)
    bends, axes = np.linalg.eigh(hessian)
    if bends[0] > 0:
        return Bottom(float(value - np.sum((axes.T @ gradient) ** 2 / bends) / 2))
    is_flat = np.linalg.norm(gradient) < FLAT * np.abs(bends).max()
    return Bottom(None, bool(is_flat and bends[0] < -1e-6 * abs(bends[-1])))
