"""Where a table comes from: a built-in set, points typed in, or a file."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from fmviz.data.generators import generate, numbers
from fmviz.data.table import Table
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
    table = _read(Data(source=str(RESOURCES / "data" / "penguins.csv")))
    credit = tr("Palmer penguins, by Horst, Hill and Gorman (CC0).")
    columns = tuple(column for column in table.columns if column.name != "year")
    return replace(table, name=tr(BUILT_IN_DATA["penguins"]), columns=columns, notes=(credit,))
