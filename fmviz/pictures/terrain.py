"""The heights of a landscape on a grid, and the colour scale that suits them."""

import contourpy
import numpy as np

from fmviz.arrays import Floats
from fmviz.language import tr
from fmviz.learn.interpreter import HESSIAN, evaluate
from fmviz.pictures.shapes import Key, Rect
from fmviz.text import number
from fmviz.training.plane import Plane
from fmviz.training.task import Task

CONTOURS = 16
SEARCH_CELLS = 61
MOST_MINIMA = 12
MEDIAN_LEVEL = 0.62
_BENDS = np.append(1e-6, np.geomspace(0.1, 1e6, 60))


class Terrain:
    """Levels run from 0 at the lowest point to 1, on a log scale bent to spread out the valley."""

    def __init__(self, plane: Plane, rect: Rect, cells: int) -> None:
        centres = (np.arange(cells) + 0.5) / cells
        self.x = rect.left + centres * rect.size[0]
        self.y = rect.bottom + centres * rect.size[1]
        self.name = tr(plane.height_name)
        self.heights = plane.height(*np.meshgrid(self.x, self.y))
        is_finite = np.isfinite(self.heights)
        finite = self.heights[is_finite]
        self._low, self._range, self._bend = 0.0, 1.0, 1.0
        if len(finite):
            self._low = float(finite.min())
            self._range = float(finite.max() / 2 - self._low / 2) * 2 or 1.0
            median = (np.median(finite[:: len(finite) // 500 | 1]) - self._low) / self._range
            # Interpolated, so that the colours of a moving slice do not flicker.
            medians = np.log1p(_BENDS * median) / np.log1p(_BENDS)
            self._bend = float(np.interp(MEDIAN_LEVEL, medians, _BENDS))
        self.levels = np.where(is_finite, self.level_of(self.heights), np.nan)

    def level_of(self, heights: Floats) -> Floats:
        share = np.maximum(heights - self._low, 0) / self._range
        return np.asarray(np.log1p(self._bend * share) / np.log1p(self._bend))

    def key(self) -> Key:
        levels = np.linspace(0, 1, 5)
        heights = self._low + self._range * np.expm1(levels * np.log1p(self._bend)) / self._bend
        digits = next((n for n in (3, 4, 5) if len({number(h, n) for h in heights}) == 5), 6)
        labels = (number(height, digits) for height in heights)
        return Key(self.name, tuple(zip(levels.tolist(), labels, strict=True)))

    def contours(self) -> Floats:
        levels = np.append(0.012, np.arange(1, CONTOURS) / CONTOURS)
        return contour_lines(self.x, self.y, self.levels, levels)


def contour_lines(x: Floats, y: Floats, z: Floats, levels: Floats) -> Floats:
    """All the lines at these levels as one list of points, broken by rows of NaN."""
    generator = contourpy.contour_generator(x, y, z, line_type="ChunkCombinedNan")
    lines = [np.zeros((0, 2))]
    for (chunks,) in generator.multi_lines(levels):  # type: ignore[misc]
        if chunks[0] is not None:
            lines += [chunks[0], np.full((1, 2), np.nan)]
    return np.concatenate(lines)


def lowest_minima(task: Task, rect: Rect) -> Floats:
    """A formula's lowest minima within a rectangle, by Newton's method from the dips of a grid."""
    shares = np.stack(np.meshgrid(*2 * [np.linspace(0, 1, SEARCH_CELLS)]), axis=-1)
    grid = rect.corner + shares * rect.size
    heights = evaluate(task.problem.program, grid.reshape(-1, 2)).reshape(SEARCH_CELLS, -1)
    around = np.lib.stride_tricks.sliding_window_view(heights, (3, 3)).min(axis=(2, 3))
    points = grid[1:-1, 1:-1][heights[1:-1, 1:-1] == around]
    for _ in range(12):
        f, fx, fy, fxx, fxy, fyy = evaluate(task.problem.program, points, HESSIAN).T
        determinant = fxx * fyy - fxy**2
        steps = np.column_stack([fyy * fx - fxy * fy, fxx * fy - fxy * fx]) / determinant[:, None]
        points = points - steps
    found = (determinant > 0) & (fxx > 0) & (np.abs(steps) < 1e-6 * rect.size).all(axis=1)
    found &= f <= min(f[found].min(initial=np.inf), np.nanmin(heights, initial=np.inf)) + 1e-9
    _, distinct = np.unique((points[found] / rect.size).round(3), axis=0, return_index=True)
    return points[found][distinct][:MOST_MINIMA]
