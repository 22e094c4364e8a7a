"""A fixed stock of small worlds. A set of worlds is a whole number with one bit for each.

Each world has a twin, with the same things in it but other events: what might have happened.
Twins give "if", "try" and "believe" a meaning.
"""

import zlib
from functools import cache
from random import Random

import numpy as np

from .syntax import INTRANSITIVES, NOUNS, SYMMETRIC_VERBS, TRADES, TRANSITIVES, widest

THINGS = range(8)
MOMENTS = range(3)
COUNT = 2**16
EVERYWHERE = 2**COUNT - 1
_HALF = COUNT // 2
# A thing may dance twice: once slowly, and once in the garden.
_OCCASIONS = range(2)
_NEVER_ALSO = {"horse": "dog", "performer": "animal", "doctor": "animal"}


def outside(worlds):
    return worlds ^ EVERYWHERE


def twins(worlds):
    return (worlds >> _HALF) | ((worlds << _HALF) & EVERYWHERE)


@cache
def is_a(noun, thing, view=""):
    """A `view`, such as "suspected", sorts the things afresh into the same kinds."""
    wider, rival = NOUNS[noun], _NEVER_ALSO.get(noun)
    lean = 0.0 if noun in ("animal", "dog") else 1.0
    worlds = _drawn(view + noun, 1, lasting=True, lean=lean)[thing,]
    worlds &= is_a(wider, thing, view) if wider else EVERYWHERE
    return worlds & outside(is_a(rival, thing, view)) if rival else worlds


def has(quality, thing):
    return _drawn(quality, 1, lasting=True)[thing,]


def stands(preposition, thing, other):
    return _drawn(preposition, 2, lasting=True)[thing, other]


@cache
def does(verb, circumstance, thing):
    worlds = 0
    for occasion in _OCCASIONS:
        event, kind = EVERYWHERE, verb
        while kind:
            event &= _drawn(f"{kind} {occasion}", 1)[thing,]
            kind = INTRANSITIVES[kind]
        if circumstance:
            event &= _drawn(f"{widest(verb)} {occasion} {circumstance}", 1)[thing,]
        worlds |= event
    return worlds


@cache
def does_to(verb, thing, other):
    if verb in SYMMETRIC_VERBS:
        return _drawn(verb, 2)[min(thing, other), max(thing, other)]
    wider = TRANSITIVES[verb]
    return _drawn(verb, 2)[thing, other] & (does_to(wider, thing, other) if wider else EVERYWHERE)


def would_do_to(verb, thing, other):
    """As `does_to`, in the first one's wishes, which the other need not share."""
    return _drawn(verb, 2)[thing, other] if verb in SYMMETRIC_VERBS else does_to(verb, thing, other)


@cache
def during(moments, verb, *parties):
    """Where the event, if it happens, falls in those moments. A waltz is at its dance's moment."""
    event = (widest(verb), *(sorted(parties) if verb in SYMMETRIC_VERBS else parties))
    early, late = _tossed("early", *event), _tossed("late", *event)
    at = (early & outside(late), outside(early ^ late), late & outside(early))
    return sum(at[moment] for moment in moments)


def explains(cause, effect):
    """Where the one set of worlds is why the other holds. No other such link bears on it."""
    return _tossed("explains", hash(cause), hash(effect))


def trades(verb, goods, aspect):
    if aspect == "habit":
        return _tossed("habit", verb, goods)
    # On the one occasion, the one lot went in one direction at most.
    once = _tossed("occasion", verb, goods) & outside(_tossed("occasion", TRADES[verb], goods))
    return once if aspect == "occasion" else once | _tossed("past", verb, goods)


def _tossed(*fact):
    return Random(repr(fact)).getrandbits(COUNT)


@cache
def _drawn(fact, arity, *, lasting=False, lean=0.0):
    """Where the fact holds, for each thing or two. Worlds lean far, so "every" and "no" occur."""
    random = np.random.default_rng(zlib.crc32(fact.encode()))
    size, count = len(THINGS), _HALF if lasting else COUNT

    def noise(*shape):
        return random.standard_normal((*shape, count), np.float32)

    odds = lean + 1.5 * noise() + noise(*[size] * arity)
    if arity == 2:
        odds += noise() * (1 + noise(size, 1)) + noise() * noise(1, size)
    bits = np.packbits(np.tile(odds > 0, COUNT // count), axis=-1, bitorder="little")
    return {at: int.from_bytes(bits[at].tobytes(), "little") for at in np.ndindex(bits.shape[:-1])}
