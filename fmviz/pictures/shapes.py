"""The shapes that a plot is made of, in data coordinates. The theme turns inks into colours."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fmviz.arrays import Floats

Ink = int | str
"""A run's index, or a role: a colour of the theme, or what `group_ink` gives."""
GROUP_INKS = 10


def group_ink(index: int) -> str:
    return f"group{index % GROUP_INKS}"


class Rect(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @property
    def size(self) -> Floats:
        return np.array([self.right - self.left, self.top - self.bottom])

    @property
    def corner(self) -> Floats:
        return np.array([self.left, self.bottom])


@dataclass(frozen=True, eq=False, kw_only=True)
class Shape:
    ink: Ink = "text"
    opacity: float = 1.0
    tag: str = ""  # what it stands for, such as "path" or "optimum"


@dataclass(frozen=True, eq=False)
class Line(Shape):
    points: Floats  # a row of NaN breaks it
    width: float = 2.0
    dashed: bool = False
    halo: bool = False


@dataclass(frozen=True, eq=False)
class Segments(Shape):
    tails: Floats
    heads: Floats
    width: float = 1.0
    arrows: bool = False


@dataclass(frozen=True, eq=False)
class Dots(Shape):
    points: Floats
    size: float = 9.0
    form: Literal["dot", "ring", "cross", "diamond"] = "dot"
    keep_clear: bool = False  # faint labels give way to them


@dataclass(frozen=True, eq=False)
class Bars(Shape):
    """Rectangles, each a row of left, right, bottom, top."""

    rects: Floats


@dataclass(frozen=True, eq=False)
class Band(Shape):
    outline: Floats


@dataclass(frozen=True, eq=False)
class Label(Shape):
    """Plain text beside a point, on the first side that has room."""

    point: Floats
    text: str
    side: Literal["above", "below", "left", "right", "centre"] = "above"
    pinned: bool = False  # on another side it would seem to belong to something else


@dataclass(frozen=True, eq=False)
class Image(Shape):
    """Row 0 is at the bottom. Levels 1 to 255 go through a ramp and 0 is a gap; or RGBA."""

    pixels: NDArray[np.uint8]
    rect: Rect
    ramp: Literal["loss", "signed", "classes"] = "loss"
    smooth: bool = True
    shade: NDArray[np.uint8] | None = None  # how much to darken each pixel


class Axis(NamedTuple):
    label: str = ""
    scale: Literal["linear", "log", "log-steps", "hidden"] = "linear"
    names: tuple[tuple[float, str], ...] = ()  # ticks, where they are not numbers


STEP_ZERO = -0.3  # where step 0 stands on a log axis


class Key(NamedTuple):
    """A colour key: what the levels of an image mean."""

    title: str
    ticks: tuple[tuple[float, str], ...]  # from 0 at the bottom to 1
    ramp: str = "loss"


class LegendEntry(NamedTuple):
    text: str
    ink: Ink
    form: str = "dot"  # a form of Dots, "line" or "dashed"


@dataclass(frozen=True, eq=False)
class Plot:
    rect: Rect
    x: Axis = Axis()
    y: Axis = Axis()
    shapes: tuple[Shape, ...] = ()
    backdrop: tuple[Shape, ...] = ()  # the same tuple while it is unchanged, so it is painted once
    space: Hashable = None  # what the coordinates mean; a range chosen in another space is void
    note: str = ""
    key: Key | None = None
    legend: tuple[LegendEntry, ...] = ()
    grid: bool = True
    readout: Callable[[float, float], str] | None = None
    handles: Floats | None = None  # points that can be dragged or clicked


def levels_of(shares: Floats) -> NDArray[np.uint8]:
    """Image levels for shares from 0 to 1, and gaps for NaN."""
    return np.nan_to_num(1 + 254 * np.clip(shares, 0, 1), nan=0).astype(np.uint8)


def message(text: str) -> Plot:
    """A plot that only says why there is nothing to draw."""
    label = Label(np.array([0.5, 0.5]), text, "centre", ink="faint", tag="message")
    hidden = Axis(scale="hidden")
    return Plot(Rect(0, 1, 0, 1), hidden, hidden, (label,), space="message", grid=False)


def span(values: Floats, margin: float = 0.06) -> tuple[float, float]:
    """A range around the finite values, never empty and never past what can be drawn."""
    finite = np.clip(values[np.isfinite(values)], -1e150, 1e150)
    if not len(finite):
        return 0.0, 1.0
    low, high = float(finite.min()), float(finite.max())
    if high - low <= max(1e-9 * max(abs(low), abs(high)), 1e-150):
        room = abs(high) / 10 if abs(high) > 1e-150 else 1.0
        return low - room, high + room
    return low - margin * (high - low), high + margin * (high - low)


def steady(low: float, high: float) -> tuple[float, float]:
    """Rounded outward, so that a range that grows a little stays as it is."""
    unit = 2.0 ** np.floor(np.log2((high - low) / 10))
    return float(np.floor(low / unit) * unit), float(np.ceil(high / unit) * unit)
