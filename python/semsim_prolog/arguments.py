"""Checking what callers of the Python API pass, so that a mistake gets a clear error."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import islice
from numbers import Integral, Real
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from semsim_prolog.documents import Document, read_file, read_text
from semsim_prolog.documents.data.values import Frame, gathered, json_text
from semsim_prolog.errors import InputError
from semsim_prolog.logic import KINDS, RELATIONS, Literal, LogicForm
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.methods.scorer import Sentence
from semsim_prolog.report.wording import status_reason
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.cases import Case, Given


class _HasPageContent(Protocol):
    @property
    def page_content(self) -> str: ...


class _HasText(Protocol):
    @property
    def text(self) -> str: ...


File: TypeAlias = str | os.PathLike[str]
# A string is the text itself, and never a path.
Text: TypeAlias = str | os.PathLike[str] | Document
Source: TypeAlias = Text | Mapping[Any, Any] | Frame | _HasPageContent | _HasText
Version: TypeAlias = Text | Mapping[Any, Any] | Frame | Sequence[Any]
Sources: TypeAlias = Source | Iterable[Source | Iterable[Any]]

_PAIRS = "Give a list of (a, b) pairs, or a data frame or array with two columns."
_SOURCES = "Give a text, a passage, records or a list of them."
_CASES = "Give a list of (text, sources) or of (text, sources, question)."


def settings_from(
    method: str | None,
    model: File | None,
    glossary: File | None,
    rules: File | None,
    inference_model: File | None = None,
) -> Settings:
    if not isinstance(method, str | None):
        raise InputError(f"method must be a name, not {type(method).__name__}.")
    if not isinstance(inference_model, str | os.PathLike | None):
        raise InputError(
            f"inference_model must be a name or a folder, not {type(inference_model).__name__}."
        )
    return Settings(
        method,
        file_from(model, "model"),
        file_from(glossary, "glossary"),
        file_from(rules, "rules"),
        None if inference_model is None else os.fspath(inference_model),
    )


def file_from(path: object, name: str) -> UserFile | None:
    return None if path is None else UserFile.read(path_from(path, name))


def path_from(path: object, name: str) -> str:
    if not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path):
        raise InputError(f"{name} must be the path of a file, not this {type(path).__name__}.")
    return os.fspath(path)


def count_from(value: object, name: str) -> int:
    if not isinstance(value, Integral) or int(value) < 1:
        raise InputError(f"{name} must be a whole number from 1 up, not {value!r}.")
    return int(value)


def bound_from(value: object, name: str) -> float | None:
    if value is None:
        return None
    if not isinstance(value, Real) or isinstance(value, bool) or not 0 <= float(value) <= 1:
        raise InputError(f"{name} must be a number from 0 to 1, not {value!r}.")
    return float(value)


def sentence_from(value: object, name: str) -> Sentence:
    """A missing value, as data frames hold for an empty cell, is an empty text."""
    if isinstance(value, LogicForm):
        return form_from(value, name)
    if isinstance(value, str):
        return str(value)  # NumPy's strings are a subclass
    if _is_missing(value):
        return ""
    raise InputError(f"{name} must be a string or a LogicForm, not {type(value).__name__}.")


def readable_from(value: object, name: str) -> Sentence:
    """For the calls that have no status in which to report an empty or over-long text."""
    sentence = sentence_from(value, name)
    if isinstance(sentence, str) and (status := text_status(sentence)) != "ok":
        raise InputError(f"{name} cannot be read. {status_reason(status)}")
    return sentence


def flag_from(value: object, name: str) -> bool:
    if value not in (True, False):
        raise InputError(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def text_from(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"{name} must be a string, not {type(value).__name__}.")
    return str(value)


def readable_texts_from(texts: object) -> list[str]:
    items = _ordered(texts, "The batch", "Give a list of strings.")
    checked = [text_from(text, f"Item {index}") for index, text in enumerate(items)]
    for index, text in enumerate(checked):
        readable_from(text, f"Item {index}")
    return checked


def texts_by_id(texts: Any, name: str, first_id: int = 0) -> dict[int | str, str]:
    """A list's texts are numbered. A mapping or a data frame's column brings its own ids."""
    remedy = "Give a list of strings, or a mapping from ids to strings."
    is_named = hasattr(texts, "items")
    items = texts.items() if is_named else enumerate(_ordered(texts, name, remedy), first_id)
    found: dict[int | str, str] = {}
    for key, text in items:
        if not isinstance(key, str | Integral):
            raise InputError(f"An id must be a string or a whole number, not {key!r}.")
        if key in found:
            raise InputError(f"{name} has the id {key!r} twice.")
        checked = "" if _is_missing(text) else text_from(text, f"Item {key!r} of {name}")
        found[str(key) if isinstance(key, str) else int(key)] = checked
    return found


def form_from(value: object, name: str) -> LogicForm:
    """A form built in Python has not been through the reader of Prolog notation."""
    if not isinstance(value, LogicForm):
        raise InputError(f"{name} must be a LogicForm, not {type(value).__name__}.")
    for literal in value.literals:
        if not _is_well_formed(literal, len(value.tokens)):
            raise InputError(
                f"{name} holds {literal!r}, which is not a valid literal. "
                "Build the form with parse_logic_form."
            )
    return value


def pairs_from(pairs: Any) -> list[tuple[Sentence, Sentence]]:
    # Iterating over a data frame gives its columns.
    rows = pairs.to_numpy() if hasattr(pairs, "to_numpy") else pairs
    return [_pair(row, index) for index, row in enumerate(_ordered(rows, "The batch", _PAIRS))]


def document_from(value: object, name: str) -> Given:
    """A missing value is an empty text."""
    if isinstance(value, Document):
        return value
    if isinstance(value, os.PathLike):
        return Path(value)
    if isinstance(value, str) or _is_missing(value):
        return str(value) if isinstance(value, str) else ""
    raise InputError(f"{name} must be a string, a Path or a Document, not {type(value).__name__}.")


def version_from(value: object, name: str) -> Document:
    is_records = isinstance(value, Mapping | Frame | list | tuple)
    given = json_text(value) if is_records else document_from(value, name)
    if isinstance(given, Document):
        return given
    if isinstance(given, Path):
        return read_file(given)
    try:
        return read_text(given, format="json" if is_records else None)
    except InputError as error:
        raise InputError(f"{name} cannot be read. {error}") from error


def read_document_from(value: object, name: str) -> Document:
    return version_from(document_from(value, name), name)


def case_from(text: object, sources: object, question: object = None) -> Case:
    return _case(text, _sources(sources), question)


def _case(text: object, sources: tuple[tuple[str, Given], ...], question: object = None) -> Case:
    asked = None if _is_missing(question) else text_from(question, "question")
    return Case(None if _is_missing(text) else document_from(text, "text"), sources, asked)


def _sources(sources: object) -> tuple[tuple[str, Given], ...]:
    sources = _as_passage(sources)
    if isinstance(sources, str | os.PathLike | Document | Mapping | Frame) or _is_missing(sources):
        listed = [sources]
    else:
        listed = [*map(_as_passage, _ordered(sources, "sources", _SOURCES))]
    return tuple(
        (f"source {n}", document_from(each, f"Source {n}")) for n, each in gathered(listed)
    )


def _as_passage(source: object) -> object:
    """A retriever's object, such as a LangChain document, as a dictionary."""
    if not isinstance(source, str | Document | Mapping):
        for name in ("page_content", "text"):
            if isinstance(text := getattr(source, name, None), str):
                beside = {key: getattr(source, key, None) for key in ("title", "metadata")}
                return {"page_content": text, **beside}
    return source


def cases_from(cases: Any) -> list[Case]:
    rows = cases.to_numpy() if hasattr(cases, "to_numpy") else cases
    found: list[Case] = []
    frame = None
    for index, row in enumerate(_ordered(rows, "The batch", _CASES)):
        parts = list(islice(_ordered(row, f"Item {index}", _CASES), 4))
        if len(parts) not in (2, 3):
            raise InputError(f"Item {index} has neither two parts nor three. {_CASES}")
        sources = found[-1].sources if parts[1] is frame is not None else _sources(parts[1])
        # A frame that neighbours share is written out once. A list may have been changed since.
        frame = parts[1] if isinstance(parts[1], Frame) else None
        found.append(_case(parts[0], sources, *parts[2:]))
    return found


def _ordered(items: object, name: str, remedy: str) -> Iterator[object]:
    """The items of a collection whose order its owner chose."""
    if not isinstance(items, Iterable) or isinstance(items, str | bytes | Mapping | Set):
        raise InputError(f"{name} is of type {type(items).__name__}. {remedy}")
    return iter(items)


def _pair(row: object, index: int) -> tuple[Sentence, Sentence]:
    sides = list(islice(_ordered(row, f"Item {index}", _PAIRS), 3))
    if len(sides) != 2:
        count = "more" if len(sides) > 2 else "fewer"
        raise InputError(f"Item {index} has {count} than two parts. {_PAIRS}")
    a, b = (sentence_from(side, f"A side of item {index}") for side in sides)
    return a, b


def _is_well_formed(literal: object, tokens: int) -> bool:
    if not isinstance(literal, Literal) or not isinstance(literal.args, tuple):
        return False
    is_relation = literal.kind == "sr"
    return (
        literal.kind in KINDS
        and len(literal.args) == (2 if is_relation else 1)
        and all(isinstance(part, str) for part in (literal.name, *literal.args))
        and (not is_relation or literal.name in RELATIONS)
        and (literal.token is None or literal.token in range(tokens))
    )


def _is_missing(value: object) -> bool:
    is_nan = isinstance(value, float) and math.isnan(value)
    return value is None or is_nan or type(value).__name__ == "NAType"
