"""What differs between the values of two records, and how rows and columns are shown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from semsim_prolog.documents import Place
from semsim_prolog.documents.extract import Gap
from semsim_prolog.documents.records import Datum, Record, RecordSet
from semsim_prolog.tasks.diff.shifts import REORDERED
from semsim_prolog.tasks.diff.tables.entries import Entry, Shown, edited
from semsim_prolog.tasks.diff.tables.matching import Match, Table
from semsim_prolog.tasks.diff.tables.order import displaced, is_series
from semsim_prolog.tasks.diff.tables.rows import Line, pair_rows
from semsim_prolog.tasks.diff.tables.values import Value, Version

_LONGEST_NAME = 40
_VALUES_SHOWN = 8
_NO_WORD = re.compile(r"[\W\d]+|true|false|null")


class Side:
    """One version of a set of records. Its `table` may have been transposed."""

    def __init__(self, version: Version, records: RecordSet, table: Table[Value]) -> None:
        self.version, self.records, self.table = version, records, table
        self.names = table.names

    def record(self, n: int) -> Record | None:
        return self.records.records[n] if self.table is self.version.tables[self.records] else None

    def text(self, value: Value) -> str:
        return ", ".join(map(self.version.shown, value.data)) if value.data else value.key

    def gap(self, value: Value) -> Gap | None:
        return self.version.gaps.get(value.data[0].start) if value.data else None

    def stored(self, value: Value) -> str:
        """What a workbook holds in a cell whose format may hide some of it."""
        held = self.records.stored.get(value.data[0].start, "") if value.data else ""
        return f"{held:.15g}" if isinstance(held, int | float) else str(held)

    def head(self, column: int) -> str:
        return " ".join(map(self.text, self.table.heads[column]))

    def name(self, n: int) -> str:
        """A row goes by its first value that has words, or else by its first."""
        texts = [self.text(value) for value in self.table.rows[n].values()]
        short = [text for text in texts if len(text) <= _LONGEST_NAME]
        return next((text for text in short if not _NO_WORD.fullmatch(text)), "".join(short[:1]))

    def cell(self, value: Value, labels: tuple[str, ...]) -> Shown:
        places = self._places([value])
        where = places[0].where.rpartition("[")[0] if value.data[1:] else ""
        return Shown(
            self.text(value), places, self.records.origin, where or places[0].where, labels
        )

    def row(self, n: int) -> Shown:
        row, record = self.table.rows[n], self.record(n)
        fields = (": ".join(filter(None, (self.head(c), self.text(v)))) for c, v in row.items())
        places = self._places([*row.values()])
        where = (record.where or "record") if record else places[0].where
        places = places or [self._nowhere(where)]
        return Shown("; ".join(fields) or "no values", places, self.records.origin, where)

    def column(self, n: int, values: Sequence[Value]) -> Shown:
        if len(values) == 1 and not self.records.is_table:
            return self.cell(values[0], (self.head(n),) * bool(self.head(n)))
        head = self.column_head(n)
        text = "; ".join(map(self.text, values[:_VALUES_SHOWN]))
        text += "; …" * (len(values) > _VALUES_SHOWN)
        places = self._places(values) or head.places
        return head._replace(text=text or "no values", places=places, labels=(head.where,))

    def column_head(self, n: int) -> Shown:
        where = f"column {self.head(n) or n + 1}"
        return Shown(self.head(n) or "none", [self._nowhere(where)], self.records.origin, where)

    def title(self, text: str) -> Shown:
        return Shown(text, [self._nowhere("title")], self.records.origin, "title")

    def has_children(self, n: int, words: tuple[str, ...], empty: Value) -> bool:
        """Whether row `n` has records where the other version has the `empty` list."""
        record = self.record(n)
        if not record or [datum.value for datum in empty.data] != [""]:
            return False
        return (record, (*self.records.titles, *filter(None, words))) in self._lists

    @cached_property
    def _lists(self) -> set[tuple[Record | None, tuple[str, ...]]]:
        return {(record.parent, each.titles) for record, each in self.version.set_of.items()}

    def _places(self, values: Sequence[Value]) -> list[Place]:
        places: list[Place] = []
        for key, record, _, data in values:
            found = [self.records.place(record, datum) for datum in data] if record else []
            places += found or [self._nowhere(f"column {key}")]
        return places

    def _nowhere(self, where: str) -> Place:
        """Heads and titles have no offsets, so they are placed before the first value."""
        return Place("", self._start, self._start, self.records.origin.file, where)

    @cached_property
    def _start(self) -> int:
        return next((datum.start for each in self.records.records for datum in each.data), 0)


def lone_entry(side: int, shown: Shown) -> Entry:
    if side:
        return Entry(None, shown, "added", "only in the new version")
    return Entry(shown, None, "removed", "only in the old version")


def cell_entries(a: Side, b: Side, match: Match[Value], i: int, j: int) -> Iterator[Entry]:
    name = None
    for column, old, new in match.cells(i, j):
        is_same = old and new and _are_same(a, b, old, new)
        stored = (a.stored(old), b.stored(new)) if old and new and is_same else ("", "")
        if is_same and (stored[0] == stored[1] or not all(stored)):
            continue
        if name is None:
            record = b.record(j)
            name = b.name(j) if record is None or record.where else ""
        own = b.text(new) if new else ""
        labels = tuple(filter(None, (name * (name != own), b.head(column))))
        if old and new and is_same:
            reason = "it shows the same, but the stored value {} became {}".format(*stored)
            yield Entry(a.cell(old, labels), b.cell(new, labels), "changed", reason)
        elif old and new and _is_list(old) and _is_list(new):
            yield from _item_entries(a, b, old, new, labels)
        elif old and new and (gap := a.gap(old) or b.gap(new)):
            reason = f"{gap.reason}, which was not read, differs"
            yield Entry(a.cell(old, labels), b.cell(new, labels), "changed", reason)
        elif old and new:
            yield edited(a.cell(old, labels), b.cell(new, labels))
        elif old and not b.has_children(j, a.records.columns[old.column].words, old):
            yield lone_entry(0, a.cell(old, labels))
        elif new and not a.has_children(i, b.records.columns[new.column].words, new):
            yield lone_entry(1, b.cell(new, labels))


def _is_list(value: Value) -> bool:
    return len(value.data) > 1 or any(datum.item is not None for datum in value.data)


def _are_same(a: Side, b: Side, old: Value, new: Value) -> bool:
    if len(old.data) == len(new.data) == 1 and old.key == new.key:
        if old.data[0].value == new.data[0].value:
            return True
    elif not (old.data and new.data):
        return old.key == new.key
    if len(old.data) != len(new.data) or _is_list(old) != _is_list(new):
        return False
    return all(map(partial(_is_same_datum, a.version, b.version), old.data, new.data))


def _is_same_datum(old: Version, new: Version, x: Datum, y: Datum) -> bool:
    """1.10 is 1.1 only where a format says that it is a number."""
    is_equal = old.key(x) == new.key(y)
    if not old.is_converted or old.is_bare(x) or new.is_bare(y):
        return is_equal
    # Only a table's reader takes the comma out of "1,200".
    is_spelt_alike = is_equal and old.shown(x).lower() == new.shown(y).lower()
    return is_spelt_alike or old.written(x) == new.written(y)


def _item_entries(
    a: Side, b: Side, old: Value, new: Value, labels: tuple[str, ...]
) -> Iterator[Entry]:
    sides = (a, old), (b, new)
    lines = ([Line({0: side.version.key(d) or ""}) for d in value.data] for side, value in sides)
    pairs = pair_rows(*lines)

    def item(side: int, n: int) -> Shown:
        table, value = sides[side]
        return table.cell(value._replace(data=(value.data[n],)), labels)

    for i, j in pairs:
        if not _is_same_datum(a.version, b.version, old.data[i], new.data[j]):
            yield edited(item(0, i), item(1, j))
    for side, (_, value) in enumerate(sides):
        lone = {*range(len(value.data))} - {pair[side] for pair in pairs}
        yield from (lone_entry(side, item(side, n)) for n in sorted(lone))
    if moved := sorted(displaced(pairs)):
        matters = any(_is_ordered(*side) for side in sides)
        outcome = ("changed", REORDERED) if matters else ("moved", "in another place in its list")
        yield from (Entry(item(0, i), item(1, j), *outcome) for i, j in moved)


def _is_ordered(side: Side, value: Value) -> bool:
    """Numbers and flags are known only by their position, and so are the values of equal keys."""
    items = [*map(side.version.shown, value.data)]
    words = side.records.columns[value.column].words
    if any(map(_NO_WORD.fullmatch, items)) or value.data[0].item is None:
        return True
    is_row = not words and bool(value.record and value.record.where)
    return is_row or is_series("".join((*side.records.titles, *words)[-1:]), items)
