"""M5's search for the split that most lowers the target's standard deviation."""

from typing import NamedTuple

import numpy as np

from semsim_prolog.learning.model_tree import Floats, Indices


class Cut(NamedTuple):
    feature: int
    threshold: float
    gain: float


class SplitFinder:
    """Tries every threshold of every feature at once, and exactly.

    Each distinct value of each feature is a bin. A node's *histogram* has three rows over all
    the bins: the count, the sum and the sum of squares of the targets there.
    """

    def __init__(self, matrix: Floats, target: Floats, min_rows: int) -> None:
        self._target = target
        self._min_rows = min_rows
        columns = np.ascontiguousarray(matrix.T)
        distinct = [row[np.append(True, row[1:] > row[:-1])] for row in np.sort(columns)]
        sizes = [len(values) for values in distinct]
        self._values = np.concatenate(distinct)
        self._feature_of_bin = np.repeat(np.arange(len(sizes)), sizes)
        ranks = np.array(list(map(np.searchsorted, distinct, columns)))
        self._bins = np.ascontiguousarray(ranks.T) + np.cumsum([0, *sizes[:-1]])

    def histogram(self, rows: Indices) -> Floats:
        bins = self._bins[rows].ravel()
        target = np.repeat(self._target[rows], self._bins.shape[1])
        size = len(self._values)
        histogram = np.empty((3, size))
        for row, weights in enumerate((None, target, target * target)):
            histogram[row] = np.bincount(bins, weights, size)
        return histogram

    def best(self, rows: Indices, histogram: Floats) -> Cut | None:
        """The best cut that leaves enough rows on each side, if any lowers the deviation."""
        target = self._target[rows]
        whole = np.array([[len(rows)], [target.sum()], [target @ target]])
        occupied = np.flatnonzero(histogram[0] > 0)
        # One cumulative sum spans all features. Each earlier feature has added `whole` to it.
        low = histogram.take(occupied, axis=1).cumsum(axis=1)
        low -= whole * self._feature_of_bin[occupied]
        allowed = np.flatnonzero(
            (low[0] >= self._min_rows) & (low[0] <= len(rows) - self._min_rows)
        )
        if not len(allowed):
            return None
        low = low.take(allowed, axis=1)
        gains = _spread(whole) - _spread(low) - _spread(whole - low)
        # Rounding must not decide between equal cuts: the first feature wins.
        winner = int(np.argmax(gains >= gains.max() - 1e-7))
        if gains[winner] <= 1e-7:
            return None
        last_low, first_high = occupied[allowed[winner] : allowed[winner] + 2]
        below, above = self._values[last_low], self._values[first_high]
        middle = below / 2 + above / 2
        threshold = middle if middle < above else below
        return Cut(int(self._feature_of_bin[last_low]), float(threshold), float(gains[winner]))


def _spread(sums: Floats) -> Floats:
    """Rows times standard deviation."""
    spread: Floats = np.sqrt(np.maximum(sums[0] * sums[2] - sums[1] * sums[1], 0))
    return spread
