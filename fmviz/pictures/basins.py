"""The basin map: each start coloured by where the selected optimizer takes it, coarse to fine."""

from dataclasses import replace

import numpy as np

from fmviz.arrays import Floats
from fmviz.learn.basins import compiled_ends
from fmviz.learn.types import NO_LOG, Scratch, State
from fmviz.pictures.shapes import Image, Rect
from fmviz.training.plan import Plan
from fmviz.training.task import Task
from fmviz.training.training import CHUNK_WORK

CELLS = 200
MOST_STEPS = 500
MOST_WORK = 2e10  # slower problems get a coarser map
STRIDES = (8, 4, 2, 1)
RAN_OFF = 20  # times the view's size


class BasinMap:
    def __init__(self, task: Task, plan: Plan, origin: Floats, slots: tuple[int, ...], rect: Rect):
        self._task, self._origin, self._slots, self._rect = task, origin, list(slots), rect
        self._plan = replace(plan, steps=min(plan.steps, MOST_STEPS), patience=0)
        cost = max(1, self._plan.steps) * task.step_cost(plan.batch_rows)
        self._cells = int(np.clip(np.sqrt(MOST_WORK / cost) // 8 * 8, 16, CELLS))
        self._batch = max(1, int(CHUNK_WORK / cost))
        self.ends = np.full((self._cells, self._cells, 2), np.nan)
        self._known = np.zeros((self._cells, self._cells), bool)
        rows, columns = np.indices(self._known.shape).reshape(2, -1)
        coarseness = np.gcd(np.gcd(rows, columns), STRIDES[0])
        order = np.argsort(-coarseness, kind="stable")
        self._queue = np.column_stack([rows, columns])[order]
        self._image: Image | None = None

    @property
    def is_done(self) -> bool:
        return not len(self._queue)

    def work(self) -> None:
        cells, self._queue = self._queue[: self._batch], self._queue[self._batch :]
        task, newton = self._task, self._plan.optimizer == "newton"
        thetas = np.tile(self._origin, (len(cells), 1))
        shares = (cells[:, ::-1] + 0.5) / self._cells
        thetas[:, self._slots] = self._rect.corner + shares * self._rect.size
        work = Scratch.for_problem(task.problem, task.size, newton)
        compiled_ends(task.design is None, newton)(
            task.problem, self._plan.recipe, State.at_start(self._origin), work, NO_LOG, thetas
        )
        self.ends[cells[:, 0], cells[:, 1]] = thetas[:, self._slots]
        self._known[cells[:, 0], cells[:, 1]] = True
        self._image = None

    def image(self) -> Image:
        if self._image is None:
            stride = next((s for s in STRIDES[::-1] if self._known[:: 2 * s, :: 2 * s].all()), 8)
            fine = np.arange(0, self._cells, stride)
            coarse = fine // (2 * stride) * (2 * stride)
            fine_cells, coarse_cells = np.ix_(fine, fine), np.ix_(coarse, coarse)
            known = self._known[fine_cells]
            ends = np.where(known[..., None], self.ends[fine_cells], self.ends[coarse_cells])
            pixels = _colours((ends - self._rect.corner) / self._rect.size - 0.5)
            pixels[~(known | self._known[coarse_cells])] = 0
            self._image = Image(pixels, self._rect, smooth=False, opacity=0.7, tag="basins")
        return self._image


def _colours(offsets: Floats) -> np.ndarray:
    """Ends that lie together get one colour, whatever their number. Lost runs are near black."""
    x, y = offsets.astype(np.float32).transpose(2, 0, 1)
    hue = np.arctan2(y, x) + 9 * np.hypot(x, y)
    waves = hue[..., None] + np.array([0, 2.1, 4.2], np.float32)
    colours = np.where((np.hypot(x, y) < RAN_OFF)[..., None], 150 + 50 * np.sin(waves), 18)
    return np.dstack([colours, np.full(x.shape, 255)]).astype(np.uint8)
