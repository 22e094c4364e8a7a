"""The pipeline's word vectors, loaded without making a dict of their half a million words."""

from __future__ import annotations

from bisect import bisect_left
from pathlib import Path
from typing import Any

import numpy as np

from semsim_prolog.parsing.spacy_internals import indexed_vectors
from semsim_prolog.runtime.cache import build_in_cache, verified
from semsim_prolog.runtime.pipeline import ENTRY, pipeline_path
from semsim_prolog.runtime.progress import Progress

_ENTRY = f"{ENTRY}-rows-1"
_TITLE = "The index of the pipeline's vectors"


class _Rows:
    """A `RowIndex` that finds a word's hash by binary search."""

    def __init__(self, folder: Path) -> None:
        self._keys, self._rows = (np.load(folder / f"{n}.npy").data for n in ("keys", "rows"))
        self._last = len(self._keys) - 1

    def __len__(self) -> int:
        return len(self._keys)

    def get(self, key: int, default: int | None = None) -> int | None:
        at = bisect_left(self._keys, key, 0, self._last)
        return self._rows[at] if self._keys[at] == key else default


def load_vectors() -> Any:
    """A cache from an earlier release lacks the index, and gets it at first use."""
    build_in_cache(_ENTRY, _build)
    table = np.load(pipeline_path() / "vocab" / "vectors", mmap_mode="r")
    return indexed_vectors(np.asarray(table), _Rows(verified(_ENTRY, _TITLE)))


def check() -> str:
    return f"from the spaCy pipeline, {verified(_ENTRY, _TITLE)}"


def install(progress: Progress) -> None:
    progress("compiling", 0, 0)
    build_in_cache(_ENTRY, _build, replace=True)


def _build(folder: Path) -> None:
    from spacy.vectors import Vectors

    vectors = Vectors().from_disk(pipeline_path() / "vocab", exclude=["strings"])
    keys = sorted(vectors.keys())
    np.save(folder / "keys.npy", np.array(keys, np.uint64))
    np.save(folder / "rows.npy", vectors.find(keys=keys).astype(np.uint16))
