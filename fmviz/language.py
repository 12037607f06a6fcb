"""Words for people. The window hands in Qt's translator; without it, everything is English."""

from collections.abc import Callable
from typing import Any

_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: Any) -> str:
    """`text` in the user's language, with its {fields} filled in. It must be ours, not a user's."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def later(text: str) -> str:
    """Marks a text for the catalogue, where it is declared before any language is chosen."""
    return text
