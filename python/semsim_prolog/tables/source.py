"""Detecting a table's format from its content, and reading its rows."""

import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import IO, Literal

from semsim_prolog.errors import InputError
from semsim_prolog.tables.decoding import detect_streamed, read_lines
from semsim_prolog.tables.delimited import SINGLE_COLUMN, detect_dialect, read_delimited
from semsim_prolog.tables.json_lines import json_keys, read_json_lines
from semsim_prolog.tables.row import Row
from semsim_prolog.tables.workbook import Sheet

# chardet reports RTF as plain text, so it is refused separately.
_RICH_TEXT = "{\\rtf"
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[{\[]|[{\[]\s*$)')


@dataclass(frozen=True, slots=True)
class Source:
    """A file's rows, blank ones included. Each call of `rows` starts from the top.

    `notes` tell the user what was guessed, such as the encoding.
    """

    format: Literal["delimited", "lines", "xlsx", "jsonl"]
    rows: Callable[[], Iterator[Row]]
    delimiter: str | None = None
    notes: tuple[str, ...] = ()
    unread_sheets: tuple[str, ...] = ()


def open_source(
    name: str,
    stream: IO[bytes],
    *,
    encoding: str | None = None,
    sheet: str | None = None,
    split: Literal["cells", "one_column", "lines"] = "cells",
) -> Source:
    """`stream` must be seekable. `split` reads text as cells, one CSV column or raw lines."""
    content = detect_streamed(stream)
    if re.search("/zip|openxml", content.media_type or ""):
        return _open_workbook(name, stream, sheet)
    chosen = encoding or content.encoding
    if chosen is None:
        raise InputError(
            f"{name} is not a text file or an XLSX workbook, but {content.media_type}. Save it as "
            "CSV, TSV, XLSX or JSON Lines, also if it is an old Excel file or has a password."
        )
    if sheet is not None:
        raise InputError(f"{name} is not a workbook, so it has no sheet {sheet!r}.")

    notes: tuple[str, ...] = ()
    if encoding is None and chosen == "cp1252":
        notes = (f"{name} is not UTF-8; read as Windows-1252. --encoding names another.",)

    def lines() -> Iterator[tuple[int, str]]:
        return read_lines(name, stream, chosen)

    first = next((line for _, line in lines() if line.strip()), "")
    if first.startswith(_RICH_TEXT):
        raise InputError(f"{name} is a rich text document. Save it as plain text.")
    if PurePath(name).suffix.lower() in (".jsonl", ".ndjson") or _JSON_START.match(first):
        keys = json_keys(name, lines())
        return Source("jsonl", lambda: read_json_lines(name, lines(), keys), notes=notes)
    if split == "lines":
        return Source(
            "lines", lambda: (Row(n, (line.rstrip("\r\n"),)) for n, line in lines()), notes=notes
        )
    dialect = detect_dialect(name, lines) if split == "cells" else SINGLE_COLUMN
    return Source(
        "delimited", lambda: read_delimited(name, lines(), dialect), dialect.delimiter, notes
    )


def read_rows(name: str, content: bytes) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The line number and cells of each row that is not blank, header and titles included."""
    for row in open_source(name, io.BytesIO(content)).rows():
        if not row.is_blank:
            yield row.line, row.cells


def _open_workbook(name: str, stream: IO[bytes], title: str | None) -> Source:
    sheet = Sheet(name, stream, title)
    notes: tuple[str, ...] = ()
    if title is None and sheet.others:
        others = ", ".join(map(repr, sheet.others))
        notes = (f"Read the sheet {sheet.title!r} of {name}. --sheet chooses another: {others}.",)
    return Source("xlsx", sheet.rows, notes=notes, unread_sheets=(*sheet.others,) if notes else ())
