"""A grid of text becomes a table. Every format's header and numbers are inferred here."""

import dataclasses
import unicodedata
from collections.abc import Sequence
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from fmviz.arrays import Bools, Ints
from fmviz.data.readers.columns import RawColumn
from fmviz.data.readers.grid import REMARK, SPLITTING_SHARE, Grid, as_bools, matching
from fmviz.data.readers.margins import Excerpt, Row
from fmviz.data.table import Column, Table, quoted
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.language import tr
from fmviz.progress import Progress

EXCERPT_ROWS = 100
EXCERPT_CELLS = 20_000


def tabulate(grid: Grid, settings: Data, progress: Progress) -> Table:
    def report(share: float = 0.0) -> None:
        progress(
            tr("Reading {table}", table=grid.name), SPLITTING_SHARE + (1 - SPLITTING_SHARE) * share
        )

    is_data = np.zeros(len(grid.lines), np.bool_)
    for cells in grid.columns:
        report()
        is_data |= _is_filled(cells)
    if not is_data.any():
        raise InputError(tr("{table} is empty.", table=grid.name))
    header = _take_header(grid, is_data, settings.header)
    _drop_other_lines(grid, is_data, header)
    if not is_data.any():
        if header is None:
            raise InputError(tr("{table} has no rows of data.", table=grid.name))
        raise InputError(
            tr(
                "{table} has no rows of data below its header on line {line}. If that is data, "
                'set "header" to 0.',
                table=grid.name,
                line=header.line,
            )
        )
    titles = _titles(grid, is_data, header)

    raw: list[tuple[str, RawColumn]] = []
    for title in titles:
        report()
        cells = _keep(grid.columns.pop(0), is_data)  # popped, so that a copy frees the original
        if title or _is_filled(cells).any():
            raw.append((title, RawColumn.of(cells)))
    lines = grid.lines[is_data]
    names = _unique_names([title for title, _ in raw], grid.notes)
    marks, decimal = _decimal_marks(grid, [column for _, column in raw], lines, settings.decimal)
    columns = []
    for index, (title, column) in enumerate(raw):
        reporter = partial(report, index / len(raw))
        columns.append(column.read(names[index], bool(title), marks[index], lines, reporter))
        grid.notes.extend(_notes_on(columns[-1], column))
    layout = dataclasses.replace(grid.layout, decimal=decimal, header=header.line if header else 0)
    return Table(grid.name, tuple(columns), layout=layout, notes=tuple(grid.notes))


def _is_filled(cells: pa.ChunkedArray) -> Bools:
    return as_bools(pc.not_equal(cells, ""))


def _keep(cells: pa.ChunkedArray, is_data: Bools) -> pa.ChunkedArray:
    first, count = int(is_data.argmax()), int(np.count_nonzero(is_data))
    is_one_stretch = is_data[first : first + count].all()
    return cells.slice(first, count) if is_one_stretch else cells.filter(pa.array(is_data))


def _excerpt(grid: Grid, rows: Ints) -> Excerpt:
    is_spaced = grid.layout.separator == "space"
    places = zip(
        grid.rows(rows), grid.lines[rows].tolist(), grid.widths[rows].tolist(), strict=True
    )
    return Excerpt([Row(cells, line, width, is_spaced) for cells, line, width in places])


def _excerpt_size(grid: Grid) -> int:
    return min(EXCERPT_ROWS, max(10, EXCERPT_CELLS // len(grid.columns)))


def _take_header(grid: Grid, is_data: Bools, line: int | None) -> Row | None:
    """Find the header, and clear `is_data` up to the first row of data."""
    filled = np.flatnonzero(is_data)
    is_remark = matching(grid.columns[0][: filled[-1] + 1][:10_000], REMARK + ".*")
    start = max(0, int(np.searchsorted(filled, is_remark.argmin())) - 1)  # skip a long comment
    if line:
        start = int(np.searchsorted(grid.lines[filled], line))
        if start == len(filled) or grid.lines[filled[start]] != line:
            raise InputError(
                tr(
                    '{table} has no column names on line {line}. Correct "header".',
                    table=grid.name,
                    line=line,
                )
            )
    head = _excerpt(grid, filled[start : start + _excerpt_size(grid)])
    place, has_header = (0, True) if line else head.find_start()
    if start + place:
        grid.notes.append(tr("Skipped the text above line {line}.", line=head.rows[place].line))
    header = head.rows[place] if has_header and line != 0 else None
    if header is None:
        grid.notes.append(tr("There is no header, so the columns are named by their places."))
    else:
        place += 1
        if place + 1 < len(head.rows) and head.is_under_header(head.rows[place]):
            grid.notes.append(
                tr("Skipped line {line}: units or a rule, not data.", line=head.rows[place].line)
            )
            place += 1
    is_data[filled[: start + place]] = False
    return header


def _drop_other_lines(grid: Grid, is_data: Bools, header: Row | None) -> None:
    """Clear `is_data` for comments, repeats of the header, totals and footnotes."""

    def drop(rows: Ints, what: str) -> None:
        if len(rows):
            is_data[rows] = False
            line, more = grid.lines[rows[0]], len(rows) - 1
            grid.notes.append(
                tr(
                    "Skipped line {line} and {more:,} more: {what}.",
                    line=line,
                    more=more,
                    what=what,
                )
                if more
                else tr("Skipped line {line}: {what}.", line=line, what=what)
            )

    remark = REMARK + ".*" + ("|#" if grid.layout.separator == "space" else "")
    drop(np.flatnonzero(is_data & matching(grid.columns[0], remark)), tr("comments"))
    if header and len(header.filled) > 1 and header.words:
        repeats = is_data.copy()
        for cells, title in zip(grid.columns, header.cells, strict=True):
            if repeats.any():
                repeats &= as_bools(pc.equal(cells, title))
        drop(np.flatnonzero(repeats), tr("the header again"))
    last = np.flatnonzero(is_data)[-_excerpt_size(grid) :]
    drop(last[len(last) - _excerpt(grid, last).count_footers() :], tr("totals or notes"))


def _titles(grid: Grid, is_data: Bools, header: Row | None) -> list[str]:
    """The header's cell for each column, once it is sure that the rows line up with them."""
    widths = grid.widths[is_data]
    titles = header.cells if header else [""] * len(grid.columns)
    width = header.width if header else int(np.bincount(widths).argmax())
    if header and header.is_remark:
        if titles[0] == "#":
            titles, width = [*titles[1:], ""], width - 1
        titles = [titles[0].lstrip("# "), *titles[1:]]
    is_spaced = grid.layout.separator == "space"
    lacks_a_name = grid.layout.separator in ("space", "tab") and np.all(widths == width + 1)
    if lacks_a_name and _is_filled(grid.columns[width])[is_data].any():
        titles, width = ["", *titles[:-1]], width + 1  # R and pandas give the index no cell

    is_short = is_data & (grid.widths < width)
    is_misaligned = is_short.copy() if is_spaced else np.zeros_like(is_data)
    for cells in grid.columns[width:]:
        is_misaligned |= is_data & _is_filled(cells)
    if is_misaligned.any():
        row = np.flatnonzero(is_misaligned)[:1]
        shown = " | ".join(grid.rows(row)[0][: grid.widths[row[0]]])
        expected = (
            tr("the header has {width}", width=width)
            if header
            else tr("most rows have {width}", width=width)
        )
        raise InputError(
            tr(
                "{table}, line {line}: {shown} has {count} cells, but {expected}. Put quotes "
                'around a cell that holds the separator, or correct "separator" or "header".',
                table=grid.name,
                line=grid.lines[row[0]],
                shown=quoted(shown),
                count=grid.widths[row[0]],
                expected=expected,
            )
        )
    if is_short.any():
        line = grid.lines[is_short.argmax()]
        grid.notes.append(
            tr("Short rows, such as line {line}, have their last cells missing.", line=line)
        )
    return titles


def _unique_names(titles: Sequence[str], notes: list[str]) -> list[str]:
    wanted = [unicodedata.normalize("NFC", title).replace("\n", " ") for title in titles]
    reserved = set(wanted)
    names: dict[str, None] = {}
    copies: dict[str, int] = {}
    for place, title in enumerate(wanted, 1):
        name = stem = title or f"column{place}"
        while name in names or (name != title and name in reserved):
            copies[stem] = copies.get(stem, 1) + 1
            name = f"{stem}_{copies[stem]}"
        if title and name != title:
            notes.append(
                tr(
                    "Another column named {title} is now {name}.",
                    title=quoted(title),
                    name=quoted(name),
                )
            )
        names[name] = None
    return list(names)


def _decimal_marks(
    grid: Grid, columns: Sequence[RawColumn], lines: Ints, chosen: str | None
) -> tuple[list[str], str | None]:
    """Each column's decimal mark, and the file's if they agree.

    A column whose own cells leave the mark open follows the others.
    """
    if chosen:
        return [chosen] * len(columns), chosen
    proven = {column.spelling.mark for column in columns if column.spelling.mark}
    usual = "," if proven == {","} else "."
    for column in columns:
        cell = column.spelling.doubtful
        if cell is None:
            continue
        is_settled = len(proven) == 1 or (not proven and grid.layout.separator == ",")
        if "," in cell and not is_settled:
            line = lines[pc.index(column.cells, cell).as_py()]
            raise InputError(
                tr(
                    "{table}, line {line}: the comma in {cell} may mark decimals or thousands. "
                    'Set "decimal" to "," for decimals or to "." for thousands.',
                    table=grid.name,
                    line=line,
                    cell=quoted(cell),
                )
            )
        if "," in cell or usual == "," or (not proven and grid.layout.separator == ";"):
            grid.notes.append(
                tr('Read {cell} as a fraction; "decimal" changes that.', cell=quoted(cell))
                if usual in cell
                else tr('Read {cell} as thousands; "decimal" changes that.', cell=quoted(cell))
            )
    if "," in proven:
        grid.notes.append(
            tr("Some numbers have a decimal comma.")
            if usual == "."
            else tr("Numbers have a decimal comma.")
        )
    marks = [column.spelling.mark or usual for column in columns]
    return marks, usual if len(proven) < 2 else None


def _notes_on(column: Column, raw: RawColumn) -> list[str]:
    name = quoted(column.name)
    if raw.time_format and raw.time_format.is_guess:
        return [
            tr("The dates in {name} fit either order, and were read with the day first.", name=name)
            if raw.time_format.day_first
            else tr(
                "The dates in {name} fit either order, and were read with the month first.",
                name=name,
            )
        ]
    if raw.spelling.unit and column.kind == "number":
        return [
            tr(
                "Read {name} as numbers, without the {unit}.",
                name=name,
                unit=quoted(raw.spelling.unit),
            )
        ]
    return []
