"""Finding the pairs that two corpora share."""

from collections.abc import Iterable

from semsim_prolog.evaluation.corpora import LabelledPair


class SeenPairs:
    """Training pairs. Corpora that share a pair differ in its order, spacing and quotes."""

    def __init__(self, pairs: Iterable[LabelledPair]) -> None:
        self._pairs = {_key(pair) for pair in pairs}
        self._sentences = {sentence for key in self._pairs for sentence in key}

    def __contains__(self, pair: LabelledPair) -> bool:
        return _key(pair) in self._pairs

    def has_a_sentence_of(self, pair: LabelledPair) -> bool:
        return not self._sentences.isdisjoint(_key(pair))


def _key(pair: LabelledPair) -> frozenset[str]:
    return frozenset("".join(filter(str.isalnum, text.casefold())) for text in (pair.a, pair.b))
