import json

import pytest

import semsim_prolog as sp
from semsim_prolog.tasks.check.findings import Check
from semsim_prolog.testing import assert_entails, assert_equivalent, assert_supported

pytest.importorskip("onnx", reason="needs the assisted extra")

SOURCE = """\
Acme Corp opened its Dayton plant in 1962. The company shut the plant down in March 2019 after a
fire destroyed the paint shop. About 450 workers lost their jobs.

Maria Lopez, the chief executive, said that production would move to Mexico. She has led Acme
since 2015. The union did not oppose the decision. Acme sued the insurer. Workers may apply for
a grant.
"""


@pytest.mark.parametrize(
    ("text", "verdict", "basis"),
    [
        ("A fire destroyed the paint shop.", "supported", "proved"),
        ("Lopez has led Acme since 2015.", "supported", "proved"),
        ("Hundreds of people were left unemployed.", "supported", "assumed"),
        ("The union opposed the decision.", "contradicted", "proved"),
        ("Acme Corp opened its Dayton plant in 1972.", "contradicted", "proved"),
    ],
)
def test_a_claim_says_whether_it_was_proved(text, verdict, basis):
    [claim] = sp.check(text, SOURCE).claims
    assert (claim.verdict, claim.basis) == (verdict, basis)
    assert bool(claim.assumptions) == (basis == "assumed")
    assert bool(claim.conflicts) == (verdict == "contradicted")
    assert all(SOURCE[place.start : place.end] == place.text for place in claim.evidence)


@pytest.mark.parametrize(
    "text",
    [
        "The insurer sued Acme.",
        "Workers must apply for a grant.",
        "Production moved to Mexico.",
        "About 540 workers lost their jobs.",
        "Peter Brown has led Acme since 2015.",
        "Acme shut the plant down after a strike.",
        "A fire destroyed the paint shop and the canteen.",
        "The fire was started by an employee.",
        "Penguins eat fish.",
    ],
)
def test_what_the_source_does_not_say_is_not_supported(text):
    checked = sp.check(text, SOURCE)
    assert checked.verdict in ("unsupported", "contradicted")
    assert checked.support < 0.5


@pytest.mark.parametrize(
    "text", ["The landlord must pay for any damage.", "The tenant must keep a cat."]
)
def test_a_long_source_does_not_hide_whose_duty_it_is(text):
    lease = (
        "The Landlord shall keep the roof in repair. On leaving the flat at the end of the term, "
        "and before the keys are handed back to the agent, the Tenant shall pay for any damage "
        "beyond fair wear and tear. The Tenant may keep a cat in the flat if the neighbours on "
        "the same floor and the managing agent of the building have no objection."
    )
    assert sp.check(text, lease).verdict == "unsupported"


def test_the_words_that_nothing_supports_are_named():
    text = "Lopez has led Acme since 2015 and was born in Peru."
    proved, invented = sp.check(text, SOURCE).claims
    assert (proved.verdict, proved.missing) == ("supported", ())
    assert [text[place.start : place.end] for place in invented.missing] == ["born in Peru"]


def test_graded_assumes_nothing():
    checked = sp.check("Hundreds of people were left unemployed.", SOURCE, method="graded")
    assert (checked.verdict, checked.claims[0].basis) == ("unsupported", None)


def test_evidence_comes_with_its_own_heading_and_antecedent():
    plans = "# Basic plan\n\nThe price is $5.\n\n# Pro plan\n\nThe price is $9.\n"
    assert sp.check("The price of the Pro plan is $9.", plans).verdict == "supported"
    assert sp.check("The price of the Pro plan is $5.", plans).verdict != "supported"
    people = "Bob Hill was hired. Time passed. Tom Ray joined. He likes tea. He founded Acme."
    assert sp.check("Bob Hill founded Acme.", people).verdict != "supported"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("other", ["The plant closed in 1991.", "The plant did not close in 1990."])
def test_sources_that_disagree_are_reported(order, other):
    checked = sp.check("The plant closed in 1990.", ["The plant closed in 1990.", other][::order])
    assert [place.text for place in checked.claims[0].disputed_by] == [other]
    assert "The sources disagree" in checked.warnings[0]


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("Did the union oppose the decision?", "No", "Yes"),
        ("Who sued the insurer?", "Acme", "Lopez"),
    ],
)
def test_short_answers(question, right, wrong):
    assert sp.check(right, SOURCE, question).verdict == "supported"
    assert sp.check(wrong, SOURCE, question).verdict != "supported"


def test_a_speaker_is_who_says_i():
    dialogue = "Ann: I will buy the milk.\nBob: I'll cook dinner.\nAnn: Thanks."
    right, wrong = sp.check("Bob will cook dinner. Bob will buy the milk.", dialogue).claims
    assert (right.verdict, right.evidence[0].text) == ("supported", "I'll cook dinner.")
    assert wrong.verdict != "supported"


def test_code_is_compared_as_text():
    source = "Run this:\n\n```\nmake test\n```\n"
    claims = sp.check("```\nmake test\nmake tests\n```\n", source).claims
    assert [claim.verdict for claim in claims] == ["supported", "unsupported"]


@pytest.mark.parametrize("text", ["", " \n", "I cannot answer that."])
def test_a_text_without_a_claim_has_nothing_to_check(text):
    checked = sp.check(text, SOURCE)
    assert (checked.status, checked.verdict, checked.support) == ("ok", "nothing_to_check", None)


@pytest.mark.parametrize(
    ("sources", "message"),
    [("", "source 1 is empty"), ([], "no source"), (7, "sources is of type int")],
)
def test_a_bad_source_is_an_error(sources, message):
    with pytest.raises(sp.InputError, match=message):
        sp.check("It rains.", sources)


def test_in_a_batch_a_bad_source_is_a_status(tmp_path):
    cases = [
        ("It rains.", []),
        ("It rains.", tmp_path / "none.txt"),
        ("It rains.", ["", "It rains."]),
    ]
    checks = sp.check_many(cases)
    assert [each.status for each in checks] == ["empty_source", "bad_source", "ok"]
    assert [each.fails("contradicted") for each in checks] == [True, True, False]
    assert checks[2] == sp.check(*cases[2])


def test_a_check_survives_json():
    text = (
        "Sure! The union opposed the decision. Hundreds of people were left unemployed. It rains."
    )
    checked = sp.check(text, SOURCE)
    assert Check.from_json(json.loads(json.dumps(checked.to_json()))) == checked


def test_assertions_fail_with_the_explanation():
    assert_equivalent("Acme sued the insurer.", "The insurer was sued by Acme.")
    assert_entails("A poodle barks.", "A dog barks.")
    assert_supported("Acme sued the insurer.", [SOURCE])
    with pytest.raises(AssertionError, match="A entails B"):
        assert_equivalent("A poodle barks.", "A dog barks.")
    with pytest.raises(AssertionError, match="B entails A"):
        assert_entails("A dog barks.", "A poodle barks.", method="graded")
    with pytest.raises(AssertionError, match='negation: "opposed"'):
        assert_supported("The union opposed the decision.", SOURCE)
    with pytest.raises(AssertionError, match="Nothing to check"):
        assert_supported("", SOURCE)
