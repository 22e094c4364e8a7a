"""The rows of tests/cases/claims.tsv, through the real inference model."""

from pathlib import Path

import pytest

import semsim_prolog as sp
from semsim_prolog.axioms.inference_model import store

CASES = Path(__file__).parents[2] / "cases/claims.tsv"
ROWS = [line.split("\t")[1:] for line in CASES.read_text("utf-8").splitlines()[1:]]
EXPECTATIONS = {
    "flagged": lambda claim: claim.verdict != "supported",
    "supported": lambda claim: claim.verdict == "supported",
    "not_proved": lambda claim: (claim.verdict, claim.basis) != ("supported", "proved"),
    "not_contradicted": lambda claim: claim.verdict != "contradicted",
}


@pytest.mark.skipif(not store.is_available(), reason="needs the assisted extra")
@pytest.mark.parametrize(("source", "text", "expect"), ROWS)
def test_check_takes_no_unsafe_step(source, text, expect):
    [claim] = sp.check(text, source).claims
    assert EXPECTATIONS[expect](claim)


@pytest.mark.skipif(not store.is_available(), reason="needs the assisted extra")
@pytest.mark.parametrize(
    "text",
    [
        "The manual does not mention the price of a new filter.",
        "The leaflet gives no information on how long the battery lasts.",
        "Have a safe trip!",
    ],
)
def test_true_talk_is_no_claim(text):
    assert sp.check(text, "Rinse the filter every week.").verdict == "nothing_to_check"


@pytest.mark.skipif(not store.is_available(), reason="needs the assisted extra")
def test_contrasted_clauses_are_claims_of_their_own():
    checked = sp.check("Ann earns $40, while Bo earns $90.", "Ann earns $40. Bo earns $50.")
    assert [each.verdict for each in checked.claims] == ["supported", "contradicted"]
