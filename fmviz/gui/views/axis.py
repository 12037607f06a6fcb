"""An axis whose ticks are round numbers, powers of ten or names, and never rescaled."""

import html
import math
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QFontMetricsF, QGuiApplication

from fmviz.gui.theme import Theme
from fmviz.pictures.shapes import STEP_ZERO, Axis
from fmviz.text import number

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
LONGEST_NAME = 22


def round_ticks(low: float, high: float, most: float) -> list[float]:
    rough = (high - low) / max(most, 2)
    if not 0 < rough < math.inf:
        return []
    power = 10.0 ** math.floor(math.log10(rough))
    unit = next((power * n for n in (1, 2, 5) if power * n >= rough), 10 * power)
    return [n * unit for n in range(math.ceil(low / unit), math.floor(high / unit) + 1)]


def labelled(values: list[float]) -> list[str]:
    """With the fewest digits that say each value."""
    gap = min(np.abs(np.diff(values)), default=math.inf)
    for digits in range(3, 17):
        if all(abs(float(f"{value:.{digits}g}") - value) <= gap / 100 for value in values):
            break
    return [number(value, digits).replace("-", "−") for value in values]


def ticks(
    axis: Axis, low: float, high: float, most: float, letters: int = LONGEST_NAME
) -> list[tuple[float, str]]:
    if axis.names:
        every = max(1, math.ceil((high - low) / most))  # names stand one apart
        return [
            (at, _short(name, letters)) for at, name in axis.names[::every] if low <= at <= high
        ]
    if axis.scale == "linear":
        values = round_ticks(low, high, most)
        return list(zip(values, labelled(values), strict=True))
    zero = []
    if axis.scale == "log-steps":
        zero, low = [(STEP_ZERO, "0")] * (low <= STEP_ZERO), max(low, 0)
    low, high = max(low, -323), min(high, 308)
    if high - low < 2.2:
        values = round_ticks(10**low, 10**high, most) if high > low else []
        if high - low > 0.8:
            decades = range(math.floor(low), math.ceil(high))
            values = [n * 10.0**d for d in decades for n in (1, 2, 5)[:: 1 if most > 4 else 2]]
        values = [v for v in values if v > 0 and low <= math.log10(v) <= high]
        return zero + list(zip(map(math.log10, values), labelled(values), strict=True))
    powers = [p for p in round_ticks(low, high, min(most * 1.4, high - low)) if p == int(p)]
    return zero + [(p, _power(int(p))) for p in powers]


def _power(exponent: int) -> str:
    return (
        number(10.0**exponent)
        if -2 <= exponent <= 2
        else "10" + str(exponent).translate(SUPERSCRIPTS)
    )


def _widest(found: list[tuple[float, str]]) -> float:
    """In pixels, at the normal text size."""
    metrics = QFontMetricsF(QGuiApplication.font())
    return max((metrics.horizontalAdvance(text) for _, text in found), default=0.0)


def _short(name: str, letters: int) -> str:
    return name if len(name) <= letters else f"{name[: letters - 8]}…{name[-7:]}"


class PlainAxis(pg.AxisItem):
    def __init__(self, side: str, theme: Theme) -> None:
        self.axis, self._theme = Axis(), theme
        self._ticks: dict[float, str] = {}
        super().__init__(side)
        self.enableAutoSIPrefix(False)
        self.setStyle(tickLength=0, tickAlpha=0, tickTextOffset=6, hideOverlappingLabels=False)
        self.setPen(pg.mkPen((0, 0, 0, 0)))

    def describe(self, axis: Axis) -> None:
        self.axis = axis
        faint = self._theme.colours.faint
        self.setTextPen(faint)
        font = QGuiApplication.font()
        font.setPointSizeF(self._theme.point_size)
        self.setTickFont(font)
        self.label.setFont(font)
        self.setLabel(html.escape(axis.label), color=faint)
        self.setVisible(axis.scale != "hidden")
        self.fit_labels()

    def current_ticks(self) -> list[tuple[float, str]]:
        upright = self.orientation == "left"
        length = (self.height() if upright else self.width()) / self._theme.scale
        low, high = sorted(map(float, self.range))
        room = (13 if self.axis.names else 42) if upright else 52 if self.axis.names else 68
        whole = self.getViewWidget().width() / self._theme.scale if self.getViewWidget() else 0
        letters = max(LONGEST_NAME, int(whole / 24) * upright)
        found = ticks(self.axis, low, high, max(1.0, length / room), letters)
        if not upright and (needed := _widest(found) + 14) > room:
            found = ticks(self.axis, low, high, max(1.0, length / needed))
        return found

    def fit_labels(self) -> None:
        """Wide enough for the ticks, in steps, so that the plot does not shiver as they change."""
        if self.axis.scale == "hidden":
            size = 0
        elif self.orientation == "left":
            widest = _widest(self.current_ticks())
            size = 12 + 18 * bool(self.axis.label) + 16 * max(2, math.ceil(widest / 16))
        else:
            size = 44 if self.axis.label else 26
        (self.setWidth if self.orientation == "left" else self.setHeight)(size * self._theme.scale)

    def boundingRect(self) -> Any:
        overhang = (
            14 * self._theme.scale * (self.orientation == "bottom")
        )  # room for the ticks at the very ends
        return super().boundingRect().adjusted(-overhang, 0, overhang, 0)

    def tickValues(self, *_: Any) -> list[tuple[float, list[float]]]:
        self._ticks = dict(self.current_ticks())
        return [(1.0, list(self._ticks))]

    def tickStrings(self, values: list[float], *_: Any) -> list[str]:
        return [self._ticks.get(value, "") for value in values]
