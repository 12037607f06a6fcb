"""How the learning rate changes over a run."""

from math import cos, exp, log, pi

from fmviz.experiment.optimizers import SCHEDULES
from fmviz.learn.compiler import inline
from fmviz.learn.types import Recipe

CODES = {name: code for code, name in enumerate(SCHEDULES)}
CONSTANT, STEPWISE = CODES["constant"], CODES["step"]
EXPONENTIAL, WARMUP_COSINE = CODES["exponential"], CODES["warmup-cosine"]


@inline
def rate_after(done: int, k: Recipe) -> float:
    """The rate of the step that follows `done` steps."""
    if k.schedule == CONSTANT or k.steps == 0:
        return k.lr
    if k.schedule == STEPWISE:
        return k.lr / (1 << min(5 * done // k.steps, 60))
    if k.schedule == EXPONENTIAL:
        return k.lr * exp(log(0.01) * done / k.steps)
    warmup = k.steps // 20 if k.schedule == WARMUP_COSINE else 0
    if done < warmup:
        return k.lr * (done + 1) / warmup
    return k.lr * 0.5 * (1 + cos(pi * (done - warmup) / (k.steps - warmup)))
