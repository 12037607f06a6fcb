"""The text of a formula: what it may hold, and where a mistake is."""

import ast
import re
import sys

from fmviz.errors import InputError, unknown
from fmviz.language import later, tr

MAX_LENGTH = 400
NAMES = ("x", "y", "k", "pi", "e")
_OF_ONE = (
    "sin cos tan asin acos atan sinh cosh tanh exp log ln log2 log10 sqrt abs sign sigmoid relu"
)
FUNCTIONS = dict.fromkeys(_OF_ONE.split(), 1) | {"min": 2, "max": 2, "pow": 2}
SPELLINGS = {"^": "**", "−": "-", "×": "*", "·": "*", "π": "pi", "²": "**2", "³": "**3"}


class FormulaError(InputError):
    def __init__(self, cause: str, position: int) -> None:
        super().__init__(
            tr("formula, at character {position}: {cause}", position=position + 1, cause=cause)
        )
        self.cause, self.position = cause, position


class FormulaText:
    """A checked formula. Its tree holds only numbers, NAMES, arithmetic and FUNCTIONS."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise FormulaError(
                tr("a formula has at most {limit} characters.", limit=MAX_LENGTH), MAX_LENGTH
            )
        python, self._origins = "", []
        for position, character in enumerate(text):
            if not (character in SPELLINGS or re.match(r"[a-zA-Z0-9\s.,()+*/-]", character)):
                raise FormulaError(
                    tr('"{character}" cannot be part of a formula.', character=character), position
                )
            spelt = " " if character.isspace() else SPELLINGS.get(character, character)
            if python or spelt != " ":
                python += spelt
                self._origins += [position] * len(spelt)
        self._origins.append(len(text))
        # Python's own message for 2x or (x)(y) would not help.
        number = r"(?<![\w.])(?>(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)"
        if product := re.search(rf"({number}|\))\s*(?=[A-Za-z(])", python):
            raise self._error(tr("write * to multiply, as in 2*x."), product.end())
        try:
            self.tree = ast.parse(python, mode="eval").body
        except SyntaxError as error:
            unbalanced = python.count("(") != python.count(")")
            cause = (
                tr("this bracket has no partner.")
                if unbalanced
                else tr("something is missing here.")
            )
            raise self._error(cause, (error.offset or len(python) + 1) - 1) from None
        self.names: set[str] = set()
        self._check(self.tree)

    @property
    def variables(self) -> tuple[str, ...]:
        return ("x", "y") if "y" in self.names else ("x",)

    def _error(self, cause: str, offset: int) -> FormulaError:
        return FormulaError(cause, self._origins[min(offset, len(self._origins) - 1)])

    def _check(self, node: ast.expr) -> None:
        children: list[ast.expr] = []
        match node:
            case ast.Constant(value=int() | float() as value) if not isinstance(value, bool):
                if value > sys.float_info.max:
                    raise self._error(tr("this number is too large."), node.col_offset)
            case ast.Name(id=name) if name in FUNCTIONS:
                raise self._error(
                    tr("{name} needs brackets, as in {name}(x).", name=name), node.col_offset
                )
            case ast.Name(id=name):
                if name not in NAMES:
                    raise self._error(str(unknown(tr("name"), name, NAMES)), node.col_offset)
                self.names.add(name)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                children = [node.operand]
            case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult() | ast.Div() | ast.Pow()):
                children = [node.left, node.right]
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                if name not in FUNCTIONS:
                    raise self._error(
                        str(unknown(tr("function"), name, FUNCTIONS)), node.col_offset
                    )
                if len(node.args) != FUNCTIONS[name]:
                    forms = (
                        later("{name} takes one argument."),
                        later("{name} takes two arguments."),
                    )
                    raise self._error(tr(forms[FUNCTIONS[name] - 1], name=name), node.col_offset)
                children = node.args
            case _:
                raise self._error(tr("this is not arithmetic."), node.col_offset)
        for child in children:
            self._check(child)
