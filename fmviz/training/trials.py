"""Settings that no formula gives are found by short, seeded trial runs on the training rows."""

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from fmviz.arrays import Floats
from fmviz.language import tr
from fmviz.learn.types import EVAL_LOSS, TRAIN_LOSS
from fmviz.progress import Progress
from fmviz.training.plan import Loss, Plan
from fmviz.training.rates import two_digits
from fmviz.training.task import Task
from fmviz.training.training import Training

RATE_TRIAL_WORK = 1e7  # in the units of Task.step_cost
NEWTON_TRIAL_WORK = 3e8  # a Hessian that is nearly singular may come at any step
FEWEST_TRIAL_STEPS = 10
DECADES_UP, DECADES_DOWN = 12, 60
CLEARLY_FASTER = 0.9  # another rate must bring the objective down to this share

PENALTY_TRIAL_WORK = 5e8
PENALTY_MULTIPLES = (3, 1, 0.3, 0.1, 0.03)  # of the usual penalty
CLEARLY_TRUER = 0.995  # another penalty must bring the held-out loss down to this share
FEWEST_HELD_OUT, MOST_HELD_OUT = 10, 20_000


def tried_rate(task: Task, plan: Plan, start: Floats, search: bool, progress: Progress) -> float:
    """The plan's rate, divided by ten until a trial ends well.

    With `search`, it then moves by powers of ten for as long as that ends clearly lower.
    """
    work, cost = RATE_TRIAL_WORK, task.step_cost(plan.batch_rows)
    if plan.optimizer == "newton":
        work, cost = NEWTON_TRIAL_WORK, cost + task.hessian_cost(plan.batch_rows)
    steps = min(plan.steps, max(FEWEST_TRIAL_STEPS, int(work / cost)))
    short = replace(plan, steps=steps, patience=0, seed=0)
    search &= 10 * steps >= plan.steps  # a mere sprint would favour too large a rate

    @functools.cache
    def ending(rate: float) -> float:
        return _objective_reached(_trial(task, replace(short, lr=rate), start, progress))

    def find() -> float:
        rates = [two_digits(plan.lr * 10.0**n) for n in range(DECADES_UP, -DECADES_DOWN, -1)]
        places = range(DECADES_UP, len(rates))
        safe = next((place for place in places if ending(rates[place]) < math.inf), None)
        if safe is None:
            return plan.lr
        return _descend(ending, rates, safe, CLEARLY_FASTER) if search else rates[safe]

    return task.findings.get(("rate", short, hash(start.tobytes()), search), find)


def tried_penalty(task: Task, plan: Plan, start: Floats, progress: Progress) -> float:
    """The multiple of the plan's l2 that best predicts a tenth of the training rows from the rest.

    Noisy ratings need a penalty that would hide most of what clean ones hold.
    """
    train, usual = task.problem.train, plan.loss.l2
    held = min(train.size // 10, MOST_HELD_OUT)
    affordable = PENALTY_TRIAL_WORK / task.step_cost(train.size)
    epochs = int(min(plan.steps / plan.steps_per_epoch / 2, affordable))
    if held < FEWEST_HELD_OUT or epochs < 2:
        return usual
    order = np.random.default_rng(0).permutation(train.size)
    kept, held_out = (train.take(np.sort(rows)) for rows in (order[held:], order[:held]))
    inner = replace(task, problem=task.problem._replace(train=kept, eval=held_out))
    # Half the length at twice the rate gets about as far.
    short = replace(plan, lr=2 * plan.lr, steps=epochs * kept.size, train_rows=kept.size)

    @functools.cache
    def held_out_loss(l2: float) -> float:
        trial = replace(short, loss=Loss(plan.loss.name, 0.0, l2))
        training = _trial(inner, trial, start, progress)
        return math.inf if training.status == "diverged" else training.records[-1, EVAL_LOSS]

    penalties = [two_digits(usual * multiple) for multiple in PENALTY_MULTIPLES]
    return _descend(held_out_loss, penalties, PENALTY_MULTIPLES.index(1), CLEARLY_TRUER)


def _trial(task: Task, plan: Plan, start: Floats, progress: Progress) -> Training:
    training = Training(task, (plan,), start, marks=np.unique([0, plan.steps]))
    training.finish(lambda _, share: progress(tr("Choosing settings"), share))
    return training


def _objective_reached(training: Training) -> float:
    """Infinite for a run that went uphill. One that falls off a surface is not the rate's fault."""
    task, theta = training.task, training.theta_at(training.reached)
    if task.design is None:
        value = task.mean_loss(theta)
        return math.inf if training.is_far_above(value) else value
    loss = float(training.records[-1, TRAIN_LOSS])
    if training.status == "diverged" or training.is_far_above(loss, times=1.5):
        return math.inf
    return task.objective(training.plan.loss, theta, loss)


def _descend(
    score: Callable[[float], float], ladder: Sequence[float], place: int, share: float
) -> float:
    """Walk down the ladder, or else up, while each rung brings the score under `share` of it."""
    for direction in (1, -1):
        while 0 <= place + direction < len(ladder):
            if not score(ladder[place + direction]) < share * score(ladder[place]):
                break
            place += direction
    return ladder[place]
