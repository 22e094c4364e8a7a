"""The sentence encoder all-MiniLM-L6-v2, under ONNX Runtime on one thread."""

import importlib.util
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.errors import SetupError
from semsim_prolog.lexicon.wordpieces import TOKENIZER, load_wordpieces
from semsim_prolog.runtime.cache import build_in_cache, cached, verified
from semsim_prolog.runtime.hub import HubFile, fetch
from semsim_prolog.runtime.onnx_session import open_session
from semsim_prolog.runtime.progress import Progress

_ENTRY = "sentence-encoder-1"
_TITLE = "The sentence encoder"
_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_NETWORK = HubFile(
    _REPOSITORY,
    "onnx/model.onnx",
    "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
)
_NETWORK_FILE = "full.onnx"
_START, _END = 101, 102
_WINDOW = 254
_WIDTH = 384
# Larger batches are slower, since their states outgrow the processor's cache.
_PIECES_PER_BATCH = 320

# A text's index, and the token IDs of one window of it.
_Part: TypeAlias = tuple[int, list[int]]


class Encoder:
    """Texts to unit vectors. A text longer than the network's window is read in parts."""

    def __init__(self) -> None:
        if not is_available():
            raise SetupError(
                f"{_TITLE} needs ONNX Runtime. Install semsim-prolog with its `hybrid` extra, "
                "then run `semsim-prolog setup`."
            )
        folder = cached(_ENTRY, _TITLE)
        try:
            self._pieces = load_wordpieces(folder / "tokenizer.json")
            self._session = open_session(folder / _NETWORK_FILE)
        except Exception as error:  # neither library has a common base for its errors
            verified(_ENTRY, _TITLE)
            raise SetupError(f"{_TITLE} cannot be loaded: {error}") from error

    def encode(self, texts: Sequence[str]) -> NDArray[np.float64]:
        """One row for each text."""
        parts = [
            (row, [_START, *pieces[start : start + _WINDOW], _END])
            for row, pieces in enumerate(map(self._pieces, texts))
            for start in range(0, len(pieces) or 1, _WINDOW)
        ]
        sums = np.zeros((len(texts), _WIDTH))
        for batch in _batches(parts):
            rows, windows = zip(*batch, strict=True)
            np.add.at(sums, list(rows), self._summed_states(windows))
        vectors: NDArray[np.float64] = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        return vectors

    def cosines(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float64]:
        """The cosine of each pair. Each distinct text is encoded once."""
        rows = {text: row for row, text in enumerate(dict.fromkeys(t for p in pairs for t in p))}
        vectors = self.encode(list(rows))
        return np.array([(vectors[rows[a]] * vectors[rows[b]]).sum() for a, b in pairs])

    def _summed_states(self, batch: Sequence[list[int]]) -> NDArray[np.float32]:
        ids = np.zeros((len(batch), max(map(len, batch))), np.int64)
        for row, pieces in zip(ids, batch, strict=True):
            row[: len(pieces)] = pieces
        mask = (ids != 0).astype(np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, inputs)[0]
        summed: NDArray[np.float32] = (states * mask[:, :, None].astype(np.float32)).sum(axis=1)
        return summed


@cache
def sentence_encoder() -> Encoder:
    """Not quantised, since that would make a text's vector depend on the rest of its batch."""
    return Encoder()


def _batches(parts: Iterable[_Part]) -> Iterator[list[_Part]]:
    """Sorted by length to save padding, then by content so that input order cannot matter."""
    batch: list[_Part] = []
    for part in sorted(parts, key=lambda part: (len(part[1]), part[1])):
        if batch and (len(batch) + 1) * len(part[1]) > _PIECES_PER_BATCH:
            yield batch
            batch = []
        batch.append(part)
    if batch:
        yield batch


def is_available() -> bool:
    """Whether the `hybrid` extra is installed."""
    return importlib.util.find_spec("onnxruntime") is not None


def check() -> str:
    return f"{_REPOSITORY}, {verified(_ENTRY, _TITLE)}"


def install(progress: Progress) -> None:
    def build(folder: Path) -> None:
        for name, file in {"tokenizer.json": TOKENIZER, _NETWORK_FILE: _NETWORK}.items():
            fetch(file, folder / name, progress)

    build_in_cache(_ENTRY, build, replace=True)
