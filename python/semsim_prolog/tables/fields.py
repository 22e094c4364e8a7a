"""A column that the user names, or a value nested in one, such as `output.answer`."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from semsim_prolog.errors import InputError
from semsim_prolog.tables.columns import find_column
from semsim_prolog.tables.header import name_key
from semsim_prolog.tables.printed_values import printed_value
from semsim_prolog.tables.row import Row
from semsim_prolog.tables.user_table import UserTable

_INDEX = re.compile(r"\[(\d+)\]")
_MOST_KEYS_LISTED = 30


class Field(NamedTuple):
    """`steps` are the keys and list indexes that lead into the cell of `column`."""

    name: str
    position: int
    column: str
    steps: tuple[str, ...] = ()

    def text(self, row: Row) -> str | None:
        """None if the row lacks the field, or has null there. A list or an object is JSON."""
        if not self.steps:
            is_missing = row.record is not None and row.record.get(self.column) is None
            return None if is_missing else row.cells[self.position]
        value = _nested(printed_value(row.cells[self.position]), self.steps)
        if isinstance(value, str | None):
            return value
        return json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)


def find_field(table: UserTable, wanted: str) -> Field:
    """A column of that very name comes first. Raises `InputError` if no row has the field."""
    steps = tuple(_INDEX.sub(r".\1", wanted).split("."))
    keys = [name_key(column) for column in table.columns]
    fields = [
        Field(wanted, at, table.columns[at], rest)
        for start, rest in _cuts(steps)
        if rest and wanted not in table.columns and name_key(start) in keys
        for at in [find_column(table, start)]
    ]
    for field in fields:
        if not len(table) or any(field.text(row) is not None for row in table):
            return field
    if fields and name_key(wanted) not in keys:
        raise InputError(f"No row of {table.name} has {wanted!r}. {_contents(table, fields[0])}")
    position = find_column(table, wanted)
    return Field(table.columns[position], position, table.columns[position])


def _cuts(steps: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each key that the steps may start with, the longest first: a key may have dots of its own."""
    return ((".".join(steps[:size]), steps[size:]) for size in range(len(steps), 0, -1))


def _nested(value: object, steps: tuple[str, ...]) -> object:
    if not steps:
        return value
    if isinstance(value, dict):
        return next((_nested(value[key], rest) for key, rest in _cuts(steps) if key in value), None)
    if not isinstance(value, list):
        return None
    if steps[0].isdecimal():
        return _nested({str(index): item for index, item in enumerate(value)}, steps)
    found = [_nested(item, steps) for item in value]
    return found if any(each is not None for each in found) else None


def _contents(table: UserTable, field: Field) -> str:
    """What there is where the field was looked for, in the first row that has objects."""
    for row in table:
        cell = printed_value(row.cells[field.position])
        for size in reversed(range(len(field.steps))):
            found = _nested(cell, field.steps[:size])
            first = found[0] if isinstance(found, list) and found else found
            if isinstance(first, dict):
                path = ".".join([field.column, *field.steps[:size]])
                keys = ", ".join(repr(key)[:50] for key in islice(first, _MOST_KEYS_LISTED))
                return f"On line {row.line}, {path!r} has: {keys or 'nothing'}."
    return f"Its column {field.column!r} holds no objects."
