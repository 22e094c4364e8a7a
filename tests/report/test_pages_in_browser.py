"""The pages in headless Chromium."""

import io
from dataclasses import replace

import pytest

from semsim_prolog import prove
from semsim_prolog.report.html import compare_page, proof_page, write_table_page
from semsim_prolog.results import Result

DESKTOP, PHONE = 1200, 360
MARKUP = "</script><!--<script>'\"><img src=x onerror=alert(1)>&amp;{{ 7 * 7 }}"


def table_page(columns, rows, title="Pairs"):
    stream = io.StringIO()
    write_table_page(stream, columns, rows, title=title)
    return stream.getvalue()


@pytest.fixture(scope="module")
def long_table(swapped):
    """5,000 rows: every tenth is a role swap, and the seventh could not be scored."""

    def result(number):
        if number == 7:
            return Result("", "b", "graded", None, "empty")
        if number % 10 == 0:
            return replace(swapped, forms=None, trace=())
        return Result("a", "b", "graded", number / 1000, verdict="equivalent")

    rows = (([f"{number:04}", f"ticket-{number}-x"], result(number)) for number in range(1, 5001))
    return table_page(["id", "title"], rows)


def column(page, name):
    return page.locator(f'.row td[data-name="{name}"]').all_text_contents()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_a_comparison_links_words_and_shows_graphs_and_proof(visit, swapped):
    page = visit(compare_page(swapped, (0, 5)))
    assert page.locator(".sentence").all_text_contents() == [swapped.a, swapped.b]
    assert page.locator(".links path:visible").count() == 3
    assert page.locator(".graph .role").all_text_contents() == ["agent", "theme"] * 2
    assert page.get_by_text("Who pays differs.").is_visible()
    assert page.get_by_text("pay_V(x2): kept").is_visible()


def test_a_proof_shows_links_graphs_and_each_step(visit):
    page = visit(proof_page(prove("A woman dances slowly.", "A lady dances.")), PHONE)
    assert page.locator(".sentence .match").all_text_contents() == [
        "woman", "dances", "lady", "dances",
    ]  # fmt: skip
    assert page.locator(".sentence .only").all_text_contents() == ["slowly"]
    assert page.locator(".graph .role").all_text_contents() == ["agent", "manner", "agent"]
    assert page.locator(".dropped code").first.text_content() == "slowly_M(X3)"
    assert page.get_by_text("WordNet (hypernym)").is_visible()
    assert not scrolls_sideways(page)


def test_marks_differ_in_more_than_colour(visit, swapped):
    looks = visit(compare_page(swapped)).evaluate(
        """[...document.querySelector(".sentence").children].map((mark) =>
        [getComputedStyle(mark).borderBottomStyle, getComputedStyle(mark, "::after").content])"""
    )
    assert looks == [["double", '"≠1"'], ["solid", '"1"'], ["solid", '"2"'], ["dotted", '"+"']]


def test_the_keyboard_lights_a_words_partner(visit, swapped):
    page = visit(compare_page(swapped))
    for _ in range(3):
        page.keyboard.press("Tab")
    assert page.locator(".sentence .lit").all_text_contents() == ["landlord", "owner"]


def test_pages_fit_a_phone(visit, swapped, saying):
    for result in (swapped, saying("unbroken" * 30)):
        assert not scrolls_sideways(visit(compare_page(result), PHONE))
        page = visit(table_page(["text"], [([result.a], result)]), PHONE)
        page.get_by_label("Explain row 1").click()
        assert page.locator(".sentence").first.is_visible()
        assert not scrolls_sideways(page)


@pytest.mark.parametrize("width", [DESKTOP, 800, PHONE])
def test_a_deep_graph_is_not_cut_off(visit, width):
    text = "She saw the door of the house of the son of a man."
    graphs = visit(proof_page(prove(text, text)), width).locator(".graph")
    assert graphs.evaluate_all("all => all.map(box => box.scrollWidth - box.clientWidth)") == [0, 0]


def test_markup_stays_text(visit, saying):
    page = visit(compare_page(saying(MARKUP)))
    assert page.locator(".sentence").all_text_contents() == [MARKUP] * 2
    assert page.locator("img").count() == 0

    page = visit(proof_page(prove(MARKUP, MARKUP)))
    assert page.locator(".sentence").all_text_contents() == [MARKUP] * 2
    assert page.locator("img").count() == 0

    page = visit(table_page([MARKUP], [([MARKUP], saying(MARKUP))] * 2, MARKUP))
    page.get_by_label("Explain row 2").click()
    assert page.locator("h1, .cell, .sentence").all_text_contents() == [MARKUP] * 5
    assert page.locator("#rows > thead th").last.text_content() == MARKUP
    assert page.locator("img").count() == 0


def test_a_long_table_sorts_and_filters_all_rows_but_draws_one_page(visit, long_table):
    page = visit(long_table)
    assert page.get_by_role("status").text_content() == "Rows 1–100 of 5,000"
    page.get_by_role("button", name="Next", exact=True).click()
    assert column(page, "id") == [f"{number:04}" for number in range(101, 201)]

    by_score = page.get_by_role("button", name="Score")
    by_score.click()
    assert column(page, "id")[:7] == ["0001", "0002", "0003", "0004", "0005", "0006", "0008"]
    by_score.click()
    assert column(page, "id")[:2] == ["4999", "4998"]

    page.get_by_role("combobox", name="Conflict").select_option("role swap")
    assert page.get_by_role("status").text_content() == "Rows 1–100 of 500 (filtered from 5,000)"
    page.get_by_label("Search").fill("TICKET-4320-")
    assert column(page, "id") == ["4320"]
    page.get_by_label("Lowest score").fill("3")
    assert column(page, "id") == []


def test_a_table_works_on_a_phone_and_by_keyboard(visit, long_table):
    page = visit(long_table, PHONE)
    page.get_by_label("Sort by").select_option("id, descending")
    page.get_by_role("button", name="Next", exact=True).focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.get_by_label("Explain row 5000").get_attribute("aria-expanded") == "true"
    assert page.get_by_text("Who pays differs.").is_visible()
    page.get_by_role("combobox", name="Verdict").select_option("Not scored: empty")
    assert column(page, "id") == ["0007"]


def test_a_table_without_rows_says_so(visit):
    assert visit(table_page(["a"], [])).get_by_role("status").text_content() == "No rows"
