"""A user's labelled pairs: scores on any scale, or yes and no."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from semsim_prolog.errors import InputError
from semsim_prolog.tables.columns import find_column, pair_columns
from semsim_prolog.tables.header import MISSING_VALUES, is_number
from semsim_prolog.tables.user_table import Layout, open_table

_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "t", "correct", "same", "duplicate"), 1.0),
    **dict.fromkeys(("no", "n", "false", "f", "incorrect", "wrong", "different"), 0.0),
}

_PLAIN_SIGNS = str.maketrans("−－＋．，％", "--+.,%")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True, slots=True)
class LabelledFile:
    """The rows that have a gold value. Yes and no are 1 and 0; `notes` counts what was left out."""

    pairs: list[tuple[str, str]]
    gold: list[float]
    lines: list[int]
    notes: list[str]


def read_labelled(
    path: str | Path,
    gold: str,
    a: str | None = None,
    b: str | None = None,
    layout: Layout | None = None,
) -> LabelledFile:
    """Read the pairs of a table and the column named `gold`."""
    with open_table(path, layout, named=[gold, a, b]) as table:
        position = find_column(table, gold)
        first, second = pair_columns(table, a, b, exclude=[position])
        rows = list(table)
    values = parse_gold(table.name, [(row.line, row.cells[position]) for row in rows])
    kept = [(row, value) for row, value in zip(rows, values, strict=True) if value is not None]
    if not kept:
        raise InputError(f"The column {table.columns[position]!r} of {table.name} has no values.")
    notes = list(table.notes)
    if len(kept) < len(rows):
        notes.append(f"Rows left out for having no gold value: {len(rows) - len(kept):,}.")
    return LabelledFile(
        [(row.cells[first], row.cells[second]) for row, _ in kept],
        [value for _, value in kept],
        [row.line for row, _ in kept],
        notes,
    )


def parse_gold(name: str, cells: Sequence[tuple[int, str]]) -> list[float | None]:
    """The value of each (line number, cell), or None where it is missing."""
    texts = [(line, _plain(cell)) for line, cell in cells]
    _check_commas(name, texts)
    values = [_value(name, line, cell) for line, cell in cells]
    answer = next(((line, text) for line, text in texts if text in _ANSWERS), None)
    if answer and not set(values) <= {0.0, 1.0, None}:
        raise InputError(
            f"{name}, line {answer[0]}: the gold value is {answer[1]!r}, but other rows have "
            "scores. Use either numbers or yes and no throughout."
        )
    return values


def _plain(cell: str) -> str:
    return cell.strip().translate(_PLAIN_SIGNS).casefold()


def _value(name: str, line: int, cell: str) -> float | None:
    text = _plain(cell)
    if text in MISSING_VALUES:
        return None
    if text in _ANSWERS:
        return _ANSWERS[text]
    number = text.removesuffix("%").replace(",", ".")
    if is_number(text) and number.count(".") <= 1 and math.isfinite(float(number)):
        return float(number)
    raise InputError(
        f"{name}, line {line}: cannot read the gold value {cell[:40]!r}. "
        "Use a number such as 3.5 or 3,5, or yes or no."
    )


def _check_commas(name: str, texts: Sequence[tuple[int, str]]) -> None:
    """Refuse `1,250` where the rest of the column doesn't show that its comma is a decimal one."""
    with_comma = [(line, text) for line, text in texts if "," in text]
    if not with_comma or not all(_MAYBE_THOUSANDS.fullmatch(text) for _, text in with_comma):
        return
    # 1,250 could mean 1250 if the column also has values such as 800 or 3.5.
    if any(re.fullmatch(r"[-+]?(\d{3,}|\d*\.\d+)", text) for _, text in texts):
        line, text = with_comma[0]
        raise InputError(
            f"{name}, line {line}: the gold value {text!r} could be {text.replace(',', '')} or "
            f"{text.replace(',', '.')}. Write it as one of those."
        )
