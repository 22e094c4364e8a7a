"""All that WordNet says about one word, gathered once so that a pair is a few intersections."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from semsim_prolog.axioms.facts_table import word_facts


class Profile(NamedTuple):
    """Sets of synsets, but for `derived` and `antonyms`, which hold words."""

    usual: frozenset[int]
    senses: frozenset[int]
    above: Mapping[int, int]
    parents: frozenset[int]
    entailed: frozenset[int]
    shades: frozenset[int]
    near: frozenset[int]
    opposed: frozenset[int]
    derived: frozenset[str]
    antonyms: frozenset[str]
    reach: frozenset[int | str]
    identity: frozenset[int | str]


@lru_cache(maxsize=2**14)
def profile(kind: str, word: str) -> Profile:
    usual, senses, above, heights, parents, entailed, shades, near, opposed, derived, antonyms = (
        word_facts(kind, word)
    )
    return Profile(
        frozenset(usual),
        frozenset(senses),
        dict(zip(above, heights, strict=True)),
        frozenset(parents),
        frozenset(entailed),
        frozenset(shades),
        frozenset(near),
        frozenset(opposed),
        frozenset(derived),
        frozenset(antonyms),
        frozenset([*senses, *above, *parents, *entailed, *near, *opposed, *derived, *antonyms]),
        frozenset([word, *senses, *derived]),
    )
