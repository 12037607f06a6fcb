"""A sweep's results: error against one setting, or a heat map over two."""

from collections.abc import Iterator

import numpy as np

from fmviz.arrays import Floats
from fmviz.experiment.sweep import Varied
from fmviz.language import tr
from fmviz.pictures.frames import Ask, SweepResults
from fmviz.pictures.scene import Scene
from fmviz.pictures.shapes import (
    Axis,
    Band,
    Dots,
    Image,
    Key,
    Label,
    LegendEntry,
    Line,
    Plot,
    Rect,
    Shape,
    levels_of,
    message,
    span,
)
from fmviz.text import number

WORST_COLOURED = 30  # times the best error


class Grid:
    """Errors by place, seed and part (train, evaluation): NaN until known, inf if diverged."""

    def __init__(self, results: SweepResults) -> None:
        self.varied = results.varied
        shape = tuple(len(each.values) for each in self.varied)
        errors = np.moveaxis(np.array(results.errors).reshape(-1, *shape, 2), 0, -2)
        known = ~np.isnan(errors)
        self.mean = np.where(known, errors, 0).sum(axis=-2) / known.sum(axis=-2)
        self.low, self.high = np.fmin.reduce(errors, axis=-2), np.fmax.reduce(errors, axis=-2)
        self.seeds = errors.shape[-2]
        self.part = int(np.isfinite(self.mean[..., 1]).any())  # what "best" goes by
        self.score = self.mean[..., self.part]
        self.diverged = np.isinf(self.mean[..., 0])
        scores = np.where(np.isfinite(self.score), self.score, np.inf)
        self.best = (
            np.unravel_index(np.argmin(scores), shape) if np.isfinite(scores).any() else None
        )

    def describe(self, *at: float) -> str:
        place = tuple(round(x) for x in at[: len(self.varied)])
        if not all(0 <= n < size for n, size in zip(place, self.score.shape, strict=True)):
            return ""
        lines = [f"{each.key} {each.texts[n]}" for each, n in zip(self.varied, place, strict=True)]
        if self.diverged[place]:
            lines.append(tr("diverged"))
        else:
            errors = zip((tr("train"), tr("evaluation")), self.mean[place], strict=True)
            lines += [f"{part}  {number(error, 5)}" for part, error in errors if np.isfinite(error)]
        return "\n".join([*lines, tr("Click to open as a run")])


def draw(scene: Scene, ask: Ask) -> Plot:
    results = ask.detail
    if not isinstance(results, SweepResults):
        return message(tr("Choose Vary to try a setting at several values."))
    grid = scene.keep(("sweep", results), lambda: Grid(results))
    return (_curves if len(grid.varied) == 1 else _heat_map)(grid, ask, tr(scene.task.loss_name))


def _axis(varied: Varied) -> Axis:
    return Axis(varied.key, names=tuple(enumerate(varied.texts)))


def _curves(grid: Grid, ask: Ask, loss_name: str) -> Plot:
    finite = grid.mean[np.isfinite(grid.mean)]
    is_log = len(finite) > 0 and finite.min() > 0 and finite.max() > 8 * finite.min()

    def heights(errors: Floats) -> Floats:
        return np.where(np.isfinite(errors), np.log10(errors) if is_log else errors, np.nan)

    x, space = np.arange(len(grid.score), dtype=float), ("sweep", grid.varied, is_log)
    everything = heights(np.concatenate([grid.low, grid.high]))
    rect = ask.rect_in(space) or Rect(-0.5, len(x) - 0.5, *span(everything, 0.16))
    parts = ("train", "eval")[: 1 + grid.part]

    def shapes() -> Iterator[Shape]:
        for part, ink in enumerate(parts):
            low, mean, high = (
                np.column_stack([x, heights(errors[:, part])])
                for errors in (grid.low, grid.mean, grid.high)
            )
            whole = np.isfinite(mean[:, 1])
            if grid.seeds > 1:
                yield Band(
                    np.vstack([low[whole], high[whole][::-1]]), ink=ink, opacity=0.2, tag="band"
                )
            yield Line(mean, ink=ink, tag=ink)
            yield Dots(mean, 8, "diamond" if part else "dot", ink=ink)
        top = np.column_stack([x, np.full(len(x), rect.top - 0.07 * rect.size[1])])
        yield Dots(top[grid.diverged], 9, "cross", ink="danger", tag="diverged")
        if grid.best is not None:
            best = np.array([grid.best[0], heights(grid.score)[grid.best]])
            yield Dots(best[None], 20, "ring", tag="best")
            yield Label(best, tr("best: {value}", value=number(grid.score[grid.best])))

    legend = [LegendEntry(tr("train"), "train"), LegendEntry(tr("evaluation"), "eval", "diamond")][
        : len(parts)
    ]
    legend += [LegendEntry(tr("diverged"), "danger", "cross")] * bool(grid.diverged.any())
    return Plot(
        rect,
        _axis(grid.varied[0]),
        Axis(loss_name, "log" if is_log else "linear"),
        tuple(shapes()),
        space=space,
        note=tr("Mean and range of {seeds} seeds", seeds=grid.seeds) if grid.seeds > 1 else "",
        legend=tuple(legend),
        readout=grid.describe,
    )


def _heat_map(grid: Grid, ask: Ask, loss_name: str) -> Plot:
    across, up = grid.score.shape
    rect, space = Rect(-0.5, across - 0.5, -0.5, up - 0.5), ("sweep", grid.varied)
    shapes: list[Shape] = []
    key = None
    if grid.best is not None:
        low, high = grid.score[grid.best], grid.score[np.isfinite(grid.score)].max()
        high = min(high, WORST_COLOURED * low) if low > 0 else high
        shares = np.log1p(30 * (grid.score - low) / (high - low or 1)) / np.log1p(30)
        pixels = levels_of(np.where(grid.diverged, np.nan, shares).T)
        ticks = (
            (s, number(low + (high - low) * np.expm1(s * np.log1p(30)) / 30, 3))
            for s in (0, 0.5, 1)
        )
        key = Key(loss_name, tuple(ticks))
        shapes += [
            Image(pixels, rect, smooth=False, tag="cells"),
            Dots(np.array([grid.best], float), 16, "ring", ink="text", tag="best"),
        ]
    shapes.append(
        Dots(np.argwhere(grid.diverged).astype(float), 9, "cross", ink="danger", tag="diverged")
    )
    legend = [LegendEntry(tr("best"), "text", "ring")]
    legend += [LegendEntry(tr("diverged"), "danger", "cross")] * bool(grid.diverged.any())
    note = tr("Evaluation error") if grid.part else tr("Training error")
    return Plot(
        ask.rect_in(space) or rect,
        _axis(grid.varied[0]),
        _axis(grid.varied[1]),
        shapes=tuple(shapes),
        space=space,
        note=note + tr(", mean of {seeds} seeds", seeds=grid.seeds) * (grid.seeds > 1),
        key=key,
        legend=tuple(legend),
        grid=False,
        readout=grid.describe,
    )
