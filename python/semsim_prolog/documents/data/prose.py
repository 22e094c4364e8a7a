"""The values that are running prose, such as a review, as sentences."""

import re
from collections.abc import Iterable, Iterator

from semsim_prolog.documents.data.strings import traced_value
from semsim_prolog.documents.document import Block, Origin, Sentence
from semsim_prolog.documents.english import foreign
from semsim_prolog.documents.limits import MAX_CHARACTERS, MAX_WORDS
from semsim_prolog.documents.records import Field, Record, RecordSet
from semsim_prolog.documents.splitting import clauses_of, sentences_of
from semsim_prolog.documents.traced import Traced

_FEWEST_WORDS = 4
_FEWEST_WITHOUT_A_STOP = 7
_STOP = re.compile(r"[^\W\d_]{3}[.!?] |[.!?…][\"'”’)]*\s*$")
# A line that goes on in small letters was only wrapped.
_PARAGRAPH = re.compile(r"\S(?:[^\r\n]|\r?\n(?= *[a-z]))*")
_SPACE = re.compile(r"\s{2,}|[^\S ]")


def is_prose(value: object) -> bool:
    """A name, an address or a list of categories is not, however long."""
    if not isinstance(value, str) or value.count(" ") < _FEWEST_WORDS - 1:
        return False
    words = value[:400].split()
    small = sum(word[0].islower() for word in words)
    if _STOP.search(value[-400:]):
        return small >= len(words) / 3 or len(words) > 2 * _FEWEST_WITHOUT_A_STOP
    is_list = value[:400].count(",") > len(words) / 3
    return len(words) >= _FEWEST_WITHOUT_A_STOP and small >= len(words) / 2 and not is_list


def record_sentences(records: RecordSet, chosen: Iterable[Record]) -> list[Sentence]:
    """The sentences of these records' prose values. Each call makes them anew."""
    return _of_fields(_prose_fields(records, chosen))


def prose_sentences(sets: Iterable[RecordSet]) -> list[Sentence]:
    """Those of all the records, or none if they would be over a document's limits."""
    fields, words, characters = [], 0, 0
    for field in (field for each in sets for field in _prose_fields(each, each.records)):
        value = str(field.datum.value)
        words, characters = words + len(value.split()), characters + len(value)
        if words > MAX_WORDS or characters > MAX_CHARACTERS:
            return []
        fields.append(field)
    return _of_fields(sorted(fields, key=lambda field: field.datum.start))


def sentences_at(origin: Origin, text: Traced, where: str) -> Iterator[Sentence]:
    for paragraph in _PARAGRAPH.finditer(text.text):
        content = text[slice(*paragraph.span())].strip().replace(_SPACE, lambda _: " ")
        block = Block("paragraph", content, "", (where,), where, origin)
        is_foreign = any(foreign([content]))
        for own in sentences_of(content):
            clauses = list(clauses_of(own, 1))
            for each in clauses:
                yield Sentence(block, each, is_foreign=is_foreign)


def _prose_fields(records: RecordSet, chosen: Iterable[Record]) -> Iterator[Field]:
    return (Field(records, r, datum) for r in chosen for datum in r.data if is_prose(datum.value))


def _of_fields(fields: Iterable[Field]) -> list[Sentence]:
    found = []
    for field in fields:
        place = field.place
        text = traced_value(place.text, str(field.datum.value), place.start)
        for sentence in sentences_at(field.set.origin, text, place.where):
            sentence.value_of, sentence.above = field, field.set.frames
            found.append(sentence)
    return found
