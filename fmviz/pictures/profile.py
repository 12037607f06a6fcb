"""The landscape of one parameter: the curve L(w), with the ball, its tangent and the next step."""

from collections.abc import Iterator

import numpy as np

from fmviz.arrays import Floats
from fmviz.language import tr
from fmviz.pictures.chart import Chart
from fmviz.pictures.shapes import Axis, Dots, Label, Line, Plot, Rect, Segments, Shape, span
from fmviz.text import number
from fmviz.training.inspection import inspect

TRIES = 41
STEPS_DRAWN = 200


def draw(chart: Chart, axis: Axis, draggable: bool) -> Plot:
    scene, plane = chart.scene, chart.plane

    def on_curve(w: Floats) -> Floats:
        heights = plane.objective(w, np.zeros_like(w))
        return np.column_stack([w, np.where(np.isfinite(heights), heights, np.nan)])

    curve = on_curve(np.linspace(chart.rect.left, chart.rect.right, 600))
    rect = chart.ask.rect_in(chart.space)
    if rect is None or not rect.size[1]:
        rect = Rect(chart.rect.left, chart.rect.right, *span(curve[:, 1], 0.1))
    start = on_curve(chart.axes.place(scene.training.start)[:1])
    shapes: list[Shape] = [Line(curve, 2.5, ink="train", tag="loss")]
    if "tries" in scene.request.view.layers:
        tries = on_curve(np.linspace(rect.left, rect.right, TRIES + 2)[1:-1])[: scene.step + 1]
        best = tries[np.argmin(np.nan_to_num(tries[:, 1], nan=np.inf))]
        shapes += [
            Dots(tries, 8, "diamond", ink="eval", tag="tries"),
            Label(best, tr("best try so far"), "below", ink="eval"),
        ]
    if chart.optimum is not None:
        optimum = on_curve(chart.optimum[:1])
        shapes += [Dots(optimum, 13, "cross", ink="optimum", tag="optimum")]
    for index in chart.runs:
        count = scene.records_shown(index)
        path = chart.axes.path(scene.trainings[index], slice(min(count, STEPS_DRAWN)))
        assert path is not None
        steps, ball = on_curve(path[0]), on_curve(chart.axes.place(scene.theta(index))[:1])
        shapes += [
            Line(steps, 1.2, ink=index, opacity=0.7, tag="path"),
            Dots(steps, 5.5, ink=index, tag="steps"),
            *(_next_step(chart, ball[0], rect) if index == scene.selected else ()),
            Dots(ball, 15, ink=index, tag="now"),
        ]
    shapes += [Dots(start, 23, "ring", tag="start")]
    if draggable:
        shapes += [Label(start[0], tr("start: drag me"), "right")]
    name = tr("objective") if plane.is_penalised else tr("loss") if chart.task.design else "f"

    def readout(w: float, _: float) -> str:
        with np.errstate(all="ignore"):
            height = on_curve(np.array([w]))[0, 1]
        return f"{chart.axes.names[0]}  {number(w, 5)}\n{name}  {number(height, 5)}"

    handles = start if draggable else None
    return Plot(
        rect, axis, Axis(name), tuple(shapes), (), chart.space, readout=readout, handles=handles
    )


def _next_step(chart: Chart, ball: Floats, rect: Rect) -> Iterator[Shape]:
    scene, slot = chart.scene, chart.axes.slots[0]
    seen = inspect(scene.training, scene.shown_step(scene.selected))
    slope = seen.gradient[slot]
    reach = 0.2 / np.hypot(1 / rect.size[0], slope / rect.size[1]) * np.array([1, slope])
    yield Line(np.array([ball - reach, ball + reach]), 1.5, ink="optimum", tag="tangent")
    yield Label(
        ball + reach * np.sign(slope), tr("slope {value}", value=number(slope, 3)), ink="optimum"
    )
    if seen.after is not None:
        w = seen.after.theta[slot : slot + 1]
        landing = np.array([w[0], chart.plane.objective(w, np.zeros(1))[0]])
        corner = np.array([w[0], ball[1]])
        yield Segments(ball[None], corner[None], 2, True, ink=scene.selected, tag="next step")
        yield Line(np.array([corner, landing]), 1, dashed=True, ink=scene.selected)
        yield Dots(landing[None], 11, "ring", ink=scene.selected, tag="next")
