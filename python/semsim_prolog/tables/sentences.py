"""A list of sentences: one column of a table, or a text file with one a line."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from typing import IO, Literal

from semsim_prolog.errors import InputError
from semsim_prolog.tables.columns import sentence_column
from semsim_prolog.tables.header import find_header
from semsim_prolog.tables.row import Row
from semsim_prolog.tables.source import open_source
from semsim_prolog.tables.user_table import Layout, UserTable, open_seekable, read_table


@dataclass(frozen=True, slots=True)
class SentenceList:
    """A file's rows, in memory. The sentences are in the column at `position`.

    The statements of a document have `places`, as JSON has them.
    """

    name: str
    columns: tuple[str, ...]
    position: int
    rows: list[Row]
    notes: list[str]
    places: Sequence[Mapping[str, object]] = ()

    @property
    def texts(self) -> list[str]:
        return [row.cells[self.position] for row in self.rows]


def read_sentences(
    path: str | Path,
    column: str | None = None,
    layout: Layout | None = None,
    *,
    option: str = "--column",
    likely: str | None = None,
) -> SentenceList:
    """Read a file, or standard input for `-`.

    With no `column`, the `likely` one is taken if the file has it. Messages name the `option`.
    """
    with open_seekable(path) as (name, stream):

        def read(wanted: str | None) -> tuple[UserTable, int]:
            table = _as_table(name, stream, wanted, layout or Layout())
            return table, sentence_column(table, wanted, option)

        try:
            table, position = read(column or likely)
        except InputError:
            if column or not likely:
                raise
            table, position = read(None)
        is_plain_list = len(table.columns) == 1 and not table.has_header
        columns = ("text",) if is_plain_list else table.columns
        return SentenceList(name, columns, position, list(table), table.notes)


def _as_table(name: str, stream: IO[bytes], column: str | None, layout: Layout) -> UserTable:
    is_table = Path(name).suffix.lower() in (".csv", ".tsv")
    if _has_columns(name, stream, column, layout):
        return read_table(name, stream, layout, named=[column])
    split: Literal["one_column", "lines"] = "one_column" if is_table or column else "lines"
    return read_table(name, stream, layout, named=[column], split=split)


def _has_columns(name: str, stream: IO[bytes], column: str | None, layout: Layout) -> bool:
    """Whether a file's commas or semicolons are delimiters rather than punctuation."""
    source = open_source(name, stream, encoding=layout.encoding, sheet=layout.sheet)
    if source.format != "delimited" or source.delimiter == "\t":
        return True
    if source.delimiter is None:
        return False
    top: list[Row] = []
    with suppress(InputError):  # prose may have stray quotes; a real table fails again later
        top.extend(islice((row for row in source.rows() if not row.is_blank), 50))
    header = find_header(top, [column] if column else [])
    if header is not None:
        return len(top[header].cells) > 1
    if column is not None or layout.header:
        return True
    # In running text a space follows each comma, except inside a number.
    return bool(top) and all(
        any(
            not after.startswith(" ") and not (before[-1:].isdigit() and after[:1].isdigit())
            for before, after in pairwise(row.cells)
        )
        for row in top
    )
