"""Holding a claim to the sources that it cites."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import PurePath

from semsim_prolog.documents import Document
from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.findings import Citation, Claim
from semsim_prolog.tasks.check.markers import Marker

_NUMBERED = re.compile(r".* (\d+)")
_FILE = re.compile(r".*\.\w{2,5}(?: \(\d+\))?")


def cited_claim(
    statement: Statement, sources: Sources, judge: Callable[[Statement, Sources], Claim]
) -> Claim:
    """It must follow from its sources together. Each citation has the verdict of its own."""
    named = {marker: _named(marker, sources.documents) for marker in statement.markers}
    cited = frozenset(at for each in named.values() for at in each)
    groups = dict.fromkeys([cited, *filter(None, named.values())])
    claims = {group: judge(statement, sources.only(group)) for group in groups}
    bounds = {
        Citation(
            marker.text,
            sources.documents[min(group)].file if len(group) == 1 else None,
            claims[group].verdict if group else "unsupported",
        ): claims[group].highest_bound if group else None
        for marker, group in named.items()
    }
    claim = replace(claims[cited], citations=(*bounds,), citation_bounds=(*bounds.values(),))
    if all(named.values()) or claim.verdict == "contradicted":
        return claim
    return Claim(
        *(claim.claim, claim.statement, "unsupported", None, 0.0, claim.evidence),
        missing=claim.missing,
        citations=claim.citations,
        citation_bounds=claim.citation_bounds,
    )


def _named(marker: Marker, documents: Sequence[Document]) -> frozenset[int]:
    """The positions of the sources that it may mean."""
    if marker.name is not None:
        return frozenset(_by_name(marker.name.casefold(), documents))
    assert marker.number is not None
    return frozenset(_by_number(marker.number, documents))


def _by_name(name: str, documents: Sequence[Document]) -> list[int]:
    files = [PurePath(each.file or "").name.casefold() for each in documents]
    found = [at for at, file in enumerate(files) if file == PurePath(name).name]
    found = found or [at for at, each in enumerate(documents) if name in each.text.casefold()]
    if found or "://" in name:
        return found
    # A passage that came as a string may be from any file.
    return [at for at, file in enumerate(files) if not _FILE.fullmatch(file)]


def _by_number(number: int, documents: Sequence[Document]) -> list[int]:
    """The one that opens with this label, or has this place in its list, or has the label within.

    Blank passages are passed over, so the place is that in a name such as "source 2".
    """
    noun = any_of(word_class("source_noun"))
    label = re.compile(rf"\[{number}\]|\[?\b{noun}[ _#]*{number}\b", re.IGNORECASE)
    opening = [at for at, each in enumerate(documents) if label.match(each.text.lstrip("# \n"))]
    places = [
        int(found[1]) for each in documents if (found := _NUMBERED.fullmatch(each.file or ""))
    ]
    if len(set(places)) < len(documents):
        places = [*range(1, len(documents) + 1)]
    return (
        opening
        or [at for at, place in enumerate(places) if place == number]
        or [
            at
            for at, each in enumerate(documents)
            if label.search(each.text) or _holds(each, number)
        ]
    )


def _holds(document: Document, number: int) -> bool:
    """Passages that are records make one source."""
    return any(0 < number <= len(each.records) for each in document.records)
