"""Playing down what sentences commonly share, so that a cosine says more of what is their own.

The mean of the training sentences' vectors is taken off, and the few directions in which they vary
most are shrunk to the variance of the next.
"""

from __future__ import annotations

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from semsim_prolog.errors import ModelError
from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.methods.stored import shipped_path

NAME = "topics"
_DIRECTIONS = 16
_DECIMALS = 4


class Topics(NamedTuple):
    """Each of `directions` has the length whose square is the share of it to take off."""

    mean: Matrix
    directions: Matrix

    def to_json(self) -> str:
        parts = {
            name: np.round(value, _DECIMALS).tolist() for name, value in self._asdict().items()
        }
        return json.dumps(parts, separators=(",", ":")) + "\n"


def fit_topics(vectors: Matrix) -> Topics:
    units = np.array([_unit(each) for each in vectors])
    variances, axes = np.linalg.eigh(np.cov(units.T))
    kept = np.sqrt(variances[-_DIRECTIONS - 1] / variances[-_DIRECTIONS:])
    return Topics(units.mean(axis=0), (axes[:, -_DIRECTIONS:] * np.sqrt(1 - kept)).T)


def distinct_cosine(a: Matrix, b: Matrix) -> float:
    """Rounded, since the last digits of a matrix product depend on the processor."""
    return round(float(_distinct(a) @ _distinct(b)), 6)


def _distinct(vector: Matrix) -> Matrix:
    mean, directions = _shipped()
    own = _unit(vector) - mean
    return _unit(own - directions @ own @ directions)


def _unit(vector: Matrix) -> Matrix:
    unit: Matrix = vector / (float(vector @ vector) ** 0.5 or 1.0)
    return unit


@cache
def _shipped() -> Topics:
    try:
        stored = json.loads(shipped_path(NAME).read_bytes())
        return Topics(*(np.array(stored[name]) for name in Topics._fields))
    except (OSError, ValueError, KeyError) as error:
        raise ModelError(
            f"{shipped_path(NAME)} cannot be read. Reinstall semsim-prolog."
        ) from error
