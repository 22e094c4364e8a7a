"""Python's dictionaries, lists and data frames as texts: passages as Markdown, records as JSON."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import datetime
from numbers import Number
from typing import Any, Protocol, runtime_checkable

from semsim_prolog.documents.data.names import words_of
from semsim_prolog.documents.data.prose import is_prose
from semsim_prolog.documents.limits import MAX_NESTING
from semsim_prolog.errors import InputError

_TEXT_KEYS = ("text", "content", "page_content")
_TITLE_KEYS = ("title", "heading")
# A key with one of these words is about where a passage was found, and not about its subject.
_BOOKKEEPING = frozenset(
    """
    id ids uuid key hash index idx rank position offset start end chunk page pages line section
    doc docid document passage source file filename path url uri link score similarity relevance
    relevant distance embedding vector token tokens length role type mimetype lang language
    year date time timestamp created updated modified published version
    """.split()  # noqa: SIM905
)


@runtime_checkable
class Frame(Protocol):
    """A data frame of pandas or polars."""

    @property
    def columns(self) -> Any: ...

    def to_numpy(self) -> Any: ...


def _rows_of(frame: Any) -> list[dict[str, object]]:
    """An index of pandas is a column too, unless it only numbers the rows."""
    if hasattr(frame, "iter_rows"):
        rows = frame.iter_rows()
    else:
        if any(frame.index.names) or frame.index.dtype.kind not in "iu":
            frame = frame.reset_index(allow_duplicates=True)
        rows = frame.itertuples(index=False, name=None)
    seen: Counter[str] = Counter()
    names = []
    for name in map(_key, frame.columns):
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return [dict(zip(names, row, strict=True)) for row in rows]


def are_records(items: Sequence[object]) -> bool:
    """Whether the list is one table, as opposed to several sources."""
    if all(isinstance(item, Mapping) for item in items):
        return any(map(_is_record, items))
    is_row = (isinstance(item, list | tuple) and _is_flat(item) for item in items)
    return len(items) > 1 and all(is_row) and not _are_sentences(items[0])


def gathered(items: Sequence[object]) -> list[tuple[int, object]]:
    """Each source with its number in the list. The records among them make one source."""
    if are_records(items):
        return [(1, json_text(items if len(items) > 1 else items[0]))]
    records = {n: item for n, item in enumerate(items, 1) if _is_record(item)}
    found = {n: _as_text(item) for n, item in enumerate(items, 1) if n not in records}
    if records:
        found[min(records)] = gathered([*records.values()])[0][1]
    return sorted(found.items())


def passage_text(item: object) -> str:
    """A retriever's passage as text, under its title if it has one."""
    if isinstance(item, Mapping) and (key := next((k for k in _TEXT_KEYS if k in item), None)):
        metadata = item["metadata"] if isinstance(item.get("metadata"), dict) else {}
        titles = (each.get(name) for each in (item, metadata) for name in _TITLE_KEYS)
        title = next((" ".join(each.split()) for each in titles if isinstance(each, str)), "")
        text = json_text(item[key]) if _is_record(item[key]) else passage_text(item[key])
        return f"{title}\n{'=' * 3}\n\n{text}" if title and text.strip() else text
    plain = _plain(item, 0)
    return plain or "" if isinstance(plain, str | None) else json_text(plain)


def json_text(value: object) -> str:
    return json.dumps(_plain(value, 0), ensure_ascii=False)


def _as_text(item: object) -> object:
    if isinstance(item, Frame) or (isinstance(item, list | tuple) and not _is_flat(item)):
        return json_text(item)
    return passage_text(item) if isinstance(item, Mapping) else item


def _are_sentences(row: Any) -> bool:
    """A passage may come as a list of its sentences."""
    return all(map(is_prose, row))


def _is_flat(row: Iterable[object]) -> bool:
    return not any(isinstance(cell, Mapping | list | tuple) for cell in row)


def _is_record(item: object) -> bool:
    """A review with its stars is one. A text with its score, author and year is a passage."""
    if not isinstance(item, Mapping) or not item:
        return False
    key = next((key for key in _TEXT_KEYS if key in item), None)
    if key is None:
        return True
    if key == "page_content" or "metadata" in item or "meta" in item:
        return False
    return any(
        isinstance(value, Number) and _BOOKKEEPING.isdisjoint(words_of(str(name)).split())
        for name, value in item.items()
    )


def _key(key: object) -> str:
    return " ".join(map(_key, key)).strip() if isinstance(key, tuple) else str(_plain(key, 0))


def _plain(value: Any, depth: int) -> Any:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return None if value != value else value
    if depth >= MAX_NESTING:
        raise InputError(f"A source is nested over the limit of {MAX_NESTING} levels.")
    if isinstance(value, Mapping):
        return {_key(key): _plain(each, depth + 1) for key, each in value.items()}
    if isinstance(value, Frame):
        return _plain(_rows_of(value), depth)
    if isinstance(value, list | tuple | Set):
        items = sorted(value, key=str) if isinstance(value, Set) else value
        return [_plain(each, depth + 1) for each in items]
    # NumPy's dates would become counts of nanoseconds.
    if hasattr(value, "tolist") and type(value).__name__ not in ("datetime64", "timedelta64"):
        is_short = type(value).__name__ in ("float16", "float32")
        return _plain(float(str(value)) if is_short else value.tolist(), depth + 1)
    text = str(value)
    if text in ("NaT", "<NA>", "NaN"):
        return None
    return text.removesuffix(" 00:00:00") if isinstance(value, datetime) else text
