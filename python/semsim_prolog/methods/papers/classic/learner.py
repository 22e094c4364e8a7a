"""Learning a score from the 484 features that does not depend on which sentence comes first."""

import json
from collections.abc import Mapping
from typing import TypeAlias

import numpy as np

from semsim_prolog.learning.bagging import BaggedTrees
from semsim_prolog.learning.model_file import TOP_SCORE
from semsim_prolog.methods.papers.classic.features import swapped
from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.runtime.resources import DATA_DIR

TreeSettings: TypeAlias = Mapping[str, float]

SETTINGS_FILE = DATA_DIR / "classic_settings.json"
# The settings for the shipped model and for users' models.
POOLED = "pooled"


def stored_settings() -> dict[str, TreeSettings]:
    """What `eval --tune` chose, by task."""
    settings: dict[str, TreeSettings] = json.loads(SETTINGS_FILE.read_bytes())
    return settings


def fit_trees(features: Matrix, gold: Matrix, settings: TreeSettings) -> BaggedTrees:
    """Both orders of each pair are learned, since both are predicted."""
    return BaggedTrees.fit(np.vstack([features, swapped(features)]), np.tile(gold, 2), settings)


def predict_scores(trees: BaggedTrees, features: Matrix) -> Matrix:
    both = trees.predict(np.vstack([features, swapped(features)]))
    return np.clip((both[: len(features)] + both[len(features) :]) / 2, 0.0, TOP_SCORE)
