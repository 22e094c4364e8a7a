"""The worlds in which a sentence is true, and the search for one that refutes a claim.

- Scope is surface order.
- A quantifier's noun is presupposed to apply to something. After "every", "all", "most" and "no",
  so is the noun with its modifiers. "Only dogs danced" presupposes that one did, and "if" that its
  condition might hold. Only worlds that grant both sentences' presuppositions count.
- "Believe" and "want" leave no middle, so that not to want is to want not to.
- "The dog" presupposes that there is exactly one.
- A bare numeral means "at least". A contradiction may also rest on reading it as "exactly".
- With `same_subject`, it may also rest on the subject "a dog" being the only dog, as it does in
  captions of one picture: "A dog danced", "A dog did not dance".
"""

from functools import reduce
from operator import and_, or_

from . import worlds
from .syntax import (
    NAMES,
    NUMBERS,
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
    within,
)
from .worlds import EVERYWHERE, THINGS, outside, twins

_CONNECTIVES = {"and": and_, "or": or_}
_PRESUPPOSING = ("every", "not every", "all", "most", "no")
_WORLDS_COMPARED = 200


def against_entailment(premise, conclusion):
    """The worlds in which the premise is true and the conclusion is not."""
    reading = Reading()
    return reading.truth(premise) & outside(reading.truth(conclusion)) & reading.granted


def against_contradiction(a, b, same_subject=False):
    """The worlds in which both are true, provided that there are some on each reading."""
    loose, exact = (
        reading.truth(a) & reading.truth(b) & reading.granted
        for reading in (Reading(), Reading("exactly", same_subject))
    )
    return loose and exact


class Reading:
    """`granted` is the worlds that grant all that the sentences read so far presuppose.

    A property is a list with, for each thing, the worlds in which the thing has it.
    """

    def __init__(self, bare_numeral="at least", same_subject=False):
        self.same_subject = same_subject
        self.bare_numeral = bare_numeral
        self.granted = EVERYWHERE

    def truth(self, sentence):
        match sentence:
            case Clause(subject, predicate):
                if self.same_subject and getattr(subject, "determiner", "") == "a":
                    one, two = _at_least(self.restrictor(subject))[1:3]
                    self.granted &= one & outside(two)
                return self.quantifier(subject)(self.property(predicate))
            case Joined(word, left, right):
                return _CONNECTIVES[word](self.truth(left), self.truth(right))
            case Passage(first, second):
                return self.truth(first) & self.truth(second)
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
                return [worlds.does(verb, circumstance, thing) for thing in THINGS]
            case Transitive(verb, object):
                return self.related(lambda it, other: worlds.does_to(verb, it, other), object)
            case Passive(verb, agent):
                return self.related(lambda it, other: worlds.does_to(verb, other, it), agent)
            case Attached("without", object):
                return _lacking(self.property(Attached("with", object)))
            case Attached(word, object):
                return self.related(lambda it, other: worlds.stands(word, it, other), object)
            case Relative(inner) | Control("manage", inner):
                return self.property(inner)
            case Not(inner) | Control("fail", inner):
                return _lacking(self.property(inner))
            case Control("refuse", inner):
                undone = _lacking(self.property(inner))
                return _both(_quality("refusing"), [each & twins(each) for each in undone])
            case Control(verb, inner):
                imagined = list(map(twins, self.property(inner)))
                return imagined if verb == "want" else _both(_quality(verb), imagined)
            case Without(Transitive(verb, object), omitted):
                lacking = _lacking(self.property(omitted))
                return self.related(
                    lambda it, other: worlds.does_to(verb, it, other) & lacking[it], object
                )
            case Without(Passive(verb, agent), omitted):
                lacking = _lacking(self.property(omitted))
                return self.related(
                    lambda it, other: worlds.does_to(verb, other, it) & lacking[it], agent
                )
            case Without(done, omitted):
                return _both(self.property(done), _lacking(self.property(omitted)))
            case Joined(word, left, right):
                return list(map(_CONNECTIVES[word], self.property(left), self.property(right)))

    def related(self, relation, phrase):
        holds_of = self.quantifier(phrase) if phrase else _some
        return [holds_of([relation(thing, other) for other in THINGS]) for thing in THINGS]

    def quantifier(self, phrase):
        """A function from a property to the worlds in which the phrase has it."""
        match phrase:
            case Name(name):
                return lambda scope: scope[NAMES.index(name)]
            case Joined(word, left, right):
                first, second = self.quantifier(left), self.quantifier(right)
                return lambda scope: _CONNECTIVES[word](first(scope), second(scope))
            case Quantified(determiner):
                restrictor = self.restrictor(phrase)
                if determiner in _PRESUPPOSING:
                    self.presuppose(_some(restrictor))
                return lambda scope: self.determined(determiner, restrictor, scope)

    def restrictor(self, phrase):
        things = [worlds.is_a(phrase.noun, thing) for thing in THINGS]
        self.presuppose(_some(things))
        if phrase.adjective == "fake":
            things = _both(_quality(f"fake {phrase.noun}"), _lacking(things))
        elif phrase.adjective:
            things = _both(things, _quality(phrase.adjective))
        return _both(things, self.property(phrase.modifier)) if phrase.modifier else things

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
        }[bound or self.bare_numeral]

    def presuppose(self, where):
        self.granted &= where & twins(where)


def describe(found, *sentences):
    """A small one of the worlds `found`: which things, by number, have each property in play."""
    phrases = [phrase for sentence in sentences for phrase in within(sentence)]
    facts = dict(fact for phrase in phrases for fact in _facts(phrase))

    def words(world):
        bit = 1 << world
        return "; ".join(
            f"{name}: {' '.join(who for who, where in cases.items() if where & bit) or '-'}"
            for name, cases in facts.items()
        )

    numbers = [at for at, bit in enumerate(reversed(f"{found:b}")) if bit == "1"]
    world = min(numbers[:_WORLDS_COMPARED], key=lambda each: len(words(each)))
    if any(isinstance(phrase, (Conditional, Report, Control)) for phrase in phrases):
        return f"{words(world)}. Imagined: {words(world ^ worlds.COUNT // 2)}"
    return words(world)


def _facts(phrase):
    def each(holds, *given):
        return {str(thing): holds(*given, thing) for thing in THINGS}

    def each_two(holds, word):
        return {f"{a}>{b}": holds(word, a, b) for a in THINGS for b in THINGS}

    match phrase:
        case Name(name):
            yield name, {str(NAMES.index(name)): EVERYWHERE}
        case Quantified(_, noun, adjective):
            yield noun, each(worlds.is_a, noun)
            if adjective:
                quality = f"fake {noun}" if adjective == "fake" else adjective
                yield quality, each(worlds.has, quality)
        case Intransitive(verb, circumstance):
            yield f"{verb} {circumstance or ''}".strip(), each(worlds.does, verb, circumstance)
        case Transitive(verb) | Passive(verb):
            yield verb, each_two(worlds.does_to, verb)
        case Attached(word):
            yield word.removesuffix("out"), each_two(worlds.stands, word.removesuffix("out"))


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
