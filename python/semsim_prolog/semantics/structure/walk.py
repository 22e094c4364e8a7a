"""A walk over a tree, which lists its items as prolog/semsim/logic/formula.pl takes them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import Compound, Term, term
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.fixed_phrases import INERT_ADVERBS
from semsim_prolog.semantics.structure.sentence import Sentence, cue

Items: TypeAlias = list[Term]

_PUNCTUATION = frozenset(".,;:!?\"'()[]{}-")
_GRAMMATICAL = word_set("a an the to that who which whom whose there it 's ' of by than")
_SCOPING = ("op", "det", "link")
_OPEN = (*_SCOPING, "joined", "adverb", "late")


@dataclass
class Walk:
    """`done` has the words that are placed already, and `unread` the stray function words.

    `turn` is the member of each list that "respectively" is being read for.
    """

    sentence: Sentence
    reader: Callable[[Walk, Node, bool], Items]
    done: set[Node] = field(default_factory=set)
    unread: list[Node] = field(default_factory=list)
    turn: int | None = None

    def read(self, word: Node, *, alone: bool = False) -> Items:
        """The items of the clause or phrase that `word` heads, with its conjuncts unless alone."""
        return [] if word in self.done else self.reader(self, word, alone)

    def own(self, word: Node) -> Items:
        """A word's concept. A word that nothing accounts for becomes an unknown operator."""
        sentence = self.sentence
        if word in sentence.absorbed or word in sentence.spent:
            return []
        if word.lemma in word_class("negative_adverb") and word not in sentence.in_value:
            self.unread.append(word)
        if word in sentence.variables:
            return [sentence.variables[word]]
        if word in sentence.in_value or _is_grammatical(word):
            return []
        if word.lower == "no" or word.pos in ("SCONJ", "AUX"):
            self.unread.append(word)
        name = _with_neighbours(sentence, word) if not word.text[0].isalpha() else word.lower
        return [term("group", [term("op", cue(word, name))])]

    def unattached(self, word: Node) -> Items:
        """A preposition that no relation carries is an unknown operator too."""
        return [term("group", [term("op", cue(word))])] * (word in self.sentence.unattached)

    def dependents(self, word: Node) -> list[Node]:
        return [
            child
            for child in word.children
            if child.dep not in ("conj", "cc", "preconj") and child not in self.done
        ]


def _with_neighbours(sentence: Sentence, sign: Node) -> str:
    """Name a symbol such as an arrow with its neighbours, so it matches only between them."""
    before, after = sentence.before(sign), sentence.words[sign.position + 1 :][:1]
    beside = [each.lemma if each and each.text[0].isalnum() else "" for each in (before, *after)]
    return " ".join([beside[0], sign.lower, *beside[1:]])


def grouped(items: Items) -> Term:
    return items[0] if len(items) == 1 and isinstance(items[0], str) else term("group", items)


def closed(items: Items) -> Items:
    """Group `items`, so that the scope of their operators ends with them."""
    is_open = any(isinstance(item, Compound) and item.functor in _OPEN for item in items)
    return [term("group", items)] if is_open else items


def has_operator(items: Items) -> bool:
    for item in items:
        if isinstance(item, Compound):
            if item.functor in _SCOPING:
                return True
            match item.functor, item.args:
                case "joined", (Compound(_, (word, *_)), list(parts)):
                    if word == "nor" or any(isinstance(p, list) and has_operator(p) for p in parts):
                        return True
    return False


def is_negation(walk: Walk, word: Node) -> bool:
    """That of "no later than May" is part of the value."""
    if word in walk.sentence.in_value:
        return False
    return word.dep == "neg" or (
        word.dep in ("advmod", "dep") and word.lemma in word_class("negative_adverb")
    )


def _is_grammatical(word: Node) -> bool:
    """Whether the relations, the grammar or another word's concept already cover `word`."""
    if word.lower in _GRAMMATICAL or word.lower in INERT_ADVERBS:
        return True
    if word.pos in ("NOUN", "PROPN", "PRON", "VERB", "AUX") or word.dep == "prt":
        return word.tag != "MD"
    if word.lower in ("where", "when", "up", "down", "out", "off", "away", "back", "other", "each"):
        return word.dep != "prep" and word.dep != "det"
    return _PUNCTUATION.issuperset(word.text)
