"""The error that users see, and help with wording it."""

import difflib
from collections.abc import Iterable

from fmviz.language import tr

NAMES_LISTED = 16


class InputError(ValueError):
    """Something the user gave cannot be used. The message names the cause and is shown as is."""


def placed(place: str, cause: object) -> InputError:
    """The error for `cause`, led by where it is, if that is known."""
    return InputError(tr("{place}: {cause}", place=place, cause=cause) if place else str(cause))


def unknown(what: str, name: object, valid: Iterable[str], place: str = "") -> InputError:
    """The error for a misspelt name, with the nearest valid one."""
    advice = suggestion(name, valid)
    return placed(
        place, tr('unknown {what} "{name}". {advice}', what=what, name=name, advice=advice)
    )


def suggestion(name: object, valid: Iterable[str]) -> str:
    names, typed = list(valid), str(name).casefold()
    by_folded = {each.casefold(): each for each in names}
    close = difflib.get_close_matches(typed, by_folded, n=NAMES_LISTED, cutoff=0.5)
    # difflib rates two swapped letters below a longer name that holds them in the typed order.
    swapped = [each for each in close if sorted(each) == sorted(typed)]
    if close:
        return tr('Did you mean "{name}"?', name=by_folded[(swapped or close)[0]])
    if len(names) > NAMES_LISTED:
        return tr("Choose from: {names}, ...", names=", ".join(names[:NAMES_LISTED]))
    return tr("Choose from: {names}.", names=", ".join(names))
