"""The pages of `check`: a text marked up beside its sources, and a table of checked rows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TextIO

from semsim_prolog.report.check_text import CHECK_WORDS, grounds, tally, worst_first
from semsim_prolog.report.html.check_marking import marked_source, marked_text
from semsim_prolog.report.html.templating import environment, render, writable
from semsim_prolog.report.places import located, unread_notes
from semsim_prolog.tasks.check.findings import Check

_HELPERS = {
    "check_words": CHECK_WORDS,
    "grounds": grounds,
    "located": located,
    "tally": tally,
    "unread_notes": unread_notes,
    "worst_first": worst_first,
}


def check_page(check: Check) -> str:
    sources = [(source.file, marked_source(check, source)) for source in check.sources]
    return render("check.html", check=check, text=marked_text(check), sources=sources, **_HELPERS)


def write_checks_page(
    stream: TextIO,
    columns: Sequence[str],
    rows: Iterable[tuple[Sequence[object], Check]],
    title: str,
) -> None:
    """Write each row as it arrives."""
    page = environment().get_template("checks.html")
    for part in page.generate(title=title, columns=columns, rows=rows, **_HELPERS):
        stream.write(writable(part))
