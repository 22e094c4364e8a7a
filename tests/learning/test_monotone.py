import numpy as np

from semsim_prolog.learning.monotone import MonotoneNetwork, fit_monotone

INPUTS = np.random.default_rng(0).random((2000, 3))
ONES = np.ones(len(INPUTS))


def test_it_learns_a_rising_curve_and_will_not_learn_a_falling_one():
    rising = 4 * INPUTS[:, 0] ** 2
    network = fit_monotone(INPUTS, rising - INPUTS[:, 1], ONES, ONES)
    assert np.corrcoef(network.predict(INPUTS), rising)[0, 1] > 0.98
    assert (network.predict(INPUTS + np.array([0, 0.5, 0])) >= network.predict(INPUTS)).all()


def test_a_row_is_predicted_alike_whatever_its_neighbours():
    stored = fit_monotone(INPUTS, INPUTS.sum(axis=1), ONES, ONES).to_json()
    network = MonotoneNetwork.from_json(stored, 3)
    alone = [network.predict(row[None])[0] for row in INPUTS[:50]]
    assert alone == network.predict(INPUTS)[:50].tolist()
