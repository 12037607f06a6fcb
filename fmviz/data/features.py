"""How one column becomes features. Each kind is fitted on the training rows and is plain data."""

import numpy as np
from msgspec import Struct

from fmviz.arrays import Bools, Floats, Ints
from fmviz.data.dataset import Part, level_codes
from fmviz.data.table import Table


class Scale(Struct, frozen=True):
    """scaled = (value - shift) * gain. A constant has gain 0, and so says nothing."""

    shift: float = 0.0
    gain: float = 1.0

    @classmethod
    def fit(cls, values: Floats, scaling: str) -> "Scale":
        if scaling == "none":
            return cls()
        low, high = float(values.min()), float(values.max())
        if low == high:
            return cls(low, 0.0)
        if scaling == "minmax":
            return cls(low, 1 / (high - low))
        unit = max(-low, high)  # squares of 1e-200 or 1e200 would leave the range of floats
        relative = values / unit
        return cls(float(relative.mean()) * unit, 1 / (float(relative.std()) * unit))

    def apply(self, values: Floats) -> Floats:
        return (values - self.shift) * self.gain


class Numeric(Struct, frozen=True, tag="numeric"):
    """Powers of (x - centre) / unit, each then scaled."""

    column: str
    centre: float
    unit: float
    powers: tuple[Scale, ...]
    mean: float  # stands in for a missing cell in a row to predict

    @classmethod
    def fit(cls, part: Part, column: str, degree: int, scaling: str) -> "Numeric":
        x = part.numbers(column)
        standard = Scale.fit(x, "standard")
        mean = standard.shift
        if degree == 1:
            return cls(
                column,
                0.0,
                1.0,
                (standard if scaling == "standard" else Scale.fit(x, scaling),),
                mean,
            )
        centre, unit = 0.0, 1.0
        if scaling != "none":
            centre, unit = mean, float(np.abs(x - mean).max()) or 1.0
        z = (x - centre) / unit
        powers = tuple(Scale.fit(z**power, scaling) for power in range(1, degree + 1))
        return cls(column, centre, unit, powers, mean)

    @property
    def size(self) -> int:
        return len(self.powers)

    def values(self, x: Floats, missing: Bools) -> list[Floats]:
        z = np.where(missing, self.mean, x) if missing.any() else x
        if self.size > 1:
            z = (z - self.centre) / self.unit
        with np.errstate(over="ignore"):
            return [scale.apply(z**n if n > 1 else z) for n, scale in enumerate(self.powers, 1)]

    def names(self, centred: bool = False) -> list[str]:
        base = self.column
        if centred and self.centre:
            base = f"({base} {'-' if self.centre > 0 else '+'} {abs(self.centre)!r})"
        return [self.column, *(f"{base}^{power}" for power in range(2, self.size + 1))]

    def own_scales(self) -> list[Scale]:
        """Each feature as a scaling of x, then of (x - centre)^2, (x - centre)^3, ..."""
        return [
            Scale(
                scale.shift * self.unit**power + (self.centre if power == 1 else 0),
                scale.gain / self.unit**power,
            )
            for power, scale in enumerate(self.powers, 1)
        ]


class OneHot(Struct, frozen=True, tag="one-hot"):
    column: str
    levels: tuple[str, ...]

    @classmethod
    def fit(cls, part: Part, column: str) -> "OneHot":
        codes, levels = part.table.column(column).categories()
        seen = np.flatnonzero(np.bincount(1 + codes[part.rows])[1:])  # -1 is a missing cell
        return cls(column, tuple(levels[code] for code in seen))

    @property
    def size(self) -> int:
        return len(self.levels)

    def codes(self, table: Table, rows: Ints) -> Ints:
        """-1 for a level never seen in training."""
        return level_codes(table.column(self.column), self.levels)[rows]

    def names(self, centred: bool = False) -> list[str]:
        return [f"{self.column}={level}" for level in self.levels]

    def own_scales(self) -> list[Scale]:
        return [Scale()] * self.size


class Sparse(Struct, frozen=True, tag="sparse"):
    """The ids of a libFM file that training saw. Values are divided, never shifted."""

    ids: tuple[int, ...]
    gains: tuple[float, ...]
    column: str = "id"

    @classmethod
    def fit(cls, ids: Ints, values: Floats, scaling: str) -> "Sparse":
        seen, places = np.unique(ids, return_inverse=True)
        sizes = np.zeros(len(seen))
        if scaling != "none":
            np.maximum.at(sizes, places, np.abs(values))
        sizes[sizes == 0] = 1
        if scaling == "standard":
            squares = np.bincount(places, (values / sizes[places]) ** 2, len(seen))
            sizes *= np.sqrt(np.where(squares > 0, squares / np.bincount(places), 1))
        return cls(tuple(seen.tolist()), tuple((1 / sizes).tolist()))

    @property
    def size(self) -> int:
        return len(self.ids)

    def codes(self, ids: Ints) -> Ints:
        """-1 for an id never seen in training."""
        known = np.array([*self.ids, -1])
        places = np.searchsorted(known[:-1], ids)
        return np.where(known[places] == ids, places, -1)

    def names(self, centred: bool = False) -> list[str]:
        return list(map(str, self.ids))

    def own_scales(self) -> list[Scale]:
        return [Scale(0.0, gain) for gain in self.gains]


Feature = Numeric | OneHot | Sparse
