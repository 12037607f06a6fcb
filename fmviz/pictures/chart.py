"""The chart of a landscape: which plane of parameter space it shows, and which part of that."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.language import tr
from fmviz.learn.types import FIRST_TRACKED
from fmviz.pictures.frames import PCA, Ask
from fmviz.pictures.scene import Scene
from fmviz.pictures.shapes import Rect, span, steady
from fmviz.pictures.thinning import sampled_records
from fmviz.training.geometry import known_minimum
from fmviz.training.plan import Loss
from fmviz.training.plane import Plane
from fmviz.training.training import Training


@dataclass(frozen=True, eq=False)
class Axes:
    names: tuple[str, ...]  # one name, where a single parameter is free
    directions: Floats  # two unit vectors in theta; the second is zero for one parameter
    slots: tuple[int, ...] = ()  # the parameters themselves, unless these are principal components
    anchor: Floats | None = None  # where a plane of principal components has its zero
    variance: float = 1.0

    @cached_property
    def moving(self) -> Ints:
        return np.flatnonzero(self.directions.any(axis=0))

    def place(self, theta: Floats) -> Floats:
        return self.along(theta if self.anchor is None else theta - self.anchor)

    def along(self, vector: Floats) -> Floats:
        """A step or gradient, as the plane sees it."""
        if self.slots:
            return np.array([*(vector[slot] for slot in self.slots), 0.0][:2])
        return self.directions @ vector

    def path(self, training: Training, picked: slice | Ints) -> tuple[Floats, Floats] | None:
        """None for a run that did not record these parameters."""
        tracked, records = training.log.tracked, training.records[picked]
        if len(tracked) < training.task.size and not np.isin(self.moving, tracked).all():
            return None
        if self.anchor is not None:
            p, q = (
                self.directions[:, tracked] @ (records[:, FIRST_TRACKED:] - self.anchor[tracked]).T
            )
            return p, q
        columns = [FIRST_TRACKED + int(np.argmax(tracked == slot)) for slot in self.slots]
        return records[:, columns[0]], records[:, columns[-1]] * (len(columns) - 1)


class Chart:
    def __init__(self, scene: Scene, ask: Ask) -> None:
        self.scene, self.ask, self.task = scene, ask, scene.task
        training = scene.training
        self.loss = training.plan_at(scene.step).loss
        self.choices = scene.keep(
            ("choices", self.task, len(training.log.tracked)), lambda: _choices(training)
        )
        self.axes = self._choose_axes()
        self.is_whole = len(self.task.free_slots) <= 2
        self.is_slice = not self.is_whole and self.axes.anchor is None
        self.runs = [index for index in scene.visible if scene.trainings[index].task is self.task]
        design = self.task.design
        self.space = (self.axes.names, self.task.size, design.scaling if design else None)

        origin = self.axes.anchor
        if origin is None:
            origin = (scene.theta(scene.selected) if self.is_slice else training.start).copy()
            origin[list(self.axes.slots)] = 0
        self.plane = scene.keep(
            ("plane", self.task, self.loss, self.axes, origin.tobytes()),
            lambda: Plane(self.task, self.loss, origin, self.axes.directions),
        )

    @property
    def is_curve(self) -> bool:
        return len(self.axes.names) == 1

    @cached_property
    def optimum(self) -> Floats | None:
        training = self.scene.training
        if bowl := known_minimum(self.task, self.loss, training.start[0]):
            return self.axes.place(bowl.minimum)
        if not (self.task.design and self.is_whole):
            return None
        reach = np.array([1.0, 1.0 - self.is_curve])
        near = known_minimum(self.task, Loss("mse", 0, 0), training.start[0])
        guess = self.axes.place(near.minimum) if near else np.zeros(2)
        return self.scene.keep(("lowest", self.plane), lambda: self.plane.lowest(guess, reach))

    @cached_property
    def rect(self) -> Rect:
        chosen = self.ask.rect_in(self.space)
        if chosen and (self.is_curve or chosen.size[1]):
            return chosen
        points = [np.zeros((0, 2)) if self.optimum is None else self.optimum[None]]
        for index in {*self.runs, self.scene.selected}:
            training = self.scene.trainings[index]
            key = ("extent", training, self.scene.growth(index), self.axes)
            points.append(self.scene.keep(key, lambda t=training: self._extent(t)))  # type: ignore[misc]
        x, y = np.vstack(points).T
        if self.task.design is None:  # a formula's features lie around the origin
            x, y = np.append(x, -x[0]), np.append(y, -y[0])
        ranges = np.array([span(x, 0.3), span(y, 0.3)])
        if self.task.design is None or self.task.design.scaling == "standard":
            # Both axes are in one unit, so draw them so: a round bowl then looks round.
            sizes, pixels = np.ptp(ranges, axis=1), np.array([self.ask.width, self.ask.height])
            sizes[np.array([np.ptp(x), np.ptp(y)]) < 1e-6 * max(np.ptp(x), np.ptp(y))] = 0
            half = (sizes / pixels).max() * pixels / 2
            ranges = ranges.mean(axis=1)[:, None] + half[:, None] * [-1, 1]
        return Rect(*steady(*span(ranges[0], 0)), *steady(*span(ranges[1], 0)))

    def _extent(self, training: Training) -> Floats:
        """The corners around a path. A run that blows up counts only for its start."""
        start = self.axes.place(training.start)
        path = self.axes.path(training, sampled_records(len(training.marks)))
        if path is None or training.status == "diverged" or not _is_tame(training):
            return start[None]
        return np.array([start, np.min(path, axis=1), np.max(path, axis=1)])

    def _choose_axes(self) -> Axes:
        scene, wanted, training = self.scene, self.scene.request.view.axes, self.scene.training
        if wanted == (PCA,) and len(self.choices) > 2 and len(training.marks) > 2:
            growth = int(np.log2(len(training.marks))) if training.outcome is None else -1
            return scene.keep(("pca", training, growth), lambda: _principal_axes(training))
        names = tuple(self.choices)[:2]
        if len(set(wanted)) == 2 == len(wanted) and self.choices.keys() >= set(wanted):
            names = wanted
        slots = tuple(self.choices[name] for name in names)

        def make() -> Axes:
            directions = np.zeros((2, self.task.size))
            directions[range(len(slots)), slots] = 1
            return Axes(names, directions, slots)

        return scene.keep(("axes", self.task, slots), make)


def _is_tame(training: Training) -> bool:
    """False for a run that is blowing up, or sliding down a slope with no end."""
    last = training.records[-1]
    reach = 1e3 * max(1.0, np.abs(training.start).max())
    runs_off = training.task.design is None and np.abs(last[FIRST_TRACKED:]).max() > reach
    return not (runs_off or training.is_far_above(last[0]))


def _choices(training: Training) -> dict[str, int]:
    """The free parameters whose path is recorded, by name."""
    task, tracked = training.task, training.log.tracked
    if len(tracked) == task.size:
        slots = task.free_slots
    else:
        slots = tracked[np.isin(tracked, task.free_slots)]
        is_factor = (slots > 0) & ((slots - 1) % (1 + task.problem.rank) > 0)
        slots = slots[np.argsort(is_factor, kind="stable")]
    return {task.name_of(int(slot)): int(slot) for slot in slots}


def _principal_axes(training: Training) -> Axes:
    """The plane through the run's latest point in which its path varies most."""
    picked = sampled_records(len(training.marks))
    if training.status == "diverged":
        picked = picked[:20]
    path = training.records[picked, FIRST_TRACKED:]
    path = (path - path.mean(axis=0)) / (np.abs(path).max() or 1)
    _, sizes, components = np.linalg.svd(path, full_matrices=False)
    directions = np.zeros((2, training.task.size))
    signs = np.where(components[:2] @ (path[-1] - path[0]) < 0, -1, 1)
    directions[:, training.log.tracked] = components[:2] * signs[:, None]
    variance = float((sizes[:2] ** 2).sum() / ((sizes**2).sum() or 1))
    anchor = training.theta_at(int(training.marks[picked[-1]]))
    return Axes((tr("first component"), tr("second component")), directions, (), anchor, variance)
