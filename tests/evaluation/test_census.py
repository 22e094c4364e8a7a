import pytest

import semsim_prolog as sp
from semsim_prolog.axioms.inference_model import Judgement, store
from semsim_prolog.evaluation.census import experiment
from semsim_prolog.evaluation.census.edits import broken_pairs
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.inference import Item, vetoes

SALE = "The bank sold the old mills to a farmer in Kenya in 1990."


def test_each_edit_makes_one_change():
    edited = {item.group: item.premise for item in broken_pairs(sp.logic_form(SALE))}
    assert edited["some of the whole"] == SALE.replace("the old", "some of the old")
    assert edited["a longer name"] == SALE.replace("Kenya", "New Kenya")
    assert edited["another year"] == SALE.replace("1990", "1991")


def test_a_sentence_with_a_denial_is_not_edited():
    assert not list(broken_pairs(sp.logic_form("The bank did not sell the old mills.")))


def test_a_denied_proof_is_listed_under_its_axiom(tmp_path, monkeypatch):
    items = [
        Item("A sparrow sang.", "A bird sang.", "neutral"),
        Item("A poodle ran.", "A dog ran.", "entailment"),
        Item("A dog ran.", "A cat ran.", "neutral"),
    ]
    monkeypatch.setattr(experiment, "_labelled", lambda name: items)
    sources, rules = experiment.run(Context(tmp_path, only=["sick"]))
    assert [row[1:] for row in sources.rows] == [[3, 2, 1]]
    assert rules.rows == [["hypernym", 2, 1, 0]]
    listing = (tmp_path / "census.md").read_text("utf-8")
    assert "## hypernym: 1" in listing and "A sparrow sang." in listing and "poodle" not in listing


@pytest.mark.skipif(not store.is_available(), reason="needs the assisted extra")
def test_a_veto_is_right_where_the_label_denies_the_model(tmp_path, monkeypatch):
    items = [
        Item("No poodle barked.", "No dog barked.", "neutral"),
        Item("No sparrow sang.", "No bird sang.", "entailment"),
        Item("A poodle barked.", "A dog barked.", "entailment"),
    ]
    monkeypatch.setattr(vetoes, "sampled_items", lambda *_: items)
    monkeypatch.setattr(vetoes, "cached_judgements", lambda _, pairs: [Judgement(1, 0, 0)] * 3)
    [table] = vetoes.run(Context(tmp_path, only=["mnli"]))
    assert ["converse_proved", "entails", 2, 0.5, 2, 0.5] in table.rows
