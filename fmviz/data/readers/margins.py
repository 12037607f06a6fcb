"""What surrounds the data in a grid: titles, the header, a row of units, totals and footnotes."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from fmviz.data.readers.grid import REMARK
from fmviz.data.readers.numbers import MISSING_NUMBER, is_quantity
from fmviz.data.readers.times import is_time

TOTAL = re.compile(
    r"(?i)((grand |sub)?totals?|sum|average|mean|summe|gesamt|totale|totaal|[合总總][计計]):?"
)
UNIT = re.compile(r"[(\[].*[)\]]|\D{1,10}[23]?|1/\D+")
RULE = re.compile(r"[-=:+]{3,}")
YEARS = range(1800, 2200)


def _is_value(cell: str) -> bool:
    return is_quantity(cell) or is_time(cell)


def _is_word(cell: str) -> bool:
    return cell.lower() not in MISSING_NUMBER and not _is_value(cell)


class Row:
    def __init__(self, cells: list[str], line: int, width: int, is_spaced: bool) -> None:
        self.cells, self.line, self.width = cells, line, width
        self.filled = {index for index, cell in enumerate(cells) if cell}
        self.values = {index for index in self.filled if _is_value(cells[index])}
        self.words = {index for index in self.filled - self.values if _is_word(cells[index])}
        self.first = cells[min(self.filled)]
        self.is_remark = bool(re.match(REMARK, cells[0] + " " * is_spaced))


class Excerpt:
    """The first or last rows of a grid, without the blank ones."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self._plain = [row for row in rows if not row.is_remark]

    @cached_property
    def numeric(self) -> set[int]:
        """The columns that hold numbers or times, although their first few cells may not."""
        values = Counter(index for row in self._plain for index in row.values)
        words = Counter(index for row in self._plain for index in row.words)
        return {index for index in values if words[index] <= max(2 * values[index], 1)}

    @cached_property
    def used(self) -> set[int]:
        """The columns that the data usually fill."""
        rows = [row for row in self._plain if row.values & self.numeric] or self._plain
        counts = Counter(index for row in rows for index in row.filled)
        return {index for index, count in counts.items() if 2 * count >= len(rows)}

    def _is_wide(self, row: Row) -> bool:
        return 2 * len(row.filled & self.used) > len(self.used)

    def find_start(self) -> tuple[int, bool]:
        """The place of the table's first row among `rows`, and whether that row is a header."""
        if not self.numeric:
            return self._find_start_of_text()
        data = self._first_data_row()
        above = range(data)
        if candidates := [place for place in above if self._can_be_header(self.rows[place])]:
            return max(candidates, key=self._merit_as_header), True
        if data == len(self.rows):
            return 0, False
        if data and self._is_commented_header(self.rows[data - 1], self.rows[data]):
            return data - 1, True
        return data, self._is_header_of_numbers(data)

    def _first_data_row(self) -> int:
        follows_header = False
        for place, row in enumerate(self.rows):
            if row.is_remark or row.first.endswith(":"):
                continue
            if not follows_header and self._is_title(place):
                continue
            is_clean = not row.words & self.numeric
            stands_as_data = self._is_wide(row) or min(row.filled) in row.values
            if row.values & self.numeric and stands_as_data and (is_clean or follows_header):
                return place
            follows_header |= self._can_be_header(row)
        return len(self.rows)

    def _is_title(self, place: int) -> bool:
        """Whether a row that may hold a number, as "Prices, 2024" does, is above the header."""
        row = self.rows[place]
        return min(row.filled) in row.words and any(
            self._can_be_header(other)
            and not other.values
            and (len(other.filled) > len(row.filled) or other.line > row.line + distance)
            for distance, other in enumerate(self.rows[place + 1 : place + 6], 1)
        )

    def _can_be_header(self, row: Row) -> bool:
        lacks_only_an_index = len(row.filled) >= len(self.used) - 1 and not row.cells[0]
        is_wide = self._is_wide(row) or lacks_only_an_index
        has_names = row.words & self.numeric or (row.words and not row.values)
        return is_wide and bool(has_names) and not row.is_remark

    def _merit_as_header(self, place: int) -> tuple[int, ...]:
        row, below = self.rows[place], self.rows[place + 1 : place + 2]
        return (
            not row.first.endswith(":"),
            any(row.width <= other.width for other in self._plain[len(self._plain) // 2 :]),
            len({row.cells[index] for index in row.words}),
            any(other.line == row.line + 1 for other in below),
        )

    def _is_commented_header(self, row: Row, data: Row) -> bool:
        """Whether this is `# x y`, as numpy and gnuplot write a header."""
        names = len(row.filled) - (row.cells[0] == "#")
        return row.first.startswith("#") and ":" not in row.first and names == data.width > 1

    def _is_header_of_numbers(self, place: int) -> bool:
        """Whether a row holds years in order, or a data frame's column numbers 0, 1, 2."""
        row, below = self.rows[place], self.rows[place + 1 :]
        cells = [row.cells[index] for index in sorted(row.values)]
        if len(cells) < 2 or not below or not all(re.fullmatch("[0-9]{1,4}", c) for c in cells):
            return False
        numbers = list(map(int, cells))
        under = [other.cells[index] for other in below for index in row.values]
        if all(number in YEARS for number in numbers):
            years_below = sum(len(cell) == 4 and cell[:2] in ("19", "20") for cell in under)
            return all(0 < b - a <= 10 for a, b in pairwise(numbers)) and not years_below
        has_index = not row.cells[0] and below[0].cells[0] == "0"
        over_fractions = len(cells) > 2 and not any(cell.isdigit() for cell in under)
        return numbers == list(range(len(numbers))) and (has_index or over_fractions)

    def _find_start_of_text(self) -> tuple[int, bool]:
        wide = (p for p, row in enumerate(self.rows) if self._is_wide(row) and not row.is_remark)
        place = next(wide, 0)
        row, below = self.rows[place], self.rows[place + 1 :]
        recurring = sum(any(row.cells[i] == other.cells[i] for other in below) for i in row.filled)
        return place, 2 * recurring <= len(row.filled)

    def is_under_header(self, row: Row) -> bool:
        """Whether the row below the header holds units or a ruled line, and no data."""
        cells = [row.cells[index] for index in row.filled]
        if all(map(RULE.fullmatch, cells)):
            return True
        units = row.words & self.numeric
        if row.values or not units or not all(map(UNIT.fullmatch, cells)):
            return False
        return len(units) > 1 or row.filled <= self.numeric

    def count_footers(self) -> int:
        """How many of the last rows are totals or notes."""
        count = 0
        for place in range(len(self.rows) - 1, 0, -1):
            if not self._is_footer(place):
                break
            count += 1
        return count

    def _is_footer(self, place: int) -> bool:
        row, above = self.rows[place], self.rows[:place]
        column = min(row.filled)
        if row.is_remark:
            return True
        if column not in row.words or any(other.cells[column] == row.first for other in above):
            return False
        if TOTAL.fullmatch(row.first):
            return bool(row.values)
        if len(self.used) < 2 or (self._is_wide(row) and row.values):
            return False
        is_set_apart = any(b.line > a.line + 1 for a, b in pairwise(self.rows[: place + 1][-4:]))
        is_misplaced = column in self.numeric or row.width < above[0].width
        if len(row.filled) == 1:
            return is_misplaced or is_set_apart
        return self.numeric <= row.words and len(self.numeric) > 1 and is_set_apart
