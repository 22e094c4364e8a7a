"""The page of `diff` in headless Chromium."""

import pytest

from semsim_prolog import diff, to_html
from semsim_prolog.documents import read_text

MARKUP = "</script><img src=x onerror=alert(1)> {{ 7 * 7 }}"
OLD = "You must pay the rent.\n\nThe flat is warm.\n\nYou shall lock the door.\n\nPets are banned."
NEW = (
    f"You may pay the rent.\n\nThe flat is warm.\n\nYou must lock the door.\n\nType {MARKUP} here."
)


@pytest.fixture(scope="module")
def html():
    versions = (read_text(text, MARKUP, format="text") for text in (OLD, NEW))
    return to_html(diff(*versions, method="graded"))


def test_the_versions_stand_side_by_side_with_their_changed_words_marked(visit, html):
    page = visit(html)
    old, new = (page.locator(f"article.weaker {side}") for side in (".old", ".new"))
    assert (old.locator("del").inner_text(), new.locator("ins").inner_text()) == ("must", "may")
    assert old.bounding_box()["y"] == new.bounding_box()["y"]
    assert old.bounding_box()["x"] < new.bounding_box()["x"]
    assert page.locator("article.added .new").inner_text() == f"Type {MARKUP} here."


def test_the_keys_go_through_the_changes_that_the_filter_leaves(visit, html):
    page = visit(html, 360)

    def after(key):
        page.keyboard.press(key)
        return page.evaluate("document.activeElement.dataset.kind")

    assert [after(key) for key in "nnp"] == ["weaker", "reworded", "weaker"]
    page.uncheck("[value=reworded]")
    page.uncheck("[value=unchanged]")
    assert page.locator("#versions > .row:visible").count() == 3
    assert after("n") == "removed"
    assert page.locator("#position").inner_text() == "2 of 3"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_changes_can_be_ranked_and_kept_to_one_party(visit):
    old = "The flat is warm.\n\nThe Tenant must pay.\n\nThe Landlord must heat it."
    new = "The flat is cosy.\n\nThe Tenant must pay.\n\nThe Landlord may heat it."
    page = visit(to_html(diff(old, new, method="graded")))
    page.check("#ranked")
    assert page.locator("#versions > .row:visible").count() == 2
    assert "Landlord: less duty." in page.locator("article").first.inner_text()
    page.uncheck("#ranked")
    page.select_option("#party", label="Landlord")
    assert page.locator("#versions > .row:visible .new").all_inner_texts() == [
        "The Landlord may heat it."
    ]


def test_one_box_keeps_only_the_changes_of_meaning(visit, html):
    page = visit(html)
    assert page.get_by_text("The old version said all that the new one does").is_visible()
    page.get_by_label("only changes of meaning").check()
    rows = page.locator("#versions > .row:visible").all()
    assert {row.get_attribute("data-kind") for row in rows} == {"weaker", "added", "removed"}


def test_on_a_phone_the_versions_are_one_column_and_the_buttons_stay(visit):
    old, new = ("\n\n".join(f"Lot {n} costs ${n + more}." for n in range(40)) for more in (1, 2))
    page = visit(to_html(diff(old, new, method="graded")), 390)
    for _ in range(30):
        page.keyboard.press("n")
    assert 0 <= page.locator("#next").bounding_box()["y"] < 50
    one, other = (page.locator(f"article:focus {side}").bounding_box() for side in (".old", ".new"))
    assert one["x"] == other["x"]
    assert 0 < one["y"] < other["y"] < 800
