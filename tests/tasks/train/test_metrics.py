import json
import math

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import roc_auc_score

from semsim_prolog.tasks.train import metrics
from semsim_prolog.tasks.train.figure_table import Compared, FigureTable


@pytest.fixture
def gold():
    return np.random.default_rng(0).integers(0, 6, 200).astype(float)


def noisy(gold, spread, seed=1):
    return (gold + np.random.default_rng(seed).normal(0, spread, len(gold))).round(1)


def test_correlations_agree_with_scipy_under_ties(gold):
    scores = noisy(gold, 2)
    assert metrics.pearson(scores, gold) == pytest.approx(stats.pearsonr(scores, gold)[0])
    assert metrics.spearman(scores, gold) == pytest.approx(stats.spearmanr(scores, gold)[0])


@pytest.mark.parametrize(("scores", "labels"), [([], []), ([1], [2]), ([0.1] * 3, [1, 2, 3])])
def test_an_undefined_correlation_is_nan(scores, labels):
    assert math.isnan(metrics.pearson(scores, labels))
    assert math.isnan(metrics.estimate(metrics.spearman, scores, labels).low)


def test_the_interval_is_near_fishers_and_repeats(gold):
    scores = noisy(gold, 2)
    found = metrics.estimate(metrics.pearson, scores, gold)
    expected = stats.pearsonr(scores, gold).confidence_interval()
    assert found[1:] == pytest.approx(tuple(expected), abs=0.03)
    assert found == metrics.estimate(metrics.pearson, scores, gold)


def test_copies_in_one_group_do_not_narrow_the_interval(gold):
    scores = noisy(gold, 2)
    copies = np.tile(scores, 5), np.tile(gold, 5)
    alone = metrics.estimate(metrics.pearson, scores, gold)
    grouped = metrics.estimate(metrics.pearson, *copies, list(range(200)) * 5)
    ungrouped = metrics.estimate(metrics.pearson, *copies)
    assert grouped == pytest.approx(alone)
    assert ungrouped.high - ungrouped.low < 0.6 * (alone.high - alone.low)


def test_significance_finds_a_real_difference_only(gold):
    def p_value(one, other):
        return metrics.paired_p_value(metrics.pearson, one, other, gold)

    good, poor = noisy(gold, 1), noisy(gold, 3, seed=2)
    assert p_value(good, poor) == p_value(poor, good) < 0.01
    assert p_value(good, noisy(gold, 1, seed=3)) > 0.05
    assert p_value(good, good) == 1


def test_classification():
    found = metrics.classification([1, 1, 1, 0, 0], [1, 0, 0, 1, 0])
    assert found == pytest.approx((1 / 3, 1 / 2, 0.4, 0.4))


def test_the_threshold_lies_between_the_classes():
    assert metrics.best_threshold([1, 2, 2, 4, 5], [0, 0, 0, 1, 1]) == 3
    assert metrics.best_threshold([1, 2], [1, 1]) == 1


def test_a_table_as_json_and_markdown():
    cell = Compared(metrics.Estimate(0.5, 0.4, 0.6), 0.02)
    table = FigureTable(
        "t", "Title", ["System", "r", "n"], [["a|b", cell, 1200], ["c", math.nan, None]]
    )
    assert json.loads(json.dumps(table.to_json(), allow_nan=False))["rows"] == [
        {"System": "a|b", "r": {"value": 0.5, "low": 0.4, "high": 0.6, "p_value": 0.02}, "n": 1200},
        {"System": "c", "r": None, "n": None},
    ]
    assert table.to_markdown().splitlines()[-2:] == [
        "| a\\|b   | 0.5000 [0.40, 0.60] * | 1,200 |",
        "| c      | -                     | -     |",
    ]


def test_area_under_curve_is_scikit_learns():
    scores, gold = [1, 2, 2, 3, 0, 2, 5], [0, 1, 0, 1, 1, 0, 1]
    assert metrics.area_under_curve(scores, gold) == pytest.approx(roc_auc_score(gold, scores))
