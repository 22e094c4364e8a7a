"""Cutting a sentence into pieces by the matches, conflicts and leftovers that cover them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from semsim_prolog.logic import Span
from semsim_prolog.results import Result

# A piece under several marks takes the look of the first of these.
STYLES = ("conflict", "match", "only")


class Mark(NamedTuple):
    """One finding on one side. Both sides of a match or conflict share a `key`."""

    style: str
    span: Span
    key: str = ""
    label: str = ""


class Piece(NamedTuple):
    """A stretch of text, with the keys of the marks over it and the labels of those ending here."""

    text: str
    style: str = ""
    keys: str = ""
    labels: str = ""


def marks_of(result: Result) -> tuple[list[Mark], list[Mark]]:
    """The marks on A and on B."""
    a = [Mark("only", span, label="+") for span in result.only_a]
    b = [Mark("only", span, label="+") for span in result.only_b]
    for number, match in enumerate(result.matches, 1):
        a.append(Mark("match", match.a, f"m{number}", str(number)))
        b.append(Mark("match", match.b, f"m{number}", str(number)))
    for number, conflict in enumerate(result.conflicts, 1):
        a.append(Mark("conflict", conflict.a, f"c{number}", f"≠{number}"))
        b.append(Mark("conflict", conflict.b, f"c{number}", f"≠{number}"))
    return a, b


def cut(text: str, marks: Iterable[Mark]) -> list[Piece]:
    """Pieces that join up to `text`. A mark whose span is not in the text is left out."""
    placed = [mark for mark in marks if _is_in(text, mark.span)]
    edges = {0, len(text), *(edge for mark in placed for edge in (mark.span.start, mark.span.end))}
    pieces = []
    for start, end in pairwise(sorted(edges)):
        over = [mark for mark in placed if mark.span.start <= start < mark.span.end]
        ending = [mark for mark in over if mark.span.end == end]
        pieces.append(_piece(text[start:end], over, ending))
    return pieces


def mark_word(word: str, span: Span | None, marks: Iterable[Mark]) -> Piece:
    """`word` with every mark that overlaps `span`."""
    over = [
        mark
        for mark in marks
        if span and max(mark.span.start, span.start) < min(mark.span.end, span.end)
    ]
    return _piece(word, over, over)


def _is_in(text: str, span: Span) -> bool:
    return 0 <= span.start < span.end <= len(text) and text[span.start : span.end] == span.text


def _piece(text: str, over: Sequence[Mark], labelled: Sequence[Mark]) -> Piece:
    if not over:
        return Piece(text)
    return Piece(
        text,
        min((mark.style for mark in over), key=STYLES.index),
        " ".join(mark.key for mark in over if mark.key),
        " ".join(dict.fromkeys(mark.label for mark in labelled)),
    )
