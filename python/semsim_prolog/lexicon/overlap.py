"""Phrasal overlap between word sequences, and between the glosses of two words."""

import functools
import heapq
import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from semsim_prolog.lexicon.wordnet import wordnet

# Function words and dictionary idiom. The usual lists drop "make" and "move", which define verbs.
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


class Glosses(NamedTuple):
    """A word's senses, and for each word of their glosses the glosses that hold it."""

    senses: frozenset[int]
    containing: Mapping[str, tuple[tuple[str, ...], ...]]


def phrasal_overlap(a: Sequence[str], b: Sequence[str]) -> float:
    """tanh(sum of squared lengths of the shared phrases / (len(a) + len(b)))."""
    squares = sum(length * length for length in shared_phrase_lengths(a, b))
    return math.tanh(squares / (len(a) + len(b))) if squares else 0.0


def shared_phrase_lengths(a: Sequence[str], b: Sequence[str]) -> list[int]:
    """The maximal shared phrases, taken longest first, with no word used twice."""
    a, b = sorted((tuple(a), tuple(b)))  # so that ties fall the same way in either order
    places: dict[str, list[int]] = {}
    for j, word in enumerate(b):
        places.setdefault(word, []).append(j)
    matches = [(i, j) for i, word in enumerate(a) for j in places.get(word, ())]
    phrases = sorted(_phrases(matches))  # a sorted list is a heap
    used_a: set[int] = set()
    used_b: set[int] = set()
    lengths = []
    while phrases:
        back, last_i, last_j = heapq.heappop(phrases)
        words = [(last_i + step, last_j + step) for step in range(back + 1, 1)]
        free = [(i, j) for i, j in words if i not in used_a and j not in used_b]
        if len(free) == len(words):
            lengths.append(len(words))
            used_a.update(i for i, _ in words)
            used_b.update(j for _, j in words)
        else:
            for remnant in _phrases(free):
                heapq.heappush(phrases, remnant)
    return lengths


def _phrases(matches: Sequence[tuple[int, int]]) -> list[tuple[int, int, int]]:
    """Each unbroken run of sorted matches, as minus its length and its last match."""
    runs: dict[tuple[int, int], int] = {}
    for i, j in matches:
        runs[i, j] = runs.pop((i - 1, j - 1), 0) + 1
    return [(-length, i, j) for (i, j), length in runs.items()]


def gloss_overlap(word_a: str, word_b: str, pos: str) -> float:
    """1 for one word or synonyms, else the best phrasal overlap between their senses' glosses."""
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
        # No overlap beats one phrase made of all the shared words, and a lone word is just that.
        ceiling = math.tanh(shared * shared / (len(gloss_a) + len(gloss_b)))
        if ceiling > best:
            best = ceiling if shared == 1 else max(best, phrasal_overlap(gloss_a, gloss_b))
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
