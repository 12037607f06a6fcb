"""Back, Next and the number of the stage."""

from PySide6.QtWidgets import QWidget

from fmviz.gui.document import Document
from fmviz.gui.teaching import Teaching
from fmviz.gui.widgets import button, label, row
from fmviz.language import tr
from fmviz.text import counted


class LessonBar(QWidget):
    def __init__(self, document: Document, teaching: Teaching) -> None:
        super().__init__()
        self._document, self._teaching = document, teaching
        self.reset = button(
            tr("Reset"), tr("Put the lesson back as it began"), teaching.reset, "link"
        )
        self.back = button(tr("‹  Back"), tr("The stage before (Page Up)"), teaching.back, "link")
        self.next = button(
            tr("Next  ›"), tr("Play the next stage (Page Down)"), teaching.next, "link"
        )
        self.stage = label("", "faint")
        self.setLayout(row(self.reset, self.back, self.stage, self.next, spacing=10))
        for signal in (document.opened, document.edited, document.view_changed):
            signal.connect(self._follow)

    def _follow(self) -> None:
        document = self._document
        count, at = len(document.experiment.stages), document.stage
        self.setVisible(count > 0 or document.origin.place is not None)
        self.stage.setText(
            tr("stage {at} of {count}", at=at, count=count)
            if at
            else counted(count, "stage") * bool(count)
        )
        self.back.setEnabled(self._teaching.can_move(-1))
        self.next.setEnabled(self._teaching.can_move(1))
        self.reset.setVisible(document.origin.place is not None and document.is_modified)
