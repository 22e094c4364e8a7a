"""An inverted index that finds the sentences which share most with a query, at a bounded cost."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, wordnet

# A query reads at most this many entries, its rarest keys' first, however long the list is.
ENTRIES_READ = 5000
_SENSES = 2


class WordIndex:
    """Sentences, each given as its distinct words, under keys for their words and meanings."""

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        keys = [_keys(words) for words in sentences]
        counts = np.array([len(own) for own in keys], np.intp)
        flat = np.concatenate([np.empty(0, np.int64), *keys])
        order = np.argsort(flat, kind="stable")
        self._keys = flat[order]
        self._sentences = np.repeat(np.arange(len(keys)), counts)[order]
        self._lengths = np.sqrt(counts)

    def search(self, words: Sequence[str], count: int) -> NDArray[np.intp]:
        """The positions of up to `count` sentences, the likeliest first."""
        keys = _keys(words)
        starts = np.searchsorted(self._keys, keys)
        sizes = np.searchsorted(self._keys, keys, "right") - starts
        order = np.argsort(sizes, kind="stable")
        starts, sizes = starts[order], sizes[order]
        room = max(ENTRIES_READ, count) - (np.cumsum(sizes) - sizes)
        taken = np.clip(room, 0, sizes)
        entries = np.arange(taken.sum()) + np.repeat(starts - (np.cumsum(taken) - taken), taken)
        rarities = np.log1p(len(self._lengths) / np.maximum(sizes, 1))
        found, slots = np.unique(self._sentences[entries], return_inverse=True)
        shared = np.bincount(slots, np.repeat(rarities, taken)) / self._lengths[found]
        return found[np.argsort(-shared, kind="stable")[:count]]


def _keys(words: Sequence[str]) -> NDArray[np.int64]:
    own = [_hashed(word) for word in words]
    whole = sum(own) + _hashed("")
    # Sentences that differ in one word, as a contradiction does, share one of these keys. It is
    # rare even where a list is written to a template and every single word is common.
    all_but_one = [whole - key for key in own]
    meanings = [key for word in words for key in _meanings(word)]
    return np.unique(np.array([whole, *own, *all_but_one, *meanings], np.int64))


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
