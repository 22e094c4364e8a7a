"""`semsim-prolog check`: whether each claim of a text is borne out by its sources."""

from __future__ import annotations

import json
import math
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click
from click.core import ParameterSource

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.progress import progress, tell, warn
from semsim_prolog.report.table_output import Presentation, PresentedRow, TableOutput
from semsim_prolog.tables.faithfulness import read_faithfulness
from semsim_prolog.tables.fields import find_field
from semsim_prolog.tables.result_columns import row_as_json
from semsim_prolog.tables.user_table import Layout, open_table

if TYPE_CHECKING:
    from semsim_prolog.tasks.check.findings import Check

EXAMPLES = """\b
Examples:
  semsim-prolog check summary.txt --against report.pdf --html check.html
  semsim-prolog check answer.md --against a.docx --against b.html --fail-on unsupported
  semsim-prolog check reply.txt --against order.json --against prices.xlsx
  semsim-prolog check log.jsonl --text answer --source contexts --question question -o out.csv
  semsim-prolog check log.jsonl --text output.answer --source docs --gold faithful -o out.csv
"""

_FOR_A_TEXT = ("against", "as_json", "html")
_FOR_A_TABLE = (
    *("text", "source", "gold", "output", "output_format", "escape_formulas"),
    *("header", "sheet", "encoding", "jobs", "scheduler", "resume"),
)
_COLOURS = {"supported": "green", "unsupported": "yellow", "contradicted": "red"}
# Checking a row is as much work as scoring about this many pairs.
_PAIRS_IN_A_ROW = 50


class _ColumnNames(NamedTuple):
    text: str
    sources: Sequence[str]
    question: str | None
    gold: str | None


class _Gate(NamedTuple):
    min_support: float | None
    fail_on: str | None

    def stops(self, check: Check) -> bool:
        return bool(self.fail_on and check.fails(self.fail_on))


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
@click.option(
    "--min-support",
    type=click.FloatRange(0, 1),
    metavar="P",
    help="The least support of a supported claim. It never overrules logic.",
)
@options.as_json
@options.html
@options.proving
@click.option(
    "--text", metavar="COLUMN", help="In a table, the column of the texts, such as output.answer."
)
@click.option(
    "--source", metavar="COLUMN", multiple=True, help="In a table, a column of sources. Repeatable."
)
@click.option(
    "--gold",
    metavar="COLUMN",
    help="In a table, your labels of which texts are faithful. Prints AUC and the error rates.",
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
    min_support: float | None,
    as_json: bool,
    html: Path | None,
    scoring: options.Scoring,
    text: str | None,
    source: Sequence[str],
    gold: str | None,
    out: TableOutput,
    layout: Layout,
    workers: options.Workers,
    resume: bool,
) -> None:
    """Check each claim of the text in FILE, or in standard input for -, against its sources.

    With --text and --source, FILE is a table, and each row is checked against its own sources.
    """
    if min_support is not None and math.isnan(min_support):
        raise click.UsageError("--min-support must be a number from 0 to 1.")
    gate = _Gate(min_support, fail_on)
    if against:
        _refuse(_FOR_A_TABLE, "is for a table, and --against for one text")
        check = _check_text(file, against, question, scoring, html, min_support, as_json=as_json)
        failed = gate.stops(check)
    elif text and source:
        _refuse(_FOR_A_TEXT, "is for one text. For a table, give -o or --format")
        options.claim_output(out.output, file, *scoring.files)
        names = _ColumnNames(text, source, question, gold)
        failed = _check_table(file, names, scoring, out, layout, workers, gate, resume=resume)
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
    min_support: float | None,
    *,
    as_json: bool,
) -> Check:
    if html:
        options.claim_output(html, file, *against, *scoring.files)
    text = options.read_document(file, allow_empty=True, as_prose=True)
    sources = [options.read_document(str(path)) for path in dict.fromkeys(against)]

    # Slow to import, so a bad input file is reported first.
    from semsim_prolog.report.check_text import check_text
    from semsim_prolog.tasks.check.cases import Case, check_case

    case = Case(text, tuple(("", source) for source in sources), question)
    check = check_case(scoring.settings(), case).held_to(min_support)
    if html:
        from semsim_prolog.report.html import save_page
        from semsim_prolog.report.html.check_page import check_page

        save_page(html, check_page(check))
    warn(check.warnings)
    click.echo(json.dumps(check.to_json(), indent=2) if as_json else check_text(check, _painted))
    return check


def _painted(verdict: str, words: str) -> str:
    return words if os.environ.get("NO_COLOR") else click.style(words, _COLOURS.get(verdict))


def _check_table(
    file: str,
    names: _ColumnNames,
    scoring: options.Scoring,
    out: TableOutput,
    layout: Layout,
    workers: options.Workers,
    gate: _Gate,
    *,
    resume: bool,
) -> bool:
    """Check and write every row, and return whether any fails --fail-on."""
    text, sources, question, gold = names
    settings = scoring.settings()
    with open_table(file, layout, named=[text, *sources, question, gold]) as table:
        tell(*table.notes)
        of_text = find_field(table, text)
        of_sources = dict.fromkeys(find_field(table, name) for name in sources)
        of_question = None if question is None else find_field(table, question)
        labels = None if gold is None else read_faithfulness(table, gold)

        from semsim_prolog.documents import Unread
        from semsim_prolog.report.check_summary import summary_lines
        from semsim_prolog.report.check_text import CHECK_CELLS
        from semsim_prolog.report.html.check_page import write_checks_page
        from semsim_prolog.tasks.check.cases import Columns, check_rows
        from semsim_prolog.tasks.check.checking import checker_for
        from semsim_prolog.tasks.check.summary import Summary
        from semsim_prolog.tasks.checkpoint import resumable

        columns = Columns(of_text, tuple(of_sources), of_question)
        summary = Summary()
        presentation = Presentation(CHECK_CELLS, write_checks_page)
        out.check_room_for(len(table), len(table.columns) + len(CHECK_CELLS))
        checker_for(settings)
        sheets = tuple(
            Unread("", 0, 0, table.name, f"sheet {title}", "another sheet")
            for title in table.unread_sheets
        )
        failed = bool(gate.fail_on and sheets)
        with (
            workers.open(len(table) * _PAIRS_IN_A_ROW) as executor,
            resumable(executor, out.output, settings, tell, resume=resume) as saving,
            progress("Checking", len(table), hidden=out.is_terminal) as advance,
        ):

            def rows() -> Iterator[PresentedRow[Check]]:
                nonlocal failed
                for row, found in check_rows(table, columns, settings, saving):
                    check = found.held_to(gate.min_support)
                    summary.add(check)
                    failed |= gate.stops(check)
                    result = replace(check, unread=check.unread + sheets)
                    yield row.cells, {"input": row_as_json(table.columns, row)}, result
                    advance(1)

            out.present(table.columns, rows(), presentation, f"Check of {Path(table.name).name}")
    tell(*summary_lines(summary, labels))
    if gate.fail_on and sheets:
        tell("The other sheets were not checked, which fails --fail-on. Name one with --sheet.")
    return failed
