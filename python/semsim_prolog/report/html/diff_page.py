"""The page of `diff`: both versions side by side."""

from __future__ import annotations

from semsim_prolog.report.diff_text import KIND_MEANINGS, reason_of, remarks, renamings, tally
from semsim_prolog.report.html.templating import render
from semsim_prolog.report.places import unread_notes
from semsim_prolog.report.redline import redline
from semsim_prolog.tasks.diff.changes import Diff


def diff_page(diff: Diff) -> str:
    used = (reason_of, redline, remarks, renamings, tally, unread_notes)
    helpers = {each.__name__: each for each in used}
    parties = [*dict.fromkeys(each for change in diff.changes for each in change.parties)]
    return render("diff.html", diff=diff, parties=parties, meanings=KIND_MEANINGS, **helpers)
