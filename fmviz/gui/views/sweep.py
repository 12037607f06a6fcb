"""The Sweep view. It starts the sweep as a job, and shows its cells as they come in."""

import math
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QTimer

from fmviz.errors import InputError
from fmviz.experiment.sweep import Cell, Varied, add_cell, cells_of
from fmviz.gui.context import Context
from fmviz.gui.dialogs.sweep import SweepDialog
from fmviz.gui.jobs import Job
from fmviz.gui.views.plot_view import PlotView
from fmviz.gui.widgets import button, show_dialog
from fmviz.language import later, tr
from fmviz.pictures.frames import Ask, Frame, SweepResults
from fmviz.progress import Progress

UNKNOWN = (math.nan, math.nan)
REDRAW_MS = 80


class SweepView(PlotView):
    name, help = "sweep", later("The selected run's error against one or two settings")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._basis: object = None
        self._varied: tuple[Varied, ...] = ()
        self._cells: list[Cell] = []
        self._errors: list[tuple[float, float]] = []  # filled in by the job
        self._job: Job | None = None
        self._redraw = QTimer(self, interval=REDRAW_MS)
        self._redraw.timeout.connect(self._poll)
        self.vary = button(tr("Vary…"), tr("Choose the settings to sweep"), self._choose, "link")
        self.controls.append(self.vary)
        self.canvas.clicked.connect(self._open_cell)
        context.document.opened.connect(lambda: self._start((), []))

    def ask(self) -> Ask:
        results = SweepResults(self._varied, tuple(self._errors)) if self._cells else None
        return replace(super().ask(), detail=results)

    def begin(self) -> None:
        super().begin()
        self._basis = None

    def draw(self, picture: Any, frame: Frame) -> None:
        super().draw(picture, frame)
        view, experiment = frame.request.view, frame.request.experiment
        basis = (experiment, frame.selected, view.vary, view.seeds)
        if basis == self._basis:
            return
        self._basis = basis
        try:
            varied = tuple(map(Varied.parse, view.vary))
            if len(varied) > 2:
                raise InputError(tr("The window can draw a sweep of one or two settings."))
            cells = cells_of(experiment, frame.selected, varied, view.seeds) if varied else []
        except InputError as error:
            self.context.complain(error)
            varied, cells = (), []
        if cells != self._cells:  # opening a cell as a run changes none of them
            self._start(varied, cells)

    def _start(self, varied: tuple[Varied, ...], cells: list[Cell]) -> None:
        if self._job:
            self._job.cancel()
        errors = [UNKNOWN] * len(cells)
        self._varied, self._cells, self._errors = varied, cells, errors

        def work(progress: Progress) -> None:
            from fmviz.training.sweep import errors_of, sweep

            for index, result in sweep(cells, progress):
                errors[index] = errors_of(result)

        if cells:
            self._job = self.context.jobs.start(work, lambda _: self._poll())
            self._redraw.start()
        self.context.playback.refresh()

    def _poll(self) -> None:
        if self._job is None or not self._job.is_running:
            self._redraw.stop()
        self.context.playback.refresh()

    def _choose(self) -> None:
        document, frame = self.context.document, self.context.frame
        resolved = dict(frame.run.settings) if frame else {}
        if frame and frame.data and not frame.data.numeric_features:
            del resolved["degree"]  # there is nothing to take powers of
        dialog = SweepDialog(self, document.view, resolved, document.experiment.data.source)

        def apply() -> None:
            self._basis, self._cells = (
                None,
                [],
            )  # so that a sweep that was cancelled can be run again
            document.look(vary=dialog.vary(), seeds=dialog.seeds.read())
            self.context.playback.refresh()

        dialog.accepted.connect(apply)
        show_dialog(dialog)

    def _open_cell(self, *at: float) -> None:
        place, document = tuple(round(x) for x in at[: len(self._varied)]), self.context.document
        cell = next((cell for cell in self._cells if cell.place == place), None)
        if cell is None:
            return
        name = ", ".join(
            f"{each.key} {each.texts[n]}" for each, n in zip(self._varied, place, strict=True)
        )
        try:
            document.edit(add_cell(document.experiment, cell, name))
        except InputError as error:
            self.context.complain(error)
            return
        document.select(len(document.experiment.runs) - 1)
