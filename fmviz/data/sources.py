"""Where a table comes from: a built-in set, points typed in, or a file."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from fmviz.arrays import Floats
from fmviz.data.table import Column, Table
from fmviz.experiment.data_settings import BUILT_IN_DATA, GENERATORS, Data, Point
from fmviz.progress import Progress, quietly
from fmviz.recent import Recent

READING_KEYS = ("source", "text", "separator", "decimal", "header", "encoding", "sheet")

_files: Recent[Table] = Recent(3)


def load_table(settings: Data, progress: Progress = quietly) -> Table:
    if settings.points:
        return points_table(settings, settings.points + settings.eval_points)
    if settings.source in BUILT_IN_DATA and not settings.text:
        defaults = GENERATORS.get(settings.source, {})
        unsaid = {key: value for key, value in defaults.items() if getattr(settings, key) is None}
        return _BUILDERS[settings.source](replace(settings, **unsaid))
    from fmviz.data.readers import read_table  # its libraries take long to import

    key = (*(getattr(settings, key) for key in READING_KEYS), file_stamp(settings.source))
    return _files.get(key, lambda: read_table(settings, progress))


def file_stamp(name: str) -> tuple[int, int] | None:
    """Changes when the file does."""
    try:
        status = Path(name).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def points_table(settings: Data, points: tuple[Point, ...]) -> Table:
    x, y = np.array(points).T
    feature = settings.features[0] if settings.features else "x"
    return _numbers("Typed points", {feature: x, settings.target or "y": y})


def _numbers(name: str, columns: dict[str, Floats], note: str = "") -> Table:
    typed = tuple(Column.of_numbers(title, values) for title, values in columns.items())
    return Table(name, typed, notes=(note,) if note else ())


def _pokemon_cp(settings: Data) -> Table:
    before = np.array([338, 333, 328, 207, 226, 25, 179, 60, 208, 606.0])
    after = np.array([640, 633, 619, 393, 428, 27, 193, 66, 226, 1591.0])
    credit = "Ten Pokémon from Hung-yi Lee's regression lecture; data from OpenIntro."
    return _numbers(BUILT_IN_DATA["pokemon-cp"], {"cp": before, "cp_new": after}, credit)


def _fm_demo(settings: Data) -> Table:
    rows = settings.rows or 0
    uniform = np.random.default_rng([settings.seed, 1]).random((2, rows))
    x1 = np.linspace(1, 10, rows)
    x2 = x1 + uniform[0]
    noise = uniform[1] * (settings.noise or 0) / 12**-0.5  # the default is the deviation of U
    y = 2 * x1 + x2 + 10 * x1 * x2 + noise
    note = "Generated: y = 2 x1 + x2 + 10 x1 x2 + noise."
    return _numbers(BUILT_IN_DATA["fm-demo"], {"x1": x1, "x2": x2, "y": y}, note)


_BUILDERS: dict[str, Callable[[Data], Table]] = {"pokemon-cp": _pokemon_cp, "fm-demo": _fm_demo}
