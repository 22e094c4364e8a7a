"""The paper's seven WordNet measures, each scaled to 0-1, and the word pairing built on them.

A measure's value for two words is its best over their senses. Each word is reduced once to a table
of its senses' ancestors, so a pair of words costs one intersection, however many senses they have.
"""

import functools
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from semsim_prolog.lexicon.overlap import Glosses, best_overlap, glosses
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH_OF_KIND, wordnet
from semsim_prolog.logic import Literal

MEASURES = ("path", "lch", "lesk", "wup", "res", "lin", "jcn")

# One value for each of MEASURES.
Scores: TypeAlias = tuple[float, ...]

_SAME: Scores = (1.0,) * len(MEASURES)
_UNRELATED: Scores = (0.0,) * len(MEASURES)
# The depth of each hierarchy. Adjectives and adverbs have none.
_DEEPEST = {"n": 19, "v": 13, "a": 1, "r": 1}
# A virtual root that joins the verbs' many hierarchies, as in WordNet::Similarity.
_VERB_ROOT = -1


class _Ancestor(NamedTuple):
    """A hypernym of some of a word's senses.

    `distance` and `sense_information` are the least among those senses.
    """

    depth: int
    information: float
    distance: int
    sense_information: float


class _Word(NamedTuple):
    ancestors: Mapping[int, _Ancestor]
    glosses: Glosses


def word_pairing_scores(
    a: Iterable[Literal], b: Iterable[Literal], *, flat_resnik: bool = False
) -> Scores:
    """Each open-class word's best score in the other sentence, averaged in both directions.

    By Resnik's measure a shared word is worth its own information or, with `flat_resnik`, 1.
    """
    words_a, words_b = _open_class(a), _open_class(b)
    if not (words_a and words_b):
        return _UNRELATED
    table = [
        [_concept_scores(word_a, word_b, flat_resnik) for word_b in words_b] for word_a in words_a
    ]
    from_a, from_b = _mean_of_best(table), _mean_of_best(list(zip(*table, strict=True)))
    return tuple((one + other) / 2 for one, other in zip(from_a, from_b, strict=True))


def word_scores(word_a: str, word_b: str, pos: str) -> Scores:
    """All 1 for identical words, even if WordNet lacks them. An undefined measure is 0."""
    if word_a == word_b:
        return _SAME
    return _scores(word_a, word_b, pos) if word_a < word_b else _scores(word_b, word_a, pos)


def _open_class(literals: Iterable[Literal]) -> list[Literal]:
    return [literal for literal in literals if literal.kind in PARTS_OF_SPEECH_OF_KIND]


def _concept_scores(a: Literal, b: Literal, flat_resnik: bool) -> Scores:
    if a.name == b.name:
        return _SAME if flat_resnik else _shared_word_scores(a.name, frozenset((a.kind, b.kind)))
    if a.kind != b.kind:
        return _UNRELATED
    return _best([word_scores(a.name, b.name, pos) for pos in PARTS_OF_SPEECH_OF_KIND[a.kind]])


@functools.lru_cache(maxsize=16384)
def _shared_word_scores(word: str, kinds: frozenset[str]) -> Scores:
    """Resnik's measure is the first sense's information content, or 1 for an unknown word."""
    index = wordnet()
    shares = (
        index.information(sense) / index.most_information(pos)
        for kind in kinds
        for pos in PARTS_OF_SPEECH_OF_KIND[kind]
        for sense in index.lemma_senses(word, pos)[:1]
    )
    resnik = max(shares, default=1.0)
    return tuple(resnik if measure == "res" else 1.0 for measure in MEASURES)


def _best(candidates: Sequence[Scores]) -> Scores:
    return candidates[0] if len(candidates) == 1 else tuple(map(max, *candidates))


def _mean_of_best(rows: Sequence[Sequence[Scores]]) -> list[float]:
    return [math.fsum(column) / len(rows) for column in zip(*map(_best, rows), strict=True)]


@functools.lru_cache(maxsize=65536)
def _scores(word_a: str, word_b: str, pos: str) -> Scores:
    a, b = _word(word_a, pos), _word(word_b, pos)
    lesk = best_overlap(a.glosses, b.glosses)
    common = a.ancestors.keys() & b.ancestors.keys()
    if not common:
        return (0.0, 0.0, lesk, 0.0, 0.0, 0.0, 0.0)
    fewest_links = least_gap = math.inf
    wup = resnik = lin = 0.0
    for synset in common:
        depth, information, distance_a, information_a = a.ancestors[synset]
        _, _, distance_b, information_b = b.ancestors[synset]
        links, sense_information = distance_a + distance_b, information_a + information_b
        fewest_links = min(fewest_links, links)
        least_gap = min(least_gap, sense_information - 2 * information)
        wup = max(wup, 2 * depth / (2 * depth + links))
        resnik = max(resnik, information)
        lin = max(lin, 2 * information / sense_information if sense_information else 1.0)
    return (
        1 / (1 + fewest_links),
        max(0.0, 1 - math.log(1 + fewest_links) / math.log(2 * _DEEPEST[pos])),
        lesk,
        wup,
        resnik / wordnet().most_information(pos),
        lin,
        1 / (1 + least_gap),
    )


@functools.lru_cache(maxsize=16384)
def _word(word: str, pos: str) -> _Word:
    index = wordnet()
    ancestors: dict[int, _Ancestor] = {}
    for sense in index.lemma_senses(word, pos):
        distances, information = dict(index.ancestors(sense)), index.information(sense)
        if pos == "v":
            distances[_VERB_ROOT] = max(distances.values()) + 1
        for synset, distance in distances.items():
            known = ancestors.get(synset)
            ancestors[synset] = _Ancestor(
                *_depth_and_information(synset),
                min(distance, known.distance) if known else distance,
                min(information, known.sense_information) if known else information,
            )
    return _Word(ancestors, glosses(word, pos))


@functools.lru_cache(maxsize=32768)
def _depth_and_information(synset: int) -> tuple[int, float]:
    if synset == _VERB_ROOT:
        return 1, 0.0
    return wordnet().depth(synset), wordnet().information(synset)
