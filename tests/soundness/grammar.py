"""The core grammar. One sentence of a pair is the other after a few edits, so many are related."""

from dataclasses import replace

from . import syntax
from .syntax import (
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
    parts,
    within,
)

_NOUN_PHRASES = (Name, Quantified)
_PREDICATES = (Intransitive, Transitive, Passive, Control, Without)


class Grammar:
    transitives = syntax.TRANSITIVES
    adjectives = syntax.ADJECTIVES

    def __init__(self, random):
        self.random = random
        self.choice = random.choice

    def pair(self):
        if self.chance(0.05):
            rule = Conditional(self.clause(0), self.clause(0))
            stated, concluded = self.random.sample([rule.condition, rule.result], 2)
            a, b = Passage(rule, self.edited(stated, 0, 1)), self.edited(concluded, 0, 1)
            return a, b
        a = self.sentence()
        b = self.edited(a, 1, 1, 1, 2, 2, 3)
        return (a, b) if self.chance(0.5) else (b, a)

    def sentence(self):
        return self.one_of(
            (14, lambda: self.clause(2)),
            (2, lambda: Conditional(self.clause(0), self.clause(0), self.chance(0.7))),
            (2, lambda: Report(self.choice(syntax.REPORTING_VERBS), self.clause(0), self.chance())),
            (1, lambda: self.joined(self.clause(0), self.clause(0))),
        )

    def clause(self, depth):
        return Clause(self.noun_phrase(depth), self.perhaps_denied(self.predicate(depth)))

    def noun_phrase(self, depth):
        return self.one_of(
            (10, lambda: self.quantified(depth)),
            (2, lambda: Name(self.choice(syntax.NAMES))),
            (bool(depth), lambda: self.joined(self.noun_phrase(0), self.noun_phrase(0))),
        )

    def quantified(self, depth):
        return Quantified(
            self.determiner(),
            self.choice([*syntax.NOUNS]),
            self.choice(self.adjectives) if self.chance(0.2) else None,
            self.modifier(depth - 1) if depth and self.chance() else None,
        )

    def determiner(self):
        common = ("a", "a", "every", "no")
        return self.choice(
            syntax.NUMERALS if self.chance(0.25) else (*syntax.PLAIN_DETERMINERS, *common)
        )

    def modifier(self, depth):
        if self.chance(0.6):
            return Relative(self.perhaps_denied(self.predicate(depth)))
        return Attached(self.choice(syntax.PREPOSITIONS), self.noun_phrase(0))

    def predicate(self, depth):
        inner, verb = max(depth - 1, 0), self.choice([*self.transitives])
        return self.one_of(
            (6, self.intransitive),
            (5, lambda: Transitive(verb, self.noun_phrase(inner))),
            (2, lambda: Passive(verb, self.noun_phrase(inner) if self.chance(0.7) else None)),
            (1.5 * depth, lambda: self.controlled(self.predicate(inner))),
            (depth, lambda: self.joined(self.predicate(0), self.predicate(0))),
            (depth / 2, lambda: Without(self.predicate(0), self.predicate(0))),
        )

    def intransitive(self):
        circumstance = self.choice(syntax.CIRCUMSTANCES) if self.chance() else None
        return Intransitive(self.choice([*syntax.INTRANSITIVES]), circumstance)

    def controlled(self, complement):
        return Control(self.choice(syntax.CONTROL_VERBS), complement)

    def joined(self, left, right):
        return Joined(self.choice(("and", "or")), left, right)

    def perhaps_denied(self, predicate):
        return Not(predicate) if self.chance(0.2) else predicate

    def edited(self, sentence, *counts):
        for _ in range(self.choice(counts)):
            target = self.choice([*within(sentence)])
            sentence = substituted(sentence, target, self.choice([*self.variants(target)]))
        return sentence

    def variants(self, phrase):
        """What one edit can make of the phrase itself. Each can stand where the phrase stood."""
        if isinstance(phrase, _NOUN_PHRASES):
            yield self.joined(phrase, self.noun_phrase(0))
        if isinstance(phrase, _PREDICATES):
            yield self.choice(
                [
                    self.controlled(phrase),
                    self.joined(phrase, self.intransitive()),
                    Without(phrase, self.intransitive()),
                ]
            )
        match phrase:
            case Name():
                yield from (Name(self.choice(syntax.NAMES)), self.quantified(0))
            case Quantified(_, noun, adjective, modifier):
                for _ in range(2):
                    yield replace(phrase, determiner=self.determiner())
                    yield replace(phrase, noun=self.near(noun, syntax.NOUNS))
                yield replace(phrase, adjective=self.toggled(adjective, self.adjectives))
                yield replace(phrase, modifier=None if modifier else self.modifier(0))
            case Relative(predicate):
                yield Relative(_opposite(predicate))
            case Attached():
                yield replace(phrase, preposition=self.choice(syntax.PREPOSITIONS))
            case Intransitive(verb, circumstance):
                yield replace(phrase, verb=self.near(verb, syntax.INTRANSITIVES))
                yield Intransitive(verb, self.toggled(circumstance, syntax.CIRCUMSTANCES))
            case Transitive(verb, other) | Passive(verb, other):
                yield replace(phrase, verb=self.near(verb, self.transitives))
                yield Passive(verb, other if isinstance(phrase, Transitive) else None)
            case Control(_, complement):
                yield from (complement, self.controlled(complement))
            case Without(done, omitted):
                yield from (done, omitted, Without(omitted, done), self.joined(done, omitted))
            case Not(predicate):
                yield from (predicate, self.controlled(predicate))
            case Joined(_, left, right):
                yield from (left, right, self.joined(right, left), self.joined(left, right))
            case Clause(subject, predicate):
                yield from (Clause(subject, _opposite(predicate)), *_turned(phrase))
            case Conditional(condition, result, first):
                yield from (condition, result, Conditional(result, condition, first))
                yield Conditional(condition, result, not first)
                yield self.joined(condition, result)
            case Report(verb, content, negated):
                yield from (content, Report(verb, content, not negated))
                yield replace(phrase, verb=self.choice(syntax.REPORTING_VERBS))

    def near(self, word, wider):
        """Mostly a word above or below this one."""
        linked = [each for each in wider if word == wider[each] or each == wider[word]]
        return self.choice(linked if linked and self.chance(0.85) else [*wider])

    def toggled(self, word, words):
        return None if word and self.chance(0.8) else self.choice(words)

    def chance(self, probability=0.3):
        return self.random.random() < probability

    def one_of(self, *weighted):
        weights, makers = zip(*weighted, strict=True)
        return self.random.choices(makers, weights)[0]()


def _opposite(predicate):
    return predicate.predicate if isinstance(predicate, Not) else Not(predicate)


def _turned(clause):
    """The clause with its two parties exchanged, in either voice, or its relative as main verb."""
    subject, predicate = clause.subject, clause.predicate
    sign = Not if isinstance(predicate, Not) else lambda affirmed: affirmed
    match predicate.predicate if isinstance(predicate, Not) else predicate:
        case Transitive(verb, other) | Passive(verb, other) if other:
            yield from (
                Clause(other, sign(voice(verb, subject))) for voice in (Transitive, Passive)
            )
    match subject:
        case Quantified(modifier=Relative(said)):
            yield Clause(replace(subject, modifier=Relative(predicate)), said)
            yield Clause(replace(subject, modifier=None), said)


def substituted(phrase, target, variant):
    if phrase is target:
        return variant
    changed = {name: substituted(part, target, variant) for name, part in parts(phrase).items()}
    return replace(phrase, **changed)
