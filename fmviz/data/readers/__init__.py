"""Files and pasted text become a `Table`.

`delimited` and `workbook` each split their format into a `Grid` of text cells, and `tabulate`
finds the header, the rows and the column types in any grid. `libfm` reads sparse text.
"""

import io
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from fmviz.data import limits
from fmviz.data.readers.delimited import read_delimited
from fmviz.data.readers.libfm import looks_like_libfm, read_libfm
from fmviz.data.readers.tabulate import tabulate
from fmviz.data.readers.text import Text
from fmviz.data.readers.workbook import is_workbook, read_workbook
from fmviz.data.table import Table
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.language import later, tr
from fmviz.progress import Progress, quietly


def read_table(settings: Data, progress: Progress = quietly) -> Table:
    """The pasted table of `settings`, or else the file at its source.

    Of the other settings, only separator, decimal, header, encoding and sheet have a say.
    """
    if settings.text:
        pasted = io.BytesIO(settings.text.encode(errors="replace"))
        return _read_text(
            Text(pasted, tr("The pasted table"), "utf-8", progress), settings, progress
        )
    path = Path(settings.source)
    name = path.name or str(path)
    try:
        with _open(path) as file:
            if is_workbook(file, name):
                grid = read_workbook(file, name, settings, progress)
                return tabulate(grid, settings, progress)
            return _read_text(Text(file, name, settings.encoding, progress), settings, progress)
    except OSError as error:
        raise InputError(
            tr("{path} cannot be read: {reason}.", path=path, reason=error.strerror or error)
        ) from None


def _open(path: Path) -> BinaryIO:
    if not path.exists():
        raise InputError(tr("{path} does not exist.", path=path))
    if path.is_dir():
        raise InputError(tr("{path} is a folder, not a data file.", path=path))
    if not path.is_file():
        raise InputError(tr("{path} is not a data file.", path=path))
    limits.require_within(limits.MAX_FILE_BYTES, path.stat().st_size, later("bytes"), path.name)
    return path.open("rb")


def _read_text(text: Text, settings: Data, progress: Progress) -> Table:
    with closing(text):
        if settings.separator in (None, "space") and looks_like_libfm(text.head):
            return read_libfm(text)
        return tabulate(read_delimited(text, settings), settings, progress)
