"""The lab owns the runs of the open experiment. It trains them, and makes frames on request."""

import time
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

import numpy as np

from fmviz.experiment.settings import Experiment
from fmviz.language import tr
from fmviz.pictures import (
    arithmetic,
    bars,
    curves,
    fit,
    landscape,
    pairs,
    ranking,
    relief,
    summary,
    sweep,
    vectors,
)
from fmviz.pictures.frames import Ask, Frame, Request
from fmviz.pictures.scene import Chore, Scene
from fmviz.pictures.shapes import LegendEntry
from fmviz.progress import Progress, quietly
from fmviz.training.prepare import Prepared, prepare
from fmviz.training.training import Training

PICTURES: dict[str, Callable[[Scene, Ask], Any]] = {
    "map": landscape.draw,
    "3d": relief.draw,
    "fit": fit.draw,
    "step": arithmetic.one_step,
    "steps": arithmetic.step_table,
    "curves": curves.draw,
    "race": ranking.rank,
    "sweep": sweep.draw,
    "pairs": pairs.draw,
    "vectors": vectors.draw,
    "weights": bars.weights,
    "row": bars.one_row,
}
OF_ALL_RUNS = ("map", "3d", "fit", "curves")
LONGEST_SPELL = 0.003  # seconds of training that a request may have to wait for
MOST_HALVINGS = 5
AFTER_AN_EDIT = 0.03  # seconds of training before a frame: enough for all of a small run
AFTER_OPENING = 0.005


class Lab:
    def __init__(self) -> None:
        self.prepared: Prepared | None = None
        self.trainings: list[Training] = []
        self._kept: dict[Hashable, Any] = {}
        self._chores: list[Chore] = []
        self._is_resting = False
        self._taken_up: tuple[Experiment, int] | None = None
        self._halvings = 0  # of the stride, where steps are slower than their cost says

    @property
    def has_work(self) -> bool:
        if self._is_resting:
            return False
        return bool(self._unfinished()) or any(not chore.is_done for chore in self._chores)

    def rest(self) -> None:
        """Do no more work until a frame has been made, as after an error."""
        self._is_resting = True

    def work(self) -> None:
        """A few milliseconds of training, or else of a chore."""
        if unfinished := self._unfinished():
            # The runs keep abreast, so that the newest step needs no replay in any of them.
            behind = min(unfinished, key=lambda training: training.reached)
            stride = max(1, min(training.chunk for training in unfinished) >> self._halvings)
            began = time.perf_counter()
            behind.advance((behind.reached // stride + 1) * stride)
            if time.perf_counter() - began > LONGEST_SPELL and stride > 1:
                self._halvings = min(self._halvings + 1, MOST_HALVINGS)
        elif chores := [chore for chore in self._chores if not chore.is_done]:
            chores[0].work()

    def frame(self, request: Request, progress: Progress = quietly) -> Frame:
        if self._taken_up != (request.experiment, request.opening):
            is_edit = self._taken_up is not None and self._taken_up[1] == request.opening
            self._open(request.experiment, AFTER_AN_EDIT if is_edit else AFTER_OPENING, progress)
            self._taken_up = (request.experiment, request.opening)
        assert self.prepared is not None
        scene = Scene(request, self.prepared, self.trainings, 0, self._kept)
        reached = (training.reached for training in self._unfinished())
        trained = min([scene.last_step, *reached])
        scene.step = min(request.step, trained)
        if request.playing and scene.step < trained:
            scene.step = _recorded_step_near(scene.training, scene.step)
        with np.errstate(all="ignore"):  # a diverging run overflows in every picture
            pictures = {name: _draw(name, scene, ask) for name, ask in request.asks.items()}
            self._chores, self._is_resting = scene.chores, False
            frame = summary.frame_of(scene, trained, self.has_work, pictures)
        self._kept = scene.kept
        return frame

    def _unfinished(self) -> list[Training]:
        return [training for training in self.trainings if training.outcome is None]

    def _open(self, experiment: Experiment, seconds: float, progress: Progress) -> None:
        """Take up an experiment. A run that the edit left alone keeps what it has trained."""
        prepared = prepare(experiment, progress)
        known = {(t.task, t.plans, t.start.tobytes()): t for t in self.trainings}
        trainings = [
            known.get((run.task, run.plans, run.start.tobytes())) or run.begin()
            for run in prepared.runs
        ]
        for training in trainings:
            progress(tr("Getting the trainer ready"), 0.0)
            training.advance(0)
        self.prepared, self.trainings, self._chores = prepared, trainings, []
        self._halvings = 0
        deadline = time.perf_counter() + seconds
        while self._unfinished() and time.perf_counter() < deadline:
            self.work()


def _draw(name: str, scene: Scene, ask: Ask) -> Any:
    picture = PICTURES[name](scene, ask)
    if not (scene.request.view.legend and name in OF_ALL_RUNS):
        return picture
    plot, *rest = picture if isinstance(picture, tuple) else (picture,)
    runs = (LegendEntry(scene.title(index), index, "line") for index in sorted(scene.visible))
    plot = replace(plot, legend=(*runs, *plot.legend))
    return (plot, *rest) if rest else plot


def _recorded_step_near(training: Training, step: int) -> int:
    """The record just before `step`, if the eye could not tell them apart. That saves a replay."""
    mark = int(training.marks[np.searchsorted(training.marks, step, side="right") - 1])
    return mark if step - mark < step / 500 else step
