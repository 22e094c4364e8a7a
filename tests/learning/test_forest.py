import json

import numpy as np
import pytest

from semsim_prolog.learning.forest import Forest, fit_forest

RANDOM = np.random.default_rng(0)
INPUTS, UNSEEN = RANDOM.random((2, 300, 3))
RISING = np.array([False, False, True])


def truth(inputs):
    return 2 * inputs[:, 0] + np.abs(4 * inputs[:, 1] - 2)


@pytest.fixture(scope="module")
def stored():
    """The last input lowers the target, but is said to be a rising one."""
    forest = fit_forest(INPUTS, truth(INPUTS) - INPUTS[:, 2] / 2, *np.ones((2, 300)), RISING)
    return json.dumps(forest.to_json())


def test_it_learns_a_bend_and_never_falls_with_a_rising_input(stored):
    forest = Forest.from_json(json.loads(stored), RISING)
    assert np.corrcoef(forest.predict(UNSEEN), truth(UNSEEN))[0, 1] > 0.95
    assert (forest.predict(UNSEEN + RISING) >= forest.predict(UNSEEN)).all()


def test_a_row_scores_the_same_whatever_the_others(stored):
    forest = Forest.from_json(json.loads(stored), RISING)
    alone = [forest.predict(row[None])[0] for row in UNSEEN[:10]]
    assert alone == forest.predict(UNSEEN)[:10].tolist()


@pytest.mark.parametrize(
    "change",
    [
        {"weights": [1, 1, -1]},
        {"weights": [1, 1]},
        {"trees": []},
        {"trees": [[[], [], []]]},
        {"trees": [[[0, -1, -1], [0, 0, 0], [0, 0, 0]]]},  # a loop
        {"trees": [[[0, -1, -1], [0, 0, 0], [2, 0, 0]]]},  # a child past the end
        {"trees": [[[3, -1, -1], [0, 0, 0], [1, 0, 0]]]},  # no such input
        {"trees": [[[2, -1, -1], [0, 0, 0], [1, 0, 0]]]},  # a rising input
    ],
)
def test_damage_is_refused(change):
    whole = {"weights": [1, 1, 1], "intercept": 0, "trees": [[[0, -1, -1], [0, 5, 7], [1, 0, 0]]]}
    assert Forest.from_json(whole, RISING).predict(np.eye(3)).tolist() == [8, 6, 6]
    with pytest.raises(ValueError):
        Forest.from_json(whole | change, RISING)
