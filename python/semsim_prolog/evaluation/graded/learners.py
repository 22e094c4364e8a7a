"""Unconstrained learners for one benchmark: trees averaged with smoother models.

Each takes training inputs, their gold answers and other inputs, and answers for the others.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import ExtraTreesClassifier, ExtraTreesRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.tasks.train.metrics import SEED

_TREES = {"n_estimators": 200, "min_samples_leaf": 2, "max_features": 0.3, "random_state": SEED}


def regress(inputs: Matrix, gold: Matrix, others: Matrix) -> Matrix:
    smooth = SVR(C=2, epsilon=0.2, gamma=0.25 / inputs.shape[1]), Ridge(alpha=100)
    models = ExtraTreesRegressor(**_TREES), *(make_pipeline(StandardScaler(), m) for m in smooth)
    mean: Matrix = np.mean([model.fit(inputs, gold).predict(others) for model in models], axis=0)
    return mean


def classify(inputs: Matrix, gold: NDArray[Any], others: Matrix) -> NDArray[Any]:
    linear = make_pipeline(StandardScaler(), LogisticRegression(C=0.03, max_iter=1000))
    models = ExtraTreesClassifier(**_TREES), linear
    votes = sum(model.fit(inputs, gold).predict_proba(others) for model in models)
    labels: NDArray[Any] = np.unique(gold)[np.argmax(votes, axis=1)]
    return labels
