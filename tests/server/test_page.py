"""The page in headless Chromium, against a real server."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

MARKUP = "</script><img src=x onerror=alert(1)> The tenant pays."
expect.set_options(timeout=30_000)


@pytest.fixture
def page(browser, server):
    """The test fails if the page asks another host for anything, or a script goes wrong."""
    page, faults = browser.new_page(viewport={"width": 1100, "height": 800}), []
    own = (server.url, "blob:", "data:")
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    page.on("console", lambda said: "Failed to load" in said.text or faults.append(said.text))
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    page.goto(server.url)
    page.get_by_label("Access token").fill(server.token)
    yield page
    page.close()
    assert faults == []


def shown(page):
    return page.get_by_role("tabpanel")


def report(page):
    return shown(page).frame_locator("iframe").locator("main")


def test_every_example_gives_a_report_that_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    overflow = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"
    for tab, example, words in [
        ("Compare", "Swapped roles", "changed places"),
        ("Compare", "Other words", "Equivalent"),
        ("Compare", "Another unit", "Contradiction"),
        ("Check", "A summary with a slip", "Contradicted"),
        ("Check", "A short answer", "Supported"),
        ("Diff", "A revised lease", "must became may"),
    ]:
        page.get_by_role("tab", name=tab).click()
        page.get_by_role("button", name=example).click()
        expect(report(page)).to_contain_text(words)
        assert page.evaluate(overflow) == report(page).evaluate(overflow) == 0


def test_it_works_by_keyboard_alone(page):
    for key in ("Tab", "ArrowLeft", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("The tenant must pay.")
    for _ in range(2):
        page.keyboard.press("Tab")
    page.keyboard.type("The tenant may pay.")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("tab", selected=True)).to_have_text("Diff")
    expect(report(page)).to_contain_text("must became may")
    expect(shown(page).get_by_role("status")).to_contain_text("Done in")


def test_the_download_is_the_report_and_markup_stays_text(page, server):
    for label in ("Sentence A", "Sentence B"):
        page.get_by_label(label).fill(MARKUP)
    page.keyboard.press("Control+Enter")
    expect(report(page)).to_contain_text(MARKUP)
    assert report(page).locator("img").count() == 0
    assert report(page).evaluate("() => origin") == "null"
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the report").click()
    direct = server.post("compare", {"a": MARKUP, "b": MARKUP}, headers={"Accept": "text/html"})
    assert Path(download.value.path()).read_bytes() == direct.content


def test_files_can_be_dropped_chosen_and_removed(page):
    page.get_by_role("tab", name="Check").click()
    dropped = page.evaluate_handle("""() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(["The bridge opened in 1932."], "<i>summary.txt"));
        return transfer;
    }""")
    page.dispatch_event("#text", "drop", {"dataTransfer": dropped})
    expect(shown(page).get_by_role("listitem")).to_contain_text("<i>summary.txt")
    files = {"bridge.md": b"The bridge opened in **1932**.", "scan.pdf": b"no"}
    page.get_by_label("Sources: choose files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": file} for name, file in files.items()]
    )
    page.get_by_role("button", name="Check", exact=True).click()
    expect(shown(page).get_by_role("alert")).to_contain_text("scan.pdf is damaged")
    page.get_by_role("button", name="Remove scan.pdf").click()
    page.get_by_role("button", name="Check", exact=True).click()
    expect(report(page)).to_contain_text("bridge.md")


def test_progress_and_faults_are_told_in_words(page):
    alert, status = (shown(page).locator(f"[role={role}]") for role in ("alert", "status"))
    example = page.get_by_role("button", name="Swapped roles")
    page.get_by_role("button", name="Compare").click()
    expect(alert).to_have_text("“Sentence A” is empty.")
    page.get_by_label("Access token").fill("wrong")
    example.click()
    expect(alert).to_have_text("The access token is wrong.")
    page.route("**/v1/*", lambda route: route.abort(), times=1)
    example.click()
    expect(alert).to_contain_text("Is the server still running")
    held = []
    page.route("**/v1/*", lambda route: held.append(route))
    example.click()
    expect(status).to_have_text("Working…")
    page.get_by_role("button", name="Cancel").click()
    expect(status).to_have_text("Cancelled.")
    held[0].abort()
