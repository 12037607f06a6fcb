"""Numbers as people write them: 1,234.5 and 1.234,5, (20) and 20-, $5 and 5 kg."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from fmviz.arrays import Bools, Floats
from fmviz.data.readers.grid import as_bools, matching

MISSING = (
    *("", "?", "na", "n/a", "n.a.", "nan", "null", "<na>", "nat", "\\n"),
    *("#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"),
)
MISSING_NUMBER = (*MISSING, "-", "--", "–", "—", ".", "none", "-nan")  # in text, these are labels
CURRENCY = "[$€£¥₹₩]"
OTHER_MARK = {".": ",", ",": "."}


def _grammar(mark: str) -> str:
    """Numbers with this decimal mark, in the syntax that both `re` and Arrow understand."""
    other = f"[{OTHER_MARK[mark]}]"
    grouped = rf"[1-9]\d{{0,2}}(?:(?:{other}\d\d)*(?:{other}\d{{3}})+|(?:[ '’]\d{{3}})+)"
    return rf"[-+]?(?:(?:\d+|{grouped})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?"


GRAMMAR = {mark: _grammar(mark) for mark in OTHER_MARK}
NUMBER = {mark: re.compile(pattern, re.ASCII) for mark, pattern in GRAMMAR.items()}
WITH_UNIT = re.compile(
    rf"(?P<sign>[-+(]?)(?P<before>[A-Z]{{0,2}}{CURRENCY} ?)?(?P<digits>[-+(]?[\d.,'’ ]*\d[-)]?)"
    rf"(?P<after> ?(?:{CURRENCY}|%|°[CF]?)|(?:[kcm]?[mg]|ms)| [^\W\d][^\s\d]{{0,5}}[23]?)?\)?"
)


class Spelling(NamedTuple):
    """What a sample of a column's cells tells about how it writes numbers."""

    unit: str  # the sign or word beside its numbers, or ""
    mark: str | None  # the decimal mark that the cells prove
    doubtful: str | None  # failing proof, a cell such as 1,234 whose value depends on the mark


def _parts(cell: str) -> tuple[str, str]:
    """A cell's unsigned digits and its unit, if it has that form."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-")
    match = WITH_UNIT.fullmatch(cell[:60])
    if match is None:
        return cell, ""
    return match["digits"].strip("+-() "), (match["before"] or match["after"] or "").strip()


def _marks_of(digits: str) -> list[str]:
    return [mark for mark, pattern in NUMBER.items() if pattern.fullmatch(digits)]


def is_number(cell: str) -> bool:
    """Whether a cell is a number under either decimal mark, perhaps with a sign such as $ or %."""
    if NUMBER["."].fullmatch(cell):
        return True
    digits, unit = _parts(cell)
    return not unit.isalpha() and bool(_marks_of(digits))


def is_quantity(cell: str) -> bool:
    """Like `is_number`, but any unit will do."""
    return bool(NUMBER["."].fullmatch(cell) or _marks_of(_parts(cell)[0]))


def spelling_of(sample: Sequence[str]) -> Spelling:
    units: Counter[str] = Counter()
    proofs: Counter[str] = Counter()
    doubtful = None
    for cell in sample:
        digits, unit = _parts(cell)
        marks = _marks_of(digits)
        units[unit] += bool(marks)
        if len(marks) == 1:
            proofs[marks[0]] += 1
        elif marks and re.search("[.,]", digits) and (doubtful is None or "," in digits):
            doubtful = doubtful if doubtful and "," in doubtful else cell
    if 2 * units.total() < len(sample) or not units.total():
        return Spelling("", None, None)
    unit, count = units.most_common(1)[0]
    if 2 * count <= len(sample):
        unit = ""
    if proofs:
        return Spelling(unit, max(OTHER_MARK, key=proofs.__getitem__), None)
    return Spelling(unit, None, doubtful)


def parse_numbers(cells: pa.Array, mark: str, unit: str = "") -> Floats:
    """The value of each cell, NaN where it is no finite number."""
    numbers = _parse_plain(cells) if mark == "." else None
    if numbers is None:
        numbers = _parse_well_formed(cells, mark)
        rest = np.isnan(numbers)
        others = pc.dictionary_encode(cells.filter(pa.array(rest)))
        if len(others):
            values = _parse_well_formed(_undecorated(others.dictionary, unit), mark)
            numbers[rest] = values[others.indices.to_numpy()]
    numbers[np.isinf(numbers)] = np.nan
    return numbers


def _parse_plain(cells: pa.Array) -> Floats | None:
    with suppress(pa.ArrowInvalid):
        cells[:100].cast(pa.float64())  # a cast is slow to fail on many cells
        return np.array(cells.cast(pa.float64()).to_numpy())
    return None


def _parse_well_formed(cells: pa.Array, mark: str) -> Floats:
    valid = matching(cells, GRAMMAR[mark])
    digits = cells.filter(pa.array(valid))
    numbers = np.full(len(cells), np.nan)
    for separator in (OTHER_MARK[mark], " ", "'", "’"):
        if separator.encode() in _bytes_of(digits):
            digits = pc.replace_substring(digits, separator, "")
    numbers[valid] = pc.replace_substring(digits, ",", ".").cast(pa.float64()).to_numpy()
    return numbers


def _bytes_of(cells: pa.Array) -> bytes:
    """All the characters at once: far quicker to search than cell by cell."""
    return bytes(cells.buffers()[2] or b"")


def _undecorated(cells: pa.Array, unit: str) -> pa.Array:
    cells = pc.utf8_normalize(cells, "NFKC")
    if unit:
        cells = pc.utf8_trim_whitespace(pc.replace_substring(cells, unit, "", max_replacements=1))
    for pattern, replacement in (("[−–]", "-"), (r"^\((.+)\)$", r"-\1"), (r"^(\d.*)-$", r"-\1")):
        cells = pc.replace_substring_regex(cells, pattern, replacement)
    return cells


def among(cells: pa.Array, words: Sequence[str]) -> Bools:
    """Which cells are one of these lower-case words, in any case."""
    return as_bools(pc.is_in(pc.ascii_lower(cells), pa.array(words)))
