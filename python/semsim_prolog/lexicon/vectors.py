"""Word vectors from a look-up table, which set-up compiles. No network is run."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.errors import SetupError
from semsim_prolog.lexicon.wordpieces import load_wordpieces
from semsim_prolog.runtime.cache import cached, verified

Vectors: TypeAlias = NDArray[np.float32]

# Vectors are rounded to integers at about this norm. Dot products are then exact in float32, so
# they depend neither on the order of a pair nor on the processor.
LENGTH = 1024

ENTRY = "word-vectors-1"
TITLE = "The table of word vectors"


class _Table(NamedTuple):
    rows: dict[str, int]
    words: NDArray[np.int16]
    pieces: NDArray[np.int16]


def word_vectors(words: Sequence[str]) -> Vectors:
    """One row for each word. A word with no known piece gets zeros."""
    table = _load()
    rows = [table.rows.get(word, 0) for word in words]
    vectors = table.words.take(rows, axis=0).astype(np.float32)
    if 0 in rows:
        for at, row in enumerate(rows):
            if not row:
                vectors[at] = spelt_vector(words[at])
    return vectors


def cosines(a: Vectors, b: Vectors) -> NDArray[np.float64]:
    """The cosine of each row of `a` with each row of `b`."""
    return (a @ b.T).astype(np.float64) / LENGTH**2


def rounded(vector: NDArray[np.float64]) -> NDArray[np.int16]:
    """`vector` scaled to the norm `LENGTH`, and rounded to integers."""
    length = float(vector @ vector) ** 0.5
    return np.rint(vector * (LENGTH / (length or 1))).astype(np.int16)


@lru_cache(maxsize=2**14)
def spelt_vector(word: str) -> Vectors:
    """A vector from the word's pieces alone, without WordNet's definitions."""
    pieces = _load().pieces[_splitter()(word.replace("_", " "))]
    return rounded(pieces.sum(axis=0, dtype=float)).astype(np.float32)


@cache
def _splitter() -> Callable[[str], list[int]]:
    try:
        return load_wordpieces(cached(ENTRY, TITLE) / "tokenizer.json")
    except Exception as error:  # tokenizers raises plain Exception
        raise _unreadable(error) from error


@cache
def _load() -> _Table:
    folder = cached(ENTRY, TITLE)
    try:
        listed = (folder / "words.txt").read_text("utf-8").split("\n")
        words, pieces = (np.load(folder / f"{n}.npy", mmap_mode="r") for n in ("words", "pieces"))
        rows = dict(zip(listed, range(len(words)), strict=True))
    except (OSError, ValueError, EOFError) as error:
        raise _unreadable(error) from error
    return _Table(rows, np.asarray(words), np.asarray(pieces))


def _unreadable(error: Exception) -> SetupError:
    verified(ENTRY, TITLE)
    return SetupError(f"{TITLE} cannot be loaded: {error}")
