"""Whole documents: what is paired with what, and what is said only once."""

import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog import InputError, diff
from semsim_prolog.documents import read_text
from semsim_prolog.tasks.diff import judging

CLAUSES = {
    "Definitions": '"Premises" means the flat at 4 Mill Lane. Ann Lee (the "Tenant") rents it.',
    "Rent": "The Tenant must pay the Landlord $900 each month. Late rent carries interest.",
    "Repairs": "The Landlord must repair the Premises. The Tenant must report any damp.",
    "Use": "The Tenant may:\n(a) keep one cat;\n(b) hang pictures; and\n(c) use the garden.",
    "Leaving": "Section 2 applies until the keys are returned. Notice must be in writing.",
}


def numbered(clauses):
    parts = (f"{n}. {title}\n\n{text}\n\n" for n, (title, text) in enumerate(clauses.items(), 1))
    return "".join(parts)


LEASE = numbered(CLAUSES)


def changes(old, new):
    return [(each.kind, each.reason) for each in diff(old, new, method="graded").changes]


def kinds(old, new):
    return [kind for kind, _ in changes(old, new)]


@pytest.mark.parametrize(
    "copy",
    [
        LEASE,
        "\r\n".join(textwrap.fill(line, 30) for line in LEASE.split("\n")),
        LEASE.replace('"Premises"', "“Premises”").replace("Landlord must", "Land-\nlord must"),
        " ".join(LEASE.split()),
        read_text("".join(f"<p>{line}</p>" for line in LEASE.split("\n")), format="html"),
    ],
)
def test_layout_is_no_change_and_costs_no_proof(copy, monkeypatch):
    monkeypatch.delattr(judging.Judge, "judge")
    assert not diff(LEASE, copy).differs


def test_a_deleted_clause_is_not_paired_with_an_unrelated_one():
    new = LEASE.replace("Late rent carries interest.", "Smoking is forbidden in the hall.")
    assert kinds(LEASE, new) == ["removed", "added"]


def test_a_split_sentence_is_one_change():
    old = "It is cold. The Landlord must repair the roof, and the Tenant must clean the drains."
    [change] = diff(old, old.replace(", and the", ". The"), method="graded").changes
    assert (change.kind, len(change.old), len(change.new)) == ("reworded", 1, 2)


def test_a_move_is_told_from_a_move_with_an_edit():
    without = LEASE.replace(" Late rent carries interest.", "")
    moved = without.replace(
        "The Tenant must pay", "Late rent carries interest. The Tenant must pay"
    )
    assert kinds(LEASE, moved) == ["moved"]
    assert kinds(LEASE, f"{without}Late rent carries interest.") == ["changed"]
    [change] = diff(LEASE, f"{without}Late rent carries no interest.", method="graded").changes
    assert change.moved
    assert change.changes_meaning


def test_sentences_that_swap_their_sections_amounts_are_not_merely_moved():
    plans = "# Basic\n\nThe fee is {} a month.\n\n# Premium\n\nThe fee is {} a month.\n"
    said = changes(plans.format("$10", "$20"), plans.format("$20", "$10"))
    assert [reason for _, reason in said] == ["$10 became $20", "$20 became $10"]


def test_an_edited_lead_is_one_change():
    assert changes(LEASE, LEASE.replace("may:", "must:")) == [("stronger", "may became must")]


@pytest.mark.parametrize("leads", [("You may:", "You must not:"), ("# Allowed", "# Forbidden")])
def test_an_item_that_goes_to_another_list_changes_meaning(leads):
    lists = f"{leads[0]}\n\n- keep cats\n{{}}\n{leads[1]}\n\n{{}}- light fires\n"
    assert diff(lists.format("- smoke\n", ""), lists.format("", "- smoke\n")).changes_meaning


def test_a_table_is_compared_cell_by_cell():
    table = "| Room | Rent | Deposit |\n|---|---|---|\n| Attic | {} | {} |\n| Cellar | $3 | $4 |\n"
    old = table.format("$500", "$100")
    swapped = changes(old, table.format("$100", "$500"))
    assert [reason for _, reason in swapped] == ["$500 became $100", "$100 became $500"]
    assert len(changes(old, old.replace("Rent", "Weekly rent"))) == 1


def test_code_is_compared_as_text():
    code = "# Use\n\n```\nif ready:\n{}start()\n```\n"
    assert changes(code.format("    "), code.format("")) == [("changed", "the code differs")]


def test_a_renamed_term_is_reported_once_and_hides_no_change():
    new = LEASE.replace("Tenant", "Occupier")
    result = diff(LEASE, new, method="graded")
    assert (result.changes, result.renamed) == ((), (("Tenant", "Occupier", 4),))
    assert changes(LEASE, new.replace("must pay", "may pay")) == [("weaker", "must became may")]


def test_a_renaming_reaches_plurals_compounds_and_articles():
    old = (
        'Ann (the "Tenant") signs. A Tenant pays. All Tenants vote. It is Tenant-owned. '
        "THE TENANT AGREES TO THIS."
    )
    result = diff(old, old.replace("A Tenant", "An Tenant").replace("Tenant", "Occupier"))
    assert (result.changes, [each[:2] for each in result.renamed]) == ((), [("Tenant", "Occupier")])


@pytest.mark.parametrize(
    "new",
    [
        re.sub("Tenant|Landlord", lambda m: "Landlord" if m[0] == "Tenant" else "Tenant", LEASE),
        LEASE.replace("Tenant", "Landlord"),
        LEASE.replace("Tenant must", "Guest must"),
        LEASE.replace("must", "should"),
        LEASE.replace("the Premises", "the premises"),
    ],
)
def test_these_are_changes_and_no_renaming(new):
    result = diff(LEASE, new, method="graded")
    assert result.changes_meaning
    assert result.renamed == ()


@pytest.mark.parametrize(
    "names", [("Delaware", "Texas"), ("Monday", "Friday"), ("French", "German")]
)
def test_a_fact_that_changes_throughout_is_no_renaming(names):
    text = "We meet in {0} style. You chose {0} for this. They prefer {0} too."
    assert len(changes(*map(text.format, names))) == 3


def test_a_term_may_not_lose_its_capital_as_it_moves():
    defined = '"Goods" means the boxes. '
    old = f"{defined}If you order the Goods, we pay for the long and costly trip."
    new = f"{defined}We pay for the long and costly trip if you order the goods."
    assert diff(old, new).changes_meaning
    assert not diff(old, new.replace("goods", "Goods")).changes_meaning


def test_a_reference_must_follow_its_section():
    inserted = numbered({"Parties": "There are two.", **CLAUSES})
    followed = diff(LEASE, inserted.replace("Section 2", "Section 3"), method="graded")
    assert {each.kind for each in followed.changes} == {"added"}
    assert followed.renumbered == (("2", "3", 1),)
    assert ("changed", "2 now numbers another section") in changes(LEASE, inserted)
    assert [r for _, r in changes(LEASE, LEASE.replace("Section 2", "Section 3"))] == ["2 became 3"]


def test_a_changed_definition_names_the_sections_that_use_the_term():
    [change] = diff(
        LEASE, LEASE.replace("the flat", "the flat and garage"), method="graded"
    ).changes
    assert (change.term, change.used_in) == ("Premises", ("3 Repairs",))


def test_unrelated_documents_are_said_to_be():
    recipe = "Boil the milk. Add some rice. Stir it well. Let it cool. Serve with jam."
    result = diff(LEASE, recipe)
    assert result.unrelated
    assert "seem unrelated" in result.warnings[0]


def test_an_empty_version_is_refused():
    with pytest.raises(InputError, match=r"new cannot be read.*empty"):
        diff(LEASE, " ")


PIECES = [
    *(piece for text in CLAUSES.values() for piece in re.split(r"(?<=\.) ", text)),
    "The Tenant may pay the Landlord $900 each month.",
    "The Landlord must repair the Premises, and the Tenant must report any damp.",
    "Notice shall be in writing.",
    "Late rent carries no interest.",
    "# Rent",
    "# Other terms",
]
versions = st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map("\n\n".join)
OPPOSITE = {"added": "removed", "removed": "added", "stronger": "weaker", "weaker": "stronger"}


@settings(max_examples=40)
@given(versions, versions)
def test_each_sentence_is_told_once_and_swapping_the_versions_swaps_the_kinds(a, b):
    old, new = read_text(a), read_text(b)
    forward, backward = diff(old, new, method="graded"), diff(new, old, method="graded")
    assert [each for row in forward.rows for each in row.new] == list(new.sentences)
    told = [each for row in forward.rows for each in row.old]
    assert sorted(told, key=lambda each: each.place.start) == list(old.sentences)
    for before, after, change in forward.rows:
        if change is None:
            assert [each.own_key for each in before] == [each.own_key for each in after]
        else:
            assert change.old + change.new == tuple(each.place for each in before + after)
    assert {(each.kind, each.old, each.new, each.moved) for each in forward.changes} == {
        (OPPOSITE.get(each.kind, each.kind), each.new, each.old, each.moved)
        for each in backward.changes
    }
