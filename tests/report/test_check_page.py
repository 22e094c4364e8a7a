import io
import re

import pytest

import semsim_prolog as sp
from semsim_prolog.report.html.check_page import write_checks_page

MARKUP = "<img src=x onerror=document.title=1> was shown."
TEXT = f"Sure! The plant closed in 1990. The union struck. {MARKUP}"
FILLER = "\n\n".join(f"Paragraph {number} is about weather." for number in range(150))
SOURCES = [f"{MARKUP}\n\n{FILLER}\n\nThe plant closed in 1990.", "The union did not strike."]


@pytest.fixture(scope="module")
def checked():
    return sp.check(TEXT, SOURCES, method="graded")


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: faults.append(request.url))
    yield page
    page.close()
    assert faults == []


@pytest.mark.parametrize("width", [1200, 380])
def test_a_click_on_a_claim_goes_to_its_evidence(page, checked, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.set_content(sp.to_html(checked))
    assert page.locator("#text").text_content() == TEXT
    assert page.locator("#sources .document").all_text_contents() == SOURCES
    page.locator("#text a", has_text="closed").click()
    evidence = page.locator("#sources .lit")
    assert evidence.all_text_contents() == ["The plant closed in 1990."]
    assert 0 <= evidence.bounding_box()["y"] < 700
    page.locator("#claim-2").press("Enter")
    assert "".join(evidence.all_text_contents()) == SOURCES[1]
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_row_opens_to_its_claims(page, checked):
    stream = io.StringIO()
    write_checks_page(stream, [MARKUP], [([MARKUP], checked)], MARKUP)
    page.set_content(stream.getvalue())
    page.locator("summary").click()
    assert page.locator("li.contradicted").is_visible()
    assert page.locator("img").count() == 0


def test_the_page_lists_the_worst_claim_first(checked):
    assert re.findall(r'<li id="claim-(\d)" data-claim="\1"', sp.to_html(checked))[0] == "2"


def test_on_a_phone_there_is_a_way_back_from_the_evidence(page, checked):
    page.set_viewport_size({"width": 390, "height": 700})
    page.set_content(sp.to_html(checked))
    claim = page.locator("#text a", has_text="closed")
    claim.click()
    assert claim.bounding_box()["y"] < 0
    page.get_by_role("button", name="Back to the claim").click()
    assert 0 <= claim.bounding_box()["y"] < 700


def test_the_sentence_is_in_view_and_not_only_its_heading(page):
    source = f"# The Pro plan\n\n{FILLER}\n\nIt costs $40 a month for each of the users."
    found = sp.check("The Pro plan costs $40 a month.", source)
    assert len(found.claims[0].evidence) > 1
    page.set_content(sp.to_html(found))
    page.locator("#text a").first.click()
    assert 0 <= page.locator("#sources .lit", has_text="$40").bounding_box()["y"] < 720


def test_the_page_shows_the_question():
    found = sp.check("In 1990.", SOURCES, question="When did the plant close?", method="graded")
    assert '<p class="cell">When did the plant close?</p>' in sp.to_html(found)
