"""Seeded data with a known truth. Each generator's settings and defaults are in GENERATORS."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.data.limits import MAX_ROWS, require_within
from fmviz.data.table import Column, Table
from fmviz.experiment.data_settings import BUILT_IN_DATA, GENERATORS, Data
from fmviz.language import later, tr

GENRES = ("action", "comedy", "drama", "horror", "musical", "romance", "sci-fi", "western")
# Each species' slope, and the highest power that it has before evolving.
SPECIES = {"beetle": (1.1, 230), "finch": (1.85, 400), "fox": (2.6, 620), "moth": (1.25, 200)}

Generated = tuple[list[Column], str]  # the columns, and the truth in words


@dataclass(frozen=True)
class Knobs:
    seed: int
    rows: int = 0
    noise: float = 0.0
    size: int = 0
    density: float = 0.0
    true_rank: int = 0
    clusters: int = 0

    @classmethod
    def of(cls, settings: Data) -> "Knobs":
        defaults = GENERATORS[settings.source]
        said = {key: value for key in defaults if (value := getattr(settings, key)) is not None}
        return cls(settings.seed, **defaults | said)

    def chance(self, stream: int = 1) -> np.random.Generator:
        return np.random.default_rng([self.seed, stream])


def generate(settings: Data) -> Table:
    columns, truth = _BUILDERS[settings.source](Knobs.of(settings))
    return Table(
        tr(BUILT_IN_DATA[settings.source]),
        tuple(columns),
        notes=(tr("Generated: {truth}", truth=truth),),
    )


def planted_pairs(settings: Data, first: list[str], second: list[str]) -> Floats | None:
    """The true weight of each pair of these features, where the data were generated with one."""
    if settings.source == "fm-demo":
        return 10.0 * np.array([[{a, b} == {"x1", "x2"} for b in second] for a in first])
    if "true_rank" not in GENERATORS.get(settings.source, {}):
        return None
    knobs = Knobs.of(settings)
    users, items = _names(knobs)
    names = [*(f"user={name}" for name in users), *(f"item={name}" for name in items)]
    vectors = dict(zip(names, _vectors(knobs), strict=True))
    if not vectors.keys() >= {*first, *second}:
        return None
    return np.array([vectors[a] for a in first]) @ np.array([vectors[b] for b in second]).T


def numbers(**columns: Any) -> list[Column]:
    return [Column.of_numbers(name, values) for name, values in columns.items()]


def _fm_demo(knobs: Knobs) -> Generated:
    uniform = knobs.chance().random((2, knobs.rows))
    x1 = np.linspace(1, 10, knobs.rows)
    x2 = x1 + uniform[0]
    noise = uniform[1] * knobs.noise / 12**-0.5  # the default is the deviation of U itself
    y = 2 * x1 + x2 + 10 * x1 * x2 + noise
    return numbers(x1=x1, x2=x2, y=y), tr("y = 2 x1 + x2 + 10 x1 x2 + noise.")


def _line(knobs: Knobs) -> Generated:
    x = knobs.chance().uniform(0, 10, knobs.rows)
    y = 3 + 2 * x + knobs.chance(2).normal(0, knobs.noise, knobs.rows)
    return numbers(x=x, y=y), tr("y = 3 + 2 x + noise.")


def _quadrants(knobs: Knobs) -> Generated:
    x1, x2 = knobs.chance().uniform(-2, 2, (2, knobs.rows))
    score = x1 * x2 + 0.3 * x1 + knobs.chance(2).normal(0, knobs.noise, knobs.rows)
    return numbers(x1=x1, x2=x2, label=score > 0), tr(
        "the label is 1 where x1 x2 + 0.3 x1 + noise > 0."
    )


def _evolution(knobs: Knobs) -> Generated:
    chance, rows = knobs.chance(), knobs.rows
    species = chance.permutation(rows) % len(SPECIES)
    slope, highest = np.array(list(SPECIES.values()))[species].T
    before = np.round(highest * chance.uniform(0.05, 1, rows))
    others = numbers(
        cp=before,
        hp=np.round(10 + 2.4 * np.sqrt(before) + chance.normal(0, 4, rows)),
        weight=np.round(chance.uniform(1, 8, rows), 2),
        height=np.round(chance.uniform(0.2, 0.4, rows), 2),
        cp_new=np.round(slope * before + chance.normal(0, knobs.noise, rows)),
    )
    truth = tr("cp_new is cp times a slope for each species, plus noise. The rest adds nothing.")
    return [Column.of_labels("species", species, list(SPECIES)), *others], truth


def _cluster_of(knobs: Knobs) -> Ints:
    return np.arange(knobs.size) * knobs.clusters // knobs.size


def _names(knobs: Knobs) -> tuple[list[str], list[str]]:
    numerals = [f"{n:0{len(str(knobs.size))}}" for n in range(1, knobs.size + 1)]
    kinds = [f"{GENRES[c]} " if knobs.clusters else "i" for c in _cluster_of(knobs)]
    return [f"u{n}" for n in numerals], [kind + n for kind, n in zip(kinds, numerals, strict=True)]


def _vectors(knobs: Knobs) -> Floats:
    """The users' vectors, then the items'. Their products have a deviation near 1."""
    rank = knobs.true_rank
    vectors = knobs.chance(2).normal(0, rank**-0.25, (2 * knobs.size, rank))
    if not knobs.clusters:
        return vectors
    angles = np.tile(2 * np.pi * _cluster_of(knobs) / knobs.clusters, 2)
    centres = np.zeros_like(vectors)
    centres[:, :2] = np.column_stack([np.cos(angles), np.sin(angles)])[:, :rank]
    return 1.15 * centres + 0.2 * vectors


def _ratings(knobs: Knobs) -> Generated:
    size, chance = knobs.size, knobs.chance()
    rows = max(4, round(size**2 * knobs.density))
    require_within(MAX_ROWS, rows, later("rows"), tr("This generated set"))
    users, items = np.divmod(chance.choice(size**2, rows, replace=False), size)
    biases = knobs.chance(3).normal(0, 0.3, 2 * size)
    rating = 3 + biases[users] + biases[size + items] + chance.normal(0, knobs.noise, rows)
    for factor in _vectors(knobs).T:
        rating += factor[users] * factor[size + items]
    ids = map(Column.of_labels, ("user", "item"), (users, items), _names(knobs))
    truth = tr(
        "rating = 3 + two biases + a product of vectors of length {rank} + noise.",
        rank=knobs.true_rank,
    )
    return [*ids, *numbers(rating=rating)], truth


_BUILDERS: dict[str, Callable[[Knobs], Generated]] = {
    "fm-demo": _fm_demo,
    "line": _line,
    "quadrants": _quadrants,
    "evolution": _evolution,
    "ratings": _ratings,
    "genres": _ratings,
}
