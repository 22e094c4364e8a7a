"""`make soundness` runs many more pairs."""

import pytest

from .trial import run_trial


@pytest.mark.parametrize(("source", "pairs"), [("trees", 1000), ("text", 200)])
def test_no_small_world_refutes_a_verdict(source, pairs):
    outcome = run_trial(range(pairs), source)
    assert not outcome.counter_examples, "\n".join(map(str, outcome.counter_examples))
    # A prover that proved nothing would be sound too.
    assert outcome.proved.total() > outcome.unrefuted.total() / 3


def test_the_rare_pairs_that_try_scope_and_exact_counts():
    numbers = [5979, 12322, 17746, 25325, 29498, 34921, 41100, 46508, 57806, 87300, 88556]
    outcome = run_trial(numbers, "trees", topic="core")
    assert not [str(each) for each in outcome.counter_examples]
