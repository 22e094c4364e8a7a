"""The shipped models' recipe again, with fewer inputs or fewer pairs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from semsim_prolog.corpora import LabelledPair
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.graded.measurements import Measurements
from semsim_prolog.evaluation.shipped import Example
from semsim_prolog.methods.graded.inputs import Input
from semsim_prolog.methods.graded.scoring import Learned, Scoring
from semsim_prolog.methods.protocol import Matrix


class Variant(NamedTuple):
    inputs: Sequence[Input]
    examples: Sequence[Example]


class Refitted(NamedTuple):
    scoring: Scoring
    model: Learned

    def scores(self, measured: Measurements, pairs: Sequence[LabelledPair]) -> Matrix:
        return self.scoring.scores(self.model, measured.inputs(self.scoring.names, pairs))


def refit(context: Context, variants: Sequence[Variant]) -> list[Refitted]:
    measured = Measurements.of(context)
    jobs = [
        (
            inputs,
            measured.inputs((each.name for each in inputs), [each.pair for each in examples]),
            np.array([each.pair.gold for each in examples]),
            np.array([each.importance for each in examples]),
        )
        for inputs, examples in variants
    ]
    return context.map(_fit, jobs)


def _fit(job: tuple[Sequence[Input], Matrix, Matrix, Matrix]) -> Refitted:
    inputs, rows, gold, importance = job
    scoring = Scoring(inputs)
    return Refitted(scoring, scoring.read(scoring.fit(rows, gold, importance=importance)))
