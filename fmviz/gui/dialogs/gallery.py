"""The gallery of lessons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QGridLayout, QScrollArea, QToolButton, QWidget

from fmviz.experiment.library import COURSES, RESOURCES, open_experiment
from fmviz.gui.widgets import STRETCH, button, column, configured, label, row
from fmviz.language import tr

THUMBNAIL = QSize(208, 130)
COLUMNS = 5


def thumbnail_path(name: str) -> Path:
    return RESOURCES / "thumbnails" / f"{name}.png"


class Gallery(QDialog):
    def __init__(
        self, parent: QWidget, choose: Callable[[str], object], open_folder: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Lessons"))
        self.tiles: dict[str, QToolButton] = {}
        sections = []
        for course, lessons in COURSES.items():
            grid = QGridLayout()
            grid.setColumnStretch(COLUMNS, 1)
            for place, (name, path) in enumerate(lessons.items()):
                lesson = open_experiment(path)
                tile = button("", lesson.caption, partial(self._leave, partial(choose, name)))
                configured(tile, icon=QIcon(str(thumbnail_path(name))), iconSize=THUMBNAIL)
                tile.setAccessibleName(lesson.title)
                title = label(lesson.title, wrap=True)
                title.setFixedWidth(THUMBNAIL.width())
                title.setIndent(5)
                grid.addLayout(column(tile, title, STRETCH, spacing=2), *divmod(place, COLUMNS))
                self.tiles[name] = tile
            sections += [label(tr(course), "title"), grid]
        page = configured(QWidget(), objectName="plain")
        page.setLayout(column(*sections, STRETCH, spacing=10))
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(page)
        scroller.viewport().setObjectName("plain")
        own = button(
            tr("Open a folder of your own lessons…"), "", partial(self._leave, open_folder), "link"
        )
        self.setLayout(column((scroller, 1), row(own, STRETCH), margins=(20, 16, 12, 12)))
        self.resize(
            page.sizeHint().width() + 70, min(parent.height() - 30, page.sizeHint().height() + 70)
        )

    def _leave(self, then: Callable[[], object]) -> None:
        self.accept()
        then()
