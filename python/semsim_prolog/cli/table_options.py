"""Options for the commands that read and write tables."""

from collections.abc import Callable

import click

from semsim_prolog.batch.formats import FORMATS
from semsim_prolog.cli import options

# Not a Path, which would turn a file called ./- into standard input.
table_file = click.Path(exists=True, dir_okay=False, allow_dash=True)

header = click.option(
    "--header/--no-header",
    default=None,
    help="Whether the table has a row of column names. [default: worked out]",
)
sheet = click.option(
    "--sheet", metavar="NAME", help="The sheet of a workbook. [default: the first]"
)
encoding = click.option(
    "--encoding", metavar="NAME", help="Such as mac-roman. [default: Unicode or Windows-1252]"
)
output = click.option(
    "-o", "--output", type=options.new_file, help="Write to this file. [default: standard output]"
)
output_format = click.option(
    "--format",
    "output_format",
    type=click.Choice(FORMATS),
    help="[default: by the extension of -o, or csv]",
)
escape_formulas = click.option(
    "--escape-formulas/--no-escape-formulas",
    default=True,
    show_default=True,
    help="In CSV and TSV, put ' before text that a spreadsheet would run.",
)


def for_score_and_match(command: Callable[..., None]) -> Callable[..., None]:
    scoring = (options.method, options.model, options.glossary, options.rules)
    files = (header, sheet, encoding, escape_formulas)
    listed = (output, output_format, *scoring, *files, options.jobs, options.scheduler)
    for option in reversed(listed):
        command = option(command)
    return command


def check_workers(jobs: int | None, scheduler: str | None) -> None:
    if jobs is not None and scheduler is not None:
        raise click.UsageError(
            "--jobs is for this machine and --scheduler for a cluster. Give one."
        )
