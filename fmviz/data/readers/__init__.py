"""Files and pasted text become a `Table`."""

import csv
import io
from pathlib import Path

import numpy as np

from fmviz.data.table import Column, Layout, Table
from fmviz.errors import InputError
from fmviz.experiment.data_settings import Data
from fmviz.progress import Progress, quietly


def read_table(settings: Data, progress: Progress = quietly) -> Table:
    """The pasted table of `settings`, or else the file at its source."""
    name = "The pasted table" if settings.text else Path(settings.source).name
    try:
        text = settings.text or Path(settings.source).read_text("utf-8-sig")
    except (OSError, ValueError) as error:
        raise InputError(f"{name} cannot be read: {error}") from None
    names, *rows = csv.reader(io.StringIO(text))
    columns = tuple(map(_column, names, zip(*rows, strict=False)))
    return Table(name, columns, layout=Layout(",", ".", 1, "utf-8"))


def _column(name: str, cells: tuple[str, ...]) -> Column:
    try:
        return Column.of_numbers(name, np.array([float(cell or "nan") for cell in cells]))
    except ValueError:
        levels, codes = np.unique(cells, return_inverse=True)
        return Column.of_labels(name, codes, levels.tolist())
