"""The same data as other sets of records, for tables whose things or times run along the top."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from semsim_prolog.documents.data.names import words_of
from semsim_prolog.documents.records import Column, Datum, Record, RecordSet
from semsim_prolog.logic import Term
from semsim_prolog.semantics.values.cells import Head, cell_value, read_head

# With such a corner, a table has a column for each thing and a row for each attribute.
ATTRIBUTES = re.compile(
    r"(?:features?|attributes?|propert(?:y|ies)|spec(?:ification)?s?|metrics?|parameters?)?",
    re.IGNORECASE,
)
_MONTHS = "january february march april may june july august september october november december"
_TIME = re.compile(
    rf"\b(?:(?P<quarter>q[1-4](?: (?:19|20)\d\d)?)"
    rf"|(?P<month>(?:{_MONTHS.replace(' ', '|')})(?: (?:19|20)\d\d)?)"
    r"|(?P<day>(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
    r"|(?:fy ?)?(?P<year>(?:19|20)\d\d))\b"
)
_MOST_DATA = 20_000
_MOST_ATTRIBUTES = 300
_LONGEST_MEASURE = 3
# A head has no place of its own.
NOWHERE = -1


class View(NamedTuple):
    """`how` is "turned" if the columns became records, or "dated" if each time became one."""

    how: str
    records: RecordSet


def views_of(records: RecordSet) -> Iterator[View]:
    if sum(len(each.data) for each in records.records) > _MOST_DATA or not records.columns:
        return
    corner = read_head(" ".join(records.columns[0].words))
    lists_attributes = records.is_table and ATTRIBUTES.fullmatch(corner.key.strip())
    if (lists_attributes or is_sideways(records)) and len(records.records) <= _MOST_ATTRIBUTES:
        yield View("turned", _turned(records, corner))
    if not (lists_attributes and corner.key) and (dated := _dated(records)):
        yield View("dated", dated)


def is_sideways(records: RecordSet) -> bool:
    """Whether each row has values of one unit, and the columns do not."""
    if not records.is_table or len(records.columns) < 3 or len(records.records) > _MOST_ATTRIBUTES:
        return False
    rows = [
        {_unit(each.value) for each in record.data if each.column} - {None}
        for record in records.records
    ]
    return all(len(units) <= 1 for units in rows) and len(set().union(*rows)) > 1


def _unit(value: str | bool | None) -> Term | None:
    read = cell_value(value, Head("")) if isinstance(value, str) else None
    if read is None:
        return "flag" if str(value).lower() in ("yes", "no", "✓", "✗") else None
    return read.args[-1] if read.functor == "quantity" else read.functor


def _turned(table: RecordSet, corner: Head) -> RecordSet:
    heads = [" ".join(column.keys) for column in table.columns]
    times = {found and found.lastgroup for found in (_TIME.fullmatch(h.lower()) for h in heads[1:])}
    name = tuple(filter(None, times)) if len(times) == 1 else ()
    name = name or (() if ATTRIBUTES.fullmatch(corner.key.strip()) else (corner.key,))
    columns = [Column(name, name)]
    data: dict[int, list[Datum]] = defaultdict(list)
    for row in table.records:
        if row.data and row.data[0].column == 0 and isinstance(key := row.data[0].value, str):
            for datum in row.data[1:]:
                data[datum.column].append(datum._replace(column=len(columns)))
            columns.append(Column((key,), (words_of(key),)))
    things = [Record((Datum(0, heads[at], NOWHERE, NOWHERE), *own), "") for at, own in data.items()]
    titles = (*table.titles, *[" ".join(table.columns[0].words)] * bool(corner.words))
    return RecordSet(table.origin, titles, columns, things, is_table=True, frames=table.frames)


def _dated(records: RecordSet) -> RecordSet | None:
    """ "Revenue 2022" and "Revenue 2023" become "Revenue", in two records with a year."""
    timed = {
        at: found
        for at, column in enumerate(records.columns)
        if (found := _TIME.search(" / ".join(column.words)))
    }
    # A lone time of its kind is part of a name: "open Sunday".
    kinds = Counter(kind for kind, _ in {(found.lastgroup, found[0]) for found in timed.values()})
    steps = {kind or "" for kind, count in kinds.items() if count > 1}
    if len(steps) != 1:
        return None
    timed = {at: found for at, found in timed.items() if found.lastgroup in steps}
    # An amount that has no time would be counted once for each.
    amounts = {
        datum.column
        for record in records.records
        for datum in record.data
        if datum.column and isinstance(datum.value, str) and cell_value(datum.value, Head(""))
    }
    kept = [at for at in range(len(records.columns)) if at not in timed and at not in amounts]
    measures = {at: _measure(found, records) for at, found in timed.items()}
    columns = [*(records.columns[at] for at in kept), Column((*steps,), (*steps,))]
    numbers = {at: number for number, at in enumerate(kept)}
    places = {each: at for at, each in enumerate(dict.fromkeys(measures.values()), len(columns))}
    rows: list[Record] = []
    for record in records.records:
        shared = [d._replace(column=numbers[d.column]) for d in record.data if d.column in numbers]
        own: dict[str, list[Datum]] = defaultdict(list)
        for datum in (each for each in record.data if each.column in timed):
            time = timed[datum.column][next(iter(steps))].title()
            own[time].append(datum._replace(column=places[measures[datum.column]]))
        rows += (
            Record((*shared, Datum(len(kept), time, NOWHERE, NOWHERE), *data), record.where)
            for time, data in own.items()
        )
    columns += (Column(words, words) for words in places)
    return RecordSet(records.origin, records.titles, columns, rows, True, records.frames)


def _measure(time: re.Match[str], records: RecordSet) -> tuple[str, ...]:
    """What the column measures: the rest of its heads, or else what the table's title says."""
    rest = time.string[: time.start()] + time.string[time.end() :]
    words = tuple(filter(None, (" ".join(each.split()) for each in rest.split(" / "))))
    if words or not records.titles:
        return words
    title = re.split(r" (?:by|per) ", read_head(records.titles[-1]).key)[0]
    return (title,) if len(title.split()) <= _LONGEST_MEASURE else ()
