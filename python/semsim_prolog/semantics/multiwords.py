"""Several words that make one concept."""

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.morphology import uses
from semsim_prolog.parsing.noun_classes import is_event, verb_behind
from semsim_prolog.parsing.taxonomy import type_of_common_noun
from semsim_prolog.parsing.tree import Node, Words
from semsim_prolog.parsing.verb_classes import LIGHT, verb_field
from semsim_prolog.parsing.vocabulary import word_set

_PARTICLES = word_set("up down out off away back")
_IDIOM_VERBS = word_set("take make give pay keep lose catch")
_PLAIN_DETERMINERS = word_set("a an the this that")


def merge_multiwords(words: Words) -> None:
    """One word keeps the concept, under the whole's name; the others become `part_of` it."""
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


def _merge_auxiliary(verb: Node) -> None:
    """In all but their tags, "have to", "be going to" and "used to" are auxiliaries."""
    main = verb.child("xcomp")
    if main is None or verb.child("dobj", "auxpass", "prep") or not main.has_word("aux", "to"):
        return
    if verb.lemma == "have" or verb.lower == "going" or (verb.lower, verb.tag) == ("used", "VBD"):
        verb.kind, verb.part_of = "", main


def _merge_particle(verb: Node) -> None:
    for child in verb.children:
        adverb = child.dep == "advmod" and child.lower in _PARTICLES and not child.children
        if (child.dep == "prt" or adverb) and child.position > verb.position:
            name = f"{verb.lemma}_{child.lower}"
            if wordnet().senses(name, "v"):
                verb.name, child.kind, child.part_of = name, "", verb
                return


def _merge_idiom(verb: Node) -> None:
    """As in "take place"."""
    noun = verb.child("dobj") if verb.name in _IDIOM_VERBS else None
    if noun is not None and noun.position == verb.position + 1 and noun.pos == "NOUN":
        name = f"{verb.name}_{noun.lower}"
        if wordnet().senses(name, "v"):
            verb.name, noun.kind, noun.part_of = name, "", verb


def _merge_light_verb(verb: Node) -> None:
    """Read "made a decision" as `decide`. "Made no decision" keeps its noun."""
    noun = verb.child("dobj", "nsubjpass") if verb.name in LIGHT else None
    if noun is None or noun.tag != "NN" or noun.child("conj", "nummod", "relcl", "compound"):
        return
    if any(det.lemma not in _PLAIN_DETERMINERS for det in noun.dependents("det")):
        return
    name = verb_behind(noun.lemma)
    if name and verb.name == "take" and verb_field(name) == "communication":
        return  # one who takes a complaint does not complain
    if name and (name != noun.lemma or _names_one_act(noun)):
        verb.name, noun.kind, noun.part_of = name, "", verb
        for owner in noun.dependents("poss"):
            if owner.pos == "PRON":
                owner.kind, owner.part_of = "", verb


def _names_one_act(noun: Node) -> bool:
    """A noun that is spelt like its verb is often a thing: "take a walk", but "give a file"."""
    mostly_verb = uses(noun.lemma, "v") > uses(noun.lemma, "n")
    return mostly_verb and is_event(noun) and noun.has_word("det", "a", "an")


def _merge_compound(first: Node, noun: Node) -> None:
    """Read "sun glasses" as `sunglasses`."""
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
