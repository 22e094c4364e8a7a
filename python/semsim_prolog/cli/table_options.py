"""Options for the commands that read and write tables."""

from contextlib import suppress
from pathlib import Path

import click

from semsim_prolog.cli import options
from semsim_prolog.cli.progress import tell
from semsim_prolog.documents.paragraphs import is_wrapped_prose
from semsim_prolog.report.table_output import TableOutput
from semsim_prolog.tables.destination import FORMATS, format_of
from semsim_prolog.tables.user_table import Layout

# Not a Path, which would turn a file called ./- into standard input.
table_file = click.Path(exists=True, dir_okay=False, allow_dash=True)

# The old formats are here so that they get the message that says how to convert them.
_DOCUMENTS = (
    ".md",
    ".markdown",
    ".html",
    ".htm",
    ".xhtml",
    ".docx",
    ".pdf",
    ".doc",
    ".rtf",
    ".odt",
)

_SAMPLE = 20_000

column = click.option(
    "--column",
    metavar="COLUMN",
    help="The sentences' column, by name or number. [default: worked out]",
)
document = click.option(
    "--document/--no-document",
    "as_document",
    default=None,
    help="Read plain text as a document, not as a list. [default: if its lines are wrapped]",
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
resume = click.option(
    "--resume/--no-resume",
    default=True,
    show_default=True,
    help="Go on from where a stopped run with the same -o got to.",
)


def is_document(file: str, *, as_document: bool | None) -> bool:
    """Whether a file that could be a list of sentences is to be read as a document."""
    suffix = Path(file).suffix.lower()
    if suffix in (".csv", ".tsv", ".xlsx", ".xlsm", ".json", ".jsonl", ".ndjson"):
        return False
    if as_document or suffix in _DOCUMENTS:
        return True
    if as_document is False or not Path(file).is_file():
        return False
    with suppress(OSError), Path(file).open(encoding="utf-8", errors="replace") as stream:
        return is_wrapped_prose(stream.read(_SAMPLE))
    return False


def _table_output(
    output: Path | None, output_format: str | None, escape_formulas: bool
) -> TableOutput:
    chosen = output_format or format_of(output)
    if chosen is None:
        raise click.UsageError(
            f"Cannot tell the format from the name {output}. End it in one of "
            f"{', '.join(f'.{name}' for name in FORMATS)}, or give --format."
        )
    out = TableOutput(output, chosen, escape_formulas, tell)
    if chosen == "xlsx" and out.is_terminal:
        raise click.UsageError("A terminal cannot show a workbook. Name a file with -o.")
    return out


table_output = options.group(
    "out",
    _table_output,
    output,
    click.option(
        "--format",
        "output_format",
        type=click.Choice(FORMATS),
        help="The output's format. [default: by the extension of -o, or csv]",
    ),
    click.option(
        "--escape-formulas/--no-escape-formulas",
        default=True,
        show_default=True,
        help="In CSV and TSV, put ' before text that a spreadsheet would run.",
    ),
)
