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

from semsim_prolog.batch.destination import check_not_input, open_destination
from semsim_prolog.batch.formats import FORMATS, format_of
from semsim_prolog.batch.result_columns import OutputRow, names_beside, result_cells, result_columns
from semsim_prolog.cli.progress import tell
from semsim_prolog.tables.delimited_writer import write_delimited
from semsim_prolog.tables.json_lines_writer import write_json_lines
from semsim_prolog.tables.row import Cell
from semsim_prolog.tables.workbook_writer import MAX_CELL_CHARACTERS, check_fits, write_workbook


@dataclass(frozen=True, slots=True)
class TableOutput:
    """A file, or standard output where `path` is None, and how to write to it."""

    path: Path | None
    format: str
    escape_formulas: bool

    @classmethod
    def choose(
        cls,
        path: Path | None,
        output_format: str | None,
        escape_formulas: bool,
        inputs: Iterable[str | Path | None],
    ) -> TableOutput:
        path = None if path == Path("-") else path
        check_not_input(path, inputs)
        chosen = output_format or format_of(path)
        if chosen is None:
            raise click.UsageError(
                f"Cannot tell the format from the name {path}. End it in one of "
                f"{', '.join(f'.{name}' for name in FORMATS)}, or give --format."
            )
        output = cls(path, chosen, escape_formulas)
        if chosen == "xlsx" and output.is_terminal:
            raise click.UsageError("A terminal cannot show a workbook. Name a file with -o.")
        return output

    @property
    def is_terminal(self) -> bool:
        return self.path is None and sys.stdout.isatty()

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

        with open_destination(self.path) as stream:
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
