"""The three measures between word sequences: arguments, or whole sentences as baselines."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeAlias

from semsim_prolog.lexicon.overlap import phrasal_overlap

Measure: TypeAlias = Callable[[Sequence[str], Sequence[str]], float]

_SUMO_PENALTY = 3


def jaccard(a: Sequence[str], b: Sequence[str]) -> float:
    """Shared words over all words."""
    every = {*a, *b}
    return len(set(a).intersection(b)) / len(every) if every else 0.0


def sumo(a: Sequence[str], b: Sequence[str]) -> float:
    """Highest when about half the words are linked. By design, identical inputs score 0."""
    links = (Counter(a) & Counter(b)).total()
    if links == 0:
        return 0.0
    # One logarithm, so that the step at exactly 1 does not depend on rounding.
    distance = math.log2(len(a) * len(b) / links**2) / 2
    return distance if distance < 1 else math.exp(-_SUMO_PENALTY * distance)


MEASURES: dict[str, Measure] = {"jaccard": jaccard, "sumo": sumo, "overlap": phrasal_overlap}
