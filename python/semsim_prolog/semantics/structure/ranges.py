"""Bounds that say how far a statement goes.

"Over 50 died" holds of any wider bound. "You may bring up to 5 kg" and "free for children under 5"
hold of none.
"""

from __future__ import annotations

from typing import Literal

from semsim_prolog.logic import Compound
from semsim_prolog.parsing.noun_classes import is_time
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.restrictions import is_demanded, is_general
from semsim_prolog.semantics.structure.sentence import Sentence

_BOUNDS = ("at_most", "less_than", "at_least", "more_than", "between")
_COMPLEMENTS = ("dobj", "auxpass", "acomp", "attr", "xcomp")
_MEASURING = word_set("be have own weigh cost measure last take earn employ contain")


def note_ranges(sentence: Sentence) -> None:
    for word, value in sentence.values.items():
        extent = value.args[0]
        is_bound = isinstance(extent, Compound) and extent.functor in _BOUNDS
        if is_bound and (certainty := _as_range(sentence, word)):
            sentence.note("range", word, certainty)


def _as_range(sentence: Sentence, bound: Node) -> Literal["sure", "possible"] | None:
    """A possible one may only be a vague amount, which an exact one proves."""
    verb, first = bound.clause(), bound
    if verb.child("neg"):
        return None
    while (before := sentence.before(first)) is not None and before in sentence.in_value:
        first = before
    if before is not None and before.tag == "NNS" and first.lower != "within":
        return "sure"  # "orders over $50"
    if verb.dep == "acl" and verb.head is not None and verb.head.tag == "NNS":
        return "sure"  # "claims filed within a year"
    if is_demanded(verb):
        return None
    nearby = sentence.words[max(first.position - 2, 0) : first.position + 1]
    if any(word.lower == "up" for word in nearby) or (is_general(verb) and verb.child("aux")):
        return "sure"
    is_prompt = is_time(bound) and not verb.child(*_COMPLEMENTS)  # "it ships within a day"
    if not is_general(verb) or is_prompt or _is_amount(sentence, bound, verb):
        return None
    return "possible"


def _is_amount(sentence: Sentence, bound: Node, verb: Node) -> bool:
    """It counts the subject, or is what the subject measures."""
    path = [bound]
    while path[-1].head is not None and path[-1].head is not verb:
        path.append(path[-1].head)
    if any(word.dep in SUBJECTS for word in path):
        return not any(word.dep in ("prep", "acl") for word in path)
    if verb.child("acomp") and len(path) > 1:
        return False
    is_direct = all(word.dep != "prep" or word in sentence.in_value for word in path)
    return verb.lemma in _MEASURING and is_direct
