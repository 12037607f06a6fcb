"""Bytes become text, a block of whole lines at a time."""

import codecs
import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import charset_normalizer

from fmviz.data.readers.grid import SPLITTING_SHARE
from fmviz.errors import InputError
from fmviz.language import tr
from fmviz.progress import Progress

# With ASCII in the list, the library settles on UTF-8 as soon as that reads well.
ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252", "gb18030", "big5"]
BLOCK = 1 << 20
SAMPLE = 1 << 16
LONGEST_LINE = 1 << 24
HEAD_LINES = 200
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1e]")
MOST_CONTROL_CHARACTERS = 0.05


class Text:
    """A file's lines, each ending in "\\n" whatever the file's own line ends."""

    def __init__(self, file: BinaryIO, name: str, encoding: str | None, progress: Progress):
        self.name = name
        self.lines_read = 0
        self._file, self._progress = file, progress
        self._size = file.seek(0, io.SEEK_END)
        is_guess, encoding = not encoding, encoding or self._detect_encoding()
        file.seek(0)
        try:
            self._stream = io.TextIOWrapper(file, encoding)
        except (LookupError, ValueError):
            raise InputError(
                tr(
                    'Unknown encoding "{encoding}". Try utf-8, utf-16, cp1252, gbk or big5.',
                    encoding=encoding,
                )
            ) from None
        self.encoding = codecs.lookup(encoding).name
        self.notes = []
        if is_guess and not self.encoding.startswith("utf"):
            self.notes.append(
                tr(
                    'Read as {encoding}; set "encoding" if letters look wrong.',
                    encoding=self.encoding,
                )
            )
        with self._decoding():
            start = self._stream.read(BLOCK).lstrip("\ufeff")
        sample = start[:SAMPLE]
        if len(CONTROL_CHARACTER.findall(sample)) > max(1, MOST_CONTROL_CHARACTERS * len(sample)):
            raise self._not_text()
        self._first_block = self._complete(start)
        if not self._first_block.strip():
            raise InputError(tr("{name} is empty.", name=name))

    def close(self) -> None:
        self._stream.close()

    @property
    def head(self) -> list[str]:
        return self.lines_from(1)

    def lines_from(self, line: int) -> list[str]:
        """Enough lines from near the start of the file to tell its format by."""
        lines = self._first_block.split("\n", line + HEAD_LINES)[line - 1 : -1]
        return [each for each in lines if each.strip()]

    def blocks(self) -> Iterator[tuple[int, str]]:
        """Each block, after the number of its first line."""
        block = self._first_block
        while block:
            first_line = self.lines_read + 1
            self.lines_read += block.count("\n")
            self.report()
            yield first_line, block
            with self._decoding():
                block = self._complete(self._stream.read(BLOCK))

    def report(self) -> None:
        self._progress(
            tr("Reading {name}", name=self.name), SPLITTING_SHARE * self._file.tell() / self._size
        )

    def next_line(self) -> str:
        """The line after the current block, or "" at the end of the file."""
        line = self._complete("")
        self.lines_read += bool(line)
        return line

    def _complete(self, start: str) -> str:
        with self._decoding():
            rest = self._stream.readline(LONGEST_LINE)
        if len(rest) == LONGEST_LINE:
            raise InputError(
                tr(
                    "{name} has a line of over {limit:,} characters.",
                    name=self.name,
                    limit=LONGEST_LINE,
                )
            )
        block = (start + rest).replace("\0", "").replace("\x1a", "")  # padding of old exports
        return block + "\n" if block and not block.endswith("\n") else block

    def _detect_encoding(self) -> str:
        matches = charset_normalizer.from_bytes(
            self._telling_bytes(),
            cp_isolation=ENCODINGS,
            threshold=math.inf,  # signs among digits look like a mess, yet must not rule one out
            preemptive_behaviour=False,  # a cell that says "charset=big5" is only data
        )
        # Other encodings are seldom valid UTF-8 by chance, but "°C" in UTF-8 is valid in them all.
        if any("utf_8" in match.could_be_from_charset for match in matches):
            return "utf_8"
        if (best := matches.best()) is None:
            raise self._not_text()
        return best.encoding

    def _telling_bytes(self) -> bytes:
        """The first stretch that is not plain ASCII, which reads the same in every encoding."""
        self._file.seek(0)
        while (sample := self._file.read(SAMPLE)) and sample.isascii():
            if self._file.tell() % BLOCK == 0:
                self._progress(tr("Reading {name}", name=self.name), 0.0)
        # End on a whole character: at an even offset, after a byte that is part of no longer one.
        more = self._file.read(SAMPLE)
        ends = (end for end in range(2, len(more), 2) if more[end - 1] < ord("0"))
        return sample + more[: next(ends, len(more))]

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except UnicodeError:
            raise InputError(
                tr(
                    '{name} is not {encoding} text throughout. Set "encoding" to the one that it '
                    "was saved in, such as utf-8, cp1252 or gbk.",
                    name=self.name,
                    encoding=self.encoding,
                )
            ) from None

    def _not_text(self) -> InputError:
        return InputError(
            tr(
                "{name} is a binary file, not a table in text or an .xlsx workbook. If it is "
                'text, set "encoding".',
                name=self.name,
            )
        )
