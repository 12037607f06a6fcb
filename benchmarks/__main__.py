"""Run the benchmarks, and rank the goals that are missed. Leave the machine otherwise idle."""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from benchmarks.measure import run_section

SECTIONS = {
    "trainers": ("textbook", "libraries", "scaling", "optimizers", "sweeps"),
    "processes": ("launching", "files", "exports"),
    "window": ("lesson_memory", "lessons", "long_runs", "large_data", "dragging"),
}
MODULES = {section: module for module, sections in SECTIONS.items() for section in sections}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"default: all of {', '.join(MODULES)}")
    names = parser.parse_args().sections or list(MODULES)
    if unknown := set(names) - set(MODULES):
        parser.error(f"no such section: {', '.join(unknown)}")
    # A process for each section, so that none inherits another's memory or threads.
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool:
        figures = [
            figure
            for section in pool.map(run_section, map(MODULES.get, names), names)
            for figure in section
        ]
    missed = sorted((figure for figure in figures if figure.gap > 1), key=lambda f: -f.gap)
    print("\nGoals missed, worst first:" if missed else "\nEvery goal is met.")
    for figure in missed:
        print(f"  {figure.gap:4.1f}x  {figure}")


if __name__ == "__main__":
    main()
