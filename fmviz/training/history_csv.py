"""The recorded steps of runs, as CSV."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from fmviz.arrays import Floats
from fmviz.data.csv_export import as_text, csv_file, write_rows
from fmviz.language import tr
from fmviz.learn.types import (
    EVAL_LOSS,
    FIRST_TRACKED,
    GRADIENT_SQUARED,
    RATE,
    STEP_SQUARED,
    TRAIN_LOSS,
)
from fmviz.progress import Progress, quietly
from fmviz.training.task import Task
from fmviz.training.training import Training

MOST_PARAMETER_COLUMNS = 64
BLOCK = 20_000

CURVES = {
    "train": TRAIN_LOSS,
    "eval": EVAL_LOSS,
    "gradient_norm": GRADIENT_SQUARED,
    "step_length": STEP_SQUARED,
    "lr": RATE,
}


def curve(task: Task, records: Floats, name: str) -> Floats:
    """One of CURVES, as people read it."""
    values = records[:, CURVES[name]]
    if name in ("train", "eval"):
        return task.shown_loss(values)
    return values if name == "lr" else np.sqrt(values)


def history_columns(training: Training) -> dict[str, Any]:
    """By name: the steps, the curves, and a small model's parameters as the optimizer sees them."""
    task, records = training.task, training.records
    metric = {"f": "loss"}.get(task.loss_name, task.loss_name.lower().replace(" ", ""))
    columns: dict[str, Any] = {"step": training.marks}
    for name in CURVES:
        if name != "eval" or task.problem.eval.size:
            title = f"{name}_{metric}" if name in ("train", "eval") else name
            columns[title] = curve(task, records, name)
    if len(training.log.tracked) == task.size <= MOST_PARAMETER_COLUMNS:
        prefix = "scaled " if task.design and task.design.scaling != "none" else ""
        for slot in task.slots:
            columns[prefix + task.name_of(slot)] = records[:, FIRST_TRACKED + slot]
    return columns


def write_history(
    path: Path, runs: Sequence[tuple[str, Training]], progress: Progress = quietly
) -> None:
    tables = [(as_text(name), history_columns(training)) for name, training in runs]
    titles = list(dict.fromkeys(title for _, columns in tables for title in columns))

    def rows() -> Iterator[Sequence[Any]]:
        for done, (name, columns) in enumerate(tables):
            count = len(columns["step"])
            for first in range(0, count, BLOCK):
                progress(tr("Writing the history"), (done + first / count) / len(tables))
                size = min(BLOCK, count - first)
                cells = [
                    _cells(columns[title][first : first + size])
                    if title in columns
                    else [""] * size
                    for title in titles
                ]
                yield from zip([name] * size, *cells, strict=True)

    with csv_file(path) as file:
        write_rows(file, ["run", *titles], rows())


def _cells(values: Floats) -> list[Any]:
    cells = values.tolist()
    for index in np.flatnonzero(~np.isfinite(values)):
        cells[index] = ""
    return list(cells)
