"""Telling a table's heads from its data."""

import re
from collections.abc import Sequence

from semsim_prolog.documents.data.names import words_of
from semsim_prolog.documents.data.numbers import is_amount

_YEAR = re.compile(r"(?:1[89]|2[01])\d\d[A-Z]?")
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b.*")
_NAMES = frozenset(("", "field", "key", "property", "attribute", "parameter", "setting"))
_VALUES = frozenset(("", "value", "values", "detail", "details", "information"))


def is_figure(cell: str) -> bool:
    return is_amount(cell) or _DATE.fullmatch(cell) is not None


def is_header(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """A row of data has figures where the rows below do. Years in a row, though, are heads."""
    figures = [(at, cell) for at, cell in enumerate(row) if is_figure(cell)]
    if len(row) == 2 and row[0].endswith(":"):
        return False
    if not figures or not row[0]:
        return True
    if figures[0][0] == 0:
        return False
    under = [other[at] for other in below for at, _ in figures if at < len(other) and other[at]]
    for kind in (_YEAR, _DATE):
        if all(kind.fullmatch(cell) for _, cell in figures):
            is_run = len(figures) > 1 or all(map(is_amount, under))
            return is_run and not any(kind.fullmatch(cell) for cell in under[: len(figures)])
    return False


def are_name_and_value(heads: Sequence[str]) -> bool:
    """Heads such as "Field" and "Value" only say that each row is a field."""
    return len(heads) == 2 and words_of(heads[0]) in _NAMES and words_of(heads[1]) in _VALUES
