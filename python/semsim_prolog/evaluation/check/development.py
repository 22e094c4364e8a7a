"""The check experiment on the dev splits, and the weights of `support` that these give."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from semsim_prolog.corpora import CORPORA
from semsim_prolog.evaluation.check.experiment import Run, measured, tables
from semsim_prolog.evaluation.context import Context
from semsim_prolog.tasks.check.support import WEIGHTS, Signs
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import area_under_curve

_SAMPLE_SIZES = {
    "summedits": 400, "wice": 349, "ragtruth": 260, "attribution": 360, "contractnli": 220,
}  # fmt: skip
# Its texts are the same 17 sentences throughout.
_NOT_FITTED = "contractnli"
_PENALTY = 0.003
_SURE = 6.0


def run(context: Context) -> Iterator[FigureTable]:
    runs = measured(context, "dev", _SAMPLE_SIZES)
    yield from tables(context, runs, "dev")
    fitted = {name: each for name, each in runs.items() if name != _NOT_FITTED}
    if fitted:
        rows = list(zip(Signs._fields, WEIGHTS, fitted_weights([*fitted.values()]), strict=True))
        yield FigureTable(
            "check-weights", "The weights of support", ("Sign", "Stored", "Fitted"), rows
        )
    if len(fitted) > 1:
        yield FigureTable(
            "check-left-out",
            "Each set, with weights fitted on the others",
            ("Set", "AUC", "Faithful texts over a half", "Unfaithful texts over a half"),
            [_left_out(name, runs[name], fitted) for name in runs],
        )


def fitted_weights(runs: Sequence[Run]) -> Signs:
    """A text has the odds of its weakest claim. Each set, and each label in it, counts the same."""
    sets = [_Texts(each) for each in runs]

    def loss(weights: NDArray[np.float64]) -> float:
        total = _PENALTY * float(weights[:-1] @ weights[:-1])
        for texts in sets:
            odds, faithful = texts.log_odds(weights), texts.faithful
            total += np.logaddexp(0, -odds[faithful]).mean() / 2
            total += np.logaddexp(0, odds[~faithful]).mean() / 2
        return total

    bounds = [*[(0, None)] * (len(WEIGHTS) - 1), (None, None)]
    return Signs(*minimize(loss, np.full(len(WEIGHTS), 0.1), bounds=bounds).x.round(2).tolist())


class _Texts:
    """A run's signs as arrays. A text with a claim that has no support at all stays at the foot."""

    def __init__(self, run: Run) -> None:
        self.faithful = np.array(run.gold)
        signs = [each.signs for each in run.outcomes]
        self._signs = np.array([claim for text in signs for claim in text], dtype=float)
        self._texts = np.repeat(np.arange(len(signs)), [len(text) for text in signs])
        self._limits = np.where(np.array(run.supports) > 0, _SURE, -_SURE)

    def log_odds(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        weakest = self._limits.copy()
        np.minimum.at(weakest, self._texts, self._signs.reshape(-1, len(weights)) @ weights)
        return weakest


def _left_out(name: str, run: Run, fitted: Mapping[str, Run]) -> list[Cell]:
    weights = fitted_weights([each for other, each in fitted.items() if other != name])
    texts = _Texts(run)
    odds = texts.log_odds(np.array(weights))
    passing = (float(np.mean(odds[each] >= 0)) for each in (texts.faithful, ~texts.faithful))
    return [CORPORA[name].title, area_under_curve(odds, run.gold), *passing]
