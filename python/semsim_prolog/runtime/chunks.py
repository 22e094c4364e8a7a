"""Grouping a stream of items into chunks of about one size."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def chunked_by_size(items: Iterable[T], size: Callable[[T], int], limit: int) -> Iterator[list[T]]:
    """Chunks that end with the item that brings their total `size` to `limit`."""
    chunk: list[T] = []
    total = 0
    for item in items:
        chunk.append(item)
        total += size(item)
        if total >= limit:
            yield chunk
            chunk, total = [], 0
    if chunk:
        yield chunk


def chunked(items: Iterable[T], count: int) -> Iterator[list[T]]:
    return chunked_by_size(items, lambda _: 1, count)
