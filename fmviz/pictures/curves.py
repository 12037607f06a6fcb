"""Curves over the steps: the loss, or the gradient norm, step length, rate or parameters."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.experiment.view_settings import CURVES
from fmviz.language import tr
from fmviz.learn.types import EVAL_LOSS, FIRST_TRACKED
from fmviz.pictures.frames import Ask
from fmviz.pictures.scene import Scene
from fmviz.pictures.shapes import (
    GROUP_INKS,
    STEP_ZERO,
    Axis,
    Dots,
    Ink,
    Label,
    LegendEntry,
    Line,
    Plot,
    Rect,
    Shape,
    group_ink,
    span,
)
from fmviz.pictures.thinning import CELL, records_to_read, sampled_records, thin_curve
from fmviz.text import number
from fmviz.training.geometry import known_minimum
from fmviz.training.history_csv import curve
from fmviz.training.plan import Loss
from fmviz.training.training import Training

FLOOR = -330.0  # where 0 stands on a log axis
LABEL_PIXELS = 22  # for a label under the lowest curve
MOST_DECADES = 16
MOST_READOUT_LINES = 12
NO_STEPS = Axis(scale="hidden")


@dataclass(frozen=True)
class Series:
    run: int
    training: Training
    source: str | int  # one of history_csv.CURVES, or a column of the records
    ink: Ink
    name: str

    def values(self, picked: Any) -> Floats:
        records = self.training.records[picked]
        if isinstance(self.source, int):
            return records[:, self.source]
        return curve(self.training.task, records, self.source)


@dataclass(frozen=True)
class Scales:
    log_x: bool
    log_y: bool

    def x(self, steps: Any) -> Floats:
        if not self.log_x:
            return np.asarray(steps, np.float64)
        return np.where(steps > 0, np.log10(np.maximum(steps, 1)), STEP_ZERO)

    def steps(self, x: Any) -> Floats:
        return np.where(x > STEP_ZERO / 2, 10.0 ** np.minimum(x, 18), 0) if self.log_x else x

    def y(self, values: Any) -> Floats:
        if not self.log_y:
            return np.clip(values, -1e300, 1e300)
        return np.clip(np.log10(np.maximum(values, 0)), FLOOR, -FLOOR)

    def point(self, step: int, value: float) -> Floats:
        """As `points` for one, at a tenth of the cost."""
        x = (math.log10(step) if step else STEP_ZERO) if self.log_x else step
        y = (math.log10(value) if value > 0 else FLOOR) if self.log_y else value
        return np.array([[x, y]], np.float64)

    def points(self, steps: Any, values: Any) -> Floats:
        return np.column_stack([self.x(np.asarray(steps)), self.y(values)])


def draw(scene: Scene, ask: Ask) -> Plot:
    view, task = scene.request.view, scene.task
    all_series = list(_series(scene, view.curve))
    last_step = max(1, scene.last_step)
    samples = [_sample(scene, series) for series in all_series]
    least = _least_possible(scene) if view.curve == "loss" else None
    values = np.concatenate([*samples, [] if least is None else [least]])
    values = values[np.isfinite(values)]
    wide = len(values) > 0 and values.min() >= 0 and values.max() > 8 * values.min()
    scales = Scales(
        last_step > 100 and _starts_densely(scene.training) if view.log_x is None else view.log_x,
        wide and view.curve != "lr" if view.log_y is None else view.log_y,
    )
    space = (view.curve, scales)
    rect = ask.rect_in(space) or _whole(scales, last_step, values, ask.height)

    now = scales.x(np.array([scene.step] * 2))
    shapes: list[Shape] = [
        Line(np.column_stack([now, rect[2:]]), 1, ink="faint", opacity=0.8, tag="playhead")
    ]
    if not scene.last_step:
        shapes.clear()
    if least is not None:
        level = np.column_stack([rect[:2], scales.y(np.array([least] * 2))])
        shapes.append(Line(level, 1, dashed=True, ink="optimum", tag="least"))
        shapes.append(
            Label(
                level[0],
                tr("best possible {value}", value=number(least, 5)),
                "below",
                ink="optimum",
            )
        )
    for series in all_series:
        shapes += _lines(scene, series, scales, rect, ask.width // (1 + len(all_series) // 10))
    if view.curve == "loss":
        shapes += _best_steps(scene, scales)

    legend: tuple[LegendEntry, ...] = ()
    if view.curve == "parameters":
        legend = tuple(LegendEntry(series.name, series.ink, "line") for series in all_series)
    elif any(series.source == "eval" for series in all_series):
        legend = (
            LegendEntry(tr("train"), "faint", "line"),
            LegendEntry(tr("evaluation"), "faint", "dashed"),
        )
    sampled = task.problem.train_sample.size < task.problem.train.size
    sampled &= view.curve == "loss" and not scene.training.plan.is_full_batch
    return Plot(
        rect,
        Axis(tr("step"), "log-steps" if scales.log_x else "linear")
        if scene.last_step
        else NO_STEPS,
        Axis(_title(scene, view.curve), "log" if scales.log_y else "linear"),
        tuple(shapes),
        space=space,
        note=tr("Train curve from {size:,} sampled rows", size=task.problem.train_sample.size)
        if sampled
        else "",
        legend=legend,
        readout=_readout(all_series, scales, scene.step),
    )


def _starts_densely(training: Training) -> bool:
    """Otherwise a log axis would give most of its room to one straight, unmeasured line."""
    return bool(training.log.marks[1] <= 10 or not training.plan.patience)


def _title(scene: Scene, name: str) -> str:
    if name == "loss":
        return tr(scene.task.loss_name)
    scaled = name == "parameters" and scene.task.design and scene.task.design.scaling != "none"
    return tr(CURVES[name]).lower() + (tr(", scaled") if scaled else "")


def _series(scene: Scene, name: str) -> Iterator[Series]:
    if name == "parameters":
        training = scene.training
        free = np.flatnonzero(np.isin(training.log.tracked, training.task.free_slots[:10_000]))
        for order, column in enumerate(free[:GROUP_INKS].tolist()):
            label = training.task.name_of(int(training.log.tracked[column]))
            yield Series(scene.selected, training, FIRST_TRACKED + column, group_ink(order), label)
        return
    for index in scene.visible:
        training, title = scene.trainings[index], scene.title(index)
        if training.task.loss_name != scene.task.loss_name:
            continue
        yield Series(index, training, "train" if name == "loss" else name, index, title)
        if name == "loss" and training.task.problem.eval.size:
            yield Series(index, training, "eval", index, tr("{title}, evaluation", title=title))


def _sample(scene: Scene, series: Series) -> Floats:
    """Values that the range should hold. A run that blows up counts only for its start."""
    training = series.training

    def make() -> Floats:
        values = series.values(sampled_records(len(training.marks)))
        if training.status == "diverged" or scene.blows_up(series.run):
            first = values[np.isfinite(values)][:1]
            values = np.append(first, 2.5 * first)
        finite = values[np.isfinite(values)]
        least_positive = finite[finite > 0].min(initial=np.inf)
        return np.array([finite.min(initial=np.inf), least_positive, finite.max(initial=-np.inf)])

    return scene.keep(("range", training, series.source, scene.growth(series.run)), make)


def _least_possible(scene: Scene) -> float | None:
    task = scene.task
    bowl = known_minimum(task, Loss("mse", 0, 0), scene.training.start[0])
    if bowl is None or bowl.mean_loss_at_minimum < 1e-24 * task.problem.train.targets[:99].var():
        return None  # a perfect fit would only stretch the axis
    return float(task.shown_loss(bowl.mean_loss_at_minimum))


def _whole(scales: Scales, last_step: int, values: Floats, height: int) -> Rect:
    left, right = scales.x(np.array([0, last_step]))
    heights = scales.y(values[values > 0] if scales.log_y else values)
    if scales.log_y and len(heights):
        heights = np.maximum(heights, heights.max() - MOST_DECADES)
    bottom, top = span(heights)
    footroom = (top - bottom) * LABEL_PIXELS / max(height - LABEL_PIXELS, 2 * LABEL_PIXELS)
    return Rect(left, right + 0.02 * (right - left), bottom - footroom, top)


def _lines(scene: Scene, series: Series, scales: Scales, rect: Rect, width: int) -> Iterator[Shape]:
    training, held_out = series.training, series.source == "eval"
    style: dict[str, Any] = {"dashed": held_out, "ink": series.ink}
    tag = series.source if isinstance(series.source, str) else "parameter"
    if training.plan.steps == 0:
        level = scales.y(series.values([0, 0]))
        yield Line(np.column_stack([rect[:2], level]), 1.5, tag=tag, **style)
        return

    def thinned() -> tuple[Ints, Floats]:
        picked = records_to_read(len(training.marks), training.outcome is not None)
        steps = training.marks[picked]
        own = int(np.searchsorted(steps, training.plan.begins_at))
        edges = scales.steps(np.linspace(rect.left, rect.right, int(width / CELL) + 2))
        steps, values = thin_curve(steps[own:], series.values(picked)[own:], edges)
        return steps, scales.points(steps, values)

    key = ("curve", training, series.source, len(training.marks), scales, rect[:2], width)
    steps, points = scene.keep(key, thinned)
    done, latest = (
        int(steps.searchsorted(scene.step, "right")),
        scene.records_shown(series.run) - 1,
    )
    if scene.request.preview:
        yield Line(points[max(0, done - 1) :], 1, opacity=0.45, tag="ahead", **style)
    if scene.step >= training.plan.begins_at:
        now = scales.point(training.marks[latest], series.values(slice(latest, latest + 1))[0])
        yield Line(np.concatenate([points[:done], now]), 1.5 if held_out else 2, tag=tag, **style)
        if not held_out:
            yield Dots(now, 6.5, ink=series.ink, tag="now")


def _best_steps(scene: Scene, scales: Scales) -> Iterator[Shape]:
    """The best step so far: by the evaluation loss where there is one."""
    for index in scene.visible:
        training, count = scene.trainings[index], scene.records_shown(index)
        held_out = training.task.problem.eval.size > 0
        if count < 2 or scene.blows_up(index) or not (held_out or index == scene.selected):
            continue
        column = EVAL_LOSS if held_out else 0
        best = _best_records(scene, training, column)[count - 1]
        step = int(training.marks[best])
        point = scales.point(step, training.task.shown_loss(training.records[best, column]))
        yield Dots(point, 10, "diamond", ink=index, tag="best")
        if index == scene.selected and held_out:
            text = tr("best: step {step:,}", step=step)
            if patience := training.plan.patience:
                left = max(0, patience - (count - 1 - best))
                kept = training.outcome is not None and scene.step >= training.reached
                text += (
                    tr(", kept")
                    if kept
                    else tr(", patience {left:,} of {patience:,}", left=left, patience=patience)
                )
            yield Label(point[0], text, "above", ink=index, tag="best")


def _best_records(scene: Scene, training: Training, column: int) -> Ints:
    """For each record, the best one up to it."""

    def make() -> Ints:
        losses = training.records[:, column]
        improved = np.append(True, losses[1:] < np.fmin.accumulate(losses)[:-1])
        return np.maximum.accumulate(np.where(improved, np.arange(len(losses)), 0))

    return scene.keep(("best", training, column, len(training.marks)), make)


def _readout(all_series: list[Series], scales: Scales, shown: int) -> Any:
    def readout(x: float, _: float) -> str:
        step = int(np.clip(np.round(scales.steps(np.float64(x))), 0, shown))
        lines = []
        for series in all_series[::-1][:MOST_READOUT_LINES]:
            marks = series.training.marks
            record = int(np.searchsorted(marks, step, side="right")) - 1
            other = tr(" at step {step:,}", step=marks[record]) if marks[record] != step else ""
            lines.append(f"{series.name}:  {number(series.values([record])[0], 5)}{other}")
        return "\n".join([tr("step {step:,}", step=step), *lines])

    return readout
