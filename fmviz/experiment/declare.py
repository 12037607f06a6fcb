"""A setting is declared once. Its file key, flag, form field and tooltip all derive from that."""

import contextlib
import dataclasses
import functools
import math
import re
import tomllib
import types
import typing
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from fmviz.errors import InputError, placed, unknown
from fmviz.language import later, tr
from fmviz.text import all_of, any_of

AUTO = "auto"


@dataclass(frozen=True)
class Setting:
    label: str
    help: str
    default: Any
    choices: Mapping[str, str] | None = None  # value -> label
    at_least: float | None = None
    above: float | None = None
    at_most: float | None = None
    below: float | None = None
    key: str = ""
    type: Any = None

    @property
    def members(self) -> tuple[Any, ...]:
        is_union = typing.get_origin(self.type) in (types.UnionType, typing.Union)
        return typing.get_args(self.type) if is_union else (self.type,)

    @property
    def is_list(self) -> bool:
        return any(typing.get_origin(member) is tuple for member in self.members)

    @property
    def is_number(self) -> bool:
        return int in self.members or float in self.members

    def check(self, value: Any, place: str = "") -> Any:
        """`value` as this setting's type. None stands for auto."""
        if self.default is None and (value is None or value == AUTO):
            return None
        if self.choices is not None:
            for each in value if self.is_list and isinstance(value, list | tuple) else [value]:
                if not isinstance(each, str) or each not in self.choices:
                    raise unknown(self.key, each, self.choices, place)
        if isinstance(value, float) and value.is_integer() and int in self.members:
            value = int(value)
        try:
            converted = msgspec.convert(value, self.type)
        except msgspec.ValidationError:
            raise self._refusal(value, place) from None
        if not self.in_range(converted):
            raise self._refusal(value, place)
        return converted

    def parse(self, text: str, place: str = "") -> Any:
        """The value that a person means by `text`, typed into a field or after a flag."""
        text = text.strip()
        if self.default is None and text.lower() in ("", AUTO):
            return None
        if self.is_list:
            convert = str if tuple[str, ...] in self.members else _number_or_text
            return self.check([convert(item) for item in _items(text) if item], place)
        if bool in self.members:
            return self.check({"true": True, "false": False}.get(text.lower(), text), place)
        if len(text) > 1 and text[0] == text[-1] == '"':
            text = text[1:-1]
        if int in self.members and re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text):
            text = text.replace(",", "")
        return self.check(_number_or_text(text) if self.is_number else text, place)

    def in_range(self, value: Any) -> bool:
        if isinstance(value, tuple):
            return all(map(self.in_range, value))
        if not isinstance(value, int | float):
            return True
        return (
            abs(value) < (2**63 if isinstance(value, int) else math.inf)
            and (self.at_least is None or value >= self.at_least)
            and (self.above is None or value > self.above)
            and (self.at_most is None or value <= self.at_most)
            and (self.below is None or value < self.below)
        )

    @property
    def expected(self) -> str:
        """What this setting takes, in words."""
        if self.choices is not None:
            return " | ".join(self.choices)
        bounds = {
            later("at least {bound:,}"): self.at_least,
            later("above {bound:,}"): self.above,
            later("at most {bound:,}"): self.at_most,
            later("below {bound:,}"): self.below,
        }
        span = all_of([tr(text, bound=n) for text, n in bounds.items() if n is not None])
        return any_of([_describe(each, span) for each in self.members if each is not type(None)])

    def _refusal(self, value: Any, place: str) -> InputError:
        given = f'"{value}"' if isinstance(value, str) else str(value)
        cause = tr(
            "{key} must be {expected}, not {given}.",
            key=self.key,
            expected=self.expected,
            given=given[:60],
        )
        return placed(place, cause)


def _describe(member: Any, span: str) -> str:
    if typing.get_origin(member) is typing.Literal:
        return any_of([f'"{word}"' for word in typing.get_args(member)])
    if typing.get_origin(member) is tuple:
        first, *rest = typing.get_args(member)
        nouns = {str: tr("names"), float: tr("numbers"), int: tr("whole numbers")}
        items = nouns.get(first, tr("[x, y] pairs"))
        if rest == [...]:
            return tr("a list of {items}", items=items)
        return tr("a list of {count} {items}", count=1 + len(rest), items=items)
    if member in (int, float):
        kind = tr("a whole number") if member is int else tr("a number")
        return tr("{kind}, {span}", kind=kind, span=span) if span else kind
    return {bool: tr("true or false"), str: tr("text")}[member]


def _items(text: str) -> list[str]:
    """A list's items. Commas between quotes are part of an item, as in the file."""
    with contextlib.suppress(tomllib.TOMLDecodeError, RecursionError):
        items = tomllib.loads(f"items = [{text.removeprefix('[').removesuffix(']')}]")["items"]
        if all(isinstance(item, str) for item in items):
            return list(items)
    return [item.strip().strip("\"'") for item in text.strip("[]").split(",")]


def _number_or_text(text: str) -> Any:
    for kind in (int, float):
        try:
            return kind(text.replace("−", "-"))
        except ValueError:
            continue
    return text


def setting(default: Any, label: str, help: str, **limits: Any) -> Any:
    """Declare a dataclass field as a setting. A default of None means auto."""
    declared = Setting(label, help, default, **limits)
    return dataclasses.field(default=default, metadata={"setting": declared})


@functools.cache
def settings_of(table: type) -> dict[str, Setting]:
    return {
        field.name: dataclasses.replace(field.metadata["setting"], key=field.name, type=field.type)
        for field in dataclasses.fields(table)
        if "setting" in field.metadata
    }
