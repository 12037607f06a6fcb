"""A typed formula becomes instructions for its value and its exact first and second derivatives.

The text is only ever parsed. Nothing in it is run as Python.
"""

import ast
import math
from collections.abc import Callable

import numpy as np

from fmviz.experiment.formula_text import FormulaText
from fmviz.learn.interpreter import OPERATIONS
from fmviz.learn.types import Program

HIGHEST_UNROLLED_POWER = 64


class _Graph:
    """Registers in the order they are computed. Equal terms share one."""

    def __init__(self) -> None:
        self.registers = [0.0, 0.0]
        self.instructions: list[tuple[str, Term, Term, Term]] = []
        self._known: dict[object, Term] = {}
        self.x, self.y = Term(self, 0), Term(self, 1)

    def constant(self, value: float) -> "Term":
        if value not in self._known:
            self._known[value] = Term(self, len(self.registers), value)
            self.registers.append(value)
        return self._known[value]

    def apply(self, operation: str, a: "Term", b: "Term") -> "Term":
        key = (operation, a.register, b.register)
        if key not in self._known:
            self._known[key] = Term(self, len(self.registers))
            self.registers.append(0.0)
            self.instructions.append((operation, self._known[key], a, b))
        return self._known[key]

    def derivative(self, of: "Term", by: "Term") -> "Term":
        zero = self.constant(0.0)
        slopes = {by.register: self.constant(1.0)}
        for operation, result, a, b in self._behind(of):
            da, db = slopes.get(a.register, zero), slopes.get(b.register, zero)
            if da is not zero or db is not zero:
                slopes[result.register] = DERIVATIVES[operation](result, a, b, da, db)
        return slopes.get(of.register, zero)

    def _behind(self, term: "Term") -> list[tuple[str, "Term", "Term", "Term"]]:
        needed, found = {term.register}, []
        for instruction in reversed(self.instructions):
            if instruction[1].register in needed:
                needed |= {instruction[2].register, instruction[3].register}
                found.append(instruction)
        return found[::-1]


class Term:
    """A value in a graph. Arithmetic on terms adds instructions, less those that 0 and 1 save."""

    def __init__(self, graph: _Graph, register: int, value: float | None = None) -> None:
        self.graph, self.register, self.value = graph, register, value

    def of(self, other: "Term | float") -> "Term":
        return other if isinstance(other, Term) else self.graph.constant(float(other))

    def call(self, function: str) -> "Term":
        return self.graph.apply(function, self, self)

    def __add__(self, other: "Term | float") -> "Term":
        b = self.of(other)
        return self if b.value == 0 else b if self.value == 0 else self.graph.apply("add", self, b)

    def __sub__(self, other: "Term | float") -> "Term":
        b = self.of(other)
        if self.value is not None and b.value is not None:
            return self.of(self.value - b.value)
        return self if b.value == 0 else self.graph.apply("sub", self, b)

    def __neg__(self) -> "Term":
        return self.of(0) - self

    def __mul__(self, other: "Term | float") -> "Term":
        b = self.of(other)
        if 0 in (self.value, b.value):
            return self.of(0)
        return self if b.value == 1 else b if self.value == 1 else self.graph.apply("mul", self, b)

    def __truediv__(self, other: "Term | float") -> "Term":
        return self.graph.apply("div", self, self.of(other))

    def __pow__(self, other: "Term | float") -> "Term":
        n = self.of(other).value
        if n is None or not n.is_integer() or abs(n) > HIGHEST_UNROLLED_POWER:
            return self.graph.apply("pow", self, self.of(other))
        if n <= 1:
            return self if n == 1 else self.of(1) if n == 0 else self.of(1) / self**-n
        half = self ** (n // 2)
        return half * half * self if n % 2 else half * half


def _power_slope(f: Term, a: Term, b: Term, da: Term, db: Term) -> Term:
    by_base = b * a ** (b - 1) * da
    return by_base if db.value == 0 else by_base + f * a.call("log") * db


# The derivative of f = operation(a, b), given those of a and b.
DERIVATIVES: dict[str, Callable[[Term, Term, Term, Term, Term], Term]] = {
    "add": lambda f, a, b, da, db: da + db,
    "sub": lambda f, a, b, da, db: da - db,
    "mul": lambda f, a, b, da, db: da * b + a * db,
    "div": lambda f, a, b, da, db: (da - f * db) / b,
    "pow": _power_slope,
    "sin": lambda f, a, b, da, db: a.call("cos") * da,
    "cos": lambda f, a, b, da, db: -a.call("sin") * da,
    "tan": lambda f, a, b, da, db: (f * f + 1) * da,
    "atan": lambda f, a, b, da, db: da / (a * a + 1),
    "asin": lambda f, a, b, da, db: da / (-a * a + 1).call("sqrt"),
    "tanh": lambda f, a, b, da, db: (-f * f + 1) * da,
    "exp": lambda f, a, b, da, db: f * da,
    "log": lambda f, a, b, da, db: da / a,
    "sqrt": lambda f, a, b, da, db: da / (f * 2),
    "abs": lambda f, a, b, da, db: a.call("sign") * da,
    "sign": lambda f, a, b, da, db: f.of(0),
    "sigmoid": lambda f, a, b, da, db: f * (-a).call("sigmoid") * da,
}

COMPOSED: dict[str, Callable[..., Term]] = {
    "acos": lambda a: -a.call("asin") + math.pi / 2,
    "sinh": lambda a: (a.call("exp") - (-a).call("exp")) * 0.5,
    "cosh": lambda a: (a.call("exp") + (-a).call("exp")) * 0.5,
    "ln": lambda a: a.call("log"),
    "log2": lambda a: a.call("log") / math.log(2),
    "log10": lambda a: a.call("log") / math.log(10),
    "relu": lambda a: (a + a.call("abs")) * 0.5,
    "max": lambda a, b: _choose((a - b).call("sign"), a, b),
    "min": lambda a, b: _choose((b - a).call("sign"), a, b),
    "pow": lambda a, b: a**b,
}

OPERATORS = {
    ast.Add: Term.__add__,
    ast.Sub: Term.__sub__,
    ast.Mult: Term.__mul__,
    ast.Div: Term.__truediv__,
    ast.Pow: Term.__pow__,
}


def _choose(side: Term, if_positive: Term, if_negative: Term) -> Term:
    return ((side + 1) * if_positive + (-side + 1) * if_negative) * 0.5


def compile_formula(formula: FormulaText, k: float) -> tuple[Program, bool]:
    """The program, and whether its second derivatives are the same everywhere."""
    graph = _Graph()
    constants = {"pi": math.pi, "e": math.e, "k": k}
    names = {"x": graph.x, "y": graph.y} | {n: graph.constant(v) for n, v in constants.items()}

    def build(node: ast.expr) -> Term:
        match node:
            case ast.Constant(value=int() | float() as value):
                return graph.constant(float(value))
            case ast.Name(id=name):
                return names[name]
            case ast.UnaryOp(op=sign, operand=operand):
                return -build(operand) if isinstance(sign, ast.USub) else build(operand)
            case ast.BinOp(left=left, op=operator, right=right):
                return OPERATORS[type(operator)](build(left), build(right))
            case ast.Call(func=ast.Name(id=name), args=arguments):
                terms = [build(argument) for argument in arguments]
                return COMPOSED[name](*terms) if name in COMPOSED else terms[0].call(name)
        raise AssertionError("FormulaText lets nothing else through")

    f = build(formula.tree)
    lengths = [len(graph.instructions)]
    fx, fy = graph.derivative(f, graph.x), graph.derivative(f, graph.y)
    lengths.append(len(graph.instructions))
    second = [graph.derivative(*pair) for pair in ((fx, graph.x), (fx, graph.y), (fy, graph.y))]
    lengths.append(len(graph.instructions))

    varying = {0, 1}
    for _, result, a, b in graph.instructions:
        if varying & {a.register, b.register}:
            varying.add(result.register)
    has_kinks = any(name == "sign" for name, *_ in graph.instructions)
    code = [
        (OPERATIONS.index(operation), result.register, a.register, b.register)
        for operation, result, a, b in graph.instructions
    ]
    program = Program(
        np.array(code, np.uint32).reshape(-1, 4),
        np.array(graph.registers),
        np.array([term.register for term in (f, fx, fy, *second)], np.uint32),
        np.array(lengths, np.uint32),
    )
    return program, not has_kinks and not varying & {term.register for term in second}
