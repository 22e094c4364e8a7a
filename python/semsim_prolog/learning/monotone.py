"""A small network whose output never falls when an input rises, since no weight is negative."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from semsim_prolog.learning.model_tree import Floats

_UNITS = 8
# The L2 penalty, which is divided by the number of rows.
_SHRINKAGE = 40.0
_OUTPUT_SHRINKAGE = 0.1
_ITERATIONS = 300
# A floor on the standard deviation, or standardising would inflate a rare binary input.
LEAST_SPREAD = 0.1


class MonotoneNetwork(NamedTuple):
    """`tanh(inputs @ weights + biases) @ outputs + intercept`."""

    weights: Floats
    biases: Floats
    outputs: Floats
    intercept: float

    def predict(self, inputs: Floats) -> Floats:
        # Not a matrix product, whose rounding depends on the other rows.
        hidden = np.tanh((inputs[:, :, None] * self.weights).sum(axis=1) + self.biases)
        predicted: Floats = (hidden * self.outputs).sum(axis=1) + self.intercept
        return predicted

    def to_json(self) -> dict[str, Any]:
        return {name: np.round(value, 6).tolist() for name, value in self._asdict().items()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any], inputs: int) -> MonotoneNetwork:
        """Raises `ValueError` unless `data` is such a network over that many inputs."""
        weights, biases, outputs = (
            np.array(data[name], dtype=float) for name in ("weights", "biases", "outputs")
        )
        network = cls(weights, biases, outputs, float(data["intercept"]))
        if (
            biases.ndim != 1
            or weights.shape != (inputs, len(biases))
            or outputs.shape != biases.shape
        ):
            raise ValueError("the shapes do not agree")
        if not all((np.abs(part) < 1e6).all() for part in network):
            raise ValueError("a number is out of range")
        if (weights < 0).any() or (outputs < 0).any():
            raise ValueError("a weight is negative")
        return network


def fit_monotone(
    inputs: Floats, targets: Floats, gains: Floats, importance: Floats
) -> MonotoneNetwork:
    """Minimise the squared error of `gains * prediction`, each row weighed by its `importance`."""
    from scipy.optimize import minimize

    centre, spread = inputs.mean(axis=0), np.maximum(inputs.std(axis=0), LEAST_SPREAD)
    scaled, share = (inputs - centre) / spread, importance / importance.sum()
    shrinkage, count = _SHRINKAGE / len(inputs), inputs.shape[1] * _UNITS

    def unpack(flat: Floats) -> MonotoneNetwork:
        weights, biases, outputs = np.split(flat[:-1], [count, count + _UNITS])
        return MonotoneNetwork(weights.reshape(-1, _UNITS), biases, outputs, float(flat[-1]))

    def loss_and_gradient(flat: Floats) -> tuple[float, Floats]:
        weights, biases, outputs, intercept = unpack(flat)
        hidden = np.tanh(scaled @ weights + biases)
        error = gains * (hidden @ outputs + intercept) - targets
        at_output = 2 * share * gains * error
        at_hidden = np.outer(at_output, outputs) * (1 - hidden**2)
        size = (weights**2).sum() + _OUTPUT_SHRINKAGE * outputs @ outputs
        gradient = (
            (scaled.T @ at_hidden + 2 * shrinkage * weights).ravel(),
            at_hidden.sum(axis=0),
            at_output @ hidden + 2 * shrinkage * _OUTPUT_SHRINKAGE * outputs,
            [at_output.sum()],
        )
        return float(share @ error**2 + shrinkage * size), np.concatenate(gradient)

    start = (
        np.random.default_rng(0).exponential(0.06, count),
        np.linspace(-2, 2, _UNITS),
        np.full(_UNITS, 2 / _UNITS),
        [targets.mean()],
    )
    positive, free = (0, None), (None, None)
    bounds = [positive] * count + [free] * _UNITS + [positive] * _UNITS + [free]
    found = minimize(
        loss_and_gradient,
        np.concatenate(start),
        jac=True,
        method="L-BFGS-B",
        bounds=bounds,
        options={"maxiter": _ITERATIONS},
    )
    weights, biases, outputs, intercept = unpack(found.x)
    weights = weights / spread[:, None]
    return MonotoneNetwork(weights, biases - centre @ weights, outputs, intercept)
