"""The usable rows of a table, split into training and evaluation."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.data.roles import Roles, choose_roles
from fmviz.data.sources import load_table
from fmviz.data.table import Column, Table
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.language import tr
from fmviz.progress import Progress, quietly
from fmviz.text import counted

FEWEST_TRAINING_ROWS = 2


class Part(NamedTuple):
    table: Table
    rows: Ints

    @classmethod
    def whole(cls, table: Table) -> "Part":
        return cls(table, np.arange(table.size))

    @property
    def size(self) -> int:
        return len(self.rows)

    def numbers(self, column: str) -> Floats:
        """Rows are in order, so as many as the table has are all of them, and need no copy."""
        every = self.table.column(column).numbers
        return every if self.size == len(every) else every[self.rows]


@dataclass(frozen=True, eq=False)
class Dataset:
    roles: Roles
    train: Part
    eval: Part
    dropped: dict[str, int]  # rows left out, by the column that they lack a value in

    @property
    def table(self) -> Table:
        return self.train.table

    @property
    def notes(self) -> tuple[str, ...]:
        dropped = (
            tr('Dropped {rows} with no usable "{name}".', rows=counted(count, "row"), name=name)
            for name, count in self.dropped.items()
        )
        return (*self.table.notes, *self.roles.notes, *dropped)

    def with_all_rows(self) -> "Dataset":
        """The same data with nothing held out of its own table."""
        if self.eval.table is not self.table:
            return self
        rows = np.union1d(self.train.rows, self.eval.rows)
        return replace(self, train=Part(self.table, rows), eval=Part(self.table, rows[:0]))


def load_dataset(
    settings: Data, groups: tuple[str, ...] = (), progress: Progress = quietly
) -> Dataset:
    """`groups` are further columns that every row must have."""
    table = load_table(settings, progress)
    if settings.points:
        return _points_dataset(table, len(settings.points))
    progress(tr("Choosing columns"), 0.0)
    roles = choose_roles(table, settings)
    dropped: dict[str, int] = {}
    if isinstance(settings.eval, str):
        other = load_table(replace(settings, source=settings.eval, text="", sheet=None), progress)
        if (other.sparse is None) != (table.sparse is None):
            raise InputError(
                tr(
                    "Of {table} and {other}, only one is in libFM format.",
                    table=table.name,
                    other=other.name,
                )
            )
        train = Part(table, _complete_rows(table, roles, groups, dropped))
        held_out = Part(other, _complete_rows(other, roles, groups, dropped, settings))
        if not held_out.size:
            raise InputError(tr("{other} has no complete row to evaluate on.", other=other.name))
    else:
        order_by = (settings.eval_by,) if settings.eval_by else ()
        rows = _complete_rows(table, roles, groups + order_by, dropped)
        train, held_out = (Part(table, part) for part in _split(table, rows, settings))
    if train.size < FEWEST_TRAINING_ROWS:
        worst = max(dropped, key=dropped.__getitem__, default=None)
        cause = (
            tr('{count:,} have no usable "{column}".', count=dropped[worst], column=worst)
            if worst
            else ""
        )
        rows_left = counted(train.size, "complete row")
        raise InputError(
            tr(
                "{table} has {rows_left}, and training needs at least {fewest}. {cause}",
                table=table.name,
                rows_left=rows_left,
                fewest=FEWEST_TRAINING_ROWS,
                cause=cause,
            ).strip()
        )
    return Dataset(roles, train, held_out, dropped)


def level_codes(column: Column, levels: tuple[str, ...]) -> Ints:
    """Each row's place in `levels`, or -1."""
    codes, own_levels = column.categories()
    places = {level: place for place, level in enumerate(levels)}
    return np.array([*(places.get(level, -1) for level in own_levels), -1])[codes]


def _points_dataset(table: Table, training: int) -> Dataset:
    feature, target = table.columns
    classes = ("0", "1") if target.categories().levels == ("0", "1") else None
    roles = Roles(target.name, (feature.name,), frozenset(), (), classes, ())
    rows = np.arange(table.size)
    return Dataset(roles, Part(table, rows[:training]), Part(table, rows[training:]), {})


def _complete_rows(
    table: Table,
    roles: Roles,
    others: tuple[str, ...],
    dropped: dict[str, int],
    unchecked: Data | None = None,
) -> Ints:
    """`unchecked` marks a second file, whose columns have not been held to their roles yet."""
    complete = np.ones(table.size, bool)
    for name in dict.fromkeys((roles.target, *roles.features, *others)):
        column = table.column(name)
        if name == roles.target and roles.classes:
            present = level_codes(column, roles.classes) >= 0
        elif name in roles.categorical or (name in others and column.kind == "text"):
            present = column.categories().codes >= 0
        else:
            if unchecked and name not in unchecked.numeric:
                column.require_numbers(table.name)
            present = ~np.isnan(column.numbers)
        if lost := int(np.count_nonzero(complete & ~present)):
            dropped[name] = dropped.get(name, 0) + lost
        complete &= present
    return np.flatnonzero(complete)


def _split(table: Table, rows: Ints, settings: Data) -> tuple[Ints, Ints]:
    held = int(len(rows) * float(settings.eval) + 1e-9)
    kept = min(len(rows), max(len(rows) - held, FEWEST_TRAINING_ROWS))
    if settings.eval_by:
        column = table.column(settings.eval_by)
        keys = column.categories().codes if column.kind == "text" else column.numbers
        order = np.argsort(keys[rows], kind="stable")
    else:
        order = np.random.default_rng(settings.seed).permutation(len(rows))
    training = np.zeros(len(rows), bool)
    training[order[:kept]] = True
    return rows[training], rows[~training]
