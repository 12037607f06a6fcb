"""Dates and times of day become seconds since 1970."""

import datetime
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from fmviz.arrays import Floats

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = f"(?:{'|'.join(MONTHS)})[a-z]*"
DATE = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d{4}-\d\d|\d{4}年\d\d?月\d\d?日|\d\d?[-/.]\d\d?[-/.]\d{4}"
    rf"|\d\d?/\d\d?/\d\d|\d\d[-.]\d\d[-.]\d\d|\d\d?[-. ]+{MONTH}[-., ]+\d\d(?:\d\d)?"
    rf"|{MONTH}[. ]+\d\d?,? \d{{4}}"
)
CLOCK = (
    r"(?P<hour>[012]?\d)[:.](?P<minute>[0-5]\d)(?:[:.](?P<second>[0-6]\d(?:\.\d+)?))?"
    r" ?(?P<half>[ap]m)? ?(?:z|utc|gmt)?(?:(?P<east>[-+]\d\d):?(?P<east_minutes>\d\d)?)?"
)
DATED = rf"(?i)^(?P<date>{DATE})(?:(?:t|,? +){CLOCK})?$"
UNDATED = rf"(?i)^(?P<date>){CLOCK}$"
TIME = re.compile(rf"(?i)(?:{DATE})(?:(?:t|,? +)\d.*)?|\d\d?:\d\d(?::[\d.]+)?(?: ?[ap]m)?")
LEAST_SHARE = 0.8
EPOCH = datetime.date(1970, 1, 1)


class TimeFormat(NamedTuple):
    pattern: str
    day_first: bool
    is_guess: bool = False  # whether month first would fit the cells as well


def is_time(cell: str) -> bool:
    return bool(TIME.fullmatch(cell))


def time_format_of(sample: Sequence[str]) -> TimeFormat | None:
    """How the cells of a column, in the order of its rows, write times, if they do."""
    if not sample or sum(map(is_time, sample)) < LEAST_SHARE * len(sample):
        return None
    cells = pa.array(sample, pa.string())
    formats = [TimeFormat(DATED, True), TimeFormat(DATED, False), TimeFormat(UNDATED, True)]
    readings = {each: parse_times(cells, each) for each in formats}
    read = {each: np.count_nonzero(~np.isnan(seconds)) for each, seconds in readings.items()}
    if max(read.values()) < LEAST_SHARE * len(sample):
        return None
    # Where both orders fit, the right one usually keeps neighbouring rows close in time.
    best = max(formats, key=lambda f: (read[f], -np.nansum(np.abs(np.diff(readings[f])))))
    day_first, month_first = formats[:2]
    if best.pattern == DATED and read[day_first] == read[month_first]:
        differ = not np.array_equal(readings[day_first], readings[month_first], equal_nan=True)
        return best._replace(is_guess=differ)
    return best


def parse_times(cells: pa.Array, form: TimeFormat) -> Floats:
    """Seconds for each cell, NaN where it is no time. A time without a zone counts as UTC."""
    parts = pc.extract_regex(cells, form.pattern)

    def number(name: str) -> Floats:
        digits = parts.field(name)
        return np.asarray(pc.if_else(pc.equal(digits, ""), "0", digits).cast(pa.float64()))

    dates = pc.dictionary_encode(parts.field("date"))
    days = np.array([_days(date, form.day_first) for date in dates.dictionary.to_pylist()])
    half = pc.ascii_lower(parts.field("half"))
    hour = number("hour")
    hour = np.where(pc.equal(half, ""), hour, hour % 12 + 12 * np.asarray(pc.equal(half, "pm")))
    east = number("east")
    minutes = 60 * (hour - east) + number("minute") - np.copysign(number("east_minutes"), east)
    seconds = 86400 * days[dates.indices.to_numpy()] + 60 * minutes + number("second")
    return np.where(parts.is_valid(), seconds, np.nan)


def _days(date: str, day_first: bool) -> float:
    if not date:
        return 0.0
    numbers = re.findall(r"\d+", date)
    if name := re.search(MONTH, date.casefold()):
        (day, year), month = numbers, str(MONTHS.index(name[0][:3]) + 1)
    elif len(numbers[0]) == 4:
        year, month, day = [*numbers, "1"][:3]
    else:
        day, month, year = numbers if day_first else (numbers[1], numbers[0], numbers[2])
    century = 0 if len(year) == 4 else 2000 if int(year) < 69 else 1900
    try:
        return (datetime.date(century + int(year), int(month), int(day)) - EPOCH).days
    except ValueError:
        return np.nan
