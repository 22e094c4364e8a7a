"""`semsim-prolog duties`: who must, may or must not do what."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.progress import progress, tell, warn
from semsim_prolog.tables.destination import format_of, open_destination

if TYPE_CHECKING:
    from semsim_prolog.report.duties_text import Listing
    from semsim_prolog.tables.row import Cell

EXAMPLES = """\b
Examples:
  semsim-prolog duties lease.docx
  semsim-prolog duties terms.pdf --party Customer
  semsim-prolog duties contract.docx schedule.docx -o register.xlsx
"""

_OWN_FORMATS = {".json": "json", ".txt": "text"}


@click.command("duties", epilog=EXAMPLES)
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=table_options.table_file)
@click.option("--party", metavar="NAME", help="Only this party's, by any of its names.")
@options.as_json
@table_options.output
def command(files: tuple[str, ...], party: str | None, as_json: bool, output: Path | None) -> None:
    """List who must, may, must not or need not do what, by party.

    A FILE is text, Markdown, HTML, DOCX or PDF, or - for standard input. With -o, the name's
    ending chooses a register in XLSX, CSV or TSV, a page in HTML, JSON, JSON Lines or text.
    """
    suffix = output.suffix.lower() if output else ".txt"
    chosen = "json" if as_json else _OWN_FORMATS.get(suffix) or format_of(output)
    if chosen is None or (as_json and suffix in (".xlsx", ".csv", ".tsv", ".html")):
        raise click.UsageError(
            f"{output} is no name for {'JSON' if as_json else 'the results'}. End it in "
            + (".json." if as_json else ".xlsx, .csv, .tsv, .html, .json, .jsonl or .txt.")
        )
    if files.count("-") > 1:
        raise click.UsageError("Only one document can come from standard input.")
    options.claim_output(output, *files)
    documents = [options.read_document(file) for file in dict.fromkeys(files)]

    # Slow to import, so a bad input file is reported first.
    from semsim_prolog.report.duties_text import Listing, tally
    from semsim_prolog.report.places import unread_notes
    from semsim_prolog.tasks.duties.findings import check_party
    from semsim_prolog.tasks.duties.register import register_of

    with progress("Reading", sum(len(each.sentences) for each in documents)) as advance:
        registers = [register_of(each, advance) for each in documents]
    check_party(party, [each.names for each in registers])
    listings = [Listing(each, each.entries_of(party)) for each in registers]
    with open_destination(output) as stream:
        _write(stream, chosen, listings)
    for document in documents:
        warn(document.warnings)
        tell(*unread_notes(document.unread) if chosen != "text" else ())
    entries = [entry for each in listings for entry in each.entries]
    if output or (as_json and not entries):
        tell(tally(entries))
    if party and (others := sum(len(each.unsettled(party)) for each in registers)):
        tell(f"Without --party: {others:,} more, of no named party or of a role that it may have.")


def _write(stream: IO[bytes], chosen: str, listings: Sequence[Listing]) -> None:
    from semsim_prolog.report.duties_text import COLUMNS, cells, duties_text
    from semsim_prolog.report.html.duties_page import duties_page
    from semsim_prolog.tables.delimited_writer import write_delimited
    from semsim_prolog.tables.json_lines import write_json_lines
    from semsim_prolog.tables.workbook_writer import write_workbook

    entries = [entry for each in listings for entry in each.entries]
    if chosen == "xlsx":
        write_workbook(stream, COLUMNS, map(cells, entries))
    elif chosen in ("csv", "tsv"):
        rows: list[Sequence[Cell]] = [COLUMNS, *map(cells, entries)]
        write_delimited(stream, rows, "," if chosen == "csv" else "\t", escape_formulas=True)
    elif chosen == "jsonl":
        write_json_lines(stream, (each.duty.to_json() for each in entries))
    elif chosen == "json":
        stream.write(
            json.dumps([each.duty.to_json() for each in entries], indent=2).encode() + b"\n"
        )
    else:
        text = duties_page(listings) if chosen == "html" else duties_text(listings) + "\n"
        stream.write(text.encode(errors="backslashreplace"))
