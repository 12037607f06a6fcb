"""Typed formulas: their values, their exact derivatives, and what they refuse."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

from fmviz.experiment.formula_text import FUNCTIONS, FormulaError, FormulaText
from fmviz.learn.formula import compile_formula
from fmviz.learn.interpreter import HESSIAN, evaluate
from support import run_of, slopes_of

IN_PYTHON = {name: getattr(math, name, None) for name in FUNCTIONS} | {
    "ln": math.log,
    "abs": abs,
    "sign": np.sign,
    "sigmoid": lambda a: 1 / (1 + math.exp(-a)),
    "relu": lambda a: max(a, 0),
    "min": min,
    "max": max,
}
POINTS = [(0.3, 0.8), (0.9, 0.4)]


def derivatives(text, *point):
    return evaluate(compile_formula(FormulaText(text), 3.0)[0], np.array([point]), HESSIAN)[0]


def assert_matches(text, function, point):
    point = np.array(point)
    found = derivatives(text, *point)

    def gradient(p):
        return slopes_of(lambda q: function(*q), p, 1e-4)

    assert found[0] == pytest.approx(function(*point), rel=1e-12)
    assert_allclose(found[1:3], gradient(point), rtol=1e-5, atol=1e-7)
    hessian = slopes_of(gradient, point, 1e-4)
    assert_allclose(found[3:], hessian[[0, 0, 1], [0, 1, 1]], rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize("point", POINTS)
@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_function_and_its_derivatives(name, point):
    function = IN_PYTHON[name]
    if FUNCTIONS[name] == 1:
        assert_matches(f"{name}(x*y^2)", lambda x, y: function(x * y**2), point)
    else:
        assert_matches(f"{name}(x^2, x*y)", lambda x, y: function(x**2, x * y), point)


@pytest.mark.parametrize(
    ("text", "function"),
    [
        ("-x^2 + k*y^-3", lambda x, y: -(x**2) + 3 * y**-3),
        ("x / y / 2 - 1 - y", lambda x, y: x / y / 2 - 1 - y),
        ("2^x^y", lambda x, y: 2 ** (x**y)),
        ("(x - 2)^7 * y^0.5 * x^0", lambda x, y: (x - 2) ** 7 * y**0.5),
        ("(x - 2)^(1 + 1) + (y - 2)^(k - 1)", lambda x, y: (x - 2) ** 2 + (y - 2) ** 2),
        (" π×x² − e·y³ + 1e-1", lambda x, y: math.pi * x**2 - math.e * y**3 + 0.1),
        ("abs(x - y) + relu(y - x) + sign(-x)", lambda x, y: abs(x - y) + max(y - x, 0) - 1),
    ],
)
def test_arithmetic_and_its_derivatives(text, function):
    for point in POINTS:
        assert_matches(text, function, point)


def test_a_hole_in_the_domain_is_not_a_number():
    assert np.isnan(derivatives("log(x) + y", -1, 1)[0])


def test_sigmoid_keeps_its_digits_far_out():
    value, slope = derivatives("-log(sigmoid(x))", -50.0)[:2]
    assert (value, slope) == pytest.approx((50, -1))
    assert np.isfinite(derivatives("sigmoid(x)", -1000.0)).all()


@pytest.mark.parametrize(
    ("text", "is_quadratic"),
    [("x^2 + k*y^2", True), ("(x - y)^2 / 3 + x", True), ("x^3", False), ("abs(x)", False)],
)
def test_quadratics_are_recognised(text, is_quadratic):
    assert compile_formula(FormulaText(text), 3.0)[1] == is_quadratic


@pytest.mark.parametrize(
    ("text", "cause", "position"),
    [
        ("x^2 + 2y", "write * to multiply", 7),
        ("x^2 + z", 'unknown name "z"', 6),
        ("x + sinn(y)", 'Did you mean "sin"', 4),
        ("sin + x", "needs brackets", 0),
        ("max(x)", "two arguments", 0),
        ("x * (y + 1", "no partner", 4),
        ("x^2 +", "missing", 5),
        ("x % 2", "cannot be part", 2),
        ("1e999 * x", "too large", 0),
        ("x + " * 200 + "x", "at most 400", 400),
    ],
)
def test_a_mistake_is_pointed_at(text, cause, position):
    with pytest.raises(FormulaError) as raised:
        FormulaText(text)
    assert cause in raised.value.cause
    assert raised.value.position == position


@pytest.mark.parametrize(
    "text",
    ["print(x)", "x.real", "x if y else 1", "(x, y)", "x // y", "True", "1j", "sin(*x)", "not x"],
)
def test_python_that_is_not_arithmetic_is_refused(text):
    with pytest.raises(FormulaError):
        FormulaText(text)


def test_a_formula_is_never_run_as_code(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for text in ("open('mark', 'w')", "open(chr(109), chr(119))"):
        with pytest.raises(FormulaError):
            run_of(formula=text)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("text", ["-" * 398 + "x", "x" + "+x" * 199, "sin(" * 79 + "x" + ")" * 79])
def test_the_deepest_formulas_allowed_compile(text):
    assert np.isfinite(derivatives(text, 1.0)).all()


def test_a_tower_of_powers_is_only_infinite():
    assert derivatives("9^9^9^9 + x", 1.0)[0] == math.inf
