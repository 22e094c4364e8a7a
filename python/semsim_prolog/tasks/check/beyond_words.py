"""What a text claims besides its sentences: the order of its steps, and where its links lead."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from urllib.parse import unquote

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.documents.document import Series
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.context_facts import is_an_order
from semsim_prolog.tasks.placed import Clash
from semsim_prolog.tasks.vocabulary import stems


def in_their_order(
    claims: Sequence[Claim], sentences: Sequence[Sentence], sources: Sequence[Document]
) -> list[Claim]:
    """A step is unsupported if a source's steps have it before the one that it follows here.

    `sentences` has the sentence of each claim.
    """
    found = list(claims)
    lists: dict[Series, list[int]] = defaultdict(list)
    for at, sentence in enumerate(sentences):
        if sentence.series and claims[at].verdict == "supported":
            lists[sentence.series].append(at)
    if not any(len(each) > 1 for each in lists.values()):
        return found
    items = {s.place: s for source in sources for s in source.sentences if s.series}
    for steps in lists.values():
        given = [(at, step) for at in steps if (step := _step(claims[at], items))]
        for (before, first), (at, second) in pairwise(given):
            is_one_list = (first.block.origin, first.series) == (second.block.origin, second.series)
            is_reversed = second.block.place.start < first.block.place.start
            if not (is_one_list and is_reversed and sentences[before].block != sentences[at].block):
                continue
            theirs = [
                s
                for s in items.values()
                if (s.block.origin, s.series) == (first.block.origin, first.series)
            ]
            if is_an_order(theirs) and is_an_order([sentences[n] for n in steps]):
                reason = f'the source has it before "{first.own_text}"'
                clash = Clash("order", first.place, claims[at].claim, reason)
                found[at] = _withdrawn(claims[at], conflicts=(clash,))
    return found


def unsourced_links(text: Document, sources: Sequence[Document]) -> list[Claim]:
    """A claim for each address that no source has, whatever the words that link to it."""
    links = [(s, link) for s in text.sentences for link in s.links if link.address[:1] != "#"]
    known = _addresses(sources) if links else set()
    return [
        Claim(sentence.place, link.address, "unsupported", None, 0.0, missing=(sentence.place,))
        for sentence, link in links
        if _plain(link.address) not in known
    ]


def _addresses(sources: Sequence[Document]) -> set[str]:
    linked = (link.address for each in sources for s in each.sentences for link in s.links)
    written = (word for each in sources for word in each.text.split() if "." in word[:-1])
    return {*map(_plain, linked), *map(_plain, written), *(each.file or "" for each in sources)}


def _plain(address: str) -> str:
    address = unquote(address).strip("<>()[]\"'“”.,;:!?").removeprefix("mailto:")
    return address.rpartition("://")[2].removeprefix("www.").rstrip("/")


def _step(claim: Claim, items: dict[Place, Sentence]) -> Sentence | None:
    """The item of a source that has most of the claim's words."""
    found = [items[place] for place in claim.evidence if place in items]
    said = stems(claim.statement)
    return max(found, key=lambda each: len(stems(each.own_text) & said), default=None)


def _withdrawn(claim: Claim, conflicts: tuple[Clash, ...]) -> Claim:
    return replace(
        claim, verdict="unsupported", basis=None, support=0.0, conflicts=conflicts, assumptions=()
    )
