"""The prose of the records that a claim is about, as sources of their own."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice

from semsim_prolog.documents import Block, Document, Sentence
from semsim_prolog.documents.data.prose import record_sentences
from semsim_prolog.documents.records import Field, Record, RecordSet
from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.encoder import Encoder
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.records.parts import Subject

_MOST_RECORDS = 2000

_Owner = tuple[RecordSet, Record, Field | None]


class Prose:
    def __init__(self, documents: Sequence[Document], encoder: Encoder | None) -> None:
        self._documents, self._encoder = documents, encoder
        self._of = lru_cache(maxsize=16)(self._sources)

    def about(self, subjects: Sequence[Subject]) -> Sources:
        """That of the subjects and their parents, and of their parts unless some are picked out."""
        owners: dict[Record, _Owner] = {}
        for subject in subjects:
            name = None
            for slot in subject.slots:
                first = slot.values[0]
                name = first if slot.sort == "name" else name
                if slot.sort == "name" or slot.record not in owners:
                    owners[slot.record] = first.set, slot.record, name
        named = frozenset(each.set for each in subjects if each.how == "named")
        wholes = tuple(each.record for each in subjects)
        return self._of(tuple(owners.values()), wholes or (None,), named)

    def _sources(
        self, owners: tuple[_Owner, ...], wholes: tuple[Record | None], named: frozenset[RecordSet]
    ) -> Sources:
        names = {record: name for _, record, name in owners}
        parts = (
            (records, record, whole and names.get(whole))
            for whole in wholes
            for records, record in islice(self._parts_of(whole, named), _MOST_RECORDS)
            if record not in names
        )
        found: dict[object, list[Sentence]] = defaultdict(list)
        headings = {name: (_heading(name),) for name in names.values() if name}
        for records, record, name in (*owners, *parts):
            for sentence in record_sentences(records, [record]):
                sentence.above = headings[name] if name else ()
                found[records.origin].append(sentence)
        documents = [
            replace(each, contents=tuple(found[each.records[0].origin]), records=())
            for each in self._documents
            if each.records
        ]
        return Sources(documents, self._encoder)

    def _parts_of(
        self, whole: Record | None, named: frozenset[RecordSet]
    ) -> Iterator[tuple[RecordSet, Record]]:
        for records, record in self._parts.get(whole, ()):
            if records not in named:
                yield records, record
                yield from self._parts_of(record, named)

    @cached_property
    def _parts(self) -> dict[Record | None, list[tuple[RecordSet, Record]]]:
        """Only for files whose prose is within a document's limits."""
        parts: dict[Record | None, dict[tuple[RecordSet, Record], None]] = defaultdict(dict)
        for document in self._documents:
            fields = [each.value_of for each in document.sentences if not each.cell]
            held = document.records if any(fields) else ()
            sets = {record: each for each in held for record in each.records}
            for field in fields:
                record = field.record if field else None
                while record:
                    parts[record.parent][sets[record], record] = None
                    record = record.parent
        return {whole: [*each] for whole, each in parts.items()}


def _heading(name: Field) -> Sentence:
    place = name.place
    text = Traced.standing_for(str(name.datum.value), place.start, place.end)
    return Sentence(Block("heading", text, "", (), place.where, name.set.origin), text)
