"""Paths and curves cut down to what the pixels can show, keeping their extremes."""

from functools import lru_cache
from typing import Any

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.pictures.shapes import Rect

CELL = 2.0  # pixels
SAMPLED = 1000  # records that a range is taken from
WHILE_GROWING = 2000  # records read from a history that will have changed by the next frame


def rounded_count(count: int) -> int:
    """Rounded down to four binary digits, so that it changes only a few times for each doubling."""
    return count >> (spare := max(0, count.bit_length() - 4)) << spare


def _distinct(*parts: Any) -> Ints:
    """np.unique hashes integers, which is several times slower on these nearly sorted ones."""
    merged = np.sort(np.concatenate(parts).astype(np.int64), kind="stable")
    return merged[np.append(True, merged[1:] != merged[:-1])]


@lru_cache(maxsize=32)
def sampled_records(count: int, most: int = SAMPLED) -> Ints:
    """A sample that is dense at the start, and ends with the last record."""
    if count <= most:
        return np.arange(count)
    stride = count // (most // 2) | 1  # odd, to see both sides of a zig-zag
    return _distinct(
        np.geomspace(1, count - 1, most // 2), np.arange(0, count, stride), [count - 1]
    )


def records_to_read(count: int, complete: bool) -> slice | Ints:
    return slice(count) if complete else sampled_records(count, WHILE_GROWING)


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
    return _distinct(*parts)


def thin_curve(steps: Ints, values: Floats, edges: Floats) -> tuple[Ints, Floats]:
    """The least and greatest value between each two edges, and one point beyond each end."""
    bounds = np.searchsorted(steps, np.clip(np.ceil(edges), -1, 2**62).astype(np.int64))
    first, end = max(0, bounds[0] - 1), min(len(steps), bounds[-1] + 1)
    if end - first <= 2 * len(edges):
        return steps[first:end], values[first:end]
    starts = _distinct([first, end - 1], bounds[bounds < end])
    lasts = np.append(starts[1:], end) - 1
    low, high = np.fmin.reduceat(values[:end], starts), np.fmax.reduceat(values[:end], starts)
    falling = values[starts] > values[lasts]
    pairs = np.where(falling[:, None], np.column_stack([high, low]), np.column_stack([low, high]))
    return np.column_stack([steps[starts], steps[lasts]]).ravel(), pairs.ravel()
