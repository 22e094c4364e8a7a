"""What the table readers yield and the writers take, and the limits that they share."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from semsim_prolog.errors import InputError

MAX_ROW_CHARACTERS = 10_000_000
MAX_COLUMNS = 16_384

Cell: TypeAlias = str | float | None


class Row(NamedTuple):
    """The cells of the record that starts on `line`. `record` is a JSON line's own object."""

    line: int
    cells: tuple[str, ...]
    record: Mapping[str, Any] | None = None

    @property
    def width(self) -> int:
        """The number of cells, up to the last one that holds something."""
        width = len(self.cells)
        while width and not self.cells[width - 1].strip():
            width -= 1
        return width

    @property
    def is_blank(self) -> bool:
        return self.record is None and self.width == 0


def row_too_long(name: str, line: int) -> InputError:
    return InputError(
        f"{name}, line {line}: the row is over the limit of {MAX_ROW_CHARACTERS:,} characters. "
        "Shorten or remove it."
    )


def too_many_columns(name: str, line: int) -> InputError:
    return InputError(
        f"{name}, line {line}: the table is over the limit of {MAX_COLUMNS:,} columns. "
        "Keep only the columns that you need."
    )
