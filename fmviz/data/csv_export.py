"""Writing CSV in which users' text stays text."""

import contextlib
import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TextIO

from fmviz.files import replacing

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
SIGNED_NUMBER = re.compile(r"[+-][\d.,]*(?:[eE][+-]?\d+)?%?")


def as_text(cell: str) -> str:
    """Spreadsheets run a cell that starts like a formula, unless an apostrophe leads it."""
    if cell.startswith(FORMULA_STARTS) and not SIGNED_NUMBER.fullmatch(cell):
        return "'" + cell
    return cell


def write_rows(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """The caller passes its rows' text through `as_text`, where it can do that once a column."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(map(as_text, header))
    writer.writerows(rows)


@contextlib.contextmanager
def csv_file(path: Path) -> Iterator[TextIO]:
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="") as file:
        yield file
