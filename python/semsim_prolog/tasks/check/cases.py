"""Checking many texts, each against its own sources. One that cannot be read gets a status."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from semsim_prolog.documents import Document, read_file, read_text
from semsim_prolog.documents.data.values import are_records, gathered, passage_text
from semsim_prolog.documents.limits import MAX_NESTING
from semsim_prolog.errors import InputError
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.nesting import nests_deeper_than
from semsim_prolog.tables.fields import Field
from semsim_prolog.tables.printed_values import printed_value
from semsim_prolog.tables.row import Row
from semsim_prolog.tasks.check.checking import Checker, checker_for
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.findings import Check
from semsim_prolog.tasks.workers.executors import Executor

Given: TypeAlias = str | Path | Document

# A few seconds' work.
_CHUNK_CHARACTERS = 4000
_LEAST_CHARACTERS = 200
_MISSING_TEXT = Check(warnings=("The text is missing, or null.",), status="bad_text")


class Case(NamedTuple):
    """Each source comes with the name that it goes by if it is a string.

    `text` is None where its field is missing, which is not the same as an empty answer.
    """

    text: Given | None
    sources: tuple[tuple[str, Given], ...]
    question: str | None = None


class Columns(NamedTuple):
    """Where a table has the parts of a case."""

    text: Field
    sources: tuple[Field, ...]
    question: Field | None

    def case(self, row: Row) -> Case:
        sources = (each for at in self.sources for each in _passages(at.name, at.text(row) or ""))
        return Case(self.text.text(row), tuple(sources), self.question and self.question.text(row))


def check_case(settings: Settings, case: Case) -> Check:
    """Raises `InputError` if a file cannot be read, or if there are claims and no source."""
    if case.text is None:
        return _MISSING_TEXT
    text, checker = _text(case.text), checker_for(settings)
    return _needing_no_source(checker, text, case) or checker.check(
        text, checker.index(_sources(case)), case.question
    )


def check_cases(settings: Settings, cases: Sequence[Case]) -> list[Check]:
    """Neighbours with the same sources share the work on them."""
    checker = checker_for(settings)
    checks = []
    last: tuple[object, Sources] | None = None
    for case in cases:
        if case.text is None:
            checks.append(_MISSING_TEXT)
            continue
        status = "bad_text"
        try:
            text = _text(case.text)
            if settled := _needing_no_source(checker, text, case):
                checks.append(settled)
                continue
            status = "empty_source" if _has_no_source(case) else "bad_source"
            if last is None or last[0] != case.sources:
                last = case.sources, checker.index(_sources(case))
        except InputError as error:
            checks.append(Check(warnings=(str(error),), status=status))
        else:
            checks.append(checker.check(text, last[1], case.question))
    return checks


def in_chunks(cases: Iterable[Case]) -> Iterator[list[Case]]:
    return chunked_by_size(cases, _size, _CHUNK_CHARACTERS)


def check_rows(
    rows: Iterable[Row], columns: Columns, settings: Settings, executor: Executor
) -> Iterator[tuple[Row, Check]]:
    """Each row, in order, with its result."""
    waiting: deque[Row] = deque()

    def send(row: Row) -> Case:
        waiting.append(row)
        return columns.case(row)

    for chunk in executor.map(partial(_as_json, settings), in_chunks(map(send, rows))):
        yield from ((waiting.popleft(), Check.from_json(fields)) for fields in chunk)


def _as_json(settings: Settings, cases: Sequence[Case]) -> list[dict[str, Any]]:
    """What a checkpoint can store."""
    return [check.to_json() for check in check_cases(settings, cases)]


def _size(case: Case) -> int:
    texts = (len(each) // 20 for _, each in case.sources if isinstance(each, str))
    own = len(case.text) if isinstance(case.text, str) else _CHUNK_CHARACTERS
    return _LEAST_CHARACTERS + own + sum(texts)


def _passages(name: str, cell: str) -> list[tuple[str, Given]]:
    """A cell may hold a list of passages, in JSON or as Python or NumPy prints one."""
    listed = printed_value(cell)
    # What is nested too deeply gets its status when it is read.
    if not isinstance(listed, list) or nests_deeper_than(MAX_NESTING - 1, listed):
        return [(name, cell)]
    if are_records(listed):
        return [(name, cell)]
    return [(f"{name} {number}", passage_text(item)) for number, item in gathered(listed)]


def _text(given: Given) -> Document:
    if isinstance(given, str):
        return read_text(given, allow_empty=True, as_prose=True)
    if isinstance(given, Path):
        return read_file(given, allow_empty=True, as_prose=True)
    if given.format in ("json", "table") or any(each.is_data for each in given.contents):
        # Its values are no sentences, and would go unchecked.
        return read_text(given.text, given.file, allow_empty=True, as_prose=True)
    return given


def _needing_no_source(checker: Checker, text: Document, case: Case) -> Check | None:
    """The result for a text of which nothing can be read, or for a refusal with no passages."""
    if all(_is_blank(sentence.text) for sentence in text.sentences):
        if not (text.text.strip() or text.unread):
            return None
        warning = f"{text.file or 'The text'} has no words that can be read."
        return Check((), (), (warning,), "bad_text", text.unread, text=text)
    if not _has_no_source(case):
        return None
    check = checker.check(text, checker.index([read_text("", allow_empty=True)]), case.question)
    return None if check.claims or check.is_partial else replace(check, sources=())


def _has_no_source(case: Case) -> bool:
    return all(_is_blank(given) for _, given in case.sources)


def _is_blank(given: Given) -> bool:
    return isinstance(given, str) and not any(character.isalnum() for character in given)


def _sources(case: Case) -> list[Document]:
    """A blank passage among others is passed over, since retrievers return them."""
    filled = [each for each in case.sources if not _is_blank(each[1])] or case.sources[:1]
    return [_source(name, given) for name, given in filled]


def _source(name: str, given: Given) -> Document:
    if isinstance(given, str):
        return read_text(given, name)
    return given if isinstance(given, Document) else read_file(given)
