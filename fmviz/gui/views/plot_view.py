"""A view that shows a Plot on pyqtgraph axes, and asks again when it is panned or resized."""

from collections.abc import Hashable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QObject, QPointF, QSize, Qt

from fmviz.gui.context import Context
from fmviz.gui.views.axis import PlainAxis
from fmviz.gui.views.canvas import Canvas
from fmviz.gui.views.keys import ColourKey, Strip
from fmviz.gui.views.view import View
from fmviz.gui.widgets import button, column, row
from fmviz.language import tr
from fmviz.pictures.frames import Ask, Frame
from fmviz.pictures.shapes import Plot, Rect, Shape

SMALLEST = QSize(40, 40)


class PlotView(View):
    canvas_type = Canvas

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.canvas = self.canvas_type(context.theme)
        self.axes = {side: PlainAxis(side, context.theme) for side in ("bottom", "left")}
        self.widget = pg.PlotWidget(viewBox=self.canvas, axisItems=self.axes, enableMenu=False)
        self.widget.hideButtons()
        self.widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.widget.setAcceptDrops(False)  # files dropped here are the window's
        self.widget.plotItem.layout.setContentsMargins(0, 8, 20, 0)
        self.strip, self.key = Strip(context.theme), ColourKey(context.theme)
        self.setLayout(
            column(self.strip, (row((self.widget, 1), self.key, spacing=0), 1), spacing=0)
        )
        self.reset = button(
            tr("Fit all"), tr("Choose the range automatically"), self.fit_all, "link"
        )
        self.reset.hide()
        self.controls.append(self.reset)
        self._chosen: Rect | None = None
        self._chosen_in: Hashable = None

        self.canvas.sigRangeChangedManually.connect(self.hold_range)
        self.canvas.sigResized.connect(self._resized)
        self.widget.scene().sigMouseMoved.connect(self._hover)
        self.widget.installEventFilter(self)
        context.theme.changed.connect(self._dress)
        context.document.staged.connect(self.begin)
        self._dress()

    @property
    def plot(self) -> Plot:
        return self.canvas.plot

    def shapes(self, tag: str) -> list[Shape]:
        return [shape for shape in (*self.plot.backdrop, *self.plot.shapes) if shape.tag == tag]

    def ask(self) -> Ask:
        size = (self.canvas.area.size() / self.context.theme.scale).toSize().expandedTo(SMALLEST)
        return Ask(size.width(), size.height(), self._chosen, self._chosen_in)

    def begin(self) -> None:
        """Another experiment or stage has begun."""
        self._chosen = None

    def hold_range(self, *_: object) -> None:
        self._chosen, self._chosen_in = self.canvas.visible_rect, self.plot.space
        self._follow_range()
        self.context.playback.refresh()

    def fit_all(self) -> None:
        self._chosen = None
        self.context.playback.refresh()

    def draw(self, picture: Any, frame: Frame) -> None:
        plot: Plot = picture
        before, self.canvas.plot = self.canvas.plot, plot
        if frame.request.asks[self.name].rect == self._chosen:  # else the user has moved on since
            if self.ask().rect_in(plot.space) is None:
                self._chosen = None
            self._chosen_in = plot.space
            if plot.rect != self.canvas.visible_rect:
                self.canvas.setRange(xRange=plot.rect[:2], yRange=plot.rect[2:], padding=0)
        if (before.x, before.y) != (plot.x, plot.y):
            self._describe_axes()
        if (before.rect, before.x, before.y) != (plot.rect, plot.x, plot.y):
            self._follow_range()
        self.reset.setVisible(self._chosen is not None)
        self.strip.explain(plot.legend, plot.note)
        self.key.show_key(plot.key, self.axes["bottom"].height())
        self.canvas.redraw()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        return False

    def _follow_range(self) -> None:
        self.axes["left"].fit_labels()
        across, up = ([at for at, _ in axis.current_ticks()] for axis in self.axes.values())
        self.canvas.grid = (across, up)
        self.canvas.redraw()

    def _describe_axes(self) -> None:
        self.axes["bottom"].describe(self.plot.x)
        self.axes["left"].describe(self.plot.y)

    def _resized(self) -> None:
        self._follow_range()
        self.context.playback.refresh()

    def _dress(self) -> None:
        self.widget.setBackground(self.context.theme.colours.card)
        self._describe_axes()
        self._follow_range()

    def _hover(self, at: QPointF | None) -> None:
        canvas = self.canvas
        pointer = None if at is None else canvas.mapFromScene(at)
        canvas.pointer = pointer if pointer is not None and canvas.area.contains(pointer) else None
        over = canvas.pointer is not None and canvas.handle_at(canvas.pointer) is not None
        shape = (
            Qt.CursorShape.PointingHandCursor
            if over and canvas.hint
            else Qt.CursorShape.ArrowCursor
        )
        self.widget.viewport().setCursor(shape)
        canvas.redraw()
