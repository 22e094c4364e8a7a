"""The model's opinions are set by hand, except in the tests that name the real model."""

import copy
import json

import pytest
from click.testing import CliRunner

import semsim_prolog as sp
from semsim_prolog.axioms.inference_model import Judgement, store
from semsim_prolog.cli import score
from semsim_prolog.evaluation.judgements import cached_judgements
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.methods.scorer import Scorer, read_pairs, scorer_for

needs_model = pytest.mark.skipif(not store.is_available(), reason="needs the assisted extra")

CLOSED, HALTED = "The firm shut down its plant in May.", "The firm halted production in May."
RULE = 'entails("shut down its plant", "halted production").'
SURE = Judgement(0.99, 0.01, 0.0)


def assisted(a, b, forth=SURE, back=SURE):
    method = copy.copy(scorer_for(Settings("assisted")).method)
    method.judge = lambda pairs: [forth if premise == a else back for premise, _ in pairs]
    return method.compare(read_pairs([(a, b)]))[0]


def with_rules(text, a, b):
    return Scorer(Settings(rules=UserFile("rules.pl", text.encode()))).compare([(a, b)])[0]


@needs_model
def test_an_assumption_is_a_phrase_and_shows_everywhere():
    result = assisted(CLOSED, HALTED, back=Judgement(0.1, 0.9, 0.0))
    assert (result.verdict, result.basis, result.only_b) == ("a_entails_b", "assumed", ())
    claim = '"shut down its plant" implies "halted production"'
    assert [*map(str, result.assumptions)] == [claim]
    assert result.to_json()["assumptions"][0]["confidence"] == 0.99
    assert f"assuming that {claim}" in sp.explain(result)
    assert '<mark class="assumed"' in sp.to_html(result)


@needs_model
def test_an_equivalence_needs_a_surer_model():
    assert assisted(CLOSED, HALTED).verdict == "equivalent"
    assert assisted(CLOSED, HALTED, forth=Judgement(0.6, 0.4, 0.0)).verdict == "b_entails_a"


@needs_model
@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("The doctor saw the lawyer.", "The lawyer saw the doctor."),
        ("No poodle barked.", "No dog barked."),
        ("Every sparrow has feathers.", "Every bird has feathers."),
        ("He left without a raincoat.", "He left without a coat."),
        ("The firm hired 40 people in May.", "The firm hired 50 people in May."),
        ("The firm will open a plant in Ohio.", "The firm opened a plant in Ohio."),
        ("The firm bought a rival in Ohio.", "The firm will acquire a rival in Ohio."),
        ("The tenant may paint the walls.", "The tenant must paint the walls."),
        ("Ann said that the plant closed.", "The plant closed."),
    ],
)
def test_logic_overrules_a_model_that_agrees_to_anything(a, b):
    assert assisted(a, b).verdict not in ("equivalent", "a_entails_b")


@needs_model
def test_what_is_proved_is_not_put_to_the_model():
    [found] = scorer_for(Settings("assisted")).method.infer(
        read_pairs([("A poodle barks.", "A dog barks.")])
    )
    assert (found.verdict, found.basis, found.judgement) == ("entailed", "proved", None)


@needs_model
def test_an_exclusion_needs_the_same_subject():
    opposed = Judgement(0.0, 0.0, 1.0)
    result = assisted("The door is made of oak.", "The door is made of steel.", opposed, opposed)
    assert (result.verdict, result.basis) == ("contradiction", "assumed")
    assert result.conflicts
    proved = with_rules(sp.write_rules(result.assumptions), result.a, result.b)
    assert (proved.verdict, proved.basis) == ("contradiction", "proved")
    scenes = "A woman is planting flowers.", "A woman is cutting broccoli."
    assert assisted(*scenes, opposed, opposed).basis is None


@needs_model
@pytest.mark.parametrize("ending", ["", ' at "Cafe\u0301\nNord\\2"'])
def test_saved_assumptions_prove_the_pair_without_the_model(ending):
    result = assisted(f"Ann penned a novel{ending}.", "Ann is the author of a book.")
    assert result.basis == "assumed"
    proved = with_rules(sp.write_rules(result.assumptions), result.a, result.b)
    assert (proved.verdict, proved.basis, proved.assumptions) == (result.verdict, "proved", ())


@pytest.mark.parametrize(
    ("a", "b", "follows"),
    [
        ("Acme SHUT DOWN its plant.", "Acme halted production.", True),
        ("Acme halted production.", "Acme shut down its plant.", False),
        ("Acme shut down its plant.", "Bolt halted production.", False),
        ("Acme never shut down its plant.", "Acme never halted production.", False),
        ("Acme almost shut down its plant.", "Acme halted production.", False),
        ("Ann said that Acme shut down its plant.", "Acme halted production.", False),
        ("Acme shut down its plant and Bolt grew.", "Bolt halted production.", False),
        ("Acme shut down its plant in May.", "Acme halted production in June.", False),
    ],
)
def test_a_rule_between_phrases_holds_only_in_the_same_place(a, b, follows):
    assert (with_rules(RULE, a, b).verdict in ("equivalent", "a_entails_b")) == follows


@pytest.mark.parametrize("text", ['entails("a").', 'entails("a", X).', 'excludes("a", "?").'])
def test_a_faulty_rule_between_phrases_is_refused(text):
    with pytest.raises(sp.InputError, match=r"line 1: .*phrase"):
        with_rules(text, CLOSED, HALTED)


def test_other_methods_assume_nothing():
    result = sp.compare("A poodle barks.", "A dog barks.").to_json()
    assert (result["basis"], result["assumptions"]) == ("proved", [])
    with pytest.raises(sp.InputError, match="Add --method assisted"):
        sp.compare("a", "b", inference_model="owner/name")


@needs_model
def test_the_real_model_fills_a_table_and_a_rules_file(tmp_path):
    table, rules = tmp_path / "pairs.csv", tmp_path / "rules.pl"
    table.write_text(f"a,b\n{CLOSED},{HALTED}\n")

    def scored(*options):
        return CliRunner().invoke(score.command, [str(table), *map(str, options)]).stdout

    header, row = scored("--method", "assisted", "--save-assumptions", rules).splitlines()
    assert header.endswith("warnings,basis,assumptions")
    assert ",assumed," in row
    assert RULE in rules.read_text()
    assert json.loads(scored("--rules", rules, "--format", "jsonl"))["basis"] == "proved"


@needs_model
def test_the_real_model_is_asked_once_about_a_corpus(tmp_path, monkeypatch):
    model = copy.copy(store.inference_model())
    monkeypatch.setenv("SEMSIM_CACHE", str(tmp_path))
    first = cached_judgements(model, [(CLOSED, HALTED)])
    model.judge = None
    assert cached_judgements(model, [(CLOSED, HALTED)]) == first


@needs_model
def test_a_wide_assumption_is_called_the_whole_claim():
    result = assisted("The firm went bust.", "The business could no longer pay its debts.")
    assert result.basis == "assumed"
    assert "the whole claim rests on the model's word" in result.details["verdict_reason"]


@needs_model
def test_a_trace_names_the_veto():
    trace = dict(
        sp.compare("No poodle barked.", "No dog barked.", method="assisted", trace=True).trace
    )
    assert "from A to B: converse_proved" in trace["Vetoes on the model"]
