"""Marking the matches, conflicts and unmatched words in a pair of sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from semsim_prolog.logic import Span
from semsim_prolog.report.segments import segments
from semsim_prolog.results import Conflict, Match, Result

if TYPE_CHECKING:
    from semsim_prolog.prover.paper.proof import Proof, Refutation

# In order of precedence, for text that has several marks.
STYLES = ("conflict", "assumed", "match", "only")


class Mark(NamedTuple):
    """A highlight in one sentence. The two ends of a match or conflict share a `key`."""

    style: str
    span: Span
    key: str = ""
    label: str = ""


class Piece(NamedTuple):
    """A run of text, with the keys of the marks that cover it and the labels of those it ends."""

    text: str
    style: str = ""
    keys: str = ""
    labels: str = ""


def marks_of(result: Result) -> tuple[list[Mark], list[Mark]]:
    """The marks on A and on B."""
    a, b = _marks(result.matches, result.conflicts, result.only_a, result.only_b)
    for number, assumption in enumerate(result.assumptions, 1):
        a.append(Mark("assumed", assumption.a, f"s{number}", f"?{number}"))
        b.append(Mark("assumed", assumption.b, f"s{number}", f"?{number}"))
    return a, b


def marks_of_proof(proof: Proof) -> tuple[list[Mark], list[Mark]]:
    """The marks on A and on B. Words match if either proved the other."""
    linked = [*_links(proof.a_to_b), *((a, b) for b, a in _links(proof.b_to_a))]
    matches = tuple(Match(a, b, "") for a, b in dict.fromkeys(linked))

    def leftovers(refutation: Refutation, partnered: set[Span]) -> list[Span]:
        spans = (literal.span for literal in refutation.goal if literal.is_concept)
        return [span for span in spans if span and span not in partnered]

    only_a = leftovers(proof.b_to_a, {match.a for match in matches})
    only_b = leftovers(proof.a_to_b, {match.b for match in matches})
    return _marks(matches, (), only_a, only_b)


def cut(text: str, marks: Iterable[Mark]) -> list[Piece]:
    """Pieces that join up to `text`. A mark whose span is not in the text is left out."""
    spans = ((mark.span.start, mark.span.end, mark) for mark in marks if _is_in(text, mark.span))
    return [
        _piece(each.text, each.marks, [mark for mark in each.marks if mark.span.end == each.end])
        for each in segments(text, spans)
    ]


def mark_word(word: str, span: Span | None, marks: Iterable[Mark]) -> Piece:
    """`word` with every mark that overlaps `span`."""
    over = [
        mark
        for mark in marks
        if span and max(mark.span.start, span.start) < min(mark.span.end, span.end)
    ]
    return _piece(word, over, over)


def _marks(
    matches: Sequence[Match],
    conflicts: Sequence[Conflict],
    only_a: Sequence[Span],
    only_b: Sequence[Span],
) -> tuple[list[Mark], list[Mark]]:
    a = [Mark("only", span, label="+") for span in only_a]
    b = [Mark("only", span, label="+") for span in only_b]
    for number, match in enumerate(matches, 1):
        a.append(Mark("match", match.a, f"m{number}", str(number)))
        b.append(Mark("match", match.b, f"m{number}", str(number)))
    for number, conflict in enumerate(conflicts, 1):
        a.append(Mark("conflict", conflict.a, f"c{number}", f"≠{number}"))
        b.append(Mark("conflict", conflict.b, f"c{number}", f"≠{number}"))
    return a, b


def _links(refutation: Refutation) -> Iterator[tuple[Span, Span]]:
    """The span of each fact, paired with the span of the goal concept that it proved."""
    for step in refutation.steps:
        if step.literal.is_concept and step.literal.span:
            spans = (fact.span for fact in step.facts if fact.is_concept)
            yield from ((span, step.literal.span) for span in spans if span)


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
