"""Phrases that limit a general statement, which does not hold without them."""

from __future__ import annotations

from collections.abc import Iterator

from semsim_prolog.logic import Compound
from semsim_prolog.parsing.noun_classes import is_time, verb_behind
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.sentence import Sentence

_CONDITIONAL = word_set("upon depending depending_on compared compared_to")
_CIRCUMSTANTIAL = word_set("for to on in at during with without")
_BOUNDS = ("at_most", "less_than", "at_least", "more_than", "between")
_MEASURING = word_set("be have own weigh cost measure last take earn employ contain")
_OF_CONDITIONS = word_set("discretion option")


def note_restrictions(sentence: Sentence) -> None:
    """ "Entry is free for children", or "on Sundays", does not say that entry is free."""
    for word in sentence.words:
        if word.dep != "prep" or word.head is None:
            continue
        thing = word.child("pobj") or (word.child("prep") or word).child("pobj")
        verb = word.head.clause()
        if thing is None or sentence.predicate(verb) is thing:
            continue
        is_rate = word.lower == "per" and word.head in sentence.in_value and word.head.head is verb
        if is_rate or (
            is_general(verb)
            and (_is_condition(word, thing, verb) or _limits_state(sentence, word, thing, verb))
        ):
            for limit in sentence.variables_of([sentence.predicate(thing) or thing]):
                sentence.note("hedged", verb, limit)


def note_ranges(sentence: Sentence) -> None:
    """ "May bring up to 5 kg" and "free for children under 5" say how far a statement goes.

    Unlike "over 50 died", they do not hold of a wider bound.
    """
    for word, value in sentence.values.items():
        extent = value.args[0]
        if not (isinstance(extent, Compound) and extent.functor in _BOUNDS):
            continue
        verb = word.clause()
        if verb.child("neg"):
            continue
        path = [*_above(word, verb)]
        first = word.position
        while first and sentence.words[first - 1] in sentence.in_value:
            first -= 1
        before = sentence.words[max(first - 2, 0) : first]
        is_up_to = "up" in [each.lower for each in (*before, *sentence.words[first : first + 1])]
        describes = bool(before) and before[-1].tag == "NNS"
        if verb.has_word("aux", "must", "shall", "should") or not is_general(verb):
            is_range = describes or (is_up_to and not verb.has_word("aux", "must", "shall"))
        else:
            is_measure = verb.lemma in _MEASURING and not any(w.dep == "prep" for w in path[1:])
            is_count = any(each.dep in SUBJECTS for each in path[:2]) and not describes
            is_count &= not any(each.dep in ("prep", "acl") for each in path)
            is_range = is_up_to or verb.child("aux") is not None or not (is_measure or is_count)
        if is_range:
            sentence.note("range", word)


def _above(word: Node, verb: Node) -> Iterator[Node]:
    while word is not verb and word.head is not None:
        yield word
        word = word.head


def _is_condition(preposition: Node, thing: Node, verb: Node) -> bool:
    if preposition.has_word("advmod", "only") or thing.lemma in _OF_CONDITIONS:
        return True
    if (preposition.lower, thing.lemma) == ("in", "case"):
        return preposition.position < verb.position or not thing.has_word("det", "a", "the")
    if preposition.lower in ("with", "without") and preposition.position < verb.position:
        return preposition.head is verb and verb.child("aux") is not None  # "without care, it will"
    if preposition.lower in _CONDITIONAL:
        return preposition.position != verb.position + 1  # but not "relies upon"
    is_deed = thing.tag == "NN" and not thing.child("det") and bool(verb_behind(thing.lemma))
    if preposition.lower == "on":  # "on request"
        return is_deed and not thing.child("poss") and verb.child("dobj", "auxpass") is not None
    return preposition.lower == "with" and is_deed and verb.has_word("aux", "may", "can")


def _limits_state(sentence: Sentence, preposition: Node, thing: Node, verb: Node) -> bool:
    """A state is a quality, a passive or an amount."""
    amounts = [word for word in verb.dependents("attr", "dobj") if word in sentence.in_value]
    quality = verb.child("acomp") or next(iter(amounts), None)
    state = quality or (verb if verb.child("auxpass") else None)
    name, subject = preposition.lower, verb.child(*SUBJECTS)
    if state is None or preposition.head not in (verb, state) or name not in _CIRCUMSTANTIAL:
        return False
    if name == "to":
        return thing.tag == "NNS" and _is_bare(thing) and state.pos == "ADJ"
    if quality and (name in ("for", "without") or _is_bare(thing)):
        return True
    if not quality and thing in sentence.in_value and name == "for":
        return False  # what is kept for a week is kept
    if name == "during":
        return True
    is_occasion = is_time(thing) or (name, thing.tag) == ("for", "NNS")
    if is_occasion and not thing.child("det") and thing.tag != "CD":
        return True
    return subject is not None and _is_bare(subject)


def _is_bare(noun: Node) -> bool:
    return noun.tag in ("NN", "NNS", "VBG") and not noun.child("det", "poss", "nummod")


def is_general(verb: Node) -> bool:
    """Neither past nor going on now."""
    parts = (verb, *verb.dependents("aux", "auxpass"))
    is_perfect = verb.has_word("aux", "has", "have", "had")
    return not is_perfect and not any(word.tag in ("VBD", "VBG") for word in parts)
