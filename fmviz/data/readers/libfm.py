"""Sparse text as libFM and LIBSVM write it: a label, then id:value pairs."""

import re
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from fmviz.arrays import Floats, Ints
from fmviz.data import limits
from fmviz.data.readers.columns import RawColumn
from fmviz.data.readers.grid import as_bools, matching
from fmviz.data.readers.text import Text
from fmviz.data.table import Layout, SparseCells, Table, quoted
from fmviz.errors import placed
from fmviz.language import later, tr

VALUE = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
PAIR = rf"\d{{1,18}}:{VALUE}"
IGNORED = r"#.*|^```.*|\bqid:\S*"
LINE_START = re.compile(rf"(?:[^\s:;]+\s+)?-?\d+:{VALUE}(?:\s+\S+:.*|\s+\S+\s+\d+:.*)?")


def looks_like_libfm(head: list[str]) -> bool:
    lines = [bare for line in head if (bare := re.sub(IGNORED, "", line).strip())]
    paired = [bool(LINE_START.fullmatch(line)) for line in lines]
    fitting = [
        has_pairs or bool(re.fullmatch(VALUE, line))
        for has_pairs, line in zip(paired, lines, strict=True)
    ]
    if not any(paired) or 2 * sum(fitting) < len(lines):
        return False
    return fitting[0] or bool(re.search(r"\d:", lines[0]))  # else it is a header over clock times


def read_libfm(text: Text) -> Table:
    labels, lines, lengths, ids, values = [], [], [], [], []
    rows = pairs = 0
    for first_line, block in text.blocks():
        part = _Block(block, first_line, text.name)
        rows, pairs = rows + len(part.lines), pairs + len(part.ids)
        limits.require_within(limits.MAX_ROWS, rows, later("rows"), text.name)
        limits.require_within(limits.MAX_CELLS, pairs, later("id:value pairs"), text.name)
        labels.append(part.labels)
        lines.append(part.lines)
        lengths.append(part.lengths)
        ids.append(part.ids)
        values.append(part.values)
    label = RawColumn.of(pa.chunked_array(labels, pa.string())).read(
        "label", True, ".", np.concatenate(lines), text.report
    )
    starts = np.concatenate([[0], *lengths]).cumsum()
    sparse = SparseCells(starts, _joined(ids, text), _joined(values, text))
    notes = (tr("Read as libFM text: a label, then id:value pairs."),)
    return Table(text.name, (label,), sparse, Layout(encoding=text.encoding), notes)


def _joined(parts: list[NDArray[Any]], text: Text) -> NDArray[Any]:
    """Like `np.concatenate`, but reports progress and frees each part as it goes."""
    stop = sum(map(len, parts))
    whole = np.empty(stop, parts[0].dtype)
    while parts:
        text.report()
        part = parts.pop()
        whole[stop - len(part) : stop] = part
        stop -= len(part)
    return whole


class _Block:
    """The rows in a block of lines."""

    def __init__(self, block: str, first_line: int, name: str) -> None:
        self._name = name
        lines = pc.split_pattern(pa.array([block], pa.string()), "\n").flatten()
        if any(sign in block for sign in "#`q"):
            lines = pc.replace_substring_regex(lines, IGNORED, "")
        lines = pc.utf8_trim_whitespace(lines)
        is_row = pc.not_equal(lines, "")
        self.lines: Ints = first_line + np.flatnonzero(as_bools(is_row))
        words = pc.utf8_split_whitespace(lines.filter(is_row))
        firsts = pc.list_element(words, 0)
        has_label = ~as_bools(pc.match_substring(firsts, ":"))
        self.labels = pc.if_else(pa.array(has_label), firsts, "")

        starts = words.offsets.to_numpy()
        self.lengths: Ints = np.diff(starts) - has_label
        is_pair = np.ones(starts[-1], np.bool_)
        is_pair[starts[:-1][has_label]] = False
        self._pairs = words.flatten().filter(pa.array(is_pair))
        self._line_of_pair = np.repeat(self.lines, self.lengths)
        self._refuse(
            np.flatnonzero(~matching(self._pairs, PAIR)),
            later(
                "{pair} is not an id:value pair, such as 7:0.5, with a whole id of at most 18 "
                "digits."
            ),
        )
        halves = pc.split_pattern(self._pairs, ":")
        self.ids: Ints = pc.list_element(halves, 0).cast(pa.int64()).to_numpy()
        self.values: Floats = pc.list_element(halves, 1).cast(pa.float64()).to_numpy()
        self._refuse(np.flatnonzero(np.isinf(self.values)), later("{pair} has too large a value."))
        self._refuse(self._repeats(), later("{pair} repeats an id of the same line."))

    def _repeats(self) -> Ints:
        lines, ids = self._line_of_pair, self.ids
        is_rising = np.all((np.diff(ids) > 0) | (np.diff(lines) > 0))
        order = np.arange(len(ids)) if is_rising else np.lexsort((ids, lines))
        return np.extract((np.diff(ids[order]) == 0) & (np.diff(lines[order]) == 0), order[1:])

    def _refuse(self, faulty: Ints, fault: str) -> None:
        if len(faulty):
            line, pair = self._line_of_pair[faulty[0]], self._pairs[int(faulty[0])].as_py()
            raise placed(
                tr("{table}, line {line}", table=self._name, line=line),
                tr(fault, pair=quoted(pair)),
            )
