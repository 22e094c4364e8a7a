"""Telling when JSON is a table, or names its records by their keys. In doubt it is neither."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeGuard

from semsim_prolog.documents.data.json_syntax import Branch, Node, Scalar
from semsim_prolog.documents.data.names import words_of
from semsim_prolog.documents.data.numbers import is_amount

_HEAD_KEYS = frozenset(("columns", "column names", "cols", "header", "headers", "fields"))
_PLURAL = re.compile(r"[^isu]s$")


class Rows(NamedTuple):
    """Each row has a label, which `step` joins to the table's path."""

    heads: Sequence[str]
    rows: Iterable[tuple[str, Sequence[Node]]]
    step: str


def is_object(node: Node) -> TypeGuard[Branch]:
    return isinstance(node, Branch) and node.keys is not None


def are_named(objects: Sequence[Branch]) -> bool:
    """Whether their values are objects with like keys, as in {"Aero": {…}, "Terra": {…}}."""
    if not any(len(each.values) > 1 for each in objects):
        return False
    if not all(is_object(value) for each in objects for value in each.values):
        return False
    inner = [[value.keys or () for value in each.values if is_object(value)] for each in objects]
    shared = total = 0
    for keys in inner:
        counts = Counter(key for each in keys for key in set(each)) if len(keys) > 1 else Counter()
        shared += sum(count for count in counts.values() if count > max(1, len(keys) / 2))
        total += counts.total()
    return shared >= total / 2 > 0


def as_rows(node: Branch) -> Rows | None:
    if any(isinstance(value, Scalar) for value in node.values):
        return None
    parts = [value for value in node.values if isinstance(value, Branch)]
    if node.keys is None:
        return _under_header(parts)
    return _beside_header(node.keys, parts) or _from_columns(node.keys, parts)


def _under_header(rows: Sequence[Branch]) -> Rows | None:
    """[["name", "price"], ["Aero", 199]]: names above amounts."""
    heads = _heads(rows[0])
    if not heads or len(rows) < 2 or not _are_rows(rows, len(heads)):
        return None
    if not any(_has_amounts(row.values[n] for row in rows[1:]) for n in range(len(heads))):
        return None
    return Rows(heads, ((f"[{n}]", row.values) for n, row in enumerate(rows) if n), "")


def _beside_header(keys: Sequence[str], parts: Sequence[Branch]) -> Rows | None:
    """{"columns": ["name", "price"], "rows": [["Aero", 199]]}."""
    if len(keys) != 2:
        return None
    at = words_of(keys[1]) in _HEAD_KEYS
    heads, key, body = _heads(parts[at]), keys[not at], parts[not at]
    if words_of(keys[at]) not in _HEAD_KEYS or not heads or body.keys is not None:
        return None
    rows = [row for row in body.values if isinstance(row, Branch)]
    if not rows or not _are_rows(body.values, len(heads)):
        return None
    return Rows(heads, ((f"{key}[{n}]", row.values) for n, row in enumerate(rows)), ".")


def _from_columns(keys: Sequence[str], columns: Sequence[Branch]) -> Rows | None:
    """{"name": ["Aero", "Terra"], "price": [199, 349]}, or with the rows' numbers as keys.

    Lists such as "pros" and "cons", or "sizes" and "colours", are of one length only by chance.
    """
    first = columns[0]
    size = len(first.values)
    if len(keys) < 2 or size < 2:
        return None
    for column in columns:
        if column.keys != first.keys or len(column.values) != size:
            return None
        if not all(isinstance(value, Scalar) for value in column.values):
            return None
    if first.keys is None:
        if _PLURAL.search(words_of(keys[0])) or not any(_has_amounts(c.values) for c in columns):
            return None
    elif first.keys != [str(n) for n in range(size)]:
        return None
    rows = zip(*(column.values for column in columns), strict=True)
    return Rows(keys, ((f"row {n}", row) for n, row in enumerate(rows, 1)), ", ")


def _heads(row: Branch) -> list[str]:
    if row.keys is not None:
        return []
    names = [each.value for each in row.values if isinstance(each, Scalar)]
    heads = [name for name in names if isinstance(name, str) and name and not is_amount(name)]
    return heads if len({*heads}) == len(row.values) > 1 else []


def _are_rows(rows: Sequence[Node], width: int) -> bool:
    return all(isinstance(r, Branch) and r.keys is None and len(r.values) == width for r in rows)


def _has_amounts(column: Iterable[Node]) -> bool:
    values = [each.value if isinstance(each, Scalar) else "" for each in column]
    known = [value for value in values if value is not None]
    return bool(known) and all(isinstance(value, bool) or is_amount(value) for value in known)
