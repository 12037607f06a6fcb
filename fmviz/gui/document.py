"""The open experiment: its edits, undo and redo, and how it is being looked at."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from fmviz.experiment.file import save_experiment
from fmviz.experiment.settings import Experiment, Run, View

MOST_UNDOS = 1000


@dataclass
class Origin:
    """Shared by all the edits made since something was opened."""

    saved: Experiment | None  # None if the data exist nowhere else
    view: View
    path: Path | None = None
    is_lesson: bool = False


class Version(NamedTuple):
    experiment: Experiment
    origin: Origin


class Document(QObject):
    opened = Signal()
    edited = Signal(bool)  # whether it is one move of a drag
    view_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._versions: list[Version] = []
        self._now = -1
        self._gesture: Hashable = None

    @property
    def experiment(self) -> Experiment:
        """Without its view, since looking around is not an edit."""
        return self._versions[self._now].experiment

    @property
    def origin(self) -> Origin:
        return self._versions[self._now].origin

    @property
    def view(self) -> View:
        return self.origin.view

    @property
    def selected(self) -> int:
        return min(self.view.selected, len(self.experiment.runs)) - 1

    @property
    def run(self) -> Run:
        return self.experiment.runs[self.selected]

    @property
    def is_modified(self) -> bool:
        return self.experiment != self.origin.saved

    @property
    def can_undo(self) -> bool:
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now + 1 < len(self._versions)

    def open(
        self,
        experiment: Experiment,
        path: Path | None = None,
        is_lesson: bool = False,
        is_kept: bool = True,
    ) -> None:
        bare = replace(experiment, view=View())
        self._gesture = None
        self._push(
            Version(bare, Origin(bare if is_kept else None, experiment.view, path, is_lesson))
        )
        self.opened.emit()

    def edit(
        self, experiment: Experiment, gesture: Hashable = None, dragging: bool = False
    ) -> None:
        """Edits in a row with one `gesture` are undone together."""
        experiment = replace(experiment, view=View())
        if experiment == self.experiment:
            return
        if gesture is not None and gesture == self._gesture:
            self._now -= 1
        self._gesture = gesture
        self._push(Version(experiment, self.origin))
        self.edited.emit(dragging)

    def end_gesture(self) -> None:
        self._gesture = None

    def look(self, **changes: Any) -> None:
        view = replace(self.view, **changes)
        if view != self.view:
            self.origin.view = view
            self.view_changed.emit()

    def select(self, index: int) -> None:
        self.end_gesture()
        self.look(selected=index + 1)

    def undo(self) -> None:
        self._move(-self.can_undo)

    def redo(self) -> None:
        self._move(self.can_redo)

    def save(self, path: Path) -> None:
        view = replace(self.view, selected=self.selected + 1)
        save_experiment(replace(self.experiment, view=view), path)
        self.origin.saved, self.origin.path, self.origin.is_lesson = self.experiment, path, False
        self.end_gesture()
        self.view_changed.emit()

    def _push(self, version: Version) -> None:
        self._versions = [*self._versions[: self._now + 1][-MOST_UNDOS:], version]
        self._now = len(self._versions) - 1

    def _move(self, by: int) -> None:
        if not by:
            return
        before, self._gesture = self.origin, None
        self._now += by
        if self.origin is before:
            self.edited.emit(False)
        else:
            self.opened.emit()
