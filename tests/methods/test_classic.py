import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog.errors import ModelError
from semsim_prolog.methods.papers.classic.features import FEATURE_NAMES, swapped
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.methods.registry import load_method
from semsim_prolog.methods.scorer import Scorer, read_pairs
from semsim_prolog.prover.notation import parse_form
from semsim_prolog.tasks.train.inspection import inspect_model

FIXTURE = Path(__file__).parents[1] / "compatibility/stored" / "classic-model-v1.json"
DANCING = "n(woman,x1), v(dance,x2), sr(agent,x2,x1), n(rain,x3), sr(location,x2,x3)"
PAIRS = [
    ("A woman is slicing an onion.", "A woman is slicing an onion."),
    ("A woman is slicing an onion.", "A lady is cutting an onion."),
    ("A woman is slicing an onion.", "A woman is riding a horse."),
    ("A woman is slicing an onion.", "Two planes landed."),
]


@pytest.fixture(scope="module")
def classic():
    return Scorer(Settings("classic"))


def named_features(scorer, pair):
    return dict(zip(FEATURE_NAMES, scorer.method.features([pair])[0], strict=True))


def test_the_features_are_the_papers_484():
    assert len(set(FEATURE_NAMES)) == len(FEATURE_NAMES) == 484
    assert sum(name.endswith(".score") for name in FEATURE_NAMES) == 9
    assert sum(".theme." in name for name in FEATURE_NAMES) == 18
    assert sum(name.startswith("wordnet.") for name in FEATURE_NAMES) == 7


def test_the_papers_worked_example_gives_its_counts(classic):
    pair = parse_form(f"[{DANCING}]"), parse_form(f"[{DANCING}, m(outside,x4)]")
    found = named_features(classic, pair)
    counts = {
        name: [found[f"full.a_to_b.{name}.{count}"] for count in ("total", "dropped", "ratio")]
        for name in ("n", "v", "m", "ne", "sr", "agent")
    }
    assert counts == {
        "n": [2, 0, 0],
        "v": [1, 0, 0],
        "m": [1, 1, 1],
        "ne": [0, 0, 0],
        "sr": [2, 0, 0],
        "agent": [1, 0, 0],
    }
    scores = [found[f"full.{way}.score"] for way in ("a_to_b", "b_to_a", "mean")]
    assert scores == pytest.approx([5 / 6, 1, 11 / 12])
    assert (found["semrels.mean.score"], found["basic.a_to_b.score"]) == (1, 0.75)
    assert found["basic.a_to_b.agent.total"] == found["full.b_to_a.m.total"] == 0
    assert found["wordnet.path"] == pytest.approx((1 + 3 / 4) / 2)


def test_swapping_columns_is_swapping_sentences(classic):
    forms = read_pairs(PAIRS)
    backwards = classic.method.features([(b, a) for a, b in forms])
    assert np.array_equal(swapped(classic.method.features(forms)), backwards)


def test_the_shipped_model_orders_pairs_by_meaning(classic):
    scores = [result.score for result in classic.compare(PAIRS)]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] > 4.5 and scores[-1] < 1


def test_a_score_depends_on_neither_order_nor_neighbours(classic):
    together = [result.score for result in classic.compare(PAIRS)]
    assert [classic.compare([(b, a)])[0].score for a, b in PAIRS] == together


def test_no_pairs_give_no_rows(classic):
    assert classic.method.features([]).shape == (0, 484)
    assert classic.method.compare([]) == []


def test_a_glossary_reaches_the_proofs(classic):
    glossary = UserFile("terms.csv", b"term,relation,other\nflurb,synonym,pump\n")
    (pair,) = read_pairs([("The flurb is broken.", "The pump is broken.")])
    informed = Scorer(Settings("classic", glossary=glossary))
    before, after = (named_features(each, pair) for each in (classic, informed))
    assert before["basic.a_to_b.n.dropped"] == 1 and after["basic.a_to_b.n.dropped"] == 0


def test_a_trace_holds_the_proof_and_changes_no_score(classic):
    plain, traced = (classic.compare(PAIRS[1:2], trace=trace)[0] for trace in (False, True))
    assert plain.score == traced.score and not plain.trace
    proof, inputs = ("\n".join(section.lines) for section in traced.trace)
    assert "onion_N" in proof and "wordnet.lin" in inputs


def places(data, path=()):
    """Every place in JSON data, but only the first two of a list of plain values."""
    yield path
    if isinstance(data, dict | list):
        keys = list(data) if isinstance(data, dict) else range(min(len(data), 2))
        for key in keys:
            yield from places(data[key], (*path, key))


JUNK = st.sampled_from([None, True, -1, 0, 1, 484, 10**400, 1e308, -1e99, 0.5, "x", "\x1b", [], {}])


@settings(max_examples=100)
@given(st.data())
def test_a_tampered_model_is_refused_or_gives_scores_in_range(data):
    document = json.loads(FIXTURE.read_bytes())
    *parents, last = data.draw(st.sampled_from(list(places(document))[1:]))
    holder = document
    for key in parents:
        holder = holder[key]
    if data.draw(st.booleans()):
        holder[last] = data.draw(JUNK | st.lists(JUNK, max_size=2))
    else:
        del holder[last]
    file = UserFile("m.json", json.dumps(document).encode())
    try:
        model, sections = inspect_model(file)
    except ModelError as error:
        assert "m.json" in str(error)
        return
    scores = load_method(Settings(model=file)).predict(model, np.ones((1, 484)))
    assert 0 <= scores[0] <= 5
    assert all(line.isprintable() for section in sections for line in section.lines)


@pytest.mark.parametrize("children", [(0, 1), (1, 1), (1, 3), (-1, 1), (1.0, 2)])
def test_nodes_that_are_no_tree_are_refused_on_loading(children):
    document = json.loads(FIXTURE.read_bytes())
    leaf = {"features": [], "weights": [], "intercept": 1, "rows": 1}
    split = {"feature": 0, "threshold": 0, "gain": 1, "low": children[0], "high": children[1]}
    document["parameters"]["trees"] = [[split, leaf, leaf]]
    with pytest.raises(ModelError, match="damaged"):
        load_method(Settings(model=UserFile("m.json", json.dumps(document).encode())))
