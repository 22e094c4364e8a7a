"""Hard examples from real passages: a shortened sentence, and one edit that makes it unfounded."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

from semsim_prolog.evaluation.census.edits import Changes, changed, exchanged, extent
from semsim_prolog.evaluation.inference.readers import ENTAILMENT, NOT_ENTAILMENT, Item
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.parsing.tree import SUBJECTS, Node, Words, tree_of
from semsim_prolog.tasks.context_facts import form_of

_HEDGES = ("allegedly", "reportedly", "possibly", "probably", "alleged", "suspected", "proposed")
_OBJECTS = ("dobj", "pobj", "poss")
_LONGEST_CLAIM = 32

Edit = Callable[[str, Words, Words], Changes]


def edited_pair(sentence: str, other: str, premise: str) -> Iterator[Item]:
    """A true claim and a false one, or nothing. `premise` has both sentences."""
    claim = _shortened(sentence)
    words, beside = tree_of(form_of(claim)), tree_of(form_of(other))
    if len(claim.split()) > _LONGEST_CLAIM or any(w.lemma in word_class("negative") for w in words):
        return
    found = {kind: next(edit(claim, words, beside), None) for kind, edit in _EDITS.items()}
    kinds = [kind for kind, changes in found.items() if changes]
    # Few sentences allow the first kinds, so they are taken wherever they can be.
    rare = [kind for kind in kinds if kind in list(_EDITS)[:4]]
    for kind in random.Random(sentence).sample(rare or kinds, min(1, len(kinds))):
        broken = changed(claim, found[kind] or [])
        if broken.lower() not in premise.lower():
            yield Item(premise, claim, ENTAILMENT, kind)
            yield Item(premise, broken[0].upper() + broken[1:], NOT_ENTAILMENT, kind)


def _shortened(text: str) -> str:
    """Without its longest aside, which is what a summary would drop."""
    asides = [
        _with_commas(text, word)
        for word in tree_of(form_of(text))
        if word.dep in ("appos", "relcl", "acl") or (word.dep == "advcl" and word.tag == "VBG")
        if text[: extent(word)[0]].endswith(", ")
    ]
    longest = max(asides, key=lambda each: each[1] - each[0], default=(0, 0))
    return changed(text, [(*longest, "")])


def _with_commas(text: str, word: Node) -> tuple[int, int]:
    start, end = extent(word)
    start = len(text[:start].rstrip(", "))
    return start, end + text[end:].startswith("," if start else ", ") * (1 if start else 2)


def _dropped_condition(text: str, words: Words, beside: Words) -> Changes:
    for word in words:
        if word.dep == "advcl" and word.has_word("mark", "if", "unless"):
            yield [(*_with_commas(text, word), "")]


def _hedge_made_fact(text: str, words: Words, beside: Words) -> Changes:
    stronger = dict.fromkeys(word_class("tentative_modal"), "will") | {"some": "all", "many": "all"}
    for word in words:
        is_of_subject = word.head and word.head.dep in SUBJECTS
        if word.lower in stronger and (word.dep == "aux" or is_of_subject):
            yield [(word.start, word.end, stronger[word.lower])]
        elif word.lower in _HEDGES and word.dep in ("advmod", "amod"):
            yield [(word.start, word.end + 1, "")]


def _other_number(text: str, words: Words, beside: Words) -> Changes:
    numbers = [each.text for each in (*beside, *words) if each.text.isdigit()]
    for word in (each for each in words if each.text.isdigit()):
        for number in numbers:
            if number != word.text and len(number) == len(word.text):
                yield [(word.start, word.end, number)]


def _other_name(text: str, words: Words, beside: Words) -> Changes:
    for word in _names(words):
        for other in _names(beside):
            if other.entity == word.entity and other.text not in text:
                yield [(_name_of(word)[0].start, word.end, _spelt(_name_of(other)))]


def _joined_subjects(text: str, words: Words, beside: Words) -> Changes:
    """The other sentence's subject gets this one's predicate. Names keep the two distinct."""
    own, other = ([w for w in _names(each) if w.dep in SUBJECTS] for each in (words, beside))
    if own and other and own[0].entity == other[0].entity and other[0].text not in text:
        yield [(*extent(own[0]), _spelt(_name_of(other[0])))]


def _swapped_roles(text: str, words: Words, beside: Words) -> Changes:
    """Between two of a kind, so that the result still makes sense."""
    for doer, other in permutations(_names(words), 2):
        if doer.dep in SUBJECTS and other.dep in _OBJECTS and doer.entity == other.entity:
            spans = ((_name_of(each)[0].start, each.end) for each in (doer, other))
            yield exchanged(text, *spans)


def _names(words: Words) -> list[Node]:
    named = (word for word in words if word.pos == "PROPN" and word.entity and word.text.istitle())
    return [word for word in named if word.dep in (*SUBJECTS, *_OBJECTS) and not word.child("prep")]


def _name_of(word: Node) -> list[Node]:
    parts = [part for each in word.dependents("compound") for part in _name_of(each)]
    return [*parts, word]


def _spelt(words: Sequence[Node]) -> str:
    return " ".join(word.text for word in words)


_EDITS: dict[str, Edit] = {
    "a dropped condition": _dropped_condition,
    "a hedge made a fact": _hedge_made_fact,
    "swapped roles": _swapped_roles,
    "joined subjects": _joined_subjects,
    "another number": _other_number,
    "another name": _other_name,
}
