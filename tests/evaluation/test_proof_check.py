import pytest

from semsim_prolog.evaluation import proof_check
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.corpora import LabelledPair
from semsim_prolog.prover import graded as prover

PAIR = LabelledPair("A poodle barks.", "A dog barks.", 4.0)


@pytest.fixture
def context(tmp_path, monkeypatch):
    monkeypatch.setattr(Context, "pairs", lambda self, corpus, split: [PAIR])
    return Context(tmp_path, only=["sample"])


def test_both_kinds_of_proof_are_counted(context):
    assert {table.name: table.rows for table in proof_check.run(context)} == {
        "proof-check": [["Sample", 2, 24, 0, 0]],
        "proof-check-graded": [["Sample", 2, 2, 0, 0]],
    }


def test_a_rejected_proof_is_shown_with_its_pair(context, monkeypatch):
    honest = prover.axioms_between

    def overweight(a, b):
        return [each._replace(link=each.link._replace(credit=7.0)) for each in honest(a, b)]

    monkeypatch.setattr(prover, "axioms_between", overweight)
    _, graded = proof_check.run(context)
    assert graded.rows == [["Sample", 2, 0, 2, 0]]
    assert graded.notes[1] == f"Rejected, in(a,unjustified(word(x1))): {PAIR.a!r} and {PAIR.b!r}"
