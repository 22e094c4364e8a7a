"""Footnotes in a PDF, and the places that cite them."""

import re

from semsim_prolog.documents.extract import SUPERSCRIPTS, Anchor
from semsim_prolog.documents.formats.pdf.geometry import Run
from semsim_prolog.documents.formats.pdf.page import Page
from semsim_prolog.documents.formats.pdf.type import NOTE_MARK, Body

_RAISED = re.compile("(?<=[^¹²³⁰⁴-⁹⁻])[¹²³⁰⁴-⁹]+")
_POWER_BASE = re.compile(r"(?:\d|\b[^\W\d]{1,2})$")


def take_notes(page: Page, body: Body) -> dict[str, list[Run]]:
    """Footnotes end a page, and start with a raised number, or with a number in small type."""
    runs = page.runs
    small = len(runs)
    while small and runs[small - 1].size < 0.92 * body.size:
        small -= 1
    starts = (
        index
        for index, run in enumerate(runs)
        if index and NOTE_MARK.match(run.text) and (index >= small or not run.text[0].isdecimal())
    )
    start = next(starts, len(runs))
    page.runs = runs[:start]
    notes: dict[str, list[Run]] = {}
    for run in runs[start:]:
        if mark := NOTE_MARK.match(run.text):
            name = _name(page, mark[0])
        notes.setdefault(name, []).append(run)
    if notes:
        _cite(page, set(notes))
    return notes


def _name(page: Page, mark: str) -> str:
    return f"{page.number} {mark.strip().translate(SUPERSCRIPTS)}"


def _cite(page: Page, names: set[str]) -> None:
    """A raised number after "m" or "10" is a power, unless nothing else cites its note."""
    marks = [
        (run, mark, _POWER_BASE.search(run.text[: mark.start()][-3:]) is not None)
        for run in page.runs
        for mark in _RAISED.finditer(run.text)
        if _name(page, mark[0]) in names
    ]
    cited = {mark[0] for _, mark, may_be_power in marks if not may_be_power}
    for run, mark, may_be_power in reversed(marks):
        if may_be_power and mark[0] in cited:
            continue
        start, end = mark.span()
        run.text = run.text[:start] + run.text[end:]
        moved = [
            anchor._replace(start=_moved(anchor.start, mark), end=_moved(anchor.end, mark))
            for anchor in run.anchors
        ]
        last = len(run.text[:start].rstrip())
        run.anchors = [*moved, Anchor("note", last - 1, last, _name(page, mark[0]))]


def _moved(offset: int, removed: re.Match[str]) -> int:
    return offset if offset <= removed.start() else max(removed.start(), offset - len(removed[0]))
