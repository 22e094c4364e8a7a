"""Phrases that limit a general statement, which does not hold without them."""

from __future__ import annotations

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.parsing.noun_classes import is_time, verb_behind
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.sentence import Sentence

_CONDITIONAL = word_set("upon depending depending_on compared compared_to")
_CIRCUMSTANTIAL = word_set("for to on in at during with without")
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


def is_demanded(verb: Node) -> bool:
    return verb.has_word("aux", *word_class("obligation_modal"))


def is_general(verb: Node) -> bool:
    """Neither past nor going on now."""
    parts = (verb, *verb.dependents("aux", "auxpass"))
    is_perfect = verb.has_word("aux", "has", "have", "had")
    return not is_perfect and not any(word.tag in ("VBD", "VBG") for word in parts)
