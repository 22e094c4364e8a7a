"""Writing the rows of `score` and `match` in the format that was asked for."""

import io
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import IO

from semsim_prolog.report.assumption_rules import saving_rules
from semsim_prolog.tables.delimited_writer import write_delimited
from semsim_prolog.tables.destination import open_destination
from semsim_prolog.tables.json_lines import write_json_lines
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
    format: str
    escape_formulas: bool
    tell: Callable[[str], None]

    @property
    def is_terminal(self) -> bool:
        return self.output is None and sys.stdout.isatty()

    def check_room(self, rows: int, columns: Sequence[str], method: str) -> None:
        """Refuse a table that the format cannot hold, before any work is done."""
        if self.format == "xlsx":
            check_fits(rows, len(columns) + len(result_columns(method)))

    def write(
        self,
        columns: Sequence[str],
        rows: Iterable[OutputRow],
        method: str,
        title: str,
        rules: Path | None = None,
    ) -> Counter[str]:
        """Write every row, and count their statuses. Their assumptions go to the file `rules`."""
        statuses: Counter[str] = Counter()

        def counted() -> Iterator[OutputRow]:
            for row in rows:
                statuses[row.result.status] += 1
                save(row.result)
                yield row

        with saving_rules(rules) as save, open_destination(self.output) as stream:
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
                self.tell(f"The input has a column called {usual}, so the result's is {name}.")
        header: list[Cell] = [*columns, *names]
        cells = ([*row.cells, *result_cells(row.result, added)] for row in rows)
        if self.format != "xlsx":
            delimiter = "\t" if self.format == "tsv" else ","
            lines = chain([header], cells)
            write_delimited(stream, lines, delimiter, escape_formulas=self.escape_formulas)
        elif cut := write_workbook(stream, [*columns, *names], cells):
            limit = f"a workbook's limit of {MAX_CELL_CHARACTERS:,} characters"
            self.tell(f"Cells cut to {limit}, and marked: {cut:,}. CSV keeps them whole.")


def _write_page(
    stream: IO[bytes], columns: Sequence[str], rows: Iterable[OutputRow], title: str
) -> None:
    from semsim_prolog.report.html import write_table_page

    text = io.TextIOWrapper(stream, "utf-8", newline="", write_through=True)
    try:
        write_table_page(text, columns, ((row.cells, row.result) for row in rows), title=title)
    finally:
        text.detach()
