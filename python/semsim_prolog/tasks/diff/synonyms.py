"""Whether one word may be taken for another, if the inference model agrees."""

from __future__ import annotations

from collections.abc import Sequence

from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, wordnet


def are_close(old: Sequence[str], new: Sequence[str]) -> bool:
    return bool(_senses("_".join(old)) & _senses("_".join(new)))


def _senses(word: str) -> set[int]:
    return {
        sense
        for pos in PARTS_OF_SPEECH
        for base in wordnet().base_forms(word, pos)
        for sense in wordnet().senses(base, pos)
    }
