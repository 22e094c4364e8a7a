"""One sentence against its revision."""

import csv
from pathlib import Path

import pytest

from semsim_prolog import InputError, diff

with (Path(__file__).parents[2] / "cases" / "revisions.tsv").open(encoding="utf-8") as stream:
    _, *CASES = csv.reader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)

ASIDE = (
    "Subject to the terms of this Agreement, which the parties signed in London after long talks, "
    "and to the schedules that are attached to it, "
)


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
    ],
)
def test_the_reason_is_one_exact_line(old, new, reason):
    assert change(old, new, method="graded").reason == reason


def test_a_long_sentence_is_proved_by_its_changed_clause():
    old, new = (f"{ASIDE}the Tenant {modal} paint the walls." for modal in ("must", "may"))
    found = change(old, new, method="graded")
    assert (found.kind, found.basis) == ("weaker", "proved")
    [conflict] = found.conflicts
    assert (old[conflict.a.start : conflict.a.end], conflict.kind) == ("must", "modality")
    assert [new[place.start : place.end] for place in found.only_new] == ["may"]


def test_a_condition_reverses_stronger_and_weaker():
    plain = change("The Tenant keeps a dog.", "The Tenant keeps a large dog.", method="graded")
    old, new = (f"If the Tenant keeps a {dog}, the rent rises." for dog in ("dog", "large dog"))
    assert (plain.kind, change(old, new, method="graded").kind) == ("stronger", "weaker")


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
