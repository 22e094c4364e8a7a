"""Changing a text while keeping the way back to its original characters."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class Normalised(NamedTuple):
    """Character `i` of `text` stands for characters `starts[i]` to `ends[i]` of the original."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]


class Edit(NamedTuple):
    """`text` takes the place of the characters from `start` to `end`, which are at least one."""

    start: int
    end: int
    text: str = ""


def edited(source: Normalised, edits: Iterable[Edit]) -> Normalised:
    """The edits come in order, and do not overlap."""
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for first, after, replacement in edits:
        pieces += source.text[done:first], replacement
        starts += [*source.starts[done:first], *[source.starts[first]] * len(replacement)]
        ends += [*source.ends[done:first], *[source.ends[after - 1]] * len(replacement)]
        done = after
    if not done:
        return source
    return Normalised(
        "".join(pieces) + source.text[done:],
        [*starts, *source.starts[done:]],
        [*ends, *source.ends[done:]],
    )


def replaced(
    source: Normalised, pattern: re.Pattern[str], new: Callable[[re.Match[str]], str | None]
) -> Normalised:
    """Each match gives way to `new(match)`, unless that is None."""
    if not pattern.search(source.text):
        return source
    found = ((match, new(match)) for match in pattern.finditer(source.text))
    return edited(source, (Edit(*match.span(), text) for match, text in found if text is not None))
