"""The real window at 1600 x 940: frame times, and how soon an action shows."""

import contextlib
import multiprocessing
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, QTimer

from benchmarks import inputs
from benchmarks.measure import Figure
from fmviz.experiment.data_settings import Data
from fmviz.experiment.edits import edit_run
from fmviz.experiment.library import LESSONS, open_source
from fmviz.experiment.optimizers import OPTIMIZERS
from fmviz.experiment.settings import Experiment, Run
from fmviz.experiment.stages import frozen_at
from fmviz.experiment.view_settings import LAYERS, TABS
from fmviz.gui.launch import application, smooth_threads
from fmviz.gui.playback import END, FLAT_OUT
from fmviz.gui.window import Window

ENDLESS = 1_000_000_000
FIELD = [name for name, optimizer in OPTIMIZERS.items() if optimizer.equations]


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def memory() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


class Driver:
    def __init__(self, window: Window) -> None:
        self.window, self.document, self.playback = window, window.document, window.playback

    def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            application().processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if self.window.header.complaint:
                raise RuntimeError(self.window.header.complaint)

    def settle(self) -> None:
        context = self.window.context
        self.until(
            lambda: (
                self.playback.is_settled and context.jobs.is_idle and context.typesetting.is_idle
            )
        )

    def open(self, experiment: Experiment, **view: object) -> None:
        self.document.open(replace(experiment, view=replace(experiment.view, **view)))
        self.playback.pause()
        self.until(lambda: self.window.context.frame and self.window.context.typesetting.is_idle)

    def shown_after(self, act: Callable[[], object], done: Callable[[], object]) -> float:
        """Milliseconds until the effect has been painted."""
        began = time.perf_counter()
        act()
        self.until(done)
        application().processEvents()
        return 1000 * (time.perf_counter() - began)

    def frames(self, seconds: float, speed: float = FLAT_OUT) -> tuple[float, float]:
        """The median and 99th percentile of the milliseconds between painted frames."""
        stamps: list[float] = []

        def stamp() -> None:
            stamps.append(time.perf_counter())
            if not self.playback.playing:
                self.playback.play()

        self.playback.set_speed(speed)
        self.playback.play()
        wait(0.4)
        self.playback.framed.connect(stamp)
        wait(seconds)
        self.playback.framed.disconnect(stamp)
        self.playback.pause()
        median, p99 = 1000 * np.percentile(np.diff(stamps), [50, 99])
        return median, p99


@contextlib.contextmanager
def driven(folder: Path, first: Experiment | None = None) -> Iterator[Driver]:
    with smooth_threads(application()):
        window = Window(QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat))
        window.document.open(first or open_source("learning-rates"))
        window.resize(1600, 940)
        window.show()
        yield Driver(window)
        window.close_anyway()


def frame_figures(what: str, times: dict[str, tuple[float, float]]) -> Iterator[Figure]:
    for place, (name, goal) in enumerate((("median", 17), ("p99", 33))):
        worst = max(times, key=lambda key: times[key][place])
        over = [key for key in times if times[key][place] > goal and key != worst]
        note = f"worst: {worst}" * (len(times) > 1) + f"; also over: {', '.join(over)}" * bool(over)
        yield Figure(f"frames, {what}: {name}", times[worst][place], "ms", goal, note=note)


def _memory_in(name: str, folder: Path) -> float:
    with driven(folder, frozen_at(open_source(name), None)[0]) as driver:
        driver.playback.seek(END)
        driver.settle()
        return memory()


def lesson_memory(folder: Path) -> Iterator[Figure]:
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool:
        sizes = {name: pool.submit(_memory_in, name, folder).result() for name in LESSONS}
    largest = max(sizes, key=sizes.__getitem__)
    yield Figure(
        "memory in a lesson, at its end", sizes[largest], "MB", 400, note=f"worst: {largest}"
    )


def lessons(folder: Path) -> Iterator[Figure]:
    with driven(folder) as driver:
        every = {name: frozen_at(open_source(name), None)[0] for name in LESSONS}
        most = 0.0
        for lesson in every.values():
            driver.open(lesson)
            driver.playback.seek(END)
            driver.settle()
            most = max(most, memory())
        yield Figure("memory after all the lessons in a row", most, "MB")
        wait(1)
        began = time.process_time()
        wait(3)
        yield Figure("CPU while paused", 100 * (time.process_time() - began) / 3, "%", 1)
        times = {}
        for name, lesson in every.items():
            if any(run.optimizer != "exact" for run in lesson.runs):
                driver.open(inputs.experiment(lesson, steps=ENDLESS, patience=0), vary=())
                times[name] = driver.frames(2.5)
        yield from frame_figures("each lesson, worker flat out", times)


def long_runs(folder: Path) -> Iterator[Figure]:
    with driven(folder) as driver:
        lecture = frozen_at(open_source("learning-rates"), None)[0]
        driver.open(inputs.experiment(lecture, steps=ENDLESS))
        driver.playback.seek(10_000_000)
        driver.until(lambda: driver.playback.frame.step == 10_000_000)
        yield from frame_figures("after 10,000,000 steps", {"": driver.frames(4)})
        yield Figure("memory after 10,000,000 steps", memory(), "MB", 600)
        noisy = tuple(
            Run(optimizer=name, batch_size=4, schedule="constant", steps=ENDLESS) for name in FIELD
        )
        driver.open(Experiment(data=Data(source="line"), runs=noisy))
        yield from frame_figures("14 noisy runs", {"": driver.frames(4)})
        times = {}
        for layer in LAYERS:
            driver.open(
                inputs.experiment(
                    Data(source="line"), optimizer="adam", batch_size=8, l2=0.1, steps=ENDLESS
                ),
                layers=(layer,),
            )
            times[layer] = driver.frames(1.5)
        yield from frame_figures("each layer", times)


def large_data(folder: Path) -> Iterator[Figure]:
    name, data = inputs.movielens()
    million = Data(source=str(inputs.write_table(folder / "million.csv", 1_000_000)))
    with driven(folder) as driver:
        playback, endless = driver.playback, inputs.experiment(data, kind="fm", steps=ENDLESS)
        times = {}
        for tab in TABS:
            driver.open(endless, tabs=(tab,))
            driver.until(lambda tab=tab: tab in playback.frame.pictures)
            times[tab] = driver.frames(2)
        yield from frame_figures(f"{name}, each view", times)
        driver.open(inputs.experiment(million, optimizer="adam", batch_size=64, steps=ENDLESS))
        yield from frame_figures("1,000,000 rows", {"": driver.frames(3)})

        delays = []
        for experiment in (endless, inputs.experiment(million, steps=ENDLESS)):
            driver.open(experiment)
            for act, done in (
                (playback.pause, lambda: not playback.frame.request.playing),
                (playback.restart, lambda: playback.frame.step == 0),
                (
                    lambda: driver.window.opening.open_shipped("fm-demo"),
                    lambda: driver.window.context.frame,
                ),
            ):
                playback.set_speed(FLAT_OUT)
                playback.play()
                wait(0.7)
                playback.set_speed(1.0)
                delays.append(driver.shown_after(act, done))
        yield Figure(
            "Pause, Restart or a new lesson, on large data: worst",
            max(delays),
            "ms",
            100,
            note=" ".join(f"{each:.0f}" for each in delays),
        )

        for what, experiment, goal in (
            ("the lecture", frozen_at(open_source("learning-rates"), None)[0], 33),
            (name, inputs.experiment(data, kind="fm", epochs=100), 250),
        ):
            driver.open(experiment)
            driver.settle()
            steps = np.random.default_rng(0).integers(playback.frame.last_step, size=40).tolist()
            delays = [
                driver.shown_after(
                    lambda s=step: playback.seek(s), lambda s=step: playback.frame.step == s
                )
                for step in steps
            ]
            yield Figure(f"scrubbing {what}: worst of 40", max(delays), "ms", goal)


def dragging(folder: Path) -> Iterator[Figure]:
    with driven(folder) as driver:
        document, playback = driver.document, driver.playback
        rosenbrock = open_source("rosenbrock")
        race = tuple(Run(optimizer=name, steps=2000, start=(-1.5, 2.0)) for name in FIELD)
        for what, experiment in (
            ("three runs of 100,000 steps", frozen_at(open_source("learning-rates"), None)[0]),
            ("a race of 14 optimizers, 2,000 steps", replace(rosenbrock, runs=race)),
        ):
            driver.open(experiment)
            driver.settle()
            playback.seek(END)

            def move() -> None:
                moved = document.experiment
                for index, run in enumerate(moved.runs):
                    moved = edit_run(moved, index, start=(run.start[0] * 0.99, run.start[1] * 0.99))
                document.edit(moved, "drag", dragging=True)

            def redrawn() -> bool:
                frame = driver.window.context.frame
                return frame is not None and not frame.busy and frame.step == frame.last_step

            delays = [driver.shown_after(move, redrawn) for _ in range(30)]
            yield Figure(
                f"dragging the start of {what}",
                np.median(delays),
                "ms",
                50,
                note=f"worst {max(delays):.0f} ms",
            )
        driver.open(open_source("bowl"), layers=("basins",))
        driver.settle()
        driver.open(open_source("himmelblau"), selected=2)
        driver.settle()
        took = driver.shown_after(
            lambda: document.look(layers=("basins",)), lambda: playback.is_settled
        )
        yield Figure("a 200 x 200 basin map of 500 Adam steps", took / 1000, "s", 2)
