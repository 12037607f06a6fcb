"""What the window asks of the worker, and what it gets back. Nothing here changes once made."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fmviz.experiment.data_settings import Point
from fmviz.experiment.settings import Experiment
from fmviz.experiment.sweep import Varied
from fmviz.experiment.view_settings import View
from fmviz.pictures.shapes import Rect

ANY_SPACE = "any"
PCA = "pca"


@dataclass(frozen=True)
class Ask:
    """One visible view's wish."""

    width: int = 600
    height: int = 400
    rect: Rect | None = None  # chosen by the user
    space: Hashable = None  # of the plot that `rect` was chosen on
    detail: Hashable = None  # what only this view knows, such as the angles of the 3-D view

    def rect_in(self, space: Hashable) -> Rect | None:
        return self.rect if self.space in (space, ANY_SPACE) else None


@dataclass(frozen=True)
class Request:
    experiment: Experiment
    step: int = 0
    view: View = field(default_factory=View)
    asks: Mapping[str, Ask] = field(default_factory=dict)
    generation: int = 0
    opening: int = 0  # counts what has been opened, since a file may have changed in between
    playing: bool = False  # then a nearby recorded step will do, and estimates too
    preview: bool = False  # also draw the rest of each run, faintly


@dataclass(frozen=True)
class RunFrame:
    name: str
    title: str  # the name with what tells it from the others
    settings: Mapping[str, Any]  # resolved
    step: int  # the one shown: no later than the run's end
    status: str
    summary: str
    message: str
    rate_may_help: bool
    stability_limit: float | None
    parameter_count: int


@dataclass(frozen=True)
class DataFrame:
    name: str
    rows: int  # in training
    summary: str
    notes: tuple[str, ...]
    target: str
    columns: tuple[str, ...]
    groupable: tuple[str, ...]
    numeric_features: tuple[str, ...]
    has_categories: bool
    is_classification: bool
    points: tuple[tuple[Point, ...], tuple[Point, ...]] | None  # if they can be edited


@dataclass(frozen=True)
class Frame:
    request: Request
    step: int
    last_step: int
    trained: int  # every run has come this far, or has ended
    busy: bool  # a later frame may show more, with nothing else changed
    selected: int
    runs: tuple[RunFrame, ...]
    data: DataFrame | None
    start: tuple[float, ...] | None  # of the selected run, if it is short enough to edit
    parameters: Mapping[str, float]  # of a small selected run, in the data's units
    errors: Mapping[str, float]
    scores: Mapping[str, float]  # a classifier's, on the evaluation rows if there are any
    estimated: bool  # the errors come from the latest record
    objective: float
    pictures: Mapping[str, Any]

    @property
    def run(self) -> RunFrame:
        return self.runs[self.selected]


class Sheet(NamedTuple):
    """A table of text."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    current: int | None = None
    note: str = ""
    runs: tuple[int, ...] = ()  # the run behind each row


class Arithmetic(NamedTuple):
    """One step worked through."""

    optimizer: str
    heading: str
    rows: Sheet | None
    parts: tuple[tuple[str, tuple[str, ...]], ...]  # titled lists of lines


class SweepResults(NamedTuple):
    varied: tuple[Varied, ...]
    errors: tuple[tuple[float, float], ...]  # train and evaluation, in the order of the cells


class Landscape(NamedTuple):
    """What the landscape's controls need, besides its plot."""

    axes: tuple[str, ...]
    choices: tuple[str, ...]
    start_places: tuple[int, ...]  # where the axes stand in `start`; empty if it cannot be dragged
    layers: tuple[str, ...]  # those that apply
