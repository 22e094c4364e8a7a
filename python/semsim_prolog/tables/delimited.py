"""CSV and TSV as people save them.

The `csv` module would let a stray quote swallow the rows after it, and corpora of sentences are
full of them. So it is given one record at a time, and a record that it rejects is parsed again
with its stray quotes as ordinary characters.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice, tee
from typing import NamedTuple, TypeAlias

from semsim_prolog.errors import InputError
from semsim_prolog.tables.row import MAX_COLUMNS, MAX_ROW_CHARACTERS, Row, too_many_columns

Lines: TypeAlias = Iterator[tuple[int, str]]

# A tie goes to the earlier delimiter, which is the rarer in prose.
DELIMITERS = "\t;|,"
MAX_CELL_LINES = 50_000
_SAMPLE_RECORDS = 200
_LINES_AFTER_A_FAULT = 50  # how much further a malformed record may extend
_DECLARATION = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_IN_NO_TEXT = "\udc80"  # the delimiter for a single column: `read_lines` never yields it


class Dialect(NamedTuple):
    """The delimiter, or None for a single column, and the usual number of cells in a row."""

    delimiter: str | None
    width: int


SINGLE_COLUMN = Dialect(None, 1)


class _EndlessCellError(InputError):
    """A quoted cell runs on past the limits."""


def detect_dialect(name: str, lines: Callable[[], Lines]) -> Dialect:
    """The delimiter that cuts the first records most evenly. Each call of `lines` starts afresh.

    `csv.Sniffer` and CleverCSV are misled by the punctuation in one table of sentences in ten.
    """
    declared = _DECLARATION.fullmatch(next(lines(), (0, ""))[1])
    best, best_share = SINGLE_COLUMN, 0.0
    for delimiter in declared[1] if declared else DELIMITERS:
        records = _records(name, lines(), Dialect(delimiter, 0))
        shapes = ((len(row.cells), stray) for row, stray in records if not row.is_blank)
        sample: list[tuple[int, bool]] = []
        with suppress(_EndlessCellError):  # raised again later if this delimiter is chosen
            sample.extend(islice(shapes, _SAMPLE_RECORDS))
        # Cutting through a quoted cell leaves stray quotes: a sign of the wrong delimiter.
        votes = Counter(width for width, stray in sample if width > 1 for _ in range(2 - stray))
        for width, agreeing in votes.most_common(1):
            if (share := (agreeing + votes.total()) / (4 * len(sample))) > best_share:
                best, best_share = Dialect(delimiter, width), share
    return best if declared or best_share >= 0.25 else SINGLE_COLUMN


def read_delimited(name: str, lines: Lines, dialect: Dialect) -> Iterator[Row]:
    """Every record, blank ones included."""
    for row, has_stray_quote in _records(name, lines, dialect):
        if has_stray_quote and len(row.cells) != dialect.width:
            raise InputError(
                f"{name}, line {row.line}: a quotation mark is not closed properly, so the cells "
                'cannot be told apart. Put the cell in quotes, and double each " inside it.'
            )
        yield row


def _records(name: str, lines: Lines, dialect: Dialect) -> Iterator[tuple[Row, bool]]:
    """Each record, and whether it has a stray quote that may have shifted its cells."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    delimiter = dialect.delimiter or _IN_NO_TEXT
    (remaining,) = tee(lines, 1)
    for number, line in remaining:
        if number == 1 and _DECLARATION.fullmatch(line):
            continue
        cells, spanned = None, [line]
        if '"' in line:
            following = (text for _, text in tee(remaining)[1])
            cells, spanned = _read_strictly(f"{name}, line {number}", line, following, delimiter)
        has_stray_quote = False
        if cells is None:
            cells, spanned, has_stray_quote = _read_leniently(spanned, delimiter)
        if _swallows_rows(cells, spanned, dialect):
            cells, spanned, has_stray_quote = _read_leniently([line], delimiter)
        for _ in spanned[1:]:
            next(remaining)
        if len(cells) > MAX_COLUMNS:
            raise too_many_columns(name, number)
        yield Row(number, tuple(cells)), has_stray_quote and delimiter != "\t"


def _read_strictly(
    place: str, line: str, following: Iterator[str], delimiter: str
) -> tuple[list[str] | None, list[str]]:
    """The cells of the record that starts with `line`, if it is well formed, and the lines read."""
    spanned: list[str] = []

    def within_limits() -> Iterator[str]:
        size = 0
        for text in chain([line], following):
            if size > MAX_ROW_CHARACTERS or len(spanned) >= MAX_CELL_LINES:
                # If the lines look like rows, the quote was stray. If not, the cell is too long.
                is_table = sum(delimiter in each for each in spanned) > len(spanned) / 2
                if is_table or delimiter == _IN_NO_TEXT:
                    return
                raise _EndlessCellError(
                    f"{place}: a cell in quotes is over the limit of {MAX_ROW_CHARACTERS:,} "
                    f"characters or {MAX_CELL_LINES:,} lines. Shorten it, or close its quotation."
                )
            size += len(text)
            spanned.append(text)
            yield text

    reader = csv.reader(within_limits(), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None, [*spanned, *islice(following, _LINES_AFTER_A_FAULT)]
    # Spaces before a quote are padding, but those before plain text are kept as typed.
    as_typed = next(csv.reader(spanned, delimiter=delimiter))
    return (cells if cells == as_typed else None), spanned


def _swallows_rows(cells: list[str], spanned: list[str], dialect: Dialect) -> bool:
    """Whether a multi-line cell is really several rows between two stray quotes."""
    delimiter, width = dialect
    if delimiter is None or len(spanned) == 1:
        return False
    counts = [line.count(delimiter) + 1 for line in spanned if line.strip()]
    if delimiter == "\t":
        # A real cell seldom holds tabs, let alone enough for two whole rows.
        has_tab_inside = any("\t" in cell for cell in cells)
        return has_tab_inside and sum(count >= max(width, 2) for count in counts) > 1
    return len(cells) != width and set(counts) == {width}


def _read_leniently(lines: list[str], delimiter: str) -> tuple[list[str], list[str], bool]:
    """The first record's cells and lines, and whether a cell starts with a stray quote."""
    if '"' not in lines[0]:
        return lines[0].rstrip("\r\n").split(delimiter, MAX_COLUMNS), lines[:1], False
    mark = re.escape(delimiter)
    cell = rf'(?: *"((?:[^"]|"")*+)" *|([^{mark}\r\n]*))(?:({mark})|[\r\n]|$)'
    cells, breaks, has_stray_quote = [], 0, False
    for match in re.finditer(cell, "".join(lines)):
        quoted, plain, goes_on = match.groups("")
        cells.append(plain or quoted.replace('""', '"'))
        breaks += len(re.findall(r"\r\n?|\n", quoted))
        has_stray_quote |= plain.lstrip(" ").startswith('"')
        if not goes_on:
            break
    return cells, lines[: breaks + 1], has_stray_quote
