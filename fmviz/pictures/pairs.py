"""The weight of each pair of features, as a heat map beside the truth where that is known."""

from dataclasses import dataclass

import numpy as np

from fmviz.arrays import Bools, Floats, Ints
from fmviz.data.encoding import pair_feature
from fmviz.data.features import OneHot
from fmviz.data.generators import planted_pairs
from fmviz.experiment.data_settings import Data
from fmviz.language import later, tr
from fmviz.pictures.frames import Ask
from fmviz.pictures.scene import Scene
from fmviz.pictures.shapes import (
    Axis,
    Image,
    Key,
    Label,
    LegendEntry,
    Plot,
    Rect,
    Shape,
    levels_of,
    message,
)
from fmviz.text import number
from fmviz.training.task import Design, Task

MOST_SHOWN = 50
MARK_CELL = 7  # pixels of the overlay for each pair


def owners_of(design: Design) -> Ints:
    """For each single feature, which of the encoding's columns it comes from."""
    sizes = [feature.size for feature in design.encoding.features]
    return np.repeat(np.arange(len(sizes)), sizes)


def most_frequent(design: Design, among: Bools, most: int) -> Ints:
    singles = design.by_frequency[design.by_frequency < len(among)]
    return np.sort(singles[among[singles]][:most])


@dataclass(frozen=True, eq=False)
class Matrix:
    """Which pairs are shown, and what is known of them apart from any run."""

    up: Ints
    across: Ints
    possible: Bools  # two values of one column never meet
    seen: Bools
    truth: Floats | None
    units: Floats  # from the optimizer's space to what is shown

    @classmethod
    def of(cls, design: Design, data: Data) -> "Matrix":
        features, owners = design.encoding.features, owners_of(design)
        one_hot = np.array([isinstance(feature, OneHot) for feature in features])
        if len(features) == 2 and one_hot.all():
            up, across = (most_frequent(design, owners == column, MOST_SHOWN) for column in (0, 1))
        else:
            up = across = most_frequent(design, owners >= 0, MOST_SHOWN)
        same_column = (owners[up, None] == owners[across]) & one_hot[owners[up], None]
        names = design.base_names
        truth = planted_pairs(data, [names[i] for i in up], [names[j] for j in across])
        units = np.full((len(up), len(across)), design.encoding.target.spread)
        if truth is not None:
            gains = np.array([scale.gain for each in features for scale in each.own_scales()])
            units *= np.outer(gains[up], gains[across])
        possible = ~same_column & (up[:, None] != across)
        return cls(up, across, possible, _seen(design, up, across), truth, units)

    def learnt(self, task: Task, theta: Floats) -> Floats:
        assert task.design is not None
        if task.problem.rank:
            vectors = theta[1:].reshape(-1, 1 + task.problem.rank)[:, 1:]
            weights = vectors[self.up] @ vectors[self.across].T
        else:
            i, j = np.meshgrid(self.up, self.across, indexing="ij")
            places = pair_feature(
                np.minimum(i, j), np.maximum(i, j), task.design.encoding.base_size
            )
            weights = theta[1 + np.where(i == j, 0, places)]
        return np.where(self.possible, weights * self.units, np.nan)


def _seen(design: Design, up: Ints, across: Ints) -> Bools:
    from scipy import sparse

    rows = design.train
    holds = sparse.csr_array(
        (rows.values != 0, rows.features, rows.starts), shape=(rows.size, design.encoding.size)
    )
    return (holds[:, up].T @ holds[:, across]).toarray() > 0


def latest_theta(scene: Scene) -> Floats:
    """Where the selected run gets to, so that scales and projections hold still during play."""
    training = scene.training
    growth = training.reached.bit_length() if training.outcome is None else -1
    step = min(training.reached, 1) if scene.blows_up(scene.selected) else training.reached
    return scene.keep(("latest", training, growth), lambda: training.theta_at(step))


def draw(scene: Scene, ask: Ask) -> Plot:
    task, design = scene.task, scene.task.design
    if design is None or not (task.problem.rank or design.encoding.pairwise):
        return message(tr("A pairwise model or a factorization machine has weights for pairs."))
    matrix = scene.keep(
        ("matrix", design), lambda: Matrix.of(design, scene.request.experiment.data)
    )
    if not matrix.possible.any():
        return message(tr("These data have no pairs: no row holds two features."))
    learnt = matrix.learnt(task, scene.theta(scene.selected))
    panels = {later("learnt"): learnt}
    if matrix.truth is not None:
        panels[later("planted truth")] = np.where(matrix.possible, matrix.truth, np.nan)
    yardstick = matrix.learnt(task, latest_theta(scene)) if matrix.truth is None else matrix.truth
    reach = float(np.percentile(np.abs(yardstick[matrix.possible]), 99)) or 1.0

    height, width = learnt.shape
    stride = width * 1.06
    shapes: list[Shape] = []
    for order, (title, weights) in enumerate(panels.items()):
        area = Rect(order * stride, order * stride + width, -height, 0)
        pixels = levels_of(0.5 + weights[::-1] / (2 * reach))
        shapes.append(Image(pixels, area, "signed", smooth=False, tag=title))
        if len(panels) > 1:
            shapes.append(
                Label(np.array([area.left + width / 2, 0.035 * height]), tr(title), "centre")
            )
    unseen = matrix.possible & ~matrix.seen
    shapes.append(scene.keep(("unseen", matrix), lambda: _marks(unseen)))
    names = design.base_names

    def readout(x: float, y: float) -> str:
        i, j = int(-y // 1), int(x % stride)
        if not (
            0 <= i < height
            and j < width
            and 0 <= x < stride * len(panels)
            and matrix.possible[i, j]
        ):
            return ""
        values = [f"{tr(title)}  {number(weights[i, j])}" for title, weights in panels.items()]
        pair = f"{names[matrix.up[i]]} × {names[matrix.across[j]]}"
        return "\n".join([pair, *values, *[tr("never seen in training")] * bool(unseen[i, j])])

    def axis(features: Ints, sign: int) -> Axis:
        columns = {names[i].partition("=")[0] for i in features}
        prefix = f"{columns.pop()}=" if len(columns) == 1 and matrix.up is not matrix.across else ""
        ticks = ((sign * (n + 0.5), names[i].removeprefix(prefix)) for n, i in enumerate(features))
        return Axis(prefix[:-1], names=tuple(ticks))

    shown, total = len({*matrix.up, *matrix.across}), design.encoding.base_size
    space = ("pairs", height, width, len(panels))
    whole = Rect(0, stride * (len(panels) - 1) + width, -height, 0.07 * height * (len(panels) > 1))
    return Plot(
        ask.rect_in(space) or whole,
        axis(matrix.across, 1),
        axis(matrix.up, -1),
        tuple(shapes),
        space=space,
        note=tr("The {shown} most frequent of {total:,} features", shown=shown, total=total)
        if shown < total
        else "",
        key=Key(
            tr("weight"), tuple((s, number((2 * s - 1) * reach, 2)) for s in (0, 0.5, 1)), "signed"
        ),
        legend=(LegendEntry(tr("never seen in training"), "faint"),) * bool(unseen.any()),
        grid=False,
        readout=readout,
    )


def _marks(unseen: Bools) -> Image:
    height, width = unseen.shape
    pixels = np.zeros((height, MARK_CELL, width, MARK_CELL, 4), np.uint8)
    pixels[:, 2:5, :, 2:5] = (unseen[::-1, :, None] * np.array([30, 34, 40, 110]))[:, None, :, None]
    picture = pixels.reshape(height * MARK_CELL, width * MARK_CELL, 4)
    return Image(picture, Rect(0, width, -height, 0), tag="unseen")
