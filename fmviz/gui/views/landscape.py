"""The loss landscape, as a map and in three dimensions."""

from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from fmviz.experiment.edits import edit_run, root_of
from fmviz.experiment.view_settings import LAYERS
from fmviz.gui.context import Context
from fmviz.gui.views.canvas import Canvas
from fmviz.gui.views.plot_view import PlotView
from fmviz.gui.widgets import add_choices, menu_button
from fmviz.language import later, tr
from fmviz.pictures.frames import ANY_SPACE, PCA, Ask, Frame, Landscape
from fmviz.pictures.shapes import Rect


class MapView(PlotView):
    name, help = "map", later("The loss from above: blue is good, red is bad")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._landscape = Landscape((), (), (), ())
        self._is_random = False
        self._start: tuple[float, ...] | None = None
        self.plane = menu_button(
            tr("Plane ▾"), tr("Which two directions the map shows"), self._fill_plane
        )
        self.layers = menu_button(
            tr("Layers ▾"), tr("More to draw over the map"), self._fill_layers
        )
        self.controls += [self.plane, self.layers]
        self.plane.hide()
        self.canvas.can_drag = True
        self.canvas.hint = tr("Drag to move the start")
        self.canvas.dragged.connect(self._move_start)
        self.canvas.dropped.connect(context.document.end_gesture)
        self.canvas.double_clicked.connect(lambda x, y: self._move_start(0, x, y))

    def begin(self) -> None:
        view = self.context.document.view
        given = view.across and view.across[0] < view.across[1]
        up = view.up if view.up and view.up[0] < view.up[1] else (0.0, 0.0)
        self._chosen = Rect(*view.across, *up) if view.across and given else None
        self._chosen_in = ANY_SPACE

    def hold_range(self, *_: object) -> None:
        super().hold_range()
        rect = self.canvas.visible_rect
        self.context.document.look(across=rect[:2], up=rect[2:])

    def draw(self, picture: Any, frame: Frame) -> None:
        plot, self._landscape = picture
        self._start, self._is_random = frame.start, frame.run.settings["kind"] == "fm"
        super().draw(plot, frame)
        if self._chosen is None and frame.request.view.across:
            self.context.document.look(across=None, up=None)
        self.plane.setVisible(len(self._landscape.choices) > 2)

    def _move_start(self, _: int, x: float, y: float) -> None:
        """Every run that starts where the selected one does moves with it."""
        places, document = self._landscape.start_places, self.context.document
        if self._start is None or not places:
            return
        if self._chosen is None:
            self.hold_range()
        start = list(self._start)
        for place, value in zip(places, self.canvas.rounded(x, y), strict=False):
            start[place] = value
        experiment = document.experiment
        moved = experiment.runs[root_of(experiment, document.selected)]

        def shape(run: Any) -> tuple[object, ...]:
            model = replace(experiment.model_of(run), loss=None, l1=0, l2=0)
            return (
                run.start,
                run.fork_of,
                model,
                run.seed if self._is_random and run.start is None else 0,
            )

        for index, run in enumerate(experiment.runs):
            if shape(run) == shape(moved):
                experiment = edit_run(experiment, index, start=tuple(start))
        held = self.canvas.held is not None
        document.edit(experiment, "start" if held else None, dragging=held)

    def _fill_layers(self, menu: QMenu) -> None:
        document = self.context.document

        def toggle(name: str) -> None:
            document.look(layers=tuple(sorted(set(document.view.layers) ^ {name})))

        usable = {name: tr(text) for name, text in LAYERS.items() if name in self._landscape.layers}
        add_choices(menu, usable, document.view.layers, toggle)

    def _fill_plane(self, menu: QMenu) -> None:
        document, axes, choices = self.context.document, *self._landscape[:2]
        pair = axes if set(axes) <= set(choices) else choices[:2]

        def choose(which: int, name: str) -> None:
            other = pair[1 - which] if pair[1 - which] != name else pair[which]
            document.look(axes=(name, other) if which == 0 else (other, name))

        for which, title in enumerate((tr("Across"), tr("Up"))):
            submenu = menu.addMenu(title)
            submenu.setStyleSheet("QMenu { menu-scrollable: 1; }")
            names = {name: name for name in choices}
            add_choices(submenu, names, [axes[which]], lambda name, w=which: choose(w, name))  # type: ignore[misc]
        menu.addSeparator()
        factors = tuple(name for name in choices if name.startswith("v[") and name.endswith(", 1]"))
        planes: dict[tuple[str, ...], str] = {(PCA,): tr("Principal components of the path")}
        if len(factors) >= 2:
            planes[factors[:2]] = tr("Two factors, with the saddle at zero")
        add_choices(menu, planes, [document.view.axes], lambda axes: document.look(axes=axes))


class Turntable(Canvas):
    turned = Signal(float, float, float)  # degrees around, degrees up, and a factor of zoom

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        event.accept()
        moved = event.pos() - event.lastPos()
        self.turned.emit(-0.4 * moved.x(), 0.3 * moved.y(), 1.0)

    def wheelEvent(self, event: Any, axis: int | None = None) -> None:
        event.accept()
        self.turned.emit(0.0, 0.0, 1.001 ** event.delta())


class ReliefView(PlotView):
    name, help = "3d", later("The same landscape as a surface that turns")
    canvas_type = Turntable

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.camera = (-14.0, 52.0, 1.0)
        self.canvas.turned.connect(self._turn)

    def ask(self) -> Ask:
        view = self.context.document.view
        rect = Rect(*view.across, *view.up) if view.across and view.up else None
        rect = rect if rect and (rect.size > 0).all() else None
        return replace(super().ask(), rect=rect, space=ANY_SPACE, detail=self.camera)

    def draw(self, picture: Any, frame: Frame) -> None:
        self._chosen = frame.request.asks[self.name].rect  # the plot's own range is always taken
        super().draw(picture, frame)
        self.reset.hide()

    def _turn(self, around: float, up: float, zoom: float) -> None:
        turn, tilt, size = self.camera
        self.camera = (
            turn + around,
            float(np.clip(tilt + up, 3, 90)),
            float(np.clip(size * zoom, 0.5, 4)),
        )
        self.context.playback.refresh()
