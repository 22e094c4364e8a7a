"""A sentence's words with their correct tree, in Penn tags and spaCy's English labels."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from semsim_prolog.parsing.entities import mark_entities
from semsim_prolog.parsing.morphology import describe
from semsim_prolog.parsing.words import given_words
from semsim_prolog.semantics.reader import _form

from .syntax import (
    NAMES,
    NUMBERS,
    SINGULAR_DETERMINERS,
    Attached,
    Clause,
    Conditional,
    Control,
    Intransitive,
    Joined,
    Name,
    Not,
    Passage,
    Passive,
    Quantified,
    Relative,
    Report,
    Transitive,
    Without,
)

_IRREGULAR_PASTS = {"know": "knew", "try": "tried", "do": "did"}


class Token(NamedTuple):
    """`head` is a position. A root is its own head."""

    text: str
    lemma: str
    tag: str
    dep: str
    head: int


def tree_of(sentence):
    if isinstance(sentence, Passage):
        first, second = tree_of(sentence.first), tree_of(sentence.second)
        return [*first, *(token._replace(head=token.head + len(first)) for token in second)]
    rows = list(_sentence(sentence).after("punct", _Word(".", ".")).flattened("ROOT"))
    order = [word for word, _, _ in rows]
    first, *rest = (
        Token(word.text, word.lemma or word.text.lower(), word.tag, dep, order.index(head))
        for word, dep, head in rows
    )
    return [first._replace(text=first.text[0].upper() + first.text[1:]), *rest]


def text_of(sentence):
    return "".join(_spaced(tree_of(sentence)))


def form_of(tree):
    """The product's logic form of a tree. Neither the parser nor its repairs take part."""
    pieces = _spaced(tree)
    words = given_words(pieces)
    for word, token in zip(words, tree, strict=True):
        word.lower, word.tag = token.text.lower(), token.tag
        word.attach(None if token.dep == "ROOT" else words[token.head], token.dep)
    for word, token in zip(words, tree, strict=True):
        describe(word)
        word.lemma = token.lemma
    mark_entities(words)
    return _form("".join(pieces), words, [])


def _spaced(tree):
    following = [*(token.text for token in tree[1:]), "."]
    return [
        token.text + ("" if after in ".," else " ")
        for token, after in zip(tree, following, strict=True)
    ]


@dataclass(eq=False)
class _Word:
    """A word with its dependents, which are added from the inside out."""

    text: str
    tag: str
    lemma: str = ""
    left: list = field(default_factory=list)
    right: list = field(default_factory=list)

    def before(self, dep, word):
        self.left.insert(0, (dep, word))
        return self

    def after(self, dep, word):
        self.right.append((dep, word))
        return self

    def joined(self, conjunction, other):
        return self.after("cc", _Word(conjunction, "CC")).after("conj", other)

    def flattened(self, dep, head=None):
        for label, word in self.left:
            yield from word.flattened(label, self)
        yield self, dep, head or self
        for label, word in self.right:
            yield from word.flattened(label, self)


def _sentence(sentence):
    comma = _Word(",", ",")
    match sentence:
        case Clause(subject, predicate):
            return _finite(predicate, _noun_phrase(subject), _is_plural(subject))
        case Joined(word, left, right):
            return _sentence(left).after("punct", comma).joined(word, _sentence(right))
        case Conditional(condition, result, first):
            main, clause = _sentence(result), _sentence(condition).before("mark", _Word("if", "IN"))
            if first:
                return main.before("punct", comma).before("advcl", clause)
            return main.after("advcl", clause)
        case Report(verb, content, negated):
            said = Not(Intransitive(verb)) if negated else Intransitive(verb)
            clause = _sentence(content).before("mark", _Word("that", "IN"))
            return _sentence(Clause(Name(NAMES[0]), said)).after("ccomp", clause)


def _finite(predicate, subject, plural):
    negated = isinstance(predicate, Not)
    affirmed = predicate.predicate if negated else predicate
    passive = isinstance(affirmed, Passive)
    verb = _predicate(affirmed, "VBN" if passive else "VB" if negated else "VBD")
    if negated:
        verb.before("neg", _Word("not", "RB"))
    if passive:
        verb.before("auxpass", _Word("were" if plural else "was", "VBD", "be"))
    elif negated:
        verb.before("aux", _verb("do", "VBD"))
    return verb.before("nsubjpass" if passive else "nsubj", subject)


def _predicate(predicate, tag):
    match predicate:
        case Intransitive(verb, None) | Passive(verb, None):
            return _verb(verb, tag)
        case Intransitive(verb, "in the garden"):
            garden = _Word("garden", "NN").before("det", _Word("the", "DT"))
            return _verb(verb, tag).after("prep", _Word("in", "IN").after("pobj", garden))
        case Intransitive(verb, adverb):
            return _verb(verb, tag).after("advmod", _Word(adverb, "RB"))
        case Transitive(verb, object):
            return _verb(verb, tag).after("dobj", _noun_phrase(object))
        case Passive(verb, agent):
            by = _Word("by", "IN").after("pobj", _noun_phrase(agent))
            return _verb(verb, tag).after("agent", by)
        case Control(verb, complement):
            infinitive = _predicate(complement, "VB").before("aux", _Word("to", "TO"))
            return _verb(verb, tag).after("xcomp", infinitive)
        case Without(done, omitted):
            without = _Word("without", "IN").after("pcomp", _predicate(omitted, "VBG"))
            return _predicate(done, tag).after("prep", without)
        case Joined(word, left, right):
            return _predicate(left, tag).joined(word, _predicate(right, tag))


def _verb(lemma, tag):
    stem = lemma.removesuffix("e")
    past = _IRREGULAR_PASTS.get(lemma, f"{stem}ed")
    return _Word({"VB": lemma, "VBG": f"{stem}ing"}.get(tag, past), tag, lemma)


def _noun_phrase(phrase):
    match phrase:
        case Name(name):
            return _Word(name, "NNP")
        case Joined(word, left, right):
            return _noun_phrase(left).joined(word, _noun_phrase(right))
    plural = _is_plural(phrase)
    noun = _Word(f"{phrase.noun}s", "NNS", phrase.noun) if plural else _Word(phrase.noun, "NN")
    if phrase.adjective:
        noun.before("amod", _Word(phrase.adjective, "JJ"))
    match phrase.modifier:
        case Relative(predicate):
            noun.after("relcl", _finite(predicate, _Word("that", "WDT"), plural))
        case Attached(preposition, object):
            noun.after("prep", _Word(preposition, "IN").after("pobj", _noun_phrase(object)))
    return _determined(noun, phrase.determiner, phrase.adjective or phrase.noun)


def _determined(noun, determiner, next_word):
    match determiner.split():
        case ["a"] if next_word[0].lower() in "aeiou":
            return noun.before("det", _Word("an", "DT"))
        case ["most"]:
            return noun.before("amod", _Word("most", "JJS"))
        case ["only"]:
            return noun.before("advmod", _Word("only", "RB"))
        case ["not", "every"]:
            return noun.before("det", _Word("every", "DT")).before("neg", _Word("not", "RB"))
        case [*bound, number] if number in NUMBERS:
            return noun.before("nummod", _bounded(_Word(number, "CD"), bound))
    return noun.before("det", _Word(determiner, "DT"))


def _bounded(number, bound):
    match bound:
        case ["at", extreme]:
            number.before("advmod", _Word(extreme, "RBS").before("advmod", _Word("at", "RB")))
        case [comparative, "than"]:
            compared = _Word(comparative, "JJR", comparative.removesuffix("er"))
            number.before("quantmod", _Word("than", "IN")).before("amod", compared)
        case [adverb]:
            number.before("advmod", _Word(adverb, "RB"))
    return number


def _is_plural(phrase):
    match phrase:
        case Quantified(determiner):
            return determiner not in SINGULAR_DETERMINERS
        case Joined(word, _, right):
            return word == "and" or _is_plural(right)
    return False
