"""The layers of spaCy's pipeline that mix each word with its neighbours, in plain NumPy.

The weights and the sums are spaCy's. Laid out like this they take half the time.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.parsing.thinc_internals import EncoderWeights

States: TypeAlias = NDArray[np.float32]

_LEAST_VARIANCE = 1e-8
# For a larger product OpenBLAS wakes its threads, which then spin for a tenth of a second.
_ROWS_AT_ONCE = 16
# BLAS takes rows in fours, and is slower on one odd row than on three more.
_ROWS_IN_STEP = 4


class _Layer(NamedTuple):
    """A maxout over a window of three words, then a normalisation. Each piece has a matrix."""

    weights: States
    biases: States
    scale: States
    shift: States

    def change(self, windows: States, texts: Sequence[slice]) -> States:
        pieces = np.zeros((len(self.weights), len(windows), len(self.scale)), np.float32)
        # BLAS rounds differently by a matrix's shape, and by a row's place in it. With a product
        # for each text, its neighbours cannot matter.
        for text in texts:
            stop = text.stop + (text.start - text.stop) % _ROWS_IN_STEP
            for start in range(text.start, stop, _ROWS_AT_ONCE):
                rows = slice(start, min(start + _ROWS_AT_ONCE, stop))
                np.matmul(windows[rows], self.weights, out=pieces[:, rows])
        pieces += self.biases
        best: States = pieces.max(axis=0)
        best -= best.mean(axis=1, keepdims=True)
        variance = np.einsum("ij,ij->i", best, best) / best.shape[1]
        best /= np.sqrt(variance + _LEAST_VARIANCE)[:, None]
        best *= self.scale
        best += self.shift
        return best


class ContextEncoder:
    """Stands in for a `spacy.MaxoutWindowEncoder.v2` with a window size of 1."""

    def __init__(self, blocks: Sequence[EncoderWeights]) -> None:
        self._layers = [_layer(block) for block in blocks]

    def encode(self, texts: Sequence[States]) -> list[States]:
        """Each text has a row for each word, before and after."""
        # Each layer but the last also fills a margin, which the next one reads.
        margins = range(len(self._layers))[::-1]
        *starts, rows = accumulate(
            (len(text) + 2 * margins[0] for text in texts), initial=margins[0]
        )
        places = [slice(at, at + len(text)) for at, text in zip(starts, texts, strict=True)]
        framed = np.zeros((rows + _ROWS_IN_STEP, texts[0].shape[1]), np.float32)
        states = framed[1:-1]
        for place, text in zip(places, texts, strict=True):
            states[place] = text
        # Further out, the first layer's windows are empty, and so are its products.
        for layer, margin in zip(self._layers, (1, *margins[1:]), strict=True):
            wanted = [slice(place.start - margin, place.stop + margin) for place in places]
            states += layer.change(np.hstack((framed[:-2], states, framed[2:])), wanted)
        return [states[place] for place in places]


def _layer(block: EncoderWeights) -> _Layer:
    by_piece = block.weights.transpose(1, 2, 0).copy(order="C")
    return _Layer(by_piece, block.biases.T[:, None].copy(order="C"), block.scale, block.shift)
