"""Races: runs ranked by their steps to a target loss, and the rate that serves each best."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.errors import InputError
from fmviz.experiment.edits import add_runs, edit_run, root_of
from fmviz.experiment.optimizers import CONSTANTS, OPTIMIZERS
from fmviz.experiment.settings import Experiment
from fmviz.learn.types import TRAIN_LOSS
from fmviz.progress import Progress, quietly
from fmviz.training.geometry import stability_limit
from fmviz.training.prepare import PreparedRun, prepare
from fmviz.training.task import Task
from fmviz.training.training import Training

TRIAL_WORK = 1e8  # a longer run is tried on its first part
LADDER = 10 ** (np.arange(-9, 10) / 3)  # times the automatic rate
SAFE_SHARE = 0.9  # of the stability limit


class Curve(NamedTuple):
    steps: Ints
    losses: Floats  # as shown

    @classmethod
    def of(cls, training: Training) -> "Curve":
        return cls(
            training.marks.copy(), training.task.shown_loss(training.records[:, TRAIN_LOSS]).copy()
        )

    def steps_to(self, target: float) -> int | None:
        reached = self.losses <= target
        return int(self.steps[np.argmax(reached)]) if reached.any() else None


def auto_target(task: Task, curves: Iterable[Curve]) -> float:
    """Close to the best that any of the runs ends at."""
    ends = np.array([curve.losses[[0, -1]] for curve in curves]).reshape(-1, 2)
    ends = ends[np.isfinite(ends).all(axis=1)]
    if not len(ends):
        return 0.0
    first, best = float(ends[:, 0].max()), float(ends[:, 1].min())
    if best < -1e3 * max(1, abs(first)):  # no bottom, so the race is to get away
        return first - 10 * max(1, abs(first))
    target = best + 1e-4 * (first - best) + (0.01 * best if task.design else 0)
    rounded = (float(f"{target:.{digits}g}") for digits in range(2, 18))
    return next(each for each in rounded if abs(each - target) <= (target - best) / 4)


def add_race(
    experiment: Experiment,
    like: int,
    optimizers: Sequence[str],
    tune: bool,
    progress: Progress = quietly,
) -> Experiment:
    """Add a run for each optimizer, with the model, start, batches and length of run `like`."""
    root = root_of(experiment, like)
    plan, first = prepare(experiment, progress).runs[root].plan, len(experiment.runs)
    shared = replace(experiment.runs[root], name=None, lr=None, hidden=False, epochs=None)
    shared = replace(shared, **dict.fromkeys(CONSTANTS), steps=max(plan.steps, 200), patience=0)
    if experiment.runs[root].steps or experiment.runs[root].epochs:
        shared = replace(shared, steps=plan.steps or 200)
    batch = plan.settings()["batch_size"]
    shared = replace(shared, batch_size=batch, schedule=plan.schedule)
    race = add_runs(experiment, *(replace(shared, optimizer=name) for name in optimizers))
    prepare(race, progress)  # refuses an optimizer that cannot serve, before anything changes
    return with_best_rates(race, range(first, len(race.runs)), progress) if tune else race


def with_best_rates(
    experiment: Experiment, indices: Sequence[int], progress: Progress = quietly
) -> Experiment:
    """Give each of these runs the rate that reaches a common target soonest, and stays there."""
    runs = prepare(experiment, progress).runs
    automatic = experiment
    for index in indices:
        plan = runs[index].plan
        pinned = {"optimizer": plan.optimizer, "schedule": plan.schedule, **dict(plan.constants)}
        is_fork = experiment.runs[index].fork_of is not None
        said = experiment.runs[index]
        if not (said.optimizer or is_fork):
            experiment = edit_run(experiment, index, **pinned)
        experiment = edit_run(experiment, index, schedule=plan.schedule)
        automatic = edit_run(automatic, index, optimizer=plan.optimizer, lr=None)
    centres = prepare(automatic, progress).runs
    trials: dict[int, dict[float, Curve]] = {}
    for done, index in enumerate(indices):

        def report(activity: str, share: float, done: int = done, index: int = index) -> None:
            label = OPTIMIZERS[runs[index].plan.optimizer].label
            progress(f"Tuning {label}", (done + share) / len(indices))

        trials[index] = _try_rates(runs[index], centres[index].plan.lr, report)
    target = auto_target(runs[indices[0]].task, (c for t in trials.values() for c in t.values()))
    for index, curves in trials.items():
        if not curves:
            if len(indices) == 1:
                raise InputError("No rate tried keeps this run finite. Try another start.")
            continue
        scores = {rate: _score(curve, target) for rate, curve in curves.items()}
        experiment = edit_run(experiment, index, lr=min(scores, key=scores.__getitem__))
    return experiment


def _score(curve: Curve, target: float) -> tuple[float, float]:
    """The step from which the loss stays at the target; then the loss at the end."""
    above = np.flatnonzero(~(curve.losses <= target))
    if len(above) and above[-1] + 1 == len(curve.losses):
        return np.inf, float(curve.losses[-max(1, len(curve.losses) // 20) :].mean())
    return float(curve.steps[above[-1] + 1]) if len(above) else 0.0, float(curve.losses[-1])


def _try_rates(run: PreparedRun, centre: float, progress: Progress) -> dict[float, Curve]:
    task, plan = run.task, run.plan
    steps = min(
        plan.steps, plan.begins_at + max(20, int(TRIAL_WORK / task.step_cost(plan.batch_rows)))
    )
    rates = centre * LADDER
    if limit := stability_limit(task, plan):
        rates = np.append(rates[rates < SAFE_SHARE * limit], SAFE_SHARE * limit)
    if plan.optimizer == "newton":
        rates = np.array([0.01, 0.03, 0.1, 0.3, 0.5, 1.0])
    curves = {}
    for done, rate in enumerate(float(f"{rate:.2g}") for rate in rates):
        trial = replace(plan, lr=rate, steps=steps, patience=0)
        training = Training(task, (*run.plans[:-1], trial), run.start)
        progress("", done / len(rates))
        training.finish(lambda *_, share=done / len(rates): progress("", share))
        curve = Curve.of(training)
        if training.status != "diverged" or curve.losses[-1] < -1e30:
            every = 1 + len(curve.steps) // 5000
            curves[rate] = Curve(curve.steps[::-every][::-1], curve.losses[::-every][::-1])
            curves[rate].losses[0] = curve.losses[0]
    return curves
