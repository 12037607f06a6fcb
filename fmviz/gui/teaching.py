"""Going through a lesson's stages and a course's lessons, and writing one's own."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from fmviz.experiment.stages import continues, stage_showing
from fmviz.gui.context import Context
from fmviz.gui.dialogs.captions import CaptionsDialog
from fmviz.gui.opening import Opening
from fmviz.gui.playback import END
from fmviz.gui.widgets import show_dialog


class Teaching:
    def __init__(self, context: Context, window: QWidget, opening: Opening) -> None:
        self._document, self._playback = context.document, context.playback
        self._window, self._opening = window, opening

    def can_move(self, by: int) -> bool:
        document, place = self._document, self._document.origin.place
        within = 0 <= document.stage + by <= len(document.experiment.stages)
        return within or (place is not None and 0 <= place.number + by < len(place.course))

    def next(self) -> None:
        document = self._document
        if document.stage < len(document.experiment.stages):
            self.play_stage(document.stage + 1)
        else:
            self._turn(1)

    def back(self) -> None:
        """A stage that has been seen is shown at its end, and not played again."""
        document = self._document
        if document.stage == 0:
            self._turn(-1)
            return
        document.go_to_stage(document.stage - 1)
        self._playback.restart()
        self._playback.seek(self._goal() if document.stage else 0)

    def play_stage(self, number: int) -> None:
        self._document.go_to_stage(number)
        if not continues(self._document.experiment, number):
            self._playback.restart()
        self._playback.play_to(self._goal())

    def reset(self) -> None:
        origin = self._document.origin
        if origin.saved is not None:
            self._document.edit(origin.saved, stage=0)
        self._document.go_to_stage(0)
        self._playback.pause()
        self._playback.restart()

    def edit_captions(self) -> None:
        dialog = CaptionsDialog(self._window, self._document.experiment)
        dialog.accepted.connect(lambda: self._document.edit(dialog.check()))
        show_dialog(dialog)

    def add_stage(self) -> None:
        """What is on show becomes the stage after the present one."""
        document, frame = self._document, self._playback.frame
        experiment, at = document.experiment, document.stage
        step = None if frame and frame.step == frame.last_step else self._playback.step
        stage = stage_showing(experiment, document.origin.base_view, document.view, step)
        stages = (*experiment.stages[:at], stage, *experiment.stages[at:])
        dialog = CaptionsDialog(self._window, replace(experiment, stages=stages), at + 1)

        def add() -> None:
            document.edit(dialog.check())
            document.go_to_stage(at + 1)

        dialog.accepted.connect(add)
        show_dialog(dialog)

    def remove_stage(self) -> None:
        document, at = self._document, self._document.stage
        if at:
            stages = document.experiment.stages
            document.edit(
                replace(document.experiment, stages=stages[: at - 1] + stages[at:]), stage=at - 1
            )
            document.go_to_stage(at - 1)

    def _goal(self) -> int:
        step = self._document.experiment.stages[self._document.stage - 1].step
        return END if step is None else step

    def _turn(self, by: int) -> None:
        place = self._document.origin.place
        if place and 0 <= place.number + by < len(place.course):
            self._opening.open_lesson(place._replace(number=place.number + by))
