"""Bar pictures: the weights as they learn, and one row's prediction taken apart."""

from collections.abc import Iterator
from itertools import combinations, islice

import numpy as np

from fmviz.arrays import Floats, Ints, Rows
from fmviz.language import later, tr
from fmviz.learn.model import predict
from fmviz.pictures.frames import Ask
from fmviz.pictures.pairs import latest_theta
from fmviz.pictures.scene import Scene
from fmviz.pictures.shapes import (
    Axis,
    Bars,
    Ink,
    Label,
    Line,
    Plot,
    Rect,
    Shape,
    message,
    span,
    steady,
)
from fmviz.text import number
from fmviz.training.metrics import probability
from fmviz.training.task import Design, Task

BAR_PIXELS = 15
NAMED_CELL_PIXELS = 80
VALUE_PIXELS = 85  # for the number after a bar
ROOMY_PIXELS = 300
NEAR_ZERO = 0.01  # of the largest weight
MOST_TERMS = 5  # of each sort; the rest are added up
MOST_PAIRS_LISTED = 2000
OTHERS = {"linear": later("other linear terms"), "pair": later("other pair terms")}


def weights(scene: Scene, ask: Ask) -> Plot:
    task, design = scene.task, scene.task.design
    if design is None:
        return message(tr("A formula has no weights."))
    width = 1 + task.problem.rank
    seen = design.by_frequency
    shown = np.sort(seen[: max(3, ask.height // BAR_PIXELS)])
    every, latest = (
        theta[1::width] for theta in (scene.theta(scene.selected), latest_theta(scene))
    )
    values, y = every[shown], -np.arange(len(shown), dtype=float)
    reach = steady(*span(np.concatenate([[0], values, latest[shown]]), 0.1))
    space = ("weights", len(shown), task.size)
    rect = ask.rect_in(space) or Rect(*reach, -len(shown) + 0.4, 0.6)
    names = [design.feature_name(int(feature)) for feature in shown]
    bars = Bars(
        np.column_stack([0 * y, values, y - 0.36, y + 0.36]), ink=scene.selected, tag="weights"
    )
    sizes = np.abs(every[seen])
    notes = [tr("The {count} most frequent of {total:,}", count=len(shown), total=len(seen))] * (
        len(shown) < len(seen)
    )
    notes += [
        f"Σ|w| {number(sizes.sum(), 3)}",
        f"Σw² {number(float(sizes @ sizes), 3)}",
        tr(
            "{count:,} near 0",
            count=np.count_nonzero(sizes <= NEAR_ZERO * sizes.max(initial=0)),
        ),
    ]

    def readout(_: float, at: float) -> str:
        place = round(-at)
        return f"{names[place]}  {number(values[place], 5)}" if 0 <= place < len(names) else ""

    return Plot(
        rect,
        Axis(tr("weight") + tr(", on scaled data") * (design.scaling != "none")),
        Axis(names=tuple(zip(y.tolist(), names, strict=True))),
        (bars, Line(np.array([[0, rect.bottom], [0, rect.top]]), 1, ink="faint")),
        space=space,
        note="\n".join(notes),
        readout=readout,
    )


def terms_of(task: Task, theta: Floats, row: Rows, most: int) -> list[tuple[str, float, str]]:
    """A name, a value and a sort for each term. They add up to the prediction, in its units."""
    design, rank = task.design, task.problem.rank
    assert design is not None
    held, x = row.features[row.values != 0].astype(int), row.values[row.values != 0]
    parameters, target = theta[1:].reshape(-1, 1 + rank)[held], design.encoding.target
    names = [design.feature_name(feature) for feature in held.tolist()]
    linear, vectors = parameters[:, 0] * x, parameters[:, 1:] * x[:, None]

    def largest(
        values: list[tuple[str, float]], total: float, sort: str
    ) -> Iterator[tuple[str, float, str]]:
        kept = sorted(values, key=lambda term: -abs(term[1]))[:most]
        yield from (
            (name, target.spread * value, sort) for name, value in values if (name, value) in kept
        )
        if len(values) > len(kept):
            yield tr(OTHERS[sort]), target.spread * (total - sum(v for _, v in kept)), sort

    pairs = islice(combinations(range(len(held) if rank else 0), 2), MOST_PAIRS_LISTED)
    pair_terms = [(f"{names[i]} × {names[j]}", float(vectors[i] @ vectors[j])) for i, j in pairs]
    return [
        (tr("bias"), float(target.unscale(theta[0])), "bias"),
        *largest(list(zip(names, linear.tolist(), strict=True)), linear.sum(), "linear"),
        *largest(pair_terms, pair_sums(vectors)[0], "pair"),
    ]


def pair_sums(vectors: Floats) -> tuple[float, float]:
    """The sum over pairs of x_i v_i: pair by pair, and by the fast form."""
    fast = (vectors.sum(axis=0) ** 2 - (vectors**2).sum(axis=0)).sum() / 2
    some = vectors[:MOST_PAIRS_LISTED]
    return float(np.triu(some @ some.T, 1).sum() if len(some) == len(vectors) else fast), float(
        fast
    )


def one_row(scene: Scene, ask: Ask) -> Plot:
    task, design = scene.task, scene.task.design
    if design is None:
        return message(tr("A formula has no rows."))
    index = min(scene.request.view.row, design.train.size) - 1
    row, theta = design.train.take(np.array([index])), scene.theta(scene.selected)
    rows_for_each_sort = (ask.height // BAR_PIXELS - 3) // (2 if task.problem.rank else 1)
    terms = terms_of(task, theta, row, min(MOST_TERMS, max(2, rows_for_each_sort - 1)))
    is_narrow = ask.width < ROOMY_PIXELS
    ends = np.cumsum([0.0, *(value for _, value, _ in terms)])
    target, logistic = design.encoding.target, design.encoding.logistic
    prediction = float(target.unscale(predict(row, theta, task.problem.rank))[0])
    actual = float(target.unscale(row.targets)[0])
    low, high = steady(*span(np.append(ends, 0 if logistic else actual), 0.02))
    rect = Rect(
        low,
        high + (high - low) * VALUE_PIXELS / max(ask.width - VALUE_PIXELS, 40),
        -len(terms) - 0.6,
        1.6,
    )
    shapes = list(_encoding(row.features.astype(int), design, rect, ask.width))
    inks = {"bias": "faint", "linear": "group0", "pair": "group1"}
    steps: list[tuple[float, float, Ink, str]] = [
        (ends[n], ends[n + 1], inks[sort], sort) for n, (_, _, sort) in enumerate(terms)
    ]
    for n, (first, last, ink, sort) in enumerate([*steps, (0, prediction, scene.selected, "sum")]):
        shapes.append(Bars(np.array([[first, last, -n - 0.33, -n + 0.33]]), ink=ink, tag=sort))
        text = f"{'+' if last >= first and sort != 'sum' else ''}{number(last - first)}"
        shapes.append(Label(np.array([max(first, last), -n]), text, "right", pinned=True))
    names = [
        tr("encoding"),
        *(name for name, _, _ in terms),
        tr("score") if logistic else tr("prediction"),
    ]
    return Plot(
        rect,
        Axis(tr("log odds") if logistic else "" if is_narrow else target.column),
        Axis(names=tuple((1.0 - n, name) for n, name in enumerate(names))),
        tuple(shapes),
        space="row",
        note="\n".join(
            islice(_row_notes(task, theta, row, prediction, actual), 3 if is_narrow else None)
        ),
        grid=False,
    )


def _encoding(held: Ints, design: Design, rect: Rect, pixels: int) -> Iterator[Shape]:
    """The row's features as a strip of cells, with those that it holds lit."""
    count, left, width = design.encoding.size, rect.left, rect.size[0]
    cell = max(1 / count, 0.004)

    def cells(places: Floats | Ints, size: float) -> Floats:
        starts = left + width * places / count
        return np.column_stack([starts, starts + width * size, 0 * starts + 0.7, 0 * starts + 1.3])

    every = cells(np.arange(count), 0.85 * cell) if count <= 130 else cells(np.zeros(1), 1)
    yield Bars(every, ink="hover", tag="features")
    yield Bars(cells(held[:500], 0.85 * cell), ink="group0", tag="held")
    for place in range(count if count * NAMED_CELL_PIXELS <= pixels else 0):
        name = design.feature_name(place)
        centre = np.array([left + width * (place + 0.425) / count, 1])
        yield Label(centre, name.partition("=")[2] or name, "centre", tag="feature")


def _row_notes(
    task: Task, theta: Floats, row: Rows, prediction: float, actual: float
) -> Iterator[str]:
    assert task.design is not None
    rank, encoding = task.problem.rank, task.design.encoding
    chance = tr(
        ", predicted chance {value}", value=number(float(probability(np.array(prediction))), 3)
    )
    yield tr("Actual {value}{chance}.", value=number(actual), chance=chance * encoding.logistic)
    touched = len(row.features) * (1 + rank) + (not task.problem.hold_b)
    held = len(row.features)
    yield tr("Holds {held:,} of {size:,} features.", held=held, size=encoding.size)
    yield tr(
        "Its gradient touches their parameters and b: {touched:,} of {count:,}.",
        touched=touched,
        count=len(task.free_slots),
    )
    if rank:
        vectors = theta[1:].reshape(-1, 1 + rank)[row.features, 1:] * row.values[:, None]
        slow, fast = (number(encoding.target.spread * each, 6) for each in pair_sums(vectors))
        yield tr("Pairs one by one: {slow}. By the fast form: {fast}.", slow=slow, fast=fast)
