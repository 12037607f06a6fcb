"""Whole processes: launching, quitting, and the commands on files of each format."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import inputs
from benchmarks.measure import Figure

MEASURED_COMMAND = """
import sys
from fmviz import cli
assert cli.main() == 0
print(open("/proc/self/status").read(), file=sys.stderr)
"""
WATCHED_LAUNCH = """
import sys, time
from fmviz import cli
from fmviz.gui import launch

def watched(*arguments, opener=launch.open_window, **named):
    window = opener(*arguments, **named)
    launch.application().processEvents()
    print(time.time())
    def moving(frame):
        if frame.request.playing and window.isVisible():
            print(time.time(), flush=True)
            window.close()
    window.playback.framed.connect(moving)
    return window

launch.open_window = watched
sys.exit(cli.main([]))
"""


def command(*words: object) -> tuple[float, float]:
    """The seconds that it takes, and its peak memory in MB."""
    began = time.perf_counter()
    line = [sys.executable, "-c", MEASURED_COMMAND, *map(str, words)]
    status = subprocess.run(line, capture_output=True, text=True, check=True).stderr
    return time.perf_counter() - began, int(status.split("VmHWM:")[1].split()[0]) / 1000


def launching(folder: Path) -> Iterator[Figure]:
    fresh = {"NUMBA_CACHE_DIR": str(folder / "kernels"), "XDG_CONFIG_HOME": str(folder / "config")}
    for name, moving_goal in (("the first launch ever", 6), ("a warm launch", 1.5)):
        began = time.time()
        printed = subprocess.check_output(
            [sys.executable, "-c", WATCHED_LAUNCH], env=os.environ | fresh
        )
        ended = time.time()
        shown, moving = map(float, printed.split())
        yield Figure(f"{name}: to the window", shown - began, "s", 1)
        yield Figure(f"{name}: to the first frame of play", moving - began, "s", moving_goal)
        yield Figure(f"{name}: quitting", ended - moving, "s", 1)
    took = min(command("run", "learning-rates")[0] for _ in range(3))
    yield Figure("fmviz run learning-rates", took, "s", 1.5)


def files(folder: Path) -> Iterator[Figure]:
    million = inputs.write_table(folder / "large.csv", 1_000_000)
    formats = {
        "CSV, 1,000 x 10": inputs.write_table(folder / "small.csv", 1000),
        "CSV, 1,000,000 x 10": million,
        "TSV, 20,000 x 500": inputs.write_table(folder / "wide.tsv", 20_000, 500, "\t"),
        "aligned text, 1,000,000 x 10": inputs.write_table(
            folder / "aligned.txt", 1_000_000, 10, " "
        ),
        ":: ratings, 1,000,000": inputs.write_ratings(
            folder / "r.dat", 1_000_000, "{u}::{i}::{r}\n"
        ),
        "libFM, 1,000,000": inputs.write_ratings(folder / "r.fm", 1_000_000, "{r} {u}:1 {i}:1\n"),
        "xlsx, 50,000 x 10": inputs.write_workbook(folder / "book.xlsx", 50_000),
    }
    command("run", formats["CSV, 1,000 x 10"])
    for name, path in formats.items():
        took, memory = command("run", path, "--steps", 0)
        yield Figure(f"opening {name}, as a whole process", took, "s", 5, note=f"{memory:.0f} MB")
    took, memory = command("run", million, "--save-model", folder / "model.json")
    yield Figure("fmviz run with the defaults, 1,000,000 x 10", took, "s")
    yield Figure("  its peak memory", memory, "MB", 1000)
    took, memory = command("predict", folder / "model.json", million, "-o", folder / "out.csv")
    yield Figure("fmviz predict, 1,000,000 x 10", took, "s", note=f"{memory:.0f} MB")


def exports(folder: Path) -> Iterator[Figure]:
    for suffix in ("png", "svg", "pdf", "gif", "mp4"):
        took = command("export", "learning-rates", "-o", folder / f"figure.{suffix}")[0]
        is_clip = suffix in ("gif", "mp4")
        yield Figure(f"fmviz export of the window as {suffix}{', 10 s' * is_clip}", took, "s", 10)
