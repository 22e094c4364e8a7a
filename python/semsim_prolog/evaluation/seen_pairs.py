"""Finding the pairs that two corpora share."""

from collections.abc import Iterable, Sequence

from semsim_prolog.corpora import CORPORA, LabelledPair


class SeenPairs:
    """Training pairs. Corpora that share a pair differ in its order, spacing and quotes.

    `missing` names the training splits that could not be had.
    """

    def __init__(self, pairs: Iterable[LabelledPair], missing: Sequence[str] = ()) -> None:
        self._missing = missing
        self._pairs = {_key(pair) for pair in pairs}
        self._sentences = {sentence for key in self._pairs for sentence in key}

    def __contains__(self, pair: LabelledPair) -> bool:
        return _key(pair) in self._pairs

    def has_a_sentence_of(self, pair: LabelledPair) -> bool:
        return not self._sentences.isdisjoint(_key(pair))

    def notes(self, corpus: str, left_out: int) -> list[str]:
        """What a table on `corpus` should say about the pairs that were left out of it."""
        title, notes = CORPORA[corpus].title, []
        if left_out:
            notes.append(f"{title} leaves out {left_out:,} pairs that our models were trained on.")
        if CORPORA[corpus].source is None:
            notes.append("Its pairs are model-labelled, and too few to rank methods by.")
        elif self._missing:
            splits = " and ".join(self._missing)
            notes.append(f"Without {splits}, pairs that our models were trained on may remain.")
        return notes


def _key(pair: LabelledPair) -> frozenset[str]:
    return frozenset("".join(filter(str.isalnum, text.casefold())) for text in (pair.a, pair.b))
