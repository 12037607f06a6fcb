"""Where an optimizer ends, from each of many starts."""

import functools
from collections.abc import Callable

import numpy as np

from fmviz.arrays import Floats
from fmviz.learn.compiler import variant
from fmviz.learn.loop import compiled_loop
from fmviz.learn.types import NOT_FINITE, Log, Problem, Recipe, Scratch, State

# Kernels that reach others through globals can be cached; through a closure they cannot.
ON_DATA, NEWTON_ON_DATA = compiled_loop(False, False, False), compiled_loop(False, True, False)
ON_SURFACE, NEWTON_ON_SURFACE = compiled_loop(True, False, False), compiled_loop(True, True, False)


@functools.cache
def compiled_ends(surface: bool, newton: bool) -> Callable[..., None]:
    @variant(surface, newton)
    def ends(
        problem: Problem, k: Recipe, state: State, work: Scratch, log: Log, at: Floats
    ) -> None:
        """Replace each row of `at`, a whole theta, by where it leads; NaN if that is not finite."""
        for n in range(len(at)):
            for i in range(len(state.theta)):
                state.theta[i] = at[n, i]
                state.memory.m[i] = state.memory.v[i] = state.memory.u[i] = 0.0
            for i in range(3):
                state.products[i], state.clock[i] = 1.0, 0
            if surface:
                if newton:
                    outcome = NEWTON_ON_SURFACE(problem, k, state, work, log, k.steps)
                else:
                    outcome = ON_SURFACE(problem, k, state, work, log, k.steps)
            elif newton:
                outcome = NEWTON_ON_DATA(problem, k, state, work, log, k.steps)
            else:
                outcome = ON_DATA(problem, k, state, work, log, k.steps)
            for i in range(len(state.theta)):
                at[n, i] = np.nan if outcome == NOT_FINITE else state.theta[i]

    return ends
