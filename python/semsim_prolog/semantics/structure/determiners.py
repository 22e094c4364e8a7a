"""Which word counts or quantifies a noun, and which noun that is."""

from __future__ import annotations

from typing import NamedTuple

from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import Compound
from semsim_prolog.parsing.tree import SUBJECTS, Node
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.structure.sentence import Sentence, cue

DEGREES = word_set("almost nearly virtually practically very too so how as hardly a")
_AGGREGATES = word_set("average mean median sum total share proportion percentage % percent half")
_PRONOUNS = {
    f"{start}{end}": (start, thing)
    for start in ("every", "some", "any", "no")
    for end, thing in (
        ("one", "someone"), ("body", "someone"), ("thing", "something"), ("where", "somewhere")
    )
}  # fmt: skip


class Determined(NamedTuple):
    """`noun` heads the restrictor. It is the phrase's own head, except in "all of the tests"."""

    noun: Node
    determiner: Compound | None = None


def determined(sentence: Sentence, head: Node) -> Determined:
    if head.lower == "people" and head.kind:
        sentence.means(head, "n", "person")
    if head.lower in _PRONOUNS and head.kind:
        name, thing = _PRONOUNS[head.lower]
        sentence.means(head, "n", thing)
        sentence.note("vacuous", head)
        return Determined(head, _cue(sentence, head, name, head, absorb=False))
    if not head.children and head.lower not in ("none", "one") and head.dep not in SUBJECTS:
        return Determined(head)
    whole = next((of.child("pobj") for of in head.children if of.lower == "of"), None)
    if whole is not None and _is_partitive(head) and head not in sentence.in_value:
        return Determined(whole, _cue(sentence, head, head.lemma, whole))
    if whole is not None and head in sentence.values and whole not in sentence.in_value:
        return Determined(whole, _count(sentence, head))
    if head.kind and (
        head.lower == "none" or (head.lower == "one" and sentence.follows(head, "no"))
    ):
        sentence.means(head, "n", "something" if head.lower == "none" else "someone")
        sentence.note("vacuous", head)
        if head.lower == "none":
            return Determined(head, cue(head))
    if not sentence.is_concept(head) or head in sentence.in_value:
        return Determined(head)
    for word in (*head.children, *_floating(head)):
        if word in sentence.spent:
            continue
        if word.lower in word_class("quantifier") and _quantifies(sentence, word, head):
            return Determined(head, _cue(sentence, word, word.lower, head))
        if word in sentence.values and word.dep == "nummod" and word.position < head.position:
            return Determined(head, _count(sentence, word))
    return Determined(head)


def _is_partitive(word: Node) -> bool:
    return word.lower in word_class("quantifier") or word.lower in word_class("quantity_noun")


def _may_float(word: Node) -> bool:
    """Whether `word` is a quantifier that can stand after its noun."""
    return word.lower in ("all", "each", "both") and not word.children


def _floating(noun: Node) -> list[Node]:
    """The "all" of "they were all there"."""
    verb = noun.head if noun.dep in SUBJECTS else None
    if verb is None or noun.tag in ("NN", "NNP"):
        return []
    return [word for word in verb.dependents("advmod", "dep", "appos") if _may_float(word)]


def _quantifies(sentence: Sentence, word: Node, noun: Node) -> bool:
    if word in sentence.in_value and word.lower != "zero":
        return False
    if word.lower in ("both", "either", "neither") and noun.child("conj"):
        return False
    if word.lower == "all" and _is_summed(noun):
        return False
    if word.lower == "little":
        return noun.tag == "NN" and not noun.child("det", "poss") and word.dep == "amod"
    if word.lower in ("most", "few", "many", "various") and sentence.follows(word, "the"):
        return False
    if word.position > noun.position:
        return _may_float(word)
    return word.dep == "det" or (word.dep in ("predet", "amod", "nummod") and noun.pos != "ADJ")


def _is_summed(noun: Node) -> bool:
    """What holds of "the average of all scores" is not said of each score."""
    link = noun.head if noun.dep == "pobj" else None
    return bool(link and link.lower == "of" and link.head and link.head.lemma in _AGGREGATES)


def _cue(sentence: Sentence, word: Node, name: str, noun: Node, *, absorb: bool = True) -> Compound:
    """Words of degree before a quantifier are part of it: "almost every", "a few"."""
    words = [word]
    before = sentence.before(word)
    if before and before.lower in DEGREES and (before.lower != "a" or name in ("few", "little")):
        words.append(before)
        name = f"{before.lower}_{name}"
    for each in words if absorb else words[1:]:
        sentence.spent.add(each)
        if each in sentence.variables:
            sentence.absorb(each, noun)
    return cue(sentence.span(*words), name)


def _count(sentence: Sentence, number: Node) -> Compound:
    first = number
    while (before := sentence.before(first)) is not None and before in sentence.in_value:
        first = before
    exact = before is not None and before.lower in ("exactly", "precisely", "only", "just")
    if exact and before is not None:
        sentence.spent.add(before)
        sentence.absorb(before, number)
    exact = exact or first.lower in ("exactly", "precisely")
    return Compound("count", (sentence.variables[number], "exact" if exact else "plain"))
