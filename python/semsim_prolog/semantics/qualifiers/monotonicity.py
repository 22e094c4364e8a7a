"""Contexts other than negations and conditions in which a word does not entail a wider one."""

from __future__ import annotations

from collections.abc import Iterator

from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.qualifiers.sketch import Sketch, subtree, verb_phrase

_UPPER_BOUNDS = ("at most", "no more than", "not more than", "fewer than", "less than", "up to")
_SINGLING_OUT = word_set("only sole first last")


def note_monotonicity(sketch: Sketch) -> None:
    for relation, noun, count in sketch.relations if sketch.in_value else ():
        if relation == "quantification" and count in sketch.in_value:
            _note_count(sketch, noun, count)
    for operator in sketch.operators:
        word = operator.word
        if operator.level == "few":
            _note(sketch, "downward", word, _with_predicate(word))
        elif operator.level == "rarely":
            _note(sketch, "downward", word, verb_phrase(word))
        elif operator.level == "most":
            _note(sketch, "rigid", word, subtree(word))
    for word in sketch.words:
        head = word.head
        singles_out = word.tag == "JJS" or word.lower in _SINGLING_OUT
        if singles_out and word.dep == "amod" and head and head.has_word("det", "the"):
            _note(sketch, "rigid", head, subtree(head, ("conj", "appos")))


def _note_count(sketch: Sketch, noun: Node, count: Node) -> None:
    """ "At most three animals" entails "at most three horses". "Exactly three" entails neither."""
    if noun in sketch.in_value:
        return
    before = sketch.text_before(count, 3)
    if before.endswith(_UPPER_BOUNDS):
        _note(sketch, "downward", noun, _with_predicate(noun, count))
    elif before.endswith("exactly"):
        _note(sketch, "rigid", noun, _with_predicate(noun, count))


def _with_predicate(noun: Node, count: Node | None = None) -> Iterator[Node]:
    """The noun's phrase, and what is said of it if it is a subject, as in "half of the dogs"."""
    yield from verb_phrase(noun)
    for word in (noun, count):
        if word is not None and word.dep in SUBJECTS and word.head is not None:
            yield from verb_phrase(word.head)


def _note(sketch: Sketch, context: str, word: Node, scope: Iterator[Node]) -> None:
    words = (each for each in scope if each not in sketch.in_value)
    sketch.note(context, word, sketch.variables_of(words))
