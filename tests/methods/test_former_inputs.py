import numpy as np
import pytest

from semsim_prolog.errors import ModelError
from semsim_prolog.methods.graded import scoring
from semsim_prolog.methods.graded.inputs import WORDS, Input
from semsim_prolog.methods.graded.scoring import NETWORK, TREES, Scoring

KEPT, OLD, NEW, ADDED = (Input(name, WORDS, 1) for name in ("kept", "old", "new", "added"))
RETIRED = Input("retired", WORDS, -1)
ROWS = np.random.default_rng(0).random((60, 3))
GOLD = 1 + ROWS @ [1, 2, -1]


@pytest.mark.parametrize("learner", [NETWORK, TREES])
def test_a_model_outlives_added_renamed_and_retired_inputs(monkeypatch, learner):
    then, now = Scoring([KEPT, OLD, RETIRED]), Scoring([ADDED, NEW, KEPT])
    model = then.fit(ROWS, GOLD, learner)
    typical = np.column_stack([ROWS[:, :2], np.full(60, 0.5)])
    before = then.scores(then.read(model), typical)
    with pytest.raises(ModelError, match="reads the input 'old'"):
        now.read(model)
    monkeypatch.setattr(scoring, "FORMER_INPUTS", {"old": "new", "retired": -0.5})
    assert before.std() > 0.1
    assert now.scores(now.read(model), ROWS[:, ::-1]).tolist() == before.tolist()
