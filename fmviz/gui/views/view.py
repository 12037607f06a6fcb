"""What all views have in common, and the card that holds a few of them as tabs."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSizePolicy, QStackedWidget, QToolButton, QWidget

from fmviz.gui.context import Context
from fmviz.gui.widgets import STRETCH, Card, add_choices, button, column, label, menu_button, row
from fmviz.pictures.frames import Ask, Frame


class View(QWidget):
    name = ""  # of its picture, and of its tab in an experiment file
    tab = ""
    help = ""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.controls: list[QWidget] = []  # shown in the card's header

    def ask(self) -> Ask:
        return Ask()

    def applies_to(self, frame: Frame) -> bool:
        return True

    def draw(self, picture: Any, frame: Frame) -> None:
        raise NotImplementedError


class ViewCard(Card):
    """Only the view in front asks for a picture, so the others cost nothing."""

    def __init__(
        self, context: Context, title: str, views: list[View], tabs_shown: int = 3
    ) -> None:
        super().__init__()
        self.views, self._context = views, context
        self._stack, self._controls = QStackedWidget(), QStackedWidget()
        self._controls.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._usable, self._tabs_shown = views, tabs_shown
        self.tabs: dict[str, QToolButton] = {}
        for view in views:
            self._stack.addWidget(view)
            bar = QWidget()
            bar.setLayout(row(STRETCH, *view.controls, spacing=0))
            self._controls.addWidget(bar)
            tab = self.tabs[view.name] = button(
                view.tab, view.help, lambda v=view: self.choose(v.name)
            )  # type: ignore[misc]
            tab.setCheckable(True)
        self.more = menu_button("More ▾", "Further views", self._fill_more)
        heading = [label(title, "heading"), label(" ")] if title else []
        header = row(*heading, *self.tabs.values(), self.more, STRETCH, self._controls, spacing=1)
        header.setContentsMargins(6 if title else 0, 0, 0, 0)
        self.setLayout(column(header, (self._stack, 1), spacing=2, margins=(10, 8, 10, 6)))
        self.setMinimumSize(300, 170)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        context.document.opened.connect(self._follow)
        context.document.view_changed.connect(self._follow)

    @property
    def front(self) -> View:
        return self.views[self._stack.currentIndex()]

    def choose(self, name: str) -> None:
        others = (tab for tab in self._context.document.view.tabs if tab not in self.tabs)
        self._context.document.look(tabs=(*others, name))
        self._follow()

    def draw(self, frame: Frame) -> None:
        usable = [view for view in self.views if view.applies_to(frame)]
        if usable != self._usable:
            self._usable = usable
            self._follow()
        if self.front.name in frame.pictures:
            self.front.draw(frame.pictures[self.front.name], frame)

    def _follow(self) -> None:
        wanted = self._context.document.view.tabs
        front = next((view for view in self._usable if view.name in wanted), self._usable[0])
        if front is not self.front:
            self._context.playback.refresh()
        self._stack.setCurrentWidget(front)
        self._controls.setCurrentIndex(self._stack.currentIndex())
        for index in range(self._controls.count()):  # so that hidden controls take no room
            policy = (
                QSizePolicy.Policy.Preferred
                if self.views[index] is front
                else QSizePolicy.Policy.Ignored
            )
            self._controls.widget(index).setSizePolicy(policy, policy)  # type: ignore[union-attr]
        shown = self._usable[: self._tabs_shown]
        if len(self._usable) > self._tabs_shown:
            shown = shown[:-1] if front in shown[:-1] else [*shown[:-2], front]
        for view in self.views:
            self.tabs[view.name].setChecked(view is front)
            self.tabs[view.name].setVisible(view in shown)
        self.more.setVisible(len(shown) < len(self._usable))

    def _fill_more(self, menu: QMenu) -> None:
        add_choices(
            menu, {view.name: view.tab for view in self._usable}, [self.front.name], self.choose
        )
