"""One sentence against its revision."""

import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog import InputError, compare_many, diff
from semsim_prolog.prover import revisions

with (Path(__file__).parents[2] / "cases" / "revisions.tsv").open(encoding="utf-8") as stream:
    _, *CASES = csv.reader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)

ASIDE = "If the flat is still empty at the end of the first year, "


def change(old, new, **options):
    [only] = diff(old, new, **options).changes
    return only


@pytest.mark.parametrize("method", ["assisted", "graded"])
def test_no_change_of_meaning_passes_for_a_rewording(method):
    real = [(old, new) for expected, old, new in CASES if expected != "reworded"]
    assert [pair for pair in real if not diff(*pair, method=method).changes_meaning] == []


def test_each_kind_is_as_expected():
    said = [(change(old, new).kind, old) for expected, old, new in CASES if expected != "meaning"]
    assert said == [(expected, old) for expected, old, _ in CASES if expected != "meaning"]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("The Tenant must pay.", "The Tenant may pay.", "must became may"),
        ("Pay within 30 days.", "Pay within 10 days.", "30 days became 10 days"),
        ("The fee is $5 each.", "The fee is $6 each.", "$5 became $6"),
        ("You may not sell it.", "You may sell it.", '"not" was removed'),
        (
            "The Buyer pays the Seller.",
            "The Seller pays the Buyer.",
            '"Buyer" and "Seller" changed places',
        ),
        ("You shall pay prior to May.", "You must pay before June.", '"May" became "June"'),
        (
            "The landlord must repair the roof.",
            "The roof may be repaired by the landlord.",
            "must became may; the order of the words changed",
        ),
        (
            "The landlord must repair the roof.",
            "The gutter must be repaired by the landlord.",
            '"roof" was removed; "gutter" was added; the order of the words changed',
        ),
        ("Ann is not required to pay.", "Ann is required not to pay.", '"not" was moved'),
        (
            "You may not sell the goods and must store them.",
            "You may sell the goods and must not store them.",
            '"not" was moved',
        ),
    ],
)
def test_the_reason_is_one_exact_line(old, new, reason):
    assert change(old, new, method="graded").reason == reason


def test_a_change_is_placed_within_a_long_sentence():
    old, new = (f"{ASIDE}the Tenant {modal} paint the walls." for modal in ("must", "may"))
    found = change(old, new, method="graded")
    assert (found.kind, found.basis) == ("weaker", "proved")
    [conflict] = found.conflicts
    assert (old[conflict.a.start : conflict.a.end], conflict.kind) == ("must", "modality")
    assert [new[place.start : place.end] for place in found.only_new] == ["may"]


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("You must wash the car.", "You must wash the car and fill the tank.", "stronger"),
        ("You must pay the fee within 5 days.", "You must pay the fee.", "weaker"),
        ("The fee is $5.", "The fee is $6.", "contradicted"),
        ("Last updated: July 18, 2022", "Last updated: January 6, 2023", "changed"),
        ("You may cancel within 30 days.", "You may cancel within 10 days.", "changed"),
        ("You may end the lease.", "You may end the lease upon notice.", "changed"),
        ("We must refund travel costs.", "We must refund reasonable travel costs.", "changed"),
        (
            "We only share data if compelled by a court.",
            "We only share data if compelled by a court, or in an emergency.",
            "changed",
        ),
    ],
)
def test_a_direction_is_given_only_where_a_reader_would_see_it(old, new, kind):
    assert change(old, new, method="graded").kind == kind


@pytest.mark.parametrize(
    ("old", "new", "is_renamed"),
    [
        ("Tenant", "Lessee", True),
        ("Supplier", "Vendor", True),
        ("Employee", "Employer", False),
        ("Assignor", "Assignee", False),
        ("Tenant", "Landlord", False),
        ("Contractor", "Subcontractor", False),
        ("Tenant", "Guarantor", False),
    ],
)
def test_a_party_is_renamed_only_within_its_role(old, new, is_renamed):
    text = "The {0} must repair the roof. The {0} must insure the building."
    found = diff(text.format(old), text.format(new), method="graded")
    assert (bool(found.renamed), found.changes_meaning) == (is_renamed, not is_renamed)


def test_a_defined_party_may_take_any_name_but_its_counterparts():
    text = 'Acme Ltd (the "{0}") must repair the roof. The {0} must insure the building.'
    old = text.format("Tenant")
    assert not diff(old, text.format("Company"), method="graded").changes_meaning
    assert diff(old, text.format("Landlord"), method="graded").changes_meaning


EDITS = [
    *[("shall", "must"), ("must", "may"), ("the", "a"), (" and ", " or "), (" and ", ", and ")],
    *[("prior to", "before"), ("If", "In the event that"), ("30", "thirty"), (" or ", "/")],
    *[("may", "is entitled to"), (",", ""), (" not", ""), ("each", "every"), ("pay", "bear")],
    *[("must", "is required to"), (" that ", " "), ("The ", "Only the "), (".", ", hereby.")],
]


@settings(max_examples=150, deadline=None)
@given(st.sampled_from(CASES), st.lists(st.sampled_from(EDITS), max_size=3), st.booleans())
def test_whatever_diff_calls_proved_prolog_proved(case, edits, from_old):
    _, old, new = case
    new = old if from_old else new
    for edit in edits:
        new = new.replace(*edit, 1)
    answers, ask = [], revisions.ask

    def recorded(service, requests):
        replies = ask(service, requests)
        answers.extend(reply[0] for reply in replies if isinstance(reply, list))
        return replies

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(revisions, "ask", recorded)
        changes = diff(old, new, method="graded").changes
    proved = [each for each in changes if each.basis == "proved"]
    assert [each.kind for each in proved] == [kind for kind in answers if kind != "changed"]
    verdicts = {
        "reworded": "equivalent",
        "stronger": "b_entails_a",
        "weaker": "a_entails_b",
        "contradicted": "contradiction",
    }
    pairs = [[" ".join(place.text for place in side) for side in (c.old, c.new)] for c in proved]
    assert [each.verdict for each in compare_many(pairs)] == [verdicts[c.kind] for c in proved]


def test_only_assisted_assumes_a_synonym():
    old, new = "You must keep the password secure.", "You must keep the password safe."
    assumed = change(old, new)
    assert (assumed.kind, assumed.basis) == ("reworded", "assumed")
    assert [(each.a.text, each.b.text) for each in assumed.assumptions] == [("secure", "safe")]
    assert change(old, new, method="graded").kind == "changed"


def test_a_glossary_makes_a_rewording_provable(tmp_path):
    glossary = tmp_path / "terms.csv"
    glossary.write_text("term,relation,other\nflat,synonym,unit\n")
    old, new = "You must clean the flat.", "You must clean the unit."
    assert change(old, new, method="graded").kind != "reworded"
    assert change(old, new, method="graded", glossary=glossary).kind == "reworded"


def test_significance_puts_a_sure_change_above_a_doubt_and_a_doubt_above_a_rewording():
    old = "The Tenant shall send the form to the office."
    edits = [("shall", "must"), ("send", "submit"), ("shall", "shall not")]
    scores = [change(old, old.replace(*edit)).significance for edit in edits]
    assert 0 <= scores[0] < scores[1] < scores[2] <= 1


def test_a_method_without_a_verdict_is_refused():
    with pytest.raises(InputError, match="assisted or graded"):
        diff("One.", "Two.", method="classic")
