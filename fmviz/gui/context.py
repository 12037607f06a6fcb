"""What every panel, view and dialog is given."""

from collections.abc import Callable
from dataclasses import dataclass

from fmviz.gui.document import Document
from fmviz.gui.jobs import Jobs
from fmviz.gui.playback import Playback
from fmviz.gui.theme import Theme
from fmviz.pictures.frames import Frame


@dataclass(frozen=True)
class Context:
    document: Document
    playback: Playback
    theme: Theme
    jobs: Jobs
    typesetting: Jobs  # apart from `jobs`, so that Cancel does not reach it
    complain: Callable[[Exception], None]

    @property
    def frame(self) -> Frame | None:
        """The latest frame, if it shows the selected run of the open experiment."""
        frame, document = self.playback.frame, self.document
        is_current = frame is not None and frame.request.experiment == document.experiment
        return frame if frame and is_current and frame.selected == document.selected else None
