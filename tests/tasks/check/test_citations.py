import pytest

import semsim_prolog as sp
from semsim_prolog.tasks.check.findings import Check

SOURCES = ["The API allows 100 requests per minute.", "Logs are kept for 30 days."]


def cited(text, sources=SOURCES):
    return [
        (claim.verdict, *map(tuple, claim.citations)) for claim in sp.check(text, sources).claims
    ]


@pytest.mark.parametrize("marker", ["[2]", "[doc2]", "(Source 2)", "[^2]", "【2†source】"])
def test_a_claim_is_checked_against_the_source_that_it_cites(marker):
    text = f"Logs are kept for 30 days {marker}."
    assert cited(text) == [("supported", (marker, "source 2", "supported"))]
    assert cited(text, SOURCES[::-1]) == [("unsupported", (marker, "source 2", "unsupported"))]


def test_a_source_may_be_cited_in_words():
    assert cited("According to passage 1, logs are kept for 30 days.") == [
        ("unsupported", ("passage 1", "source 1", "unsupported"))
    ]


def test_each_marker_has_a_verdict_of_its_own():
    assert cited("Logs are kept for 30 days [1][2].") == [
        ("supported", ("[1]", "source 1", "unsupported"), ("[2]", "source 2", "supported"))
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The API allows 100 requests per minute [1], and logs are kept for 30 days [2].",
        "The API allows 100 requests per minute. [1] Logs are kept for 30 days. [2]",
    ],
)
def test_a_marker_goes_with_the_clause_before_it(text):
    assert cited(text) == [
        ("supported", ("[1]", "source 1", "supported")),
        ("supported", ("[2]", "source 2", "supported")),
    ]


def test_a_marker_that_names_no_source_is_flagged():
    assert cited("Logs are kept for 30 days [2][7].") == [
        ("unsupported", ("[2]", "source 2", "supported"), ("[7]", None, "unsupported"))
    ]


def test_passages_keep_their_numbers_and_their_own_labels():
    assert (
        cited("Logs are kept for 30 days [3].", [SOURCES[0], "", SOURCES[1]])[0][0] == "supported"
    )
    labelled = [f"[5] {SOURCES[0]}", f"[1] {SOURCES[1]}"]
    assert cited("Logs are kept for 30 days [1].", labelled)[0][1][1] == "source 2"


def test_a_file_is_cited_by_its_name(tmp_path):
    files = [tmp_path / "api.txt", tmp_path / "logs.txt"]
    for file, text in zip(files, SOURCES, strict=True):
        file.write_text(text)
    texts = (f"Logs are kept for 30 days (Source: {n}.txt, p. 3)." for n in ("logs", "api", "x"))
    assert [sp.check(text, files).verdict for text in texts] == ["supported", *["unsupported"] * 2]


def test_a_sole_citation_follows_its_claim_to_another_bound():
    checked = sp.check("Logs are stored for 30 days [2].", SOURCES)
    [claim] = checked.held_to(1.0).claims
    assert checked.claims[0].citations[0].verdict == "supported"
    assert (claim.verdict, claim.citations[0].verdict) == ("unsupported", "unsupported")


def test_each_of_several_citations_is_held_to_the_bound():
    sources = ["Logs are kept for 30 days.", "We store logs for 30 days.", "Logs are useful."]
    checked = Check.from_json(
        sp.check("Logs are kept for 30 days [1][2][3][7].", sources).to_json()
    )
    strict, lax = (checked.held_to(bound).claims[0].citations for bound in (1.0, 0.0))
    assert [each.verdict == "supported" for each in strict] == [True, False, False, False]
    assert [each.verdict == "supported" for each in lax] == [True, True, False, False]


def test_a_low_bound_lifts_a_citation_that_only_the_reader_doubts():
    sources = ["The hotel is cheap.", "The hotel is popular with students."]
    found = (sp.check("The hotel is cheap [1][2].", sources, min_support=p) for p in (None, 0))
    assert [each.claims[0].citations[1].verdict for each in found] == ["unsupported", "supported"]


def test_citations_are_in_every_report():
    checked = sp.check("Logs are kept for 30 days [2][7].", SOURCES)
    fields = checked.to_json()
    assert fields["claims"][0]["citations"][0] == {
        "marker": "[2]",
        "source": "source 2",
        "verdict": "supported",
    }
    assert Check.from_json(fields).claims == checked.claims
    assert "[7] (no source has this name): unsupported" in sp.explain(checked)
    assert "<dd>[2] <small>source 2</small> supported</dd>" in sp.to_html(checked)
