"""Finding the sentences that are most like a query, without proving anything.

An inverted index gives a shortlist, and word vectors put it in order. Neither looks at word order
or at negation, so a contradiction or a role swap comes as near as a duplicate does.
"""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from semsim_prolog.lexicon.frequencies import informativeness
from semsim_prolog.lexicon.vectors import cosines, word_vectors
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, wordnet

_SHORTLIST_FOR_EACH = 8
_SENSES = 2


class WordIndex:
    """A fixed list of sentences, each given as its distinct words, of which it has at least one."""

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        numbers: dict[str, int] = {}
        self._words = np.fromiter(
            (numbers.setdefault(word, len(numbers)) for word in chain(*sentences)), np.int32
        )
        self._starts = np.cumsum([0, *map(len, sentences)])
        self._vectors = word_vectors(list(numbers))
        self._weights = _weights(list(numbers))
        self._is_kept = np.ones(len(sentences), bool)

        keys = [np.array(_keys(words), np.int64) for words in sentences]
        counts = np.array([*map(len, keys)], np.intp)
        self._keys, rows = np.unique(np.concatenate([[0], *keys]), return_inverse=True)
        columns = np.repeat(np.arange(len(keys), dtype=np.int32), counts)
        self._postings = csr_array(
            ((counts**-0.5).astype(np.float32)[columns], (rows[1:].astype(np.int32), columns)),
            shape=(len(self._keys), len(keys)),
        )
        self._rarities = np.log1p(len(keys) / np.diff(self._postings.indptr).clip(1), dtype="f4")

    def hide(self, position: int) -> None:
        self._is_kept[position] = False

    def nearest(self, words: Sequence[str], count: int) -> list[tuple[int, float]]:
        """Up to `count` positions with their likeness, from 0 to 1. The nearest comes first."""
        shortlist = self._shortlist(words, count * _SHORTLIST_FOR_EACH)
        if not len(shortlist):
            return []
        likeness = self._likeness(words, shortlist)
        best = np.argsort(-likeness, kind="stable")[:count]
        return list(zip(shortlist[best].tolist(), likeness[best].tolist(), strict=True))

    def _shortlist(self, words: Sequence[str], count: int) -> NDArray[np.intp]:
        if len(self._is_kept) <= count:
            return np.flatnonzero(self._is_kept)
        keys = np.array(_keys(words), np.int64)
        rows = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        rows = rows[self._keys[rows] == keys]
        shared = (self._rarities[rows] @ self._postings[rows]) * self._is_kept
        found = np.flatnonzero(shared)
        if len(found) <= count:
            return found
        return np.sort(found[np.argpartition(-shared[found], count)[:count]])

    def _likeness(self, words: Sequence[str], shortlist: NDArray[np.intp]) -> NDArray[np.float64]:
        """For each sentence, how much of it and of the query finds a like word in the other."""
        lengths = self._starts[shortlist + 1] - self._starts[shortlist]
        starts = np.cumsum(lengths) - lengths
        shifts = np.repeat(self._starts[shortlist] - starts, lengths)
        theirs = self._words[np.arange(len(shifts)) + shifts]
        distinct, slots = np.unique(theirs, return_inverse=True)
        alike = cosines(word_vectors(words), self._vectors[distinct]).clip(0)[:, slots]
        own_weights, their_weights = _weights(words), self._weights[theirs]
        own_found = own_weights @ np.maximum.reduceat(alike, starts, 1)
        their_found = np.add.reduceat(their_weights * alike.max(axis=0), starts)
        totals = own_weights.sum() + np.add.reduceat(their_weights, starts)
        likeness: NDArray[np.float64] = ((own_found + their_found) / totals).round(6)
        return likeness


def _weights(words: Sequence[str]) -> NDArray[np.float64]:
    return np.array([informativeness(word) for word in words])


def _keys(words: Sequence[str]) -> list[int]:
    own = [_hashed(word) for word in words]
    whole = sum(own) + _hashed("")
    # Sentences that differ in one word, as a contradiction does, share one of these keys. It is
    # rare even where a list is written to a template and every single word is common.
    all_but_one = [whole - key for key in own]
    return sorted({whole, *own, *all_but_one, *chain(*map(_meanings, words))})


@lru_cache(maxsize=2**16)
def _meanings(word: str) -> tuple[int, ...]:
    """The commonest senses of the word, and the one above the first, as synsets."""
    index = wordnet()
    senses = max(
        (index.senses(word, pos) for pos in PARTS_OF_SPEECH),
        key=lambda senses: senses and (index.sense_counts(word, index.pos(senses[0])),),
    )[:_SENSES]
    return (*senses, *index.related(senses[0], "hypernym")) if senses else ()


@lru_cache(maxsize=2**16)
def _hashed(word: str) -> int:
    """The same in every process, and small enough that a text's add up within 63 bits."""
    digest = hashlib.blake2b(word.encode(errors="replace"), digest_size=6).digest()
    return int.from_bytes(digest, "big")
