"""The open experiment: its edits, undo and redo, and how it is being looked at."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from fmviz.experiment.file import save_experiment
from fmviz.experiment.settings import Experiment, Run
from fmviz.experiment.stages import experiment_at, view_at
from fmviz.experiment.view_settings import View
from fmviz.gui.rewording import Rewording, rewording

MOST_UNDOS = 1000


class Place(NamedTuple):
    """Where a lesson stands in its course."""

    course: tuple[Path, ...]
    number: int

    @property
    def path(self) -> Path:
        return self.course[self.number]


@dataclass(eq=False)
class Origin:
    """Shared by all the edits made since something was opened."""

    saved: Experiment | None  # None if the data exist nowhere else
    base_view: View  # what the stages lay their own keys over
    view: View
    path: Path | None = None
    place: Place | None = None


class Version(NamedTuple):
    experiment: Experiment
    origin: Origin
    stage: int = 0  # where it was last on show


class Document(QObject):
    opened = Signal()
    edited = Signal(bool)  # whether it is one move of a drag
    view_changed = Signal()
    staged = Signal()  # the view has been set afresh, by opening or by a stage

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._versions: list[Version] = []
        self._now = -1
        self._gesture: Hashable = None
        self.opened.connect(self.staged)

    @property
    def experiment(self) -> Experiment:
        """Without its view, since looking around is not an edit."""
        return self._versions[self._now].experiment

    @property
    def whole(self) -> Experiment:
        """With its view, as it would be saved."""
        view = self.origin.base_view if self.experiment.stages else self.view
        view = replace(view, selected=min(view.selected, len(self.experiment.runs)))
        return replace(self.experiment, view=view)

    @property
    def origin(self) -> Origin:
        return self._versions[self._now].origin

    @property
    def view(self) -> View:
        return self.origin.view

    @property
    def stage(self) -> int:
        return min(self._versions[self._now].stage, len(self.experiment.stages))

    @property
    def selected(self) -> int:
        return min(self.view.selected, len(self.experiment.runs)) - 1

    @property
    def run(self) -> Run:
        return self.experiment.runs[self.selected]

    @property
    def is_modified(self) -> bool:
        saved = self.origin.saved
        return saved is None or self.experiment not in (saved, experiment_at(saved, self.stage))

    @property
    def may_be_left(self) -> bool:
        """Playing with a lesson that fmviz ships is not work to keep, and Undo brings it back.

        Writing its captions is, and so is a change to the runs or stages of one's own lesson.
        """
        saved, now = self.origin.saved, self.experiment
        if self.origin.place is None or saved is None:
            return not self.is_modified
        if self.origin.path and (len(now.runs), now.stages) != (len(saved.runs), saved.stages):
            return False
        return _words(now) <= _words(saved)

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
        place: Place | None = None,
        is_kept: bool = True,
    ) -> None:
        bare, base = replace(experiment, view=View()), experiment.view
        origin = Origin(bare if is_kept else None, base, view_at(bare, base, 0), path, place)
        self._gesture = None
        self._push(Version(bare, origin))
        self.opened.emit()

    def rewordings(self) -> dict[Origin, Rewording]:
        """For `take_over`, made before the language changes."""
        origins = {version.origin for version in self._versions}
        return {each: rewording(each.place.path) for each in origins if each.place}

    def take_over(self, other: "Document", rewordings: Mapping[Origin, Rewording]) -> None:
        """Carry on with another window's experiment, and its edits to undo."""
        for origin, reword in rewordings.items():
            origin.saved = origin.saved and reword(origin.saved)
        self._versions = [
            each._replace(experiment=rewordings[each.origin](each.experiment))
            if each.origin in rewordings
            else each
            for each in other._versions
        ]
        self._now = other._now
        self.opened.emit()

    def edit(
        self,
        experiment: Experiment,
        gesture: Hashable = None,
        dragging: bool = False,
        stage: int | None = None,
    ) -> None:
        """Edits in a row with one `gesture` are undone together."""
        experiment = replace(experiment, view=View())
        stage = self.stage if stage is None else stage
        if experiment == self.experiment:
            self._versions[self._now] = Version(self.experiment, self.origin, stage)
            return
        if gesture is not None and gesture == self._gesture:
            self._now -= 1
        self._gesture = gesture
        self._push(Version(experiment, self.origin, stage))
        self.edited.emit(dragging)

    def end_gesture(self) -> None:
        self._gesture = None

    def go_to_stage(self, number: int) -> None:
        self.edit(experiment_at(self.experiment, number, self.stage), stage=number)
        self._show_stage()

    def look(self, **changes: Any) -> None:
        view = replace(self.view, **changes)
        if view != self.view:
            self.origin.view = view
            self.view_changed.emit()

    def select(self, index: int) -> None:
        self.end_gesture()
        self.look(selected=index + 1)

    def undo(self) -> None:
        if self.can_undo:
            self._move(-1)

    def redo(self) -> None:
        if self.can_redo:
            self._move(1)

    def save(self, path: Path) -> None:
        save_experiment(self.whole, path)
        if path != self.origin.path:
            self.origin.place = None
        self.origin.saved, self.origin.path = self.experiment, path
        self.origin.base_view = self.whole.view
        self.end_gesture()
        self.view_changed.emit()

    def _push(self, version: Version) -> None:
        self._versions = [*self._versions[: self._now + 1][-MOST_UNDOS:], version]
        self._now = len(self._versions) - 1

    def _show_stage(self) -> None:
        self.origin.view = view_at(self.experiment, self.origin.base_view, self.stage)
        self.staged.emit()
        self.view_changed.emit()

    def _move(self, by: int) -> None:
        origin, stage, self._gesture = self.origin, self.stage, None
        self._now += by
        if self.origin is not origin:
            self.opened.emit()
            return
        self.edited.emit(False)
        if self.stage != stage:
            self._show_stage()


def _words(lesson: Experiment) -> set[str]:
    captions = (stage.caption for stage in lesson.stages)
    return {lesson.title, lesson.caption, lesson.try_this, *lesson.controls, *captions}
