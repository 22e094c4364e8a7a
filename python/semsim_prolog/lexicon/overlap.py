"""Phrasal overlap between word sequences, and between the glosses of two words."""

import functools
import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from semsim_prolog.lexicon.wordnet import wordnet

# Stop words for glosses. The usual lists include "make" and "move", which verbs' glosses need.
_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about also an and another any are as at be been being but by can certain e eg
        especially etc for from g had has have having he her him his i if in into is it its not of
        often on one oneself or other s she so some somebody someone something such than that the
        their them there these they this those to typically used usually was were when where which
        while who whose with you your""",
    )
)
# Above this, tanh rounds to exactly 1.
_SATURATED = 20


class Glosses(NamedTuple):
    """A word's senses, and for each word of their glosses the glosses that hold it."""

    senses: frozenset[int]
    containing: Mapping[str, tuple[tuple[str, ...], ...]]


def phrasal_overlap(a: Sequence[str], b: Sequence[str]) -> float:
    """tanh(sum of the squared lengths of every shared n-gram / (len(a) + len(b)))."""
    return _overlap(a, b, lambda length: length * length)


def lesk_overlap(a: Sequence[str], b: Sequence[str]) -> float:
    """The same over the maximal shared phrases alone, which is Lesk's measure for glosses.

    A phrase's squared length is the count of its words plus twice that of its longer n-grams.
    """
    return _overlap(a, b, lambda length: min(length, 2))


def _overlap(a: Sequence[str], b: Sequence[str], worth: Callable[[int], int]) -> float:
    size, total = len(a) + len(b), 0
    for length in range(1, min(len(a), len(b)) + 1):
        shared = (_ngrams(a, length) & _ngrams(b, length)).total()
        total += shared * worth(length)
        if not shared or total > _SATURATED * size:
            break
    return math.tanh(total / size) if total else 0.0


def _ngrams(words: Sequence[str], length: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[at : at + length]) for at in range(len(words) - length + 1))


def gloss_overlap(word_a: str, word_b: str, pos: str) -> float:
    """1 for identical words or synonyms, else the best Lesk overlap between their glosses."""
    return 1.0 if word_a == word_b else best_overlap(glosses(word_a, pos), glosses(word_b, pos))


def best_overlap(a: Glosses, b: Glosses) -> float:
    if not a.senses.isdisjoint(b.senses):
        return 1.0
    shared_words: dict[tuple[tuple[str, ...], tuple[str, ...]], int] = {}
    for word in a.containing.keys() & b.containing.keys():
        for gloss_a in a.containing[word]:
            for gloss_b in b.containing[word]:
                shared_words[gloss_a, gloss_b] = shared_words.get((gloss_a, gloss_b), 0) + 1
    best = 0.0
    for (gloss_a, gloss_b), shared in shared_words.items():
        # An upper bound: all the shared words in one phrase. It is exact for a single word.
        ceiling = math.tanh(shared * shared / (len(gloss_a) + len(gloss_b)))
        if ceiling > best:
            best = ceiling if shared == 1 else max(best, lesk_overlap(gloss_a, gloss_b))
    return best


@functools.lru_cache(maxsize=16384)
def glosses(word: str, pos: str) -> Glosses:
    senses = wordnet().lemma_senses(word, pos)
    containing: dict[str, list[tuple[str, ...]]] = {}
    for gloss in dict.fromkeys(map(gloss_words, senses)):
        for gloss_word in gloss:
            containing.setdefault(gloss_word, []).append(gloss)
    return Glosses(frozenset(senses), {key: tuple(found) for key, found in containing.items()})


def gloss_words(synset: int) -> tuple[str, ...]:
    words = re.findall(r"[a-z0-9]+", wordnet().gloss(synset).lower())
    return tuple(word for word in words if word not in _STOP_WORDS)
