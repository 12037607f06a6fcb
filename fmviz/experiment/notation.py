"""One expression, written two ways: as LaTeX with symbols, and as plain text with numbers."""

import ast
from collections.abc import Mapping

import numpy as np

from fmviz.text import number

SYMBOLS = {
    "p": r"\theta",
    "lr": r"\eta",
    "momentum": r"\mu",
    "beta1": r"\beta_1",
    "beta2": r"\beta_2",
    "rho": r"\rho",
    "eps": r"\varepsilon",
    "weight_decay": r"\lambda",
    "m_hat": r"\hat{m}",
    "v_hat": r"\hat{v}",
    "newton_step": "H^{-1} g",
    "pi": r"\pi",
}
SUM, PRODUCT, POWER, ATOM = range(4)
_LEVELS = {ast.Add: SUM, ast.Sub: SUM, ast.Mult: PRODUCT, ast.Div: PRODUCT, ast.Pow: POWER}
_SIGNS = {ast.Add: " + ", ast.Sub: " − ", ast.Mult: " × ", ast.Div: " / ", ast.Pow: "^"}


def sides_of(line: str) -> tuple[str, ast.expr]:
    name, _, expression = line.partition(" = ")
    return name, ast.parse(expression, mode="eval").body


def _level(node: ast.expr) -> int:
    if isinstance(node, ast.BinOp):
        return _LEVELS[type(node.op)]
    return SUM if isinstance(node, ast.UnaryOp | ast.IfExp) else ATOM


def _needs(node: ast.BinOp) -> tuple[int, int]:
    """The loosest that each side may be without brackets."""
    level = _level(node)
    if level == POWER:
        return ATOM, ATOM
    return level, level + isinstance(node.op, ast.Sub | ast.Div)


def latex(node: ast.expr, at_least: int = SUM) -> str:
    if _level(node) < at_least:
        return rf"\left({latex(node)}\right)"
    match node:
        case ast.Name(id=name):
            return SYMBOLS.get(name, name)
        case ast.UnaryOp(op=sign, operand=operand):
            return "-" * isinstance(sign, ast.USub) + latex(operand, PRODUCT)
        case ast.BinOp(left=left, op=ast.Div(), right=right):
            return rf"\frac{{{latex(left)}}}{{{latex(right)}}}"
        case ast.BinOp(left=left, op=ast.Pow(), right=right):
            return f"{latex(left, ATOM)}^{{{latex(right)}}}"
        case ast.BinOp(left=left, op=operator, right=right):
            a, b = (
                latex(side, need) for side, need in zip((left, right), _needs(node), strict=True)
            )
            times = r" \cdot " if b[0].isdigit() else r"\,"
            return a + {ast.Add: " + ", ast.Sub: " - "}.get(type(operator), times) + b
        case ast.Call(func=ast.Name(id=name), args=arguments):
            inside = ", ".join(map(latex, arguments))
            forms = {"sqrt": rf"\sqrt{{{inside}}}", "abs": rf"\left|{inside}\right|"}
            return forms.get(name, rf"\mathrm{{{name}}}\left({inside}\right)")
        case ast.IfExp(test=test, body=body, orelse=otherwise):
            return rf"{latex(body)}\text{{, or }}{latex(otherwise)}\text{{ if }}{latex(test)} = 0"
    return ast.unparse(node)


def with_numbers(node: ast.expr, values: Mapping[str, float], at_least: int = SUM) -> str:
    if _level(node) < at_least:
        return f"({with_numbers(node, values)})"
    match node:
        case ast.Name(id=name):
            text = number(values[name], 6).replace(",", "").replace("-", "−")
            bare = values[name] >= 0 and not (at_least == ATOM and "e" in text)
            return text if bare or at_least == SUM else f"({text})"
        case ast.BinOp(left=left, op=ast.Pow(), right=ast.Constant(value=2)):
            return with_numbers(left, values, ATOM) + "²"
        case ast.BinOp(left=left, op=operator, right=right):
            need_left, need_right = _needs(node)
            b = with_numbers(right, values, need_right)
            b = f"({b})" if b.startswith("−") else b
            return with_numbers(left, values, need_left) + _SIGNS[type(operator)] + b
        case ast.Call(func=ast.Name(id=name), args=arguments):
            inside = ", ".join(with_numbers(argument, values) for argument in arguments)
            return {"sqrt": f"√({inside})", "abs": f"|{inside}|"}.get(name, f"{name}({inside})")
        case ast.IfExp(test=ast.Name(id=name), body=body, orelse=otherwise):
            return with_numbers(body if values[name] else otherwise, values)
    return ast.unparse(node)


def value_of(node: ast.expr, values: Mapping[str, float]) -> float:
    """What a declared equation gives, for the numbers between a gradient and a step."""
    match node:
        case ast.Name(id=name):
            return values[name]
        case ast.BinOp(left=left, op=operator, right=right):
            return float(
                _OPERATIONS[type(operator)](value_of(left, values), value_of(right, values))
            )
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return float(_OPERATIONS[name](*(value_of(each, values) for each in arguments)))
        case ast.IfExp(test=test, body=body, orelse=otherwise):
            return value_of(body if value_of(test, values) else otherwise, values)
    return float(ast.literal_eval(node))


_OPERATIONS: dict[object, np.ufunc] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Pow: np.power,
    "sqrt": np.sqrt,
    "abs": np.abs,
    "max": np.maximum,
    "sign": np.sign,
}
