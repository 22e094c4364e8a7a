"""Loading records into Prolog, as the facts of prolog/semsim/records/store.pl."""

from __future__ import annotations

import weakref
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.documents.records import Column, Datum, Record, RecordSet
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import Compound, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.semantics.values.cells import (
    Head,
    are_day_first,
    cell_value,
    read_head,
    values_in,
)

_ROWS_AT_ONCE = 200
# After so many cells of a column that are no value, the slow reader is spared the rest.
_MOST_MISSES = 300
_TIMES = ("year", "quarter", "month", "day", "date")
_TEXT = term("text", ())

_blocks = count(1)
# As for glossaries, a finaliser only lists its key, and the next load has Prolog forget it.
_unused_keys: list[int] = []
# The numbers of one source's sets, columns and records all lie in a block of this size.
_BLOCK = 2**26


class StoredRecords:
    """Sets of records that Prolog knows as the source `key`, for as long as this object lives.

    `traits` has those of store.pl for some of the sets.
    """

    def __init__(
        self, sets: Sequence[RecordSet], traits: dict[RecordSet, list[Term]] | None = None
    ) -> None:
        self.sets = tuple(sets)
        self.key = next(_blocks) * _BLOCK
        # A set's number is followed by those of its columns, and then of its records.
        self._starts = [self.key + 1]
        for each in sets:
            self._starts.append(self._starts[-1] + 1 + len(each.columns) + len(each.records))
        self._numbers = dict(zip(sets, self._starts, strict=False))
        unused = tuple(_unused_keys)
        ask("records", [term("forget", unused)])
        del _unused_keys[: len(unused)]
        weakref.finalize(self, _unused_keys.append, self.key)
        for request in self._requests(traits or {}):
            ask("records", [request])

    def number_of(self, records: RecordSet) -> int:
        return self._numbers[records]

    def set_of(self, number: int) -> RecordSet:
        """The set that has this number, or a column or a record with it."""
        return self.sets[bisect_right(self._starts, number) - 1]

    def record(self, number: int) -> Record:
        at = bisect_right(self._starts, number) - 1
        return self.sets[at].records[number - self._starts[at] - 1 - len(self.sets[at].columns)]

    def column(self, number: int) -> Column:
        at = bisect_right(self._starts, number) - 1
        return self.sets[at].columns[number - self._starts[at] - 1]

    def _requests(self, traits: dict[RecordSet, list[Term]]) -> Iterator[Compound]:
        parents = {record.parent for each in self.sets for record in each.records}
        numbers: dict[Record | None, tuple[Term, Term]] = {}
        for start, each in zip(self._starts, self.sets, strict=False):
            heads = column_heads(each)
            first = start + 1 + len(each.columns)
            numbers |= {r: (start, n) for n, r in enumerate(each.records, first) if r in parents}
            columns = [
                term("column", n, " ".join(c.keys), [*c.words[:-1], head.key], head.words)
                for n, (c, head) in enumerate(zip(each.columns, heads, strict=True), start + 1)
            ]
            orphan = "none", "none"
            parent = numbers.get(each.records[0].parent, orphan)[0] if each.records else "none"
            titles = [read_head(title).key for title in each.titles]
            own = (*traits.get(each, []), *["table"] * each.is_table)
            described = start, parent, (*titles,), (*columns,), _bases(each), own
            yield term("set", self.key, term("set", *described))
            reader = CellReader(heads)
            rows = (
                term(
                    "row",
                    *(number, numbers.get(record.parent, orphan)[1]),
                    [term("d", start + 1 + d.column, *reader.read(d)) for d in record.data],
                )
                for number, record in enumerate(each.records, first)
            )
            while chunk := [*islice(rows, _ROWS_AT_ONCE)]:
                yield term("rows", start, (*chunk,))
        yield term("index", self.key, table_folder())


class CellReader:
    """Reads the data of one set."""

    def __init__(self, heads: Sequence[Head]) -> None:
        self._heads = heads
        self._misses: Counter[int] = Counter()

    def read(self, datum: Datum) -> tuple[str, Term]:
        """Its text, and the value that `cell_value/3` of store.pl is given."""
        text = datum.value
        if text is None:
            return "null", "null"
        if isinstance(text, bool):
            return str(text).lower(), "qualified" if datum.is_qualified else term("flag", text)
        if datum.is_qualified or not text:
            return text, "qualified" if text else "empty"
        if value := cell_value(text, self._heads[datum.column]):
            return text, term("value", value)
        if self._misses[datum.column] >= _MOST_MISSES:
            return text, _TEXT
        value, within = values_in(text)
        self._misses[datum.column] += value is None
        return text, term("value", value) if value else term("text", within)


def column_heads(records: RecordSet) -> list[Head]:
    """A column with no unit of its own has that of a head above it, or the scale in the title."""
    title = read_head(records.titles[-1]) if records.titles else Head("")
    texts = defaultdict(list)
    for datum in (datum for record in records.records for datum in record.data):
        if isinstance(datum.value, str):
            texts[datum.column].append(datum.value)
    heads: list[Head] = []
    for at, column in enumerate(records.columns):
        pairs = zip(column.words, column.keys, strict=False)
        *above, own = [read_head(*pair) for pair in pairs] or [Head("")]
        if not own.words and (shared := [each for each in (title, *above) if each.words]):
            is_label = not heads or own.key in _TIMES
            own = own if is_label else shared[-1]._replace(key=own.key)
        heads.append(own._replace(is_day_first=are_day_first(texts[at])))
    return heads


def _bases(records: RecordSet) -> list[Term]:
    """The verbs of which keys are forms: "founded", "sold"."""
    texts = (*records.titles, *(words for column in records.columns for words in column.words))
    words = dict.fromkeys(word for text in texts for word in text.split() if word.isalpha())
    return [
        term("-", word, base)
        for word in words
        for base in wordnet().base_forms(word, "v")
        if base != word
    ]
