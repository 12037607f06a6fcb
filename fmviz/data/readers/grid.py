"""Cells of text in rows and columns, before anything is known about their meaning."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from fmviz.arrays import Bools, Ints
from fmviz.data import limits
from fmviz.data.table import Layout
from fmviz.language import later

# A line that is no part of the table: a comment, a Markdown fence or Excel's separator hint.
REMARK = r"(#[ #]|// |% |```|sep=)"
SPLITTING_SHARE = 0.6  # of the progress bar; finding the column types takes the rest


@dataclass
class Grid:
    name: str
    layout: Layout
    columns: list[pa.ChunkedArray]  # trimmed, and "" where a row has no such cell
    lines: Ints  # the line of the file on which each row starts
    widths: Ints  # how many cells each row was split into
    notes: list[str]

    def rows(self, which: Ints) -> list[list[str]]:
        """A few rows that lie near each other, in rising order."""
        if not len(which):
            return []
        first, stop = int(which[0]), int(which[-1]) + 1
        offsets = pa.array(which - first)
        columns = [column[first:stop].take(offsets).to_pylist() for column in self.columns]
        return [list(row) for row in zip(*columns, strict=True)]


class GridBuilder:
    """Collects rows a batch at a time, within the limits on size."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._chunks: list[list[pa.Array]] = []
        self._lines: list[Ints] = [np.zeros(0, np.int32)]
        self._widths: list[Ints] = [np.zeros(0, np.int32)]
        self._height = 0

    def add_rows(self, rows: Sequence[Sequence[str]], lines: Sequence[int]) -> None:
        widths = np.array([len(row) for row in rows], np.int32)
        self.require_room(len(rows), int(widths.max(initial=0)))
        columns = [pa.array(cells, pa.string()) for cells in zip_longest(*rows, fillvalue="")]
        self.add_columns(columns, np.array(lines, np.int32), widths)

    def add_columns(self, columns: Sequence[pa.Array], lines: Ints, widths: Ints) -> None:
        while len(self._chunks) < len(columns):
            self._chunks.append([pa.repeat("", self._height)])
        for chunks, cells in zip_longest(self._chunks, columns):
            is_absent = cells is None
            chunks.append(
                pa.repeat("", len(lines)) if is_absent else pc.utf8_trim_whitespace(cells)
            )
        self._lines.append(lines)
        self._widths.append(widths)
        self._height += len(lines)

    def require_room(self, more_rows: int, width: int) -> None:
        height, width = self._height + more_rows, max(width, len(self._chunks))
        limits.require_within(limits.MAX_COLUMNS, width, later("columns"), self._name)
        limits.require_within(limits.MAX_ROWS, height, later("rows"), self._name)
        limits.require_within(limits.MAX_CELLS, height * width, later("cells"), self._name)

    def finish(self, layout: Layout, notes: list[str]) -> Grid:
        columns = [pa.chunked_array(chunks, pa.string()) for chunks in self._chunks]
        lines, widths = np.concatenate(self._lines), np.concatenate(self._widths)
        return Grid(self._name, layout, columns, lines, widths, notes)


def as_bools(mask: pa.Array | pa.ChunkedArray) -> Bools:
    return np.array(mask.to_numpy(zero_copy_only=False), np.bool_)


def matching(cells: pa.Array | pa.ChunkedArray, pattern: str) -> Bools:
    """Which cells match `pattern` from start to end."""
    return as_bools(pc.match_substring_regex(cells, f"^(?:{pattern})$"))
