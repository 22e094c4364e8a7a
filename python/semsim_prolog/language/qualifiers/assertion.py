"""What a sentence mentions without asserting: conditions, reports, questions and alternatives."""

from __future__ import annotations

from semsim_prolog.language.qualifiers.sketch import Operator, Sketch, subtree
from semsim_prolog.language.tree import Node
from semsim_prolog.language.verb_classes import FROM_CONTROL
from semsim_prolog.language.vocabulary import word_set

_CONDITIONS = word_set("if unless provided providing assuming whenever")
_WHEN = word_set("when once")
_HEDGES = word_set(
    "allegedly reportedly supposedly purportedly apparently seemingly almost nearly "
    "alleged supposed purported suspected fake former would-be potential"
)
_EXCEPTIONS = word_set("except excluding barring")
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
            _unassert(sketch, _root(head), "question")
        elif word.lower == "used" and not word.kind:
            _unassert(sketch, word, "former")
        elif head is None or word in sketch.in_value:
            continue
        elif word.lower in _CONDITIONS or (
            word.lower in _WHEN and head.tag in ("VBZ", "VBP", "VBN")
        ):
            _condition(sketch, word, head)
        elif (
            word.lower in _HEDGES and word.dep in ("advmod", "amod") and head.pos != "NUM"
        ) or word.lower == "according":
            _unassert(sketch, head, "reported")
        elif word.tag == "MD" and word.lemma == "would":
            _unassert(sketch, head, "hypothetical")
        elif word.lower in _EXCEPTIONS:
            _unassert(sketch, _root(head), "exception")
        elif word.lower == "or" and word.dep == "cc":
            _alternatives(sketch, head)
        elif _is_reported(sketch, word, head):
            _unassert(sketch, word, "reported")


def _condition(sketch: Sketch, mark: Node, clause: Node) -> None:
    if clause.dep != "advcl" or clause.head is None:
        return
    if mark.lower in _WHEN and any(aux.tag == "VBD" for aux in clause.children):
        return
    before = sketch.words[mark.position - 1]
    only = mark.position > 0 and before.lower == "only"
    if only:
        sketch.absorb(before, clause)
    else:
        sketch.note("downward", clause, sketch.variables_of(subtree(clause)))
    if mark.lower == "unless":
        sketch.operators.append(Operator(clause, sketch.span(mark), mark.position))
    _unassert(sketch, clause, "precondition" if only else "condition")
    _unassert(sketch, clause.head, "consequence")


def _alternatives(sketch: Sketch, head: Node) -> None:
    while head.dep == "conj" and head.head is not None:
        head = head.head
    if not any(
        word.lemma in ("not", "no", "never", "without") for word in sketch.words[: head.position]
    ):
        _unassert(sketch, head, "alternative")


def _is_reported(sketch: Sketch, word: Node, head: Node) -> bool:
    if word.dep == "pcomp" and head.lower == "from" and head.head is not None:
        prevents = head.head.lemma in FROM_CONTROL  # "kept him from leaving"
        return prevents and head.head not in sketch.absorbed
    if word.pos not in ("VERB", "AUX") or sketch.predicate(word) is sketch.predicate(head):
        return False
    if word.dep in ("ccomp", "xcomp"):
        return head.lemma not in _VOUCHING
    return word.dep in ("acl", "advcl") and (
        word.has_word("mark", "that") or word.has_word("aux", "to")
    )


def _unassert(sketch: Sketch, word: Node, reason: str) -> None:
    for conjunct in word.conjuncts():
        sketch.note("unasserted", conjunct, reason)


def _root(word: Node) -> Node:
    while word.head is not None:
        word = word.head
    return word
