"""What a sentence mentions without asserting: reports, exceptions, questions and alternatives."""

from __future__ import annotations

from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.verb_classes import FROM_CONTROL
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.qualifiers.sketch import Sketch

_HEDGES = word_set(
    "allegedly reportedly supposedly purportedly apparently seemingly almost nearly partly "
    "partially alleged supposed purported suspected fake former would-be potential prospective "
    "counterfeit imaginary fictional fictitious"
)
_EXCEPTIONS = word_set("except excluding barring apart_from aside_from other_than")
_PASSING_OVER = ("instead of", "rather than")
# What is done "by" or "after" doing something is done, but not what is thought "of" doing.
_BEFORE_MERE_IDEAS = word_set("of about against to towards toward")
# What stands under these is true if the whole is.
_VOUCHING = word_set(
    "know realize realise regret discover learn notice reveal prove confirm admit acknowledge "
    "remember recall show find see watch hear manage begin start continue keep finish resume "
    "happen get go come help force make cause let use enjoy spend sit stand lie be glad sorry "
    "aware surprised"
)


def note_assertion(sketch: Sketch) -> None:
    for word in sketch.words:
        head = word.head
        if word.text == "?" and head is not None:
            sketch.unassert(_root(head), "question")
        elif word.lower == "used" and not word.kind:
            sketch.unassert(word, "former")
        elif head is None or word in sketch.in_value:
            continue
        elif (
            word.lower in _HEDGES and word.dep in ("advmod", "amod") and head.pos != "NUM"
        ) or word.lower == "according":
            sketch.unassert(head, "reported")
        elif word.tag == "MD" and word.lemma == "would":
            sketch.unassert(head, "hypothetical")
        elif word.lower in _EXCEPTIONS or (
            word.dep == "prep" and f"{head.lower}_{word.lower}" in _EXCEPTIONS
        ):
            sketch.unassert(_root(head), "exception")
        elif word.pos == "VERB" and sketch.text_before(word, 2) in _PASSING_OVER:
            sketch.unassert(word, "alternative")
        elif word.lower == "or" and word.dep == "cc":
            _alternatives(sketch, head)
        elif _is_reported(sketch, word, head):
            sketch.unassert(word, "reported")


def _alternatives(sketch: Sketch, head: Node) -> None:
    while head.dep == "conj" and head.head is not None:
        head = head.head
    if not any(
        word.lemma in ("not", "no", "never", "without") for word in sketch.words[: head.position]
    ):
        sketch.unassert(head, "alternative")


def _is_reported(sketch: Sketch, word: Node, head: Node) -> bool:
    is_condition = sketch.unasserted.get(word) in ("condition", "precondition")
    if word.pos not in ("VERB", "AUX") or is_condition:
        return False
    if word.dep == "pcomp" and head.head is not None:
        prevents = head.lower == "from" and head.head.lemma in FROM_CONTROL
        return head.head not in sketch.absorbed and (prevents or head.lower in _BEFORE_MERE_IDEAS)
    if sketch.predicate(word) is sketch.predicate(head):
        return False
    if word.dep in ("ccomp", "xcomp"):
        return not _vouches(sketch, head, word)
    return word.dep in ("acl", "advcl") and (
        word.has_word("mark", "that") or word.has_word("aux", "to")
    )


def _vouches(sketch: Sketch, verb: Node, clause: Node) -> bool:
    """One who "may start" or "wants to start" has not started."""
    if sketch.unasserted.get(verb) == "reported" or verb.has_word("aux", "may", "might", "could"):
        return False
    return verb.lemma in _VOUCHING and not clause.has_word("mark", "whether", "if")


def _root(word: Node) -> Node:
    while word.head is not None:
        word = word.head
    return word
