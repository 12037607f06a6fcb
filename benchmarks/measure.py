"""A figure with its goal, and the timing that the sections share."""

import importlib
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def gap(self) -> float:
        """Above 1 misses the goal, by that factor."""
        if self.at_least:
            return self.at_least / self.value
        return self.value / self.at_most if self.at_most else 0.0

    def __str__(self) -> str:
        goal = (
            f"≤ {self.at_most:g}"
            if self.at_most
            else f"≥ {self.at_least:g}"
            if self.at_least
            else ""
        )
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        verdict = "MISSED" if self.gap > 1 else ""
        return f"{self.what:62} {value:>7} {self.unit:5} {goal:7} {verdict:6} {self.note}".rstrip()


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def fastest(*works: Callable[[], object], repeats: int = 5) -> list[float]:
    """Taken in turns after one warm-up, so that a ratio does not depend on the machine's mood."""
    rounds = [[seconds(work) for work in works] for _ in range(repeats + 1)]
    return [min(times) for times in zip(*rounds[1:], strict=True)]


def run_section(module: str, name: str) -> list[Figure]:
    print(f"\n{name}", flush=True)
    section = getattr(importlib.import_module(f"benchmarks.{module}"), name)
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        for figure in section(Path(folder)):
            print(f"  {figure}", flush=True)
            figures.append(figure)
    return figures
