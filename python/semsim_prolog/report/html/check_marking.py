"""Marking the claims, evidence and conflicts in a checked text and its sources."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from semsim_prolog.documents import Document, Place
from semsim_prolog.report.segments import segments
from semsim_prolog.tasks.check.findings import Check

# A source longer than the first limit is shown only around its evidence, up to the second.
_WHOLE_CHARACTERS = 200_000
_CONTEXT_CHARACTERS = 1500


class Stretch(NamedTuple):
    """A run of text, with the numbers of the claims that cover it, the narrowest first."""

    text: str
    claims: tuple[int, ...] = ()
    style: str = ""


class _Mark(NamedTuple):
    place: Place
    claim: int | None
    style: str = ""


def marked_text(check: Check) -> list[Stretch]:
    marks = [_Mark(place, None, "skipped") for place, _ in check.skipped]
    for number, claim in enumerate(check.claims, 1):
        marks.append(_Mark(claim.claim, number))
        marks += [_Mark(place, None, "only") for place in claim.missing]
        marks += [_Mark(clash.b, None, "conflict") for clash in claim.conflicts]
    return list(_stretches(check.text.text if check.text else "", marks))


def marked_source(check: Check, source: Document) -> list[Stretch]:
    marks: list[_Mark] = []
    for number, claim in enumerate(check.claims, 1):
        marks += [_Mark(place, number) for place in (*claim.evidence, *claim.disputed_by)]
        marks += [_Mark(clash.a, None, "conflict") for clash in claim.conflicts]
    stretches = _stretches(source.text, (mark for mark in marks if mark.place.file == source.file))
    return list(map(_abridged, stretches) if len(source.text) > _WHOLE_CHARACTERS else stretches)


def _stretches(text: str, marks: Iterable[_Mark]) -> Iterator[Stretch]:
    for segment in segments(text, ((mark.place.start, mark.place.end, mark) for mark in marks)):
        if segment.start < segment.end:
            over = sorted(segment.marks, key=lambda mark: (len(mark.place.text), mark.place.start))
            claims = tuple(dict.fromkeys(mark.claim for mark in over if mark.claim))
            style = min((mark.style for mark in over if mark.style), default="")
            yield Stretch(segment.text, claims, style)


def _abridged(stretch: Stretch) -> Stretch:
    left_out = len(stretch.text) - 2 * _CONTEXT_CHARACTERS
    if stretch.claims or left_out < _CONTEXT_CHARACTERS:
        return stretch
    start, end = stretch.text[:_CONTEXT_CHARACTERS], stretch.text[-_CONTEXT_CHARACTERS:]
    return Stretch(f"{start}\n\n[… {left_out:,} characters are not shown …]\n\n{end}")
