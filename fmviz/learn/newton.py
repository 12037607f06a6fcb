"""Newton's method: the exact Hessian of a batch's objective, and the gradient solved against it."""

from math import sqrt

from fmviz.arrays import Floats
from fmviz.learn.compiler import inline, kernel
from fmviz.learn.interpreter import HESSIAN, run_program
from fmviz.learn.model import at, batch_factors, dy_dv, loss_and_slope, predict_row, w_index
from fmviz.learn.types import Problem, Recipe, Scratch

MAX_NEWTON_PARAMETERS = 300
SINGULAR_PIVOT = 1e-12  # once the diagonal is scaled to 1


@inline
def model_hessian(
    problem: Problem, k: Recipe, theta: Floats, first: int, end: int, work: Scratch
) -> None:
    """Add up loss'' (dy)(dy)^T + loss' d2y over the rows, and the penalty's curvature."""
    rows, rank, hessian, size = problem.train, problem.rank, work.hessian, len(theta)
    row_factor, penalty_factor = batch_factors(k, end - first, len(rows.targets))
    for position in range(first, end):
        row = work.order[position]
        y = predict_row(rows, row, theta, rank, work.sums)
        slope = loss_and_slope(y, rows.targets[row], problem.logistic)[1]
        probability = slope + rows.targets[row]
        bend = row_factor * (probability * (1 - probability) if problem.logistic else 2.0)
        for i in range(size):  # the spare row takes dy/dtheta
            hessian[size, i] = 0.0 if i else 1.0
        for j in range(rows.starts[row], rows.starts[at(row + 1)]):
            w, x = w_index(rows.features[j], rank), rows.values[j]
            hessian[size, w] = x
            for f in range(rank):
                hessian[size, w + 1 + f] = dy_dv(x, theta[w + 1 + f], work.sums[f])
                for other in range(rows.starts[row], rows.starts[at(row + 1)]):
                    if other != j:
                        partner = w_index(rows.features[other], rank) + 1 + f
                        hessian[w + 1 + f, partner] += row_factor * slope * x * rows.values[other]
            for f in range(1 + rank):
                weight = problem.penalty_weights[rows.features[j]]
                hessian[w + f, w + f] += 2 * k.l2 * penalty_factor * weight
        for i in range(size):
            if hessian[size, i]:
                for n in range(size):
                    hessian[i, n] += bend * hessian[size, i] * hessian[size, n]


@kernel
def fill_hessian(
    problem: Problem, k: Recipe, theta: Floats, first: int, end: int, work: Scratch
) -> None:
    size, program = len(theta), problem.program
    for i in range(size):
        for j in range(size):
            work.hessian[i, j] = 0.0
    if len(program.outputs) == 0:
        model_hessian(problem, k, theta, first, end, work)
        return
    for i in range(size):
        work.registers[i] = theta[i]
    run_program(program, work.registers, HESSIAN)
    for i in range(size):
        for j in range(size):
            work.hessian[i, j] = work.registers[program.outputs[3 + i + j]]


@inline
def solve_in_place(a: Floats, x: Floats, low: int) -> bool:
    """Solve a[low:, low:] for x[low:] by Gaussian elimination. False if it is singular."""
    size = len(x)
    for i in range(low, size):  # scaled first, so that units do not pass for singularity
        a[size, i] = 1 / sqrt(abs(a[i, i])) if a[i, i] else 1.0
    for i in range(low, size):
        x[i] *= a[size, i]
        for j in range(low, size):
            a[i, j] *= a[size, i] * a[size, j]
    for column in range(low, size):
        best = column
        for i in range(column, size):
            if abs(a[i, column]) > abs(a[best, column]):
                best = i
        if not abs(a[best, column]) > SINGULAR_PIVOT:
            return False
        x[column], x[best] = x[best], x[column]
        for j in range(column, size):
            a[column, j], a[best, j] = a[best, j], a[column, j]
        for i in range(low, size):
            if i != column:
                factor = a[i, column] / a[column, column]
                x[i] -= factor * x[column]
                for j in range(column, size):
                    a[i, j] -= factor * a[column, j]
    for i in range(low, size):
        x[i] *= a[size, i] / a[i, i]
    return True


@inline
def hold_unused(hessian: Floats, gradient: Floats) -> None:
    """A parameter that no row depends on, as of a constant column, stays put and is no obstacle."""
    for i in range(len(gradient)):
        is_unused = gradient[i] == 0
        for j in range(len(gradient)):
            is_unused &= hessian[i, j] == 0
        if is_unused:
            hessian[i, i] = 1.0


@inline
def solve_newton(
    problem: Problem, k: Recipe, theta: Floats, first: int, end: int, work: Scratch
) -> bool:
    """Replace the gradient by H^-1 g. False if the Hessian is singular."""
    fill_hessian(problem, k, theta, first, end, work)
    if len(problem.program.outputs) == 0:
        hold_unused(work.hessian, work.gradient)
    return solve_in_place(work.hessian, work.gradient, int(problem.hold_b))
