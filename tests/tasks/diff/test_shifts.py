"""The same words in another context are a change. The cases are model-labelled."""

import pytest

import semsim_prolog
from semsim_prolog.documents import read_text


def table(*rows):
    cells = (
        "".join(c if c.startswith("<") else f"<td>{c}" for c in row.split("|")) for row in rows
    )
    return "<html><table><tr><th>Region<th>Item<th>Price<tr>" + "<tr>".join(cells) + "</table>"


def sections(*pairs):
    return "".join(f"{heading}\n\n{text}\n\n" for heading, text in pairs)


def diff(old, new):
    versions = (read_text(t, format="html" if "<html>" in t else "markdown") for t in (old, new))
    return semsim_prolog.diff(*versions, method="graded")


ONE, TWO = "Take one tablet a day.", "Take two tablets a day."
DOSES = sections(("## Adults", TWO), ("## Children", ONE))
NESTED = [("# Adults\n\n## Dose", TWO), ("# Children\n\n## Dose", ONE)]
STOCK = table("West|Lamp|$12", "West|Desk|$70", "East|Chair|$30")
FRAME = "<html><p>See the terms.<iframe src='{}'></iframe>"
CHANGED = [
    (DOSES, sections(("## Adults", ONE), ("## Children", TWO))),
    (DOSES, sections(("## Children", TWO), ("## Adults", ONE))),
    (sections(*NESTED), sections(("# Adults\n\n## Dose", ONE), ("# Children\n\n## Dose", TWO))),
    ("# Myths\n\n## Colds\n\nRest is useless.", "# Myths\n\n# Colds\n\nRest is useless."),
    (
        "- Fruit\n  - Apples\n  - Figs\n- Nuts\n  - Pecans",
        "- Fruit\n  - Apples\n- Nuts\n  - Figs\n  - Pecans",
    ),
    (
        "Can I pay late?\n\nYes.\n\nCan I sublet?\n\nNo.",
        "Can I pay late?\n\nNo.\n\nCan I sublet?\n\nYes.",
    ),
    (
        "1. Switch off the power.\n2. Open the cover.",
        "1. Open the cover.\n2. Switch off the power.",
    ),
    ("In order of priority:\n\n- Banks\n- Staff", "In order of priority:\n\n- Staff\n- Banks"),
    (
        "Ann pays. Bob insures the goods. He packs them.",
        "Bob insures the goods. Ann pays. He packs them.",
    ),
    (
        "Fire is covered. Flood is covered. This ends in May.",
        "Flood is covered. Fire is covered. This ends in May.",
    ),
    (
        "Tea is free.[^1] Cake is free.\n\n[^1]: On Mondays.",
        "Tea is free. Cake is free.[^1]\n\n[^1]: On Mondays.",
    ),
    ("Tea is free.* Cake is free.\n\n*On Mondays.", "Tea is free. Cake is free.*\n\n*On Mondays."),
    (STOCK, table("West|Lamp|$70", "West|Desk|$12", "East|Chair|$30")),
    (STOCK, table("West|Desk|$12", "West|Lamp|$70", "East|Chair|$30")),
    (
        table("<td rowspan=2>West|Lamp|$12", "Desk|$70", "East|Chair|$30"),
        table("West|Lamp|$12", "<td rowspan=2>East|Desk|$70", "Chair|$30"),
    ),
    (
        table("West|Lamp|<td rowspan=2>$12", "North|Desk", "East|Chair|$30"),
        table("West|Lamp|$12", "North|Desk|<td rowspan=2>$30", "East|Chair"),
    ),
    ("Pay [here](https://a.example).", "Pay [here](https://b.example)."),
    (
        table(
            "<th colspan=3>New",
            "West|Lamp|$12",
            "West|Desk|$70",
            "<th colspan=3>Used",
            "East|Rug|$5",
        ),
        table(
            "<th colspan=3>New",
            "West|Lamp|$12",
            "<th colspan=3>Used",
            "West|Desk|$70",
            "East|Rug|$5",
        ),
    ),
    (
        "Pupil: Mia\nAllergy: nuts\n\nPupil: Leo\nAllergy: latex",
        "Pupil: Mia\nAllergy: latex\n\nPupil: Leo\nAllergy: nuts",
    ),
    ("( ) The applicant owns a home.", "(x) The applicant owns a home."),
    ("No: fees apply.", "No fees apply."),
    ("Pay here.", "Pay [here](https://b.example)."),
    (FRAME.format("a.html"), FRAME.format("b.html")),
    (FRAME.format("a.html"), "<html><p>See the terms."),
    ("The patient smokes. ☐", "The patient smokes. ☒"),
    ("Rating\n\n★★★", "Rating\n\n★★"),
]
UNCHANGED = [
    (DOSES, sections(("## Children", ONE), ("## Adults", TWO))),
    (sections(*NESTED), sections(*reversed(NESTED))),
    (
        "# Terms\n\nThe rent is $900.\n\nPets are banned.",
        "# Terms\n\nPets are banned.\n\nThe rent is $900.",
    ),
    ("1. The rent is $900.\n2. Pets are banned.", "1. Pets are banned.\n2. The rent is $900."),
    ("Bring:\n\n- a passport\n- a photo", "Bring:\n\n- a photo\n- a passport"),
    (
        "Ann pays her rent. This Agreement ends in May.",
        "This Agreement ends in May. Ann pays her rent.",
    ),
    ("Bob packs. He ships. Pets are banned.", "Pets are banned. Bob packs. He ships."),
    ("Tea is free.[^a]\n\n[^a]: On Mondays.", "Tea is free.[^b]\n\n[^b]: On Mondays."),
    (STOCK, table("East|Chair|$30", "West|Desk|$70", "West|Lamp|$12")),
    (STOCK, table("<td rowspan=2>West|Lamp|$12", "Desk|$70", "East|Chair|$30")),
    (FRAME.format("a.html"), FRAME.format("a.html")),
]


@pytest.mark.parametrize(("old", "new"), CHANGED)
def test_another_context_is_a_change_of_meaning(old, new):
    assert diff(old, new).changes_meaning
    assert diff(new, old).changes_meaning


@pytest.mark.parametrize(("old", "new"), UNCHANGED)
def test_a_move_that_keeps_the_context_is_none(old, new):
    assert [c.reason for c in diff(old, new).changes if c.changes_meaning] == []
    assert [c.reason for c in diff(new, old).changes if c.changes_meaning] == []


def test_a_renamed_heading_is_one_change():
    assert len(diff(DOSES, DOSES.replace("Children", "Young children")).changes) == 1


def test_both_versions_unread_parts_are_listed():
    assert len(diff(FRAME.format("a.html"), FRAME.format("a.html")).to_json()["unread"]) == 2


def test_links_are_compared_only_where_both_formats_keep_them():
    old, new = read_text("Pay here.", "a.txt"), read_text("Pay [here](https://a.example).", "b.md")
    assert not semsim_prolog.diff(old, new, method="graded").differs
