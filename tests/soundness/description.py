"""A world in words, to show with a counter-example."""

from . import worlds
from .meaning import kind
from .syntax import (
    NAMES,
    ORDER_WORDS,
    Apposed,
    Approximated,
    Attached,
    Conditional,
    Control,
    Intransitive,
    Membership,
    Mutual,
    Name,
    Passive,
    Quantified,
    Report,
    Trade,
    Transitive,
    is_linked_by,
    within,
)
from .worlds import EVERYWHERE, MOMENTS, THINGS

_WORLDS_COMPARED = 200
_IMAGINING = (Conditional, Report, Control, Approximated)


def describe(found, *sentences):
    """A small one of the worlds `found`: which things, by number, have each property in play."""
    phrases = [phrase for sentence in sentences for phrase in within(sentence)]
    timed = any(is_linked_by(sentence, ORDER_WORDS) for sentence in sentences)
    facts = dict(fact for phrase in phrases for fact in _facts(phrase, timed))

    def words(world):
        bit = 1 << world
        return "; ".join(
            f"{name}: {' '.join(who for who, where in cases.items() if where & bit) or '-'}"
            for name, cases in facts.items()
        )

    numbers = [at for at, bit in enumerate(reversed(f"{found:b}")) if bit == "1"]
    world = min(numbers[:_WORLDS_COMPARED], key=lambda each: len(words(each)))
    if any(isinstance(phrase, _IMAGINING) for phrase in phrases):
        return f"{words(world)}. Imagined: {words(world ^ worlds.COUNT // 2)}"
    return words(world)


def _facts(phrase, timed):
    def events(verb, cases):
        if not timed:
            return {_parties(parties): where for parties, where in cases.items()}
        return {
            f"{_parties(parties)}@{moment}": where & worlds.during((moment,), verb, *parties)
            for parties, where in cases.items()
            for moment in MOMENTS
        }

    twos = [(a, b) for a in THINGS for b in THINGS]
    if isinstance(phrase, (Name, Apposed, Membership)):
        yield phrase.name, {str(NAMES.index(phrase.name)): EVERYWHERE}
    match phrase:
        case (
            Quantified(_, noun, adjective)
            | Apposed(_, noun, adjective)
            | Membership(_, noun, adjective)
        ):
            for word in (None, adjective):
                name = f"{word or ''} {noun}".strip()
                yield name, dict(zip(map(str, THINGS), kind(noun, word), strict=True))
        case Intransitive(verb, circumstance):
            cases = {(thing,): worlds.does(verb, circumstance, thing) for thing in THINGS}
            yield f"{verb} {circumstance or ''}".strip(), events(verb, cases)
        case Transitive(verb) | Passive(verb) | Mutual(verb=verb):
            yield verb, events(verb, {two: worlds.does_to(verb, *two) for two in twos})
        case Attached(word):
            word = word.removesuffix("out")
            yield word, {_parties(two): worlds.stands(word, *two) for two in twos}
        case Trade(verb, goods, aspect):
            yield f"{verb} {goods}, {aspect}", {"yes": worlds.trades(verb, goods, aspect)}


def _parties(things):
    return ">".join(map(str, things))
