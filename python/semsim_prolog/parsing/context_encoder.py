"""The layers of spaCy's pipeline that mix each word with its neighbours, in plain NumPy.

The weights and the sums are spaCy's. Laid out like this they take half the time.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

States: TypeAlias = NDArray[np.float32]

# BLAS rounds differently by a matrix's shape, and by a row's place in it. With one shape, and
# each text at the start of a block, a text's neighbours cannot matter.
_BLOCK = 8
_LEAST_VARIANCE = 1e-8


class _Layer(NamedTuple):
    """A maxout over a window of three words, then a normalisation. Pieces are on the first axis."""

    weights: States
    biases: States
    scale: States
    shift: States

    def change(self, windows: States) -> States:
        blocks = windows.reshape(-1, 1, _BLOCK, windows.shape[1])
        pieces = blocks @ self.weights
        pieces += self.biases
        best: States = pieces.max(axis=1).reshape(len(windows), -1)
        best -= best.mean(axis=1, keepdims=True)
        variance = np.einsum("ij,ij->i", best, best) / best.shape[1]
        best /= np.sqrt(variance + _LEAST_VARIANCE)[:, None]
        best *= self.scale
        best += self.shift
        return best


class ContextEncoder:
    """Stands in for a `spacy.MaxoutWindowEncoder.v2` with a window size of 1."""

    def __init__(self, model: Any) -> None:
        self._gap: int = model.attrs["pad"]
        self._layers = [_layer(residual) for residual in model.layers[0].layers]

    def encode(self, texts: Sequence[States]) -> list[States]:
        """Each text has a row for each word, before and after."""
        sizes = (_whole_blocks(len(text) + self._gap) for text in texts)
        *starts, rows = accumulate(sizes, initial=_whole_blocks(self._gap))
        framed = np.zeros((rows + 2, texts[0].shape[1]), np.float32)
        states = framed[1:-1]
        for start, text in zip(starts, texts, strict=True):
            states[start : start + len(text)] = text
        for layer in self._layers:
            states += layer.change(np.hstack((framed[:-2], states, framed[2:])))
        return [states[at : at + len(text)] for at, text in zip(starts, texts, strict=True)]


def _whole_blocks(rows: int) -> int:
    return rows + -rows % _BLOCK


def _layer(residual: Any) -> _Layer:
    parts = {part.name: part.get_param for part in residual.walk()}
    maxout, normalisation = parts["maxout"], parts["layernorm"]
    return _Layer(
        np.ascontiguousarray(maxout("W").transpose(1, 2, 0)),
        np.ascontiguousarray(maxout("b").T[:, None]),
        normalisation("G"),
        normalisation("b"),
    )
