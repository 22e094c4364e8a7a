"""Agreement with gold labels, and how sure we can be of it. An undefined figure is NaN."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.distance import correlation
from scipy.stats import mannwhitneyu, rankdata

Statistic: TypeAlias = Callable[[Any, Any], float]
Groups: TypeAlias = Sequence[Hashable] | None

RESAMPLES = 1000
SEED = 2013


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float


class Classification(NamedTuple):
    precision: float
    recall: float
    f1: float
    accuracy: float


def pearson(predicted: ArrayLike, gold: ArrayLike) -> float:
    x, y = np.asarray(predicted, dtype=float), np.asarray(gold, dtype=float)
    if len(x) < 2 or np.ptp(x) == 0 or np.ptp(y) == 0:
        return math.nan
    # `pearsonr` takes ten times as long, and this is called for every resample.
    return 1 - float(correlation(x, y))


def spearman(predicted: ArrayLike, gold: ArrayLike) -> float:
    return pearson(rankdata(predicted), rankdata(gold))


def accuracy(predicted: ArrayLike, gold: ArrayLike) -> float:
    right = np.asarray(predicted) == np.asarray(gold)
    return float(right.mean()) if right.size else math.nan


def area_under_curve(scores: ArrayLike, gold: ArrayLike) -> float:
    """The chance that a yes outscores a no, a tie counting half."""
    values, is_yes = np.asarray(scores), np.asarray(gold, dtype=bool)
    yes, no = values[is_yes], values[~is_yes]
    if not (yes.size and no.size):
        return math.nan
    return float(mannwhitneyu(yes, no, method="asymptotic").statistic / (yes.size * no.size))


def classification(predicted: ArrayLike, gold: ArrayLike) -> Classification:
    """Quality of yes/no answers. For one class of several, pass `labels == that_class`."""
    said, true = np.asarray(predicted, dtype=bool), np.asarray(gold, dtype=bool)
    hits = int((said & true).sum())
    precision, recall = ratio(hits, int(said.sum())), ratio(hits, int(true.sum()))
    f1 = ratio(2 * hits, int(said.sum() + true.sum()))
    return Classification(precision, recall, f1, accuracy(said, true))


def best_threshold(scores: ArrayLike, gold: ArrayLike) -> float:
    """The cut for which `score >= cut` gets the most yes/no labels right."""
    values, positions = np.unique(np.asarray(scores, dtype=float), return_inverse=True)
    votes = np.bincount(positions, weights=np.where(np.asarray(gold, dtype=bool), 1, -1))
    first_yes = int(np.argmax(np.cumsum(votes[::-1])[::-1]))
    return float((values[max(first_yes - 1, 0)] + values[first_yes]) / 2)


def estimate(
    statistic: Statistic, predicted: ArrayLike, gold: ArrayLike, groups: Groups = None
) -> Estimate:
    """`statistic` with a percentile bootstrap interval. Rows of one group are drawn together."""
    x, y = np.asarray(predicted), np.asarray(gold)
    draws = np.array([statistic(x[rows], y[rows]) for rows in _resamples(len(y), groups)])
    draws = draws[~np.isnan(draws)]
    low, high = np.percentile(draws, (2.5, 97.5)) if draws.size else (math.nan, math.nan)
    return Estimate(statistic(x, y), float(low), float(high))


def paired_p_value(
    statistic: Statistic,
    predicted: ArrayLike,
    baseline: ArrayLike,
    gold: ArrayLike,
    groups: Groups = None,
) -> float:
    """Two-sided paired bootstrap test of "both systems have the same `statistic`"."""
    x, base, y = np.asarray(predicted), np.asarray(baseline), np.asarray(gold)
    gains = np.array(
        [
            statistic(x[rows], y[rows]) - statistic(base[rows], y[rows])
            for rows in _resamples(len(y), groups)
        ]
    )
    gains = gains[~np.isnan(gains)]
    rarer_side = min(int((gains <= 0).sum()), int((gains >= 0).sum()))
    return min(1.0, 2 * (rarer_side + 1) / (len(gains) + 1))


def _resamples(size: int, groups: Groups) -> Iterator[NDArray[np.intp]]:
    numbers: dict[Hashable, int] = {}
    labels = range(size) if groups is None else groups
    group_of_row = np.array([numbers.setdefault(label, len(numbers)) for label in labels])
    random = np.random.default_rng(SEED)
    for _ in range(RESAMPLES if size else 0):
        drawn = random.integers(len(numbers), size=len(numbers))
        yield np.repeat(np.arange(size), np.bincount(drawn, minlength=len(numbers))[group_of_row])


def ratio(part: float, whole: float) -> float:
    """NaN where there is nothing to divide by."""
    return part / whole if whole else math.nan
