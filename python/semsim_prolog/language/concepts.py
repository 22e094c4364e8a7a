"""Which words give a concept, and its kind and name."""

from __future__ import annotations

from semsim_prolog.language.morphology import uses
from semsim_prolog.language.noun_classes import is_event, verb_behind
from semsim_prolog.language.taxonomy import type_of_common_noun
from semsim_prolog.language.tree import NOUNS, Node, Words
from semsim_prolog.language.verb_classes import LIGHT, RAISING
from semsim_prolog.language.vocabulary import RELATIVE_PRONOUNS, SOMEONE, SOMETHING, word_set
from semsim_prolog.lexicon.wordnet import wordnet

_KINDS = {
    "NOUN": "n", "PROPN": "n", "X": "n", "VERB": "v", "ADJ": "m", "ADV": "m", "PRON": "o",
    "NUM": "o", "INTJ": "o",
}  # fmt: skip
_PARTICLES = word_set("up down out off away back")
_SIGNS = {"%": "percent", "°": "degree", "$": "dollar", "£": "pound", "€": "euro", "¥": "yen"}
_IDIOM_VERBS = word_set("take make give pay keep lose catch")
_PLAIN_DETERMINERS = word_set("a an the this that")


def mark_concepts(words: Words) -> None:
    """Set `kind`, `name` and `part_of`."""
    for word in words:
        word.kind, word.name = _kind(word), _SIGNS.get(word.lemma, word.lemma)
    for word in words:
        if word.kind == "v":
            _merge_auxiliary(word)
            _merge_particle(word)
            _merge_idiom(word)
            _merge_light_verb(word)
        elif word.dep == "compound" and word.pos == "NOUN" and word.head is not None:
            _merge_compound(word, word.head)
        elif word.lower in ("other", "another") and word.position:
            _merge_reciprocal(words[word.position - 1], word)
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
    if word.lemma in SOMEONE or word.lemma in SOMETHING or word.lemma in _SIGNS:
        return "n"
    if word.lemma in ("not", "half") and word.pos != "NOUN":
        return "m"
    if word.dep == "prt" or _is_adjective_in_name(word):
        return "m"
    if word.lower in ("at", "a", "an", "the") or _is_dummy(word):
        return "" if word.lower != "a" or word.pos not in NOUNS else "n"
    if word.dep == "expl" or is_relative_pronoun(word) or _is_preposition(word):
        return ""
    if word.tag == "WRB" and word.head and word.head.dep in ("advcl", "relcl"):
        return ""
    if word.pos == "ADP" and word.dep in ("advmod", "acomp"):
        return "m"
    return _KINDS.get(word.pos, "")


def _is_preposition(word: Node) -> bool:
    """Such as "including", and "next" in "next to"."""
    return word.dep == "prep" and word.child("pobj", "prep", "pcomp") is not None


def _is_adjective_in_name(word: Node) -> bool:
    """So that "Federal Court" matches "federal court"."""
    is_modifier = word.pos == "PROPN" and word.dep in ("compound", "nmod", "amod")
    return is_modifier and word.entity != "person" and uses(word.lemma, "a") > uses(word.lemma, "n")


def _is_dummy(word: Node) -> bool:
    """ "It" in "it is hard to say"."""
    verb = word.head
    if word.lower != "it" or word.dep != "nsubj" or verb is None:
        return False
    if verb.lemma != "be":
        return verb.lemma in RAISING and verb.child("ccomp") is not None
    clause = verb.child("xcomp", "ccomp")
    return bool(verb.child("acomp", "attr") and clause and clause.position > verb.position)


def _merge_auxiliary(verb: Node) -> None:
    """ "Have to", "be going to" and "used to" are auxiliaries in all but their tags."""
    main = verb.child("xcomp")
    if main is None or verb.child("dobj", "auxpass", "prep") or not main.has_word("aux", "to"):
        return
    if verb.lemma == "have" or verb.lower == "going" or (verb.lower, verb.tag) == ("used", "VBD"):
        verb.kind, verb.part_of = "", main


def _merge_compound(first: Node, noun: Node) -> None:
    """ "Sun glasses" are sunglasses."""
    if noun.pos == "NOUN" and noun.position == first.position + 1 and not first.children:
        solid = wordnet().base_forms(first.lower + noun.lower, "n")
        if solid:
            noun.name, first.kind, first.part_of = solid[-1], "", noun
            noun.entity = type_of_common_noun(noun.name)


def _merge_reciprocal(first: Node, second: Node) -> None:
    if (first.lower, second.lower) in (("each", "other"), ("one", "another")):
        head, rest = (first, second) if second.head is first else (second, first)
        if head.dep in ("dobj", "pobj", "dative", "poss"):
            head.kind, head.name, head.entity = "o", "each_other", ""
            rest.kind, rest.part_of = "", head


def _merge_idiom(verb: Node) -> None:
    """ "Take place"."""
    noun = verb.child("dobj") if verb.name in _IDIOM_VERBS else None
    if noun is not None and noun.position == verb.position + 1 and noun.pos == "NOUN":
        name = f"{verb.name}_{noun.lower}"
        if wordnet().senses(name, "v"):
            verb.name, noun.kind, noun.part_of = name, "", verb


def _merge_particle(verb: Node) -> None:
    for child in verb.children:
        adverb = child.dep == "advmod" and child.lower in _PARTICLES and not child.children
        if (child.dep == "prt" or adverb) and child.position > verb.position:
            name = f"{verb.lemma}_{child.lower}"
            if wordnet().senses(name, "v"):
                verb.name, child.kind, child.part_of = name, "", verb
                return


def _names_one_act(noun: Node) -> bool:
    """A noun that is spelt like its verb is often a thing: "take a walk", but "give a file"."""
    mostly_verb = uses(noun.lemma, "v") > uses(noun.lemma, "n")
    return mostly_verb and is_event(noun) and noun.has_word("det", "a", "an")


def _merge_light_verb(verb: Node) -> None:
    """ "Made a decision" is the concept `decide`. "Made no decision" keeps its noun."""
    noun = verb.child("dobj", "nsubjpass") if verb.name in LIGHT else None
    if noun is None or noun.tag != "NN" or noun.child("conj", "nummod", "relcl", "compound"):
        return
    if any(det.lemma not in _PLAIN_DETERMINERS for det in noun.dependents("det")):
        return
    name = verb_behind(noun.lemma)
    if name and (name != noun.lemma or _names_one_act(noun)):
        verb.name, noun.kind, noun.part_of = name, "", verb
        for owner in noun.dependents("poss"):
            if owner.pos == "PRON":
                owner.kind, owner.part_of = "", verb
