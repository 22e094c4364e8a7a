"""CSV and TSV as rows whose cells know their offsets."""

import re
from collections.abc import Iterator
from itertools import accumulate, islice

from semsim_prolog.documents.data.heads import is_figure
from semsim_prolog.documents.data.prose import is_prose
from semsim_prolog.documents.data.sheets import SheetRow
from semsim_prolog.documents.data.strings import tidied
from semsim_prolog.documents.limits import MAX_VALUES, too_large
from semsim_prolog.documents.records import Datum
from semsim_prolog.errors import InputError
from semsim_prolog.tables.delimited import Dialect, Lines, detect_dialect, read_delimited

_MOST_HEAD_WORDS = 5
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+")


def dialect_of(name: str, text: str) -> Dialect:
    return detect_dialect(name, lambda: _lines(text))


def unmistakable_dialect(text: str) -> Dialect | None:
    """That of a text which is all one table: short heads, over rows of just as many cells."""
    first = text.lstrip()[:2000].splitlines()[:1]
    if not first or first[0].rstrip().endswith((".", "!", "?", ",", ";", ":")):
        return None
    if not any(mark in first[0] for mark in ",;\t"):
        return None
    try:
        dialect = dialect_of("", text)
        filled = (row for row in read_delimited("", _lines(text), dialect) if not row.is_blank)
        rows = [row.cells for row in islice(filled, 50)]
        is_even = all(len(row.cells) == dialect.width for row in filled)
    except InputError:
        return None
    if dialect.delimiter in (None, "|") or len(rows) < 2 or not is_even:
        return None
    if any(len(row) != dialect.width for row in rows):
        return None
    heads, *body = ([cell.strip() for cell in row] for row in rows)
    if not all(0 < len(head.split()) <= _MOST_HEAD_WORDS for head in heads[1:]):
        return None
    if is_figure(heads[0]) or is_prose(heads[0]) or (not heads[0][:1].isalpha() and heads[0]):
        return None
    columns = ([cell for cell in column if cell] for column in zip(*body, strict=True))
    has_figures = any(
        column and not is_figure(head) and all(map(is_figure, column))
        for head, column in zip(heads, columns, strict=True)
    )
    # Prose has a space after a comma, and tabs after the numbers of a list.
    is_tight = not any(cell.startswith(" ") for cell in rows[0])
    signs = has_figures + is_tight + (dialect.width > 2) + (len(rows) > 2)
    return dialect if signs >= 3 and (has_figures or dialect.delimiter != "\t") else None


def delimited_rows(name: str, text: str, dialect: Dialect, offset: int) -> Iterator[SheetRow]:
    """Rows are numbered as a spreadsheet would show them. `text` is at `offset` in the document."""
    _check_count(name, text, dialect.delimiter or "\n")
    starts = [0, *accumulate(len(line) for _, line in _lines(text))]
    for number, row in enumerate(read_delimited(name, _lines(text), dialect), 1):
        at, cells = starts[row.line - 1], []
        for column, cell in enumerate(row.cells):
            if not (value := tidied(cell)):
                continue
            written = cell.strip()
            if '"' in value:
                doubled = written.replace('"', '""')
                reach = at + len(doubled) + len(cell) + len(row.cells) + 2
                written = doubled if text.find(doubled, at, reach) >= 0 else written
            start = text.index(written, at)
            at = start + len(written)
            cells.append(Datum(column, value, offset + start, offset + at))
        if cells:
            yield SheetRow(number, cells, len(row.cells))


def _check_count(name: str, text: str, delimiter: str) -> None:
    """Many times as fast as reading the cells up to the limit."""
    if len(text) > 2 * MAX_VALUES:
        cell = rf'"(?:[^"]++|"")*+"|[^\s{delimiter}][^{delimiter}\n]*+'
        if re.subn(cell, "", text, count=MAX_VALUES + 1)[1] > MAX_VALUES:
            raise too_large(name, f"{MAX_VALUES:,} values")


def _lines(text: str) -> Lines:
    return enumerate((line[0] for line in _LINE.finditer(text)), 1)
