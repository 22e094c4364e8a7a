"""Which words give a concept, and its kind and name."""

from __future__ import annotations

from semsim_prolog.language.noun_classes import is_event, verb_behind
from semsim_prolog.language.tree import Node, Words
from semsim_prolog.language.verb_classes import LIGHT
from semsim_prolog.language.vocabulary import RELATIVE_PRONOUNS, SOMEONE, SOMETHING, word_set
from semsim_prolog.lexicon.wordnet import wordnet

_KINDS = {
    "NOUN": "n", "PROPN": "n", "X": "n", "VERB": "v", "ADJ": "m", "ADV": "m", "PRON": "o",
    "NUM": "o", "INTJ": "o",
}  # fmt: skip
_PARTICLES = word_set("up down out off away back")
_COMPOUND_PREPOSITIONS = word_set("next due prior according instead ahead close owing")
_PLAIN_DETERMINERS = word_set("a an the this that")


def mark_concepts(words: Words) -> None:
    """Set `kind`, `name` and `part_of`."""
    for word in words:
        word.kind, word.name = _kind(word), word.lemma
    for word in words:
        if word.kind == "v":
            _merge_particle(word)
            _merge_light_verb(word)
    if not any(word.kind for word in words):
        for word in words:
            word.kind = "o" if any(map(str.isalnum, word.text)) else ""


def is_relative_pronoun(word: Node) -> bool:
    return word.lemma in RELATIVE_PRONOUNS and antecedent(word) is not None


def antecedent(pronoun: Node) -> Node | None:
    """The noun that the relative clause around `pronoun` describes."""
    node = pronoun
    while node.head is not None and node.dep != "relcl":
        node = node.head
    opens_clause = node.head is not None and node.head.position < pronoun.position
    if opens_clause and (pronoun.tag[0] == "W" or pronoun.position < node.position):
        return node.head
    return None


def _kind(word: Node) -> str:
    if word.lemma in SOMEONE or word.lemma in SOMETHING:
        return "n"
    if word.lemma == "not" or word.dep == "prt":
        return "m"
    if word.dep == "expl" or is_relative_pronoun(word) or _is_preposition(word):
        return ""
    if word.tag == "WRB" and word.head and word.head.dep in ("advcl", "relcl"):
        return ""
    if word.pos == "ADP" and word.dep in ("advmod", "acomp"):
        return "m"
    return _KINDS.get(word.pos, "")


def _is_preposition(word: Node) -> bool:
    """Such as "including", and "next" in "next to"."""
    if word.dep == "prep" and word.pos == "VERB":
        return word.child("pobj", "prep", "pcomp") is not None
    return word.lower in _COMPOUND_PREPOSITIONS and (
        word.dep in ("prep", "advmod", "cc") and word.child("prep", "pcomp", "pobj") is not None
    )


def _merge_particle(verb: Node) -> None:
    for child in verb.children:
        adverb = child.dep == "advmod" and child.lower in _PARTICLES and not child.children
        if (child.dep == "prt" or adverb) and child.position > verb.position:
            name = f"{verb.lemma}_{child.lower}"
            if wordnet().senses(name, "v"):
                verb.name, child.kind, child.part_of = name, "", verb
                return


def _merge_light_verb(verb: Node) -> None:
    """ "Made a decision" is the concept `decide`. "Made no decision" keeps its noun."""
    noun = verb.child("dobj", "nsubjpass") if verb.name in LIGHT else None
    if noun is None or noun.tag != "NN" or noun.child("conj", "nummod", "relcl", "compound"):
        return
    if any(det.lemma not in _PLAIN_DETERMINERS for det in noun.dependents("det")):
        return
    name = verb_behind(noun.lemma)
    # A noun that is spelt like its verb is often a thing: "give the book", "take the test".
    if name and (name != noun.lemma or (noun.has_word("det", "a", "an") and is_event(noun))):
        verb.name, noun.kind, noun.part_of = name, "", verb
        for owner in noun.dependents("poss"):
            if owner.pos == "PRON":
                owner.kind, owner.part_of = "", verb
