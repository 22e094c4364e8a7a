"""Cutting a text at the edges of spans, so that each segment can be marked in one way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

M = TypeVar("M")


@dataclass(frozen=True, slots=True)
class Segment(Generic[M]):
    """`marks` are those of the spans that cover it, in the order given."""

    text: str
    start: int
    end: int
    marks: list[M]


def segments(text: str, spans: Iterable[tuple[int, int, M]]) -> Iterator[Segment[M]]:
    """Segments that join up to `text`. Each span is a start, an end and a mark, and may overlap.

    An empty span, such as the place of an insertion, gets an empty segment of its own.
    """
    starting: dict[int, list[tuple[int, int, M]]] = defaultdict(list)
    edges, points = {0, len(text)}, set()
    for order, (start, end, mark) in enumerate(spans):
        starting[start].append((order, end, mark))
        edges |= {start, end}
        if start == end:
            points.add(start)
    covering: list[tuple[int, int, M]] = []
    for start, end in pairwise(sorted([*edges, *points])):
        candidates = [*covering, *starting.pop(start, ())]
        covering = sorted(span for span in candidates if span[1] >= end)
        yield Segment(text[start:end], start, end, [mark for _, _, mark in covering])
