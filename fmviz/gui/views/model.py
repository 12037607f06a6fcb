"""The views of a model's inside: pairs, vectors, weights, and one row."""

from typing import Any

from fmviz.experiment.declare import settings_of
from fmviz.experiment.view_settings import View as ViewSettings
from fmviz.gui.context import Context
from fmviz.gui.panels.fields import TextField
from fmviz.gui.views.plot_view import PlotView
from fmviz.gui.widgets import label
from fmviz.language import later, tr
from fmviz.pictures.frames import Frame


class PairsView(PlotView):
    name, help = "pairs", later("The weight that the model gives each pair of features")

    def applies_to(self, frame: Frame) -> bool:
        return frame.run.settings["kind"] in ("fm", "pairwise")


class WeightsView(PlotView):
    name, help = "weights", later("The selected run's weights as they learn")

    def applies_to(self, frame: Frame) -> bool:
        return frame.data is not None


class VectorsView(PlotView):
    name, help = "vectors", later("Each feature's vector as a point. Click one for its neighbours")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._names: tuple[str, ...] = ()
        self.search = TextField(settings_of(ViewSettings)["search"], pause=100)
        self.search.setPlaceholderText(tr("Search"))
        self.search.setMaximumWidth(130)
        self.controls.append(self.search)
        self.search.edited.connect(lambda text: context.document.look(search=text))
        self.canvas.picked.connect(lambda at, _: context.document.look(search=self._names[at]))

    def applies_to(self, frame: Frame) -> bool:
        return bool(frame.run.settings["kind"] == "fm")

    def draw(self, picture: Any, frame: Frame) -> None:
        plot, self._names = picture
        super().draw(plot, frame)
        self.search.present(self.context.document.view.search)


class RowView(WeightsView):
    name, help = "row", later("One training row's prediction, term by term")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.row = TextField(settings_of(ViewSettings)["row"], pause=100)
        self.row.setMaximumWidth(60)
        self.controls += [label(tr("Row") + " ", "faint"), self.row]
        self.row.edited.connect(lambda row: context.document.look(row=row))
        self.row.refused.connect(context.complain)
        self.canvas.setMouseEnabled(False, False)

    def draw(self, picture: Any, frame: Frame) -> None:
        super().draw(picture, frame)
        self.row.present(min(self.context.document.view.row, frame.data.rows if frame.data else 1))
