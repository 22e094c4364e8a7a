"""The check experiment on the dev splits, and the weights of `support` that these give."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from semsim_prolog.evaluation.check.experiment import Run, measured, tables
from semsim_prolog.evaluation.context import Context
from semsim_prolog.tasks.check.support import WEIGHTS, Signs
from semsim_prolog.tasks.train.figure_table import FigureTable

_PENALTY = 0.003


def run(context: Context) -> Iterator[FigureTable]:
    runs = measured(context, "dev")
    yield from tables(context, runs, "dev")
    if runs:
        rows = list(zip(Signs._fields, WEIGHTS, fitted_weights(list(runs.values())), strict=True))
        yield FigureTable(
            "check-weights", "The weights of support", ("Sign", "Stored", "Fitted"), rows
        )


def fitted_weights(runs: Sequence[Run]) -> Signs:
    """A text is faithful if all its claims are. Each set, and each label in it, counts the same."""
    sets = [_arrays(each) for each in runs]

    def loss(weights: NDArray[np.float64]) -> float:
        total = _PENALTY * float(weights[:-1] @ weights[:-1])
        for signs, text_of_claim, faithful in sets:
            log_chance = np.bincount(text_of_claim, -np.logaddexp(0, -signs @ weights))
            log_doubt = np.log(1e-9 - np.expm1(log_chance))
            total -= (log_chance[faithful].mean() + log_doubt[~faithful].mean()) / 2
        return total

    bounds = [*[(0, None)] * (len(WEIGHTS) - 1), (None, None)]
    return Signs(*minimize(loss, np.zeros(len(WEIGHTS)), bounds=bounds).x.round(2).tolist())


def _arrays(run: Run) -> tuple[NDArray[np.float64], NDArray[np.intp], NDArray[np.bool_]]:
    kept = [(each.signs, text.faithful) for text, each in zip(*run, strict=True) if each.signs]
    return (
        np.array([claim for signs, _ in kept for claim in signs], dtype=float),
        np.repeat(np.arange(len(kept)), [len(signs) for signs, _ in kept]),
        np.array([faithful for _, faithful in kept]),
    )
