"""How large data and models may be. What is past a limit is refused before it is allocated."""

from fmviz.errors import InputError
from fmviz.language import tr

MAX_FILE_BYTES = 1_000_000_000  # also the unpacked size of a workbook
MAX_ROWS = 20_000_000
MAX_COLUMNS = 10_000
MAX_CELLS = 100_000_000  # rows times columns
MAX_SHEET_CELLS = 20_000_000  # from A1 to the last cell in use; a sheet is read in one piece
MAX_FEATURES = 5_000_000
MAX_PARAMETERS = 50_000_000


def require_within(limit: int, count: int, what: str, place: str) -> None:
    """`what` is an English plural, marked with `later`."""
    if count > limit:
        raise InputError(
            tr(
                "{place} has too many {what}: {count:,}, and the limit is {limit:,}.",
                place=place,
                what=tr(what),
                count=count,
                limit=limit,
            )
        )
