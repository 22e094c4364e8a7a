"""The greater and the lesser side of a comparison."""

from __future__ import annotations

from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.relations.clauses import subject_of
from semsim_prolog.semantics.structure.sentence import Sentence

BEARINGS = word_set("north south east west left right upstream downstream")
_LESS = word_set("less fewer")
_DEGREES = _LESS | {"more"}


def note_comparison(sentence: Sentence, than: Node) -> None:
    """A comparative gets its greater and its lesser side, which "less" names in the other order."""
    clause = than.head if than.dep == "mark" else None
    other = than.child("pobj") or (clause and clause.child("nsubj"))
    degree = next((w for w in sentence.words[than.position :: -1] if _is_comparative(w)), None)
    if not other or degree is None or (subject := _compared(degree)) is None:
        return
    quality = degree
    if degree.lower in _DEGREES and degree.head is not None:
        quality = degree.head
        sentence.absorb(degree, quality)
        sentence.note("comparative", quality)
    if clause is not None and clause.lemma in ("do", "be") and not clause.child("dobj", "acomp"):
        sentence.absorb(clause, quality)  # "than Bob does"
        sentence.spent.add(than)
    for each in other.conjuncts():
        sides = (each, subject) if degree.lower in _LESS else (subject, each)
        sentence.note_role(quality, "greater", sides[0])
        sentence.note_role(quality, "lesser", sides[1])
        sentence.note("standard", each)
    # Buses run too in "trains run faster than buses".
    for relation, verb, doer, _ in sentence.relations:
        if doer is subject and verb is quality.head and verb.kind == "v" and quality.kind == "m":
            sentence.note_role(verb, relation, other)


def note_bearing(sentence: Sentence, word: Node) -> None:
    """ "North of" orders two places as "taller than" orders two people."""
    landmark = next((of.child("pobj") for of in word.children if of.lower == "of"), None)
    subject = _compared(word)
    is_predicate = word.dep != "pobj" or (word.head is not None and word.head.lower == "to")
    if landmark and subject and not subject.dominates(word) and is_predicate:
        sentence.note_role(word, "greater", subject)
        sentence.note_role(word, "lesser", landmark)


def _is_comparative(word: Node) -> bool:
    return word.tag in ("JJR", "RBR") or word.lower in _DEGREES


def _compared(degree: Node) -> Node | None:
    node: Node | None = degree
    while node is not None and (subject := subject_of(node)) is None:
        node = node.head
    return subject.word if node is not None and subject is not None else None
