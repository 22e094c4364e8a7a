"""The visible sheets of an XLSX workbook, as records. Its text has a line for each row."""

import datetime
import io
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

from semsim_prolog.documents.data.cell_formats import shown_moment, shown_number
from semsim_prolog.documents.data.files import records_document
from semsim_prolog.documents.data.numbers import settle_decimals
from semsim_prolog.documents.data.sheets import SheetRow, Sheets
from semsim_prolog.documents.data.strings import tidied
from semsim_prolog.documents.data.workbook_parts import visible_sheets
from semsim_prolog.documents.document import Block, Document, Origin, Sentence
from semsim_prolog.documents.extract import Gap
from semsim_prolog.documents.limits import MAX_MARKUP_BYTES, MAX_VALUES, check_bytes, too_large
from semsim_prolog.documents.records import Datum
from semsim_prolog.documents.traced import Traced
from semsim_prolog.tables.workbook import Workbook, cell_text

_UNCOMPUTED = "a formula with no stored value"


def read_workbook(name: str, content: bytes) -> Document:
    stream = io.BytesIO(content)
    book, writer = Workbook(name, stream), _Writer(name)
    cells = {sheet.title: sheet for sheet in book.sheets}
    tables = {}
    with book.reading():
        for title, (merged, gaps) in visible_sheets(zipfile.ZipFile(stream)):
            writer.write(title, "\n\n")
            rows = writer.rows(title, book.cells(cells[title])) if title in cells else ()
            tables[title] = list(rows)
            writer.spread(tables[title], merged)
            for gap in gaps:
                writer.write_gap(gap, title, "\n")
    origin = writer.finish()
    sheets = Sheets(name, origin)
    for title in list(tables):
        sheets.add(title, tables.pop(title))
    sets = sheets.finish()
    for table in sets:
        table.stored = writer.stored
        if table.is_table:
            settle_decimals(table, exact=writer.with_points)
    return records_document(origin, "table", sets, [*sheets.sentences, *writer.unread])


class _Writer:
    def __init__(self, name: str) -> None:
        self.unread: list[Sentence] = []
        # The offsets of true numbers, as opposed to texts, that have a decimal point.
        self.with_points: set[int] = set()
        self.stored: dict[int, object] = {}
        self._name = name
        self._origin = Origin(name, "", None, ())
        self._text = io.StringIO(newline="")
        self._size = self._count = 0

    def finish(self) -> Origin:
        self._origin.text = self._text.getvalue()
        return self._origin

    def write(self, text: str, before: str) -> tuple[int, int]:
        self._size += self._text.write(before + text if self._size else text)
        check_bytes(self._name, self._size, MAX_MARKUP_BYTES, "of text")
        self._spend(1)
        return self._size - len(text), self._size

    def write_gap(self, gap: Gap, where: str, before: str) -> tuple[int, int]:
        start, end = self.write(f"[{gap.reason}]", before)
        text = Traced.at(f"[{gap.reason}]", start)
        block = Block("unread", text, "", (), where, self._origin)
        self.unread.append(Sentence(block, text, gap=gap))
        return start, end

    def rows(self, title: str, rows: Iterator[tuple[int, Sequence[Any]]]) -> Iterator[SheetRow]:
        for number, cells in rows:
            data: list[Datum] = []
            for column, cell in enumerate(cells):
                before = "\t" if data else "\n"
                if cell.data_type == "f":
                    gap = Gap.of(_UNCOMPUTED, cell_text(cell).encode())
                    span = self.write_gap(gap, f"{title}, {cell.coordinate}", before)
                    data.append(Datum(column, None, *span, None, True))
                elif cell.value is not None and (text := _shown(cell)) and not cell.font.strike:
                    value = {"b": cell.value, "e": None}.get(cell.data_type, text)
                    data.append(Datum(column, value, *self.write(text, before)))
                    if cell.data_type == "n" and "." in text:
                        self.with_points.add(data[-1].start)
                    if cell.data_type in "nd" and cell.number_format != "General":
                        self.stored[data[-1].start] = cell.value
            if data:
                yield SheetRow(number, data)

    def spread(self, rows: list[SheetRow], merged: Sequence[tuple[int, int, int, int]]) -> None:
        """Put a merged cell in each position that it covers, unless it is a title or a note."""
        numbered = {row.number: row.cells for row in rows} if merged else {}
        changed = set()
        for left, top, right, bottom in merged:
            cells = numbered.get(top, [])
            first = next((cell for cell in cells if cell.column == left - 1), None)
            if first is None or (len(cells) == 1 and right > left):
                continue
            self._spend((right - left + 1) * (bottom - top + 1))
            for number in filter(numbered.__contains__, range(top, bottom + 1)):
                numbered[number] += (first._replace(column=n) for n in range(left - 1, right))
                changed.add(number)
        for number in changed:
            by_column = {cell.column: cell for cell in numbered[number]}
            numbered[number][:] = (by_column[column] for column in sorted(by_column))

    def _spend(self, values: int) -> None:
        self._count += values
        if self._count > MAX_VALUES:
            raise too_large(self._name, f"{MAX_VALUES:,} values")


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return shown_moment(value, cell.number_format)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return shown_number(value, cell.number_format)
    return tidied(cell_text(cell))
