import numpy as np
import pytest
from safetensors.numpy import save_file

from semsim_prolog.evaluation.check.development import fitted_weights
from semsim_prolog.evaluation.check.experiment import Run, calibration_figures
from semsim_prolog.evaluation.check.sets import Labelled
from semsim_prolog.evaluation.check.systems import Outcome
from semsim_prolog.evaluation.reader.edits import edited_pair
from semsim_prolog.evaluation.reader.written import examples_of, written_examples
from semsim_prolog.tasks.check.findings import Check, Claim
from semsim_prolog.tasks.check.support import Signs, likelihood


def test_a_written_claim_gets_the_sentences_that_it_rests_on():
    passage = (
        "1 Ann sang.\n2 It rained.\n3 Bob left.\n+ 3 Bob went.\n- 3 Bob stayed.\n? 1,2 Ann got wet."
    )
    true, false, open_ = examples_of(passage)
    assert true.premise == false.premise
    assert true.premise.endswith("Bob left.")
    assert open_.premise.startswith("Ann sang. It rained.")
    assert [e.label for e in (true, false, open_)] == ["entailment", "contradiction", "neutral"]


def test_about_half_of_the_written_examples_are_true():
    labels = [each.label == "entailment" for each in written_examples()]
    assert len(labels) > 8000
    assert 0.45 < np.mean(labels) < 0.55


@pytest.mark.parametrize(
    ("sentence", "broken"),
    [
        ("The match is off if it rains.", "The match is off."),
        ("The firm, which is in Ohio, may close.", "The firm will close."),
        ("The firm hired 40 people.", "The firm hired 25 people."),
    ],
)
def test_an_edit_breaks_a_true_claim(sentence, broken):
    other = "Prices rose for 25 weeks."
    true, false = edited_pair(sentence, other, f"{sentence} {other}")
    assert (true.label, false.label, false.hypothesis) == ("entailment", "not_entailment", broken)


def test_an_adapter_adds_to_the_tensors_that_it_names(tmp_path):
    graph = pytest.importorskip("semsim_prolog.axioms.inference_model.graph")
    changes = {"a.up": np.array([[1.0], [2.0]]), "a.down": np.array([[3.0, 4.0]]), "b": np.ones(2)}
    save_file(changes, tmp_path / "adapter")
    tensor = graph.adapted(lambda name: np.ones((2, 2)), tmp_path / "adapter")
    assert [tensor(name).tolist() for name in "abc"] == [
        [[4, 5], [7, 9]],
        [[2, 2], [2, 2]],
        [[1, 1], [1, 1]],
    ]


def run_of(rows):
    texts = [Labelled("", ("",), faithful) for faithful, _ in rows]
    checks = (Check((Claim(None, "", "supported", None, support),)) for _, support in rows)
    signs = ((Signs(entailment=2.0 if support > 0.5 else -2.0),) for _, support in rows)
    return Run(texts, [Outcome(c, 0, 0, s, ()) for c, s in zip(checks, signs, strict=True)])


def test_calibration_weighs_the_two_labels_equally():
    # Faithful texts are ten times as many. Four in five of each kind are on their own side.
    run = run_of([(True, 0.9)] * 80 + [(True, 0.1)] * 20 + [(False, 0.9)] * 2 + [(False, 0.1)] * 8)
    assert [row[-1] for row in calibration_figures([run])] == pytest.approx([0.2, 0.8])
    chance = likelihood(Signs(entailment=2.0), fitted_weights([run]))
    assert chance == pytest.approx(0.8, abs=0.01)
