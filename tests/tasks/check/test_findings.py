"""What is read from a result's claims: the share, the user's bound, and the order of a report."""

import re

import pytest

import semsim_prolog as sp
from semsim_prolog.documents import Place
from semsim_prolog.tasks.placed import Assumed, Clash

WORDS = Place("words", 0, 5, None, "line 1")
SOURCE = Place("source", 0, 6, "source 1", "line 1")


def claim(name, verdict, basis, support, **rest):
    return sp.Claim(WORDS, name, verdict, basis, support, (SOURCE,), **rest)


CHECK = sp.Check(
    (
        claim("proved", "supported", "proved", 1.0),
        claim("assumed", "supported", "assumed", 0.7, assumptions=(Assumed(SOURCE, WORDS, 0.6),)),
        claim("likely", "unsupported", None, 0.4, is_open=True, missing=(WORDS,)),
        claim("vetoed", "unsupported", None, 0.45, conflicts=(Clash("name", SOURCE, WORDS, ""),)),
        claim("unlikely", "unsupported", None, 0.1, is_open=True),
        claim("denied", "contradicted", "assumed", 0.3),
    )
)


@pytest.mark.parametrize(
    ("bound", "supported"),
    [
        (None, "proved assumed"),
        (1, "proved"),
        (0.7, "proved assumed"),
        (0.4, "proved assumed likely"),
        (0, "proved assumed likely unlikely"),
    ],
)
def test_a_bound_moves_only_claims_that_logic_leaves_open(bound, supported):
    held = CHECK.held_to(bound)
    assert [c.statement for c in held.claims if c.verdict == "supported"] == supported.split()
    assert held.supported_share == len(supported.split()) / 6
    assert [c.support for c in held.claims] == [c.support for c in CHECK.claims]
    assert held.verdict == "contradicted"
    assert sp.Check.from_json(held.to_json()) == held


def test_a_moved_claim_says_what_is_assumed_or_missing():
    fallen, risen = CHECK.held_to(0.9).claims[1], CHECK.held_to(0.3).claims[2]
    assert (fallen.basis, fallen.assumptions, fallen.missing) == (None, (), (WORDS,))
    assert (risen.basis, risen.assumptions[0].b, risen.missing) == ("assumed", WORDS, ())


def test_what_was_not_read_lowers_the_share():
    assert sp.Check().supported_share is None
    assert sp.Check(CHECK.claims[:1], is_partial=True).supported_share == 0.5


def test_a_report_has_the_worst_first_and_json_the_order_of_the_text():
    assert re.findall(r"^[✓?✗] (\w+)\n +\w+, (.*) \(", sp.explain(CHECK), re.MULTILINE) == [
        ("denied", "assumed"),
        ("unlikely", "nothing bears it out"),
        ("vetoed", "nothing bears it out"),
        ("likely", "doubtful"),
        ("assumed", "assumed"),
        ("proved", "proved"),
    ]
    assert [each["statement"] for each in CHECK.to_json()["claims"]][:2] == ["proved", "assumed"]
