"""The phrases of a claim that a value implies by WordNet: "American", for "Dayton, Ohio"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from semsim_prolog.lexicon.wordnet import distances, wordnet
from semsim_prolog.tasks.vocabulary import stems

_WORD = re.compile(r"(?:[A-Z]\.){2,}|[^\W\d_]+")
_LONGEST_PHRASE = 3


def implied(value: str, claim: str) -> list[str]:
    """Leaves out those that the value has in so many words."""
    wider = _wider_than(value)
    found = (phrase for phrase, senses in _phrases(claim) if not wider.isdisjoint(senses))
    return [each for each in dict.fromkeys(found) if not stems(each) <= stems(value)]


@lru_cache(maxsize=2**10)
def _wider_than(value: str) -> frozenset[int]:
    """Of several places only the last counts, since "Cairo, New York" is not in Egypt."""
    index = wordnet()
    if senses := index.lemma_senses("_".join(_WORD.findall(value.lower())), "n"):
        kinds = frozenset(index.ancestors(senses[0]))
    else:
        kinds = frozenset()
    for piece in reversed(re.split(r"[,()]", value)):
        spelt = "_".join(_WORD.findall(piece))
        if places := [*filter(_is_place, index.senses(spelt.lower(), "n"))] * spelt[:1].isupper():
            around = (distances(each, _wholes) for each in places)
            return kinds | frozenset.intersection(*map(frozenset, around))
    return kinds


@lru_cache(maxsize=2**6)
def _phrases(claim: str) -> list[tuple[str, frozenset[int]]]:
    words = _WORD.findall(claim)
    runs = (
        words[start : start + length]
        for length in range(1, _LONGEST_PHRASE + 1)
        for start in range(len(words) - length + 1)
    )
    return [(" ".join(run), frozenset(_senses("_".join(run)))) for run in runs]


def _senses(phrase: str) -> Iterator[int]:
    """The commonest, and for a name the places that it can mean or pertain to."""
    index = wordnet()
    senses = index.lemma_senses(phrase.lower(), "n")
    yield from senses[:1]
    if phrase[0].isupper():
        yield from filter(_is_place, senses)
        for adjective in index.senses(phrase.lower(), "a"):
            yield from filter(_is_place, index.related_by_words(adjective, "pertainym"))


def _is_place(synset: int) -> bool:
    index = wordnet()
    is_name = bool(index.related(synset, "instance_hypernym"))
    return is_name and index.lexname(synset) in ("noun.location", "noun.object")


def _wholes(place: int) -> tuple[int, ...]:
    return wordnet().related(place, "part_holonym")
