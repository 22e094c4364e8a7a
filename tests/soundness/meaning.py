"""The worlds in which a sentence is true.

- Scope is surface order.
- A quantifier's noun is presupposed to apply to something. After "every", "all", "most" and "no",
  so is the noun with its modifiers. "Only dogs danced" presupposes that one did, and "if" that its
  condition might hold. Only worlds that grant both sentences' presuppositions count.
- "There is" presupposes nothing of the kind that it asks about, nor do "a" or "two" beside it.
- "Believe" and "want" leave no middle, so that not to want is to want not to.
- "The dog" presupposes that there is exactly one, and "the dogs" and "of the dogs" two or more.
  "The dogs" is all of them, and leaves no middle: not to kiss the dogs is to kiss none.
- A suspected or alleged doctor may or may not be one. A former doctor is not one.
- What almost or nearly happened did not, and what barely happened did. Either was a close thing.
- An apposition is asserted, even from under "not", "if" or "believe".
- `links` has order and cause.
"""

from dataclasses import dataclass, replace
from functools import reduce
from operator import and_, or_

from . import links, worlds
from .syntax import (
    NAMES,
    NUMBERS,
    PARTITIVES,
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
    Relative,
    Report,
    Subordinated,
    Trade,
    Transitive,
    Without,
    has_determiner,
    widest,
    within,
)
from .worlds import EVERYWHERE, THINGS, outside, twins

_CONNECTIVES = {"and": and_, "or": or_}
_PRESUPPOSING = ("every", "not every", "all", "most", "no")


@dataclass
class Ground:
    """How one pair is read. `granted` is the worlds that grant all that is presupposed so far."""

    bare_numeral: str = "at least"
    same_subject: bool = False
    kinds_in_question: tuple = ()
    granted: int = EVERYWHERE


@dataclass
class Reading:
    """A property is a list with, for each thing, the worlds in which the thing has it.

    All but `ground` says where in its sentence a phrase stands. Only events at `moments` count.
    """

    ground: Ground
    moments: range | None = None
    denied: bool = False
    wished: bool = False

    def said(self, sentence):
        """Where all of a whole sentence is true, with its appositions."""
        asides = [self.membership(each) for each in within(sentence) if isinstance(each, Apposed)]
        return reduce(and_, asides, self.truth(sentence))

    def truth(self, sentence):
        match sentence:
            case Clause(subject, predicate):
                if self.ground.same_subject and has_determiner(subject, "a"):
                    one, two = _at_least(self.restrictor(subject))[1:3]
                    self.ground.granted &= one & outside(two)
                inside = self.denying() if has_determiner(subject, "no", "none of the") else self
                return self.quantifier(subject)(inside.property(predicate))
            case Existence(phrase, negated):
                things = self.restrictor(phrase, denied=negated or phrase.determiner == "no")
                return _signed(self.determined(phrase.determiner, things, things), negated)
            case Membership(negated=negated):
                return _signed(self.membership(sentence), negated)
            case Mutual(left, right, verb, negated):
                done = self.deed(verb)

                def each_way(it, other):
                    return _signed(done(it, other), negated) & _signed(done(other, it), negated)

                return self.quantifier(left)(self.related(each_way, right))
            case Trade(verb, goods, aspect, negated):
                return _signed(worlds.trades(verb, goods, aspect), negated)
            case Joined(word, left, right):
                return _CONNECTIVES[word](self.truth(left), self.truth(right))
            case Passage(first, second, None):
                return self.truth(first) & self.truth(second)
            case Passage() | Subordinated():
                return links.truth(sentence, self)
            case Conditional(condition, result):
                met = self.truth(condition)
                self.presuppose(met | twins(met))
                kept = outside(met) | self.truth(result)
                return kept & twins(kept)
            case Report(verb, content, negated):
                fact = self.truth(content)
                imagined = twins(outside(fact) if verb == "doubt" else fact)
                held = imagined & worlds.has("doubting", 0) if verb == "doubt" else imagined
                if verb == "know":
                    known = held & worlds.has("informed", 0)
                    return fact & (outside(known) if negated else known)
                return outside(held) if negated else held

    def property(self, predicate):
        match predicate:
            case Intransitive(verb, circumstance):
                return [worlds.does(verb, circumstance, it) & self.when(verb, it) for it in THINGS]
            case Transitive(verb, object):
                return self.related(self.deed(verb), object)
            case Passive(verb, agent):
                return self.related(lambda it, other: self.deed(verb)(other, it), agent)
            case Attached("without", object):
                return self.lack(Attached("with", object))
            case Attached(word, object):
                return self.related(lambda it, other: worlds.stands(word, it, other), object)
            case Relative(inner) | Control("manage", inner):
                return self.property(inner)
            case Not(inner) | Control("fail", inner):
                return self.lack(inner)
            case Control("refuse", inner):
                return _both(_quality("refusing"), [it & twins(it) for it in self.lack(inner)])
            case Control(verb, inner):
                imagined = list(map(twins, replace(self, wished=True).property(inner)))
                return imagined if verb == "want" else _both(_quality(verb), imagined)
            case Approximated(adverb, inner):
                real = self.property(inner) if adverb == "barely" else self.lack(inner)
                return [each & outside(twins(each)) & worlds.has("close", 0) for each in real]
            case Without(Transitive(verb, object), omitted):
                done, lacking = self.deed(verb), self.lack(omitted)
                return self.related(lambda it, other: done(it, other) & lacking[it], object)
            case Without(done, omitted):
                return _both(self.property(done), self.lack(omitted))
            case Joined(word, left, right):
                return list(map(_CONNECTIVES[word], self.property(left), self.property(right)))

    def lack(self, predicate):
        return _lacking(self.denying().property(predicate))

    def denying(self):
        return replace(self, denied=not self.denied)

    def deed(self, verb):
        does_to = worlds.would_do_to if self.wished else worlds.does_to
        return lambda it, other: does_to(verb, it, other) & self.when(verb, it, other)

    def when(self, *event):
        return EVERYWHERE if self.moments is None else worlds.during(self.moments, *event)

    def related(self, relation, phrase):
        holds_of = self.quantifier(phrase) if phrase else _some
        return [holds_of([relation(thing, other) for other in THINGS]) for thing in THINGS]

    def quantifier(self, phrase):
        """A function from a property to the worlds in which the phrase has it."""
        match phrase:
            case Name(name) | Apposed(name):
                return lambda scope: scope[NAMES.index(name)]
            case Joined(word, left, right):
                first, second = self.quantifier(left), self.quantifier(right)
                return lambda scope: _CONNECTIVES[word](first(scope), second(scope))
        determiner, restrictor = phrase.determiner, self.restrictor(phrase)
        if determiner in (*PARTITIVES, THE_PLURAL):
            self.presuppose(_at_least(restrictor)[2])
            determiner = PARTITIVES.get(determiner, "some" if self.denied else "all")
        elif determiner in _PRESUPPOSING:
            self.presuppose(_some(restrictor))
        return lambda scope: self.determined(determiner, restrictor, scope)

    def restrictor(self, phrase, denied=False):
        if widest(phrase.noun) not in self.ground.kinds_in_question:
            self.presuppose(_some(kind(phrase.noun)))
        things = kind(phrase.noun, phrase.adjective)
        if not phrase.modifier:
            return things
        # A modifier picks things out, whatever is denied, wished or dated around it.
        return _both(things, Reading(self.ground, denied=denied).property(phrase.modifier))

    def membership(self, phrase):
        return kind(phrase.noun, phrase.adjective)[NAMES.index(phrase.name)]

    def determined(self, determiner, restrictor, scope):
        those, others = _both(restrictor, scope), _both(restrictor, _lacking(scope))
        match determiner:
            case "a" | "some":
                return _some(those)
            case "the":
                one, two = _at_least(restrictor)[1:3]
                self.presuppose(one & outside(two))
                return _some(those)
            case "no":
                return outside(_some(those))
            case "every" | "all":
                return outside(_some(others))
            case "not every":
                return _some(others)
            case "most":
                return _some(_both(_at_least(those), _lacking(_at_least(others))))
            case "only":
                self.presuppose(_some(those))
                return outside(_some(_both(_lacking(restrictor), scope)))
        bound, _, number = determiner.rpartition(" ")
        reached, passed = _at_least(those)[NUMBERS[number] :][:2]
        return {
            "at least": reached,
            "more than": passed,
            "at most": outside(passed),
            "fewer than": outside(reached),
            "exactly": reached & outside(passed),
        }[bound or self.ground.bare_numeral]

    def presuppose(self, where):
        self.ground.granted &= where & twins(where)


def kind(noun, adjective=None):
    """The property that a noun has with its adjective."""
    things = [worlds.is_a(noun, thing) for thing in THINGS]
    match adjective:
        case None:
            return things
        case "fake":
            return _both(_quality(f"fake {noun}"), _lacking(things))
        case "suspected" | "alleged":
            return [worlds.is_a(noun, thing, adjective) for thing in THINGS]
        case "former":
            return _both([worlds.is_a(noun, it, adjective) for it in THINGS], _lacking(things))
    return _both(things, _quality(adjective))


def _signed(where, negated):
    return outside(where) if negated else where


def _quality(name):
    return [worlds.has(name, thing) for thing in THINGS]


def _lacking(things):
    return [outside(each) for each in things]


def _both(first, second):
    return list(map(and_, first, second))


def _some(things):
    return reduce(or_, things)


def _at_least(things):
    """For each count from nought, the worlds in which that many things have the property."""
    reached = [EVERYWHERE] + [0] * len(things)
    for seen, thing in enumerate(things, 1):
        for count in range(seen, 0, -1):
            reached[count] |= reached[count - 1] & thing
    return reached
