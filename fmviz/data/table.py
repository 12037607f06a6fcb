"""A table in memory: named, typed columns, whatever they were read from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.errors import unknown

Kind = Literal["number", "text", "time"]


class Categories(NamedTuple):
    codes: Ints  # an index into `levels` for each row, -1 where missing
    levels: tuple[str, ...]  # sorted, and spelt the same in every file: 1, 1.0 and " 1" are "1"


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    numbers: Floats  # NaN where a cell is missing or no number; seconds for a time
    labels: Categories | None = None

    @classmethod
    def of_numbers(cls, name: str, numbers: Floats) -> "Column":
        return cls(name, "number", np.asarray(numbers, np.float64))

    @classmethod
    def of_labels(cls, name: str, codes: Ints, levels: Sequence[str]) -> "Column":
        return cls(name, "text", np.full(len(codes), np.nan), Categories(codes, tuple(levels)))

    def categories(self) -> Categories:
        if self.labels is not None:
            return self.labels
        values, codes = np.unique(self.numbers, return_inverse=True)
        levels = tuple(f"{value:.15g}" for value in values[~np.isnan(values)])
        return Categories(np.where(np.isnan(self.numbers), -1, codes), levels)

    def cells(self, start: int = 0, stop: int | None = None) -> list[str]:
        """The cells of these rows as they were typed."""
        codes, levels = self.categories()
        return [levels[code] if code >= 0 else "" for code in codes[start:stop]]


class SparseCells(NamedTuple):
    """The id:value pairs of a libFM file. Row r holds `ids[starts[r]:starts[r + 1]]`, each once."""

    starts: Ints
    ids: Ints
    values: Floats


@dataclass(frozen=True)
class Layout:
    """How a file was read, under the names of the settings that correct it."""

    separator: str | None = None
    decimal: str | None = None
    header: int | None = None
    encoding: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    sparse: SparseCells | None = None  # then the one column is the label
    layout: Layout = field(default_factory=Layout)
    notes: tuple[str, ...] = ()  # what the reader decided, a sentence each

    @property
    def size(self) -> int:
        return len(self.columns[0].numbers)

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def column(self, name: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        raise unknown("column", name, self.names, self.name)
