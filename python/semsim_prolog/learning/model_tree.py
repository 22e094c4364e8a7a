"""A fitted model tree as plain data, and predicting with it. This needs only NumPy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]

# A bound on stored numbers, so that no product of a weight and a feature overflows.
_LARGEST = 1e100


class Split(NamedTuple):
    """Rows whose `feature` is at most `threshold` go to the node `low`, the rest to `high`.

    `gain` is the fall in standard deviation, times the training rows that reached the split.
    """

    feature: int
    threshold: float
    low: int
    high: int
    gain: float


class Leaf(NamedTuple):
    """A linear model, already smoothed with those above it, and its count of training rows."""

    features: Indices
    weights: Floats
    intercept: float
    rows: int

    def predict(self, matrix: Floats) -> Floats:
        if not len(self.features):
            return np.full(len(matrix), self.intercept)
        # BLAS and `sum` choose their order of addition by the matrix's shape. `cumsum` does not.
        return self.intercept + np.cumsum(matrix[:, self.features] * self.weights, axis=1)[:, -1]


@dataclass(frozen=True, slots=True)
class ModelTree:
    """The root is node 0, and every child comes after its parent."""

    nodes: Sequence[Split | Leaf]

    def predict(self, matrix: Floats) -> Floats:
        """A row's prediction is the same to the last bit, whatever the other rows."""
        predictions = np.empty(len(matrix))
        for leaf, rows in self.route(matrix):
            predictions[rows] = leaf.predict(matrix[rows])
        return predictions

    def route(self, matrix: Floats) -> Iterator[tuple[Leaf, Indices]]:
        """Each leaf that is reached, with the rows that reach it."""
        pending = [(0, np.arange(len(matrix)))]
        while pending:
            index, rows = pending.pop()
            node = self.nodes[index]
            if not len(rows):
                continue
            if isinstance(node, Leaf):
                yield node, rows
            else:
                is_low = matrix[rows, node.feature] <= node.threshold
                pending += [(node.high, rows[~is_low]), (node.low, rows[is_low])]

    def walk(self, top: int = 0) -> Iterator[tuple[int, Split | Leaf]]:
        """Every node from `top` down with its depth, each before its children."""
        pending = [(0, top)]
        while pending:
            depth, index = pending.pop()
            node = self.nodes[index]
            yield depth, node
            if isinstance(node, Split):
                pending += [(depth + 1, node.high), (depth + 1, node.low)]

    def to_json(self) -> list[dict[str, Any]]:
        return [
            node._asdict() | {"gain": _short(node.gain)}
            if isinstance(node, Split)
            else {
                "features": node.features.tolist(),
                "weights": [_short(weight) for weight in node.weights],
                "intercept": _short(node.intercept),
                "rows": node.rows,
            }
            for node in self.nodes
        ]

    @classmethod
    def from_json(cls, data: Sequence[Mapping[str, Any]], width: int) -> ModelTree:
        """Read a tree over `width` features. Bad data raises an error here, and not later."""
        nodes = [
            _split(node, width, range(index + 1, len(data)))
            if "threshold" in node
            else _leaf(node, width)
            for index, node in enumerate(data)
        ]
        children = [child for n in nodes if isinstance(n, Split) for child in (n.low, n.high)]
        if not nodes or sorted(children) != list(range(1, len(nodes))):
            raise ValueError("the nodes do not form a tree")
        return cls(nodes)


def numbers(data: object, length: int) -> Floats:
    """A JSON list of `length` numbers."""
    if not isinstance(data, list) or len(data) != length:
        raise ValueError(f"expected {length} numbers")
    if not all(type(item) in (int, float) and abs(item) < _LARGEST for item in data):
        raise ValueError("expected numbers of a usable size")
    return np.array(data, dtype=float)


def _split(node: Mapping[str, Any], width: int, later: range) -> Split:
    threshold, gain = numbers([node["threshold"], node["gain"]], 2).tolist()
    low, high = _index(node["low"], later), _index(node["high"], later)
    return Split(_index(node["feature"], range(width)), threshold, low, high, gain)


def _leaf(node: Mapping[str, Any], width: int) -> Leaf:
    features = np.array([_index(item, range(width)) for item in node["features"]], dtype=np.intp)
    if len(set(features.tolist())) < len(features):
        raise ValueError("a leaf repeats a feature")
    return Leaf(
        features,
        numbers(node["weights"], len(features)),
        numbers([node["intercept"]], 1).item(),
        _index(node["rows"], range(1, 2**53)),
    )


def _index(value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise ValueError("an index is out of range")
    return value


def _short(value: float) -> float:
    """Round to seven digits, which halves the file and is far finer than any gold score."""
    return float(f"{value:.7g}")
