"""Paths and curves cut down to what the pixels can show, keeping their extremes."""

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.pictures.shapes import Rect

CELL = 2.0  # pixels
WHILE_GROWING = 4000  # records read from a history that will have changed by the next frame


def records_to_read(count: int, complete: bool) -> slice | Ints:
    if complete or count <= WHILE_GROWING:
        return slice(count)
    stride = count // (WHILE_GROWING // 2) | 1  # odd, to see both sides of a zig-zag
    early = np.geomspace(1, count - 1, WHILE_GROWING // 4).astype(np.int64)
    return np.union1d(np.append(early, count - 1), np.arange(0, count, stride))


def thin_path(x: Floats, y: Floats, rect: Rect, width: int, height: int, most: int) -> Ints:
    """The indices of the points worth drawing."""

    def cells(values: Floats, low: float, size: float, pixels: int) -> Floats:
        across = pixels / CELL
        return np.floor(np.clip((values - low) * (across / size), -2 * across, 3 * across))

    across = cells(x, rect.left, rect.size[0], width)
    up = cells(y, rect.bottom, rect.size[1], height)
    jumps = np.abs(np.diff(across)) + np.abs(np.diff(up))
    keep = np.ones(len(x), bool)
    keep[1:-1] = (jumps[:-1] > 0) | (jumps[1:] > 2)
    kept = np.flatnonzero(keep)
    if len(kept) <= most:
        return kept
    # The first steps stay whole, since playback dwells on them. Then the stretches grow.
    parts, first = [kept[: most // 3], kept[-1:]], most // 3
    stretches = max(1, most // (6 * max(1, int(np.ceil(np.log(len(kept) / first) / np.log(4))))))
    while first < len(kept):
        tier = kept[first : 4 * first]
        length = -(-len(tier) // stretches)
        grid = np.pad(tier, (0, -len(tier) % length), mode="edge").reshape(-1, length)
        for values in (across[grid], up[grid]):
            rows = np.arange(len(grid))
            parts += [grid[rows, values.argmin(axis=1)], grid[rows, values.argmax(axis=1)]]
        first *= 4
    return np.unique(np.concatenate(parts))


def thin_curve(steps: Ints, values: Floats, edges: Floats) -> tuple[Ints, Floats]:
    """The least and greatest value between each two edges, and one point beyond each end."""
    bounds = np.searchsorted(steps, np.clip(np.ceil(edges), -1, 2**62).astype(np.int64))
    first, end = max(0, bounds[0] - 1), min(len(steps), bounds[-1] + 1)
    if end - first <= 2 * len(edges):
        return steps[first:end], values[first:end]
    starts = np.unique(np.concatenate([[first, end - 1], bounds[bounds < end]]))
    lasts = np.append(starts[1:], end) - 1
    low, high = np.fmin.reduceat(values[:end], starts), np.fmax.reduceat(values[:end], starts)
    falling = values[starts] > values[lasts]
    pairs = np.where(falling[:, None], np.column_stack([high, low]), np.column_stack([low, high]))
    return np.column_stack([steps[starts], steps[lasts]]).ravel(), pairs.ravel()
