"""From inputs to a score: a learned function, and three rules that no training data can undo.

1. Each kind of conflict costs a fixed share at least. Ordinary corpora hardly ever deny a
   sentence or swap its roles, so they would teach that it matters little.
2. A paraphrase scores at least 4: each sentence follows from the other, or they differ only by
   near synonyms.
3. A pair with everything proved by the same words scores 5.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress, product
from math import factorial
from typing import NamedTuple

import numpy as np

from semsim_prolog.learning.columns import Columns
from semsim_prolog.learning.forest import Forest, fit_forest
from semsim_prolog.learning.model_file import TOP_SCORE, Model
from semsim_prolog.learning.monotone import MonotoneNetwork, fit_monotone
from semsim_prolog.methods.graded.inputs import CONFLICTS, Input
from semsim_prolog.methods.older_formats.former_inputs import FORMER_INPUTS
from semsim_prolog.methods.protocol import Matrix

CONFLICT_FACTOR = 0.85
NETWORK, TREES = "network", "trees"
_LEAST_IF_EQUIVALENT = 4.0


class Learned(NamedTuple):
    """A stored model's regressor, and the selection of the inputs that it reads."""

    regressor: MonotoneNetwork | Forest
    columns: Columns


class Scoring:
    """Scores rows that hold `inputs`, in that order."""

    def __init__(self, inputs: Sequence[Input], method: str = "graded") -> None:
        self.inputs = tuple(inputs)
        self.names = tuple(each.name for each in inputs)
        self._method = method
        self._signs = np.array([each.sign or 1 for each in inputs], dtype=float)
        self._is_conflict = np.array([each.group == CONFLICTS for each in inputs])

    def fit(
        self, rows: Matrix, gold: Matrix, learner: str = NETWORK, importance: Matrix | None = None
    ) -> Model:
        """The network is monotone in every input, and the trees only in the conflicts."""
        signed = rows * self._signs
        data = gold, self._discounts(rows), np.ones(len(gold)) if importance is None else importance
        if learner == TREES:
            forest = fit_forest(signed, *data, self._is_conflict)
            return Model(self._method, forest.to_json(), self.names)
        seen = [each.sign != 0 for each in self.inputs]
        network = fit_monotone(signed.compress(seen, axis=1), *data)
        return Model(self._method, network.to_json(), tuple(compress(self.names, seen)))

    def read(self, model: Model) -> Learned:
        columns = Columns(model, self.names, FORMER_INPUTS)
        with model.checking():
            if TREES in model.parameters:
                rising = [at is not None and self._is_conflict[at] for at in columns.places]
                return Learned(Forest.from_json(model.parameters, np.array(rising)), columns)
            network = MonotoneNetwork.from_json(model.parameters, len(columns.places))
            return Learned(network, columns)

    def scores(self, model: Learned, rows: Matrix) -> Matrix:
        learned = np.clip(model.regressor.predict(model.columns(rows * self._signs)), 0, TOP_SCORE)
        equivalent = self._column(rows, "paraphrase") >= 1
        lifted = _LEAST_IF_EQUIVALENT + learned * (1 - _LEAST_IF_EQUIVALENT / TOP_SCORE)
        scores = np.where(equivalent, lifted, learned)
        same = (self._column(rows, "entailments") >= 1) & (self._column(rows, "proof_score") >= 1)
        scores[same] = TOP_SCORE
        discounted: Matrix = scores * self._discounts(rows)
        return discounted

    def contributions(self, model: Learned, row: Matrix, perfect: Matrix) -> dict[str, float]:
        """How far each group moves the score from that of `perfect`: its Shapley value."""
        groups = list(dict.fromkeys(each.group for each in self.inputs))
        columns = [groups.index(each.group) for each in self.inputs]
        choices = list(product((False, True), repeat=len(groups)))
        mixed = np.where(np.array(choices)[:, columns], row, perfect)
        score_of = dict(zip(choices, self.scores(model, mixed).tolist(), strict=True))
        shares = dict.fromkeys(groups, 0.0)
        for choice, (at, group) in product(choices, enumerate(groups)):
            if not choice[at]:
                orders = factorial(sum(choice)) * factorial(len(groups) - sum(choice) - 1)
                change = score_of[(*choice[:at], True, *choice[at + 1 :])] - score_of[choice]
                shares[group] += change * orders / factorial(len(groups))
        return shares

    def _discounts(self, rows: Matrix) -> Matrix:
        discounts: Matrix = CONFLICT_FACTOR ** (rows[:, self._is_conflict] > 0).sum(axis=1)
        return discounts

    def _column(self, rows: Matrix, name: str) -> Matrix:
        """An input that an ablation leaves out is 0."""
        return rows[:, self.names.index(name)] if name in self.names else np.zeros(len(rows))
