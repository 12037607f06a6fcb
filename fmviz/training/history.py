"""Which steps of a run are recorded. That depends on the size of the work, never on the clock."""

import numpy as np

from fmviz.arrays import Ints
from fmviz.learn.types import FIRST_TRACKED, NO_LOG, Log
from fmviz.training.plan import Plan
from fmviz.training.task import Task

MOST_RECORDS = 250_001
FEWEST_RECORDS = 30
FREE_WORK = 4e7  # evaluating every step may cost this much
SHARE_OF_TRAINING = 0.05  # what evaluating some of them may cost
RECORD_CELLS = 4_000_000
MOST_TRACKED = 256
EARLY_MARKS = 40


def evaluations_planned(task: Task, plan: Plan) -> int:
    problem = task.problem
    rows = problem.eval.size + (0 if plan.is_full_batch else problem.train_sample.size)
    cost, most = 1 + rows * task.row_cost(), min(plan.steps + 1, MOST_RECORDS)
    if most * cost <= FREE_WORK:
        return most
    share = SHARE_OF_TRAINING * plan.steps * task.step_cost(plan.batch_rows)
    return int(min(most, max(max(FREE_WORK / 8, share) / cost, FEWEST_RECORDS)))


def choose_marks(task: Task, plan: Plan) -> Ints:
    """Every step while that is cheap; otherwise evenly spaced, and denser at the start."""
    count = evaluations_planned(task, plan)
    if count > plan.steps:
        return np.arange(plan.steps + 1)
    interval = -(-plan.steps // (count - 1))
    even = np.append(np.arange(0, plan.steps, interval), plan.steps)
    if plan.patience:  # evaluations close together would use it up on noise
        return even
    reach = min(plan.steps, interval * max(1, count // 100))
    early = np.geomspace(1, reach, max(count // 8, min(EARLY_MARKS, count // 2)))
    return np.union1d(even, early.astype(np.int64))


def choose_tracked(task: Task, records: int) -> Ints:
    """All of theta if it fits; otherwise b and the parameters of the most frequent features."""
    room = min(MOST_TRACKED, max(8, RECORD_CELLS // records - FIRST_TRACKED))
    if task.size <= room or task.design is None:
        return np.arange(task.size)
    width = 1 + task.problem.rank
    frequent = task.design.by_frequency[: -(-room // width)]
    return np.append(0, 1 + frequent[:, None] * width + np.arange(width))[:room]


def marks_across_forks(task: Task, plans: tuple[Plan, ...]) -> Ints:
    marks = choose_marks(task, plans[0])
    for plan in plans[1:]:
        own = choose_marks(task, plan)
        before, after = marks[marks < plan.begins_at], own[own > plan.begins_at]
        marks = np.concatenate([before, [plan.begins_at], after])
    return marks


def new_log(task: Task, marks: Ints) -> Log:
    tracked = choose_tracked(task, len(marks))
    records = np.empty((len(marks), FIRST_TRACKED + len(tracked)))
    records[0] = np.nan
    marks = np.concatenate([marks, NO_LOG.marks]).astype(np.int64)
    return Log(marks, tracked.astype(np.uint32), records, np.zeros(2, np.int64))
