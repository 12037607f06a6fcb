"""The Loss view: curves over the steps."""

from typing import Any

from PySide6.QtWidgets import QMenu

from fmviz.experiment.view_settings import CURVES
from fmviz.gui.context import Context
from fmviz.gui.views.plot_view import PlotView
from fmviz.gui.widgets import add_choices, button, menu_button
from fmviz.pictures.frames import Frame


class CurvesView(PlotView):
    name, help = "curves", "The loss and other curves over the steps"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        look = context.document.look
        self.log_x = button(
            "log x", "A logarithmic step axis", lambda: look(log_x=self.log_x.isChecked())
        )
        self.log_y = button(
            "log y", "A logarithmic value axis", lambda: look(log_y=self.log_y.isChecked())
        )
        self.options = menu_button("Show ▾", "Which curve to draw", self._fill)
        for toggle in (self.log_x, self.log_y):
            toggle.setCheckable(True)
        self.controls += [self.log_x, self.log_y, self.options]

    def draw(self, picture: Any, frame: Frame) -> None:
        super().draw(picture, frame)
        self.log_x.setChecked(self.plot.x.scale != "linear")
        self.log_y.setChecked(self.plot.y.scale != "linear")

    def _fill(self, menu: QMenu) -> None:
        document = self.context.document
        add_choices(
            menu, CURVES, [document.view.curve], lambda name: document.look(curve=name, log_y=None)
        )
