"""The main window. It only wires the parts together."""

from pathlib import Path

from PySide6.QtCore import QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QScrollArea, QSplitter, QWidget

from fmviz.experiment.library import FIRST_LESSON
from fmviz.gui.context import Context
from fmviz.gui.document import Document
from fmviz.gui.jobs import Jobs
from fmviz.gui.menus import THEMES, build_menus
from fmviz.gui.opening import Opening
from fmviz.gui.panels.data_panel import DataPanel
from fmviz.gui.panels.header import Header
from fmviz.gui.panels.model_panel import ModelPanel
from fmviz.gui.panels.run_list import RunList
from fmviz.gui.panels.run_panel import RunPanel
from fmviz.gui.panels.transport import Transport
from fmviz.gui.playback import Playback
from fmviz.gui.run_commands import RunCommands
from fmviz.gui.saving import Saving
from fmviz.gui.theme import Theme
from fmviz.gui.views.curves import CurvesView
from fmviz.gui.views.fit import FitView
from fmviz.gui.views.landscape import MapView, ReliefView
from fmviz.gui.views.sheets import RaceView, StepsView
from fmviz.gui.views.step import StepView
from fmviz.gui.views.view import ViewCard
from fmviz.gui.widgets import STRETCH, Card, column, row
from fmviz.pictures.frames import Ask, Frame

SIDEBAR_WIDTH = 312
GAP = 9
PATIENCE_AT_EXIT = 0.2  # seconds to wait for a thread


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.settings = QSettings(
            QSettings.Format.IniFormat, QSettings.Scope.UserScope, "fmviz", "fmviz", self
        )
        self.document = Document(self)
        self.playback = Playback(self.document, self._asks)
        self.header = Header(self.document)
        theme, jobs = Theme(self), Jobs(self)
        if (choice := str(self.settings.value("theme"))) in THEMES:
            theme.choose(choice)
        theme.dress(self)
        context = self.context = Context(
            self.document, self.playback, theme, jobs, Jobs(self), self.header.complain
        )
        self.saving = Saving(context, self)
        self.opening = Opening(context, self, self.saving, self.settings)
        self.run_commands = RunCommands(context, self)

        self.data_panel = DataPanel(context, self.opening.fill_sources)
        self.model_panel, self.run_panel = ModelPanel(context), RunPanel(context)
        self.run_list, self.transport = RunList(context, self.run_commands), Transport(context)
        self.cards = [
            ViewCard(context, "Loss landscape", [MapView(context), ReliefView(context)]),
            ViewCard(context, "", [FitView(context), StepView(context)]),
            ViewCard(context, "", [CurvesView(context), StepsView(context), RaceView(context)]),
        ]
        self.views = {view.name: view for card in self.cards for view in card.views}
        self.commands = build_menus(self)
        self._lay_out()
        self._may_close = False

        self.playback.framed.connect(self._show)
        self.playback.failed.connect(self._fail)
        self.playback.progressed.connect(lambda *news: self.header.report("worker", *news))
        jobs.progressed.connect(lambda *news: self.header.report("job", *news))
        jobs.failed.connect(self.header.complain)
        self.header.cancelled.connect(self._cancel)
        self.saving.done.connect(self.header.tell)
        self.saving.saved.connect(self.opening.remember)
        theme.changed.connect(self._dress)
        for signal in (self.document.opened, self.document.edited, self.document.view_changed):
            signal.connect(self._follow_document)
        self.document.opened.connect(lambda: self._present(None))

    def choose_theme(self, choice: str) -> None:
        self.context.theme.choose(choice)
        self.settings.setValue("theme", choice)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.opening.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.centralWidget().setFocus()  # a field being typed in takes effect first
        if self.document.is_modified and not self._may_close:
            event.ignore()
            self.saving.settle_changes(self.close_anyway)
            return
        self.playback.stop(PATIENCE_AT_EXIT)
        for jobs in self.findChildren(Jobs):
            jobs.stop(PATIENCE_AT_EXIT)
        self.settings.sync()

    def close_anyway(self) -> None:
        self._may_close = True
        self.close()

    def _lay_out(self) -> None:
        panels = QWidget(objectName="plain")
        sections = (self.data_panel, self.model_panel, self.run_list, self.run_panel)
        panels.setLayout(column(*sections, STRETCH, spacing=16, margins=(15, 12, 12, 8)))
        scroller = QScrollArea(widgetResizable=True, focusPolicy=Qt.FocusPolicy.NoFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setWidget(panels)
        scroller.viewport().setObjectName("plain")
        sidebar = Card()
        sidebar.setFixedWidth(SIDEBAR_WIDTH)
        sidebar.setLayout(column(scroller, margins=(0, 2, 2, 2)))

        right = QSplitter(Qt.Orientation.Vertical, handleWidth=GAP, childrenCollapsible=False)
        plots = QSplitter(handleWidth=GAP, childrenCollapsible=False)
        for splitter, parts, sizes in (
            (right, self.cards[1:], [5000, 5000]),
            (plots, (self.cards[0], right), [5600, 4400]),
        ):
            for part in parts:
                splitter.addWidget(part)
            splitter.setSizes(sizes)
        centre = QWidget(focusPolicy=Qt.FocusPolicy.ClickFocus)
        main = column(self.header, (plots, 1), self.transport, spacing=GAP)
        centre.setLayout(row(sidebar, (main, 1), spacing=GAP, margins=(GAP, 4, GAP, GAP)))
        self.setCentralWidget(centre)
        centre.setFocus()
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(QSize(1600, 940)))

    def _asks(self) -> dict[str, Ask]:
        return {card.front.name: card.front.ask() for card in self.cards}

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
        for panel in (self.data_panel, self.model_panel, self.run_list, self.run_panel):
            panel.follow(frame)

    def _fail(self, error: Exception) -> None:
        self._present(None)
        self.header.complain(
            error, ("Undo", self.document.undo) if self.document.can_undo else None
        )

    def _cancel(self) -> None:
        if not self.context.jobs.is_idle:
            self.context.jobs.cancel()
        elif self.document.can_undo:
            self.document.undo()
        else:
            self.opening.open_shipped(FIRST_LESSON)

    def _dress(self) -> None:
        self.context.theme.dress(self)
        self.playback.refresh()

    def _follow_document(self) -> None:
        document = self.document
        source = document.origin.path or document.experiment.data.source
        name = document.experiment.title if document.origin.is_lesson else Path(source).name
        self.setWindowTitle(f"{name or 'Untitled'}{' •' * document.is_modified} — fmviz")
        self.commands["Undo"].setEnabled(document.can_undo)
        self.commands["Redo"].setEnabled(document.can_redo)
