import pytest

from semsim_prolog.corpora import LabelledPair
from semsim_prolog.evaluation import proof_check
from semsim_prolog.evaluation.context import Context
from semsim_prolog.logic import term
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
    overweight = term("link", "narrower", "hypernym", 7.0)
    poodle, dog = term("n", "poodle"), term("n", "dog")
    axioms = [term("axiom", poodle, dog, overweight), term("axiom", dog, poodle, overweight)]
    monkeypatch.setattr(prover, "words_source", lambda a, b: term("given", axioms))
    _, graded = proof_check.run(context)
    assert graded.rows == [["Sample", 2, 0, 2, 0]]
    assert graded.notes[1] == f"Rejected, in(a,unjustified(word(x1))): {PAIR.a!r} and {PAIR.b!r}"
