"""Unsaved changes are kept in a spare file, which the next launch offers after a crash."""

import contextlib
import os
import uuid
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from fmviz.errors import InputError
from fmviz.experiment.file import load_experiment, save_experiment
from fmviz.gui.context import Context
from fmviz.gui.opening import Opening
from fmviz.gui.widgets import show_dialog
from fmviz.language import tr

KEEP_AFTER_MS = 1000


class Recovery(QObject):
    """Each window locks its own spare file, so another's is offered only once its owner is gone."""

    def __init__(self, context: Context, window: QWidget, opening: Opening, folder: Path) -> None:
        super().__init__(window)
        self._document, self._window, self._opening = context.document, window, opening
        self._path = folder / f"{uuid.uuid4().hex}.toml"
        self._lock = _lock_of(self._path)
        self._timer = QTimer(self, singleShot=True, interval=KEEP_AFTER_MS)
        self._timer.timeout.connect(self._keep)
        for signal in (self._document.opened, self._document.edited, self._document.view_changed):
            signal.connect(self._keep_soon)
        self._kept: object = None

    def offer(self) -> None:
        for path in sorted(self._path.parent.glob("[!.]*.toml")):
            lock = _lock_of(path)
            if path != self._path and lock.tryLock(0):
                self._ask(path, lock)
                return

    def discard(self) -> None:
        self._timer.stop()
        self._kept = None
        _remove(self._path)
        self._lock.unlock()

    def _keep_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        if not self._document.is_modified:
            self.discard()
        elif self._kept is not self._document.experiment:
            # With nowhere to write, the window must still work.
            with contextlib.suppress(OSError, InputError):
                self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
                if self._lock.isLocked() or self._lock.tryLock(0):
                    save_experiment(self._document.whole, self._path, portable=False)
                    if own_file := self._document.origin.path:
                        self._path.with_suffix(".origin").write_bytes(os.fsencode(own_file))
                    else:
                        self._path.with_suffix(".origin").unlink(missing_ok=True)
                    self._kept = self._document.experiment

    def _ask(self, path: Path, lock: QLockFile) -> None:
        own_file = None
        with contextlib.suppress(OSError, ValueError):
            own_file = Path(os.fsdecode(path.with_suffix(".origin").read_bytes()))

        def forget() -> None:
            _remove(path)

        def take_over() -> None:
            self._keep()
            forget()

        def restore() -> None:
            try:
                experiment = load_experiment(path)
            except InputError as error:
                self._opening.complain(error)
            else:
                self._opening.restore(experiment, own_file, take_over)

        text = tr("fmviz ended with changes that were not saved. Bring them back?")
        box = QMessageBox(QMessageBox.Icon.Question, tr("Unsaved work"), text, parent=self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setInformativeText(own_file.name if own_file else "")
        box.addButton(tr("Restore"), QMessageBox.ButtonRole.AcceptRole).clicked.connect(restore)
        box.addButton(tr("Discard"), QMessageBox.ButtonRole.DestructiveRole).clicked.connect(forget)
        box.addButton(tr("Later"), QMessageBox.ButtonRole.RejectRole)
        box.finished.connect(lambda: lock.unlock())
        show_dialog(box)


def _remove(spare: Path) -> None:
    for path in (spare, spare.with_suffix(".origin")):
        with contextlib.suppress(OSError):
            path.unlink()


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # only a dead owner makes it stale, however long a lecture is
    return lock
