"""`make soundness` runs many more pairs."""

import pytest

from .trial import run_trial


@pytest.mark.parametrize(("source", "pairs"), [("trees", 500), ("text", 200)])
def test_no_small_world_refutes_a_verdict(source, pairs):
    outcome = run_trial(range(pairs), source)
    assert not outcome.counter_examples, "\n".join(map(str, outcome.counter_examples))
    # A prover that proved nothing would be sound too.
    assert outcome.proved.total() > outcome.unrefuted.total() / 3
