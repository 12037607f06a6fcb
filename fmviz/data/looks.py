"""What a column looks like: an id, a time, a row label, a positive class."""

import re

from fmviz.data.table import Column, Table
from fmviz.experiment.data_settings import Data
from fmviz.language import later

ID_NAME = re.compile(
    r"(.* )?(id|uuid|guid)|id .*|[ui]id|isbn|asin|user|item|movie"
    r"|(user|item|movie|product|customer|book|song|artist|place|business|store|session|order)id"
)
INDEX_NAME = re.compile(r"|id|index|idx|no|nr|row|row ?(names?|number|id)|unnamed 0")
TIME_NAME = re.compile(r".*\b(time|timestamp|date|datetime|ts|unix|epoch|at)\b.*")
POSITIVE = re.compile(r"y|yes|t|true|on|pos|positive|pass(ed)?|success|win|spam|ja|oui|s[ií]|是|\+")
NEGATIVE = re.compile(r"n|no|false|off|neg|negative|fail(ed|ure)?|none|否|-|(no |not|non|un).+")
UNIX_TIMES_FROM = 1e8  # 1973
SERIAL_DAYS = (25_569, 73_051)  # 1970 to 2100
FEW = 20  # with fewer rows or values than this, all being different says little

ROW_LABELS, ALMOST_EMPTY, TIMES = (
    later("row labels"),
    later("almost empty"),
    later("dates or times"),
)


def name_in_words(column: Column) -> str:
    """A name in plain words: userID, USER_ID and RecBole's user_id:token are all "user id"."""
    name = re.sub(r":(token|float)$", "", column.name)
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def _can_be_id(column: Column) -> bool:
    return column.kind == "text" or column.is_whole


def is_id(column: Column) -> bool:
    return bool(ID_NAME.fullmatch(name_in_words(column))) and _can_be_id(column)


def is_time(column: Column) -> bool:
    if column.kind != "number":
        return column.kind == "time"
    words = name_in_words(column)
    is_unix = (not column.named or TIME_NAME.fullmatch(words)) and column.span[0] > UNIX_TIMES_FROM
    return words == "timestamp" or bool(is_unix)


def _is_serial_date(column: Column) -> bool:
    """Whether a column holds dates that a spreadsheet saved as its count of days."""
    first, last = SERIAL_DAYS
    return (
        name_in_words(column) in ("date", "day") and first < column.span[0] <= column.span[1] < last
    )


def is_unnamed_ratings(table: Table) -> bool:
    """Whether a file without a header holds user, item, rating and perhaps a time."""
    if table.layout.header != 0 or len(table.columns) not in (3, 4):
        return False
    user, item, rating, *time = table.columns
    if not (_can_be_id(user) and _can_be_id(item) and rating.kind == "number"):
        return False
    if table.layout.separator == "::":
        return True
    if not (rating.span[0] >= -1 and rating.span[1] <= 10 and rating.distinct <= FEW):
        return False
    if time:
        return is_time(time[0])
    ids_recur = max(user.distinct, item.distinct) < table.size
    return table.layout.separator == "tab" and ids_recur and rating.is_whole


def why_unusable(column: Column, table: Table, ids: list[Column], settings: Data) -> str | None:
    if column.filled and column.name in (*settings.categorical, *settings.numeric):
        return None
    if 2 * column.filled < table.size:
        return ALMOST_EMPTY
    if column.kind == "time" or _is_serial_date(column):
        return TIMES
    if column.kind == "text" and column.distinct == 1 and column not in ids:
        return later("the same text in every row")
    return ROW_LABELS if _labels_rows(column, table, ids) else None


def _labels_rows(column: Column, table: Table, ids: list[Column]) -> bool:
    named_as_index = column.named and bool(INDEX_NAME.fullmatch(name_in_words(column)))
    if column in ids:
        is_of_small_pair = len(ids) == 2 and table.size < FEW and not named_as_index
        return column.distinct == column.filled and not is_of_small_pair
    if column.kind == "text":
        return column.distinct == column.filled or column.distinct > max(FEW, column.filled / 2)
    if column.named or column is not table.columns[0]:
        return named_as_index and column.counts_rows
    if table.layout.header == 0:
        return table.size >= FEW and len(table.columns) > 2 and column.counts_rows
    return column.is_whole and column.distinct == table.size  # a data frame's index, in any order


def positivity(level: str) -> int:
    return bool(POSITIVE.fullmatch(level.lower())) - bool(NEGATIVE.fullmatch(level.lower()))
