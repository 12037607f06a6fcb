"""Races: runs ranked by their steps to a target loss, and the rate that serves each best."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.errors import InputError
from fmviz.experiment.edits import add_runs, edit_run, name_the_rate, root_of
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.experiment.settings import Experiment, Run
from fmviz.language import tr
from fmviz.learn.types import TRAIN_LOSS
from fmviz.progress import Progress, quietly
from fmviz.training.geometry import stability_limit
from fmviz.training.plan import Plan
from fmviz.training.prepare import PreparedRun, prepare
from fmviz.training.rates import two_digits
from fmviz.training.task import Task
from fmviz.training.training import Training

TRIAL_WORK = 1e8  # a longer run is tried on its first part
LADDER = 10 ** (np.arange(-9, 10) / 3)  # times the automatic rate
NEWTON_RATES = np.array([0.01, 0.03, 0.1, 0.3, 0.5, 1.0])
SHORTEST_RACE = 200
POINTS_KEPT = 5000  # of each trial
SAFE_SHARE = 0.9  # of the stability limit


class Curve(NamedTuple):
    steps: Ints
    losses: Floats  # as shown

    @classmethod
    def of(cls, training: Training) -> "Curve":
        losses = training.task.shown_loss(training.records[:, TRAIN_LOSS])
        return cls(training.marks.copy(), losses.copy())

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
    # The fewest digits that keep it clear of the best.
    rounded = (float(f"{target:.{digits}g}") for digits in range(2, 18))
    return next((each for each in rounded if abs(each - target) <= (target - best) / 4), best)


def add_race(
    experiment: Experiment,
    like: int,
    optimizers: Sequence[str],
    tune: bool,
    progress: Progress = quietly,
) -> Experiment:
    """Add a run for each optimizer, with the model, start, batches and length of run `like`."""
    root = root_of(experiment, like)
    entrant = _entrant(experiment.runs[root], prepare(experiment, progress).runs[root].plan)
    race = add_runs(experiment, *(replace(entrant, optimizer=name) for name in optimizers))
    prepare(race, progress)  # refuses an optimizer that cannot serve, before anything changes
    added = range(len(experiment.runs), len(race.runs))
    return with_best_rates(race, added, progress) if tune and added else race


def _entrant(run: Run, plan: Plan) -> Run:
    """Whatever an optimizer would choose for itself is said, so that all take the same batches."""
    length_is_said = plan.steps and (run.steps or run.epochs)
    return Run(
        steps=plan.steps if length_is_said else max(plan.steps, SHORTEST_RACE),
        batch_size=plan.settings()["batch_size"],
        schedule=plan.schedule,
        patience=0,
        shuffle=run.shuffle,
        start=run.start,
        init_scale=run.init_scale,
        seed=run.seed,
        gradient_noise=run.gradient_noise,
        model=run.model,
    )


def with_best_rates(
    experiment: Experiment, indices: Sequence[int], progress: Progress = quietly
) -> Experiment:
    """Give each of these runs the rate that reaches a common target soonest, and stays there."""
    runs = prepare(experiment, progress).runs
    unrated = experiment
    for index in indices:
        unrated = edit_run(unrated, index, optimizer=runs[index].plan.optimizer, lr=None)
    automatic = prepare(unrated, progress).runs

    trials: dict[int, dict[float, Curve]] = {}
    for done, index in enumerate(indices):
        activity = tr(
            "Tuning {optimizer}", optimizer=tr(OPTIMIZERS[runs[index].plan.optimizer].label)
        )
        rates, trials[index] = _rates_to_try(runs[index], automatic[index].plan.lr), {}
        for tried, rate in enumerate(rates):
            share = (done + tried / len(rates)) / len(indices)
            if curve := _trial(runs[index], rate, _holding(progress, activity, share)):
                trials[index][rate] = curve
    if not any(trials.values()):
        raise InputError(tr("No rate tried keeps this run finite. Try another start."))

    every_curve = (curve for curves in trials.values() for curve in curves.values())
    target = auto_target(runs[indices[0]].task, every_curve)
    for index, curves in trials.items():
        if scores := {rate: _score(curve, target) for rate, curve in curves.items()}:
            best = min(scores, key=scores.__getitem__)
            experiment = name_the_rate(experiment, index, best, runs[index].plan.settings())
    return experiment


def _holding(progress: Progress, activity: str, share: float) -> Progress:
    """Reports this share whatever it is told, which still lets a long trial be cancelled."""
    return lambda *_: progress(activity, share)


def _rates_to_try(run: PreparedRun, centre: float) -> list[float]:
    rates = NEWTON_RATES if run.plan.optimizer == "newton" else centre * LADDER
    if limit := stability_limit(run.task, run.plan):
        rates = np.append(rates[rates < SAFE_SHARE * limit], SAFE_SHARE * limit)
    return [two_digits(rate) for rate in rates]


def _trial(run: PreparedRun, rate: float, progress: Progress) -> Curve | None:
    """The curve at this rate, unless it blows up."""
    progress(tr("Tuning"), 0.0)
    affordable = max(20, int(TRIAL_WORK / run.task.step_cost(run.plan.batch_rows)))
    steps = min(run.plan.steps, run.plan.begins_at + affordable)
    plan = replace(run.plan, lr=rate, steps=steps, patience=0)
    training = Training(run.task, (*run.plans[:-1], plan), run.start)
    training.finish(progress)
    if training.status == "diverged" and not training.has_no_bottom:
        return None
    curve = Curve.of(training)
    kept = np.unique(np.linspace(0, len(curve.steps) - 1, POINTS_KEPT).astype(int))
    return Curve(curve.steps[kept], curve.losses[kept])


def _score(curve: Curve, target: float) -> tuple[float, float]:
    """The step from which the loss stays at the target; then the loss at the end."""
    is_above = ~(curve.losses <= target)
    if is_above[-1]:
        return np.inf, float(curve.losses[-max(1, len(curve.losses) // 20) :].mean())
    settles = np.flatnonzero(is_above)[-1] + 1 if is_above.any() else 0
    return float(curve.steps[settles]), float(curve.losses[-1])
