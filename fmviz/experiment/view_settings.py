"""How an experiment is looked at: the [view] table, and a lesson's stages."""

from dataclasses import dataclass
from typing import Any

from fmviz.experiment.declare import setting

TABS = {
    "map": "Landscape",
    "3d": "3-D",
    "pairs": "Pairs",
    "vectors": "Vectors",
    "fit": "Fit",
    "step": "This step",
    "weights": "Weights",
    "row": "One row",
    "curves": "Loss",
    "steps": "Table",
    "race": "Race",
    "sweep": "Sweep",
}
Range = tuple[float, float]

LAYERS = {
    "step": "Gradient and step",
    "velocity": "Velocity",
    "rates": "Effective rates",
    "batches": "Mini-batch gradients",
    "field": "Gradient field",
    "curvature": "Curvature ellipse",
    "penalty": "Penalty's shape",
    "basins": "Basin map",
    "tries": "Try every value",
}
CURVES = {
    "loss": "Loss",
    "gradient_norm": "Gradient norm",
    "step_length": "Step length",
    "lr": "Learning rate",
    "parameters": "Parameters",
}
FITS = {
    "along": "Along a feature",
    "rows": "Each row's prediction",
    "actual": "Predicted against actual",
    "boundary": "Decision boundary",
}


@dataclass(frozen=True, kw_only=True)
class View:
    selected: int = setting(1, "Selected", "The number of the run that is selected.", at_least=1)
    tabs: tuple[str, ...] = setting((), "Tabs", "The views in front.", choices=TABS)
    across: Range | None = setting(None, "Across", "The landscape's horizontal range.")
    up: Range | None = setting(None, "Up", "The landscape's vertical range.")
    axes: tuple[str, ...] = setting(
        (), "Axes", 'The landscape\'s two parameters, or ["pca"] for the plane of the path.'
    )
    layers: tuple[str, ...] = setting(
        (), "Layers", "What is drawn over the landscape.", choices=LAYERS
    )
    fit: str | None = setting(None, "Fit", "What the Fit view draws.", choices=FITS)
    along: str | None = setting(None, "Along", "The feature on the Fit view's horizontal axis.")
    curve: str = setting("loss", "Curve", "What the curves show.", choices=CURVES)
    log_x: bool | None = setting(None, "log x", "A logarithmic step axis for the curves.")
    log_y: bool | None = setting(None, "log y", "A logarithmic value axis for the curves.")
    target_loss: float | None = setting(
        None, "Target loss", "A race ranks the runs by their steps to this training loss."
    )
    vary: tuple[str, ...] = setting(
        (), "Vary", 'One or two settings to sweep, each as "KEY=V1,V2,...".'
    )
    seeds: int = setting(
        1, "Seeds", "How many splits and starts each cell is tried on.", at_least=1, at_most=100
    )
    row: int = setting(1, "Row", "The training row that One row takes apart.", at_least=1)
    search: str = setting("", "Search", "Find a feature, and its nearest neighbours.")
    legend: bool = setting(False, "Legend", "Name the runs above each plot.")
    fill: str | None = setting(None, "Fill", "The view that fills the window.", choices=TABS)
    waiting: tuple[int, ...] = setting((), "Waiting", "Runs that a later stage will show.")


@dataclass(frozen=True, kw_only=True)
class Stage:
    caption: str = setting("", "Caption", "What to notice at this stage.")
    runs: tuple[int, ...] | None = setting(
        None, "Runs", "The numbers of the runs on show. Auto shows all.", at_least=1
    )
    step: int | None = setting(None, "Step", "The step to play to. Auto is the end.", at_least=0)
    set: tuple[str, ...] = setting(
        (), "Set", 'Settings that change at this stage, each as "KEY=VALUE".'
    )
    view: tuple[tuple[str, Any], ...] = ()
    """The keys of the view table that this stage overrides."""
