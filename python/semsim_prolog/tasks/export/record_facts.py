"""Records as a file of Prolog facts. prolog/semsim/kb/record_queries.pl describes them."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import PurePath

from semsim_prolog.documents import Document
from semsim_prolog.documents.records import Datum, Record, RecordSet
from semsim_prolog.logic import Compound, String, Term, term
from semsim_prolog.prover.records import CellReader, column_heads
from semsim_prolog.semantics.values.cells import PLAIN_NUMBER
from semsim_prolog.tasks.export.knowledge_base import FORMAT_VERSION, clauses, header, id_prefix

_PREDICATES = (
    "kb_export/2", "record/2", "record_parent/2", "record_place/3", "record_titles/2", "field/3",
    "field_place/4", "field_quantity/3", "field_qualified/2", "unread_part/3",
)  # fmt: skip
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,400})(\.[0-9]+)?")
_PADDED = re.compile(r"0[0-9]+")
_TIMED = re.compile(r"\d{4}-\d\d-\d\d[T ]\d")


def record_sections(document: Document, prefix: str) -> Iterator[tuple[str, int]]:
    """The file's text, part by part, each with the number of records that it holds."""
    prefix, file = id_prefix(prefix), String(document.file or "")
    records = (record for each in document.records for record in each.records)
    ids = {record: f"{prefix}{number}" for number, record in enumerate(records, 1)}
    yield header(_PREDICATES) + clauses([term("kb_export", prefix, FORMAT_VERSION)]), 0
    for each in document.records:
        facts = _SetFacts(each, document, ids)
        for record in each.records:
            yield "\n" + clauses(facts.of_record(record)), 1
    unread = (term("unread_part", file, String(p.where), String(p.reason)) for p in document.unread)
    yield "\n" * bool(document.unread) + clauses(unread), 0


class _SetFacts:
    def __init__(self, records: RecordSet, document: Document, ids: Mapping[Record, str]) -> None:
        self._records, self._ids = records, ids
        self._file = String(document.file or "")
        self._is_json = document.format == "json"
        names = [*records.titles[-1:], PurePath(self._file).stem.lower()]
        self._kind = next(filter(None, map(_as_atom, names)), "record")
        self._keys = _keys(records)
        self._heads = column_heads(records)
        self._reader = CellReader(self._heads)
        data = (datum for record in records.records for datum in record.data)
        self._codes = {each.column for each in data if _PADDED.fullmatch(str(each.value))}

    def of_record(self, record: Record) -> Iterator[Compound]:
        name = self._ids[record]
        yield term("record", name, self._kind)
        if record.parent:
            yield term("record_parent", name, self._ids[record.parent])
        if self._records.titles:
            yield term("record_titles", name, [*map(String, self._records.titles)])
        yield term("record_place", name, self._file, String(record.where))
        for datum in self._records.with_blanks(record):
            key, at = self._keys[datum.column], self._records.place(record, datum)
            value, quantity = self._value(datum)
            place = term("place", String(at.text), String(at.where), at.start, at.end)
            yield term("field", name, key, value)
            yield term("field_place", name, key, value, place)
            if quantity:
                yield term("field_quantity", name, key, quantity)
            if datum.is_qualified:
                yield term("field_qualified", name, key)

    def _value(self, datum: Datum) -> tuple[Term, Term | None]:
        """The value of `field/3`, and the quantity that a bare number is under its head."""
        text = datum.value
        if not isinstance(text, str):
            return "null" if text is None else text, None
        if not text:
            return [] if self._records.origin.text[datum.start] in "[{(" else String(""), None
        is_quoted = self._is_json and self._records.origin.text[datum.start - 1] in ('"', "'")
        if text.lower() in ("true", "false") and not is_quoted:
            return text.lower(), None
        read = self._read(datum) if _is_figure(text) else None
        if not (number := _NUMBER.fullmatch(text)):
            match read:
                case Compound("quantity", (Compound("exactly", (int(count),)), unit)) if (
                    unit == PLAIN_NUMBER
                ):
                    return count, None
            return read or String(text), None
        is_code = is_quoted if self._is_json else datum.column in self._codes
        if is_code or (number[1] and not math.isfinite(float(text))):
            return String(text), None
        has_unit = isinstance(read, Compound) and read.args[-1] != PLAIN_NUMBER
        is_scaled = self._heads[datum.column].scale
        return float(text) if number[1] else int(text), read if has_unit or is_scaled else None

    def _read(self, datum: Datum) -> Term | None:
        match self._reader.read(datum._replace(is_qualified=False))[1]:
            case Compound("value", (value,)):
                return value
        return None


def _is_figure(text: str) -> bool:
    """Not "April", which may be a name, nor a code, nor a timestamp, which would lose its time."""
    return any(map(str.isdigit, text)) and not (_PADDED.fullmatch(text) or _TIMED.match(text))


def _keys(records: RecordSet) -> list[str]:
    """An atom for each column. Those that would share one are as written, or else numbered."""
    keys = [_as_atom(" ".join(each.words)) or "value" for each in records.columns]
    uses = Counter(keys)
    keys = [
        key if uses[key] == 1 else ".".join(column.keys) or key
        for key, column in zip(keys, records.columns, strict=True)
    ]
    uses = Counter(keys)
    return [key if uses[key] == 1 else f"{key} {n}" for n, key in enumerate(keys, 1)]


def _as_atom(words: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", words))
