"""A user's file as a table: named columns, and rows that stream."""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO, Literal

from semsim_prolog.errors import InputError
from semsim_prolog.tables.header import find_header
from semsim_prolog.tables.row import Row
from semsim_prolog.tables.source import Source, open_source

STANDARD_INPUT = "-"
_SAMPLE_ROWS = 200
_SAMPLE_CELL_CHARACTERS = 500


@dataclass(frozen=True, slots=True)
class Layout:
    """The user's options for reading a file. None means detect it."""

    header: bool | None = None
    sheet: str | None = None
    encoding: str | None = None


class UserTable:
    """Iterating gives the rows under the header, each with one cell for every column.

    The whole file is checked first, so that a fault on its last line shows before any work is done.
    `sample` holds the first rows with long cells cut, and `notes` what the user should be told.
    """

    def __init__(
        self, name: str, source: Source, header: bool | None = None, named: Sequence[str] = ()
    ) -> None:
        self.name = name
        self.is_workbook = source.format == "xlsx"
        self.unread_sheets = source.unread_sheets
        self._source = source
        top = [_shortened(row) for row in islice(self._filled_rows(), _SAMPLE_ROWS)]
        if not top:
            raise InputError(f"{name} is empty.")
        position = _header_position(source, top, header, named)
        self.has_header = position is not None
        self._first = 0 if position is None else position + 1
        heading = None if position is None else next(islice(self._filled_rows(), position, None))
        self._length, width, blanks = self._survey(heading, top[0])
        self.columns = _column_names(heading.cells if heading else (), width, source)
        self.sample = [self._padded(row) for row in top[self._first :]]
        self.notes = [*source.notes, *self._notes(heading, blanks)]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Row]:
        count = 0
        for row in islice(self._filled_rows(), self._first, None):
            count += 1
            yield self._padded(row)
        if count != self._length:
            raise InputError(f"{self.name} changed while it was being read. Run the command again.")

    def _filled_rows(self) -> Iterator[Row]:
        return (row for row in self._source.rows() if not row.is_blank)

    def _padded(self, row: Row) -> Row:
        width = len(self.columns)
        return row._replace(cells=row.cells[:width] + ("",) * (width - len(row.cells)))

    def _survey(self, heading: Row | None, first: Row) -> tuple[int, int, int]:
        """Count the rows, the columns, and the blank rows between the others."""
        pattern = heading or first
        # An extra comma or semicolon is probably unquoted text, which has shifted the cells.
        may_be_ragged = self._source.delimiter in (None, "\t")
        length, width, blanks, pending_blanks = 0, heading.width if heading else 0, 0, 0
        for row in self._source.rows():
            if heading and row.line <= heading.line:
                continue
            if row.is_blank:
                pending_blanks += 1
                continue
            if row.width > len(pattern.cells) and not may_be_ragged:
                raise InputError(
                    f"{self.name}, line {row.line}: {row.width} cells, but line {pattern.line} has "
                    f"{len(pattern.cells)}. Put quotes around text that contains "
                    f"{self._source.delimiter!r}, and give every column a name in the header."
                )
            length, width = length + 1, max(width, row.width)
            blanks, pending_blanks = blanks + pending_blanks, 0
        return length, width, blanks

    def _notes(self, heading: Row | None, blanks: int) -> Iterator[str]:
        if heading is None and len(self.columns) > 1:
            yield f"Read {self.name} as having no header. --header says that it has one."
        if heading and self._first > 1:
            yield f"The header of {self.name} is on line {heading.line}; skipped what is above it."
        if blanks:
            yield f"Skipped {blanks:,} blank {'row' if blanks == 1 else 'rows'} in {self.name}."


@contextmanager
def open_table(
    path: str | Path, layout: Layout | None = None, *, named: Sequence[str | None] = ()
) -> Iterator[UserTable]:
    """Open a file, or standard input for `-`. Columns that the user `named` locate the header."""
    with open_seekable(path) as (name, stream):
        yield read_table(name, stream, layout or Layout(), named=named)


def read_table(
    name: str,
    stream: IO[bytes],
    layout: Layout,
    *,
    named: Sequence[str | None] = (),
    split: Literal["cells", "one_column", "lines"] = "cells",
) -> UserTable:
    source = open_source(name, stream, encoding=layout.encoding, sheet=layout.sheet, split=split)
    return UserTable(name, source, layout.header, [column for column in named if column])


@contextmanager
def open_seekable(path: str | Path) -> Iterator[tuple[str, IO[bytes]]]:
    """A file's name for messages, and its bytes. A pipe is first copied to a temporary file."""
    is_standard_input = str(path) == STANDARD_INPUT
    name = "standard input" if is_standard_input else str(path)
    with ExitStack() as stack:
        try:
            stream: IO[bytes] = (
                sys.stdin.buffer
                if is_standard_input
                else stack.enter_context(Path(path).open("rb"))
            )
        except OSError as error:
            raise InputError(f"Cannot read {name}: {error.strerror}.") from error
        if is_standard_input or not stream.seekable():
            stream = stack.enter_context(_temporary_copy(name, stream))
        yield name, stream


def _temporary_copy(name: str, stream: IO[bytes]) -> IO[bytes]:
    try:
        with ExitStack() as unless_copied:
            copy = unless_copied.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(stream, copy)
            copy.flush()
            unless_copied.pop_all()
    except OSError as error:
        raise InputError(
            f"Cannot copy {name} to a temporary file: {error.strerror}. Give a file instead, "
            "or set TMPDIR to a folder with room."
        ) from error
    return copy


def _header_position(
    source: Source, top: Sequence[Row], header: bool | None, named: Sequence[str]
) -> int | None:
    if source.format == "jsonl":
        return 0
    if header is False or (header is None and source.format == "lines"):
        return None
    position = find_header(top, named)
    return 0 if header and position is None else position


def _shortened(row: Row) -> Row:
    return Row(row.line, tuple(cell[:_SAMPLE_CELL_CHARACTERS] for cell in row.cells))


def _column_names(heading: Sequence[str], width: int, source: Source) -> tuple[str, ...]:
    """Names as typed, except that blank and repeated ones are numbered."""
    if source.format == "jsonl":
        return tuple(heading)
    typed = [cell.strip() for cell in heading[:width]] + [""] * (width - len(heading))
    taken = set(typed)
    names: dict[str, None] = {}
    for number, name in enumerate(typed, 1):
        if not name or name in names:
            name = f"{name or 'column'}_{number}"
            while name in taken:
                name += "_"
            taken.add(name)
        names[name] = None
    return tuple(names)
