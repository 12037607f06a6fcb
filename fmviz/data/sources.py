"""Where a table comes from: a built-in set, points typed in, or a file."""

import csv
from pathlib import Path

import numpy as np

from fmviz.data.generators import generate, numbers
from fmviz.data.table import Column, Table
from fmviz.experiment.data_settings import BUILT_IN_DATA, GENERATORS, Data
from fmviz.experiment.library import RESOURCES
from fmviz.language import tr
from fmviz.progress import Progress, quietly
from fmviz.recent import Recent

READING_KEYS = ("source", "text", "separator", "decimal", "header", "encoding", "sheet")

_files: Recent[Table] = Recent(3)


def load_table(settings: Data, progress: Progress = quietly) -> Table:
    if settings.points:
        x, y = np.array(settings.points + settings.eval_points).T
        feature = settings.features[0] if settings.features else "x"
        return Table(
            tr("Typed points"),
            tuple(numbers(**{feature: x}) + numbers(**{settings.target or "y": y})),
        )
    if settings.text or settings.source not in BUILT_IN_DATA:
        return _read(settings, progress)
    if settings.source in GENERATORS:
        return generate(settings)
    return _pokemon_cp() if settings.source == "pokemon-cp" else _penguins()


def forget_tables() -> None:
    _files.clear()


def file_stamp(name: str) -> tuple[int, int] | None:
    """Changes when the file does."""
    try:
        status = Path(name).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def _read(settings: Data, progress: Progress = quietly) -> Table:
    from fmviz.data.readers import read_table  # its libraries take long to import

    key = (*(getattr(settings, key) for key in READING_KEYS), file_stamp(settings.source))
    return _files.get(key, lambda: read_table(settings, progress))


def _pokemon_cp() -> Table:
    columns = numbers(
        cp=[338, 333, 328, 207, 226, 25, 179, 60, 208, 606],
        cp_new=[640, 633, 619, 393, 428, 27, 193, 66, 226, 1591],
    )
    credit = tr("Ten Pokémon from Hung-yi Lee's regression lecture; data from OpenIntro.")
    return Table(tr(BUILT_IN_DATA["pokemon-cp"]), tuple(columns), notes=(credit,))


def _penguins() -> Table:
    """The file is known to be tidy, so a lesson need not load the readers' libraries for it."""
    with (RESOURCES / "data" / "penguins.csv").open(encoding="utf-8") as file:
        columns = [
            _tidy_column(name, cells) for name, *cells in zip(*csv.reader(file), strict=True)
        ]
    credit = tr("Palmer penguins, by Horst, Hill and Gorman (CC0).")
    measured = tuple(column for column in columns if column.name != "year")
    return Table(tr(BUILT_IN_DATA["penguins"]), measured, notes=(credit,))


def _tidy_column(name: str, cells: list[str]) -> Column:
    if cells[0][0].isdigit():
        return Column.of_numbers(name, np.array([c.replace("NA", "nan") for c in cells], float))
    levels = sorted(set(cells) - {"NA"})
    return Column.of_labels(
        name, np.array([levels.index(c) if c != "NA" else -1 for c in cells]), levels
    )
