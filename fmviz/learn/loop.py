"""The training loop: gradient, record, update, for every model and optimizer."""

import functools
from collections.abc import Callable
from math import isfinite

import numpy as np

from fmviz.learn.chance import normal_pair, order_rows
from fmviz.learn.compiler import inline, variant
from fmviz.learn.interpreter import GRADIENT, run_program
from fmviz.learn.lanes import WIDTH, Number, Place, all_finite, lanes, total
from fmviz.learn.model import (
    at,
    batch_factors,
    batch_gradient,
    dy_dv,
    fetch_ahead,
    loss_and_slope,
    mean_loss,
    predict_row,
    side_by_side,
    v_lanes,
    w_index,
    with_penalty,
)
from fmviz.learn.newton import solve_newton
from fmviz.learn.rules import ADAGRAD, SGD, Step, begin_step, update
from fmviz.learn.schedules import rate_after
from fmviz.learn.types import (
    BEST,
    CURSOR,
    EPOCH,
    EVAL_LOSS,
    FIRST_TRACKED,
    GRADIENT_SQUARED,
    NOT_FINITE,
    ORDER_EPOCH,
    OUT_OF_PATIENCE,
    RATE,
    REACHED,
    RECORDED,
    SINGULAR,
    STEP,
    STEP_SQUARED,
    TOUCHED,
    TRAIN_LOSS,
    Log,
    Problem,
    Recipe,
    Scratch,
    State,
)

Loop = Callable[[Problem, Recipe, State, Scratch, Log, int], int]
"""Advances a state to a step and says how that ended. After NOT_FINITE the state is spoilt."""


@inline
def surface_gradient(problem: Problem, k: Recipe, state: State, step: int, work: Scratch) -> float:
    program, size = problem.program, len(state.theta)
    for i in range(size):
        work.registers[i] = state.theta[i]
    run_program(program, work.registers, GRADIENT)
    noise = normal_pair(k.seed, step) if k.gradient_noise else (0.0, 0.0)
    for i in range(size):
        work.gradient[i] = work.registers[program.outputs[1 + i]] + k.gradient_noise * noise[i]
    work.notes[TOUCHED] = size - 1  # x and y stand where b and w would
    return work.registers[program.outputs[0]]


@inline
def move(k: Recipe, state: State, i: Place, g: Number, step: Step) -> tuple[bool, float]:
    """Update the parameters at i. Returns whether they are finite, and the move's square."""
    old = state.theta[i]
    new = update(old, g, state.memory, i, k, step)
    squared = total((new - old) * (new - old))
    state.theta[i] = new
    return all_finite(new), squared


@inline
def step_on_batch(
    problem: Problem, k: Recipe, state: State, work: Scratch, rank: int, step: Step
) -> tuple[bool, float]:
    """Follow the gradient in `work`. Features that the batch lacks keep their state."""
    all_are_finite, length_squared = True, 0.0
    for n in range(-1 + problem.hold_b, work.notes[TOUCHED]):
        w = w_index(work.touched[at(n)], rank) if n >= 0 else at(0)  # b goes first
        finite, squared = move(k, state, w, work.gradient[w], step)
        all_are_finite, length_squared = all_are_finite & finite, length_squared + squared
        for f in range(0, rank if n >= 0 else 0, WIDTH):
            v = v_lanes(work.touched[at(n)], rank, f)
            finite, squared = move(k, state, v, work.gradient[v], step)
            all_are_finite, length_squared = all_are_finite & finite, length_squared + squared
    return all_are_finite, length_squared


@inline
def step_on_row(
    problem: Problem, k: Recipe, state: State, work: Scratch, rank: int, row: int, step: Step
) -> bool:
    """A whole step of batch 1 with no gradient buffer, to the bit as the general way takes it."""
    rows, theta = problem.train, state.theta
    y = predict_row(rows, row, theta, rank, work.sums)
    loss, slope = loss_and_slope(y, rows.targets[row], problem.logistic)
    row_factor, penalty_factor = batch_factors(k, 1, len(rows.targets))
    slope *= row_factor
    finite = isfinite(loss)
    if not problem.hold_b:
        finite &= move(k, state, at(0), slope, step)[0]
    if side_by_side(rows, rank):
        for i in range(0, rows.width, WIDTH):
            left = rows.width - i
            ws, shares = (
                lanes(1 + i, left),
                penalty_factor * problem.penalty_weights[lanes(i, left)],
            )
            gs = slope * rows.values[lanes(rows.starts[row] + i, left)]
            finite &= move(k, state, ws, with_penalty(gs, theta[ws], shares, k), step)[0]
        return finite
    for j in range(rows.starts[row], rows.starts[at(row + 1)]):
        feature, x = rows.features[j], rows.values[j]
        share = penalty_factor * problem.penalty_weights[feature]
        w = w_index(feature, rank)
        finite &= move(k, state, w, with_penalty(slope * x, theta[w], share, k), step)[0]
        for f in range(0, rank, WIDTH):
            v = v_lanes(feature, rank, f)
            g = slope * dy_dv(x, theta[v], work.sums[lanes(f, rank - f)])
            finite &= move(k, state, v, with_penalty(g, theta[v], share, k), step)[0]
    return finite


@inline
def stretch(
    problem: Problem,
    k: Recipe,
    state: State,
    work: Scratch,
    rank: int,
    done: int,
    first: int,
    count: int,
) -> int:
    for n in range(count):
        fetch_ahead(problem.train, work.order, first + n, state.theta, rank)
        step = begin_step(k, rate_after(done + n, k), done + n + 1, state.products)
        if not step_on_row(problem, k, state, work, rank, work.order[at(first + n)], step):
            return n
    return count


@inline
def steps_on_rows(
    problem: Problem, k: Recipe, state: State, work: Scratch, done: int, first: int, count: int
) -> int:
    """Take `count` steps of batch 1, and return how many were finite.

    The branches do the same. Each is compiled knowing its test, which makes the usual cases faster.
    """
    rank = problem.rank
    if side_by_side(problem.train, rank) and k.optimizer == SGD:
        return stretch(problem, k, state, work, rank, done, first, count)
    if 0 < rank <= WIDTH and k.optimizer == SGD:
        return stretch(problem, k, state, work, rank, done, first, count)
    if 0 < rank <= WIDTH and k.optimizer == ADAGRAD:
        return stretch(problem, k, state, work, rank, done, first, count)
    return stretch(problem, k, state, work, rank, done, first, count)


@inline
def record(problem: Problem, state: State, work: Scratch, log: Log, rank: int, loss: float) -> None:
    """Write the next record. A `loss` of NaN is to be measured on the training sample."""
    n, theta, gradient = at(log.counters[RECORDED]), state.theta, work.gradient
    for column in range(2):
        rows = problem.eval if column == EVAL_LOSS else problem.train_sample
        known = column == TRAIN_LOSS and loss == loss
        log.records[n, column] = (
            loss if known else mean_loss(rows, theta, rank, problem.logistic, work.sums)
        )
    squared = gradient[0] * gradient[0]
    for touched in range(work.notes[TOUCHED]):
        w = w_index(work.touched[touched], rank)
        for i in range(w, at(w + 1 + rank)):
            squared += gradient[i] * gradient[i]
    log.records[n, GRADIENT_SQUARED] = squared
    for column in range(len(log.tracked)):
        log.records[n, at(FIRST_TRACKED + column)] = theta[log.tracked[column]]
    if log.records[n, EVAL_LOSS] < log.records[at(log.counters[BEST]), EVAL_LOSS]:
        log.counters[BEST] = n
    log.counters[RECORDED] += 1


@functools.cache
def compiled_loop(surface: bool, newton: bool, row_by_row: bool) -> Loop:
    """The loop, with only the parts that a run needs, so that the first launch compiles less.

    `row_by_row` adds a faster way through the steps of batch 1 that are not recorded.
    """

    @variant(surface, newton, row_by_row)
    def loop(problem: Problem, k: Recipe, state: State, work: Scratch, log: Log, stop: int) -> int:
        theta, rank, size = state.theta, problem.rank, len(problem.train.targets)
        done, epoch, first = state.clock[STEP], state.clock[EPOCH], state.clock[CURSOR]
        shuffle = k.shuffle and k.batch_size < size
        outcome = REACHED
        while outcome == REACHED:
            if first == size and not surface:
                epoch, first = epoch + 1, 0
            wanted_order = epoch + 1 if shuffle else 0
            if work.notes[ORDER_EPOCH] != wanted_order:
                order_rows(work.order, shuffle, k.seed, epoch)
                work.notes[ORDER_EPOCH] = wanted_order
            mark = log.marks[at(log.counters[RECORDED])]
            if row_by_row:
                unrecorded = min(min(stop, mark - 1) - done, size - first)
                if unrecorded > 0:
                    taken = steps_on_rows(problem, k, state, work, done, first, unrecorded)
                    if taken < unrecorded:
                        outcome, taken = NOT_FINITE, taken + 1
                    done, first = done + taken, first + taken
                    continue

            end = min(first + k.batch_size, size)
            if surface:
                loss = curve_loss = surface_gradient(problem, k, state, done, work)
            else:
                loss = batch_gradient(problem, k, theta, rank, first, end, work)
                curve_loss = loss / size if end - first == size else np.nan
            if not isfinite(loss):
                outcome = NOT_FINITE
                break
            if done == mark:
                record(problem, state, work, log, rank, curve_loss)
                if 0 < k.patience < log.counters[RECORDED] - log.counters[BEST]:
                    outcome = OUT_OF_PATIENCE
                    break
            if done == stop:
                break
            if newton:  # noqa: SIM102 (numba leaves out what a plain constant test guards)
                if not solve_newton(problem, k, theta, first, end, work):
                    outcome = SINGULAR
                    break

            step = begin_step(k, rate_after(done, k), done + 1, state.products)
            finite, squared = step_on_batch(problem, k, state, work, rank, step)
            done, first = done + 1, end
            upcoming = at(log.counters[RECORDED])
            if done == log.marks[upcoming]:
                log.records[upcoming, STEP_SQUARED], log.records[upcoming, RATE] = squared, step.lr
            if not finite:
                outcome = NOT_FINITE
        state.clock[STEP], state.clock[EPOCH], state.clock[CURSOR] = done, epoch, first
        return outcome

    return loop
