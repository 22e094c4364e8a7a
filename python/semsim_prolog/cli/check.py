"""`semsim-prolog check`: whether each claim of a text is borne out by its sources."""

from __future__ import annotations

import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.progress import progress, tell, warn
from semsim_prolog.report.table_output import Presentation, PresentedRow, TableOutput
from semsim_prolog.tables.columns import find_column
from semsim_prolog.tables.result_columns import row_as_json
from semsim_prolog.tables.user_table import Layout, open_table

if TYPE_CHECKING:
    from semsim_prolog.documents import Document
    from semsim_prolog.tasks.check.findings import Check

EXAMPLES = """\b
Examples:
  semsim-prolog check summary.txt --against report.pdf --html check.html
  semsim-prolog check answer.md --against a.docx --against b.html --fail-on unsupported
  semsim-prolog check reply.txt --against order.json --against prices.xlsx
  semsim-prolog check log.jsonl --text answer --source contexts --question question -o out.csv
"""

_FOR_A_TEXT = ("against", "as_json", "html")
_FOR_A_TABLE = (
    *("text", "source", "output", "output_format", "escape_formulas"),
    *("header", "sheet", "encoding", "jobs", "scheduler", "resume"),
)
_COLOURS = {"supported": "green", "unsupported": "yellow", "contradicted": "red"}
# Checking a row is as much work as scoring about this many pairs.
_PAIRS_IN_A_ROW = 50


@click.command("check", epilog=EXAMPLES)
@click.argument("file", type=table_options.table_file)
@click.option(
    "--against",
    type=options.existing_file,
    multiple=True,
    help="A source: text, Markdown, HTML, DOCX, PDF, JSON, CSV or XLSX. Repeat it for more.",
)
@click.option("--question", metavar="TEXT", help="What the text answers. In a table, its column.")
@click.option(
    "--fail-on",
    type=click.Choice(["contradicted", "unsupported"]),
    help="Exit with 3 if a text is this or worse, or could not all be checked.",
)
@options.as_json
@options.html
@options.proving
@click.option("--text", metavar="COLUMN", help="In a table, the column of the texts.")
@click.option(
    "--source", metavar="COLUMN", multiple=True, help="In a table, a column of sources. Repeatable."
)
@table_options.table_output
@table_options.layout
@options.workers
@table_options.resume
def command(
    file: str,
    against: Sequence[Path],
    question: str | None,
    fail_on: str | None,
    as_json: bool,
    html: Path | None,
    scoring: options.Scoring,
    text: str | None,
    source: Sequence[str],
    out: TableOutput,
    layout: Layout,
    workers: options.Workers,
    resume: bool,
) -> None:
    """Check each claim of the text in FILE, or in standard input for -, against its sources.

    With --text and --source, FILE is a table, and each row is checked against its own sources.
    """
    if against:
        _refuse(_FOR_A_TABLE, "is for a table, and --against for one text")
        checks = [_check_text(file, against, question, scoring, html, as_json=as_json)]
        failed = bool(fail_on and checks[0].fails(fail_on))
    elif text and source:
        _refuse(_FOR_A_TEXT, "is for one text. For a table, give -o or --format")
        options.claim_output(out.output, file, *scoring.files)
        names = text, source, question
        failed = _check_table(file, names, scoring, out, layout, workers, fail_on, resume=resume)
    else:
        raise click.UsageError(
            "Name the sources: --against FILE for one text, or --text COLUMN and --source COLUMN "
            "for a table."
        )
    if failed:
        sys.exit(options.FAILED_CHECK)


def _refuse(names: Sequence[str], why: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        given = context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
        if given and option.name in names:
            raise click.UsageError(f"{option.opts[0]} {why}.")


def _check_text(
    file: str,
    against: Sequence[Path],
    question: str | None,
    scoring: options.Scoring,
    html: Path | None,
    *,
    as_json: bool,
) -> Check:
    if html:
        options.claim_output(html, file, *against, *scoring.files)
    text = _read_text(file)
    sources = [options.read_document(str(path)) for path in dict.fromkeys(against)]

    # Slow to import, so a bad input file is reported first.
    from semsim_prolog.report.check_text import check_text
    from semsim_prolog.tasks.check.checking import checker_for

    checker = checker_for(scoring.settings())
    check = checker.check(text, checker.index(sources), question)
    if html:
        from semsim_prolog.report.html import save_page
        from semsim_prolog.report.html.check_page import check_page

        save_page(html, check_page(check))
    warn(check.warnings)
    click.echo(json.dumps(check.to_json(), indent=2) if as_json else check_text(check, _painted))
    return check


def _read_text(file: str) -> Document:
    from semsim_prolog.documents import read_bytes, read_file
    from semsim_prolog.documents.limits import MAX_FILE_BYTES

    if file != "-":
        return read_file(file, allow_empty=True, as_prose=True)
    content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    return read_bytes(content, "standard input", allow_empty=True, as_prose=True)


def _painted(verdict: str, words: str) -> str:
    return words if os.environ.get("NO_COLOR") else click.style(words, _COLOURS.get(verdict))


def _check_table(
    file: str,
    names: tuple[str, Sequence[str], str | None],
    scoring: options.Scoring,
    out: TableOutput,
    layout: Layout,
    workers: options.Workers,
    fail_on: str | None,
    *,
    resume: bool,
) -> bool:
    """Check and write every row, and return whether any fails --fail-on."""
    text, sources, question = names
    settings = scoring.settings()
    outcomes: Counter[str] = Counter()
    with open_table(file, layout, named=[text, *sources, question]) as table:
        tell(*table.notes)
        of_text = find_column(table, text)
        of_sources = dict.fromkeys(find_column(table, name) for name in sources)
        of_question = None if question is None else find_column(table, question)

        from semsim_prolog.documents import Unread
        from semsim_prolog.report.check_text import CHECK_CELLS
        from semsim_prolog.report.html.check_page import write_checks_page
        from semsim_prolog.tasks.check.cases import Columns, check_rows
        from semsim_prolog.tasks.check.checking import checker_for
        from semsim_prolog.tasks.checkpoint import resumable

        columns = Columns(of_text, tuple((table.columns[at], at) for at in of_sources), of_question)
        presentation = Presentation(CHECK_CELLS, write_checks_page)
        out.check_room_for(len(table), len(table.columns) + len(CHECK_CELLS))
        checker_for(settings)
        sheets = tuple(
            Unread("", 0, 0, table.name, f"sheet {title}", "another sheet")
            for title in table.unread_sheets
        )
        failed = bool(fail_on and sheets)
        with (
            workers.open(len(table) * _PAIRS_IN_A_ROW) as executor,
            resumable(executor, out.output, settings, tell, resume=resume) as saving,
            progress("Checking", len(table), hidden=out.is_terminal) as advance,
        ):

            def rows() -> Iterator[PresentedRow[Check]]:
                nonlocal failed
                for row, check in check_rows(table, columns, settings, saving):
                    outcomes[check.verdict or f"not checked ({check.status})"] += 1
                    failed |= bool(fail_on and check.fails(fail_on))
                    result = replace(check, unread=check.unread + sheets)
                    yield row.cells, {"input": row_as_json(table.columns, row)}, result
                    advance(1)

            out.present(table.columns, rows(), presentation, f"Check of {Path(table.name).name}")
    if outcomes:
        tell(f"Rows: {', '.join(f'{count:,} {name}' for name, count in outcomes.most_common())}.")
    if fail_on and sheets:
        tell("The other sheets were not checked, which fails --fail-on. Name one with --sheet.")
    return failed
