"""A sheet of an .xlsx workbook becomes a grid."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import BinaryIO

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from fmviz.data import limits
from fmviz.data.readers.grid import SPLITTING_SHARE, Grid, GridBuilder
from fmviz.data.table import Layout, quoted, spell_number
from fmviz.errors import InputError, unknown
from fmviz.experiment.data_settings import Data
from fmviz.language import later, tr
from fmviz.progress import Cancelled, Progress

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Za-z]+)(\d+)["'][^>/]*>""")
LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
BLOCK = 1 << 19
CELLS_A_BATCH = 20_000


def is_workbook(file: BinaryIO, name: str) -> bool:
    start = file.read(len(ZIP))
    if start == OLD_OFFICE:
        raise InputError(
            tr(
                "{name} is an old Office file or has a password. Save it as plain .xlsx or as CSV.",
                name=name,
            )
        )
    return start == ZIP


def read_workbook(file: BinaryIO, name: str, settings: Data, progress: Progress) -> Grid:
    with _refusing_damage(name):
        _check_size(file, name, progress)
        file.seek(0)
        with CalamineWorkbook.from_filelike(file) as book:
            names = tuple(book.sheet_names)
            if settings.sheet and settings.sheet not in names:
                raise unknown(tr("sheet"), settings.sheet, names, name)
            sheet = _sheet(book, settings.sheet) if settings.sheet else _main_sheet(book)
    if sheet.end is None:
        raise InputError(tr("{name}: sheet {sheet} is empty.", name=name, sheet=quoted(sheet.name)))

    builder = GridBuilder(name)
    height, mark = sheet.end[0] + 1, settings.decimal or "."
    builder.require_room(height, sheet.width)
    rows, size = sheet.iter_rows(), CELLS_A_BATCH // sheet.width + 1
    for start in range(0, height, size):
        progress(tr("Reading {name}", name=name), SPLITTING_SHARE * (1 + start / height) / 2)
        with _refusing_damage(name):
            batch = [[_as_text(cell, mark) for cell in row] for row in islice(rows, size)]
        builder.add_rows(batch, range(start + 1, start + 1 + len(batch)))
    was_chosen = len(names) > 1 and not settings.sheet
    notes = (
        [tr("Read sheet {sheet}, one of {count}.", sheet=quoted(sheet.name), count=len(names))]
        if was_chosen
        else []
    )
    return builder.finish(Layout(sheet=sheet.name, sheets=names), notes)


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (InputError, Cancelled, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the Rust library is no Exception
        raise InputError(
            tr("{name} cannot be read as an .xlsx workbook: {error}", name=name, error=error)
        ) from None


def _check_size(file: BinaryIO, name: str, progress: Progress) -> None:
    """The library allocates every cell up to the farthest, so find that one first."""
    with zipfile.ZipFile(file) as archive:
        parts = archive.infolist()
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(
                tr("{name} is a zip archive but no .xlsx workbook. Save it as .xlsx.", name=name)
            )
        total = sum(part.file_size for part in parts)
        limits.require_within(limits.MAX_FILE_BYTES, total, later("bytes when unpacked"), name)
        done = 0
        for part in parts:
            height = width = 0
            with archive.open(part) as xml:
                overlap = b""
                while block := xml.read(BLOCK):
                    done += len(block)
                    progress(tr("Reading {name}", name=name), SPLITTING_SHARE * done / total / 2)
                    if cells := FILLED_CELL.findall(overlap + block):
                        letters, rows = map(set, zip(*cells, strict=True))
                        width = max(width, *map(_column_number, letters))
                        height = max(height, *map(int, rows))
                    overlap = block[-200:]
                    what = tr(
                        "cells up to row {height:,} and column {width:,} of a sheet",
                        height=height,
                        width=width,
                    )
                    limits.require_within(limits.MAX_SHEET_CELLS, height * width, what, name)


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + letter - ord("A") + 1
    return number


def _sheet(book: CalamineWorkbook, name: str) -> CalamineSheet:
    return book.get_sheet_by_name(name, load_merged_cells=False)


def _main_sheet(book: CalamineWorkbook) -> CalamineSheet:
    """The first visible sheet that can hold a table, passing over a cover or an empty one."""
    largest = None
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            sheet = _sheet(book, about.name)
            if sheet.height > 2 and sheet.width > 1:
                return sheet
            if largest is None or sheet.height * sheet.width > largest.height * largest.width:
                largest = sheet
    return largest or _sheet(book, book.sheet_names[0])


def _as_text(cell: object, mark: str) -> str:
    if isinstance(cell, float):
        digits = spell_number(cell)
        # A stored 1.234 is certain, and must not be taken for 1234 beside typed decimal commas.
        return (digits + "0" if LIKE_THOUSANDS.fullmatch(digits) else digits).replace(".", mark)
    return str(cell).upper() if isinstance(cell, bool) else str(cell)
