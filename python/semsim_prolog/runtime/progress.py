"""How a slow step tells its caller how far it has come."""

from collections.abc import Callable
from typing import TypeAlias

# The activity, the bytes done, and the bytes expected (0 when there is nothing to count).
Progress: TypeAlias = Callable[[str, int, int], None]


def no_progress(activity: str, done: int, total: int) -> None:
    """The progress of a caller that shows none."""
