import numpy as np
import pytest

from semsim_prolog import compare
from semsim_prolog.learning.model_file import write_model
from semsim_prolog.methods.graded.inputs import GRADED_INPUTS
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.tasks.train.choosing import fit_best
from semsim_prolog.tasks.train.inspection import inspect_model

NAMES = [each.name for each in GRADED_INPUTS]
ROWS = np.zeros((200, len(NAMES)))
VARIED = [NAMES.index(name) for name in ("letter_overlap", "soft_overlap")]
ROWS[:, VARIED] = np.random.default_rng(0).random((200, 2))
# No monotone network can learn that likeness is bad.
PERVERSE = 5 - ROWS[:, VARIED] @ [2, 1]


@pytest.fixture(scope="module")
def trees(tmp_path_factory):
    chosen = fit_best(Settings("graded"), ROWS, PERVERSE, range(200))
    assert chosen.learner == "trees" and chosen.errors["trees"] < chosen.errors["network"] / 2
    path = tmp_path_factory.mktemp("model") / "trees.json"
    write_model(chosen.model, path)
    return path


def test_few_pairs_get_the_network():
    chosen = fit_best(Settings("graded"), ROWS[:30], PERVERSE[:30], range(30))
    assert list(chosen.errors) == ["network"] and "biases" in chosen.model.parameters


def test_the_guarantees_hold_for_trees_that_learned_the_opposite(trees):
    a, b = "The lid is open.", "The old lid is not open."
    assert compare(a, a, model=trees).score == 5
    assert compare("Ann sold the hat.", "The hat was sold by Ann.", model=trees).score >= 4
    result = compare(a, b, model=trees, trace=True)
    assert result.conflicts and 0 < result.score == compare(b, a, model=trees).score <= 5 * 0.85
    shares = [float(line.split()[0]) for line in result.trace[-1].lines]
    assert shares[0] == 5 and sum(shares) == pytest.approx(result.score, abs=0.03)


def test_trees_describe_themselves(trees):
    *_, kind, inputs = inspect_model(UserFile.read(trees))[1]
    assert "extra trees" in kind.lines[0]
    assert inputs.lines[0].split()[2] == "letter_overlap" and inputs.lines[0].startswith(" -1.")
