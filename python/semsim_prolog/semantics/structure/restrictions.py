"""Phrases that limit a general statement, which does not hold without them."""

from __future__ import annotations

from semsim_prolog.parsing.noun_classes import is_time
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.sentence import Sentence

_CONDITIONAL = word_set("upon depending depending_on")
_OF_GROUPS = word_set("for to")
_OF_OCCASIONS = word_set("on in at during")


def note_restrictions(sentence: Sentence) -> None:
    """ "Entry is free for children", or "on Sundays", does not say that entry is free."""
    for word in sentence.words:
        if word.dep != "prep" or word.head is None:
            continue
        thing = word.child("pobj") or (word.child("prep") or word).child("pobj")
        verb = word.head.clause()
        if thing and _limits(word, thing, verb) and _is_general(verb):
            for limit in sentence.variables_of([thing]):
                if sentence.predicate(verb) is not thing:
                    sentence.note("hedged", verb, limit)


def _limits(preposition: Node, thing: Node, verb: Node) -> bool:
    if preposition.lower in _CONDITIONAL:
        return preposition.position > verb.position + 1  # but not "relies upon"
    if preposition.has_word("advmod", "only"):
        return True
    state = verb if verb.child("auxpass") else verb.child("acomp")
    if state is None or preposition.head not in (verb, state) or thing.child("det", "poss"):
        return False
    if preposition.lower in _OF_GROUPS:
        return thing.tag == "NNS" and (preposition.lower == "for" or state is not verb)
    is_occasion = is_time(thing) or preposition.lower == "during"
    return preposition.lower in _OF_OCCASIONS and is_occasion and thing.tag != "CD"


def _is_general(verb: Node) -> bool:
    """Neither past nor going on now."""
    parts = (verb, *verb.dependents("aux", "auxpass"))
    is_perfect = verb.has_word("aux", "has", "have")
    return not is_perfect and not any(word.tag in ("VBD", "VBG") for word in parts)
