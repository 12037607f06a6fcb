"""What can be done to the selected run."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from fmviz.errors import InputError
from fmviz.experiment import edits
from fmviz.experiment.settings import Experiment
from fmviz.experiment.stages import shown_runs
from fmviz.gui.context import Context
from fmviz.gui.dialogs.race import RaceDialog
from fmviz.gui.widgets import configured, show_dialog
from fmviz.language import tr
from fmviz.progress import Progress


class RunCommands:
    def __init__(self, context: Context, window: QWidget) -> None:
        self._context, self._window, self._document = context, window, context.document

    def fill(self, menu: QMenu) -> None:
        menu.addAction(tr("Duplicate"), self.duplicate)
        menu.addAction(tr("Fork at step {fork_step:,}", fork_step=self._fork_step()), self.fork)
        menu.addAction(tr("Find a rate that works"), self.fix_rate)
        is_shown = self._document.selected in shown_runs(
            self._document.experiment, self._document.view
        )
        menu.addAction(tr("Hide") if is_shown else tr("Show"), self.toggle_hidden)
        menu.addAction(tr("Rename…"), self.rename)
        menu.addAction(tr("Remove"), self.remove)

    def duplicate(self) -> None:
        run = self._document.run
        copy = replace(run, name=run.name and tr("{name} copy", name=run.name), hidden=False)
        self._add(lambda experiment: edits.add_runs(experiment, copy))

    def fork(self) -> None:
        frame = self._context.frame
        if frame and frame.run.settings["optimizer"] == "exact":
            self._context.complain(InputError(tr("The exact solver takes no steps to fork from.")))
            return
        self._context.playback.pause()
        index, step = self._document.selected, self._fork_step()
        self._add(lambda experiment: edits.fork_run(experiment, index, step))

    def toggle_hidden(self) -> None:
        document = self._document
        others = tuple(
            number for number in document.view.waiting if number != document.selected + 1
        )
        if others != document.view.waiting:
            document.look(waiting=others)
        else:
            self._change(hidden=not document.run.hidden)

    def rename(self) -> None:
        dialog = configured(QInputDialog(self._window), windowTitle=tr("Rename the run"))
        dialog.setLabelText(tr("Name"))
        dialog.setTextValue(self._document.run.name or "")
        dialog.textValueSelected.connect(lambda name: self._change(name=name.strip() or None))
        show_dialog(dialog)

    def remove(self) -> None:
        self._document.edit(edits.remove_run(self._document.experiment, self._document.selected))
        self._document.look(waiting=())

    def fix_rate(self) -> None:
        experiment, index = self._document.experiment, self._document.selected

        def tune(progress: Progress) -> Experiment:
            from fmviz.training.race import with_best_rates

            return with_best_rates(experiment, [index], progress)

        def unless_changed() -> None:
            if self._document.experiment == experiment:
                text = tr("No other rate does better. Try another optimizer, or scale the data.")
                self._context.complain(InputError(text))

        self._in_background(tune, unless_changed)

    def race(self) -> None:
        dialog = RaceDialog(self._window)
        dialog.accepted.connect(lambda: self._race(*dialog.check()))
        show_dialog(dialog)

    def _race(self, optimizers: list[str], tune: bool, alone: bool) -> None:
        experiment, index = self._document.experiment, self._document.selected
        others = len(experiment.runs)

        def build(progress: Progress) -> Experiment:
            from fmviz.training.race import add_race

            race = add_race(experiment, index, optimizers, tune, progress)
            return replace(race, runs=race.runs[others:], stages=()) if alone else race

        def watch() -> None:
            aside = () if alone else tuple(range(1, others + 1))  # so that the race stays readable
            tabs = (*self._document.view.tabs, "race")
            self._document.look(selected=len(aside) + 1, tabs=tabs, waiting=aside)
            self._context.playback.restart()
            self._context.playback.play()

        self._in_background(build, watch)

    def _in_background(
        self, work: Callable[[Progress], Experiment], then: Callable[[], None]
    ) -> None:
        before = self._document.experiment

        def apply(experiment: Experiment) -> None:
            if self._document.experiment != before:
                self._context.complain(
                    InputError(tr("The experiment changed meanwhile. Try again."))
                )
                return
            self._document.edit(experiment)
            then()

        self._context.jobs.start(work, apply)

    def _fork_step(self) -> int:
        frame = self._context.frame
        step = self._context.playback.step
        return min(step, frame.run.settings.get("steps", 0)) if frame else step

    def _change(self, **changes: object) -> None:
        document = self._document
        document.edit(edits.edit_run(document.experiment, document.selected, **changes))

    def _add(self, change: Callable[[Experiment], Experiment]) -> None:
        try:
            self._document.edit(change(self._document.experiment))
        except InputError as error:
            self._context.complain(error)
            return
        self._document.select(len(self._document.experiment.runs) - 1)
