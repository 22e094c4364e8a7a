"""CSV and TSV as people save them.

The `csv` module takes one view of quotes for a whole file, so a stray one swallows the rows after
it. Here a quote counts only if it closes properly; any other is part of the text.
"""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from semsim_prolog.errors import InputError
from semsim_prolog.tables.row import MAX_COLUMNS, MAX_ROW_CHARACTERS, Row, too_many_columns

# Rarest in running text first, which settles ties.
DELIMITERS = ("\t", ";", "|", ",")
MAX_CELL_LINES = 50_000
_SAMPLE_RECORDS = 200

_OPENING = re.compile(r' *"')
_INSIDE_QUOTES = re.compile(r'(?:[^"]++|"")*+')
_SPACES = re.compile(" *")
_DECLARATION = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)


class Dialect(NamedTuple):
    """The delimiter, or None for a single column, and the usual number of cells in a row."""

    delimiter: str | None
    width: int


SINGLE_COLUMN = Dialect(None, 1)


class _EndlessCellError(InputError):
    """A quoted cell runs on past the limits."""


class _Record(NamedTuple):
    cells: list[str]
    lines: int
    has_stray_quote: bool


def detect_dialect(name: str, lines: Callable[[], Iterator[tuple[int, str]]]) -> Dialect:
    """The delimiter that cuts the first records most evenly. Each call of `lines` starts afresh."""
    declared = _DECLARATION.fullmatch(next(lines(), (0, ""))[1])
    best, best_share = SINGLE_COLUMN, 0.0
    for delimiter in (declared[1],) if declared else DELIMITERS:
        records = list(_first_records(name, lines(), _by_unquoted_lines(lines(), delimiter)))
        votes: Counter[int] = Counter()
        for record in records:
            if len(record.cells) > 1:
                # Cutting through a quoted cell leaves stray quotes: a sign of the wrong delimiter.
                votes[len(record.cells)] += 1 if record.has_stray_quote and delimiter != "\t" else 2
        if votes:
            width, agreeing = votes.most_common(1)[0]
            share = (agreeing + votes.total()) / (4 * len(records))
            if share > best_share:
                best, best_share = Dialect(delimiter, width), share
    return best if declared or best_share >= 0.25 else SINGLE_COLUMN


def _by_unquoted_lines(lines: Iterable[tuple[int, str]], delimiter: str) -> Dialect:
    """A first guess at the width, which is needed to tell stray quotes from real ones."""
    sample = (line for _, line in islice(lines, _SAMPLE_RECORDS))
    widths = Counter(
        line.count(delimiter) + 1 for line in sample if delimiter in line and '"' not in line
    )
    return Dialect(delimiter, widths.most_common(1)[0][0] if widths else 0)


def _first_records(
    name: str, lines: Iterable[tuple[int, str]], dialect: Dialect
) -> Iterator[_Record]:
    records = (record for _, record in _records(name, lines, dialect))
    filled = (record for record in records if any(map(str.strip, record.cells)))
    with suppress(_EndlessCellError):  # which is raised again if this is the right delimiter
        for record in islice(filled, _SAMPLE_RECORDS):
            # Only the number of cells matters, and they may be long.
            yield record._replace(cells=[""] * len(record.cells))


def read_delimited(name: str, lines: Iterable[tuple[int, str]], dialect: Dialect) -> Iterator[Row]:
    """Every record, blank ones included."""
    for number, record in _records(name, lines, dialect):
        if record.has_stray_quote and dialect.delimiter != "\t":
            _check_unshifted(name, number, record, dialect)
        yield Row(number, tuple(record.cells))


def _check_unshifted(name: str, number: int, record: _Record, dialect: Dialect) -> None:
    if len(record.cells) != dialect.width:
        raise InputError(
            f"{name}, line {number}: a quotation mark is not closed properly, so the cells cannot "
            'be told apart. Put the cell in quotes, and double each " inside it.'
        )


class _Lookahead:
    """Numbered lines that can be looked at before they are taken."""

    def __init__(self, name: str, lines: Iterable[tuple[int, str]]) -> None:
        self._name = name
        self._lines = iter(lines)
        self._waiting: deque[tuple[int, str]] = deque()

    def peek(self, offset: int) -> str | None:
        while len(self._waiting) <= offset:
            if (line := next(self._lines, None)) is None:
                return None
            self._waiting.append(line)
        return self._waiting[offset][1]

    def place(self) -> str:
        return f"{self._name}, line {self._waiting[0][0]}"

    def take(self, count: int) -> int:
        """Drop `count` lines, and return the number of the first."""
        number = self._waiting[0][0]
        for _ in range(count):
            self._waiting.popleft()
        return number


def _records(
    name: str, lines: Iterable[tuple[int, str]], dialect: Dialect
) -> Iterator[tuple[int, _Record]]:
    ahead = _Lookahead(name, lines)
    while (line := ahead.peek(0)) is not None:
        record = _split(ahead, dialect.delimiter, may_span_lines=True)
        if record.lines > 1 and _swallows_rows(ahead, record, dialect):
            record = _split(ahead, dialect.delimiter, may_span_lines=False)
        number = ahead.take(record.lines)
        if len(record.cells) > MAX_COLUMNS:
            raise too_many_columns(name, number)
        if not (number == 1 and _DECLARATION.fullmatch(line)):
            yield number, record


def _swallows_rows(ahead: _Lookahead, record: _Record, dialect: Dialect) -> bool:
    """Whether two stray quotes, on lines that are whole rows, only look like a quoted cell."""
    delimiter, width = dialect
    if delimiter is None or (delimiter != "\t" and len(record.cells) == width):
        return False
    lines = (ahead.peek(offset) or "" for offset in range(record.lines))
    counts = [line.count(delimiter) + 1 for line in lines if line.strip()]
    if delimiter == "\t":
        # A real cell seldom holds tabs, let alone enough for two whole rows.
        has_tab_inside = any("\t" in cell for cell in record.cells)
        return has_tab_inside and sum(count >= max(width, 2) for count in counts) > 1
    return set(counts) == {width}


def _split(ahead: _Lookahead, delimiter: str | None, *, may_span_lines: bool) -> _Record:
    """The record at the head of `ahead`."""
    line = ahead.peek(0) or ""
    if '"' not in line:
        text = line.rstrip("\r\n")
        return _Record(text.split(delimiter, MAX_COLUMNS) if delimiter else [text], 1, False)
    cells: list[str] = []
    offset = position = 0
    has_stray_quote = False
    while True:
        opening = _OPENING.match(line, position)
        quoted = opening and _quoted_cell(ahead, offset, opening.end(), delimiter)
        if quoted and (may_span_lines or quoted[1] == offset):
            cell, offset, end = quoted
            line = ahead.peek(offset) or ""
        else:
            has_stray_quote |= opening is not None
            end = line.find(delimiter, position) if delimiter else -1
            end = len(line.rstrip("\r\n")) if end < 0 else end
            cell = line[position:end]
        cells.append(cell)
        if not delimiter or not line.startswith(delimiter, end) or len(cells) > MAX_COLUMNS:
            return _Record(cells, offset + 1, has_stray_quote)
        position = end + 1


def _quoted_cell(
    ahead: _Lookahead, offset: int, start: int, delimiter: str | None
) -> tuple[str, int, int] | None:
    """The cell's text and the line and position where it ends, if its quote closes properly."""
    parts: list[str] = []
    size = 0
    while size <= MAX_ROW_CHARACTERS and offset < MAX_CELL_LINES:
        if (line := ahead.peek(offset)) is None:
            return None
        closing = _end_of(_INSIDE_QUOTES, line, start)
        parts.append(line[start:closing])
        if closing < len(line):
            end = _end_of(_SPACES, line, closing + 1)
            if line[end : end + 1] not in (delimiter, "\r", "\n", ""):
                return None
            return "".join(parts).replace('""', '"'), offset, end
        size, offset, start = size + len(line), offset + 1, 0
    # Lines that look like rows follow a stray quote. Others are really one cell.
    if delimiter is None or sum(delimiter in part for part in parts) > len(parts) / 2:
        return None
    raise _EndlessCellError(
        f"{ahead.place()}: a cell in quotes is over the limit of {MAX_ROW_CHARACTERS:,} characters "
        f"or {MAX_CELL_LINES:,} lines. Shorten it, or close its quotation mark."
    )


def _end_of(pattern: re.Pattern[str], line: str, start: int) -> int:
    match = pattern.match(line, start)
    return match.end() if match else start
