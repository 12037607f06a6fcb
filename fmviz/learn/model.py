"""The one model, y = b + sum_i w_i x_i + sum_{i<j} <v_i, v_j> x_i x_j, its loss and gradient.

Indices are unsigned (`at`), which spares the compiled loops a test for negative ones.
"""

from math import exp, log1p
from typing import Any

import numpy as np

from fmviz.arrays import Floats, Rows, for_kernels
from fmviz.learn.compiler import inline, kernel
from fmviz.learn.lanes import WIDTH, Number, Place, lanes, prefetch, sign, total, zeros
from fmviz.learn.types import TOUCHED, Problem, Recipe, Scratch

at: Any = np.uint32
AHEAD = 6  # rows
CACHED_PARAMETERS = 50_000
NARROW = 4  # dense rows with fewer features are faster one feature at a time


@inline
def w_index(feature: Any, rank: int) -> Any:
    """Where w_i stands in theta. Its vector v_i follows it."""
    return at(1 + feature * (1 + rank))


@inline
def v_lanes(feature: Any, rank: int, f: int) -> Place:
    """Where v_i stands in theta, from factor f on."""
    return lanes(2 + feature * (1 + rank) + f, rank - f)


@inline
def side_by_side(rows: Rows, rank: int) -> bool:
    """Whether a row's values and their weights both lie together, and so fit the lanes."""
    return rank == 0 and rows.width >= NARROW


@inline
def predict_row(rows: Rows, row: Any, theta: Floats, rank: int, sums: Floats) -> float:
    """The prediction in O(rank x non-zeros). It leaves sum_i v_if x_i in `sums`."""
    first, end = rows.starts[row], rows.starts[at(row + 1)]
    y = 0.0  # b comes last: every step changes it, and the rest need not wait for that
    if side_by_side(rows, rank):
        products = zeros()
        for i in range(0, rows.width, WIDTH):
            left = rows.width - i
            products = products + theta[lanes(1 + i, left)] * rows.values[lanes(first + i, left)]
        return total(products) + theta[0]
    for j in range(first, end):
        y += theta[w_index(rows.features[j], rank)] * rows.values[j]
    for f in range(0, rank, WIDTH):
        # Each term times the sum of those before it: the same number as half of
        # (sum of terms)^2 - (sum of squares), without the digits that the subtraction loses.
        terms, pairs = zeros(), zeros()
        for j in range(first, end):
            term = theta[v_lanes(rows.features[j], rank, f)] * rows.values[j]
            pairs = pairs + terms * term
            terms = terms + term
        sums[lanes(f, rank - f)] = terms
        y += total(pairs)
    return y + theta[0]


@inline
def dy_dv(x: float, v: Number, sums: Number) -> Number:
    """dy/dv_if = x_i sum_j v_jf x_j - v_if x_i^2. (dy/db is 1 and dy/dw_i is x_i.)"""
    return x * (sums - v * x)


@inline
def loss_and_slope(y: float, target: float, logistic: bool) -> tuple[float, float]:
    """One row's loss and its derivative by y. Class targets are 0 and 1."""
    if logistic:
        tail = exp(-abs(y))
        probability = (1 if y > 0 else tail) / (1 + tail)
        return max(y, 0.0) - y * target + log1p(tail), probability - target
    return (y - target) * (y - target), 2 * (y - target)


@inline
def with_penalty(g: Number, p: Number, share: Number, k: Recipe) -> Number:
    """The gradient g of p, plus that of share * (l2 p^2 + l1 |p|)."""
    if k.l1:
        g = g + share * k.l1 * sign(p)
    return g + 2.0 * share * k.l2 * p if k.l2 else g


@inline
def batch_factors(k: Recipe, batch_rows: int, train_rows: int) -> tuple[float, float]:
    """The objective's factors: on a row's loss, and on a feature's penalty for each row."""
    if k.summed:
        return k.loss_factor, 1 / train_rows
    return k.loss_factor / batch_rows, 1 / batch_rows


@inline
def fetch_ahead(rows: Rows, order: Any, position: int, theta: Floats, rank: int) -> None:
    """Shuffled rows are scattered in memory, so ask early for those that are coming.

    Each stage needs the one before: where a row starts, what it holds, and then its parameters.
    """
    if position + 3 * AHEAD >= len(order):
        return
    row = order[at(position + 3 * AHEAD)]
    prefetch(rows.starts, row)
    prefetch(rows.targets, row)
    row = order[at(position + 2 * AHEAD)]
    first, end = rows.starts[row], rows.starts[at(row + 1)]
    for j in range(first, end + WIDTH - 1, WIDTH):
        prefetch(rows.values, at(j))
    if rank or not rows.width:
        prefetch(rows.features, first)
    if len(theta) > CACHED_PARAMETERS:
        row = order[at(position + AHEAD)]
        for j in range(rows.starts[row], rows.starts[at(row + 1)]):
            w = w_index(rows.features[j], rank)
            prefetch(theta, w)
            prefetch(theta, at(w + rank))


@inline
def batch_gradient(
    problem: Problem, k: Recipe, theta: Floats, rank: int, first: int, end: int, work: Scratch
) -> float:
    """Put the objective's gradient on the rows `order[first:end]` in `work`; return their loss.

    Only the features in the batch are visited, so the cost does not grow with the others.
    """
    rows, gradient, holders, touched = problem.train, work.gradient, work.holders, work.touched
    for n in range(work.notes[TOUCHED]):
        holders[touched[n]] = 0
        gradient[w_index(touched[n], rank)] = 0.0
        for f in range(0, rank, WIDTH):
            gradient[v_lanes(touched[n], rank, f)] = 0.0
    count = len(holders) if problem.dense else 0
    row_factor, penalty_factor = batch_factors(k, end - first, len(rows.targets))
    batch_loss = bias_gradient = 0.0
    for position in range(first, end):
        row = work.order[at(position)]
        if end - first < len(rows.targets):
            fetch_ahead(rows, work.order, position, theta, rank)
        y = predict_row(rows, row, theta, rank, work.sums)
        loss, slope = loss_and_slope(y, rows.targets[row], problem.logistic)
        slope *= row_factor
        batch_loss += loss
        bias_gradient += slope
        if problem.dense and side_by_side(rows, rank):
            for i in range(0, rows.width, WIDTH):
                xs = rows.values[lanes(rows.starts[row] + i, rows.width - i)]
                gradient[lanes(1 + i, rows.width - i)] += slope * xs
            continue
        for j in range(rows.starts[row], rows.starts[at(row + 1)]):
            feature, x = rows.features[j], rows.values[j]
            gradient[w_index(feature, rank)] += slope * x
            for f in range(0, rank, WIDTH):
                v = v_lanes(feature, rank, f)
                gradient[v] += slope * dy_dv(x, theta[v], work.sums[lanes(f, rank - f)])
            if not problem.dense:
                if holders[feature] == 0:
                    touched[at(count)] = feature
                    count += 1
                holders[feature] += 1
    gradient[0] = 0.0 if problem.hold_b else bias_gradient
    work.notes[TOUCHED] = count
    if k.l1 or k.l2:
        for n in range(count):
            feature = touched[n]
            held = end - first if problem.dense else holders[feature]
            share = held * penalty_factor * problem.penalty_weights[feature]
            w = w_index(feature, rank)
            gradient[w] = with_penalty(gradient[w], theta[w], share, k)
            for f in range(0, rank, WIDTH):
                v = v_lanes(feature, rank, f)
                gradient[v] = with_penalty(gradient[v], theta[v], share, k)
    return batch_loss


@inline
def mean_loss(rows: Rows, theta: Floats, rank: int, logistic: bool, sums: Floats) -> float:
    if len(rows.columns) and not logistic:
        return mean_square_by_column(rows, theta, rank)
    summed = 0.0
    for row in range(len(rows.targets)):
        y = predict_row(rows, at(row), theta, rank, sums)
        summed += loss_and_slope(y, rows.targets[row], logistic)[0]
    return summed / len(rows.targets) if len(rows.targets) else np.nan


@inline
def mean_square_by_column(rows: Rows, theta: Floats, rank: int) -> float:
    """`mean_loss` with WIDTH rows in the lanes. Narrow rows would leave most of those empty."""
    columns, targets, size, summed = rows.columns, rows.targets, len(rows.targets), 0.0
    for first in range(0, size, WIDTH):
        count = size - first
        y = theta[0] * columns[lanes(first, count)]
        for f in range(1 + rank):
            terms = zeros()
            for i in range(rows.width):
                x = columns[lanes((1 + i) * size + first, count)]
                term = theta[at(w_index(i, rank) + f)] * x
                y = y + (terms * term if f else term)
                terms = terms + term
        errors = y - targets[lanes(first, count)]
        summed += total(errors * errors)
    return summed / size


@kernel
def _predict(rows: Rows, theta: Floats, rank: int, sums: Floats, out: Floats) -> None:
    for row in range(len(out)):
        out[row] = predict_row(rows, at(row), theta, rank, sums)


def predict(rows: Rows, theta: Floats, rank: int) -> Floats:
    out = np.empty(rows.size)
    with np.errstate(all="ignore"):  # as when compiled
        _predict(rows, for_kernels(theta), rank, np.empty(rank), out)
    return out
