"""Word vectors: the input table of MiniLM, used as a look-up table. No network is run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.errors import SetupError
from semsim_prolog.lexicon.wordpieces import TOKENIZER, load_wordpieces
from semsim_prolog.runtime.cache import build_in_cache, cached, verified
from semsim_prolog.runtime.hub import HubFile, fetch
from semsim_prolog.runtime.progress import Progress

Vectors: TypeAlias = NDArray[np.float32]

# A vector holds whole numbers and has about this length. Its dot products are then exact in
# float32, so they depend neither on the order of a pair nor on the processor.
LENGTH = 1024

_ENTRY = "word-vectors-1"
_TITLE = "The table of word vectors"
_WEIGHTS = HubFile(
    "sentence-transformers/all-MiniLM-L6-v2",
    "model.safetensors",
    "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
)
_FIRST_REAL_PIECE = 1000


def word_vectors(words: Sequence[str]) -> Vectors:
    """One row for each word. A word with no known piece gets zeros."""
    return np.array([_vector(word) for word in words], np.float32).reshape(len(words), _width())


def cosines(a: Vectors, b: Vectors) -> NDArray[np.float64]:
    """The cosine of each row of `a` with each row of `b`."""
    return (a @ b.T).astype(np.float64) / LENGTH**2


def check() -> str:
    return f"from {_WEIGHTS.repository}, {verified(_ENTRY, _TITLE)}"


def install(progress: Progress) -> None:
    from safetensors import safe_open

    def build(folder: Path) -> None:
        fetch(TOKENIZER, folder / "tokenizer.json", progress)
        with safe_open(fetch(_WEIGHTS, folder.parent / "weights", progress), "numpy") as weights:  # type: ignore[no-untyped-call]
            table = weights.get_tensor("embeddings.word_embeddings.weight").astype(np.float64)
        table -= table[_FIRST_REAL_PIECE:].mean(axis=0)
        table[:_FIRST_REAL_PIECE] = 0
        np.save(folder / "table.npy", np.rint(table * LENGTH).astype(np.int16))

    build_in_cache(_ENTRY, build, replace=True)


@lru_cache(maxsize=2**15)
def _vector(word: str) -> Vectors:
    table, pieces = _load()
    total = table[pieces(word.replace("_", " "))].sum(axis=0, dtype=np.int64)
    length = float(total @ total) ** 0.5
    vector: Vectors = np.rint(total * (LENGTH / (length or 1))).astype(np.float32)
    return vector


def _width() -> int:
    return int(_load()[0].shape[1])


@cache
def _load() -> tuple[NDArray[np.int16], Callable[[str], list[int]]]:
    folder = cached(_ENTRY, _TITLE)
    try:
        table = np.asarray(np.load(folder / "table.npy", mmap_mode="r"))
        return table, load_wordpieces(folder / "tokenizer.json")
    except Exception as error:  # tokenizers raises plain Exception
        verified(_ENTRY, _TITLE)
        raise SetupError(f"{_TITLE} cannot be loaded: {error}") from error
