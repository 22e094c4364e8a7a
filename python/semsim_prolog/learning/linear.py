"""The linear model at a node of an M5 tree: ridge regression, simplified by dropping terms."""

from typing import NamedTuple

import numpy as np

from semsim_prolog.learning.model_tree import Floats, Indices

# Keeps collinear columns solvable when no ridge is asked for.
_LEAST_RIDGE = 1e-8


class LinearFit(NamedTuple):
    """`weights` go with the columns `kept`. `squared_error` is summed over the rows."""

    kept: Indices
    weights: Floats
    intercept: float
    squared_error: float


def fit_linear(matrix: Floats, target: Floats, ridge: float, charge: float = 2.0) -> LinearFit:
    """Fit all the columns, then drop those that lower the squared error too little.

    A column must lower it by `charge` times the residual variance. 2 is Akaike's criterion.
    """
    rows, width = matrix.shape
    mean = float(target.sum()) / rows
    residual = target - mean
    if not width:
        return LinearFit(np.arange(0), np.zeros(0), mean, float(residual @ residual))
    centre = matrix.sum(axis=0) / rows
    centred = matrix - centre
    inverse = np.linalg.inv(centred.T @ centred + max(ridge, _LEAST_RIDGE * rows) * np.eye(width))
    weights = inverse @ (centred.T @ residual)
    error = residual - centred @ weights
    noise = float(error @ error) / max(rows - width - 1, 1)
    kept = _drop_terms(inverse, weights, price=charge * noise)
    weights = weights[kept]
    error = residual - centred[:, kept] @ weights
    return LinearFit(kept, weights, mean - float(centre[kept] @ weights), float(error @ error))


def _drop_terms(inverse: Floats, weights: Floats, price: float) -> Indices:
    """Backward elimination: the terms whose removal would add over `price` to the squared error.

    `weights` and `inverse` are updated in place, which saves solving again.
    """
    dropped = np.zeros(len(weights))
    for _ in range(len(weights)):
        losses = weights * weights / inverse.diagonal() + dropped
        term = losses.argmin()
        if losses[term] > price:
            break
        column = inverse[term] / inverse[term, term]
        weights -= column * weights[term]
        inverse -= column[:, None] * inverse[term]
        inverse[term, term], dropped[term] = 1.0, np.inf
    return np.flatnonzero(dropped == 0)
