"""A table in memory: named, typed columns, whatever they were read from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

import numpy as np

from fmviz.arrays import Floats, Ints
from fmviz.errors import InputError, unknown
from fmviz.language import tr

Kind = Literal["number", "text", "time"]

LONGEST_QUOTE = 40


class Categories(NamedTuple):
    codes: Ints  # an index into `levels` for each row, -1 where missing
    levels: tuple[str, ...]  # sorted, and spelt the same in every file: 1, 1.0 and " 1" are "1"


class OddCells(NamedTuple):
    """The cells of a column that are neither missing nor numbers."""

    total: int
    line: int  # of the first
    value: str


class TypedCells(Protocol):
    """The text of a column that was read from a file."""

    def cells(self, start: int, stop: int | None) -> list[str]: ...

    def categories(self) -> Categories: ...

    def count_levels(self) -> int: ...


def spell_number(value: float) -> str:
    """The one spelling of a number as a level."""
    return str(int(value)) if value.is_integer() and abs(value) < 1e21 else repr(value)


def quoted(cell: str) -> str:
    """A cell as a message shows it: in quotes, on one line and not too long."""
    shown = "".join(each if each.isprintable() else " " for each in cell[:LONGEST_QUOTE])
    return f'"{shown}{"..." if len(cell) > LONGEST_QUOTE else ""}"'


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind  # a "number" or "time" column may still have a few `odd` cells
    numbers: Floats  # NaN where a cell is missing or no number; seconds for a time
    labels: Categories | None = None
    typed: TypedCells | None = None
    odd: OddCells | None = None
    named: bool = True  # False where the file gave no name and one was made up

    @classmethod
    def of_numbers(cls, name: str, numbers: Floats) -> "Column":
        values = np.asarray(numbers, np.float64)
        return cls(name, "number", np.where(np.isfinite(values), values, np.nan))

    @classmethod
    def of_labels(cls, name: str, codes: Ints, levels: Sequence[str]) -> "Column":
        return cls(name, "text", np.full(len(codes), np.nan), Categories(codes, tuple(levels)))

    def categories(self) -> Categories:
        return self._categories

    def cells(self, start: int = 0, stop: int | None = None) -> list[str]:
        """The cells of these rows as they were typed, without their padding."""
        if self.typed is not None:
            return self.typed.cells(start, stop)
        if self.labels is not None:
            codes, levels = self.labels
            return [levels[code] if code >= 0 else "" for code in codes[start:stop]]
        return ["" if np.isnan(n) else spell_number(n) for n in self.numbers[start:stop].tolist()]

    def require_numbers(self, table_name: str) -> None:
        """Refuse a column that is to be used as numbers, if a cell holds something else."""
        if self.odd is None:
            return
        total, line, value = self.odd
        wanted = tr("date or time") if self.kind == "time" else tr("usable number")
        others = tr(" ({total:,} such cells in all)", total=total) if total > 1 else ""
        raise InputError(
            tr(
                '{table}, line {line}: {value} in column "{name}" is not a {wanted}{others}. '
                'Correct it, or list the column under "numeric" to read such cells as missing, or '
                'under "categorical" to make each value a category.',
                table=table_name,
                line=line,
                value=quoted(value),
                name=self.name,
                wanted=wanted,
                others=others,
            )
        )

    @cached_property
    def filled(self) -> int:
        """How many cells are not missing."""
        if self.labels is not None:
            return int(np.count_nonzero(self.labels.codes >= 0))
        return int(np.count_nonzero(~np.isnan(self.numbers))) + (self.odd.total if self.odd else 0)

    @cached_property
    def distinct(self) -> int:
        """How many different values there are, odd cells aside."""
        if self.kind == "text" or (self.is_whole and max(map(abs, self.span)) > 2**53):
            return self.typed.count_levels() if self.typed else len(self.categories().levels)
        values = np.sort(self._present())
        return int(np.count_nonzero(values[1:] != values[:-1])) + bool(len(values))

    @cached_property
    def span(self) -> tuple[float, float]:
        """The least and the greatest number, or NaN twice."""
        values = self._present()
        return (float(values.min()), float(values.max())) if len(values) else (np.nan, np.nan)

    @cached_property
    def is_whole(self) -> bool:
        values = self._present()
        return self.kind == "number" and len(values) > 0 and bool(np.all(values == values.round()))

    @cached_property
    def counts_rows(self) -> bool:
        """Whether the cells are 1, 2, 3, ... or 0, 1, 2, ..."""
        first = self.numbers[0]
        return first in (0, 1) and np.array_equal(
            self.numbers, first + np.arange(len(self.numbers))
        )

    def _present(self) -> Floats:
        return self.numbers[~np.isnan(self.numbers)]

    @cached_property
    def _categories(self) -> Categories:
        if self.labels is not None:
            return self.labels
        if self.typed is not None:
            return self.typed.categories()
        values, codes = np.unique(self.numbers, return_inverse=True)
        levels = tuple(map(spell_number, values[~np.isnan(values)].tolist()))
        return Categories(np.where(np.isnan(self.numbers), -1, codes), levels)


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
        if name not in self._by_name:
            raise unknown(tr("column"), name, self.names, self.name)
        return self._by_name[name]

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}
