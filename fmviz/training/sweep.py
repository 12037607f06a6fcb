"""Training the cells of a sweep on all cores. The kernels release the GIL, so threads will do."""

import math
import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from typing import Any

from fmviz.errors import InputError
from fmviz.experiment.sweep import Cell
from fmviz.language import tr
from fmviz.progress import Cancelled, Progress, quietly
from fmviz.training import report
from fmviz.training.prepare import prepare

POLL = 0.05  # seconds between chances to cancel


def sweep(
    cells: Sequence[Cell], progress: Progress = quietly
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each cell's place in `cells` and its result, as they finish."""
    stopped, preparing = threading.Event(), threading.Lock()

    def unless_stopped(activity: str, share: float) -> None:
        if stopped.is_set():
            raise Cancelled

    def train(cell: Cell) -> dict[str, Any]:
        try:
            with preparing:  # so that a file is read once, and not once for each thread
                unless_stopped("", 0)
                (run,) = prepare(cell.experiment, unless_stopped).runs
        except InputError as error:
            where = ", ".join(f"{key} = {value}" for key, value in cell.settings)
            raise InputError(tr("With {where}: {error}", where=where, error=error)) from None
        result = report.run_report(run, *report.train(run, unless_stopped))
        return {"settings": dict(cell.settings), **result}

    pool = ThreadPoolExecutor(os.cpu_count(), "fmviz sweep")
    try:
        pending = {pool.submit(train, cell): index for index, cell in enumerate(cells)}
        while pending:
            progress(tr("Sweeping"), 1 - len(pending) / len(cells))
            for done in wait(pending, POLL, FIRST_COMPLETED).done:
                yield pending.pop(done), done.result()
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)


def errors_of(result: dict[str, Any]) -> tuple[float, float]:
    """The first metric in training and evaluation: inf if diverged, NaN with no evaluation."""
    if result["status"] == "diverged":
        return math.inf, math.inf
    train, held_out = (result[part] or {"": math.nan} for part in ("train", "eval"))
    return float(next(iter(train.values()))), float(next(iter(held_out.values())))
