"""Text with a separator between its cells becomes a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.csv

from fmviz.data.readers.grid import REMARK, Grid, GridBuilder
from fmviz.data.readers.numbers import is_number
from fmviz.data.readers.text import Text
from fmviz.data.table import Layout
from fmviz.errors import InputError, unknown
from fmviz.experiment.data_settings import Data
from fmviz.language import tr

if TYPE_CHECKING:
    from _csv import Reader

# Each separator and the one character that the splitters see for it. Earlier ones win a tie.
SEPARATORS = {"::": "\x1f", "tab": "\t", ";": ";", "|": "|", ",": ",", "space": " "}
SPELLINGS = {"\t": "tab", "\\t": "tab", " ": "space", "comma": ",", "semicolon": ";"}
NUMBERS_RUN_TOGETHER = re.compile(r"[-+\d.,?]+(([\s;|]+|::)[-+\d.,?]+)+")
CELLS_JUDGED = 30
LEAST_FIT = 0.35
ROWS_A_BATCH = 20_000


def read_delimited(text: Text, settings: Data) -> Grid:
    if settings.separator:
        separator = _named_separator(settings.separator)
    else:
        separator = _detect_separator(text.lines_from(settings.header or 1))
    builder = GridBuilder(text.name)
    for first_line, block in text.blocks():
        block = _with_one_character(block, separator)
        if not _split_regular(block, first_line, text.lines_read, separator, builder):
            _split_irregular(block, first_line, text, separator, builder)
    return builder.finish(Layout(separator=separator, encoding=text.encoding), text.notes)


def _named_separator(name: str) -> str:
    name = SPELLINGS.get(name.lower(), name)
    is_one_sign = len(name) == 1 and "!" <= name <= "~" and name != '"'
    if name not in SEPARATORS and not is_one_sign:
        raise unknown(tr("separator"), name, SEPARATORS)
    return name


def _detect_separator(head: list[str]) -> str:
    lines = [line for line in head if not re.match(REMARK, line)]
    if len(lines) > 1 and re.fullmatch(r"\w+", lines[0]) and all(map(is_number, lines[1:])):
        return ";"  # one named column, whose commas are inside its numbers
    fits = {separator: _fit(lines, separator) for separator in SEPARATORS}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] > LEAST_FIT else ","


def _fit(lines: list[str], separator: str) -> float:
    """From 0 to 1, how well `separator` splits the lines into equally many sensible cells."""
    try:
        rows = list(_reader((_with_one_character(line, separator) for line in lines), separator))
    except csv.Error:
        return 0.0
    split = [row for row in rows if len(row) > 1]
    if not split:
        return 0.0
    usual = Counter(map(len, split)).most_common(1)[0][0]
    judged = [(len(row), [cell.strip() for cell in row[:CELLS_JUDGED]]) for row in split]
    if separator == "space" and not any(is_number(cell) for _, row in judged for cell in row):
        return 0.0  # prose, or names of several words
    return sum(
        0.4 if width != usual else 0.6 if any(_is_unsplit(cell, separator) for cell in row) else 1
        for width, row in judged
    ) / len(rows) - (0.1 if separator == "space" else 0)


def _is_unsplit(cell: str, separator: str) -> bool:
    """Whether a cell seems to hold the real separator."""
    suspect = re.search("[,;|]", cell) if separator == "space" else None
    return bool(suspect or NUMBERS_RUN_TOGETHER.fullmatch(cell[:200])) and not is_number(cell)


def _with_one_character(block: str, separator: str) -> str:
    if separator == "space":
        return "\n".join([" ".join(line.split()) for line in block.split("\n")])
    return block.replace("::", SEPARATORS["::"]) if separator == "::" else block


def _reader(lines: Iterable[str], separator: str) -> "Reader":
    return csv.reader(lines, delimiter=SEPARATORS.get(separator, separator), skipinitialspace=True)


def _split_regular(
    block: str, first_line: int, last_line: int, separator: str, builder: GridBuilder
) -> bool:
    """Split a block at Arrow's speed, if each of its lines is one row of the same width."""
    delimiter = SEPARATORS.get(separator, separator)
    if '"' in block and separator != "space" and f'{delimiter} "' in block:
        return False  # Arrow takes a quote after padding for text
    height = last_line + 1 - first_line
    try:
        width = len(next(_reader([block[: block.index("\n")]], separator))) or 1
        builder.require_room(height, width)
        names = [str(index) for index in range(width)]
        data = block.encode()
        table = pyarrow.csv.read_csv(
            pa.BufferReader(data),
            pyarrow.csv.ReadOptions(
                column_names=names, use_threads=False, block_size=len(data) + 1
            ),
            pyarrow.csv.ParseOptions(
                delimiter=delimiter, newlines_in_values=True, ignore_empty_lines=False
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    except (pa.ArrowInvalid, csv.Error):
        return False
    if table.num_rows != height or table.column(width - 1)[-1].as_py().endswith("\n"):
        return False
    lines = np.arange(first_line, last_line + 1, dtype=np.int32)
    columns = [column.combine_chunks() for column in table.columns]
    builder.add_columns(columns, lines, np.full(height, width, np.int32))
    return True


def _split_irregular(
    block: str, first_line: int, text: Text, separator: str, builder: GridBuilder
) -> None:
    """Split a block with ragged rows or line breaks in cells. Its last cell may run on past it."""
    line, last_line = first_line, text.lines_read

    def open_quote() -> InputError:
        return InputError(
            tr(
                '{table}, line {line}: a quote (") opens a cell and is not closed, or the cell is '
                "far too long.",
                table=text.name,
                line=line,
            )
        )

    def source() -> Iterator[str]:
        for each in io.StringIO(block):
            yield each.replace('"', "") if each.startswith("# ") else each
        while more := text.next_line():
            yield _with_one_character(more, separator)
        raise open_quote()

    reader = _reader(source(), separator)
    while line <= last_line:
        rows: list[list[str]] = []
        lines: list[int] = []
        while line <= last_line and len(rows) < ROWS_A_BATCH:
            try:
                rows.append(next(reader))
            except csv.Error:
                raise open_quote() from None
            lines.append(line)
            line = first_line + reader.line_num
        builder.add_rows(rows, lines)
        text.report()
