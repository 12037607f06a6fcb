"""The Fit view, on which the points of a small data set can be edited."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from fmviz.errors import InputError
from fmviz.experiment.data_settings import Point
from fmviz.experiment.edits import with_points
from fmviz.experiment.view_settings import FITS
from fmviz.gui.context import Context
from fmviz.gui.views.plot_view import PlotView
from fmviz.gui.widgets import add_choices, menu_button
from fmviz.language import later, tr
from fmviz.pictures.frames import DataFrame, Frame


class FitView(PlotView):
    name, help = "fit", later("The data and each run's prediction")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._data: DataFrame | None = None
        self.options = menu_button(
            tr("Show ▾"), tr("What to draw the prediction against"), self._fill
        )
        self.controls.append(self.options)
        self.canvas.dragged.connect(self._move)
        self.canvas.dropped.connect(context.document.end_gesture)
        self.canvas.picked.connect(self._remove)
        self.canvas.double_clicked.connect(self._add)

    def applies_to(self, frame: Frame) -> bool:
        return frame.data is not None

    def draw(self, picture: Any, frame: Frame) -> None:
        super().draw(picture, frame)
        self._data = frame.data
        editable = bool(frame.data and frame.data.points) and self.plot.handles is not None
        self.canvas.can_drag = editable
        self.canvas.hint = (
            tr("Drag to move, right-click to remove\nDouble-click elsewhere to add") * editable
        )

    def _fill(self, menu: QMenu) -> None:
        if self._data is None:
            return
        document, numeric = self.context.document, self._data.numeric_features
        usable = {"actual": True, "boundary": self._data.is_classification and len(numeric) > 1}
        fits = {name: tr(text) for name, text in FITS.items() if usable.get(name, bool(numeric))}
        assert isinstance(self.plot.space, tuple)
        add_choices(menu, fits, self.plot.space[:1], lambda fit: document.look(fit=fit))
        if len(numeric) > 1:
            menu.addSeparator()
            fit = self.plot.space[0] if self.plot.space[0] != "actual" else "along"
            features = {name: tr("Along {name}", name=name) for name in numeric[:200]}
            add_choices(
                menu, features, [self.plot.x.label], lambda n: document.look(fit=fit, along=n)
            )

    def _replace(self, index: int | None, by: tuple[Point, ...]) -> None:
        """Replace a point by none or one. With no index, add to the training points."""
        if not (self.canvas.can_drag and self._data and self._data.points):
            return
        document = self.context.document
        data = document.experiment.data
        train, held_out = (data.points, data.eval_points) if data.points else self._data.points
        if index is None:
            train += by
        elif index < len(train):
            train = train[:index] + by + train[index + 1 :]
        else:
            index -= len(train)
            held_out = held_out[:index] + by + held_out[index + 1 :]
        if not train:
            self.context.complain(InputError(tr("The last training point cannot be removed.")))
            return
        self.hold_range()
        names = (self._data.numeric_features[0], self._data.target)
        held = self.canvas.held is not None
        edited = with_points(document.experiment, names, train, held_out)
        document.edit(edited, "point" if held else None, dragging=held)

    def _move(self, index: int, x: float, y: float) -> None:
        self._replace(index, (self.canvas.rounded(x, y),))

    def _add(self, x: float, y: float) -> None:
        self._replace(None, (self.canvas.rounded(x, y),))

    def _remove(self, index: int, button: Qt.MouseButton) -> None:
        if button == Qt.MouseButton.RightButton:
            self._replace(index, ())
