"""The window's commands for pictures and clips."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage

from fmviz.errors import InputError
from fmviz.experiment.file import data_files
from fmviz.files import check_outputs
from fmviz.gui.context import Context
from fmviz.gui.dialogs.files import ask_to_save
from fmviz.gui.export.clip import CLIP_FORMATS, record_clip
from fmviz.gui.export.dialog import ExportDialog
from fmviz.gui.export.figure import PICTURE_FORMATS, Figure
from fmviz.gui.export.recorder import Recorder
from fmviz.gui.widgets import show_dialog
from fmviz.language import tr

if TYPE_CHECKING:
    from fmviz.gui.window import Window


class Exporting(QObject):
    done = Signal(str)

    def __init__(self, context: Context, window: "Window") -> None:
        super().__init__(window)
        self._context, self._window = context, window
        self._folder: Path | None = None

    def export_picture(self) -> None:
        def chosen(dialog: ExportDialog) -> None:
            figure, jobs = Figure(dialog.subject, dialog.scale), self._context.jobs

            def write(path: Path) -> None:
                jobs.start(
                    lambda progress: figure.save(path, progress),
                    lambda _: self.done.emit(tr("Wrote the picture to {path}.", path=path)),
                )

            self._ask_for_file(dialog, write)

        self._ask(tr("Export a picture"), tr("Export…"), PICTURE_FORMATS, chosen)

    def copy_picture(self) -> None:
        def copy(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self.done.emit(tr("Copied the picture."))

        def chosen(dialog: ExportDialog) -> None:
            self._context.jobs.start(Figure(dialog.subject, dialog.scale).image, copy)

        self._ask(tr("Copy a picture"), tr("Copy"), {".png": PICTURE_FORMATS[".png"]}, chosen)

    def export_clip(self) -> None:
        def chosen(dialog: ExportDialog) -> None:
            subject, scale, seconds = dialog.subject, dialog.scale, dialog.seconds

            def record(path: Path) -> None:
                news = tr("Wrote the clip to {path}.", path=path)
                record_clip(subject, path, scale, seconds, lambda: self.done.emit(news))
                self._window.header.progress.show()  # later, it could shift the views mid-clip

            self._ask_for_file(dialog, record)

        self._ask(tr("Export a clip"), tr("Export…"), CLIP_FORMATS, chosen)

    def _ask(
        self,
        title: str,
        verb: str,
        formats: Mapping[str, str],
        chosen: Callable[[ExportDialog], None],
    ) -> None:
        if self._window.findChild(Recorder):
            self.done.emit(tr("A clip is being recorded. Wait for it, or cancel it."))
            return
        if formats != CLIP_FORMATS:
            self._context.playback.pause()  # the picture is of the moment when it was asked for
        dialog = ExportDialog(self._window, title, verb, formats)
        dialog.accepted.connect(lambda: chosen(dialog))
        show_dialog(dialog)

    def _ask_for_file(self, dialog: ExportDialog, write: Callable[[Path], None]) -> None:
        document, suffix = self._context.document, dialog.suffix

        def checked(path: Path) -> None:
            try:
                if path.suffix.lower() != suffix:
                    raise InputError(
                        tr(
                            "Cannot write {path}: its name must end in {suffix}.",
                            path=path,
                            suffix=suffix,
                        )
                    )
                check_outputs([path], data_files(document.experiment))
                self._folder = path.parent
                write(path)
            except InputError as error:
                self._context.complain(error)

        like = document.origin.path or Path("fmviz").absolute()
        suggestion = (self._folder or like.parent) / f"{like.stem}-{dialog.subject.name}{suffix}"
        ask_to_save(self._window, dialog.windowTitle(), suggestion, checked)
