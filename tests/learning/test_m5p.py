import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.linear_model import Ridge
from sklearn.tree import DecisionTreeRegressor
from sklearn.utils.estimator_checks import parametrize_with_checks

from semsim_prolog.learning.linear import fit_linear
from semsim_prolog.learning.m5p import M5PRegressor
from semsim_prolog.learning.model_tree import Leaf, Split
from semsim_prolog.learning.splits import SplitFinder


def two_planes(size, seed, noise=0.0):
    random = np.random.default_rng(seed)
    x = random.uniform(-1, 1, (size, 4))
    x[:, 0] += np.sign(x[:, 0]) / 10
    y = np.where(x[:, 0] <= 0, 2 * x[:, 1] - 10, 10 - 3 * x[:, 2])
    return x, y + noise * random.normal(size=size)


@parametrize_with_checks([M5PRegressor()])
def test_estimator_checks(estimator, check):
    check(estimator)


def test_a_piecewise_linear_function_is_recovered():
    split, low, high = M5PRegressor(smoothing=0).fit(*two_planes(400, 0)).tree_.nodes
    assert (split.feature, split.threshold) == (0, pytest.approx(0, abs=0.02))
    for leaf, weights, intercept in ((low, [0, 2, 0, 0], -10), (high, [0, 0, -3, 0], 10)):
        found = np.bincount(leaf.features, leaf.weights, 4)
        assert [*found, leaf.intercept] == pytest.approx([*weights, intercept], abs=1e-4)


def test_under_noise_it_beats_constant_leaves():
    train, (x, y) = two_planes(400, 1, noise=0.3), two_planes(400, 2)
    models = (M5PRegressor(10, smoothing=0), DecisionTreeRegressor(min_samples_leaf=10))
    ours, constant = (np.abs(model.fit(*train).predict(x) - y).mean() for model in models)
    assert ours < 0.1 < constant


def test_pruning_reduces_a_noisy_line_to_one_leaf():
    random = np.random.default_rng(3)
    x = random.uniform(size=(300, 1))
    y = 4 * x[:, 0] + random.normal(size=300) / 10
    (leaf,) = M5PRegressor(10).fit(x, y).tree_.nodes
    assert leaf.weights == pytest.approx([4], abs=0.05)


def test_smoothing_blends_a_leaf_with_its_parent():
    x = np.arange(40.0)[:, None]
    y = np.where(x[:, 0] < 10, 0.0, 8.0)
    parent = np.polyval(np.polyfit(x[:, 0], y, 1), x[:, 0])
    rows = np.where(x[:, 0] < 10, 10, 30)
    expected = (rows * y + 15 * parent) / (rows + 15)
    assert M5PRegressor().fit(x, y).predict(x) == pytest.approx(expected, abs=1e-5)


def test_constant_and_copied_columns_change_nothing():
    x, y = two_planes(200, 4, noise=0.3)
    padded = np.column_stack([np.zeros(200), x, x])
    plain = M5PRegressor().fit(x, y).predict(x)
    assert M5PRegressor().fit(padded, y).predict(padded) == pytest.approx(plain)


def test_neighbouring_floats_can_be_split():
    x = np.repeat([1 + 2**-52, 1 + 2**-51], 10)[:, None]
    finder = SplitFinder(x, np.repeat([-1.0, 1.0], 10), 2)
    rows = np.arange(20)
    assert (x <= finder.best(rows, finder.histogram(rows)).threshold).sum() == 10


@pytest.mark.parametrize("bad", [{"min_samples_leaf": 0}, {"ridge": -1}, {"smoothing": "much"}])
def test_a_bad_setting_is_named(bad):
    with pytest.raises((TypeError, ValueError), match=next(iter(bad))):
        M5PRegressor(**bad).fit(*two_planes(20, 0))


def test_dropping_terms_gives_the_fit_of_those_kept():
    random = np.random.default_rng(5)
    x = random.normal(size=(200, 12))
    y = x[:, 3] - 2 * x[:, 7] + random.normal(size=200)
    fit = fit_linear(x, y, ridge=3.0)
    reference = Ridge(3.0).fit(x[:, fit.kept], y)
    assert {3, 7} <= set(fit.kept) and len(fit.kept) < 7
    assert [*fit.weights, fit.intercept] == pytest.approx([*reference.coef_, reference.intercept_])


small_tables = arrays(float, (14, 4), elements=st.integers(0, 4), fill=st.nothing())


@settings(derandomize=True, max_examples=60, deadline=None)
@given(small_tables)
def test_the_split_is_the_best_that_brute_force_finds(table):
    x, y, rows = table[:, 1:], table[:, 0], np.arange(2, 14)

    def gain(feature, threshold):
        low = x[rows, feature] <= threshold
        sides = (y[rows][low], y[rows][~low])
        if min(map(len, sides)) < 3:
            return 0
        return len(rows) * y[rows].std() - sum(len(side) * side.std() for side in sides)

    finder = SplitFinder(x, y, 3)
    cut = finder.best(rows, finder.histogram(rows))
    best = max(gain(feature, value) for feature in range(3) for value in range(5))
    assert (gain(cut.feature, cut.threshold) if cut else 0) == pytest.approx(best, abs=1e-6)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(small_tables)
def test_every_row_reaches_the_leaf_that_counted_it(table):
    tree = M5PRegressor(pruning=0).fit(table[:, 1:], table[:, 0]).tree_
    assert all(leaf.rows == len(rows) for leaf, rows in tree.route(table[:, 1:]))
    kinds = [type(node) for node in tree.nodes]
    assert kinds.count(Leaf) == kinds.count(Split) + 1
    assert np.isfinite(tree.predict(table[:, 1:])).all()
