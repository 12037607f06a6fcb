"""The experiment, and its [model] and [[run]] tables."""

import dataclasses
from dataclasses import dataclass
from typing import Any, Literal

from fmviz.experiment.data_settings import Data
from fmviz.experiment.declare import setting
from fmviz.experiment.optimizers import CONSTANTS, OPTIMIZERS, SCHEDULES
from fmviz.experiment.view_settings import Stage, View

MAX_STEPS = 2_000_000_000

KINDS = {
    "linear": "Linear",
    "pairwise": "Pairwise",
    "fm": "Factorization machine",
    "surface": "Formula surface",
}
LOSSES = {
    "mse": "Mean square",
    "sse": "Sum of squares",
    "half_mse": "½ mean square",
    "half_sse": "½ sum of squares",
    "logloss": "Log loss",
}


@dataclass(frozen=True, kw_only=True)
class Model:
    kind: str | None = setting(
        None,
        "Kind",
        "Linear gives each feature a weight. Pairwise adds a weight for each pair. A "
        "factorization machine gives each feature a vector, and each pair their dot product.",
        choices=KINDS,
    )
    degree: int = setting(
        1, "Degree", "The highest power of each numeric feature.", at_least=1, at_most=10
    )
    group_by: str | None = setting(
        None, "Group by", "Fit one intercept and one set of weights for each value of this column."
    )
    rank: int | None = setting(
        None, "Rank", "The length of each feature's vector.", at_least=1, at_most=256
    )
    formula: str = setting(
        "",
        "Formula",
        "The loss as a formula in x and y, such as x^2 + k*y^2. It may use pi, e, the dial k and "
        "functions such as sin, exp, log, sqrt and abs.",
    )
    k: float = setting(10.0, "Dial k", "The value of k in the formula.")
    loss: str | None = setting(
        None,
        "Loss",
        "How a batch's errors become one number. The four squared losses share their optimum, "
        "but not their gradients, so each needs its own learning rate.",
        choices=LOSSES,
    )
    l1: float = setting(
        0.0, "L1 penalty", "Adds l1 × |p| for each weight and factor, never for b.", at_least=0
    )
    l2: float | None = setting(
        None, "L2 penalty", "Adds l2 × p² for each weight and factor, never for b.", at_least=0
    )
    hold_b: bool = setting(
        False, "Hold b", "Keep b at its start. With one feature, the landscape is a curve over w."
    )


@dataclass(frozen=True, kw_only=True)
class Run:
    name: str | None = setting(None, "Name", "What the run is called in lists and results.")
    optimizer: str | None = setting(
        None,
        "Optimizer",
        "The rule that turns a gradient into a step.",
        choices={name: optimizer.label for name, optimizer in OPTIMIZERS.items()},
    )
    lr: float | None = setting(
        None, "Learning rate", "η, the size of a step. Type it any way: 0.001 or 1e-7.", above=0
    )
    steps: int | None = setting(
        None, "Steps", "How many updates to make.", at_least=0, at_most=MAX_STEPS
    )
    epochs: int | None = setting(
        None,
        "Epochs",
        "How many passes over the training rows to make, in place of a number of steps.",
        at_least=0,
        at_most=MAX_STEPS,
    )
    batch_size: int | Literal["all"] | None = setting(
        None, "Batch", 'The rows behind each step: a number, or "all".', at_least=1
    )
    shuffle: bool = setting(
        True, "Shuffle", "Draw a new order of rows for each epoch. Off keeps the file's order."
    )
    start: tuple[float, ...] | None = setting(
        None,
        "Start",
        "The first parameters, as the optimizer sees them: b, then w, then V row by row; or x, y "
        "on a surface.",
    )
    init_scale: float | None = setting(
        None, "V deviation", "The deviation of the random numbers that V starts at.", at_least=0
    )
    schedule: str | None = setting(
        None,
        "Schedule",
        "How the rate changes. Step halves it after each fifth of the run, exponential ends at "
        "1%, cosine ends at 0, and the warm-up takes the first 5%.",
        choices=SCHEDULES,
    )
    patience: int | None = setting(
        None,
        "Patience",
        "Stop after this many evaluations without a new best, and keep the best step. 0 is off.",
        at_least=0,
    )
    seed: int = setting(
        0, "Run seed", "Fixes the order of the batches, a random start and noise.", at_least=0
    )
    gradient_noise: float | None = setting(
        None, "Gradient noise", "The deviation of noise added to a surface's gradient.", at_least=0
    )

    momentum: float | None = setting(
        None, "Momentum μ", "The share of the velocity that each step keeps.", at_least=0, below=1
    )
    beta1: float | None = setting(
        None, "Decay β₁", "How slowly the mean of the gradients forgets.", at_least=0, below=1
    )
    beta2: float | None = setting(
        None, "Decay β₂", "How slowly the second running mean forgets.", at_least=0, below=1
    )
    rho: float | None = setting(
        None, "Decay ρ", "How slowly the mean of the squares forgets.", at_least=0, below=1
    )
    eps: float | None = setting(None, "Guard ε", "Keeps a step from dividing by zero.", above=0)
    weight_decay: float | None = setting(
        None, "Weight decay λ", "Each step shrinks every parameter by η × λ, b too.", at_least=0
    )
    momentum_decay: float | None = setting(
        None, "Warm-up ψ", "How fast NAdam's momentum rises to β₁.", at_least=0
    )

    fork_of: int | None = setting(
        None,
        "Fork of",
        "The number of an earlier run to branch from, with its optimizer state and batch order.",
        at_least=1,
    )
    fork_at: int = setting(0, "Fork at", "The last step shared with that run.", at_least=0)
    hidden: bool = setting(False, "Hidden", "Leave the run out of the plots.")

    model: tuple[tuple[str, Any], ...] = ()
    """The keys of the model table that this run overrides."""


_LENGTH = ("steps", "epochs", "patience")
FORKABLE = ("optimizer", "lr", "batch_size", "schedule", "gradient_noise", *_LENGTH, *CONSTANTS)
FORKABLE_MODEL = ("l1", "l2")


@dataclass(frozen=True, kw_only=True)
class Experiment:
    title: str = setting("", "Title", "The heading above the plots.")
    caption: str = setting("", "Caption", "A sentence or two under the title.")
    try_this: str = setting("", "Try this", "Something for the viewer to try.")
    controls: tuple[str, ...] = setting(
        (), "Controls", "One or two settings that stay at hand while presenting."
    )
    data: Data = dataclasses.field(default_factory=Data)
    model: Model = dataclasses.field(default_factory=Model)
    runs: tuple[Run, ...] = (Run(),)
    view: View = dataclasses.field(default_factory=View)
    stages: tuple[Stage, ...] = ()

    @property
    def is_surface(self) -> bool:
        return self.model.kind == "surface" or (not self.model.kind and bool(self.model.formula))

    def model_of(self, run: Run) -> Model:
        return dataclasses.replace(self.model, **dict(run.model))
