"""The Loss view: curves over the steps."""

from typing import Any

from PySide6.QtWidgets import QMenu

from fmviz.experiment.view_settings import CURVES
from fmviz.gui.context import Context
from fmviz.gui.views.plot_view import PlotView
from fmviz.gui.widgets import add_choices, button, in_words, menu_button
from fmviz.language import later, tr
from fmviz.pictures.frames import Frame


class CurvesView(PlotView):
    name, help = "curves", later("The loss and other curves over the steps")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        look = context.document.look
        self.log_x = button(
            tr("log x"), tr("A logarithmic step axis"), lambda: look(log_x=self.log_x.isChecked())
        )
        self.log_y = button(
            tr("log y"), tr("A logarithmic value axis"), lambda: look(log_y=self.log_y.isChecked())
        )
        self.options = menu_button(tr("Show ▾"), tr("Which curve to draw"), self._fill)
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
            menu,
            in_words(CURVES),
            [document.view.curve],
            lambda name: document.look(curve=name, log_y=None),
        )
