"""The paper's lexical chains: from a word's first sense to the words within two links."""

import functools
from collections.abc import Iterable, Iterator, Mapping

from semsim_prolog.lexicon.wordnet import (
    DOWNWARD_LINKS,
    PARTS_OF_SPEECH_OF_KIND,
    UPWARD_LINKS,
    wordnet,
)
from semsim_prolog.logic import Chain, Literal

MAX_LINKS = 2


def chains_from(kind: str, word: str) -> tuple[Chain, ...]:
    """The shortest chain from `word` to each word that it reaches, synonyms first."""
    return tuple(Chain(kind, word, target, links) for target, links in _reach(kind, word).items())


def chains_between(sources: Iterable[Literal], targets: Iterable[Literal]) -> tuple[Chain, ...]:
    """The chains from a concept of `sources` to one of `targets`, the shortest first."""
    wanted = _distinct_words(targets)
    chains = []
    for kind, word in _distinct_words(sources):
        reach = _reach(kind, word)
        chains += [
            Chain(kind, word, target, reach[target])
            for target_kind, target in wanted
            if target_kind == kind and target in reach
        ]
    return tuple(sorted(chains, key=lambda chain: len(chain.links) - ("synonym" in chain.links)))


def _distinct_words(literals: Iterable[Literal]) -> list[tuple[str, str]]:
    words = dict.fromkeys((literal.kind, literal.name) for literal in literals)
    return [(kind, word) for kind, word in words if kind in PARTS_OF_SPEECH_OF_KIND]


@functools.lru_cache(maxsize=8192)
def _reach(kind: str, word: str) -> Mapping[str, tuple[str, ...]]:
    index = wordnet()
    reach: dict[str, tuple[str, ...]] = {}
    for pos in PARTS_OF_SPEECH_OF_KIND.get(kind, ()):
        for first_sense in index.lemma_senses(word, pos)[:1]:
            for synset, links in _nearby(first_sense):
                for target in index.words(synset):
                    reach.setdefault(target, links)
    reach.pop(word, None)
    return reach


def _nearby(start: int) -> Iterator[tuple[int, tuple[str, ...]]]:
    """A chain never turns round, which keeps siblings such as woman and man apart."""
    yield start, ("synonym",)
    related = wordnet().related
    frontier: list[tuple[int, tuple[str, ...], tuple[str, ...]]]
    frontier = [(start, (), UPWARD_LINKS), (start, (), DOWNWARD_LINKS)]
    for _ in range(MAX_LINKS):
        frontier = [
            (neighbour, (*links, link), direction)
            for synset, links, direction in frontier
            for link in direction
            for neighbour in related(synset, link)
        ]
        yield from ((synset, links) for synset, links, _ in frontier)
