"""Writing the rows of `score` and `match` in the format that was asked for."""

from __future__ import annotations

import io
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import IO

import click

from semsim_prolog.cli import options, table_options
from semsim_prolog.cli.progress import tell
from semsim_prolog.tables.delimited_writer import write_delimited
from semsim_prolog.tables.destination import check_not_input, open_destination
from semsim_prolog.tables.formats import FORMATS, format_of
from semsim_prolog.tables.json_lines_writer import write_json_lines
from semsim_prolog.tables.result_columns import (
    OutputRow,
    names_beside,
    result_cells,
    result_columns,
)
from semsim_prolog.tables.row import Cell
from semsim_prolog.tables.workbook_writer import MAX_CELL_CHARACTERS, check_fits, write_workbook


@dataclass(frozen=True, slots=True)
class TableOutput:
    """The file `output`, or standard output where that is None, and how to write to it."""

    output: Path | None
    output_format: str | None
    escape_formulas: bool

    def check(self, inputs: Iterable[str | Path | None]) -> None:
        """Refuse an output that cannot be written as asked, before any input is read."""
        check_not_input(self.output, inputs)
        if self.format == "xlsx" and self.is_terminal:
            raise click.UsageError("A terminal cannot show a workbook. Name a file with -o.")

    @property
    def format(self) -> str:
        chosen = self.output_format or format_of(self.output)
        if chosen is None:
            raise click.UsageError(
                f"Cannot tell the format from the name {self.output}. End it in one of "
                f"{', '.join(f'.{name}' for name in FORMATS)}, or give --format."
            )
        return chosen

    @property
    def is_terminal(self) -> bool:
        return self.output is None and sys.stdout.isatty()

    def check_room(self, rows: int, columns: Sequence[str], method: str) -> None:
        """Refuse a table that the format cannot hold, before any work is done."""
        if self.format == "xlsx":
            check_fits(rows, len(columns) + len(result_columns(method)))

    def write(
        self, columns: Sequence[str], rows: Iterable[OutputRow], method: str, title: str
    ) -> Counter[str]:
        """Write every row, and count their statuses."""
        statuses: Counter[str] = Counter()

        def counted() -> Iterator[OutputRow]:
            for row in rows:
                statuses[row.result.status] += 1
                yield row

        with open_destination(self.output) as stream:
            # A fault in the model or the workers then shows before any header does.
            remaining = counted()
            first = next(remaining, None)
            started = chain([first] if first else [], remaining)
            if self.format == "jsonl":
                write_json_lines(
                    stream, ({**row.result.to_json(), **row.fields} for row in started)
                )
            elif self.format == "html":
                _write_page(stream, columns, started, title)
            else:
                self._write_cells(stream, columns, started, result_columns(method))
        return statuses

    def _write_cells(
        self,
        stream: IO[bytes],
        columns: Sequence[str],
        rows: Iterable[OutputRow],
        added: Sequence[str],
    ) -> None:
        names = names_beside(columns, added)
        for usual, name in zip(added, names, strict=True):
            if name != usual:
                tell(f"The input has a column called {usual}, so the result's is called {name}.")
        header: list[Cell] = [*columns, *names]
        cells = ([*row.cells, *result_cells(row.result, added)] for row in rows)
        if self.format != "xlsx":
            delimiter = "\t" if self.format == "tsv" else ","
            lines = chain([header], cells)
            write_delimited(stream, lines, delimiter, escape_formulas=self.escape_formulas)
        elif cut := write_workbook(stream, [*columns, *names], cells):
            limit = f"a workbook's limit of {MAX_CELL_CHARACTERS:,} characters"
            tell(f"Cells cut to {limit}, and marked: {cut:,}. CSV keeps them whole.")


output_options = options.group(
    "out",
    TableOutput,
    table_options.output,
    table_options.output_format,
    table_options.escape_formulas,
)


def status_counts(statuses: Counter[str]) -> str:
    """Such as `2 empty, 1 too_long`."""
    return ", ".join(f"{count:,} {name}" for name, count in statuses.most_common() if name != "ok")


def _write_page(
    stream: IO[bytes], columns: Sequence[str], rows: Iterable[OutputRow], title: str
) -> None:
    from semsim_prolog.report.html import write_table_page

    text = io.TextIOWrapper(stream, "utf-8", newline="", write_through=True)
    try:
        write_table_page(text, columns, ((row.cells, row.result) for row in rows), title=title)
    finally:
        text.detach()
