"""The public ways to search a list: `match` for one job, and `Index` for a list that lives on."""

from __future__ import annotations

import math
import numbers
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeAlias, overload

from semsim_prolog import arguments
from semsim_prolog.api import turn
from semsim_prolog.arguments import File, Text
from semsim_prolog.errors import InputError, InputWarning
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.report.wording import status_reason
from semsim_prolog.tasks.match.clashes import Finding, document_findings
from semsim_prolog.tasks.match.collection import Collection, Id
from semsim_prolog.tasks.match.index_file import Stored, load_index, save_index
from semsim_prolog.tasks.match.matching import find_matches
from semsim_prolog.tasks.match.readings import ParsedText, read_all
from semsim_prolog.tasks.match.search import Hit, Search
from semsim_prolog.tasks.scoring import unscored_counts
from semsim_prolog.tasks.workers.executors import Executor, SerialExecutor, open_executor

Texts: TypeAlias = Iterable[str] | Mapping[Any, str]


class Index:
    """Texts that are parsed once and searched many times. Any thread may use it.

    `texts` is a list, whose ids are 0, 1, 2..., or a mapping from ids: strings or whole numbers.
    `index[id]` is a text, and `len`, `in` and iteration are over the ids.
    """

    def __init__(
        self,
        texts: Texts = (),
        *,
        method: str | None = None,
        model: File | None = None,
        glossary: File | None = None,
        rules: File | None = None,
        inference_model: File | None = None,
        jobs: int = 1,
    ) -> None:
        settings = arguments.settings_from(method, model, glossary, rules, inference_model)
        self._open(Stored(Collection(), settings, 0))
        with open_executor(arguments.count_from(jobs, "jobs")) as executor:
            self._add(arguments.texts_by_id(texts, "texts"), executor)

    @overload
    def add(self, texts: str, id: Id | None = None) -> Id: ...  # type: ignore[overload-overlap]
    @overload
    def add(self, texts: Texts) -> list[Id]: ...
    def add(self, texts: str | Texts, id: Id | None = None) -> Id | list[Id]:
        """Store a text and return its id, or several and return theirs.

        An id that is in use gets the new text. Without one, a text gets an unused number.
        """
        if id is not None and not isinstance(texts, str):
            raise InputError(
                "id goes with one text. For several, give a mapping from ids to texts."
            )
        several = texts if not isinstance(texts, str) else [texts] if id is None else {id: texts}
        with turn:
            entries = arguments.texts_by_id(several, "texts", self._next_id)
            self._add(entries, SerialExecutor())
        return next(iter(entries)) if isinstance(texts, str) else list(entries)

    def remove(self, id: Id) -> None:
        """Raises `KeyError` if no text has this id."""
        with turn:
            self._stored.remove(id)

    def search(
        self,
        text: str,
        top: int = 5,
        *,
        min_score: float | None = None,
        conflicts: bool = False,
        candidates: int | None = None,
    ) -> list[Hit]:
        """The best matches, best first. The options are those of `match`.

        An empty text has none, and one that is too long raises `InputError`.
        """
        search = _search(top, candidates, min_score, conflicts)
        text = arguments.text_from(text, "text")
        with turn:
            reading = self._read([text], SerialExecutor())[text]
            if reading.status == "too_long":
                raise InputError(f"text cannot be read. {status_reason(reading.status)}")
            queries = [(text, reading)]
            [hits] = find_matches(queries, self._stored, search, self._settings, SerialExecutor())
        return hits

    def save(self, path: File) -> None:
        """Write one file, with the model, glossary and rules. It is whole, or left as it was."""
        with turn:
            stored = Stored(self._stored, self._settings, self._next_id)
            save_index(Path(arguments.path_from(path, "path")), stored)

    @classmethod
    def load(cls, path: File, *, inference_model: File | None = None) -> Self:
        """Raises `InputError` if the file is damaged, or too new for this release.

        An inference model other than the default must be named again: a file cannot ask for one.
        """
        named = arguments.settings_from(None, None, None, None, inference_model).inference_model
        index = cls.__new__(cls)
        with turn:
            index._open(load_index(Path(arguments.path_from(path, "path")), named))
        return index

    def items(self) -> list[tuple[Id, str]]:
        """Each id with its text, in the order of adding."""
        with turn:
            return list(self._stored.texts.items())

    def __getitem__(self, id: Id) -> str:
        return self._stored.texts[id]

    def __contains__(self, id: object) -> bool:
        return id in self._stored.texts

    def __iter__(self) -> Iterator[Id]:
        return (id for id, _ in self.items())

    def __len__(self) -> int:
        return len(self._stored.texts)

    def __repr__(self) -> str:
        return f"<Index of {len(self):,} texts, method {self._settings.method}>"

    def _open(self, stored: Stored) -> None:
        self._stored, settings, self._next_id = stored
        with turn:
            # Named, so that a saved index keeps its method if the default changes.
            self._settings = replace(settings, method=scorer_for(settings).method.name)
            self._stored.settle()

    def _add(self, entries: Mapping[Id, str], executor: Executor) -> None:
        with turn:
            readings = self._read(entries.values(), executor)
            _warn_of_unread(readings[text] for text in entries.values())
            for id, text in entries.items():
                if id in self:
                    self._stored.remove(id)
                self._stored.add(id, text, readings[text])
                if isinstance(id, int):
                    self._next_id = max(self._next_id, id + 1)
            self._stored.settle()

    def _read(self, texts: Iterable[str], executor: Executor) -> dict[str, ParsedText]:
        readings = {text: self._stored.readings.get(text) for text in texts}
        known = {text: reading for text, reading in readings.items() if reading and reading.form}
        return known | read_all([t for t in readings if t not in known], self._settings, executor)


def match(
    texts: Texts,
    against: Texts | None = None,
    *,
    top: int | None = None,
    min_score: float | None = None,
    conflicts: bool | None = None,
    candidates: int | None = None,
    method: str | None = None,
    model: File | None = None,
    glossary: File | None = None,
    rules: File | None = None,
    inference_model: File | None = None,
    jobs: int = 1,
) -> list[list[Hit]]:
    """The hits of each text, in order: among `against`, or without it among the other `texts`.

    A hit's id is its position in a list, or its key in a mapping. The options are the command's.
    """
    search = _search(top, candidates, min_score, conflicts)
    settings = arguments.settings_from(method, model, glossary, rules, inference_model)
    own = arguments.texts_by_id(texts, "texts")
    others = own if against is None else arguments.texts_by_id(against, "against")
    with turn, open_executor(arguments.count_from(jobs, "jobs")) as executor:
        scorer_for(settings)  # a wrong setting fails before anything is parsed
        distinct = list(dict.fromkeys([*own.values(), *others.values()]))
        readings = read_all(distinct, settings, executor)
        _warn_of_unread(readings.values(), 3)
        stored = Collection((id, text, readings[text]) for id, text in others.items())
        queries = None if against is None else [(text, readings[text]) for text in own.values()]
        return list(find_matches(queries, stored, search, settings, executor))


def clashes(
    document: Text,
    against: Text | None = None,
    *,
    method: str | None = None,
    glossary: File | None = None,
    rules: File | None = None,
    inference_model: File | None = None,
    jobs: int = 1,
) -> list[Finding]:
    """The contradictions within a document, or with another, and then the duplicates.

    A string is the text itself, and a `Path` is a file to read.
    """
    settings = arguments.settings_from(method, None, glossary, rules, inference_model)
    first = arguments.read_document_from(document, "document")
    second = None if against is None else arguments.read_document_from(against, "against")
    with turn, open_executor(arguments.count_from(jobs, "jobs")) as executor:
        return document_findings(first, second, settings, executor)


def _search(top: object, candidates: object, min_score: object, conflicts: object) -> Search:
    kept = None if top is None else arguments.count_from(top, "top")
    proved = None if candidates is None else arguments.count_from(candidates, "candidates")
    if kept and proved and proved < kept:
        raise InputError(f"top={kept} needs at least as many candidates.")
    if min_score is not None and (not isinstance(min_score, numbers.Real) or math.isnan(min_score)):
        raise InputError(f"min_score must be a number, not {min_score!r}.")
    return Search.of(
        kept,
        proved,
        None if min_score is None else float(min_score),
        None if conflicts is None else arguments.flag_from(conflicts, "conflicts"),
    )


def _warn_of_unread(readings: Iterable[ParsedText], stacklevel: int = 4) -> None:
    if unread := unscored_counts(Counter(reading.status for reading in readings)):
        message = f"Some texts cannot be read, and will match nothing: {unread}."
        warnings.warn(message, InputWarning, stacklevel)
