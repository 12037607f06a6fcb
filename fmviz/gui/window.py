"""The main window. It only wires the parts together."""

from pathlib import Path

from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow

from fmviz.experiment.library import FIRST_LESSON, RESOURCES
from fmviz.gui.arrangement import Arrangement
from fmviz.gui.context import Context
from fmviz.gui.document import Document
from fmviz.gui.export.exporting import Exporting
from fmviz.gui.jobs import Jobs
from fmviz.gui.languages import chosen_language, is_spoken, speak
from fmviz.gui.menus import build_menus
from fmviz.gui.opening import Opening
from fmviz.gui.panels.controls import ControlBar
from fmviz.gui.panels.data_panel import DataPanel
from fmviz.gui.panels.header import Header
from fmviz.gui.panels.lesson_bar import LessonBar
from fmviz.gui.panels.model_panel import ModelPanel
from fmviz.gui.panels.panel import Panel
from fmviz.gui.panels.run_list import RunList
from fmviz.gui.panels.run_panel import RunPanel
from fmviz.gui.panels.transport import Transport
from fmviz.gui.playback import Playback
from fmviz.gui.recovery import Recovery
from fmviz.gui.run_commands import RunCommands
from fmviz.gui.saving import Saving
from fmviz.gui.teaching import Teaching
from fmviz.gui.theme import Theme
from fmviz.gui.views.curves import CurvesView
from fmviz.gui.views.fit import FitView
from fmviz.gui.views.landscape import MapView, ReliefView
from fmviz.gui.views.model import PairsView, RowView, VectorsView, WeightsView
from fmviz.gui.views.sheets import RaceView, StepsView
from fmviz.gui.views.step import StepView
from fmviz.gui.views.sweep import SweepView
from fmviz.gui.views.view import View, ViewCard
from fmviz.language import tr
from fmviz.pictures.frames import Ask, Frame

CARDS: tuple[tuple[type[View], ...], ...] = (
    (MapView, ReliefView, PairsView, VectorsView),
    (FitView, StepView, WeightsView, RowView),
    (CurvesView, StepsView, RaceView, SweepView),
)
PATIENCE_AT_EXIT = 0.2  # seconds to wait for a thread

_successors: set["Window"] = set()  # nobody else need hold a window that a menu has made


def user_settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "fmviz", "fmviz")


class Window(QMainWindow):
    closed = Signal()  # for good, and not to be replaced
    replaced = Signal(object)  # the window that carries on

    def __init__(self, settings: QSettings | None = None) -> None:
        super().__init__()
        self.settings = settings or user_settings()
        speak(chosen_language(self.settings))
        self.document = document = Document(self)
        self.playback = Playback(document, self._asks)
        self.header = Header(document)
        self.context = context = Context(
            document, self.playback, Theme(self), Jobs(self), Jobs(self), self.header.complain
        )
        self.saving = Saving(context, self)
        self.exporting = Exporting(context, self)
        self.opening = Opening(context, self, self.saving, self.settings)
        self.teaching = Teaching(context, self, self.opening)
        self.run_commands = RunCommands(context, self)
        spare_files = Path(self.settings.fileName()).with_name("unsaved")
        self.recovery = Recovery(context, self, self.opening, spare_files)

        self.data_panel = DataPanel(context, self.opening.fill_sources)
        self.model_panel = ModelPanel(context)
        self.run_list = RunList(context, self.run_commands)
        self.run_panel = RunPanel(context)
        self._panels = (self.data_panel, self.model_panel, self.run_list, self.run_panel)
        self.lesson_bar = LessonBar(document, self.teaching)
        self.header.add_on_the_right(self.lesson_bar)
        self.cards = [ViewCard(context, [view(context) for view in views]) for views in CARDS]
        self.views = {view.name: view for card in self.cards for view in card.views}
        by_table = {"data": self.data_panel, "model": self.model_panel, "run": self.run_panel}
        self.controls, self.transport = ControlBar(context, by_table), Transport(context)
        bars = (self.header, self.controls, self.transport)
        self.arrangement = Arrangement(context, self, self.settings, self._panels, self.cards, bars)
        self.commands = build_menus(self)
        self.setAcceptDrops(True)
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self._may_close = self._is_replaced = False

        self.playback.framed.connect(self._show)
        self.playback.failed.connect(self._fail)
        self.playback.progressed.connect(lambda *news: self.header.report("worker", *news))
        context.jobs.progressed.connect(lambda *news: self.header.report("job", *news))
        context.jobs.failed.connect(self.header.complain)
        self.header.cancelled.connect(self._cancel)
        self.saving.done.connect(self.header.tell)
        self.exporting.done.connect(self.header.tell)
        self.saving.saved.connect(self.opening.remember)
        for signal in (document.opened, document.edited, document.view_changed):
            signal.connect(self._follow_document)
        document.opened.connect(lambda: self._present(None))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.opening.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.arrangement.centre.setFocus()  # a field being typed in takes effect first
        if self.document.is_modified and not self._may_close:
            event.ignore()
            self.saving.settle_changes(self.close_anyway)
            return
        _successors.discard(self)
        self.recovery.discard()
        if not self._is_replaced:
            self._wind_down()
            self.closed.emit()

    def close_anyway(self) -> None:
        self._may_close = True
        self.close()

    def switch_language(self, choice: str) -> "Window":
        """The window that carries on. If the words change, it is a new one and this is deleted."""
        self.settings.setValue("language", choice)
        if is_spoken(choice):
            return self
        self.arrangement.centre.setFocus()
        if was_presenting := self.arrangement.is_presenting:
            self.arrangement.toggle_presenting()
        self._wind_down()
        rewordings = self.document.rewordings()
        window = Window(self.settings)
        _successors.add(window)
        window.document.take_over(self.document, rewordings)
        window.playback.take_over(self.playback)
        for old, new in zip(self.findChildren(Panel), window.findChildren(Panel), strict=True):
            if old.more.isChecked():
                new.more.click()
        if not self.isMaximized():
            window.setGeometry(self.geometry())  # a restored one is cut to fit one screen
        window.show()  # first, since the program ends with its last window
        if was_presenting:
            window.arrangement.toggle_presenting()
        self._is_replaced = True
        self.replaced.emit(window)
        self.close_anyway()
        self.deleteLater()
        return window

    def _wind_down(self) -> None:
        self.playback.stop(PATIENCE_AT_EXIT)
        for jobs in self.findChildren(Jobs):
            jobs.stop(PATIENCE_AT_EXIT)
        self.arrangement.remember()
        self.settings.sync()

    def _asks(self) -> dict[str, Ask]:
        fill = self.document.view.fill
        shown = (card.front for card in self.cards if fill is None or fill in card.tabs)
        return {view.name: view.ask() for view in shown}

    def _show(self, frame: Frame) -> None:
        for card in self.cards:
            card.draw(frame)
        self.header.follow(frame)
        self.transport.follow(frame)
        if self.context.frame:  # mid-drag the panels would be set back to an older value
            self._present(frame)
        elif frame.selected == self.document.selected:
            self.run_list.follow(frame)

    def _present(self, frame: Frame | None) -> None:
        for panel in (*self._panels, self.controls):
            panel.follow(frame)

    def _fail(self, error: Exception) -> None:
        self._present(None)
        remedy = (tr("Undo"), self.document.undo) if self.document.can_undo else None
        self.header.complain(error, remedy)

    def _cancel(self) -> None:
        if not self.context.jobs.is_idle:
            self.context.jobs.cancel()
        elif self.document.can_undo:
            self.document.undo()
        else:
            self.opening.open_shipped(FIRST_LESSON)

    def _follow_document(self) -> None:
        document, origin = self.document, self.document.origin
        source = origin.path or document.experiment.data.source
        name = document.experiment.title if origin.place else Path(source).name
        name = name or tr("Untitled")
        self.setWindowTitle(f"{name}{' •' * document.is_modified} — fmviz")
        self.commands["Undo"].setEnabled(document.can_undo)
        self.commands["Redo"].setEnabled(document.can_redo)
