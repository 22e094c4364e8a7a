"""Adverbs that tie their clause to the one before it: "therefore", "alternatively", "then"."""

from __future__ import annotations

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.moods import is_order, is_question
from semsim_prolog.semantics.structure.sentence import Sentence, subtree

# The dependency label of a connective that has been moved to the earlier clause.
CONNECTIVE = "connective"

_ORDERING = word_set("then afterwards afterward later subsequently next earlier previously")
_JOINED = ("conj", "parataxis", "ccomp")
# A longer chain of reasons keeps its adverbs, since each link nests the formula deeper.
_LONGEST_CHAIN = 2


def note_connectives(sentence: Sentence) -> None:
    for word in sentence.words:
        if _is_connective(word) or word.lower in _ORDERING:
            clause = _clause_of(sentence, word)
            earlier = clause and _earlier_clause(sentence, clause, word)
            if clause is None or earlier is None:
                continue
            if _is_connective(word) and _may_subordinate(earlier, clause):
                _subordinate(sentence, earlier, clause, word)
            elif sentence.is_concept(word) and not is_order(clause.first_conjunct()):
                sentence.note_role(word, "after", earlier)


def _is_connective(word: Node) -> bool:
    return word.lower in word_class("connective") or word.lower == "so"


def _clause_of(sentence: Sentence, word: Node) -> Node | None:
    head = word.head
    if head is None or word.children or word in sentence.in_value or word in sentence.spent:
        return None
    if word.lower == "so" and not (sentence.follows(word, ",", ";", ".", "and")):
        return None
    if word.dep == "cc":
        return next((c for c in head.dependents("conj") if c.position > word.position), None)
    is_early = word.position < (sentence.predicate(head) or head).position
    return (
        head
        if word.dep in ("advmod", "mark") and head.pos in ("VERB", "AUX") and is_early
        else None
    )


def _earlier_clause(sentence: Sentence, clause: Node, connective: Node) -> Node | None:
    """The clause that ends last before the connective, in its sentence or the one before."""
    spliced = [each for each in clause.dependents(*_JOINED) if each.position < connective.position]
    if spliced:
        return spliced[-1]
    if clause.head is not None:
        is_beside = clause.dep in ("conj", "parataxis") and clause.head.pos in ("VERB", "AUX")
        return clause.head if is_beside and clause.head.position < clause.position else None
    roots = [word for word in sentence.words[: clause.position] if word.head is None]
    return roots[-1] if roots else None


def _may_subordinate(earlier: Node, clause: Node) -> bool:
    if sum(word.dep == CONNECTIVE for word in subtree(earlier)) >= _LONGEST_CHAIN:
        return False
    if earlier.pos not in ("VERB", "AUX") or earlier.dep == "conj":
        return False
    if clause.head is earlier and not clause.child(*SUBJECTS) and earlier.child("aux", "neg"):
        return False  # the auxiliary may belong to both
    return not (is_question(earlier) or is_question(clause)) and is_order(earlier) == is_order(
        clause
    )


def _subordinate(sentence: Sentence, earlier: Node, clause: Node, connective: Node) -> None:
    """ "It rained. Therefore we left" gets the tree of "because it rained, we left"."""
    if clause.head is earlier:
        clause.attach(earlier.head, earlier.dep)
        sentence.spent.update(w for w in earlier.dependents("cc") if w is not connective)
    earlier.attach(clause, "advcl")
    if connective in sentence.variables:
        sentence.absorb(connective, clause)
    connective.attach(earlier, CONNECTIVE)
