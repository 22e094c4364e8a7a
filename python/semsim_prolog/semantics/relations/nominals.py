"""Rules for what stands around a noun."""

from semsim_prolog.parsing import noun_classes as nouns
from semsim_prolog.parsing.entities import is_inside_name
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.tree import Node
from semsim_prolog.parsing.verb_classes import UNACCUSATIVE, transitivity
from semsim_prolog.parsing.vocabulary import TITLES, quantity_words
from semsim_prolog.semantics.relations.clauses import (
    concept_for,
    is_copula,
    is_finite,
    is_infinitive,
)
from semsim_prolog.semantics.relations.rule import Link, Links, rule_table


def genitive_relation(noun: Node, other: Node, *, possessive: bool = False) -> str:
    """One relation for "Y's X", "X of Y" and "Y X", chosen by the two nouns."""
    if nouns.is_time(other) and not nouns.is_time(noun):
        return "time"
    verb = nouns.verb_behind(noun.lemma) if nouns.is_common(noun) else ""
    if verb and (verb != noun.lemma or nouns.is_event(noun)) and not nouns.is_part(noun, other):
        acts = nouns.is_animate(other) and (possessive or transitivity(verb) < 0.5)
        return "agent" if acts and verb not in UNACCUSATIVE else "theme"
    return having_relation(noun, other)


def having_relation(noun: Node, holder: Node) -> str:
    animate = nouns.is_animate(holder)
    if nouns.is_relative(noun) and animate:
        return "kinship"
    if nouns.is_part(noun, holder):
        return "part"
    return "possession" if animate or holder.pos == "PRON" else "association"


def _possessive(owner: Node, noun: Node) -> Links:
    holder = concept_for(owner)
    if holder is not None:
        for owned in noun.conjuncts():
            if owned is noun or not owned.child("det", "poss"):
                relation = genitive_relation(owned, holder, possessive=True)
                yield Link(relation, owned, owner, "possessive")


def _compound(word: Node, noun: Node) -> Links:
    if word.pos == "NUM":
        yield from _number(word, noun)
    elif word.kind == "m" or word.pos == "VERB":
        yield from _adjective(word, noun)
    elif noun.entity == "person" and (word.lemma in TITLES or word.pos == "NOUN"):
        yield Link("isa", noun, word, "title")
    elif is_inside_name(word) and not nouns.is_common(noun):
        yield Link("association", noun, word, "name")
    else:
        yield Link(genitive_relation(noun, word), noun, word, "compound")


def _adjective(word: Node, noun: Node) -> Links:
    if word.kind == "n":
        yield Link(genitive_relation(noun, word), noun, word, "compound")
    elif word.lemma in quantity_words() or word.lemma in ("less", "numerous", "multiple"):
        yield Link("quantification", noun, word, "quantifier")
    elif word.kind != "v":
        yield Link("value", noun, word, "adjective")


def _number(number: Node, noun: Node) -> Links:
    if number.entity == "date" and not nouns.is_time(noun):
        yield Link("time", noun, number, "year")
    elif (
        noun.pos != "NUM"
        and noun.tag != "$"
        and (number.position > noun.position or is_a(noun.entity, "date"))
    ):
        yield Link("value", noun, number, "label_number")
    else:
        yield Link("quantification", noun, number, "number")


def _bound(word: Node, number: Node) -> Links:
    yield Link("quantification", number, word, "number")


def _apposition(word: Node, noun: Node) -> Links:
    if word.pos == "NUM":
        yield from _number(word, noun)
    elif is_a(word.entity, "location") and is_a(noun.entity, "location"):
        yield Link("location", noun, word, "apposition")
    elif word.pos == "PROPN" and nouns.is_common(noun) and not nouns.is_common(word):
        yield Link("isa", word, noun, "apposition")
    else:
        yield Link("isa", noun, word, "apposition")


def _clause_on_noun(clause: Node, noun: Node) -> Links:
    """Participles and relative clauses are found from their verbs."""
    if is_infinitive(clause):
        yield Link("purpose", noun, clause, "infinitive")
    elif is_finite(clause) and clause.child("nsubj", "nsubjpass", "expl"):
        yield Link("topic", noun, clause, "complement_clause")
    elif clause.kind == "m" and not is_copula(clause):
        yield Link("value", noun, clause, "adjective")


RULES = rule_table(
    ("poss", _possessive),
    ("compound nmod", _compound),
    ("amod", _adjective),
    ("nummod", _number),
    ("quantmod", _bound),
    ("appos", _apposition),
    ("acl", _clause_on_noun),
)
