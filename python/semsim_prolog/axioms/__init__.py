"""The word-level axioms that the graded proof of one pair may use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.axioms.links import NEIGHBOUR_COSINE, Link, Word, clues, link_between
from semsim_prolog.lexicon.vectors import cosines, word_vectors

__all__ = ["Axiom", "Link", "Word", "axioms_between"]


class Axiom(NamedTuple):
    a: Word
    b: Word
    link: Link


def axioms_between(a: Sequence[Word], b: Sequence[Word]) -> list[Axiom]:
    """A link for each two related words. Words that both sides have need none between them."""
    shared = set(a).intersection(b)
    table = cosines(word_vectors([w.lemma for w in a]), word_vectors([w.lemma for w in b]))
    clues_a, clues_b = [*map(clues, a)], [*map(clues, b)]
    return [
        Axiom(first, second, link)
        for first, own, row in zip(a, clues_a, table.tolist(), strict=True)
        for second, other, cosine in zip(b, clues_b, row, strict=True)
        if cosine >= NEIGHBOUR_COSINE or own.may_link(other)
        if first.lemma != second.lemma and not (first in shared and second in shared)
        if (link := link_between(first, second, cosine))
    ]
