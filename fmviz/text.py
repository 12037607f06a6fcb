"""Numbers as people read them."""

import math


def number(value: float, digits: int = 4) -> str:
    """1.14e-6, 0.05, 101.1 or 12,346: never fewer digits than asked, and no padded exponent."""
    if not math.isfinite(value):
        return "undefined" if math.isnan(value) else "∞" if value > 0 else "-∞"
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


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
