"""Bagged model trees: fitted by scikit-learn, kept as JSON, and run by NumPy alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from semsim_prolog.learning.model_tree import Floats, ModelTree, numbers

BAGS = 10
SEED = 2013


@dataclass(frozen=True, slots=True)
class BaggedTrees:
    """Model trees whose predictions are averaged, and each feature's range and spread in training.

    Features are clipped to that range, because linear leaves extrapolate badly.
    """

    trees: Sequence[ModelTree]
    lowest: Floats
    highest: Floats
    deviation: Floats

    @classmethod
    def fit(cls, matrix: Floats, target: Floats, settings: Mapping[str, float]) -> BaggedTrees:
        """`settings` are `M5PRegressor`'s."""
        from sklearn.ensemble import BaggingRegressor

        from semsim_prolog.learning.m5p import M5PRegressor

        bagging = BaggingRegressor(M5PRegressor().set_params(**settings), BAGS, random_state=SEED)
        trees = [member.tree_ for member in bagging.fit(matrix, target).estimators_]
        return cls(trees, matrix.min(axis=0), matrix.max(axis=0), matrix.std(axis=0))

    def predict(self, matrix: Floats) -> Floats:
        held = np.clip(matrix, self.lowest, self.highest)
        total = np.zeros(len(matrix))
        for tree in self.trees:
            total += tree.predict(held)
        return total / len(self.trees)

    def to_json(self) -> dict[str, Any]:
        return {
            "lowest": self.lowest.tolist(),
            "highest": self.highest.tolist(),
            "deviation": self.deviation.round(6).tolist(),
            "trees": [tree.to_json() for tree in self.trees],
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any], width: int) -> BaggedTrees:
        trees = [ModelTree.from_json(tree, width) for tree in data["trees"]]
        if not trees:
            raise ValueError("there are no trees")
        return cls(
            trees, *(numbers(data[key], width) for key in ("lowest", "highest", "deviation"))
        )
