"""Writing an XLSX sheet in which no text is taken for a formula or a number."""

import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, islice
from typing import IO, Any

from semsim_prolog.errors import OutputError
from semsim_prolog.tables.row import MAX_COLUMNS, Cell
from semsim_prolog.tables.workbook import MAX_SHEET_ROWS

MAX_CELL_CHARACTERS = 32_767
CUT_MARK = " [cut to fit the cell]"

# Needs an _xHHHH_ escape: characters that XML forbids or alters, and text that looks like one.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_ROWS_THAT_SET_WIDTHS = 20


def check_fits(rows: int, columns: int) -> None:
    """Refuse a table that no sheet can hold. `rows` leaves out the header."""
    if rows >= MAX_SHEET_ROWS or columns > MAX_COLUMNS:
        raise OutputError(
            f"A sheet holds at most {MAX_SHEET_ROWS - 1:,} rows and {MAX_COLUMNS:,} columns. "
            "Write CSV, TSV or JSON Lines instead."
        )


def write_workbook(stream: IO[bytes], header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> int:
    """Write one sheet, and return the number of cells that were too long and were cut."""
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Results")
    sheet.freeze_panes = "A2"
    remaining = iter(rows)
    top = [header, *islice(remaining, _ROWS_THAT_SET_WIDTHS)]
    for number, column in enumerate(zip(*top, strict=True), 1):
        longest = max(len(str(cell or "")) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(60, longest + 4)

    cut = written = 0
    try:
        for row in chain(top, remaining):
            check_fits(written, len(row))
            fitted = [_fitted(cell) if isinstance(cell, str) else (cell, False) for cell in row]
            with _drafting():
                sheet.append([_as_cell(sheet, value) for value, _ in fitted])
            cut, written = cut + sum(was_cut for _, was_cut in fitted), written + 1
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{written}"
        with _drafting():
            sheet.close()
        # Not Workbook.save: after an error it leaves the archive open, which warns at exit.
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
            ExcelWriter(book, archive).write_data()
    except BaseException:
        with suppress(Exception):
            sheet.close()
        raise
    return cut


@contextmanager
def _drafting() -> Iterator[None]:
    """openpyxl first writes a sheet to the temporary folder, which may be on another disk."""
    try:
        yield
    except Exception as error:
        # With lxml installed, a failed write raises SerialisationError instead of OSError.
        if not isinstance(error, OSError) and type(error).__name__ != "SerialisationError":
            raise
        cause = getattr(error, "strerror", None) or error
        raise OutputError(
            f"Cannot write the workbook's temporary file: {cause}. Make room, "
            "set TMPDIR to another folder, or write CSV."
        ) from error


def _fitted(text: str) -> tuple[str, bool]:
    """The escaped text, cut to a cell's limit, and whether it was cut."""
    spelled = _UNWRITABLE.sub(
        lambda match: f"_x{ord(match[0]):04X}_", text[: MAX_CELL_CHARACTERS + 1]
    )
    units = spelled.encode("utf-16-le")  # Excel's limit is in UTF-16 code units
    if len(units) <= 2 * MAX_CELL_CHARACTERS:
        return spelled, False
    kept = units[: 2 * (MAX_CELL_CHARACTERS - len(CUT_MARK))]
    return kept.decode("utf-16-le", "ignore") + CUT_MARK, True


def _as_cell(sheet: Any, value: Cell) -> Any:
    from openpyxl.cell import WriteOnlyCell

    if not isinstance(value, str) or not value:
        return None if value == "" else value
    cell = WriteOnlyCell(sheet, value)
    cell.data_type = "s"  # openpyxl takes =1+1 for a formula, and #N/A for an error
    cell.number_format = "@"  # so that it is still text after the user edits it
    return cell
