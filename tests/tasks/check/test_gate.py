"""`check` as a pipeline's gate: its inputs, the user's bound, and a table's summary."""

import math
from collections import namedtuple
from types import SimpleNamespace

import pytest

import semsim_prolog as sp
from semsim_prolog.documents import Place
from semsim_prolog.integrations.promptfoo import get_assert
from semsim_prolog.report.check_summary import summary_lines
from semsim_prolog.tables.faithfulness import Labels
from semsim_prolog.tasks.check.summary import Summary
from semsim_prolog.testing import assert_supported

SOURCE = "The plant closed in 1990."
DOUBTED = "The hotel is cheap.", "The hotel is popular with students."


@pytest.mark.parametrize(
    "passage",
    [
        {"text": SOURCE, "score": 0.8},
        SimpleNamespace(page_content=SOURCE, metadata={"page": 3}),
        SimpleNamespace(text=SOURCE, score=0.8),
        namedtuple("Hit", "score text")(0.8, SOURCE),
    ],
)
def test_a_passage_is_a_dictionary_or_an_object(passage):
    for sources, file in ((passage, "source 1"), (["It rained.", passage], "source 2")):
        [evidence] = sp.check("The plant closed.", sources, method="graded").claims[0].evidence
        assert (evidence.text, evidence.file) == (SOURCE, file)


@pytest.mark.parametrize("sources", [[], None, [""], [{"text": " "}]])
def test_only_a_refusal_needs_no_passages(sources):
    assert sp.check("I don't know.", sources, method="graded").verdict == "nothing_to_check"
    checks = sp.check_many([("I don't know.", sources), (SOURCE, sources)], method="graded")
    assert [each.status for each in checks] == ["ok", "empty_source"]


@pytest.mark.parametrize(
    "text", [None, math.nan, "\ufffd\ufffd", "???", "![](https://a.test/b.png)"]
)
def test_a_text_that_is_missing_or_cannot_be_read_is_bad(text):
    for checked in sp.check(text, SOURCE), *sp.check_many([(text, SOURCE)]):
        assert (checked.status, checked.supported_share) == ("bad_text", None)
        assert checked.warnings and checked.fails("contradicted")


def test_a_low_bound_passes_what_only_the_model_doubts():
    assert sp.check(*DOUBTED).verdict == "unsupported"
    assert_supported(*DOUBTED, min_support=0)
    assert sp.check_many([DOUBTED], min_support=0)[0].claims[0].basis == "assumed"
    assert sp.check(*DOUBTED, min_support=0, method="graded").verdict == "unsupported"


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("The plant closed in 1995.", SOURCE),
        ("The dog bit the man.", "The man bit the dog."),
        ("The plant employs 40 people.", "The plant employs people."),
        ("Lopez was born in Peru.", "Lopez leads Acme."),
        ("You get a refund.", "You get a refund if the item is unused."),
        ("The tenant must pay.", "The tenant may pay."),
        ("The plant closed. See [the notice](https://a.test/b).", f"{SOURCE} See the notice."),
    ],
)
def test_no_bound_passes_what_logic_holds_back(text, source):
    assert sp.check(text, source, min_support=0).verdict in ("unsupported", "contradicted")


def test_nor_steps_in_the_wrong_order():
    source = "To install it:\n\n1. Unplug the router.\n2. Insert the card."
    steps = "Unplug the noisy router.", "Insert the blue card."
    right, wrong = (f"1. {first}\n2. {second}" for first, second in (steps, steps[::-1]))
    verdicts = [sp.check(text, source, min_support=0).verdict for text in (right, wrong)]
    assert sp.check(right, source).verdict == "unsupported"
    assert verdicts == ["supported", "unsupported"]


@pytest.mark.parametrize("bound", [70, -0.1, math.nan, "0.7", True])
def test_a_bound_is_a_probability(bound):
    with pytest.raises(sp.InputError, match="min_support must be a number from 0 to 1"):
        sp.check(SOURCE, SOURCE, min_support=bound)


def test_an_assertion_fails_an_answer_that_cannot_be_checked():
    contexts = {"vars": {"context": SOURCE}}, {"vars": {}}
    assert [get_assert(SOURCE, context)["pass"] for context in contexts] == [True, False]


def row(verdict, support, *, is_open=False):
    place = Place("words", 0, 5, None, "line 1")
    return sp.Check((sp.Claim(place, "words", verdict, None, support, (place,), is_open=is_open),))


def summary_of(checks):
    summary = Summary()
    for check in checks:
        summary.add(check)
    return summary


def test_the_balancing_bound_gives_the_errors_that_it_promises():
    faithful = [
        *(row("supported", 0.9), sp.Check()),
        *(row("unsupported", 0.45), row("unsupported", 0.4, is_open=True)),
    ]
    unfaithful = [
        *(row("supported", 0.6), row("unsupported", 0.2, is_open=True)),
        *(row("contradicted", 0.42), sp.Check(status="bad_text")),
    ]
    checks, gold = [*faithful, *unfaithful, row("supported", 1)], [True] * 4 + [False] * 4 + [None]
    found = summary_of(checks).agreement(gold)
    assert found.auc.value == 13 / 16
    assert (found.errors, found.balancing_bound, found.balanced) == ((0.5, 0.25), 0.4, (0.25, 0.25))
    assert summary_of(each.held_to(0.4) for each in checks).agreement(gold).errors == found.balanced


def test_the_interval_of_the_mean_is_about_two_standard_errors_wide():
    checks = [row("supported", 1), row("unsupported", 0), sp.Check()] * 200
    assert summary_of(checks).mean_share() == pytest.approx((0.5, 0.451, 0.549), abs=0.006)


def test_labels_of_one_kind_give_no_figures():
    lines = summary_lines(summary_of([row("supported", 1)]), Labels([True], {"1": True}))
    assert "need both" in list(lines)[-1]
