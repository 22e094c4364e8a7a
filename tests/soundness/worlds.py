"""A fixed stock of small worlds. A set of worlds is a whole number with one bit for each.

Each world has a twin, with the same things in it but other events: what might have happened.
Twins give "if", "try" and "believe" a meaning.
"""

import zlib
from functools import cache

import numpy as np

from .syntax import INTRANSITIVES, NOUNS, TRANSITIVES

THINGS = range(8)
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
def is_a(noun, thing):
    wider, rival = NOUNS[noun], _NEVER_ALSO.get(noun)
    worlds = _drawn(noun, 1, lasting=True, lean=0.0 if noun in ("animal", "dog") else 1.0)[thing,]
    worlds &= is_a(wider, thing) if wider else EVERYWHERE
    return worlds & outside(is_a(rival, thing)) if rival else worlds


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
            widest, kind = kind, INTRANSITIVES[kind]
        if circumstance:
            event &= _drawn(f"{widest} {occasion} {circumstance}", 1)[thing,]
        worlds |= event
    return worlds


@cache
def does_to(verb, thing, other):
    wider = TRANSITIVES[verb]
    return _drawn(verb, 2)[thing, other] & (does_to(wider, thing, other) if wider else EVERYWHERE)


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
