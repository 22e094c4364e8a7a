"""Data as records: the rows of a table or a spreadsheet, and the objects of JSON."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from semsim_prolog.documents.document import Origin, Place, Sentence


class Column(NamedTuple):
    """`keys` lead from a record to the field, as written: ("attributes", "OutdoorSeating"), or a
    table's heads from the top. `words` has each of them as words: "outdoor seating"."""

    keys: tuple[str, ...]
    words: tuple[str, ...]


class Datum(NamedTuple):
    """One value, at characters `start` to `end` of the document's text.

    A number is its digits, with a point for decimals and no exponent. `value` is a bool only
    where the format has them, and None for a null. An empty cell has no datum. A list gives one
    datum for each `item`, and an empty list one whose value is "". A value `is_qualified` if a
    footnote or an unread part goes with it.
    """

    column: int
    value: str | bool | None
    start: int
    end: int
    item: int | None = None
    is_qualified: bool = False


@dataclass(slots=True, eq=False)
class Record:
    """`where` is its path or its row, as in "items[1]" and "row 3". It is part of its `parent`."""

    data: tuple[Datum, ...]
    where: str
    parent: Record | None = None


@dataclass(eq=False, repr=False)
class RecordSet:
    """Records of one kind, which share their columns.

    `titles` say what they are, outermost first and as words: the keys of their array, or their
    sheet, headings and caption. A set comes after the one that has its records' parents.
    `frames` are the sentences that a table stands under, and `notes` those below one in a sheet.
    A set `is_table` if it has rows and columns, so that its things may as well run along the top.

    Two things tell versions apart, though they claim nothing: JSON's `blanks`, which are strings
    with no characters that show, and what a workbook has `stored` for the datum at an offset.
    """

    origin: Origin
    titles: tuple[str, ...]
    columns: list[Column]
    records: list[Record]
    is_table: bool
    frames: tuple[Sentence, ...] = ()
    notes: tuple[Sentence, ...] = ()
    blanks: dict[Record, list[Datum]] = field(default_factory=dict)
    stored: Mapping[int, object] = field(default_factory=dict)

    def with_blanks(self, record: Record) -> Sequence[Datum]:
        if record not in self.blanks:
            return record.data
        return sorted([*record.data, *self.blanks[record]], key=lambda datum: datum.start)

    def place(self, record: Record, datum: Datum) -> Place:
        from semsim_prolog.documents.document import Place

        keys = self.columns[datum.column].keys
        if self.is_table:
            where = ", ".join(filter(None, (record.where, " ".join(keys))))
        else:
            where = ".".join(filter(None, (record.where, *keys)))
            where += "" if datum.item is None else f"[{datum.item}]"
        text = self.origin.text[datum.start : datum.end]
        return Place(text, datum.start, datum.end, self.origin.file, where)


class Field(NamedTuple):
    """A value, with the record and the set that it is in."""

    set: RecordSet
    record: Record
    datum: Datum

    @property
    def place(self) -> Place:
        return self.set.place(self.record, self.datum)
