"""Choosing the few sentences that are worth proving against a query.

The index gives a shortlist, and word vectors put it in order. Neither looks at word order or at
negation, so a contradiction or a role swap comes as near as a duplicate does.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.lexicon.frequencies import informativeness
from semsim_prolog.lexicon.vectors import cosines, word_vectors
from semsim_prolog.logic import LogicForm
from semsim_prolog.prover.knowledge import Knowledge
from semsim_prolog.tasks.match.word_index import WordIndex

_SHORTLIST_FOR_EACH_CANDIDATE = 8


def index_words(form: LogicForm, knowledge: Knowledge) -> tuple[str, ...]:
    """A sentence's distinct words, with those that the user's knowledge adds. Never empty."""
    names = [concept.name for concept in form.concepts] or [token.lemma for token in form.tokens]
    names += knowledge.words_implied(form)
    words = (word for name in names for word in name.lower().replace("_", " ").split())
    return tuple(dict.fromkeys(words)) or (form.text,)


class CandidateFinder:
    """Searches sentences that are given as their `index_words`."""

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        self._index = WordIndex(sentences)
        numbers: dict[str, int] = {}
        self._sentences = [
            np.array([numbers.setdefault(word, len(numbers)) for word in words], np.intp)
            for words in sentences
        ]
        self._vectors = word_vectors(list(numbers))
        self._weights = _weights(list(numbers))

    def nearest(self, words: Sequence[str], count: int) -> list[int]:
        """The positions of up to `count` sentences, the nearest first."""
        wanted = count * _SHORTLIST_FOR_EACH_CANDIDATE
        if len(self._sentences) <= wanted:
            shortlist = np.arange(len(self._sentences))
        else:
            shortlist = self._index.search(words, wanted)
        if not len(shortlist):
            return []
        order = np.argsort(-self._overlaps(words, shortlist), kind="stable")
        return [int(position) for position in shortlist[order[:count]]]

    def _overlaps(self, words: Sequence[str], shortlist: NDArray[np.intp]) -> NDArray[np.float64]:
        """For each sentence, how much of it and of the query finds a like word in the other."""
        sentences = [self._sentences[position] for position in shortlist]
        starts = np.cumsum([0, *map(len, sentences[:-1])])
        theirs = np.concatenate(sentences)
        distinct, slots = np.unique(theirs, return_inverse=True)
        likeness = cosines(word_vectors(words), self._vectors[distinct]).clip(0)[:, slots]
        own_weights, their_weights = _weights(words), self._weights[theirs]
        own_found = (own_weights[:, None] * np.maximum.reduceat(likeness, starts, 1)).sum(axis=0)
        their_found = np.add.reduceat(their_weights * likeness.max(axis=0), starts)
        totals = own_weights.sum() + np.add.reduceat(their_weights, starts)
        overlaps: NDArray[np.float64] = (own_found + their_found) / totals
        return overlaps


def _weights(words: Sequence[str]) -> NDArray[np.float64]:
    return np.array([informativeness(word) for word in words])
