"""Opening things: files, pasted tables, lessons and examples. What fails leaves all as it was."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSettings, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from fmviz.errors import InputError
from fmviz.experiment import edits
from fmviz.experiment.data_settings import BUILT_IN_DATA, Data
from fmviz.experiment.file import map_paths, missing_files
from fmviz.experiment.library import (
    LESSONS,
    RESOURCES,
    SURFACES,
    course_in,
    is_experiment_file,
    open_experiment,
    shipped_titles,
)
from fmviz.experiment.settings import Experiment, Model, Run
from fmviz.gui.context import Context
from fmviz.gui.dialogs.files import DATA_FILES, ask_for_folder, ask_to_open
from fmviz.gui.dialogs.gallery import Gallery
from fmviz.gui.dialogs.import_preview import ImportDialog
from fmviz.gui.dialogs.worked_example import PointsDialog, WorkedExampleDialog
from fmviz.gui.document import Place
from fmviz.gui.jobs import Job
from fmviz.gui.panels.formula_field import FormulaField
from fmviz.gui.saving import Saving
from fmviz.gui.widgets import menu_text, show_dialog
from fmviz.language import tr
from fmviz.progress import Progress

MOST_RECENT = 8


def shipped_place(name: str) -> Place:
    index = LESSONS if name in LESSONS else SURFACES
    return Place(tuple(index.values()), list(index).index(name))


class Opening:
    def __init__(
        self, context: Context, window: QWidget, saving: Saving, settings: QSettings
    ) -> None:
        self._context, self._window, self._document = context, window, context.document
        self._saving, self._settings, self.complain = saving, settings, context.complain
        self._loading: Job | None = None

    def choose_file(self) -> None:
        ask_to_open(self._window, tr("Open data or an experiment"), DATA_FILES, self.open_file)

    def choose_course(self) -> None:
        ask_for_folder(self._window, tr("Open a folder of lessons"), self.open_file)

    def show_gallery(self) -> None:
        show_dialog(Gallery(self._window, self.open_shipped, self.choose_course))

    def open_file(self, path: Path) -> None:
        path, start = path.absolute(), self._load
        if path.is_dir():
            start(lambda _: course_in(path), lambda found: self.open_lesson(Place(tuple(found), 0)))
            self.remember(path)
        elif is_experiment_file(path):
            start(lambda _: open_experiment(path), lambda found: self.open_checked(found, path))
        else:
            self._preview(
                Data(source=str(path)), lambda data: self._adopt(Experiment(data=data), path)
            )

    def open_checked(
        self,
        experiment: Experiment,
        path: Path | None,
        is_kept: bool = True,
        place: Place | None = None,
    ) -> None:
        """Open an experiment once its data have been found and its settings fit them."""
        if missing := missing_files(experiment):
            self._locate(experiment, path, missing[0], place)
            return

        def check(progress: Progress) -> None:
            from fmviz.training.prepare import prepare

            prepare(experiment, progress)

        self._load(check, lambda _: self._adopt(experiment, path, is_kept, place))

    def open_shipped(self, name: str) -> None:
        self.open_lesson(shipped_place(name))

    def open_lesson(self, place: Place) -> None:
        path = place.path
        try:
            experiment = open_experiment(path)
        except InputError as error:
            self.complain(error)
            return
        if RESOURCES in path.parents:
            self._adopt(experiment, None, place=place)
        else:
            self.open_checked(experiment, path, place=place)

    def restore(
        self, experiment: Experiment, path: Path | None, then: Callable[[], object]
    ) -> None:
        self._adopt(experiment, path, is_kept=False, then=then)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, offer: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or the cells of a spreadsheet."""
        files = [url.toLocalFile() for url in offer.urls() if url.isLocalFile()] if offer else []
        if files:
            self.open_file(Path(files[0]))
        elif offer and offer.text().strip():
            self._preview(
                Data(text=offer.text()), lambda d: self._adopt(Experiment(data=d), None, False)
            )
        else:
            self.complain(InputError(tr("There is no table to paste. Copy some cells first.")))

    def new_worked_example(self) -> None:
        dialog = WorkedExampleDialog(self._window)
        dialog.accepted.connect(
            lambda: self._adopt(dialog.check(), None, False, then=self._context.playback.pause)
        )
        show_dialog(dialog)

    def open_built_in(self, name: str) -> None:
        self._adopt(Experiment(data=Data(source=name)), None)

    def new_formula(self) -> None:
        def ready_to_type() -> None:
            if field := self._window.findChild(FormulaField):
                field.setFocus()
                field.selectAll()

        model = Model(kind="surface", formula="x^2 + sin(3*x) + y^2")
        self._adopt(
            Experiment(model=model, runs=(Run(optimizer="momentum"),)), None, then=ready_to_type
        )

    def edit_columns(self) -> None:
        def apply(data: Data) -> None:
            if data != self._document.experiment.data:
                self._document.edit(edits.with_columns(self._document.experiment, data))

        self._preview(self._document.experiment.data, apply)

    def edit_points(self) -> None:
        frame = self._context.frame
        if not (frame and frame.data and frame.data.points):
            return
        names, (train, held_out) = (
            (frame.data.numeric_features[0], frame.data.target),
            frame.data.points,
        )
        dialog, document = PointsDialog(self._window, train, names), self._document
        dialog.accepted.connect(
            lambda: document.edit(
                edits.with_points(document.experiment, names, dialog.table.points(), held_out)
            )
        )
        show_dialog(dialog)

    def choose_eval_file(self) -> None:
        document = self._document
        ask_to_open(
            self._window,
            tr("Evaluate on a file"),
            DATA_FILES,
            lambda path: document.edit(edits.edit_data(document.experiment, eval=str(path))),
        )

    def fill_sources(self, menu: QMenu) -> None:
        experiment, frame = self._document.experiment, self._context.frame
        if not (experiment.is_surface or experiment.data.points):
            menu.addAction(tr("Target and features…"), self.edit_columns)
            menu.addAction(tr("Evaluate on a second file…"), self.choose_eval_file)
        if frame and frame.data and frame.data.points:
            menu.addAction(tr("Edit the points…"), self.edit_points)
        menu.addSeparator()
        menu.addAction(tr("Open a file…"), self.choose_file)
        menu.addAction(tr("Paste a table"), self.paste)
        menu.addAction(tr("New worked example…"), self.new_worked_example)
        menu.addSeparator()
        for name, title in BUILT_IN_DATA.items():
            menu.addAction(tr(title), partial(self.open_built_in, name))
        self.fill_surfaces(menu.addMenu(tr("Surfaces")))

    def fill_surfaces(self, menu: QMenu) -> None:
        self.fill_shipped(menu, SURFACES)
        menu.addSeparator()
        menu.addAction(tr("Type a formula"), self.new_formula)

    def fill_shipped(self, menu: QMenu, index: dict[str, Path]) -> None:
        for name, title in shipped_titles(index).items():
            menu.addAction(menu_text(title), partial(self.open_shipped, name))

    def fill_recent(self, menu: QMenu) -> None:
        for name in self._recent():
            menu.addAction(menu_text(name), partial(self.open_file, Path(name)))
        if menu.isEmpty():
            menu.addAction(tr("Nothing yet")).setEnabled(False)

    def remember(self, path: Path) -> None:
        names = dict.fromkeys([str(path.absolute()), *self._recent()])
        self._settings.setValue("recent", list(names)[:MOST_RECENT])

    def _load(self, work: Callable[[Progress], Any], then: Callable[[Any], object]) -> None:
        self._abandon_loading()
        self._loading = self._context.jobs.start(work, then)

    def _abandon_loading(self) -> None:
        """What was asked for later must not be replaced by a slower, earlier wish."""
        if self._loading:
            self._loading.cancel()

    def _recent(self) -> list[str]:
        names = self._settings.value("recent", [], list)
        return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []

    def _preview(self, data: Data, then: Callable[[Data], None]) -> None:
        dialog = ImportDialog(self._window, data)
        dialog.accepted.connect(lambda: then(dialog.data))
        show_dialog(dialog)

    def _adopt(
        self,
        experiment: Experiment,
        path: Path | None,
        is_kept: bool = True,
        place: Place | None = None,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        self._abandon_loading()

        def replace_open_one() -> None:
            own_file = path if path and is_experiment_file(path) else None
            self._document.open(experiment, own_file, place, is_kept)
            if path and not place:
                self.remember(path)
            then()

        if self._document.may_be_left:  # Undo brings an edited lesson back
            replace_open_one()
        else:
            self._saving.settle_changes(replace_open_one)

    def _locate(
        self, experiment: Experiment, path: Path | None, missing: str, place: Place | None
    ) -> None:
        def found(new: Path) -> None:
            def relocate(name: str) -> str:
                beside = new.with_name(Path(name).name)  # files tend to move together
                lost = not Path(name).exists() and beside.exists()
                return str(new) if name == missing else str(beside) if lost else name

            self.open_checked(map_paths(experiment, relocate), path, False, place)

        box = QMessageBox(
            QMessageBox.Icon.Warning, tr("The data have moved"), "", parent=self._window
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(tr("This experiment's data are no longer at\n{missing}", missing=missing))
        box.addButton(QMessageBox.StandardButton.Cancel)
        locate = box.addButton(tr("Locate…"), QMessageBox.ButtonRole.AcceptRole)
        locate.clicked.connect(
            lambda: ask_to_open(
                self._window, tr("Locate {name}", name=Path(missing).name), DATA_FILES, found
            )
        )
        show_dialog(box)
