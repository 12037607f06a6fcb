"""A plan is a run's settings with nothing left on auto."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from fmviz.arrays import Floats
from fmviz.experiment.optimizers import CONSTANTS
from fmviz.learn import rules, schedules
from fmviz.learn.types import Recipe


@dataclass(frozen=True)
class Loss:
    """The objective: factor x (mean or sum of the rows' losses) + the penalties."""

    name: str
    l1: float
    l2: float

    @property
    def summed(self) -> bool:
        return self.name.endswith("sse")

    @property
    def factor(self) -> float:
        return 0.5 if self.name.startswith("half") else 1.0

    def row_factor(self, rows: int) -> float:
        return self.factor if self.summed else self.factor / rows

    def penalty(self, theta: Floats, shares: Floats) -> float:
        if not (self.l1 or self.l2):
            return 0.0
        with np.errstate(all="ignore"):
            return float(shares @ (self.l2 * theta**2 + self.l1 * np.abs(theta)))


@dataclass(frozen=True)
class Plan:
    loss: Loss
    optimizer: str
    lr: float
    constants: tuple[tuple[str, float], ...]
    schedule: str
    steps: int
    batch_rows: int
    train_rows: int
    shuffle: bool
    seed: int
    patience: int
    gradient_noise: float
    init_scale: float
    begins_at: int = 0  # a fork's plan takes over after this step

    @property
    def is_full_batch(self) -> bool:
        return self.batch_rows == self.train_rows

    @property
    def steps_per_epoch(self) -> int:
        return -(-self.train_rows // self.batch_rows) if self.train_rows else 1

    def settings(self) -> Mapping[str, Any]:
        """Under the keys of the experiment file."""
        plain = ("optimizer", "lr", "schedule", "steps", "shuffle", "seed", "patience")
        return {
            **{key: getattr(self, key) for key in (*plain, "gradient_noise", "init_scale")},
            **dict(self.constants),
            **{"loss" if key == "name" else key: v for key, v in asdict(self.loss).items()},
            "batch_size": "all" if self.is_full_batch else self.batch_rows,
            "epochs": self.steps / self.steps_per_epoch,
        }

    @cached_property
    def recipe(self) -> Recipe:
        return Recipe(
            optimizer=rules.CODES[self.optimizer],
            schedule=schedules.CODES[self.schedule],
            steps=self.steps,
            batch_size=self.batch_rows,
            shuffle=self.shuffle,
            seed=self.seed,
            patience=self.patience,
            summed=self.loss.summed,
            loss_factor=self.loss.factor,
            l1=float(self.loss.l1),
            l2=float(self.loss.l2),
            gradient_noise=float(self.gradient_noise),
            lr=float(self.lr),
            **dict.fromkeys(CONSTANTS, 0.0) | {key: float(v) for key, v in self.constants},
        )
