"""`semsim-prolog diff`: what changed in meaning between two versions of a document."""

import json
import os
import sys
from pathlib import Path

import click

from semsim_prolog.cli import options
from semsim_prolog.cli.progress import progress, tell, warn

EXAMPLES = """\b
Examples:
  semsim-prolog diff lease-2024.docx lease-2025.pdf --html changes.html
  semsim-prolog diff old/terms.md terms.md --fail-on meaning
  semsim-prolog diff csa-1.md csa-2.md --party Customer --order significance
  semsim-prolog diff prices.csv prices.xlsx
  git difftool --no-prompt --extcmd "semsim-prolog diff" main -- terms.md
"""

_COLOURS = {
    **dict.fromkeys(("contradicted", "removed", "old"), "red"),
    **dict.fromkeys(("added", "new"), "green"),
    **dict.fromkeys(("stronger", "weaker"), "magenta"),
    **dict.fromkeys(("reworded", "moved"), "blue"),
    "changed": "yellow",
}
_document = click.Path(exists=True, dir_okay=False, allow_dash=True)


@click.command("diff", epilog=EXAMPLES)
@click.argument("old", type=_document)
@click.argument("new", type=_document)
@click.option("--all", "everything", is_flag=True, help="Also list what was reworded or moved.")
@click.option(
    "--fail-on",
    type=click.Choice(["meaning", "any"]),
    help="Exit with 3 if the meaning changed, or if there is any change or renaming.",
)
@click.option("--party", metavar="NAME", help="Only changes to this party's duties and rights.")
@click.option(
    "--order",
    type=click.Choice(["document", "significance"]),
    default="document",
    show_default=True,
    help="How to order the changes.",
)
@options.as_json
@options.html
@options.proving
def command(
    old: str,
    new: str,
    everything: bool,
    fail_on: str | None,
    party: str | None,
    order: str,
    as_json: bool,
    html: Path | None,
    scoring: options.Scoring,
) -> None:
    """Say what changed in meaning from the document OLD to the document NEW.

    Each is text, Markdown, HTML, DOCX, PDF, JSON, JSON Lines, CSV or XLSX, and one may be - for
    standard input. Tables are compared row by row, whatever their order.
    """
    if old == new == "-":
        raise click.UsageError("Only one version can come from standard input.")
    if html:
        options.claim_output(html, old, new, *scoring.files)
    # Git gives the null device for a file that was created or deleted.
    versions = [options.read_document(file, allow_empty=file == os.devnull) for file in (old, new)]

    # Slow to import, so a bad input file is reported first.
    from semsim_prolog.report.diff_text import diff_text
    from semsim_prolog.tasks.diff.comparing import Comparison

    comparison = Comparison(versions[0], versions[1], scoring.settings())
    with progress("Proving", len(comparison.revisions)) as advance:
        whole = comparison.diff(advance)
    diff = whole if party is None else whole.for_party(party)
    diff = diff.by_significance() if order == "significance" else diff
    if html:
        from semsim_prolog.report.html import save_page
        from semsim_prolog.report.html.diff_page import diff_page

        save_page(html, diff_page(diff))
    warn(diff.warnings)
    if as_json:
        click.echo(json.dumps(diff.to_json(), indent=2))
    else:
        click.echo(diff_text(diff, _painted, everything=everything))
    if others := sum(c.changes_meaning for c in whole.changes) - sum(
        c.changes_meaning for c in diff.changes
    ):
        tell(
            f"Without --party: {others:,} more, in passages with no duty or right of {diff.party}."
        )
    if fail_on and (whole.changes_meaning if fail_on == "meaning" else whole.differs):
        sys.exit(options.FAILED_CHECK)


def _painted(role: str, words: str) -> str:
    return words if os.environ.get("NO_COLOR") else click.style(words, _COLOURS[role], bold=True)
