"""The landscape: loss contours over two parameters, with the optimum and each run's path."""

from collections.abc import Iterator

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.language import later, tr
from fmviz.pictures import layers, profile
from fmviz.pictures.chart import Chart
from fmviz.pictures.frames import Ask, Landscape
from fmviz.pictures.scene import Scene
from fmviz.pictures.shapes import Axis, Dots, Image, Key, Label, Line, Plot, Shape, levels_of
from fmviz.pictures.summary import MOST_START_NUMBERS
from fmviz.pictures.terrain import Terrain, lowest_minima
from fmviz.pictures.thinning import records_to_read, thin_path
from fmviz.text import number

PATH_POINTS = 3000  # shared among the runs
GONE = 4  # times the view's size
MEANINGS = {"b": later("b  (bias)"), "w": later("w  (weight)")}


def draw(scene: Scene, ask: Ask) -> tuple[Plot, Landscape]:
    chart = Chart(scene, ask)
    task, axes = chart.task, chart.axes
    draggable = task.size <= MOST_START_NUMBERS and scene.training.plan.optimizer != "exact"
    places = [int(np.argmax(task.slots == slot)) for slot in axes.slots if draggable]
    controls = Landscape(axes.names, tuple(chart.choices), tuple(places), layers.applicable(chart))
    if chart.is_curve:
        return profile.draw(chart, axis_of(chart, 0), draggable), controls
    backdrop, key = scene.keep(("backdrop", chart.plane, chart.rect), lambda: _backdrop(chart))
    start = axes.place(scene.training.start)
    under, over = layers.draw(chart)
    shapes = [*_paths(chart), *_landmarks(chart, start, bool(places)), *over]
    plane, names = chart.plane, axes.names

    def readout(p: float, q: float) -> str:
        at = (np.array([p]), np.array([q]))
        with np.errstate(all="ignore"):
            values = {tr(plane.task.loss_name): plane.task.shown_loss(plane.mean_loss(*at))[0]}
            if plane.task.design and (plane.is_penalised or not plane.task.problem.logistic):
                values[tr("objective")] = plane.objective(*at)[0]
        pairs = {names[0]: p, names[1]: q} | values
        return "\n".join(f"{name}  {number(value, 5)}" for name, value in pairs.items())

    if under:
        backdrop = scene.keep(("layered", backdrop, *under), lambda: (*backdrop, *under))
    plot = Plot(
        chart.rect,
        axis_of(chart, 0),
        axis_of(chart, 1),
        tuple(shapes),
        backdrop,
        chart.space,
        note_of(chart),
        None if any(shape.tag == "basins" for shape in under) else key,
        grid=False,
        readout=readout,
        handles=start[None] if places else None,
    )
    return plot, controls


def axis_of(chart: Chart, which: int) -> Axis:
    name, design = chart.axes.names[which], chart.task.design
    scaled = design is not None and design.scaling != "none"
    return Axis(
        (tr(MEANINGS[name]) if name in MEANINGS else name)
        + (tr(", on scaled data") if scaled else "")
    )


def note_of(chart: Chart, layered: bool = True) -> str:
    notes, count = [], len(chart.task.free_slots)
    if chart.is_slice:
        notes.append(
            tr("A slice through the current step: 2 of {count:,} parameters vary", count=count)
        )
    elif not chart.is_whole:
        among = (
            tr(" in {count} parameters", count=len(chart.choices))
            if len(chart.choices) < count
            else ""
        )
        notes.append(
            tr(
                "A projection that holds {variance:.1%} of the path's variance{among}",
                variance=chart.axes.variance,
                among=among,
            )
        )
    if chart.plane.sampled_rows:
        notes.append(
            tr("From a sample of {sampled_rows:,} rows", sampled_rows=chart.plane.sampled_rows)
        )
    if layered and "basins" in set(chart.scene.request.view.layers) & set(layers.applicable(chart)):
        notes.append(layers.basin_note(chart))
    return "\n".join(notes)


def path_so_far(chart: Chart, index: int) -> tuple[Floats, Floats]:
    """A run's thinned path up to the step shown, and the rest of it."""
    scene, training = chart.scene, chart.scene.trainings[index]
    size = (chart.ask.width, chart.ask.height, max(180, PATH_POINTS // max(3, len(chart.runs))))

    def thinned() -> tuple[Ints, Floats]:
        picked = records_to_read(len(training.marks), training.outcome is not None)
        path = chart.axes.path(training, picked)
        if path is None:
            return np.zeros(0, np.int64), np.zeros((0, 2))
        steps = training.marks[picked]
        own = int(np.searchsorted(steps, training.plan.begins_at))  # a fork's trunk is its parent's
        steps, x, y = steps[own:], path[0][own:], path[1][own:]
        if scene.blows_up(index):  # once it has left, its wild swings would only stripe the map
            gone = (
                np.abs(np.column_stack([x, y]) - chart.rect.corner) > GONE * chart.rect.size
            ).any(axis=1)
            end = int(np.argmax(gone)) + 1 if gone.any() else len(steps)
            steps, x, y = steps[:end], x[:end], y[:end]
        kept = thin_path(x, y, chart.rect, *size) if len(steps) else steps
        return steps[kept], np.column_stack([x[kept], y[kept]])

    key = ("path", training, len(training.marks), chart.axes, chart.rect, size)
    steps, points = scene.keep(key, thinned)
    done = int(np.searchsorted(steps, scene.step, side="right"))
    if not 0 < done < len(steps):
        return points[:done], points[done:]
    now = chart.axes.place(scene.theta(index))[None]
    return np.concatenate([points[:done], now]), np.concatenate([now, points[done:]])


def _backdrop(chart: Chart) -> tuple[tuple[Shape, ...], Key]:
    cells = 100 if chart.is_slice else 320
    if chart.task.problem.logistic:
        cells = 44 if chart.is_slice else 100
    terrain = Terrain(chart.plane, chart.rect, cells)
    image = Image(levels_of(terrain.levels), chart.rect, tag="loss")
    lines = Line(terrain.contours(), 1, ink="text", opacity=0.22, tag="contours")
    return (image, lines), terrain.key()


def _paths(chart: Chart) -> Iterator[Shape]:
    scene = chart.scene
    for index in chart.runs:
        done, ahead = path_so_far(chart, index)
        if scene.request.preview:
            yield Line(ahead, 1.5, ink=index, opacity=0.5, tag="ahead")
        yield Line(done, 2.4, halo=True, ink=index, tag="path")
        if scene.step_of(index) - scene.trainings[index].plan.begins_at <= 30:
            yield Dots(done[1:-1], 5.5, ink=index, tag="steps")


def _landmarks(chart: Chart, start: Floats, draggable: bool) -> Iterator[Shape]:
    scene = chart.scene
    if chart.optimum is not None:
        yield Dots(chart.optimum[None], 15, "cross", ink="optimum", tag="optimum")
        yield Label(chart.optimum, tr("optimum"), ink="optimum")
    elif chart.task.formula:
        key = ("lowest", chart.task, chart.rect)
        lowest = scene.keep(key, lambda: lowest_minima(chart.task, chart.rect))
        yield Dots(lowest, 13, "cross", ink="optimum", tag="optimum")
        yield from (Label(point, tr("lowest"), ink="optimum") for point in lowest[:1])
    if scene.training.plan.optimizer != "exact":
        yield Dots(start[None], 21, "ring", ink="text", tag="start")
        yield Label(start, tr("start: drag me") if draggable else tr("start"), "left", ink="text")
    for index in chart.runs:
        if scene.step >= scene.trainings[index].plan.begins_at:
            yield Dots(chart.axes.place(scene.theta(index))[None], 13, ink=index, tag="now")
