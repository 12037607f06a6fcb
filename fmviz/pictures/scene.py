"""The runs at one step, as every picture sees them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeVar

from fmviz.arrays import Floats
from fmviz.experiment.stages import shown_runs
from fmviz.learn.types import TRAIN_LOSS
from fmviz.pictures.frames import Request
from fmviz.pictures.thinning import rounded_count
from fmviz.training.prepare import Prepared
from fmviz.training.task import Task
from fmviz.training.training import Training

Value = TypeVar("Value")


class Chore(Protocol):
    """Work that fills a picture in bit by bit, while the worker has nothing else to do."""

    @property
    def is_done(self) -> bool: ...

    def work(self) -> None: ...


@dataclass
class Scene:
    request: Request
    prepared: Prepared
    trainings: list[Training]
    step: int
    earlier: dict[Hashable, Any]  # what the frame before this one kept
    kept: dict[Hashable, Any] = field(default_factory=dict)
    chores: list[Chore] = field(default_factory=list)

    def keep(self, key: Hashable, make: Callable[[], Value]) -> Value:
        """Make something once, and have it for as long as each frame asks for it again."""
        if key not in self.kept:
            self.kept[key] = self.earlier[key] if key in self.earlier else make()
        return self.kept[key]

    @cached_property
    def selected(self) -> int:
        return min(self.request.view.selected, len(self.trainings)) - 1

    @property
    def training(self) -> Training:
        return self.trainings[self.selected]

    @property
    def task(self) -> Task:
        return self.training.task

    @cached_property
    def visible(self) -> list[int]:
        """In the order to draw them, with lost runs below and the selected one on top."""
        shown = shown_runs(self.request.experiment, self.request.view)
        return sorted(shown, key=lambda i: (i == self.selected, not self.blows_up(i)))

    @cached_property
    def last_step(self) -> int:
        return max(self.trainings[index].last_step for index in {*self.visible, self.selected})

    def blows_up(self, index: int) -> bool:
        training = self.trainings[index]
        return self.keep(
            ("blows up", training, self.growth(index)),
            lambda: training.is_far_above(training.records[-1, TRAIN_LOSS]),
        )

    def growth(self, index: int) -> int:
        """Changes when a history has grown noticeably, and once more when it is complete."""
        training = self.trainings[index]
        return rounded_count(len(training.marks)) if training.outcome is None else -1

    def step_of(self, index: int) -> int:
        return min(self.step, self.trainings[index].reached)

    def shown_step(self, index: int) -> int:
        """Once a run has ended, it shows the step that it reports."""
        training = self.trainings[index]
        ended = training.outcome is not None and self.step >= training.reached
        return training.result_step if ended else self.step_of(index)

    def records_shown(self, index: int) -> int:
        return int(self.trainings[index].marks.searchsorted(self.step, "right"))

    def theta(self, index: int) -> Floats:
        training, step = self.trainings[index], self.shown_step(index)
        return self.keep(("theta", training, step), lambda: training.theta_at(step))

    def title(self, index: int) -> str:
        return self.prepared.runs[index].title
