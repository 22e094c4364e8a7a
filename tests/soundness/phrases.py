"""Each construction as words that depend on one another."""

from __future__ import annotations

from dataclasses import dataclass, field

from .syntax import (
    NAMES,
    NUMBERS,
    PARTITIVES,
    SINGULAR_DETERMINERS,
    THE_PLURAL,
    Apposed,
    Approximated,
    Attached,
    Clause,
    Conditional,
    Control,
    Existence,
    Intransitive,
    Joined,
    Membership,
    Mutual,
    Name,
    Not,
    Passage,
    Passive,
    Quantified,
    Relative,
    Report,
    Subordinated,
    Trade,
    Transitive,
    Without,
)

_IRREGULAR_PASTS = {
    "know": "knew", "try": "tried", "do": "did",
    "marry": "married", "meet": "met", "buy": "bought", "sell": "sold"
}  # fmt: skip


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


def roots_of(sentence):
    """The head word of each sentence of the text."""
    if not isinstance(sentence, Passage):
        return [_sentence(sentence).after("punct", _Word(".", "."))]
    [first], [second] = roots_of(sentence.first), roots_of(sentence.second)
    if sentence.word == "as a result":
        opening = _Word("as", "IN").after("pobj", _indefinite("result"))
        second.before("punct", _Word(",", ",")).before("prep", opening)
    elif sentence.word:
        second.before("advmod", _Word(sentence.word, "RB"))
    return [first, second]


def _sentence(sentence):
    match sentence:
        case Clause(subject, predicate):
            return _finite(predicate, _noun_phrase(subject), _is_plural(subject))
        case Existence(phrase, negated):
            be = _be(_is_plural(phrase), negated).before("expl", _Word("there", "EX"))
            return be.after("attr", _noun_phrase(phrase))
        case Membership(name, noun, adjective, negated):
            be = _be(False, negated).before("nsubj", _Word(name, "NNP"))
            return be.after("attr", _indefinite(noun, adjective))
        case Mutual(left, right, verb, negated):
            done = Not(Intransitive(verb)) if negated else Intransitive(verb)
            each_other = _Word("other", "JJ").before("det", _Word("each", "DT"))
            return _sentence(Clause(Joined("and", left, right), done)).after("dobj", each_other)
        case Trade():
            return _trade(sentence)
        case Joined(word, left, right):
            return _sentence(left).after("punct", _Word(",", ",")).joined(word, _sentence(right))
        case Conditional(condition, result, first):
            return _subordinated("if", result, condition, first)
        case Subordinated(word, main, subordinate, fronted):
            return _subordinated(word, main, subordinate, fronted)
        case Report(verb, content, negated):
            said = Not(Intransitive(verb)) if negated else Intransitive(verb)
            clause = _sentence(content).before("mark", _Word("that", "IN"))
            return _sentence(Clause(Name(NAMES[0]), said)).after("ccomp", clause)


def _subordinated(word, main, subordinate, fronted):
    root, clause = _sentence(main), _sentence(subordinate).before("mark", _Word(word, "IN"))
    if fronted:
        return root.before("punct", _Word(",", ",")).before("advcl", clause)
    return root.after("advcl", clause)


def _be(plural, negated):
    be = _Word("are", "VBP", "be") if plural else _Word("is", "VBZ", "be")
    return be.after("neg", _Word("not", "RB")) if negated else be


def _trade(trade):
    tense = "VBZ" if trade.aspect == "habit" else "VBD"
    verb, goods = _verb(trade.verb, "VB" if trade.negated else tense), _Word(trade.goods, "NN")
    if trade.negated:
        verb.before("neg", _Word("not", "RB")).before("aux", _verb("do", tense))
    if trade.aspect == "occasion":
        goods.before("det", _Word("the", "DT"))
    return verb.before("nsubj", _noun_phrase(Quantified("the", "company"))).after("dobj", goods)


def _finite(predicate, subject, plural):
    negated = isinstance(predicate, Not)
    affirmed = predicate.predicate if negated else predicate
    plain = affirmed.predicate if isinstance(affirmed, Approximated) else affirmed
    passive = isinstance(plain, Passive)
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
        case Approximated(adverb, inner):
            return _predicate(inner, tag).before("advmod", _Word(adverb, "RB"))
        case Without(done, omitted):
            without = _Word("without", "IN").after("pcomp", _predicate(omitted, "VBG"))
            return _predicate(done, tag).after("prep", without)
        case Joined(word, left, right):
            return _predicate(left, tag).joined(word, _predicate(right, tag))


def _verb(lemma, tag):
    stem = lemma.removesuffix("e")
    forms = {"VB": lemma, "VBG": f"{stem}ing", "VBZ": "does" if lemma == "do" else f"{lemma}s"}
    return _Word(forms.get(tag, _IRREGULAR_PASTS.get(lemma, f"{stem}ed")), tag, lemma)


def _indefinite(noun, adjective=None):
    return _noun_phrase(Quantified("a", noun, adjective))


def _noun_phrase(phrase):
    match phrase:
        case Name(name):
            return _Word(name, "NNP")
        case Apposed(name, noun, adjective):
            head = _Word(name, "NNP").after("punct", _Word(",", ","))
            return head.after("appos", _indefinite(noun, adjective)).after("punct", _Word(",", ","))
        case Joined(word, left, right):
            return _noun_phrase(left).joined(word, _noun_phrase(right))
    plural = _is_plural(phrase)
    noun = _Word(f"{phrase.noun}s", "NNS", phrase.noun) if plural else _Word(phrase.noun, "NN")
    if phrase.adjective == "suspected":
        noun.before("amod", _verb("suspect", "VBN"))
    elif phrase.adjective:
        noun.before("amod", _Word(phrase.adjective, "JJ"))
    match phrase.modifier:
        case Relative(predicate):
            noun.after("relcl", _finite(predicate, _Word("that", "WDT"), plural))
        case Attached(preposition, object):
            noun.after("prep", _Word(preposition, "IN").after("pobj", _noun_phrase(object)))
    return _determined(noun, phrase.determiner, phrase.adjective or phrase.noun)


def _determined(noun, determiner, next_word):
    if determiner == THE_PLURAL:
        return noun.before("det", _Word("the", "DT"))
    if determiner in PARTITIVES:
        part, whole = determiner.split()[0], noun.before("det", _Word("the", "DT"))
        tag = {"most": "JJS", "none": "NN", "two": "CD"}.get(part, "DT")
        return _Word(part, tag).after("prep", _Word("of", "IN").after("pobj", whole))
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
