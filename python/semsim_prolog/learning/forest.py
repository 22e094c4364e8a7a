"""A linear model and the extra trees that correct it: fitted by libraries, run by NumPy alone."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.learning.model_tree import Floats, Indices, numbers
from semsim_prolog.learning.monotone import LEAST_SPREAD

Mask: TypeAlias = NDArray[np.bool_]

_TREES = {"n_estimators": 60, "min_samples_leaf": 3, "max_features": 0.3, "random_state": 0}
# Limits the size of the model file, however many rows are fitted.
_MOST_LEAVES = 400
_RIDGE = 100.0
_LEAF = -1


class Tree(NamedTuple):
    """At a split, rows whose feature is at most `values` go to the node `lows`, and the rest to
    the node after that. At a leaf, `values` is the prediction. The root is node 0."""

    features: Indices
    values: Floats
    lows: Indices

    def predict(self, inputs: Floats) -> Floats:
        nodes, rows = np.zeros(len(inputs), dtype=np.intp), np.arange(len(inputs))
        while len(rows := rows[self.features[nodes[rows]] != _LEAF]):
            at = nodes[rows]
            nodes[rows] = self.lows[at] + (inputs[rows, self.features[at]] > self.values[at])
        return self.values[nodes]


class Forest(NamedTuple):
    """`inputs @ weights + intercept`, plus the mean of the trees.

    It is monotone in the inputs marked `rising`: they have no negative weight, and no tree splits
    on them.
    """

    weights: Floats
    intercept: float
    trees: tuple[Tree, ...]

    def predict(self, inputs: Floats) -> Floats:
        # Not a matrix product, whose rounding depends on the other rows.
        linear: Floats = np.cumsum(inputs * self.weights, axis=1)[:, -1] + self.intercept
        return linear + sum(tree.predict(inputs) for tree in self.trees) / len(self.trees)

    def splits(self) -> Indices:
        """How many nodes test each input."""
        tested = np.concatenate([tree.features for tree in self.trees])
        return np.bincount(tested[tested != _LEAF], minlength=len(self.weights))

    def to_json(self) -> dict[str, Any]:
        return {
            "weights": self.weights.round(6).tolist(),
            "intercept": round(self.intercept, 6),
            "trees": [[part.round(6).tolist() for part in tree] for tree in self.trees],
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any], rising: Mask) -> Forest:
        """Raises `ValueError` unless `data` is such a forest, over as many inputs as `rising`."""
        trees = tuple(_read_tree(*tree, width=len(rising)) for tree in data["trees"])
        forest = cls(
            numbers(data["weights"], len(rising)), numbers([data["intercept"]], 1).item(), trees
        )
        if (forest.weights[rising] < 0).any() or forest.splits()[rising].any():
            raise ValueError("it may fall where it must not")
        return forest


def fit_forest(
    inputs: Floats, targets: Floats, gains: Floats, importance: Floats, rising: Mask
) -> Forest:
    """Minimise the squared error of `gains * prediction`, each row weighed by its `importance`."""
    from scipy.optimize import lsq_linear
    from sklearn.ensemble import ExtraTreesRegressor

    wanted, shares = targets / gains, importance * gains**2
    centre = np.average(inputs, axis=0, weights=shares)
    spread = np.maximum(inputs.std(axis=0), LEAST_SPREAD)
    mean, roots = float(np.average(wanted, weights=shares)), np.sqrt(shares)
    # Ridge regression, as least squares so that some of the weights can be bounded.
    penalty = _RIDGE**0.5 * np.eye(len(rising))
    found = lsq_linear(
        np.vstack([(inputs - centre) / spread * roots[:, None], penalty]),
        np.concatenate([(wanted - mean) * roots, np.zeros(len(rising))]),
        (np.where(rising, 0, -np.inf), np.inf),
        method="bvls",
    )
    weights = found.x / spread
    intercept = mean - float(centre @ weights)
    extra = ExtraTreesRegressor(max_leaf_nodes=_MOST_LEAVES, **_TREES)
    extra.fit(inputs * ~rising, wanted - inputs @ weights - intercept, sample_weight=shares)
    return Forest(weights, intercept, tuple(_as_tree(each.tree_) for each in extra.estimators_))


def _as_tree(fitted: Any) -> Tree:
    """When `max_leaf_nodes` is set, scikit-learn gives a node's children consecutive numbers."""
    is_leaf = fitted.children_left < 0
    assert (is_leaf | (fitted.children_right == fitted.children_left + 1)).all()
    return Tree(
        np.where(is_leaf, _LEAF, fitted.feature),
        np.where(is_leaf, fitted.value.ravel(), fitted.threshold),
        np.where(is_leaf, 0, fitted.children_left),
    )


def _read_tree(features: Any, values: Any, lows: Any, *, width: int) -> Tree:
    size = len(values)
    tested, children = numbers(features, size), numbers(lows, size)
    splits = np.flatnonzero(tested != _LEAF)
    if not size or not np.isin(tested, range(_LEAF, width)).all():
        raise ValueError("a tree is empty, or tests an input that is not there")
    if not (np.isin(children, range(max(size - 1, 1))).all() and (children[splits] > splits).all()):
        raise ValueError("the nodes do not form a tree")
    return Tree(tested.astype(np.intp), numbers(values, size), children.astype(np.intp))
