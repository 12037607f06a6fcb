"""Layers on the landscape that show why a step goes where it does."""

from collections.abc import Iterator

import numpy as np

from fmviz.arrays import Floats
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.language import tr
from fmviz.pictures.basins import MOST_STEPS, BasinMap
from fmviz.pictures.chart import Chart
from fmviz.pictures.shapes import Ink, Label, Line, Segments, Shape
from fmviz.pictures.terrain import contour_lines
from fmviz.text import number
from fmviz.training.geometry import surface_hessians
from fmviz.training.inspection import Inspection, inspect, other_gradients

ARROW = 80.0  # pixels
FIELD_SPACING = 36.0
BATCHES_DRAWN = 30


def applicable(chart: Chart) -> tuple[str, ...]:
    if chart.is_curve:
        return ("tries",)
    plan = chart.scene.training.plan
    steps = plan.optimizer != "exact"
    applies = {
        "step": steps,
        "velocity": any(line.startswith("m =") for line in OPTIMIZERS[plan.optimizer].equations),
        "rates": steps and bool(chart.axes.slots),
        "batches": steps and (chart.task.design is not None or plan.gradient_noise > 0),
        "field": True,
        "curvature": True,
        "penalty": chart.plane.is_penalised,
        "basins": steps and chart.is_whole,
    }
    return tuple(name for name, does in applies.items() if does)


def basin_note(chart: Chart) -> str:
    plan = chart.scene.training.plan
    steps, label = min(plan.steps, MOST_STEPS), tr(OPTIMIZERS[plan.optimizer].label)
    return tr(
        "Starts of one colour end together after {steps:,} steps of {label}. Black ones diverge.",
        steps=steps,
        label=label,
    )


def draw(chart: Chart) -> tuple[list[Shape], list[Shape]]:
    """The shapes that lie still under the paths, and those that move with the run over them."""
    scene, training = chart.scene, chart.scene.training
    wanted = set(scene.request.view.layers) & set(applicable(chart))
    under: list[Shape] = []
    if "basins" in wanted:
        arguments = (chart.task, training.plan, chart.plane.origin, chart.axes.slots, chart.rect)
        key = ("basins", chart.plane, training.plan, chart.rect)
        basins = scene.keep(key, lambda: BasinMap(*arguments))
        scene.chores.append(basins)
        under.append(basins.image())
    pixel = chart.rect.size / [chart.ask.width, chart.ask.height]
    for name, make in (("field", _field), ("penalty", _penalty)):
        if name in wanted:
            key = (name, chart.plane, chart.rect, pixel.tobytes())  # type: ignore[assignment]
            under += scene.keep(key, lambda make=make: list(make(chart, pixel)))  # type: ignore[misc]
    here = chart.axes.place(scene.theta(scene.selected))
    over = list(_curvature(chart, here, pixel)) if "curvature" in wanted else []
    if of_step := [name for name in STEP_LAYERS if name in wanted]:
        seen = inspect(training, scene.shown_step(scene.selected))
        for name in of_step:
            over += STEP_LAYERS[name](chart, seen, here, pixel)
    return under, over


def _pixels(vectors: Floats, pixel: Floats) -> Floats:
    return np.asarray(np.hypot(*(vectors / pixel).T))


def _arrow(here: Floats, vector: Floats, text: str, ink: Ink, tag: str) -> Iterator[Shape]:
    if np.isfinite(vector).all() and vector.any():
        yield Segments(here[None], (here + vector)[None], 2.2, True, ink=ink, tag=tag)
        yield Label(here + vector, text, "above" if vector[1] > 0 else "below", ink=ink)


def _step(chart: Chart, seen: Inspection, here: Floats, pixel: Floats) -> Iterator[Shape]:
    downhill = -chart.axes.along(seen.gradient)
    downhill *= ARROW / _pixels(downhill, pixel)
    yield from _arrow(here, downhill, tr("−gradient"), "text", "gradient")
    if seen.after is not None:
        step = chart.axes.along(seen.after.theta - seen.before.theta)
        zoom = max(1.0, float(10 ** np.ceil(np.log10(0.2 * ARROW / _pixels(step, pixel)))))
        text = tr("step") if zoom == 1 else tr("step × {value}", value=number(zoom))
        yield from _arrow(here, step * zoom, text, "group1", "step")


def _velocity(chart: Chart, seen: Inspection, here: Floats, pixel: Floats) -> Iterator[Shape]:
    velocity = -chart.axes.along(seen.before.memory.m)
    velocity *= 0.7 * ARROW / _pixels(velocity, pixel)
    yield from _arrow(here, velocity, tr("velocity"), "group2", "velocity")


def _rates(chart: Chart, seen: Inspection, here: Floats, pixel: Floats) -> Iterator[Shape]:
    all_rates = seen.effective_rates()
    if all_rates is None:
        return
    rates = np.nan_to_num(chart.axes.along(all_rates), posinf=0)
    reaches = np.diag(np.maximum(3, 0.8 * ARROW * rates / (rates.max() or 1)) * pixel)
    yield Segments(here - reaches, here + reaches, 3, ink="group3", tag="rates")
    for name, rate, reach, side in zip(
        chart.axes.names, rates, reaches, ("right", "above"), strict=True
    ):
        text = tr("rate of {name} {value}", name=name, value=number(rate, 3))
        yield Label(here + reach, text, side, ink="group3")  # type: ignore[arg-type]


def _batches(chart: Chart, seen: Inspection, here: Floats, pixel: Floats) -> Iterator[Shape]:
    gradients = other_gradients(chart.scene.training, seen, BATCHES_DRAWN)
    pulls = -np.array([chart.axes.along(gradient) for gradient in gradients])
    pulls *= 1.3 * ARROW / _pixels(pulls, pixel).max()
    if np.isfinite(pulls).all():
        tails = np.tile(here, (len(pulls), 1))
        yield Segments(tails, here + pulls, 1, True, ink="text", opacity=0.7, tag="batches")
        single = seen.plan.is_full_batch and chart.task.design
        longest = pulls[np.argmax(_pixels(pulls, pixel))]
        yield Label(
            here + longest, tr("single rows") if single else tr("other batches"), ink="text"
        )


STEP_LAYERS = {"batches": _batches, "rates": _rates, "velocity": _velocity, "step": _step}


def _field(chart: Chart, pixel: Floats) -> Iterator[Shape]:
    counts = np.maximum(2, chart.rect.size / pixel // FIELD_SPACING).astype(int)
    shares = np.stack(np.meshgrid(*((np.arange(n) + 0.5) / n for n in counts)), -1).reshape(-1, 2)
    points = chart.rect.corner + shares * chart.rect.size

    def rise(nudge: Floats) -> Floats:
        return chart.plane.objective(*(points + nudge).T) - chart.plane.objective(
            *(points - nudge).T
        )

    downhill = -np.column_stack([rise(nudge) for nudge in np.diag(pixel / 2)]) / pixel
    downhill *= (0.25 * FIELD_SPACING / _pixels(downhill, pixel))[:, None]
    yield Segments(
        points - downhill, points + downhill, 1, True, ink="text", opacity=0.5, tag="field"
    )


def _penalty(chart: Chart, pixel: Floats) -> Iterator[Shape]:
    rect = chart.rect
    x, y = np.linspace(rect.left, rect.right, 81), np.linspace(rect.bottom, rect.top, 81)
    penalty = chart.plane.penalty(*np.meshgrid(x, y))
    levels = penalty.min() + np.ptp(penalty) * np.array([0.02, 0.1, 0.25, 0.5])
    if np.isfinite(levels).all() and np.ptp(levels):
        lines = contour_lines(x, y, penalty, levels)
        yield Line(lines, 1.4, dashed=True, ink="group2", tag="penalty")
        yield Label(
            lines[np.nanargmin(_pixels(lines - rect.corner - rect.size / 2, pixel))],
            tr("equal penalty"),
            ink="group2",
        )


def hessian_at(chart: Chart, here: Floats, pixel: Floats) -> Floats:
    """Of the objective within the plane. Differences are exact for a quadratic."""
    if chart.task.design is None:
        return surface_hessians(chart.task, here[None])[0]
    h = pixel * (100 if chart.task.is_quadratic and not chart.loss.l1 else 2)
    f = chart.plane.objective(
        *np.meshgrid(*(here[:, None] + h[:, None] * [-1, 0, 1]), indexing="ij")
    )
    cross = (f[2, 2] - f[2, 0] - f[0, 2] + f[0, 0]) / 4
    bends = [[f[2, 1] - 2 * f[1, 1] + f[0, 1], cross], [cross, f[1, 2] - 2 * f[1, 1] + f[1, 0]]]
    return np.asarray(np.array(bends) / np.outer(h, h))


def _curvature(chart: Chart, here: Floats, pixel: Floats) -> Iterator[Shape]:
    hessian = hessian_at(chart, here, pixel)
    if not np.isfinite(hessian).all():
        return
    bends, directions = np.linalg.eigh(hessian)
    if bends[0] <= 0:
        reaches = directions.T * (ARROW / _pixels(directions.T, pixel))[:, None]
        yield Segments(here - reaches, here + reaches, 1.5, ink="group4", tag="curvature")
        shape = (
            tr("a saddle")
            if bends[0] < 0 < bends[1]
            else tr("a cap")
            if bends[1] < 0
            else tr("flat")
        )
        text = tr(
            "{shape}: curvatures {value}, {other}",
            shape=shape,
            value=number(bends[0], 3),
            other=number(bends[1], 3),
        )
        yield Label(here + reaches[0], text, ink="group4")
        return
    turn = np.linspace(0, 2 * np.pi, 121)
    ellipse = np.column_stack([np.cos(turn), np.sin(turn)]) / np.sqrt(bends) @ directions.T
    ellipse = here + ellipse * (1.3 * ARROW / _pixels(ellipse, pixel).max())
    yield Line(ellipse, 1.6, ink="group4", tag="curvature")
    text = tr("condition number {value}", value=number(bends[1] / bends[0], 3))
    yield Label(ellipse[np.argmin(ellipse[:, 1])], text, "below", ink="group4")
