"""What differs between two versions of a file of records. Each datum is in one entry at most."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.documents.records import Record, RecordSet
from semsim_prolog.tasks.diff.likeness import Pair
from semsim_prolog.tasks.diff.shifts import REORDERED
from semsim_prolog.tasks.diff.tables.cells import Side, cell_entries, lone_entry
from semsim_prolog.tasks.diff.tables.entries import Entry, Shown, quoted
from semsim_prolog.tasks.diff.tables.grouping import regrouped
from semsim_prolog.tasks.diff.tables.matching import Match, laid_alike, pair_tables
from semsim_prolog.tasks.diff.tables.order import displaced, is_series, lists_steps, numbers_itself
from semsim_prolog.tasks.diff.tables.spelling import names_another_unit
from semsim_prolog.tasks.diff.tables.values import Value, Version, parent_of

RECORD_FORMATS = ("json", "table")
# Of more records than these, the page leaves out those that are unchanged.
MOST_SHOWN = 2000
_DEFAULT_SHEET = re.compile(r"sheet ?\d*")


def without_records(document: Document) -> Document:
    """What is left to compare as sentences: titles, notes, unread parts and any other prose."""
    grids = {each.cell.grid for each in document.contents if each.cell and each.value_of}
    kept = {each for records in document.records for each in records.frames}
    gaps = {each.own.extent()[0]: each for each in document.contents if each.gap}
    # An unread part that fills a cell is compared as that cell.
    records = (record for each in document.records for record in each.records) if gaps else ()
    cells = {gaps.get(d.start) for record in records for d in record.data if d.value is None}
    kept.update(s for each in gaps.values() if each not in cells for s in (each, *each.above))
    contents = (
        each
        for each in document.contents
        if each in kept
        or not (each.gap or each.value_of or (each.cell and each.cell.grid in grids))
    )
    return replace(document, contents=tuple(contents))


class Records:
    """`entries` are in the new version's order, and what was removed comes last.

    `are_resorted` says whether rows changed places in a way that no entry reports.
    """

    def __init__(self, old: Document, new: Document) -> None:
        self._versions = versions = Version(old, new), Version(new, old)
        self._partner: dict[Record, Record] = {}
        self._shows_all = max(len(each.set_of) for each in versions) <= MOST_SHOWN
        self.are_resorted = False
        self._old_sets = partners = self._pair_sets()
        self._described = {
            sentence: each
            for each in (*old.records, *new.records)
            for sentence in (*each.frames, *each.notes)
            if old.format == new.format == "table"
        }
        matches = {b: self._match(partners[b], b) for b in new.records if b in partners}
        self.entries: list[Entry] = []
        for records in new.records:
            if records in matches:
                self.entries += self._entries(partners[records], records, matches[records])
            else:
                self.entries += self._lone_set(1, records)
        paired = {*partners.values()}
        for records in old.records:
            self.entries += () if records in paired else self._lone_set(0, records)

    def changed_tables(self, old: Sentence, new: Sentence) -> bool:
        """Whether a title or a note has passed from one table to another."""
        was, now = self._described.get(old), self._described.get(new)
        return bool(was and now and self._old_sets.get(now, was) is not was)

    def _pair_sets(self) -> dict[RecordSet, RecordSet]:
        """The old set of each new one: by their titles if those are plain, or else by content."""
        old, new = self._versions
        titled: dict[Hashable, tuple[list[RecordSet], ...]] = defaultdict(lambda: ([], []))
        for side, version in enumerate(self._versions):
            for each in version.sets:
                titled[each.titles, version.depth(each)][side].append(each)
        partners = {b[0]: a[0] for a, b in titled.values() if len(a) == len(b) == 1}
        paired = {*partners, *partners.values()}
        a, b = ([each for each in v.sets if each not in paired] for v in self._versions)
        if len(old.sets) == len(new.sets) == len(a) == 1 and old.depth(a[0]) == new.depth(b[0]):
            return {b[0]: a[0]}
        tables = [old.tables[each] for each in a], [new.tables[each] for each in b]
        titles = [[each.titles for each in side] for side in (a, b)]
        partners |= {b[j]: a[i] for i, j in pair_tables(*tables, titles)}
        paired = {*partners, *partners.values()}
        for sides in titled.values():
            a, b = ([each for each in side if each not in paired] for side in sides)
            partners.update(zip(b, a, strict=False))
        return partners

    def _match(self, old: RecordSet, new: RecordSet) -> Match[Value]:
        a, b = self._versions[0].tables[old], self._versions[1].tables[new]
        a.groups = [id(parent_of(each)) for each in old.records]
        b.groups = [id(self._old_parent(each)) for each in new.records]
        is_flat = not any(version.children for version in self._versions)
        match = Match(*(laid_alike(a, b) if is_flat and old.is_table and new.is_table else (a, b)))
        if match.new is b:
            self._partner.update((new.records[j], old.records[i]) for i, j in match.rows)
            self._partner.update((old.records[i], new.records[j]) for i, j in match.rows)
        return match

    def _old_parent(self, record: Record) -> Record | None:
        parent = parent_of(record)
        return parent and self._partner.get(parent, parent)

    def _entries(self, old: RecordSet, new: RecordSet, match: Match[Value]) -> Iterator[Entry]:
        a, b = Side(self._versions[0], old, match.old), Side(self._versions[1], new, match.new)
        yield from self._retitled(a, b)
        yield from _columns(a, b, match)
        moved, is_resorted = _reordered(a, b, match)
        self.are_resorted |= is_resorted
        partners = {j: i for i, j in match.rows}
        for j in range(len(match.new.rows)):
            if (i := partners.get(j)) is None:
                yield from self._lone_rows(1, b, [j])
                continue
            entries = [*cell_entries(a, b, match, i, j)]
            was, now = a.record(i), b.record(j)
            if was and now and parent_of(was) is not self._old_parent(now):
                parents = (self._name(side, parent_of(r)) for side, r in enumerate((was, now)))
                reason = "it was part of {}, and is part of {}".format(*parents)
                entries.append(Entry(a.row(i), b.row(j), "changed", reason))
            elif (i, j) in moved:
                entries.append(Entry(a.row(i), b.row(j), "changed", REORDERED))
            if not entries and self._shows_all and match.new.rows[j] and match.old.rows[i]:
                shown = b.row(j)
                entries.append(Entry(a.row(i)._replace(text=shown.text), shown))
            yield from entries
        for i in match.lone_rows(0):
            yield from self._lone_rows(0, a, [i])

    def _retitled(self, a: Side, b: Side) -> Iterator[Entry]:
        old, new = (side.version.own_titles(side.records) for side in (a, b))
        if a.version.is_converted:
            # A sheet must have some name, and a CSV file can have none.
            old, new = (tuple(t for t in s if not _DEFAULT_SHEET.fullmatch(t)) for s in (old, new))
            if len(old + new) == 1 and any(s.version.format != "json" for s in (a, b)):
                return
        if old != new:
            was, now = (", ".join(each) or "none" for each in (old, new))
            reason = f"the title {quoted(was)} became {quoted(now)}"
            yield Entry(a.title(was), b.title(now), "changed", reason)

    def _lone_set(self, side: int, records: RecordSet) -> Iterator[Entry]:
        version = self._versions[side]
        table = Side(version, records, version.tables[records])
        return self._lone_rows(side, table, range(len(records.records)))

    def _lone_rows(self, side: int, table: Side, rows: Iterable[int]) -> Iterator[Entry]:
        """As one entry, with their children. One whose parent is alone too is in that one's."""
        places: list[Place] = []
        found = []
        for n in rows:
            record = table.record(n)
            if record and (parent := parent_of(record)) and parent not in self._partner:
                continue
            found.append(n)
            places += table.row(n).places
            places += self._descendants(table.version, record) if record else ()
        if len(found) == 1:
            yield lone_entry(side, table.row(found[0])._replace(places=places))
        elif found:
            text = "; ".join(table.name(n) for n in found[:5]) + "; …" * (len(found) > 5)
            where = ", ".join(table.records.titles) or "table"
            shown = Shown(f"{len(found):,} rows: {text}", places, table.records.origin, where)
            yield lone_entry(side, shown)

    def _descendants(self, version: Version, record: Record) -> Iterator[Place]:
        for child in version.children.get(record, ()):
            if child not in self._partner:
                yield from (version.set_of[child].place(child, datum) for datum in child.data)
                yield from self._descendants(version, child)

    def _name(self, side: int, record: Record | None) -> str:
        if record is None:
            return "no other record"
        names = (quoted(self._versions[side].shown(datum)) for datum in record.data)
        return " ".join([record.where, *(f"({name})" for name in islice(names, 1))])


def _columns(a: Side, b: Side, match: Match[Value]) -> Iterator[Entry]:
    for i, j in match.columns:
        old, new = a.head(i), b.head(j)
        if old != new:
            kind = "reworded" if a.names[i] == b.names[j] and _is_respelt(old, new) else "changed"
            reason = f"the column {quoted(old)} became {quoted(new)}"
            yield Entry(a.column_head(i), b.column_head(j), kind, reason)
    for number, side in enumerate((a, b)):
        columns: dict[int, list[Value]] = {n: [] for n in match.lone_columns(number)}
        for pair in match.rows if columns else ():
            for n, value in side.table.rows[pair[number]].items():
                if n in columns and not _was_filled(value, (b, a)[number], pair[1 - number], side):
                    columns[n].append(value)
        # Only a table has a column that holds nothing.
        has_heads = a.records.is_table and b.records.is_table
        for n, values in columns.items():
            if values or (has_heads and side.table.heads[n]):
                yield lone_entry(number, side.column(n, values))


def _was_filled(value: Value, other: Side, row: int, side: Side) -> bool:
    return other.has_children(row, side.records.columns[value.column].words, value)


def _is_respelt(old: str, new: str) -> bool:
    """Brackets may hold a unit that is not known, in which capitals matter."""
    return not (names_another_unit(old, new) or re.search(r"[(\[]", old + new))


def _reordered(a: Side, b: Side, match: Match[Value]) -> tuple[set[Pair], bool]:
    """The rows whose new place changes what they say, and whether only others have moved."""
    lists: dict[Hashable, list[Pair]] = defaultdict(list)
    for i, j in match.rows:
        lists[match.new.groups and (match.old.groups[i], match.new.groups[j])].append((i, j))
    moved = [displaced(pairs) for pairs in lists.values()]
    if not any(moved):
        return set(), False
    changed = regrouped(match) if a.records.is_table and b.records.is_table else set()
    if any(map(_is_ordered, (a, b))):
        for pairs, found in zip(lists.values(), moved, strict=True):
            if found and not _is_numbered(b, [j for _, j in pairs]):
                changed |= found
    return changed, not changed


def _is_ordered(side: Side) -> bool:
    """Lists within a list are known only by their position, like the corners of a shape."""
    records = side.records
    if not records.records[0].where.endswith("]") and not records.is_table:
        return False
    is_bare = not records.is_table and [column.keys for column in records.columns] == [()]
    return is_bare or any(map(is_series, records.titles[-1:])) or lists_steps(side.table)


def _is_numbered(side: Side, rows: Sequence[int]) -> bool:
    return numbers_itself(replace(side.table, rows=[side.table.rows[n] for n in rows]))
