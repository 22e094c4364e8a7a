"""Writing CSV or TSV, escaping text that a spreadsheet would run as a formula."""

import re
from collections.abc import Iterable, Sequence
from typing import IO

from semsim_prolog.tables.row import Cell

# Spreadsheets skip leading space, and some take the full-width signs for the plain ones.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00\ufeff]*[-=+@－＝＋＠]")
_HARMLESS = re.compile(r" *(-+|[-+][$£€]?[.,]?\d[\d.,]*([eE][-+]?\d+)?%?) *")
# CSV also quotes ; and tabs, or a spreadsheet that splits on them could find a formula after one.
_NEEDS_QUOTES = {",": re.compile(r'[",;\t\r\n]'), "\t": re.compile(r'["\t\r\n]')}


def write_delimited(
    stream: IO[bytes], rows: Iterable[Sequence[Cell]], delimiter: str, *, escape_formulas: bool
) -> None:
    """Write UTF-8 with line feeds, so that the bytes are the same on every platform."""
    needs_quotes = _NEEDS_QUOTES[delimiter]

    def spell(cell: Cell) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else str(cell)
        if escape_formulas and _FORMULA.match(cell) and not _HARMLESS.fullmatch(cell):
            cell = f"'{cell}"
        return '"' + cell.replace('"', '""') + '"' if needs_quotes.search(cell) else cell

    for row in rows:
        line = delimiter.join(map(spell, row)) + "\n"
        stream.write(line.encode("utf-8", "backslashreplace"))
