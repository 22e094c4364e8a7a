"""Sets of records as tables, with values that compare as far as both formats can tell."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from semsim_prolog.documents import Document
from semsim_prolog.documents.data.strings import tidied, unescaped
from semsim_prolog.documents.records import Datum, Record, RecordSet
from semsim_prolog.tasks.diff.tables.matching import Table

_DECIMAL = re.compile(r"-?(?:0|[1-9]\d*)\.\d+")
_FLAGS = ("true", "false")
# It starts the key of a number, a flag or a null, which is not that of the same text in quotes.
_BARE = "\0"


class Value(NamedTuple):
    """A cell, with several `data` if it is a list. A head has no `record`, and no data."""

    key: str
    record: Record | None
    column: int
    data: tuple[Datum, ...] = ()


class Version:
    """The records of one version, to be compared with those of the `other`."""

    def __init__(self, document: Document, other: Document) -> None:
        self.sets = document.records
        self.format = _format(document)
        self.is_converted = self.format != _format(other)
        self.set_of = {record: each for each in self.sets for record in each.records}
        self.children: dict[Record, list[Record]] = defaultdict(list)
        for record in self.set_of:
            if parent := parent_of(record):
                self.children[parent].append(record)
        self._text = document.text
        self.gaps = {each.own.extent()[0]: each.gap for each in document.contents if each.gap}
        self._digests: dict[Record, int] = {}
        # Children come first, since a record is also known by them.
        self.tables = {each: self._table(each) for each in reversed(self.sets)}

    def key(self, datum: Datum) -> str | None:
        """None for what another format would show as an empty cell."""
        value = datum.value
        if value is None and datum.start in self.gaps:
            return _BARE + self.gaps[datum.start].digest
        if self.is_converted:
            if value in (None, "") and datum.item is None and self.format != "xlsx":
                return None
            text = self.shown(datum)
            return text.lower() if text.lower() in _FLAGS else _trimmed(text)
        if not isinstance(value, str) or not value:
            return _BARE + self.shown(datum)
        if self.format != "json":
            return value
        return _BARE + _trimmed(value) if self.is_bare(datum) else self.shown(datum)

    def shown(self, datum: Datum) -> str:
        if datum.value == "":
            written = self.written(datum)
            return written[0] + written[-1] if written.startswith((*"[{(",)) else f'"{written}"'
        if isinstance(datum.value, str):
            is_exact = self.format == "json" and not self.is_converted
            return self._untidied(datum, datum.value) if is_exact else datum.value
        if datum.value is None:
            return "null" if self.format == "json" else self.written(datum)
        return _FLAGS[not datum.value]

    def _untidied(self, datum: Datum, value: str) -> str:
        """To a program, a space at the end of a string is part of it."""
        exact = unescaped(self.written(datum))
        return exact if exact != value and tidied(exact) == value else value

    def written(self, datum: Datum) -> str:
        return self._text[datum.start : datum.end]

    def is_bare(self, datum: Datum) -> bool:
        """Whether a number would be one for the format, so that 1.50 is 1.5."""
        if self.format == "json":
            return self._text[datum.start - 1 : datum.start] not in ('"', "'")
        return self.format == "xlsx"

    def _table(self, records: RecordSet) -> Table[Value]:
        heads: list[tuple[Value, ...]] = [
            (Value(".".join(column.keys), None, n),) if column.keys else ()
            for n, column in enumerate(records.columns)
        ]
        table = Table(heads, [self._row(each, records) for each in records.records])
        if self.children:
            names = table.names
            table.traits = traits = [self._trait(record) for record in records.records]
            for record, row, trait in zip(records.records, table.rows, traits, strict=True):
                if record.parent:
                    named = frozenset((names[n], value.key) for n, value in row.items())
                    self._digests[record] = hash((named, trait))
        return table

    def _row(self, record: Record, records: RecordSet) -> dict[int, Value]:
        row: dict[int, Value] = {}
        lists: dict[int, list[Datum]] = defaultdict(list)
        for datum in records.with_blanks(record):
            if (key := self.key(datum)) is None:
                continue
            if datum.item is None and datum.column not in row:
                row[datum.column] = Value(key, record, datum.column, (datum,))
            else:
                lists[datum.column].append(datum)
        for column, items in lists.items():
            data = (*(row[column].data if column in row else ()), *items)
            key = " ".join([f"{_BARE}[", *sorted(repr(self.key(datum)) for datum in data)])
            row[column] = Value(key, record, column, data)
        return row

    def _trait(self, record: Record) -> str:
        children = self.children.get(record, ())
        return " ".join(sorted(str(self._digests[child]) for child in children))

    def depth(self, records: RecordSet) -> int:
        """How many records its own are within. JSON's outermost object is above them all."""
        record, depth = records.records[0], 0
        while parent := parent_of(record):
            record, depth = parent, depth + 1
        return depth - (self.format == "json" and not record.where)

    def own_titles(self, records: RecordSet) -> tuple[str, ...]:
        """Without its parents' titles, and without those that are compared as sentences."""
        parent = parent_of(records.records[0])
        titles = records.titles[len(self.set_of[parent].titles) if parent else 0 :]
        if self.format not in ("json", "table", "xlsx"):
            return ()
        return _without_frames(titles, [each.block.text for each in records.frames])


def parent_of(record: Record) -> Record | None:
    """The outermost object is no parent, since it may be a record in only one version."""
    return record.parent if record.parent and record.parent.where else None


def _without_frames(titles: Sequence[str], frames: Sequence[str]) -> tuple[str, ...]:
    left = Counter(map(_letters, dict.fromkeys(frames)))
    kept = []
    for title in reversed(titles):
        left[_letters(title)] -= 1
        kept += [title] * (left[_letters(title)] < 0)
    return tuple(reversed(kept))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _format(document: Document) -> str:
    is_workbook = PurePath(document.file or "").suffix.lower() in (".xlsx", ".xlsm")
    return "xlsx" if is_workbook and document.format == "table" else document.format


def _trimmed(text: str) -> str:
    return text.rstrip("0").rstrip(".") if text[-1:] == "0" and _DECIMAL.fullmatch(text) else text
