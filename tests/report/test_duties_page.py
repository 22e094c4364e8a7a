"""The page of `duties` in headless Chromium."""

import pytest

from semsim_prolog.documents import read_text
from semsim_prolog.report.duties_text import Listing
from semsim_prolog.report.html.duties_page import duties_page
from semsim_prolog.tasks.duties.register import register_of

CLAUSE = "The Tenant must display </script><img src=x onerror=alert(1)> on the door."


@pytest.mark.parametrize("width", [1200, 390])
def test_a_duty_leads_to_its_clause(visit, width):
    register = register_of(read_text("The flat is warm.\n\n" * 80 + CLAUSE, format="text"))
    page = visit(duties_page([Listing(register, register.entries)]), width)
    page.click(".duties a")
    assert page.locator(".lit").inner_text() == CLAUSE
    assert 0 <= page.locator(".lit").bounding_box()["y"] < 800
    assert page.locator("#back").is_visible() == (width == 390)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
