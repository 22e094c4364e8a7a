"""Options for the commands that read and write tables."""

from pathlib import Path

import click

from semsim_prolog.cli import options
from semsim_prolog.tables.formats import FORMATS
from semsim_prolog.tables.user_table import Layout

# Not a Path, which would turn a file called ./- into standard input.
table_file = click.Path(exists=True, dir_okay=False, allow_dash=True)

column = click.option(
    "--column",
    metavar="COLUMN",
    help="The sentences' column, by name or number. [default: worked out]",
)
a = click.option(
    "--a",
    metavar="COLUMN",
    help="The first text's column, by name or number. [default: worked out]",
)
b = click.option("--b", metavar="COLUMN", help="The second text's column. [default: worked out]")

layout = options.group(
    "layout",
    Layout,
    click.option(
        "--header/--no-header",
        default=None,
        help="Whether the table has a row of column names. [default: worked out]",
    ),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook. [default: the first]"),
    click.option(
        "--encoding", metavar="NAME", help="Such as mac-roman. [default: Unicode or Windows-1252]"
    ),
)

output = click.option(
    "-o",
    "--output",
    type=options.new_file,
    callback=lambda context, option, path: None if path == Path("-") else path,
    help="Write to this file. [default: standard output]",
)
output_format = click.option(
    "--format",
    "output_format",
    type=click.Choice(FORMATS),
    help="The output's format. [default: by the extension of -o, or csv]",
)
escape_formulas = click.option(
    "--escape-formulas/--no-escape-formulas",
    default=True,
    show_default=True,
    help="In CSV and TSV, put ' before text that a spreadsheet would run.",
)
