"""Keeping work: the experiment, its history, a model, and a model's predictions."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from fmviz.errors import InputError
from fmviz.experiment.data_settings import BUILT_IN_DATA, Data
from fmviz.experiment.file import data_files
from fmviz.files import check_outputs
from fmviz.gui.context import Context
from fmviz.gui.dialogs.files import DATA_FILES, MODEL_FILES, ask_to_open, ask_to_save
from fmviz.gui.dialogs.import_preview import ImportDialog
from fmviz.gui.widgets import show_dialog
from fmviz.language import later, tr
from fmviz.progress import Progress
from fmviz.text import counted

Button, Role = QMessageBox.StandardButton, QMessageBox.ButtonRole


class Saving(QObject):
    """Exports train their own copy of a run, which is exact, so they never wait for playback."""

    done = Signal(str)
    saved = Signal(object)  # the experiment's path

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._window, self._document = context, window, context.document

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if path := self._document.origin.path:
            self._write(path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        ask_to_save(
            self._window,
            tr("Save the experiment"),
            self._suggest(".toml"),
            lambda p: self._write(p, then),
        )

    def settle_changes(self, then: Callable[[], object]) -> None:
        """Go on at once if nothing would be lost, and otherwise as the user says."""
        if not self._document.is_modified:
            then()
            return
        buttons = Button.Save | Button.Discard | Button.Cancel
        text = tr("This experiment has changes that are not saved.")
        box = QMessageBox(
            QMessageBox.Icon.Question, tr("Save your changes?"), text, buttons, self._window
        )
        box.button(Button.Save).clicked.connect(lambda: self.save(then))
        box.button(Button.Discard).clicked.connect(lambda: then())
        show_dialog(box)

    def export_history(self) -> None:
        experiment = self._document.experiment

        def write(path: Path, progress: Progress) -> str:
            from fmviz.training.history_csv import write_history
            from fmviz.training.prepare import prepare
            from fmviz.training.report import train

            runs = prepare(experiment, progress).runs
            write_history(path, [(run.name, train(run, progress)[0]) for run in runs], progress)
            return tr("Wrote the history to {path}.", path=path)

        self._export(tr("Export the history"), self._suggest("-history.csv"), write)

    def save_model(self) -> None:
        data = self._document.experiment.data
        share = 0 if isinstance(data.eval, str) else data.eval
        if self._document.experiment.is_surface:
            self._context.complain(InputError(tr("A surface has no model to save.")))
        elif data.eval_points if data.points else share:
            text = tr(
                "Some rows were kept out for evaluation. A model that is to be used is usually "
                "better for training on them too."
            )
            box = QMessageBox(
                QMessageBox.Icon.Question, tr("Save the model"), text, Button.Cancel, self._window
            )
            for verb, refit in ((tr("Refit on all rows"), True), (tr("Save as it is"), False)):
                box.addButton(verb, Role.AcceptRole).clicked.connect(
                    lambda *_, r=refit: self._save_model(r)
                )
            show_dialog(box)
        else:
            self._save_model(False)

    def predict_with_run(self) -> None:
        self._predict(self._model_maker(refit=False))

    def predict_with_file(self) -> None:
        def load(path: Path) -> Any:
            from fmviz.training.saved_model import SavedModel

            return SavedModel.load(path)

        ask_to_open(
            self._window,
            tr("Choose a saved model"),
            MODEL_FILES,
            lambda p: self._predict(lambda _: load(p)),
        )

    def _model_maker(self, refit: bool) -> Callable[[Progress], Any]:
        experiment, index = self._document.experiment, self._document.selected

        def make(progress: Progress) -> Any:
            from fmviz.training.prepare import prepare
            from fmviz.training.report import train
            from fmviz.training.saved_model import SavedModel

            prepared = prepare(experiment, progress)
            training = train(prepared.runs[index], progress)[0]
            return SavedModel.of(prepared, index, training, refit, progress)

        return make

    def _save_model(self, refit: bool) -> None:
        make = self._model_maker(refit)

        def write(path: Path, progress: Progress) -> str:
            make(progress).save(path)
            return tr("Saved the model to {path}.", path=path)

        self._export(tr("Save the model"), self._suggest("-model.json"), write)

    def _predict(self, make_model: Callable[[Progress], Any]) -> None:
        def write(rows: Data, path: Path, progress: Progress) -> str:
            from fmviz.data.csv_export import csv_file
            from fmviz.training.saved_model import write_predictions

            check_outputs([path], [rows.source])
            model = make_model(progress)
            with csv_file(path) as file:
                count, flagged = write_predictions(file, model, rows, progress)
            note = tr(" {flagged:,} flagged for a missing or unseen value.", flagged=flagged)
            text = later("Wrote {predictions} to {path}.{note}")
            made = counted(count, "prediction")
            return tr(text, predictions=made, path=path, note=note if flagged else "")

        def preview(rows: Path) -> None:
            dialog = ImportDialog(self._window, Data(source=str(rows)), to_train=False)
            output = rows.with_name(f"{rows.stem}-predictions.csv")
            dialog.accepted.connect(
                lambda: self._export(
                    tr("Save the predictions"), output, partial(write, dialog.data)
                )
            )
            show_dialog(dialog)

        ask_to_open(self._window, tr("Choose the rows to predict"), DATA_FILES, preview)

    def _export(self, title: str, suggestion: Path, write: Callable[[Path, Progress], str]) -> None:
        inputs = data_files(self._document.experiment)

        def checked(path: Path, progress: Progress) -> str:
            check_outputs([path], inputs)
            return write(path, progress)

        def start(path: Path) -> None:
            self._context.jobs.start(lambda progress: checked(path, progress), self.done.emit)

        ask_to_save(self._window, title, suggestion, start)

    def _write(self, path: Path, then: Callable[[], object]) -> None:
        try:
            check_outputs([path], data_files(self._document.experiment))
            self._document.save(path)
        except InputError as error:
            self._context.complain(error)
            return
        self.saved.emit(path)
        self.done.emit(tr("Saved {path}.", path=path))
        then()

    def _suggest(self, ending: str) -> Path:
        source = self._document.experiment.data.source
        is_file = source and source not in BUILT_IN_DATA
        like = self._document.origin.path or Path(source if is_file else "experiment").absolute()
        return like.with_name(like.stem + ending)
