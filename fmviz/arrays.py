"""Array types that every layer shares."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

MOST_COLUMN_VALUES = 4_000_000


def for_kernels(values: Any, dtype: type = np.float64) -> NDArray[Any]:
    """Another dtype, layout or a read-only flag would compile every kernel again."""
    return np.require(values, dtype, ["C", "W"])


class Rows(NamedTuple):
    """Sparse rows with their targets, in the one layout that the kernels are compiled for.

    Row r holds `features[starts[r]:starts[r + 1]]`, each once, with the matching `values`.
    """

    starts: NDArray[np.uint32]
    features: NDArray[np.uint32]
    values: Floats
    targets: Floats
    width: int  # n if every row holds features 0 to n - 1 in order, and otherwise 0
    columns: Floats  # see `with_columns`

    @classmethod
    def of(cls, starts: Any, features: Any, values: Any, targets: Any) -> "Rows":
        starts, features = for_kernels(starts, np.uint32), for_kernels(features, np.uint32)
        width = len(features) // max(1, len(targets))
        is_dense = (np.diff(starts) == width).all() and (
            features.reshape(len(targets), width) == np.arange(width, dtype=np.uint32)
        ).all()
        values, targets = for_kernels(values), for_kernels(targets)
        return cls(starts, features, values, targets, width if is_dense else 0, np.zeros(0))

    def with_columns(self) -> "Rows":
        """Small dense rows also as a column of ones and then each feature's, to evaluate faster."""
        if not (self.width and len(self.values) <= MOST_COLUMN_VALUES):
            return self
        return self._replace(
            columns=np.append(np.ones(self.size), self.values.reshape(self.size, -1).T)
        )

    @property
    def size(self) -> int:
        return len(self.targets)

    def take(self, rows: Ints) -> "Rows":
        starts, entries = gather_rows(self.starts, rows)
        return Rows.of(starts, self.features[entries], self.values[entries], self.targets[rows])


NO_ROWS = Rows.of([0], [], [], [])


def gather_rows(starts: Ints, rows: Ints) -> tuple[Ints, Ints]:
    """For a choice of sparse rows: their new starts, and where their entries stand now."""
    first = starts[rows].astype(np.int64)
    lengths = starts[rows + 1] - first
    new_starts = np.concatenate([[0], np.cumsum(lengths)])
    return new_starts, np.repeat(first - new_starts[:-1], lengths) + np.arange(new_starts[-1])


def spread_sample(count: int, most: int) -> Ints:
    """At most `most` of `count` row numbers, in order, the same at every call."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))
