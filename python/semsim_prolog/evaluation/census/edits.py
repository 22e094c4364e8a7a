"""Single edits to a real sentence, after which the one version does not prove the other."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeAlias

from semsim_prolog.evaluation.inference.readers import NOT_ENTAILMENT, Item
from semsim_prolog.lexicon.frequencies import frequency
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import LogicForm
from semsim_prolog.parsing.tree import Node, Words, tree_of
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.sentence import subtree

# Characters `start` to `end` give way to a text.
Change: TypeAlias = tuple[int, int, str]
Changes: TypeAlias = Iterator[list[Change]]

_EITHER_WAY = word_set("be meet marry join equal resemble match become border follow mean")
_WEAKER = {"must": "may", "will": "might", "all": "some", "every": "some", "always": "sometimes"}
_OPPOSED = {"before": "after", "after": "before", "with": "without", "to": "from", "from": "to"}
_HEDGES = ("supposed", "planned", "rumoured", "hypothetical", "cancelled", "so-called", "putative")
_DEGREES = ("mostly", "nearly", "partially", "supposedly", "largely", "in theory")


def broken_pairs(form: LogicForm) -> Iterator[Item]:
    """The edited sentence is the premise, and the edit's kind is the group."""
    words = tree_of(form)
    unasserting = word_class("negative") | word_class("condition") | {"whether"}
    if any(word.lemma in unasserting for word in words):
        return  # there a weaker word may make a stronger sentence
    for kind, edit in EDITS.items():
        if changes := next(edit(form.text, words), None):
            text = changed(form.text, changes)
            if text.lower() != form.text.lower():
                yield Item(text, form.text, NOT_ENTAILMENT, kind)


def changed(text: str, changes: list[Change]) -> str:
    for start, end, new in sorted(changes, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _denial(text: str, words: Words) -> Changes:
    for word in words:
        if word.pos == "AUX" and word.text.isalpha() and (word.head or word).head is None:
            yield [(word.end, word.end, " not")]


def _swapped_roles(text: str, words: Words) -> Changes:
    for verb in words:
        doer, other = verb.child("nsubj"), verb.child("dobj")
        if doer and other and verb.lemma not in _EITHER_WAY and "PRON" not in (doer.pos, other.pos):
            yield exchanged(text, extent(doer), extent(other))


def _swapped_objects(text: str, words: Words) -> Changes:
    objects = [word for word in words if word.dep == "pobj" and word.pos in ("NOUN", "PROPN")]
    for first, second in pairwise(objects):
        if first.head and second.head and first.head.lower != second.head.lower:
            yield exchanged(text, (first.start, first.end), (second.start, second.end))


def _swapped_adjectives(text: str, words: Words) -> Changes:
    adjectives = [word for word in words if word.dep == "amod" and word.pos == "ADJ"]
    for first, second in pairwise(adjectives):
        if first.head and second.head and first.head.lemma != second.head.lemma:
            yield exchanged(text, (first.start, first.end), (second.start, second.end))


def _other_year(text: str, words: Words) -> Changes:
    for word in words:
        if word.entity == "date" and word.text.isdigit() and word.head and word.head.lower == "in":
            yield [(word.start, word.end, str(int(word.text) + 1))]


def _replacing(table: dict[str, str], *labels: str) -> Callable[[str, Words], Changes]:
    def edit(text: str, words: Words) -> Changes:
        for word in words:
            if word.lower in table and word.dep in labels:
                yield [(word.start, word.end, table[word.lower])]

    return edit


def _sibling(text: str, words: Words) -> Changes:
    """Another thing of the same kind, as a violin is to a cello."""
    net = wordnet()
    for word in words:
        is_thing = word.tag == "NN" and word.dep in ("dobj", "nsubj")
        for sense in net.senses(word.lemma, "n")[:1] if is_thing else ():
            names = [
                net.words(other)[0]
                for parent in net.related(sense, "hypernym")
                for other in net.related(parent, "hyponym")
                if word.lemma not in net.words(other) and net.lexname(other) != "noun.person"
            ]
            if frequency(commonest := max(names, key=frequency, default="")):
                yield [(word.start, word.end, commonest)]


def _hedged_noun(text: str, words: Words) -> Changes:
    for word in words:
        article = word.child("det") if word.dep in ("dobj", "attr") else None
        if article is not None and article.lower in ("a", "the"):
            yield [(article.end, article.end, f" {_HEDGES[len(text) % len(_HEDGES)]}")]


def _hedged_verb(text: str, words: Words) -> Changes:
    for word in words:
        if word.head is None and word.tag in ("VBD", "VBN") and word.pos == "VERB":
            yield [(word.start, word.start, f"{_DEGREES[len(text) % len(_DEGREES)]} ")]


def _part_of_whole(text: str, words: Words) -> Changes:
    for word in words:
        article = word.child("det") if word.tag == "NNS" and word.dep != "attr" else None
        if article is not None and article.lower == "the" and not word.child("predet", "nummod"):
            yield [(article.start, article.end, f"{'some' if article.start else 'Some'} of the")]


def _longer_name(text: str, words: Words) -> Changes:
    for word in words:
        is_place = word.entity in ("country", "province", "city") and word.pos == "PROPN"
        if is_place and word.dep == "pobj" and not word.children:
            yield [(word.start, word.start, "New ")]


def extent(word: Node) -> tuple[int, int]:
    below = [each for each in subtree(word) if each.dep != "punct"]
    return min(each.start for each in below), max(each.end for each in below)


def exchanged(text: str, one: tuple[int, int], other: tuple[int, int]) -> list[Change]:
    first, second = sorted((one, other))
    if first[1] > second[0]:
        return []
    return [(*first, text[slice(*second)]), (*second, text[slice(*first)])]


EDITS: dict[str, Callable[[str, Words], Changes]] = {
    "denial": _denial,
    "swapped roles": _swapped_roles,
    "swapped objects of prepositions": _swapped_objects,
    "swapped adjectives": _swapped_adjectives,
    "another year": _other_year,
    "a weaker operator": _replacing(_WEAKER, "aux", "det", "advmod"),
    "the opposite preposition": _replacing(_OPPOSED, "prep"),
    "another noun of its kind": _sibling,
    "a hedged noun": _hedged_noun,
    "a hedged verb": _hedged_verb,
    "some of the whole": _part_of_whole,
    "a longer name": _longer_name,
}
