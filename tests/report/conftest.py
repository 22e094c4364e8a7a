import pytest

from semsim_prolog.logic import Literal, LogicForm, Span
from semsim_prolog.report.html import save_page
from semsim_prolog.results import Conflict, Coverage, Match, Result, Section


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page offline. The test fails if the page loads anything or reports an error."""
    path, faults = tmp_path / "page.html", []
    page = browser.new_page(offline=True)
    page.on("pageerror", lambda fault: faults.append(fault))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))

    def open_page(html, width=1200):
        save_page(path, html)
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(path.as_uri())
        return page

    yield open_page
    page.close()
    assert faults == []


def span(text, word):
    start = text.index(word)
    return Span(word, start, start + len(word))


def clause(text, agent, verb, theme):
    concepts = [("n", agent, "x1"), ("v", verb, "x2"), ("n", theme, "x3")]
    return LogicForm(
        text,
        (
            *(Literal(kind, word, (name,), span(text, word)) for kind, word, name in concepts),
            Literal("sr", "agent", ("x2", "x1"), rule="subject"),
            Literal("sr", "theme", ("x2", "x3"), rule="object"),
        ),
    )


@pytest.fixture(scope="session")
def swapped():
    """A written-out result with one of each kind of finding."""
    a, b = "The tenant pays the landlord monthly.", "The owner pays the tenant."
    return Result(
        a,
        b,
        "graded",
        2.5,
        verdict="related",
        coverage=Coverage(0.5, 0.999),
        conflicts=(
            Conflict("role_swap", span(a, "tenant"), span(b, "owner"), "Who pays differs."),
        ),
        matches=(
            Match(span(a, "pays"), span(b, "pays"), "same word"),
            Match(span(a, "landlord"), span(b, "owner"), "hypernym (WordNet)"),
        ),
        only_a=(span(a, "monthly"),),
        warnings=("A: doubtful parse",),
        forms=(clause(a, "tenant", "pay", "landlord"), clause(b, "owner", "pay", "tenant")),
        trace=(Section("A proves B", ("pay_V(x2): kept",)),),
    )


@pytest.fixture(scope="session")
def saying():
    """Builds a result that has the given text in every place that users' words can reach."""

    def build(text):
        whole = Span(text, 0, len(text))
        form = LogicForm(text, (Literal("n", text, (text,)), Literal("sr", text, (text, "x2"))))
        return Result(
            text,
            text,
            "graded",
            1.0,
            verdict="related",
            coverage=Coverage(0, 1),
            conflicts=(Conflict("name", whole, whole, text),),
            matches=(Match(whole, whole, text),),
            only_a=(whole,),
            warnings=(text,),
            details={"verdict_reason": text},
            forms=(form, form),
            trace=(Section(text, (text,)),),
        )

    return build
