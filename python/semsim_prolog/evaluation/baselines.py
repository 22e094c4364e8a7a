"""What a method should beat, and figures for several systems, each tested against a baseline."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from semsim_prolog.corpora import LabelledPair
from semsim_prolog.evaluation.context import Context
from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.tasks.train.figure_table import Cell, Compared
from semsim_prolog.tasks.train.metrics import Statistic, estimate, paired_p_value


def tfidf_scores(pairs: Sequence[LabelledPair]) -> Matrix:
    """Cosines from 0 to 1. Word weights come from the sentences being scored; no label is read."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectors = TfidfVectorizer().fit_transform([text for pair in pairs for text in (pair.a, pair.b)])
    return np.asarray(vectors[::2].multiply(vectors[1::2]).sum(axis=1), dtype=float).ravel()


def compared(
    context: Context,
    statistic: Statistic,
    predictions: Mapping[str, ArrayLike],
    gold: ArrayLike,
    pairs: Sequence[LabelledPair],
    baseline: str | None = None,
) -> dict[str, Cell]:
    """Each system's `statistic` with its interval, and its p-value against `baseline`."""
    jobs = [
        (predicted, None if baseline in (None, system) else predictions[str(baseline)])
        for system, predicted in predictions.items()
    ]
    figure = partial(_figure, statistic, gold, [pair.group for pair in pairs])
    return dict(zip(predictions, context.map(figure, jobs), strict=True))


def comparison_note(baseline: str) -> str:
    return f"Brackets hold 95% intervals. * and **: differs from {baseline}, at 95% and 99%."


def _figure(
    statistic: Statistic,
    gold: ArrayLike,
    groups: Sequence[str],
    job: tuple[ArrayLike, ArrayLike | None],
) -> Cell:
    predicted, baseline = job
    found = estimate(statistic, predicted, gold, groups)
    if baseline is None:
        return found
    return Compared(found, paired_p_value(statistic, predicted, baseline, gold, groups))
