"""Conditions and their consequences. A sentence asserts neither."""

from __future__ import annotations

from semsim_prolog.parsing.tree import SUBJECTS, Node, Words
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.qualifiers.sketch import Operator, Sketch, subtree

_IF = word_set("if unless provided providing assuming whenever")
_WHEN = word_set("when once")
_PHRASES = (
    "provided that", "providing that", "assuming that", "as long as", "so long as",
    "on condition that", "on the condition that", "in the event that", "in the event of",
    "in case of",
)  # fmt: skip
_FIRST_WORDS = frozenset(phrase.split()[0] for phrase in _PHRASES)
_INVERTING = word_set("had should were")


def note_conditionals(sketch: Sketch) -> None:
    for word in sketch.words:
        clause = word.head
        if clause is None or word in sketch.in_value:
            continue
        if word.lower in _FIRST_WORDS and (phrase := _phrase_at(sketch.words, word.position)):
            _note_phrase(sketch, phrase)
        elif clause.dep == "advcl" and clause.head is not None and _opens_condition(word, clause):
            _note(sketch, word, clause, clause.head)


def _opens_condition(word: Node, clause: Node) -> bool:
    if word.lower in _WHEN:
        is_past = any(auxiliary.tag == "VBD" for auxiliary in clause.children)
        return clause.tag in ("VBZ", "VBP", "VBN") and not is_past
    if word.lower in _INVERTING:  # "had he called"
        others = clause.children[1:]
        return word is clause.children[0] and any(
            each.dep in SUBJECTS and each.position < clause.position for each in others
        )
    return word.lower in _IF


def _phrase_at(words: Words, start: int) -> Words | None:
    if words[start].child(*SUBJECTS, "aux", "auxpass"):
        return None  # "the act provided that"
    for phrase in map(str.split, _PHRASES):
        found = words[start : start + len(phrase)]
        if [word.lower for word in found] == phrase:
            return found
    return None


def _note_phrase(sketch: Sketch, phrase: Words) -> None:
    """The parser hangs these phrases in many ways, so the condition is found by word order."""
    last = phrase[-1]
    if last.lower == "of":
        condition = last.child("pobj", "pcomp")
    else:
        subjects = (word for word in sketch.words[last.position :] if word.dep in SUBJECTS)
        condition = next((word.head for word in subjects), None)
    consequence = condition and condition.head
    while consequence is not None and consequence in phrase:
        consequence = consequence.head
    # "Waited as long as an hour" has no clause of its own after the phrase.
    if condition is None or consequence is None:
        return
    for word in phrase:
        if word in sketch.variables:
            sketch.absorb(word, condition)
    _note(sketch, phrase[0], condition, consequence)


def _note(sketch: Sketch, mark: Node, condition: Node, consequence: Node) -> None:
    before = sketch.words[mark.position - 1]
    only = mark.position > 0 and before.lower == "only"
    if only:
        sketch.absorb(before, condition)
    else:
        sketch.note("downward", condition, sketch.variables_of(subtree(condition)))
    if mark.lower == "unless":
        sketch.operators.append(Operator(condition, sketch.span(mark), mark.position))
    sketch.unassert(condition, "precondition" if only else "condition")
    sketch.unassert(consequence, "consequence")
