"""What all views have in common, and the card that holds a few of them as tabs."""

from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QMenu, QStackedWidget, QToolButton, QWidget

from fmviz.experiment.view_settings import TABS
from fmviz.gui.context import Context
from fmviz.gui.widgets import STRETCH, Card, add_choices, button, column, menu_button, row
from fmviz.language import tr
from fmviz.pictures.frames import Ask, Frame


class View(QWidget):
    name = ""  # of its picture, and among TABS
    help = ""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.controls: list[QWidget] = []  # shown in the card's header

    @property
    def tab(self) -> str:
        return tr(TABS[self.name])

    def ask(self) -> Ask:
        return Ask()

    def applies_to(self, frame: Frame) -> bool:
        return True

    def draw(self, picture: Any, frame: Frame) -> None:
        raise NotImplementedError


class ViewCard(Card):
    """Only the view in front asks for a picture, so the others cost nothing."""

    def __init__(self, context: Context, views: list[View]) -> None:
        super().__init__()
        self.views, self._usable, self._context = views, views[:2], context
        self._stack = QStackedWidget()
        self._bars: dict[View, QWidget] = {}
        self.tabs: dict[str, QToolButton] = {}
        for view in views:
            self._stack.addWidget(view)
            self._bars[view] = QWidget()
            self._bars[view].setLayout(row(*view.controls, spacing=2))
            self.tabs[view.name] = button(
                view.tab, tr(view.help), partial(self.choose, view.name), "tab"
            )
            self.tabs[view.name].setCheckable(True)
        self.more = menu_button("⋯", tr("Further views"), self._fill_more)
        self.enlarge = button(
            "⤢", tr("Fill the window with this view, or go back"), self.toggle_fill
        )
        header = row(
            *self.tabs.values(), self.more, STRETCH, *self._bars.values(), self.enlarge, spacing=2
        )
        layout = column(header, (self._stack, 1), spacing=2, margins=(10, 8, 10, 6))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setMinimumSize(300, 150)
        self._room = 0
        context.document.opened.connect(self._follow)
        context.document.view_changed.connect(self._follow)

    @property
    def front(self) -> View:
        return self.views[self._stack.currentIndex()]

    def choose(self, name: str) -> None:
        view = self._context.document.view
        others = (tab for tab in view.tabs if tab not in self.tabs)
        self._context.document.look(tabs=(*others, name), fill=view.fill and name)
        self._follow()

    def toggle_fill(self) -> None:
        document, name = self._context.document, self.front.name
        tabs = (*(tab for tab in document.view.tabs if tab not in self.tabs), name)
        document.look(tabs=tabs, fill=None if document.view.fill in self.tabs else name)

    def draw(self, frame: Frame) -> None:
        usable = [view for view in self.views if view.applies_to(frame)]
        if usable != self._usable:
            self._usable = usable
            self._follow()
        if self.front.name in frame.pictures:
            self.front.draw(frame.pictures[self.front.name], frame)
        self._fit_tabs()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tabs()

    def _follow(self) -> None:
        look, usable = self._context.document.view, {view.name: view for view in self._usable}
        wanted = (usable[name] for name in (look.fill, *look.tabs[::-1]) if name in usable)
        front = next(wanted, self._usable[0])
        if front is not self.front:
            self._stack.setCurrentWidget(front)
            self._context.playback.refresh()
        for view in self.views:
            self.tabs[view.name].setChecked(view is front)
            self._bars[view].setVisible(view is front)
        self._room = 0
        self._fit_tabs()

    def _fit_tabs(self) -> None:
        """Tabs that have no room go behind the menu."""
        taken = self._bars[self.front].sizeHint().width() + self.enlarge.sizeHint().width()
        room = self.width() - taken - 28
        if room == self._room:
            return
        self._room, shown = room, list(self._usable)

        def needed() -> int:
            buttons = [self.tabs[view.name] for view in shown] + [self.more] * (
                shown != self._usable
            )
            return sum(each.sizeHint().width() + 2 for each in buttons)

        while len(shown) > 1 and needed() > room:
            shown.remove(next(view for view in shown[::-1] if view is not self.front))
        for view in self.views:
            self.tabs[view.name].setVisible(view in shown)
        self.more.setVisible(shown != self._usable)

    def _fill_more(self, menu: QMenu) -> None:
        names = {view.name: view.tab for view in self._usable}
        add_choices(menu, names, [self.front.name], self.choose)
