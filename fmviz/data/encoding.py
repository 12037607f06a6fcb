"""From a table's rows to the scaled sparse rows that the kernels train on.

Polynomial, per-group and pairwise models are only different encodings.
"""

from typing import NamedTuple

import numpy as np
from msgspec import Struct

from fmviz.arrays import Bools, Floats, Ints, Rows, gather_rows
from fmviz.data.dataset import Dataset, Part, level_codes
from fmviz.data.features import Feature, Numeric, OneHot, Scale, Sparse
from fmviz.data.limits import MAX_CELLS, MAX_FEATURES, MAX_PARAMETERS, require_within
from fmviz.errors import InputError
from fmviz.language import later, tr
from fmviz.progress import Progress, quietly


class Structure(NamedTuple):
    """The part of a model's settings that decides its encoding."""

    degree: int = 1
    group_by: str | None = None
    pairwise: bool = False
    logistic: bool = False


class Target(Struct, frozen=True):
    column: str
    classes: tuple[str, str] | None  # read as 0 and 1
    shift: float = 0.0
    spread: float = 1.0

    def values(self, part: Part) -> Floats:
        """In the data's own units."""
        column = part.table.column(self.column)
        if self.classes:
            return level_codes(column, self.classes)[part.rows].astype(np.float64)
        return column.numbers[part.rows]

    def unscale(self, scaled: Floats) -> Floats:
        return scaled * self.spread + self.shift


class Encoded(NamedTuple):
    rows: Rows
    unknown: dict[str, Bools]  # by column: the rows whose cell was missing or never seen


class Encoding(Struct, frozen=True):
    features: tuple[Feature, ...]
    target: Target
    logistic: bool
    pairwise: bool
    group: OneHot | None

    @classmethod
    def fit(
        cls, dataset: Dataset, scaling: str, structure: Structure, progress: Progress = quietly
    ) -> "Encoding":
        train, roles, name = dataset.train, dataset.roles, dataset.table.name
        if structure.group_by == roles.target:
            raise InputError(tr('group_by cannot be the target, "{target}".', target=roles.target))
        features: list[Feature] = []
        if (cells := train.table.sparse) is not None:
            if structure.degree > 1:
                raise InputError(tr("degree needs a table with numeric columns, not libFM rows."))
            entries = gather_rows(cells.starts, train.rows)[1]
            features.append(Sparse.fit(cells.ids[entries], cells.values[entries], scaling))
        for done, column in enumerate(roles.features):
            progress(tr("Scaling"), done / len(roles.features))
            if column == structure.group_by:
                continue
            if column in roles.categorical:
                features.append(OneHot.fit(train, column))
            else:
                features.append(Numeric.fit(train, column, structure.degree, scaling))
        group = OneHot.fit(train, structure.group_by) if structure.group_by else None
        target = _fit_target(dataset, scaling, structure.logistic)
        encoding = cls(tuple(features), target, structure.logistic, structure.pairwise, group)
        require_within(MAX_FEATURES, encoding.base_size, later("features"), name)
        require_within(
            MAX_PARAMETERS,
            encoding.size,
            later("parameters"),
            tr("This model of {name}", name=name),
        )
        return encoding

    @property
    def base_size(self) -> int:
        """The features before groups or pairs multiply them."""
        return sum(feature.size for feature in self.features)

    @property
    def size(self) -> int:
        n = self.base_size
        if self.group:  # the last one carries the training mean for an unseen group
            return self.group.size * (1 + n) + 1
        return n + n * (n - 1) // 2 if self.pairwise else n

    @property
    def is_sparse(self) -> bool:
        return any(isinstance(feature, Sparse) for feature in self.features)

    @property
    def columns(self) -> list[str]:
        """The columns that a prediction needs."""
        used = [*self.features, *([self.group] if self.group else [])]
        return [feature.column for feature in used if not isinstance(feature, Sparse)]

    def base_names(self, centred: bool = False) -> list[str]:
        return [name for feature in self.features for name in feature.names(centred)]

    def encode(self, part: Part, targets: bool = True, progress: Progress = quietly) -> Encoded:
        unknown: dict[str, Bools] = {}
        if self.is_sparse:
            starts, features, values = self._sparse_entries(part, unknown)
        else:
            starts, features, values = self._table_entries(part, unknown, progress)
        if (features < 0).any():
            known = features >= 0
            starts = np.concatenate([[0], np.cumsum(known)])[starts]
            features, values = features[known], values[known]
        if self.pairwise:
            starts, features, values = _with_pairs(starts, features, values, self.base_size)
        if self.group:
            groups = self.group.codes(part.table, part.rows)
            unknown[self.group.column] = groups < 0
            starts, features, values = self._by_group(starts, features, values, groups)
        scaled = np.zeros(part.size)
        if targets:
            scaled = (self.target.values(part) - self.target.shift) / self.target.spread
        return Encoded(Rows.of(starts, features, values, scaled), unknown)

    def _table_entries(
        self, part: Part, unknown: dict[str, Bools], progress: Progress
    ) -> tuple[Ints, Ints, Floats]:
        width = sum(each.size if isinstance(each, Numeric) else 1 for each in self.features)
        require_within(2 * MAX_CELLS, part.size * width, later("values"), tr("This model"))
        features = np.empty((part.size, width), np.int32)
        numeric = np.zeros(width, np.int32)
        one_hot = {}
        values = np.empty((part.size, width), order="F")  # filled by column, and turned once
        slot = offset = 0
        for feature in self.features:
            progress(tr("Encoding"), slot / width)
            if isinstance(feature, Numeric):
                x = part.numbers(feature.column)
                unknown[feature.column] = np.isnan(x)
                for power, scaled in enumerate(feature.values(x, unknown[feature.column])):
                    numeric[slot], values[:, slot] = offset + power, scaled
                    slot += 1
            elif isinstance(feature, OneHot):
                codes = feature.codes(part.table, part.rows)
                unknown[feature.column] = codes < 0
                one_hot[slot], values[:, slot] = np.where(codes < 0, -1, offset + codes), 1.0
                slot += 1
            offset += feature.size
        features[:] = numeric
        for slot, places in one_hot.items():
            features[:, slot] = places
        return np.arange(part.size + 1) * width, features.ravel(), values.ravel()

    def _sparse_entries(self, part: Part, unknown: dict[str, Bools]) -> tuple[Ints, Ints, Floats]:
        cells, (known,) = part.table.sparse, self.features
        assert cells is not None
        assert isinstance(known, Sparse)
        starts, entries = gather_rows(cells.starts, part.rows)
        features = known.codes(cells.ids[entries])
        unknown[known.column] = np.diff(np.concatenate([[0], np.cumsum(features < 0)])[starts]) > 0
        return starts, features, cells.values[entries] * np.array([*known.gains, 0])[features]

    def _by_group(
        self, starts: Ints, features: Ints, values: Floats, groups: Ints
    ) -> tuple[Ints, Ints, Floats]:
        intercepts = np.where(groups < 0, self.size - 1, groups * (1 + self.base_size))
        owners = _owners(starts)
        seen = groups[owners] >= 0
        weights = (owners[seen], (intercepts[owners] + 1 + features)[seen], values[seen])
        return _merge(
            len(groups), (np.arange(len(groups)), intercepts, np.ones(len(groups))), weights
        )


def pair_feature(low: Ints, high: Ints, base_size: int) -> Ints:
    """Pairs follow the single features, in the order (0, 1), (0, 2), ..., (1, 2), ..."""
    low = low.astype(np.int64)
    return np.asarray(base_size + low * (2 * base_size - low - 1) // 2 + high - low - 1)


def _fit_target(dataset: Dataset, scaling: str, logistic: bool) -> Target:
    name, classes = dataset.roles.target, dataset.roles.classes
    if logistic and not classes:
        raise InputError(
            tr('logloss needs a target with two values, and "{name}" is not one.', name=name)
        )
    is_text = dataset.table.column(name).kind == "text"
    target = Target(name, classes if logistic or is_text else None)
    if logistic or scaling != "standard":
        return target
    scale = Scale.fit(target.values(dataset.train), scaling)
    return Target(name, target.classes, scale.shift, 1 / scale.gain if scale.gain else 1.0)


def _owners(starts: Ints) -> Ints:
    return np.repeat(np.arange(len(starts) - 1), np.diff(starts))


def _with_pairs(
    starts: Ints, features: Ints, values: Floats, base_size: int
) -> tuple[Ints, Ints, Floats]:
    owners, entries = _owners(starts), np.arange(len(features))
    partners = starts[1:][owners] - entries - 1
    require_within(MAX_CELLS // 2, int(partners.sum()), later("products"), tr("The pairwise model"))
    left = np.repeat(entries, partners)
    right = left + 1 + np.arange(len(left)) - np.repeat(np.cumsum(partners) - partners, partners)
    a, b = features[left], features[right]
    pairs = pair_feature(np.minimum(a, b), np.maximum(a, b), base_size)
    products = (owners[left], pairs, values[left] * values[right])
    return _merge(len(starts) - 1, (owners, features, values), products)


def _merge(rows: int, *entries: tuple[Ints, Ints, Floats]) -> tuple[Ints, Ints, Floats]:
    """Sparse rows from lists of (row, feature, value)."""
    owners, features, values = (np.concatenate(each) for each in zip(*entries, strict=True))
    order = np.argsort(owners, kind="stable")
    starts = np.concatenate([[0], np.cumsum(np.bincount(owners, minlength=rows))])
    return starts, features[order], values[order]
