"""Choosing what to export, and how."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QFormLayout

from fmviz.gui.dialogs.dialog import Dialog
from fmviz.gui.export.clip import CLIP_FORMATS, MOST_CLIP_PIXELS, check_clip
from fmviz.gui.export.subject import MOST_PIXELS, WINDOW, Subject, scaled
from fmviz.gui.widgets import Choice, label
from fmviz.language import tr

if TYPE_CHECKING:
    from fmviz.gui.window import Window

SCALES = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0)
LENGTHS = (3.0, 5.0, 10.0, 15.0, 30.0, 60.0)
VECTOR_FORMATS = (".svg", ".pdf")


class ExportDialog(Dialog):
    def __init__(self, window: "Window", title: str, verb: str, formats: Mapping[str, str]) -> None:
        super().__init__(window, title, verb)
        self._window, self._is_clip = window, formats == CLIP_FORMATS
        self._form = QFormLayout(horizontalSpacing=14, verticalSpacing=8)
        on_show = {name: view.tab for name, view in window.views.items() if view.isVisible()}
        self.what = self._add(tr("What"), {WINDOW: tr("The whole window"), **on_show}, WINDOW)
        self.format = self._add(tr("Format"), formats, next(iter(formats)))
        self.zoom = self._add(
            tr("Scale"), {n: f"{n:g} ×" for n in SCALES}, 1 if self._is_clip else 2
        )
        self.length = self._add(tr("Length"), {n: tr("{n:g} seconds", n=n) for n in LENGTHS}, 10)
        self._form.setRowVisible(self.format, len(formats) > 1)
        self._form.setRowVisible(self.length, self._is_clip)
        self.note = label("", "faint")
        self.arrange(self._form, self.note)
        self.setMinimumWidth(340)
        self._describe()

    @property
    def subject(self) -> Subject:
        return Subject(self._window, self.what.currentData())

    @property
    def suffix(self) -> str:
        return self.format.currentData()

    @property
    def scale(self) -> float:
        return 1.0 if self.suffix in VECTOR_FORMATS else self.zoom.currentData()

    @property
    def seconds(self) -> float:
        return self.length.currentData()

    def check(self) -> None:
        scaled(self.subject.size, self.scale, MOST_CLIP_PIXELS if self._is_clip else MOST_PIXELS)
        if self._is_clip:
            check_clip(self.suffix, self.seconds)

    def _add(self, title: str, choices: Mapping[Any, str], chosen: Any) -> Choice:
        choice = Choice()
        choice.offer(choices, chosen)
        choice.currentIndexChanged.connect(self._describe)
        self._form.addRow(title, choice)
        return choice

    def _describe(self) -> None:
        is_vector, size = self.suffix in VECTOR_FORMATS, self.subject.size * self.scale
        self.zoom.setEnabled(not is_vector)
        pixels = tr("{width:,} × {height:,} pixels", width=size.width(), height=size.height())
        self.note.setText(tr("Lines and text stay sharp at any size.") if is_vector else pixels)
        self.error.hide()
