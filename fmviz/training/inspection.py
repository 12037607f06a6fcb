"""One step of a run, laid open: the state before it, the gradient, and the state after."""

from dataclasses import dataclass, replace

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.learn.compiler import in_python
from fmviz.learn.rules import Step, begin_step
from fmviz.learn.schedules import rate_after
from fmviz.learn.types import CURSOR, STEP, State
from fmviz.training.plan import Plan
from fmviz.training.training import Training


@dataclass(frozen=True)
class Inspection:
    plan: Plan
    before: State
    gradient: Floats
    rows: Ints  # of the batch, among the training rows
    after: State | None  # None where the run goes no further
    shared: Step

    def effective_rates(self) -> Floats | None:
        """What each parameter's gradient, or its running mean, is multiplied by."""
        if self.after is None:
            return None
        if self.plan.optimizer in ("sgd", "momentum", "nesterov"):
            return np.full(len(self.gradient), self.shared.lr)
        mean = self.after.memory.m
        push = self.gradient if not mean.any() else self.shared.unbias1 * mean
        return np.asarray(np.abs((self.after.theta - self.before.theta) / push))


def inspect(training: Training, step: int) -> Inspection:
    """The step that leads on from `step`."""
    plan, before = training.plan_at(step), training.state_at(step)
    training.hand_over(before)
    gradient, rows = training.gradient_at(before)
    lr = in_python(rate_after)(step, plan.recipe)
    shared = in_python(begin_step)(plan.recipe, lr, step + 1, before.products.copy())
    return Inspection(plan, before, gradient, rows, training.after(before), shared)


def other_gradients(training: Training, seen: Inspection, count: int) -> list[Floats]:
    """Gradients at the same point on other batches; on single rows if the batch is all rows."""
    plan, state = seen.plan, seen.before.copy()
    if plan.is_full_batch and plan.train_rows:
        plan = replace(plan, batch_rows=1, shuffle=False)
    gradients = []
    for batch in range(min(count, plan.steps_per_epoch) if plan.train_rows else count):
        if plan.train_rows:
            state.clock[CURSOR] = batch * plan.batch_rows
        else:
            state.clock[STEP] = batch  # a surface's noise is drawn from the step number
        gradients.append(training.gradient_at(state, plan)[0])
    return gradients
