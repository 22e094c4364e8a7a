"""Grammars that each add a construction to the core, with the edits that make its near misses."""

from dataclasses import replace

from . import syntax
from .grammar import Grammar, substituted
from .syntax import (
    CLAUSES,
    Apposed,
    Approximated,
    Clause,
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
    Subordinated,
    Trade,
    Transitive,
)


class TopicGrammar(Grammar):
    # How often the topic's construction takes a place that it can fill.
    emphasis = 0.7

    def on_topic(self):
        return self.chance(self.emphasis)

    def name(self):
        return self.choice(syntax.NAMES)


class ExistenceGrammar(TopicGrammar):
    def clause(self, depth):
        if not self.on_topic():
            return super().clause(depth)
        modifier = self.modifier(0) if self.chance(0.7) else None
        things = replace(self.quantified(0), determiner=self.existential(), modifier=modifier)
        return Existence(things, self.chance(0.4))

    def existential(self):
        return self.choice(("a", "a", "no") if self.chance(0.7) else syntax.EXISTENTIAL_DETERMINERS)

    def variants(self, phrase):
        yield from super().variants(phrase)
        match phrase:
            case Existence(Quantified() as things, negated):
                yield Existence(things, not negated)
                yield Existence(replace(things, determiner=self.existential()), self.chance())
                if isinstance(things.modifier, Relative):
                    for determiner in (things.determiner, self.choice(("a", "no", "every"))):
                        subject = replace(things, determiner=determiner, modifier=None)
                        yield Clause(subject, things.modifier.predicate)
            case Existence(things, negated):
                yield Existence(things, not negated)
            case Clause(Quantified() as subject, predicate):
                yield Existence(subject, self.chance())
                yield Existence(replace(subject, modifier=Relative(predicate)), self.chance())


class PartitiveGrammar(TopicGrammar):
    def determiner(self):
        if self.on_topic():
            return self.choice((*syntax.PARTITIVES, syntax.THE_PLURAL, syntax.THE_PLURAL))
        return super().determiner()

    def variants(self, phrase):
        yield from super().variants(phrase)
        if syntax.has_determiner(phrase, *syntax.PARTITIVES, syntax.THE_PLURAL):
            yield replace(phrase, determiner=syntax.PARTITIVES.get(phrase.determiner, "all"))


class LinkGrammar(TopicGrammar):
    def sentence(self):
        return self.linked(self.event(), self.event()) if self.on_topic() else super().sentence()

    def event(self):
        clause = self.clause(0)
        if isinstance(clause, Clause) and self.chance(0.5):
            return replace(clause, subject=Name(self.name()))
        return clause

    def linked(self, first, second):
        """The first is the earlier, or the cause."""
        # Order is drawn more often because fewer of its sentences are plain.
        word = self.choice(syntax.ORDER_WORDS if self.chance(0.75) else syntax.CAUSE_WORDS)
        if word == "before":
            return Subordinated(word, first, second, self.chance())
        if word in ("after", "because"):
            return Subordinated(word, second, first, self.chance())
        return Passage(first, second, word)

    def edited(self, sentence, *counts):
        # Among all the phrases of two clauses, the link itself would seldom be picked.
        if isinstance(sentence, (Subordinated, Passage)) and self.chance(0.6):
            return super().edited(self.choice([*self.variants(sentence)]), 0, 0, 1)
        return super().edited(sentence, *counts)

    def variants(self, phrase):
        yield from super().variants(phrase)
        match phrase:
            case Subordinated(_, one, other) | Passage(one, other):
                for first, second in ((one, other), (other, one)):
                    yield from (first, self.linked(first, second), self.linked(first, second))
                    yield self.choice([Joined("and", first, second), Passage(first, second)])
                names = syntax.parts(phrase)
                yield replace(phrase, **dict(zip(names, (other, one), strict=True)))
            case Joined(_, left, right) if isinstance(left, CLAUSES):
                yield self.linked(left, right)


class SymmetryGrammar(TopicGrammar):
    transitives = syntax.TRANSITIVES | syntax.SYMMETRIC_VERBS

    def clause(self, depth):
        if not self.on_topic():
            return super().clause(depth)
        verb = self.choice([*(syntax.SYMMETRIC_VERBS if self.chance(0.6) else self.transitives)])
        if self.chance():
            return Mutual(self.party(), self.party(), verb, self.chance(0.2))
        done = Transitive(verb, self.party())
        done = self.controlled(done) if self.chance(0.15) else done
        return Clause(self.party(), self.perhaps_denied(done))

    def party(self):
        return self.one_of(
            (3, lambda: Name(self.name())),
            (1, lambda: replace(self.quantified(0), determiner=self.choice(("a", "the")))),
            (1, lambda: self.quantified(0)),
        )

    def variants(self, phrase):
        yield from super().variants(phrase)
        match phrase:
            case Mutual(left, right, verb, negated):
                yield from (
                    Mutual(right, left, verb, negated),
                    replace(phrase, negated=not negated),
                )
                yield replace(phrase, verb=self.near(verb, self.transitives))
                for one, other in ((left, right), (right, left)):
                    yield Clause(one, self.perhaps_denied(Transitive(verb, other)))
            case Clause(one, Transitive(verb, other)) | Clause(one, Not(Transitive(verb, other))):
                yield Mutual(one, other, verb, isinstance(phrase.predicate, Not))
            case Clause(one, Control(control, Transitive(verb, other))):
                yield Clause(other, Control(control, Transitive(verb, one)))


class ModifierGrammar(TopicGrammar):
    adjectives = (*syntax.ADJECTIVES, *syntax.NON_NARROWING_ADJECTIVES)

    def quantified(self, depth):
        phrase = super().quantified(depth)
        if self.on_topic() and self.chance(0.6):
            adjective = self.choice(syntax.NON_NARROWING_ADJECTIVES)
            return replace(phrase, noun=self.choice(syntax.PROFESSIONS), adjective=adjective)
        return phrase

    def predicate(self, depth):
        if self.on_topic() and self.chance(0.7):
            return self.approximated(super().predicate(0))
        return super().predicate(depth)

    def approximated(self, predicate):
        return Approximated(self.choice(syntax.APPROXIMATORS), predicate)

    def variants(self, phrase):
        yield from super().variants(phrase)
        match phrase:
            case Approximated(_, predicate):
                yield from (predicate, Not(predicate), self.approximated(predicate))
            case Intransitive() | Transitive() | Passive():
                yield self.approximated(phrase)


class AppositionGrammar(TopicGrammar):
    def noun_phrase(self, depth):
        if self.on_topic() and self.chance(0.7):
            return Apposed(self.name(), *self.description())
        return super().noun_phrase(depth)

    def description(self):
        adjective = self.choice(self.adjectives) if self.chance() else None
        return self.choice(syntax.PROFESSIONS), adjective

    def edited(self, sentence, *counts):
        asides = [each for each in syntax.within(sentence) if isinstance(each, Apposed)]
        if not (asides and self.chance()):
            return super().edited(sentence, *counts)
        aside = self.choice(asides)
        stated = Membership(aside.name, aside.noun, aside.adjective, self.chance(0.2))
        rest = substituted(sentence, aside, Name(aside.name))
        return super().edited(self.choice([stated, self.joined(stated, rest)]), 0, 0, 1)

    def variants(self, phrase):
        yield from super().variants(phrase)
        if isinstance(phrase, (Apposed, Membership)):
            yield replace(phrase, name=self.name())
            yield replace(phrase, noun=self.near(phrase.noun, syntax.NOUNS))
            yield replace(phrase, adjective=self.toggled(phrase.adjective, self.adjectives))
        match phrase:
            case Name(name):
                yield Apposed(name, *self.description())
            case Apposed(name, noun, adjective):
                yield Name(name)
                yield Quantified(self.choice(("a", "a", "every", "no")), noun, adjective)
            case Membership(negated=negated):
                yield replace(phrase, negated=not negated)


class HabitGrammar(TopicGrammar):
    def clause(self, depth):
        if not self.on_topic():
            return super().clause(depth)
        verb, goods = self.choice([*syntax.TRADES]), self.choice(syntax.GOODS)
        return Trade(verb, goods, self.choice(syntax.ASPECTS), self.chance(0.2))

    def variants(self, phrase):
        yield from super().variants(phrase)
        if isinstance(phrase, Trade):
            opposite = replace(phrase, verb=syntax.TRADES[phrase.verb])
            yield from (opposite, replace(opposite, negated=not phrase.negated))
            yield replace(phrase, negated=not phrase.negated)
            yield replace(phrase, aspect=self.choice(syntax.ASPECTS))
            yield replace(phrase, goods=self.choice(syntax.GOODS))


class MixedGrammar(
    LinkGrammar,
    ExistenceGrammar,
    PartitiveGrammar,
    SymmetryGrammar,
    ModifierGrammar,
    AppositionGrammar,
):
    emphasis = 0.3
