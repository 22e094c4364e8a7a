"""Compiling the word vectors from MiniLM's token embeddings and WordNet's definitions.

A word's vector sums its word pieces and its definitions. The pieces say little about a word that
has several, so its definitions get more weight.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.lexicon.frequencies import informativeness, known_words
from semsim_prolog.lexicon.vectors import ENTRY, LENGTH, TITLE, rounded
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, wordnet
from semsim_prolog.lexicon.wordpieces import TOKENIZER, load_wordpieces
from semsim_prolog.runtime.cache import build_in_cache, verified
from semsim_prolog.runtime.hub import HubFile, fetch
from semsim_prolog.runtime.progress import Progress

Vector: TypeAlias = NDArray[np.float64]

_WEIGHTS = HubFile(
    TOKENIZER.repository,
    "model.safetensors",
    "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    TOKENIZER.revision,
)
_FIRST_REAL_PIECE = 1000
_SENSES_USED = 3
_DEFINITION_WEIGHTS = (0.5, 1.0)  # for a word of one piece, and of several


def check() -> str:
    return f"from {_WEIGHTS.repository}, {verified(ENTRY, TITLE)}"


def install(progress: Progress) -> None:
    def build(folder: Path) -> None:
        split = load_wordpieces(fetch(TOKENIZER, folder / "tokenizer.json", progress))
        pieces = _piece_table(fetch(_WEIGHTS, folder.parent / "weights", progress))
        progress("compiling", 0, 0)
        words = ["", *known_words()]  # row 0 stands for any other word
        np.save(folder / "pieces.npy", pieces)
        np.save(folder / "words.npy", _word_table(words, pieces, split))
        (folder / "words.txt").write_bytes("\n".join(words).encode())

    build_in_cache(ENTRY, build, replace=True)


def _piece_table(weights: Path) -> NDArray[np.int16]:
    from safetensors.numpy import load_file

    table = load_file(weights)["embeddings.word_embeddings.weight"].astype(np.float64)
    table -= table[_FIRST_REAL_PIECE:].mean(axis=0)
    table[:_FIRST_REAL_PIECE] = 0
    whole: NDArray[np.int16] = np.rint(table * LENGTH).astype(np.int16)
    return whole


def _word_table(
    words: list[str], pieces: NDArray[np.int16], split: Callable[[str], list[int]]
) -> NDArray[np.int16]:
    @cache
    def spelt(word: str) -> Vector:
        return _unit(pieces[split(word.replace("_", " "))].sum(axis=0, dtype=float))

    def defined(word: str) -> Vector:
        total = np.zeros(pieces.shape[1])
        for weight, sense in _main_senses(word):
            others = [other for other in _defining_words(sense) if other != word]
            weights = np.array([informativeness(other) ** 2 for other in others])
            if others:
                total += weight**0.5 * _unit(weights @ np.array([*map(spelt, others)]))
        return _unit(total)

    return np.array(
        [rounded(spelt(w) + _DEFINITION_WEIGHTS[len(split(w)) > 1] * defined(w)) for w in words]
    )


def _main_senses(word: str) -> list[tuple[float, int]]:
    net = wordnet()
    weighed = [
        (count + 0.5 / (1 + rank), sense)
        for pos in PARTS_OF_SPEECH
        for rank, (sense, count) in enumerate(
            zip(net.senses(word, pos)[:_SENSES_USED], net.sense_counts(word, pos), strict=False)
        )
    ]
    return sorted(weighed, reverse=True)[:_SENSES_USED]


def _defining_words(sense: int) -> list[str]:
    net = wordnet()
    parents = [net.words(parent)[0] for parent in net.related(sense, "hypernym")]
    return [*re.findall("[a-z]+", net.gloss(sense).lower()), *net.words(sense), *parents]


def _unit(vector: Vector) -> Vector:
    return vector / (float(vector @ vector) ** 0.5 or 1.0)
