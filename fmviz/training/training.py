"""One run in training: it advances in chunks of any size, and any step can be revisited."""

import bisect
import itertools

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.experiment.settings import MAX_STEPS
from fmviz.language import tr
from fmviz.learn.loop import compiled_loop
from fmviz.learn.rules import products_after
from fmviz.learn.types import (
    BEST,
    CURSOR,
    EPOCH,
    FIRST_TRACKED,
    NO_LOG,
    NOT_FINITE,
    OUT_OF_PATIENCE,
    REACHED,
    RECORDED,
    TRAIN_LOSS,
    Log,
    Scratch,
    State,
)
from fmviz.progress import Progress, quietly
from fmviz.training.history import marks_across_forks, new_log
from fmviz.training.plan import Plan
from fmviz.training.task import Task

CHUNK_WORK = 4e6  # a few milliseconds: how long a caller waits before it can cancel
CHECKPOINT_BYTES = 96_000_000
MOST_CHECKPOINTS = 2000
COPY_COST = 500  # the training between checkpoints, for each parameter that they copy
FAR_ABOVE = 10  # a loss that ends this many times above its start has diverged
BOTTOMLESS = -1e30


class Training:
    """`plans` has one entry, and one more for each fork on the way to this run.

    `marks`, if given, are the only steps to record: rising, from 0 to the last.
    """

    def __init__(
        self, task: Task, plans: tuple[Plan, ...], start: Floats, marks: Ints | None = None
    ) -> None:
        self.task, self.plans, self.start = task, plans, start
        self.plan = plans[-1]
        self.log = new_log(task, marks_across_forks(task, plans) if marks is None else marks)
        self.outcome: int | None = None  # until the run ends
        self._has_gaps = len(self.log.records) <= self.plan.steps
        self._state = State.at_start(start)
        self._visited: State | None = None
        self._checkpoints: list[State] = []
        newton = any(plan.optimizer == "newton" for plan in plans)
        self._work = Scratch.for_problem(task.problem, task.size, newton)

        cost = max(task.step_cost(plan.batch_rows) for plan in plans)
        cost += task.hessian_cost(max(plan.batch_rows for plan in plans)) if newton else 0
        self.chunk = max(1, int(CHUNK_WORK / cost))
        self._room = min(MOST_CHECKPOINTS, max(1, CHECKPOINT_BYTES // (32 * task.size)))
        self._spacing = max(1, self.chunk // 4, int(COPY_COST * task.size / cost))

    @property
    def reached(self) -> int:
        """The steps taken so far."""
        return self._state.step

    @property
    def last_step(self) -> int:
        """Where the run ends, as far as is known."""
        return self.plan.steps if self.outcome is None else self.reached

    @property
    def marks(self) -> Ints:
        return self.log.marks[: self.log.counters[RECORDED]]

    @property
    def records(self) -> Floats:
        """A row for each of `marks`. Rows never change once they are here."""
        return self.log.records[: self.log.counters[RECORDED]]

    @property
    def best_step(self) -> int | None:
        """The step with the least evaluation loss so far."""
        return int(self.log.marks[self.log.counters[BEST]]) if self.task.problem.eval.size else None

    @property
    def result_step(self) -> int:
        """The step that a finished run reports."""
        best = self.best_step
        use_best = self.plan.patience and best is not None and self.status != "diverged"
        return (best or 0) if use_best else self.reached

    @property
    def status(self) -> str:
        if self.outcome is None:
            return "running"
        if self.outcome == OUT_OF_PATIENCE and self.reached < self.plan.steps:
            return "early_stopped"
        if self.outcome == NOT_FINITE or self.is_far_above(self.records[-1, TRAIN_LOSS]):
            return "diverged"
        return "finished"

    def is_far_above(self, loss: float, times: float = FAR_ABOVE) -> bool:
        first, problem = float(self.log.records[0, TRAIN_LOSS]), self.task.problem
        if self.task.design is None:
            return not loss - first <= times * max(abs(first), 1)
        # A run that starts near the optimum may jitter well above it and still be sound.
        guessing = 1.0 if problem.logistic else self.task.design.target_variance
        return not loss <= times * max(first, guessing, 1e-20)

    @property
    def has_no_bottom(self) -> bool:
        """Whether the run has fallen off a surface that goes down for ever."""
        return bool(self.records[-1, TRAIN_LOSS] < BOTTOMLESS)

    def plan_at(self, step: int) -> Plan:
        """The plan that takes the step after this one."""
        return self.plans[self._phase(step)]

    def compile(self) -> None:
        """Have the kernels ready, so that what follows is training alone."""
        for plan in self.plans:
            self._call(plan, State.at_start(self.start), NO_LOG, 0)

    def advance(self, until: int) -> None:
        until = min(until, self.plan.steps)
        while self.outcome is None and (self.reached < until or not len(self.marks)):
            due = (len(self._checkpoints) + 1) * self._spacing
            outcome = self._drive(self._state, self.log, min(until, due))
            if outcome == NOT_FINITE:
                self._retreat()
            if outcome != REACHED or self.reached == self.plan.steps:
                self.outcome = outcome
            elif self.reached == due:
                self._keep_checkpoint()

    def finish(self, progress: Progress = quietly, until: int = MAX_STEPS) -> None:
        """Train to the end of the run, or to `until` if that comes first."""
        until = min(until, self.plan.steps)
        self.advance(min(until, self.chunk))
        while self.outcome is None and self.reached < until:
            progress(tr("Training"), self.reached / until)
            self.advance(min(until, self.reached + 4 * self.chunk))

    def theta_at(self, step: int) -> Floats:
        if len(self.log.tracked) == self.task.size:
            index = int(np.searchsorted(self.marks, step))
            if index < len(self.marks) and self.marks[index] == step:
                return self.records[index, FIRST_TRACKED:].copy()
        return self._visit(step).theta.copy()

    def state_at(self, step: int) -> State:
        return self._visit(step).copy()

    def after(self, state: State) -> State | None:
        """The state one step on, if the run takes that step."""
        if state.step >= self.last_step:
            return None
        following = state.copy()
        return following if self._drive(following, NO_LOG, state.step + 1) == REACHED else None

    def gradient_at(self, state: State, plan: Plan | None = None) -> tuple[Floats, Ints]:
        """The gradient that the step from this state follows, and the rows of its batch."""
        plan = plan or self.plan_at(state.step)
        self._call(plan, state, NO_LOG, state.step)
        first = int(state.clock[CURSOR])
        return self._work.gradient.copy(), self._work.order[first : first + plan.batch_rows].copy()

    def _visit(self, step: int) -> State:
        """Replay from the nearest state before `step`, which must have been reached."""
        if step == self.reached:
            return self._state
        checkpoint = self._checkpoint_before(step)
        visited = self._visited
        if visited is None or not (checkpoint.step if checkpoint else 0) <= visited.step <= step:
            visited = self._visited = (
                checkpoint.copy() if checkpoint else State.at_start(self.start)
            )
        if visited.step < step:
            self._drive(visited, NO_LOG, step)
        return visited

    def _keep_checkpoint(self) -> None:
        """When there is no more room, every other one goes."""
        self._checkpoints.append(self._state.copy())
        if len(self._checkpoints) > self._room:
            self._checkpoints, self._spacing = self._checkpoints[1::2], 2 * self._spacing

    def _checkpoint_before(self, step: int) -> State | None:
        count = min(step // self._spacing, len(self._checkpoints))
        return self._checkpoints[count - 1] if count else None

    def _retreat(self) -> None:
        """Go back to the last state whose loss and parameters were finite."""
        step = self.reached
        while step > 0:
            step -= 1
            checkpoint = self._checkpoint_before(step)
            self._state = checkpoint.copy() if checkpoint else State.at_start(self.start)
            if self._drive(self._state, NO_LOG, step) == REACHED:
                break
        if not len(self.marks):  # not even the start has a finite loss
            self.log.records[0, FIRST_TRACKED:] = self.start[self.log.tracked]
            self.log.counters[RECORDED] = 1

    def _phase(self, step: int) -> int:
        return bisect.bisect_right([plan.begins_at for plan in self.plans], step) - 1

    def _drive(self, state: State, log: Log, stop: int) -> int:
        while True:
            phase = self._phase(state.step)
            self.hand_over(state)
            until = min([stop, *(plan.begins_at for plan in self.plans[phase + 1 :])])
            outcome = self._call(self.plans[phase], state, log, until)
            if outcome != REACHED or state.step == stop:
                return outcome

    def _call(self, plan: Plan, state: State, log: Log, stop: int) -> int:
        unrecorded = self.plan.batch_rows == plan.batch_rows == 1 and self._has_gaps
        newton = plan.optimizer == "newton"
        loop = compiled_loop(self.task.design is None, newton, unrecorded and not newton)
        with np.errstate(all="ignore"):  # uncompiled, an overflow would also warn
            return loop(self.task.problem, plan.recipe, state, self._work, log, stop)

    def hand_over(self, state: State) -> None:
        """At a fork, fit the state to the plan that takes over."""
        for old, new in itertools.pairwise(self.plans):
            if new.begins_at != state.step:
                continue
            if new.optimizer != old.optimizer:  # one's memory would mean nothing to the other
                for numbers in state.memory:
                    numbers[:] = 0
            if (new.optimizer, new.constants) != (old.optimizer, old.constants):
                state.products[:] = products_after(state.step, new.recipe)
            if new.is_full_batch and state.clock[CURSOR]:  # not just the rest of an epoch
                state.clock[CURSOR] = 0
                state.clock[EPOCH] += 1
