"""How long work reports on itself and is stopped."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Called often with what is going on and the share done. It may raise `Cancelled`."""


class Cancelled(Exception):
    """The result is no longer wanted."""


def quietly(activity: str, share: float) -> None:
    """The `Progress` of a caller that neither shows it nor cancels."""
