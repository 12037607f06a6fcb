"""The landscape in three dimensions. It is rasterised here, so it needs no OpenGL."""

from collections.abc import Iterator

import numpy as np

from fmviz.arrays import Floats
from fmviz.language import tr
from fmviz.learn.raster import rasterise
from fmviz.pictures.chart import Chart
from fmviz.pictures.frames import Ask
from fmviz.pictures.landscape import note_of, path_so_far
from fmviz.pictures.scene import Scene
from fmviz.pictures.shapes import Axis, Dots, Image, Label, Line, Plot, Rect, Shape, message
from fmviz.pictures.terrain import CONTOURS, Terrain
from fmviz.text import number

HEIGHT = 0.55  # of the relief, on a base of side 1
LIGHT = np.array([-0.35, -0.45, 0.82])
MOST_PIXELS = 900
DRAPE_POINTS = 1500
CORNERS = np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 0, 0.0]])


class Camera:
    def __init__(self, ask: Ask) -> None:
        assert isinstance(ask.detail, tuple)
        turn, tilt, zoom = np.radians(ask.detail[0]), np.radians(ask.detail[1]), ask.detail[2]
        right = np.array([np.cos(turn), np.sin(turn), 0])
        away = np.array([-np.sin(turn), np.cos(turn), 0])
        up = away * np.sin(tilt) + [0, 0, np.cos(tilt)]
        self._basis = np.array([right, up, np.cross(up, right)])
        self._scale = zoom * min(ask.width, ask.height) / 1.42
        self._centre = np.array([ask.width / 2, ask.height / 2, 0])

    def see(self, points: Floats) -> Floats:
        """Shares across and up, and a level, become pixels across and up, and depth."""
        world = points - [0.5, 0.5, 0]
        world[..., 2] = _rise(points[..., 2]) - 0.35 * HEIGHT
        return np.asarray(world @ self._basis.T * self._scale + self._centre)


def _rise(levels: Floats) -> Floats:
    """Levels are logarithmic, which would make a canyon of every valley. This rounds them."""
    return HEIGHT * levels**2


def draw(scene: Scene, ask: Ask) -> Plot:
    chart = Chart(scene, ask)
    if chart.is_curve:
        return message(tr("One parameter makes a curve, not a surface: see the Map."))
    cells = 48 if chart.task.problem.logistic else 90 if chart.is_slice else 160
    plane, rect, camera = chart.plane, chart.rect, Camera(ask)
    terrain = scene.keep(("terrain", plane, rect), lambda: Terrain(plane, rect, cells))
    backdrop, depths = scene.keep(
        ("relief", terrain, ask), lambda: _surface(chart, terrain, camera)
    )
    shrink = depths.shape[1] / ask.width

    def drape(points: Floats) -> tuple[Floats, Floats]:
        """Points on the surface as pixels, NaN beyond its edge; and whether each is in sight."""
        shares = (points - rect.corner) / rect.size
        inside = ((shares >= 0) & (shares <= 1)).all(axis=1)
        levels = np.full(len(points), np.nan)
        if inside.any():
            levels[inside] = terrain.level_of(plane.height(*points[inside].T))
        seen = camera.see(np.column_stack([shares, levels]))
        cell = np.clip(np.nan_to_num(seen[:, 1::-1] * shrink), 0, np.array(depths.shape) - 1)
        row, column = cell.astype(int).T
        return seen[:, :2], seen[:, 2] < depths[row, column] + 0.03 * ask.width

    shapes: list[Shape] = []
    for index in chart.runs:
        pixels, in_sight = drape(_subdivided(path_so_far(chart, index)[0], rect))
        if not in_sight.all():
            shapes.append(Line(pixels, 1, ink=index, opacity=0.4, tag="hidden path"))
        pixels = np.where(in_sight[:, None], pixels, np.nan)
        shapes.append(Line(pixels, 2.2, halo=True, ink=index, tag="path"))
    if chart.optimum is not None:
        shapes.append(
            Dots(drape(chart.optimum[None])[0], 13, "cross", ink="optimum", tag="optimum")
        )
    for index in chart.runs:
        now = drape(chart.axes.place(scene.theta(index))[None])[0]
        shapes.append(Dots(now, 12, ink=index, tag="now"))
    hidden = Axis(scale="hidden")
    note = "\n".join(filter(None, [note_of(chart, False), tr("Drag to turn, scroll to zoom")]))
    frame = Rect(0, ask.width, 0, ask.height)
    return Plot(
        frame, hidden, hidden, tuple(shapes), backdrop, "3d", note, terrain.key(), grid=False
    )


def _subdivided(path: Floats, rect: Rect) -> Floats:
    """With points along each long step, so that it lies on the surface and not through it."""
    if len(path) < 2:
        return path
    lengths = np.hypot(*(np.diff(path, axis=0) / rect.size).T)
    lengths = np.clip(np.nan_to_num(lengths), 0, 3)
    pieces = 1 + (lengths * min(100, DRAPE_POINTS / (lengths.sum() or 1))).astype(int)
    ends = np.append(0, np.cumsum(pieces))
    places = np.arange(ends[-1] + 1)
    return np.column_stack([np.interp(places, ends, values) for values in path.T])


def _surface(chart: Chart, terrain: Terrain, camera: Camera) -> tuple[tuple[Shape, ...], Floats]:
    ask, levels = chart.ask, terrain.levels
    shares = np.linspace(0, 1, len(levels))
    seen = camera.see(np.dstack([*np.meshgrid(shares, shares), levels]))
    by_y, by_x = np.gradient(_rise(np.nan_to_num(levels)), shares, shares)
    lit = (LIGHT[2] - LIGHT[0] * by_x - LIGHT[1] * by_y) / np.sqrt(1 + by_x**2 + by_y**2)
    shrink = min(1.0, MOST_PIXELS / max(ask.width, ask.height)) * (0.7 if chart.is_slice else 1)
    vertices = np.dstack([seen * [shrink, shrink, 1], levels, 110 * (1 - np.clip(lit, 0, 1))])
    size = (max(1, round(ask.height * shrink)), max(1, round(ask.width * shrink)))
    pixels, shade, depths = rasterise(vertices, size, CONTOURS)
    image = Image(pixels, Rect(0, ask.width, 0, ask.height), shade=shade, tag="loss")
    floor = Line(camera.see(CORNERS)[:, :2], 1, ink="faint", opacity=0.7)
    return (floor, image, *_axis_labels(chart, camera)), depths


def _axis_labels(chart: Chart, camera: Camera) -> Iterator[Shape]:
    """Names and ranges along the two edges of the base that are nearest the eye."""
    for axis, name in enumerate(chart.axes.names):
        edges = [
            np.array([[share, side, 0] for share in (0.08, 0.5, 0.92)]) for side in (-0.07, 1.07)
        ]
        seen = [camera.see(edge[:, [axis, 1 - axis, 2]]) for edge in edges]
        ends = chart.rect.corner[axis] + chart.rect.size[axis] * np.array([0.08, 0.92])
        texts = (number(ends[0], 3), name, number(ends[1], 3))
        for point, text in zip(min(seen, key=lambda edge: edge[1, 2]), texts, strict=True):
            yield Label(point[:2], text, "centre", ink="text" if text == name else "faint")
