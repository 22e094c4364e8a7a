"""Sentences of one source that may take back what the evidence for a claim says."""

from __future__ import annotations

import heapq
import re
from collections.abc import Iterable, Sequence
from functools import cache

from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.tasks.check.entries import Entry
from semsim_prolog.tasks.vocabulary import is_numeral, kin, stems, weight

_MOST = 2
_NEAR = 3
_OF_ITS_TOPIC = 0.5


def rivals_within(
    entries: Sequence[Entry], sharing: Iterable[int], used: Sequence[int], claim: str
) -> dict[int, str]:
    """Of the entries that are `sharing` words with the claim, those to hear, with their roles.

    A `namesake` has all the claim's words but its numbers. An `amendment` comes after the first
    entry that was `used`, and has half of the claim's words, or a quarter if it is near, or is
    the next and has an amount as the claim does. It speaks of a change, or follows a sentence that
    does.
    """
    topic = [stem for stem in stems(claim) if not is_numeral(stem)]
    first, whole = min(used), sum(map(weight, topic)) or 1.0
    near = {n for at in used for n in range(at + 1, min(at + 1 + _NEAR, len(entries)))}
    shares = {
        at: sum(weight(stem) for stem in topic if kin(stem) & entries[at].stems) / whole
        for at in {*sharing, *near} - {first}
        if entries[at].document is entries[first].document and not entries[at].sentence.cell
    }
    roles, has_number = {}, any(map(is_numeral, stems(claim)))
    for at, share in shares.items():
        is_on_topic = at > first and share >= _OF_ITS_TOPIC / (2 if at in near else 1)
        is_on_topic |= at == first + 1 and has_number and entries[at].has_amount
        has_all = len(topic) > 1 and share > 0.999
        cued = (entries[n].sentence.text for n in (at, at - 1) if n == at or n not in used)
        if is_on_topic and any(map(is_amending, cued)):
            roles[at] = "amendment"
        elif has_all and at not in used and _are_framed_alike(entries[at], entries[first]):
            roles[at] = "namesake"
    return {at: roles[at] for at in heapq.nlargest(_MOST, roles, key=lambda n: (shares[n], -n))}


def is_amending(text: str) -> bool:
    return _amending().search(text) is not None


def _are_framed_alike(one: Entry, other: Entry) -> bool:
    """Under another heading, or from another speaker, it may be about something else."""
    return (one.sentence.above, one.sentence.speaker) == (
        other.sentence.above,
        other.sentence.speaker,
    )


@cache
def _amending() -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(word_class('amending'))}\b", re.IGNORECASE)
