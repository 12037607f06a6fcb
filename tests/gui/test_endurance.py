"""Random use of the real window. FMVIZ_ACTIONS and FMVIZ_SEED make a longer or another run."""

import json
import os
import random
import threading
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtWidgets import QWidget

from driving import click_at, dialogs, drag, give_file, settle, to_the_end, wait, wait_until
from fmviz import cli
from fmviz.experiment.data_settings import BUILT_IN_DATA
from fmviz.experiment.library import LESSONS, SURFACES
from fmviz.experiment.view_settings import CURVES, FITS, LAYERS
from fmviz.gui.panels.fields import CheckField, ChoiceField
from fmviz.gui.playback import SPEEDS
from fmviz.gui.views.plot_view import PlotView

PAGES = Path("/proc/self/statm")
EXTREMES = [
    "",
    "0",
    "1",
    "2",
    "7",
    "-1",
    "1e-300",
    "1e-7",
    "0.5",
    "0.999",
    "1e9",
    "1e300",
    "all",
    "?",
]
SIZES = ["", "0", "1", "2", "4", "30", "256", "2000", "-1", "1e300"]  # larger only takes longer
SIZE_KEYS = ("steps", "epochs", "rows", "size")
FORMULAS = [
    "x",
    "log(x)*y",
    "1/(x*y)",
    "exp(x^2+y^2)",
    "-x^2-y^2",
    "abs(x)+abs(y)",
    "3",
    "x+*",
    "tan(x)",
]
COMMANDS = [
    *("Play or pause", "Step forward", "Step back", "Scrub forward", "Scrub back", "Restart"),
    *("Go to the end", "Undo", "Undo", "Redo", "Next", "Back", "Reset the lesson", "Present"),
    *("Duplicate the run", "Fork the run here", "Hide or show the run", "Remove the run"),
    *("Find a rate that works", "Fill the window with the left view", "Back to all views"),
    *("Fit all plots", "Name the runs on the plots", "Larger text", "Normal text"),
]
FILES = {
    "good.csv": "a,kind,y\n" + "".join(f"{n},{'pq'[n % 2]},{n * n % 17}\n" for n in range(2, 30)),
    "classes.csv": "a,c,label\n" + "".join(f"{n},{n * 7 % 5},{n % 3 == 0}\n" for n in range(2, 30)),
    "sparse.txt": "1 1:1 5:2\n2 2:1 9:1\n0.5 1:1 9:3\n4 2:1\n",
    "empty.csv": "",
    "bad.toml": "[data]\nsorce = 1",
    "good.toml": '[data]\nsource = "line"',
}


class Monkey:
    def __init__(self, window, folder, seed):
        self.window, self.folder, self.chance = window, folder, random.Random(seed)
        for name, text in FILES.items():
            (folder / name).write_text(text)
        for panel in (window.data_panel, window.model_panel, window.run_panel):
            panel.more.click()

    def act(self):
        acts = {
            self.command: 30,
            self.edit: 25,
            self.look: 12,
            self.scrub: 6,
            self.use_the_mouse: 5,
            self.switch: 6,
            self.open_file: 2,
            self.sweep: 2,
            self.race: 0.5,
            self.export: 0.7,
            self.cancel: 3,
            self.dress: 1.5,
            self.translate: 0.4,
        }
        self.chance.choices(list(acts), list(acts.values()))[0]()
        wait(self.chance.choice([0, 0, 3, 10, 30]))
        for box in dialogs(self.window):  # only the question about unsaved changes is left open
            box.button(box.StandardButton.Discard).click()

    def one_of(self, options):
        return self.chance.choice(list(options))

    def command(self):
        self.window.commands[self.one_of(COMMANDS)].trigger()

    def edit(self):
        panel = self.one_of(
            [self.window.data_panel, self.window.model_panel, self.window.run_panel]
        )
        fields = [field for field in panel.fields.values() if field.isVisibleTo(panel)]
        if not fields:
            return
        field = self.one_of(fields)
        if isinstance(field, ChoiceField):
            field.activated.emit(self.chance.randrange(field.count()))
        elif isinstance(field, CheckField):
            field.click()
        else:
            key = field.setting.key
            field.setText(
                self.one_of(
                    FORMULAS if key == "formula" else SIZES if key in SIZE_KEYS else EXTREMES
                )
            )
            field.setModified(True)
            field.editingFinished.emit()

    def look(self):
        window, document = self.window, self.window.document
        card = self.one_of(window.cards)
        card.choose(self.one_of(card.tabs))
        document.look(
            selected=self.chance.randint(1, len(document.experiment.runs)),
            layers=tuple(self.chance.sample(list(LAYERS), self.chance.randint(0, 3))),
            fit=self.one_of([None, *FITS]),
            curve=self.one_of(CURVES),
            axes=self.one_of([(), ("pca",)]),
            log_y=self.one_of([None, True, False]),
            search=self.one_of(["", "1", "zz"]),
        )

    def scrub(self):
        self.window.playback.set_speed(self.one_of(SPEEDS))
        self.one_of([self.window.transport.timeline, self.window.run_panel.rate]).setValue(
            self.chance.randint(0, self.one_of([1000, 10_000]))
        )

    def use_the_mouse(self):
        view = self.one_of(self.window.cards).front
        if not (isinstance(view, PlotView) and view.isVisible()):
            return
        rect, handles = view.canvas.visible_rect, view.plot.handles
        start, end = (
            rect.corner + rect.size * [self.chance.random(), self.chance.random()] for _ in "ab"
        )
        if (
            handles is not None
            and len(handles)
            and view.canvas.area.contains(*view.canvas.to_pixels(handles[0]))
        ):
            start = handles[0]
        if self.chance.random() < 0.3:
            view.canvas.scaleBy([self.one_of([1e-3, 0.5, 2, 1e3])] * 2)
            view.hold_range()
        elif self.chance.random() < 0.7:
            drag(view, start, end, moves=2)
        else:
            click_at(view, end, twice=True)

    def switch(self):
        if self.chance.random() < 0.25:
            self.window.opening.open_built_in(self.one_of(BUILT_IN_DATA))
        else:
            self.window.opening.open_shipped(self.one_of(LESSONS | SURFACES))

    def open_file(self):
        self.window.opening.open_file(self.folder / self.one_of(FILES))
        for preview in dialogs(self.window):
            wait_until(lambda preview=preview: preview.jobs.is_idle)
            preview.accept() if preview.train.isEnabled() else preview.reject()

    def sweep(self):
        specs = ["lr=1e-9,0.1,1e9", "degree=1,3", "l2=0,1", "optimizer=lion,exact", "rank=1,9"]
        vary = tuple(self.chance.sample(specs, self.chance.randint(1, 2)))
        self.window.document.look(vary=vary, seeds=self.one_of([1, 2]), tabs=("sweep",))

    def race(self):
        self.window.commands["Race…"].trigger()
        dialogs(self.window)[-1].accept()

    def export(self):
        command, name = self.one_of(
            [
                ("Export a picture…", "a.png"),
                ("Export a clip…", "a.gif"),
                ("Export the history…", "a.csv"),
            ]
        )
        self.window.commands[command].trigger()
        if name != "a.csv" and dialogs(self.window):
            dialogs(self.window)[-1].accept()
        if dialogs(self.window):
            give_file(self.window, self.folder / f"{self.chance.random()}{name}")

    def cancel(self):
        self.window.context.jobs.cancel()

    def translate(self):
        self.window = self.window.switch_language(self.one_of(["en", "zh_CN"]))

    def dress(self):
        self.window.context.theme.choose(self.one_of(["light", "dark"]))
        self.window.resize(self.chance.randint(900, 1900), self.chance.randint(600, 1100))


def expect_no_traceback(capfd):
    if "Traceback" in (printed := capfd.readouterr().err):
        pytest.fail(printed)


def finishes_soon(window):
    """Extreme settings can ask for hours of training. That is no hang, if it goes forward."""
    playback = window.playback
    wait_until(lambda: playback.is_settled or window.context.frame)
    for _ in range(500):
        if playback.is_settled or not playback.frame.busy:
            return True
        wait(10)
    so_far = playback.frame.trained
    wait_until(lambda: playback.is_settled or playback.frame.trained > so_far)
    return False


def test_random_use_raises_nothing_and_ends_on_the_command_lines_numbers(window, tmp_path, capfd):
    monkey = Monkey(window, tmp_path, int(os.environ.get("FMVIZ_SEED", "0")))
    stale = []

    def watch(window):
        worker = window.playback._worker
        window.playback.framed.connect(
            lambda f: stale.append(f.request.generation != worker.generation)
        )

    watch(window)
    rounds = int(os.environ.get("FMVIZ_ACTIONS", "400")) // 100
    for _ in range(rounds):
        for _ in range(100):
            monkey.act()
            if monkey.window is not window:
                watch(window := monkey.window)
        document = window.document
        document.look(vary=(), layers=(), waiting=())
        monkey.cancel()
        wait_until(lambda jobs=window.context.jobs: jobs.is_idle)  # a clip ends by playing on
        window.playback.pause()
        if not finishes_soon(window):
            continue
        settle(window)
        for box in dialogs(window):
            box.reject()
        if window.context.frame is None:  # the last edit does not fit the data
            assert window.header.complaint
            continue
        frame = to_the_end(window)
        document.save(tmp_path / "end.toml")
        expect_no_traceback(capfd)
        assert cli.main(["run", str(tmp_path / "end.toml"), "--json"]) == 0
        result = json.loads(capfd.readouterr().out)["runs"][frame.selected]
        shown, printed = next(iter(frame.errors.values())), next(iter(result["train"].values()))
        assert frame.run.status == result["status"]
        assert shown == printed or (printed is None and not np.isfinite(shown))
    expect_no_traceback(capfd)
    assert stale
    assert not any(stale)


@pytest.mark.skipif(not PAGES.exists(), reason="reads Linux's count of pages")
def test_restarts_and_lesson_changes_leave_memory_threads_and_items_flat(window):
    lessons = list(LESSONS)
    changes = int(os.environ.get("FMVIZ_ACTIONS", "400")) // 40 // len(lessons) + 1

    def census(rounds):
        for name in lessons * rounds:
            window.opening.open_shipped(name)
            window.commands["Next"].trigger()
            window.commands["Restart"].trigger()
            window.playback.pause()
            settle(window)
        wait_until(lambda: sum(t.name.startswith("fmviz") for t in threading.enumerate()) == 1)
        scenes = [view.widget.scene() for view in window.findChildren(PlotView)]
        megabytes = int(PAGES.read_text().split()[1]) * 4096 / 1e6
        return (
            megabytes,
            sum(len(scene.items()) for scene in scenes),
            len(window.findChildren(QWidget)),
        )

    before, after = census(2), census(changes)
    assert after[0] < before[0] + 40
    assert after[1:] == before[1:]
