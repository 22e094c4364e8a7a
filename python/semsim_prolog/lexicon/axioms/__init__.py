"""The word-level axioms that the graded proof of one pair may use."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from semsim_prolog.lexicon.axioms.links import Link, Word, link_between
from semsim_prolog.lexicon.vectors import cosines, word_vectors

__all__ = ["Axiom", "Link", "Word", "axioms_between"]


class Axiom(NamedTuple):
    a: Word
    b: Word
    link: Link


_cached_link = lru_cache(maxsize=2**16)(link_between)


def axioms_between(a: Sequence[Word], b: Sequence[Word]) -> list[Axiom]:
    """A link for each two related words. Words that both sides have need none between them."""
    shared = set(a).intersection(b)
    table = cosines(word_vectors([w.lemma for w in a]), word_vectors([w.lemma for w in b]))
    return [
        Axiom(first, second, link)
        for first, row in zip(a, table.tolist(), strict=True)
        for second, cosine in zip(b, row, strict=True)
        if first.lemma != second.lemma and not (first in shared and second in shared)
        if (link := _cached_link(first, second, cosine))
    ]
