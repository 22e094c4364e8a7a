import json
import subprocess
import sys

import numpy as np
import pytest
from sklearn.ensemble import BaggingRegressor

from semsim_prolog.learning.bagging import BAGS, SEED, BaggedTrees
from semsim_prolog.learning.m5p import M5PRegressor

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(150, 30))
Y = X[:, :20].sum(axis=1) + np.where(X[:, 25] > 0, 20, 0)


@pytest.fixture(scope="module")
def stored():
    return json.dumps(BaggedTrees.fit(X, Y, {"min_samples_leaf": 4}).to_json())


def test_the_stored_trees_predict_what_scikit_learn_does(stored):
    expected = BaggingRegressor(M5PRegressor(4), BAGS, random_state=SEED).fit(X, Y).predict(X)
    trees = BaggedTrees.from_json(json.loads(stored), 30)
    assert trees.predict(X) == pytest.approx(expected, abs=1e-4)


def test_a_row_gets_the_same_bits_whatever_its_neighbours(stored):
    trees = BaggedTrees.from_json(json.loads(stored), 30)
    together = trees.predict(X).tolist()
    assert [trees.predict(row[None]).item() for row in X] == together
    assert trees.predict(np.asfortranarray(X[::-1]))[::-1].tolist() == together


def test_features_are_held_to_their_training_range(stored):
    trees = BaggedTrees.from_json(json.loads(stored), 30)
    assert trees.predict(np.full((1, 30), 1e9)) == trees.predict(X.max(axis=0)[None])


def test_predicting_needs_no_scikit_learn(stored):
    program = (
        "import json, sys, numpy\n"
        "from semsim_prolog.learning.bagging import BaggedTrees\n"
        "BaggedTrees.from_json(json.load(sys.stdin), 30).predict(numpy.zeros((1, 30)))\n"
        "sys.exit('sklearn' in sys.modules or 'scipy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], input=stored.encode()).returncode == 0
