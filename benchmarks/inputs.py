"""The data that the benchmarks run on."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np

from fmviz.experiment.data_settings import Data
from fmviz.experiment.edits import assign
from fmviz.experiment.settings import Experiment


def movielens() -> tuple[str, Data]:
    """Split u1 from the folder that MOVIELENS names, or else generated ratings of that size."""
    if folder := os.environ.get("MOVIELENS"):
        return "MovieLens", Data(
            source=str(Path(folder, "u1.base")), eval=str(Path(folder, "u1.test"))
        )
    return "generated 100k", ratings(1)


def ratings(times: float, size: int = 1300) -> Data:
    """`times` as many rows as MovieLens-100k."""
    return Data(source="ratings", size=size, density=times * 1e5 / size**2, true_rank=4, noise=0.8)


def experiment(base: Experiment | Data, **settings: object) -> Experiment:
    result = base if isinstance(base, Experiment) else Experiment(data=base)
    for key, value in settings.items():
        result = assign(result, key, str(value))
    return replace(result, stages=())


def dense(rows: int, columns: int) -> tuple[np.ndarray, np.ndarray]:
    chance = np.random.default_rng(rows)
    x = chance.normal(size=(rows, columns))
    return x, x @ chance.normal(size=columns) + chance.normal(size=rows)


def write_table(path: Path, rows: int, columns: int = 10, separator: str = ",") -> Path:
    import pyarrow as pa  # not at the top, where it would count against the window's memory
    import pyarrow.csv

    x, y = dense(rows, columns - 1)
    table = pa.table({**{f"x{i}": np.round(c, 6) for i, c in enumerate(x.T)}, "y": np.round(y, 6)})
    pyarrow.csv.write_csv(table, path, pyarrow.csv.WriteOptions(delimiter=separator))
    return path


def write_ratings(path: Path, rows: int, line: str) -> Path:
    chance = np.random.default_rng(rows)
    columns = (chance.integers(1, high, rows).tolist() for high in (6000, 4000, 6))
    path.write_text(
        "".join(line.format(u=u, i=6000 + i, r=r) for u, i, r in zip(*columns, strict=True))
    )
    return path


def write_workbook(path: Path, rows: int) -> Path:
    import openpyxl

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append([*(f"x{i}" for i in range(9)), "y"])
    for line in np.column_stack(dense(rows, 9)).round(6).tolist():
        sheet.append(line)
    book.save(path)
    return path
