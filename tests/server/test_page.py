"""The page in headless Chromium, against a real server."""

import re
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
    page.on("pageerror", lambda fault: faults.append(fault))
    page.on("dialog", lambda fault: faults.append(fault))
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
    return shown(page).frame_locator("iframe:visible").locator("main")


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
        ("Duties", "A short lease", "within 14 days"),
    ]:
        page.get_by_role("tab", name=tab).click()
        page.get_by_role("button", name=example).click()
        expect(shown(page).get_by_role("status")).to_contain_text("Done in")
        expect(report(page)).to_contain_text(words)
        assert page.evaluate(overflow) == report(page).evaluate(overflow) == 0


def test_it_works_by_keyboard_alone(page):
    for key in ("Tab", "ArrowLeft", "ArrowLeft", "Tab"):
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
    with page.expect_request("**/v1/*"):
        example.click()
    expect(status).to_have_text("Working…")
    page.get_by_role("button", name="Cancel").click()
    expect(status).to_have_text("Cancelled.")
    for route in held:
        route.abort()


def test_typed_text_outlasts_a_reload_and_an_example(page):
    field = page.get_by_label("Sentence A")
    field.fill("My own words.")
    page.get_by_role("button", name="Swapped roles").click()
    expect(report(page)).to_contain_text("changed places")
    page.get_by_role("button", name="Bring back my text").click()
    expect(field).to_have_value("My own words.")
    page.reload()
    expect(field).to_have_value("My own words.")


def test_an_old_report_is_kept_and_marked(page):
    note = shown(page).get_by_text("from an earlier run")
    page.get_by_role("button", name="Swapped roles").click()
    expect(report(page)).to_contain_text("changed places")
    expect(note).to_be_hidden()
    page.get_by_label("Sentence A").fill("")
    expect(note).to_be_visible()
    page.get_by_role("button", name="Compare").click()
    expect(shown(page).get_by_role("alert")).to_contain_text("is empty")
    expect(report(page)).to_contain_text("changed places")


def test_a_report_needs_nothing_from_the_server_after_its_answer(page):
    def answer_and_stop(route):
        response = route.fetch()
        page.route("**/*", lambda later: later.abort())
        route.fulfill(response=response)

    page.route("**/v1/*", answer_and_stop)
    page.get_by_role("button", name="Swapped roles").click()
    expect(report(page)).to_contain_text("changed places")


def test_on_a_phone_a_message_is_in_view(page):
    page.set_viewport_size({"width": 390, "height": 600})
    page.get_by_role("tab", name="Check").click()
    page.get_by_role("button", name="Check", exact=True).click()
    expect(shown(page).get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_label("Text to check", exact=True)).to_be_in_viewport()


def test_next_stays_under_the_pointer_and_its_key_needs_no_click(page):
    page.get_by_role("tab", name="Diff").click()
    for label, days in (("Old version", 14), ("New version", 7)):
        text = "\n\n".join(f"{n}. Tenant {n} must pay within {days} days." for n in range(1, 31))
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_role("button", name="Find the changes").click()
    position, button = (report(page).locator(each) for each in ("#position", "#next"))
    expect(position).to_contain_text("shown")
    page.keyboard.press("n")
    expect(position).to_have_text(re.compile("^1 of"))
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(15):
        page.mouse.click(box["x"] + 5, box["y"] + 5)
    expect(position).to_have_text(re.compile("^16 of"))


def test_a_picture_is_refused_when_it_is_chosen(page):
    page.get_by_role("tab", name="Duties").click()
    picture = {"name": "scan.png", "mimeType": "image/png", "buffer": b"no"}
    page.get_by_label("Agreement or policy: choose a file").set_input_files(picture)
    expect(shown(page).get_by_role("alert")).to_contain_text("scan.png is a picture")
    assert shown(page).get_by_role("listitem").count() == 0


def test_a_refusal_is_worded_for_a_visitor(page):
    refusal = {"error": "timeout", "message": "Serve with a longer --timeout."}
    page.route("**/v1/*", lambda route: route.fulfill(status=504, json=refusal))
    page.get_by_role("button", name="Swapped roles").click()
    expect(shown(page).get_by_role("alert")).to_contain_text("Try a shorter text")


def test_a_cancelled_check_does_not_hold_up_the_next_question(page, server):
    claims = " ".join(f"Clerk {n} of the depot signed order {7 * n} in May." for n in range(900))
    [worker] = [each for each in server.workers if each.memory_info().rss > 200e6]
    start = worker.cpu_times().user
    page.get_by_role("tab", name="Check").click()
    paste = "(field, text) => { field.value = text }"
    page.locator("#text").evaluate(paste, claims)
    page.locator("#sources").evaluate(paste, claims.replace("signed", "later put a name to"))
    page.get_by_role("button", name="Check", exact=True).click()
    server.until(lambda: worker.cpu_times().user > start + 1)
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("tab", name="Compare").click()
    page.get_by_role("button", name="Swapped roles").click()
    expect(report(page)).to_contain_text("changed places")
    assert not worker.is_running()
