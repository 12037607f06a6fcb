"""After a first launch, another process compiles the kernels that the window has not needed yet."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt

from fmviz.gui.window import Window


def _marker() -> Path:
    from fmviz.learn.compiler import CACHE_FOLDER  # the worker has loaded it by now

    return Path(CACHE_FOLDER, "complete")


@contextlib.contextmanager
def warming_up(window: Window) -> Iterator[None]:
    children: list[subprocess.Popen[bytes]] = []

    def start() -> None:
        if not _marker().exists() and os.access(_marker().parent, os.W_OK):
            quiet = subprocess.DEVNULL
            command = [sys.executable, "-P", "-m", __name__]
            children.append(subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet))

    window.playback.framed.connect(start, Qt.ConnectionType.SingleShotConnection)
    try:
        yield
    finally:
        for child in children:
            child.kill()  # numba writes each kernel whole or not at all
            child.wait()


def compile_the_rest() -> None:
    from fmviz.experiment.data_settings import Data
    from fmviz.experiment.settings import Experiment, Model, Run
    from fmviz.experiment.view_settings import View
    from fmviz.pictures.frames import Ask, Request
    from fmviz.pictures.lab import Lab

    surface, line = {"model": Model(formula="x^2 + y^2")}, {"data": Data(source="line")}
    long_batch_1 = Run(optimizer="sgd", lr=0.01, batch_size=1, steps=400_000)
    runs = (Run(steps=1), Run(optimizer="newton", steps=1), long_batch_1)
    asks = {"map": Ask(), "3d": Ask(detail=(0, 45, 1))}
    for run in runs:
        for problem in (surface, line):
            lab, experiment = Lab(), Experiment(runs=(run,), **problem)
            lab.frame(Request(experiment, view=View(layers=("basins",)), asks=asks))
            lab.work()
    _marker().touch()


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    compile_the_rest()
