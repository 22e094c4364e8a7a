"""Writing the rows of `score`, `match` and `check` in the format that was asked for."""

import io
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import IO, Any, Generic, Protocol, TextIO, TypeAlias, TypeVar

from semsim_prolog.report.assumption_rules import saving_rules
from semsim_prolog.results import Result
from semsim_prolog.tables.delimited_writer import write_delimited
from semsim_prolog.tables.destination import open_destination
from semsim_prolog.tables.json_lines import write_json_lines
from semsim_prolog.tables.result_columns import OutputRow, names_beside, result_cells
from semsim_prolog.tables.row import Cell
from semsim_prolog.tables.workbook_writer import MAX_CELL_CHARACTERS, check_fits, write_workbook


class Outcome(Protocol):
    @property
    def status(self) -> str: ...

    def to_json(self) -> dict[str, Any]: ...


R = TypeVar("R", bound=Outcome)
# The input's cells (for tables), the input's fields (for JSON Lines), and the outcome.
PresentedRow: TypeAlias = tuple[Sequence[Cell], Mapping[str, Any], R]


@dataclass(frozen=True, slots=True)
class Presentation(Generic[R]):
    """How to show one kind of outcome: as a table's added columns, and as an HTML page."""

    cells: Mapping[str, Callable[[R], Cell]]
    write_page: Callable[[TextIO, Sequence[str], Iterable[tuple[Sequence[Cell], R]], str], None]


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
        self.check_room_for(rows, len(columns) + len(result_cells(method)))

    def check_room_for(self, rows: int, columns: int) -> None:
        """Refuse a table that the format cannot hold, before any work is done."""
        if self.format == "xlsx":
            check_fits(rows, columns)

    def write(
        self,
        columns: Sequence[str],
        rows: Iterable[OutputRow],
        method: str,
        title: str,
        rules: Path | None = None,
    ) -> Counter[str]:
        """Write scored pairs with `present`, and save their assumptions to the file `rules`."""
        presentation = Presentation(result_cells(method), _pairs_page)
        with saving_rules(rules) as save:

            def saved() -> Iterator[OutputRow]:
                for row in rows:
                    save(row.result)
                    yield row

            return self.present(columns, saved(), presentation, title)

    def present(
        self,
        columns: Sequence[str],
        rows: Iterable[PresentedRow[R]],
        presentation: Presentation[R],
        title: str,
    ) -> Counter[str]:
        """Write every row, and count their statuses."""
        statuses: Counter[str] = Counter()

        def counted() -> Iterator[PresentedRow[R]]:
            for cells, fields, outcome in rows:
                statuses[outcome.status] += 1
                yield cells, fields, outcome

        with open_destination(self.output) as stream:
            # Compute the first row before the header, so that an early failure writes nothing.
            remaining = counted()
            first = next(remaining, None)
            started = chain([first] if first else [], remaining)
            if self.format == "jsonl":
                records = ({**outcome.to_json(), **fields} for _, fields, outcome in started)
                write_json_lines(stream, records)
            elif self.format == "html":
                text = io.TextIOWrapper(stream, "utf-8", newline="", write_through=True)
                try:
                    shown = ((cells, outcome) for cells, _, outcome in started)
                    presentation.write_page(text, columns, shown, title)
                finally:
                    text.detach()
            else:
                self._write_cells(stream, columns, started, presentation.cells)
        return statuses

    def _write_cells(
        self,
        stream: IO[bytes],
        columns: Sequence[str],
        rows: Iterable[PresentedRow[R]],
        added: Mapping[str, Callable[[R], Cell]],
    ) -> None:
        names = names_beside(columns, added)
        for usual, name in zip(added, names, strict=True):
            if name != usual:
                self.tell(f"The input has a column called {usual}, so the result's is {name}.")
        header: list[Cell] = [*columns, *names]
        cells = ([*own, *(cell(outcome) for cell in added.values())] for own, _, outcome in rows)
        if self.format != "xlsx":
            delimiter = "\t" if self.format == "tsv" else ","
            lines = chain([header], cells)
            write_delimited(stream, lines, delimiter, escape_formulas=self.escape_formulas)
        elif cut := write_workbook(stream, [*columns, *names], cells):
            limit = f"a workbook's limit of {MAX_CELL_CHARACTERS:,} characters"
            self.tell(f"Cells cut to {limit}, and marked: {cut:,}. CSV keeps them whole.")


def _pairs_page(
    stream: TextIO,
    columns: Sequence[str],
    rows: Iterable[tuple[Sequence[Cell], Result]],
    title: str,
) -> None:
    from semsim_prolog.report.html import write_table_page

    write_table_page(stream, columns, rows, title=title)
