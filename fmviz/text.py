"""Numbers and lists as people read them."""

import math
import unicodedata
from collections.abc import Sequence

from fmviz.language import tr


def number(value: float, digits: int = 4) -> str:
    """1.14e-6, 0.05, 101.1 or 12,346: never fewer digits than asked, and no padded exponent."""
    if not math.isfinite(value):
        return tr("undefined") if math.isnan(value) else "∞" if value > 0 else "-∞"
    if 1000 <= abs(value) < 1e7:
        whole = len(str(int(abs(value))))
        text = f"{value:,.{max(0, digits - whole)}f}"
        return text.rstrip("0").rstrip(".") if "." in text else text
    if 1e-3 <= abs(value) < 1000 or value == 0:
        return f"{float(f'{value:.{digits}g}') + 0:.{max(digits, 4)}g}"
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    return f"{mantissa.rstrip('0').rstrip('.') if '.' in mantissa else mantissa}e{int(exponent)}"


def exact(value: float) -> str:
    """The shortest text that reads back as the same number."""
    mantissa, _, exponent = repr(float(value)).partition("e")
    return mantissa.removesuffix(".0") + (f"e{int(exponent)}" if exponent else "")


def all_of(items: Sequence[str]) -> str:
    """a, b and c"""
    if len(items) < 2:
        return "".join(items)
    return tr("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def any_of(items: Sequence[str]) -> str:
    """a or b or c"""
    if len(items) < 2:
        return "".join(items)
    return tr("{others} or {last}", others=any_of(items[:-1]), last=items[-1])


def count_forms(noun: str) -> tuple[str, str]:
    """The texts that `counted` translates, for one and for any other number."""
    return f"{{count:,}} {noun}", f"{{count:,}} {noun}s"


def counted(count: int, noun: str) -> str:
    """Give `noun` as an English literal, from which the catalogues take both of its forms."""
    return tr(count_forms(noun)[count != 1], count=count)


def breadth(text: str) -> int:
    """In narrow letters, of which a Chinese one takes two."""
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)
