"""The error that users see, and help with wording it."""

import difflib
from collections.abc import Iterable

NAMES_LISTED = 16


class InputError(ValueError):
    """Something the user gave cannot be used. The message names the cause and is shown as is."""


def unknown(what: str, name: object, valid: Iterable[str], place: str = "") -> InputError:
    """The error for a misspelt name, with the nearest valid one."""
    names = list(valid)
    by_folded = {each.casefold(): each for each in names}
    nearest = difflib.get_close_matches(str(name).casefold(), by_folded, n=1, cutoff=0.5)
    if nearest:
        advice = f'Did you mean "{by_folded[nearest[0]]}"?'
    else:
        more = ", ..." if len(names) > NAMES_LISTED else "."
        advice = f"Choose from: {', '.join(names[:NAMES_LISTED])}{more}"
    return InputError(f'{place + ": " if place else ""}unknown {what} "{name}". {advice}')
