"""A column of text cells becomes numbers, times or labels."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from fmviz.arrays import Bools, Floats, Ints, spread_sample
from fmviz.data.readers.numbers import (
    MISSING,
    MISSING_NUMBER,
    Spelling,
    among,
    parse_numbers,
    spelling_of,
)
from fmviz.data.readers.times import TimeFormat, parse_times, time_format_of
from fmviz.data.table import Categories, Column, Kind, OddCells, spell_number

CELLS_SAMPLED = 200
CELLS_A_SLICE = 50_000  # few enough to report progress ten times a second
FEW_ODD_CELLS = 0.2
FEW_ODD_VALUES = 2
WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,100})(?:[.,]0*)?")


@dataclass(frozen=True)
class RawColumn:
    """A column's cells, and what a sample of them says about how to read them."""

    cells: pa.ChunkedArray
    spelling: Spelling
    time_format: TimeFormat | None

    @classmethod
    def of(cls, cells: pa.ChunkedArray) -> "RawColumn":
        sample = _sample(cells)
        if not sample:  # an almost empty column
            sample = _sample(cells.filter(pc.not_equal(cells, "")))
        spelling = spelling_of(sample)
        if spelling.mark is None and len(cells) > CELLS_SAMPLED and _is_numeric(sample):
            with_marks = pc.or_(pc.match_substring(cells, ","), pc.match_substring(cells, "."))
            spelling = spelling_of(sample + _sample(cells.filter(with_marks)))
        return cls(cells, spelling, time_format_of(sample))

    def read(
        self, name: str, named: bool, mark: str, lines: Ints, report: Callable[[], None]
    ) -> Column:
        parse: Callable[[pa.Array], Floats]
        if self.time_format:
            parse = partial(parse_times, form=self.time_format)
        else:
            parse = partial(parse_numbers, mark=mark, unit=self.spelling.unit)
        size = len(self.cells)
        numbers = np.empty(size)
        is_label, is_odd = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
        for start in range(0, size, CELLS_A_SLICE):
            report()
            part = self.cells[start : start + CELLS_A_SLICE].combine_chunks()
            numbers[start : start + len(part)] = values = parse(part)
            unread = np.flatnonzero(np.isnan(values))
            rest = part.take(pa.array(unread))
            is_label[start + unread] = ~among(rest, MISSING)
            is_odd[start + unread] = ~among(rest, MISSING_NUMBER)

        kind = "time" if self.time_format else self._kind(numbers, is_label, is_odd)
        if kind == "text":
            is_odd = is_label
        odd = None
        if is_odd.any():
            first = int(is_odd.argmax())
            odd = OddCells(int(is_odd.sum()), int(lines[first]), self.cells[first].as_py())
        has_plain_numbers = not self.time_format and not self.spelling.unit
        typed = ArrowCells(self.cells, numbers, is_odd | ~np.isnan(numbers), has_plain_numbers)
        return Column(name, kind, numbers, typed=typed, odd=odd, named=named)

    def _kind(self, numbers: Floats, is_label: Bools, is_odd: Bools) -> Kind:
        count, odd = np.count_nonzero(~np.isnan(numbers)), np.count_nonzero(is_odd)
        if count < odd or (not count and is_label.any()):
            return "text"
        if odd <= FEW_ODD_CELLS * (count + odd):
            return "number"
        odd_values = pc.count_distinct(self.cells.filter(pa.array(is_odd))).as_py()
        return "number" if odd_values <= FEW_ODD_VALUES else "text"


def _sample(cells: pa.ChunkedArray) -> list[str]:
    """Filled cells from all over the column, in the order of their rows."""
    if len(cells) <= CELLS_SAMPLED:
        picked = cells.to_pylist()
    else:
        picked = [cells[row].as_py() for row in spread_sample(len(cells), CELLS_SAMPLED).tolist()]
    return [cell for cell in picked if cell.lower() not in MISSING_NUMBER]


def _is_numeric(sample: list[str]) -> bool:
    return 2 * sum(cell[-1].isdigit() for cell in sample) >= len(sample)


@dataclass(frozen=True, eq=False)
class ArrowCells:
    """The `TypedCells` of a column that was read from a file."""

    text: pa.ChunkedArray
    numbers: Floats
    is_filled: Bools
    has_plain_numbers: bool  # times and amounts with a unit keep their text as levels

    def cells(self, start: int, stop: int | None) -> list[str]:
        rows = range(len(self.text))[start:stop]
        return list(self.text.slice(rows.start, len(rows)).to_pylist())

    def count_levels(self) -> int:
        return int(pc.count_distinct(self._spellings()[1]).as_py())

    def categories(self) -> Categories:
        cell_of_row, spelt, values = self._spellings()
        merged = pc.dictionary_encode(spelt)
        level_of_cell = merged.indices.to_numpy()
        level_values = np.empty(len(merged.dictionary))
        level_values[level_of_cell] = values
        order = pc.sort_indices(  # NaN sorts last, so words follow numbers
            pa.table({"value": level_values, "level": merged.dictionary}),
            [("value", "ascending"), ("level", "ascending")],
        )
        codes = np.full(len(self.text), -1)
        codes[self.is_filled] = np.argsort(order.to_numpy())[level_of_cell[cell_of_row]]
        return Categories(codes, tuple(merged.dictionary.take(order).to_pylist()))

    def _spellings(self) -> tuple[Ints, pa.Array, Floats]:
        """Which of the different cells each filled row has, and their levels and values."""
        encoded = pc.dictionary_encode(self.text.filter(pa.array(self.is_filled)).combine_chunks())
        cell_of_row = encoded.indices.to_numpy()
        values = np.empty(len(encoded.dictionary))
        values[cell_of_row] = self.numbers[self.is_filled]
        spelt = pc.utf8_normalize(encoded.dictionary, "NFKC")
        is_number = ~np.isnan(values) & self.has_plain_numbers
        mask = pa.array(is_number)
        numbers = map(_spell, spelt.filter(mask).to_pylist(), values[is_number].tolist())
        respelt = pc.replace_with_mask(spelt, mask, pa.array(list(numbers), pa.string()))
        return cell_of_row, respelt, values


def _spell(cell: str, value: float) -> str:
    """A number as a level. Ids too long for a float keep their digits."""
    whole = abs(value) >= 2**53 and WHOLE_NUMBER.fullmatch(cell)
    return str(int(whole[1])) if whole else spell_number(value)
