"""How alike two sentences look, which is all that pairing them needs. Nothing is parsed."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from scipy.sparse import csr_array

from semsim_prolog.documents import Sentence
from semsim_prolog.lexicon.frequencies import informativeness
from semsim_prolog.lexicon.vectors import cosines, word_vectors
from semsim_prolog.tasks.diff.words import Words, stem_of, words_in

Pair: TypeAlias = tuple[int, int]

_SAME_TITLE = 0.5
_PAIR_WEIGHT = 0.35
_LEAST_WEIGHT = 0.15
_CANDIDATES = 6
# A word in more sentences than this suggests no partner, which keeps the search linear.
_COMMONEST = 200
_ROWS_AT_ONCE = 512


class Bag:
    """The weight of each stem, and of each two that follow one another."""

    def __init__(self, weights: dict[str, float]) -> None:
        self.weights = weights
        self.weight = math.fsum(weights.values())

    def shared(self, other: Bag) -> float:
        mine, theirs = self.weights, other.weights
        return math.fsum([min(mine[key], theirs[key]) for key in mine.keys() & theirs.keys()])

    def without(self, other: Bag) -> Bag:
        left = ((key, weight - other.weights.get(key, 0)) for key, weight in self.weights.items())
        return Bag({key: weight for key, weight in left if weight > 0})


class Bags:
    """Those of the sentences of both versions. A word that most of them use counts for less."""

    def __init__(
        self, versions: Sequence[Sequence[Sentence]], words: Callable[[Sentence], Words]
    ) -> None:
        self._stems = [[_stems(each, words(each)) for each in side] for side in versions]
        uses = Counter(stem for side in self._stems for stems in side for stem in {*stems})
        sentences = sum(map(len, versions))
        self._weights = {
            stem: max(_LEAST_WEIGHT, informativeness(stem)) / (1 + 5 * count / (sentences + 20))
            for stem, count in uses.items()
        }
        self._bags: dict[tuple[int, range], Bag] = {}

    def of(self, side: int, run: range) -> Bag:
        if (side, run) not in self._bags:
            weights: dict[str, float] = {}
            stems = [stem for n in run for stem in self._stems[side][n]]
            for stem in stems:
                weights[stem] = weights.get(stem, 0) + self._weights[stem]
            for a, b in pairwise(stems):
                weights[f"{a} {b}"] = _PAIR_WEIGHT * (self._weights[a] + self._weights[b]) / 2
            self._bags[side, run] = Bag(weights)
        return self._bags[side, run]


def likeness(a: Bag, b: Bag) -> float:
    """From 0 to 1. A sentence that was only added to stays much like itself."""
    return a.shared(b) / math.sqrt(a.weight * b.weight) if a.weight and b.weight else 0.0


def kinship(a: Bag, b: Bag) -> float:
    """How near each word is to the nearest on the other side, by their vectors, from 0 to 1."""
    words = [[key for key in bag.weights if " " not in key] for bag in (a, b)]
    if not all(words):
        return 0.0
    near = cosines(*map(word_vectors, words))
    means = [
        np.average(near.max(axis=1 - side), weights=[bag.weights[key] for key in words[side]])
        for side, bag in enumerate((a, b))
    ]
    return float(min(means))


def nearest(old: Sequence[Bag], new: Sequence[Bag]) -> Iterator[tuple[int, int]]:
    """The few likeliest partners of each old sentence, and one of those that are the same."""
    twins: dict[frozenset[str], list[int]] = {}
    for j, bag in reversed([*enumerate(new)]):
        twins.setdefault(frozenset(bag.weights), []).append(j)
    for i, bag in enumerate(old):
        if same := twins.get(frozenset(bag.weights)):
            yield i, same.pop()
    uses = [Counter(key for bag in side for key in bag.weights) for side in (old, new)]
    shared = [
        key for key in uses[0] if uses[1][key] > 0 and max(uses[0][key], uses[1][key]) <= _COMMONEST
    ]
    if not shared:
        return
    columns = {key: n for n, key in enumerate(shared)}
    rows, others = _matrix(old, columns), _matrix(new, columns).T.tocsr()
    for first in range(0, len(old), _ROWS_AT_ONCE):
        scores = rows[first : first + _ROWS_AT_ONCE] @ others
        for i, (start, end) in enumerate(pairwise(scores.indptr), first):
            best = np.argsort(-scores.data[start:end], kind="stable")[:_CANDIDATES]
            yield from ((i, j) for j in scores.indices[start:end][best].tolist())


def pair_alike(
    old: Sequence[Bag], new: Sequence[Bag], least: float, titles: Sequence[Sequence[Hashable]] = ()
) -> list[Pair]:
    """The likeliest first. Under the same one of `titles`, anything in common will do."""
    candidates = {*nearest(old, new)}
    titled: dict[Hashable, tuple[list[int], ...]] = defaultdict(lambda: ([], []))
    for side, each in enumerate(titles):
        for n, title in enumerate(each):
            titled[title][side].append(n)
    candidates.update(pair for a, b in titled.values() for pair in zip(a, b, strict=False))
    ranked = []
    for i, j in candidates:
        alike = round(likeness(old[i], new[j]), 6)
        alike += _SAME_TITLE * bool(alike and titles and titles[0][i] == titles[1][j])
        if alike >= least:
            ranked.append((-alike, abs(i - j), i, j))
    partners: dict[int, int] = {}
    taken = set()
    for *_, i, j in sorted(ranked):
        if i not in partners and j not in taken:
            partners[i] = j
            taken.add(j)
    return sorted(partners.items())


def _stems(sentence: Sentence, words: Words) -> list[str]:
    """Any number is somewhat like any other."""
    heads = [word for label in sentence.labels for word in words_in(label.text)]
    stems = [stem_of(word.key) for word in (*heads, *words) if not word.is_mark]
    numbers = ["#" for stem in stems if stem[0].isdigit()]
    return stems + numbers or [word.key for word in words]


def _matrix(bags: Sequence[Bag], columns: dict[str, int]) -> csr_array:
    cells = [
        (math.sqrt(weight / bag.weight), row, columns[key])
        for row, bag in enumerate(bags)
        for key, weight in bag.weights.items()
        if key in columns
    ]
    values, *positions = zip(*cells, strict=True)
    return csr_array((values, positions), shape=(len(bags), len(columns)))
