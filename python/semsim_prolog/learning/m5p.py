"""M5P model trees (Quinlan 1992; Wang and Witten 1997), as a scikit-learn regressor."""

from __future__ import annotations

import math
from dataclasses import dataclass
from numbers import Real
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils.validation import check_is_fitted, check_scalar, validate_data

from semsim_prolog.learning.linear import LinearFit, fit_linear
from semsim_prolog.learning.model_tree import Floats, Indices, Leaf, ModelTree, Split
from semsim_prolog.learning.splits import Cut, SplitFinder

# A node whose targets vary by less than this share of the root's deviation is not split.
LEAST_DEVIATION = 0.05


@dataclass(slots=True)
class _Node:
    rows: Indices
    cut: Cut | None = None
    children: tuple[_Node, ...] = ()
    # Filled in by pruning, from the leaves up.
    model: LinearFit | None = None
    tested: frozenset[int] = frozenset()
    squared_error: float = 0.0
    parameters: int = 0


class M5PRegressor(RegressorMixin, BaseEstimator):  # type: ignore[misc]
    """A regression tree with a linear model in each leaf. The defaults follow Weka's.

    `min_samples_leaf` is the fewest rows on either side of a split or, under 1, their share of all
    rows. `ridge` penalises the weights of standardised features. `smoothing` is how many rows a
    parent's model counts for against its child's. `pruning` is the charge for each parameter,
    both when terms are dropped and when subtrees are.

    `fit` takes no `sample_weight`, so that bagging draws real rows instead of passing counts.
    """

    def __init__(
        self,
        min_samples_leaf: float = 2,
        ridge: float = 1e-6,
        smoothing: float = 15.0,
        pruning: float = 2.0,
    ) -> None:
        self.min_samples_leaf = min_samples_leaf
        self.ridge = ridge
        self.smoothing = smoothing
        self.pruning = pruning

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        check_scalar(
            self.min_samples_leaf, "min_samples_leaf", Real, min_val=0, include_boundaries="neither"
        )
        for name in ("ridge", "smoothing", "pruning"):
            check_scalar(getattr(self, name), name, Real, min_val=0)
        matrix, target = validate_data(self, X, y, dtype=np.float64, y_numeric=True)
        columns = _informative_columns(matrix)
        matrix = matrix[:, columns]
        inputs, output = _Scaling(matrix), _Scaling(np.asarray(target, dtype=float))
        min_rows = self.min_samples_leaf * (len(matrix) if self.min_samples_leaf < 1 else 1)
        nodes = _grow(matrix, output.scaled, math.ceil(min_rows))
        for node in reversed(nodes):
            self._prune(node, inputs.scaled, output.scaled)
        self.tree_ = _finish(nodes[0], self.smoothing, columns, inputs, output)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        check_is_fitted(self)
        return self.tree_.predict(validate_data(self, X, dtype=np.float64, reset=False))

    def _prune(self, node: _Node, matrix: Floats, target: Floats) -> None:
        """Give `node` its model, and make it a leaf if that model beats its subtree."""
        if node.cut is not None:
            node.tested = frozenset({node.cut.feature}).union(*(c.tested for c in node.children))
        tested = np.array(sorted(node.tested), dtype=np.intp)
        model = fit_linear(
            matrix[node.rows[:, None], tested], target[node.rows], self.ridge, self.pruning
        )
        node.model = model._replace(kept=tested[model.kept])
        alone = (model.squared_error, len(model.kept) + 1)
        subtree = (
            sum(child.squared_error for child in node.children),
            sum(child.parameters for child in node.children) + 1,
        )
        rows = len(node.rows)
        if self._expected_error(*alone, rows) <= self._expected_error(*subtree, rows) + 1e-5:
            node.cut, node.children = None, ()
        node.squared_error, node.parameters = subtree if node.children else alone

    def _expected_error(self, squared_error: float, parameters: int, rows: int) -> float:
        """The training error, raised to allow for unseen rows."""
        spare = rows - parameters
        factor = (rows + self.pruning * parameters) / spare if spare > 0 else 10
        return math.sqrt(squared_error / rows) * factor


class _Scaling:
    def __init__(self, values: Floats) -> None:
        self.mean = values.mean(axis=0)
        deviation = values.std(axis=0)
        self.deviation = np.where(deviation > 0, deviation, 1.0)
        self.scaled: Floats = (values - self.mean) / self.deviation


def _informative_columns(matrix: Floats) -> Indices:
    """The columns that are neither constant nor duplicates of earlier ones."""
    varying = np.flatnonzero(np.ptp(matrix, axis=0) > 0)
    firsts = {matrix[:, column].tobytes(): column for column in reversed(varying)}
    return np.array(sorted(firsts.values()), dtype=np.intp)


def _grow(matrix: Floats, target: Floats, min_rows: int) -> list[_Node]:
    """The unpruned tree's nodes, each before its children. `target` is standardised."""
    nodes = [_Node(np.arange(len(target)))]
    if not matrix.size:
        return nodes
    finder = SplitFinder(matrix, target, min_rows)
    pending = [(nodes[0], finder.histogram(nodes[0].rows))]
    while pending:
        node, histogram = pending.pop()
        if len(node.rows) < 2 * min_rows or target[node.rows].std() < LEAST_DEVIATION:
            continue
        node.cut = finder.best(node.rows, histogram)
        if node.cut is None:
            continue
        is_low = matrix[node.rows, node.cut.feature] <= node.cut.threshold
        node.children = (_Node(node.rows[is_low]), _Node(node.rows[~is_low]))
        nodes += node.children
        small, large = sorted(node.children, key=lambda child: len(child.rows))
        if len(large.rows) >= 2 * min_rows:
            # Subtracting from the parent's histogram saves counting the larger child.
            of_small = finder.histogram(small.rows)
            histogram -= of_small
            pending += [(large, histogram), (small, of_small)]
    return nodes


def _finish(
    root: _Node, smoothing: float, columns: Indices, inputs: _Scaling, output: _Scaling
) -> ModelTree:
    """Fold the smoothing into the leaves, and go back to the caller's columns and units.

    Smoothing, p' = (n p + k q) / (n + k), is linear, so it can be applied once here. Each node
    passes its children the weighted sum of its ancestors' models, and the weight that remains.
    """
    finished: list[Split | Leaf] = []
    queue = [(root, np.zeros(len(columns)), 0.0, 1.0)]
    for node, weights, intercept, share in queue:
        assert node.model is not None
        own = np.zeros(len(columns))
        own[node.model.kept] = node.model.weights
        if node.cut is None:
            raw = (weights + share * own) * output.deviation / inputs.deviation
            offset = output.mean + (intercept + share * node.model.intercept) * output.deviation
            used = np.flatnonzero(raw)
            offset -= raw @ inputs.mean
            finished.append(Leaf(columns[used], raw[used], float(offset), len(node.rows)))
            continue
        feature, gain = int(columns[node.cut.feature]), float(node.cut.gain * output.deviation)
        finished.append(Split(feature, node.cut.threshold, len(queue), len(queue) + 1, gain))
        for child in node.children:
            part = share * smoothing / (len(child.rows) + smoothing)
            blend = (weights + part * own, intercept + part * node.model.intercept)
            queue.append((child, *blend, share - part))
    return ModelTree(finished)
