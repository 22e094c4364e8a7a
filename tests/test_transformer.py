import pickle

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_checks

import semsim_prolog as sp
from semsim_prolog import api

PAIRS = [
    ("A dog barks.", "A dog barks."),
    ("A dog barks.", "The market fell."),
    ("She sings a song.", "She sings a song."),
    ("He reads.", "Rain is coming."),
]


@pytest.mark.parametrize(
    "check",
    [
        estimator_checks.check_estimator_cloneable,
        estimator_checks.check_estimator_repr,
        estimator_checks.check_no_attributes_set_in_init,
        estimator_checks.check_parameters_default_constructible,
        estimator_checks.check_get_params_invariance,
        estimator_checks.check_set_params,
        estimator_checks.check_mixin_order,
        estimator_checks.check_valid_tag_types,
    ],
)
def test_scikit_learns_checks_that_need_no_numeric_input(check):
    check("PairFeatures", sp.PairFeatures())


def test_classic_gives_the_papers_484_named_features():
    transformer = sp.PairFeatures("classic")
    features = transformer.fit_transform(PAIRS)
    assert features.shape == (4, 484)
    assert np.isfinite(features).all()
    assert len(set(transformer.get_feature_names_out())) == 484


def test_a_method_that_learns_nothing_gives_its_score():
    transformer = sp.PairFeatures("lft-full")
    assert list(transformer.get_feature_names_out()) == ["lft-full"]
    scores = [result.score for result in sp.compare_many(PAIRS, method="lft-full")]
    assert transformer.transform(PAIRS)[:, 0].tolist() == scores


def test_unscored_pairs_are_nan_in_their_own_rows_across_chunks(monkeypatch):
    transformer = sp.PairFeatures("classic")
    whole = transformer.transform(PAIRS)
    monkeypatch.setattr(api, "_CHUNK_CHARACTERS", 200)
    features = transformer.transform([("", "a"), (None, "b"), *PAIRS[:3], ("c", ""), PAIRS[3]])
    assert np.isnan(features[[0, 1, 5]]).all()
    assert np.array_equal(features[[2, 3, 4, 6]], whole)
    assert transformer.transform([]).shape == (0, 484)


def test_it_works_in_a_searched_and_pickled_pipeline():
    pipeline = make_pipeline(sp.PairFeatures(), Ridge(alpha=1e-6))
    search = GridSearchCV(pipeline, {"pairfeatures__method": ["lft-basic", "lft-full"]}, cv=2)
    fitted = pickle.loads(pickle.dumps(clone(search).fit(PAIRS, [1, 0, 1, 0])))
    assert fitted.predict(PAIRS).round().tolist() == [1, 0, 1, 0]


def test_a_wrong_method_fails_at_fit():
    with pytest.raises(sp.InputError, match="no method 'bert'"):
        sp.PairFeatures("bert").fit(PAIRS)
