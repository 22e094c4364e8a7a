"""Conjuncts, and the word that joins them."""

from __future__ import annotations

from itertools import pairwise

from semsim_prolog.logic import Compound, Term, term
from semsim_prolog.parsing.tree import Node
from semsim_prolog.semantics.relations.clauses import is_finite
from semsim_prolog.semantics.structure.sentence import cue
from semsim_prolog.semantics.structure.walk import (
    Items,
    Walk,
)


def joined(walk: Walk, members: list[Node], parts: list[Items]) -> Term:
    conjunction = conjunction_of(walk, members)
    if conjunction.args[0] == "nor" and not _has_neither(members[0]):
        if members[-1].pos in ("VERB", "AUX") and is_finite(members[-1]):
            parts[-1].insert(0, term("op", conjunction))
            conjunction = term("cue", "and", *conjunction.args[1:])
        else:
            conjunction = term("cue", "or", *conjunction.args[1:])
    return term("joined", conjunction, [*parts])


def _has_neither(first: Node) -> bool:
    return any(word.lower == "neither" for word in first.children)


def conjunction_of(walk: Walk, members: list[Node]) -> Compound:
    """Mixed conjunctions make one unknown word, since the parse does not group them."""
    first = members[0]
    while first.dep == "conj" and first.head is not None:
        first = first.head
    chain = sorted(first.conjuncts(), key=lambda each: each.position)
    previous = {later: earlier for earlier, later in pairwise(chain)}
    words = [
        word
        for member in members[1:]
        for word in walk.sentence.words[previous.get(member, first).position : member.position]
        if word.dep == "cc" and word.head in chain and word not in walk.sentence.spent
    ]
    if not words:
        return cue(members[-1], "and")
    names = sorted(
        {"and" if word.lower in ("&", "but", "yet", "as") else word.lower for word in words}
    )
    is_and_or = len(words) == 2 and words[1].position - words[0].position <= 2
    return cue(words[-1], "or" if is_and_or and "or" in names else "_".join(names))
