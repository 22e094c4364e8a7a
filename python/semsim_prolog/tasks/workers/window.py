"""Keeping a bounded number of chunks under way, and their results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
Pending = TypeVar("Pending")


def started_ahead(
    start: Callable[[T], Pending], chunks: Iterable[T], size: Callable[[], int]
) -> Iterator[Pending]:
    """Yield `start(chunk)` for each chunk in order, starting up to `size()` chunks ahead."""
    window: deque[Pending] = deque()
    for chunk in chunks:
        window.append(start(chunk))
        while len(window) > size():
            yield window.popleft()
    while window:
        yield window.popleft()
