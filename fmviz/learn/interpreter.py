"""One compiled interpreter runs every formula, so a new formula needs no compilation."""

import numpy as np

from fmviz.arrays import Floats, for_kernels
from fmviz.learn.compiler import inline, kernel
from fmviz.learn.lanes import sign
from fmviz.learn.types import Program

OPERATIONS = ["add", "sub", "mul", "div", "pow", "sin", "cos", "tan", "atan", "asin", "tanh"]
OPERATIONS += ["exp", "log", "sqrt", "abs", "sign", "sigmoid"]
ADD, SUB, MUL, DIV, POW, SIN, COS, TAN, ATAN, ASIN, TANH = range(11)
EXP, LOG, SQRT, ABS, SIGN, SIGMOID = range(11, 17)

VALUE, GRADIENT, HESSIAN = range(3)  # how far to run a program

_NONE = np.zeros(0, np.uint32)
NO_PROGRAM = Program(_NONE.reshape(0, 4), np.zeros(0), _NONE, _NONE)


@inline
def operate(operation: int, a: float, b: float) -> float:
    if operation == MUL:
        return a * b
    if operation == ADD:
        return a + b
    if operation == SUB:
        return a - b
    if operation == DIV:
        return a / b
    if operation == POW:
        return np.float64(a) ** b
    if operation == SIN:
        return np.sin(np.float64(a))
    if operation == COS:
        return np.cos(np.float64(a))
    if operation == TAN:
        return np.tan(np.float64(a))
    if operation == ATAN:
        return np.arctan(np.float64(a))
    if operation == ASIN:
        return np.arcsin(np.float64(a))
    if operation == TANH:
        return np.tanh(np.float64(a))
    if operation == EXP:
        return np.exp(np.float64(a))
    if operation == LOG:
        return np.log(np.float64(a))
    if operation == SQRT:
        return np.sqrt(np.float64(a))
    if operation == SIGMOID:
        return 1 / (1 + np.exp(np.float64(-a)))
    return abs(a) if operation == ABS else sign(a)


@inline
def run_program(program: Program, registers: Floats, depth: int) -> None:
    code = program.instructions
    for n in range(program.lengths[depth]):
        registers[code[n, 1]] = operate(code[n, 0], registers[code[n, 2]], registers[code[n, 3]])


@kernel
def _evaluate(program: Program, registers: Floats, points: Floats, depth: int, out: Floats) -> None:
    for n in range(len(points)):
        for i in range(points.shape[1]):
            registers[i] = points[n, i]
        run_program(program, registers, depth)
        for column in range(out.shape[1]):
            out[n, column] = registers[program.outputs[column]]


def evaluate(program: Program, points: Floats, depth: int = VALUE) -> Floats:
    """For each row of `points`: f, then fx and fy, then fxx, fxy and fyy, as deep as asked."""
    out = np.empty((len(points), (1, 3, 6)[depth]))
    with np.errstate(all="ignore"):  # as when compiled
        _evaluate(program, program.registers.copy(), for_kernels(points), depth, out)
    return out
