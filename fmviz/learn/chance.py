"""Random numbers as pure functions of a seed and a counter, so that any step can be replayed."""

from math import cos, log, pi, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fmviz.learn.compiler import inline
from fmviz.learn.lanes import prefetch

LOW_32 = 0xFFFFFFFF
CACHED_ROWS = 200_000


@inline
def scramble(x: int) -> int:
    """A 32-bit hash. Its products fit 63 bits, so compiled and plain Python agree."""
    x &= LOW_32
    x = ((x ^ (x >> 16)) * 0x21F0AAAD) & LOW_32
    x = ((x ^ (x >> 15)) * 0x735A2D97) & LOW_32
    return x ^ (x >> 15)


@inline
def stream(seed: int, counter: int) -> int:
    return scramble(scramble(seed ^ (seed >> 32) ^ 0x5BD1E995) + counter)


@inline
def _partner(key: int, i: int) -> Any:
    """A place from 0 to i."""
    return np.uint32((scramble(key + i) * (i + 1)) >> 32)


@inline
def order_rows(order: NDArray[np.uint32], shuffle: bool, seed: int, epoch: int) -> None:
    """Fill in an epoch's order of rows, by the inside-out Fisher-Yates shuffle."""
    key = stream(seed, epoch)
    for i in range(len(order)):
        if shuffle and i > CACHED_ROWS:
            prefetch(order, _partner(key, i + 32))
        j = _partner(key, i) if shuffle else np.uint32(i)
        order[i] = order[j]
        order[j] = i


@inline
def normal_pair(seed: int, step: int) -> tuple[float, float]:
    """Two independent standard normal numbers, by the Box-Muller transform."""
    key = stream(seed, step)
    radius = sqrt(-2 * log((scramble(key + 1) + 1) / 4294967296.0))
    angle = 2 * pi * scramble(key + 2) / 4294967296.0
    return radius * cos(angle), radius * cos(angle - pi / 2)
