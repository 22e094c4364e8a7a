"""JSON Lines: one object a line, whose keys are the columns."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any

from semsim_prolog.errors import InputError
from semsim_prolog.runtime.nesting import nests_deeper_than
from semsim_prolog.tables.row import MAX_COLUMNS, Row, too_many_columns

MAX_JSON_DEPTH = 100
# JSON allows these in a string, but many readers end a line at them.
_LINE_ENDS = re.compile("[\x85\u2028\u2029]")


def write_json_lines(stream: IO[bytes], records: Iterable[Mapping[str, Any]]) -> None:
    for record in records:
        line = json.dumps(record, ensure_ascii=False)
        line = _LINE_ENDS.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
        # Python's escape for a lone surrogate is also JSON's.
        stream.write(line.encode("utf-8", "backslashreplace") + b"\n")


def json_keys(name: str, lines: Iterable[tuple[int, str]]) -> tuple[str, ...]:
    """Every key of every line, in order of first use."""
    keys: dict[str, None] = {}
    for number, record in _records(name, lines):
        keys.update(dict.fromkeys(record))
        if len(keys) > MAX_COLUMNS:
            raise too_many_columns(name, number)
    return tuple(keys)


def read_json_lines(
    name: str, lines: Iterable[tuple[int, str]], keys: tuple[str, ...]
) -> Iterator[Row]:
    """A header of `keys` on line 0, then a row for each object."""
    yield Row(0, keys)
    for number, record in _records(name, lines):
        yield Row(number, tuple(_as_text(record.get(key)) for key in keys), record)


def _records(
    name: str, lines: Iterable[tuple[int, str]]
) -> Iterator[tuple[int, Mapping[str, Any]]]:
    for number, line in lines:
        if not line.strip():
            continue
        try:
            yield number, _parse(line)
        except ValueError as error:
            cause = f"{error.msg}" if isinstance(error, json.JSONDecodeError) else str(error)
            raise InputError(
                f"{name}, line {number}: cannot read the JSON ({cause}). JSON Lines has one whole "
                'object on each line, such as {"a": "A dog barks.", "b": "A dog is barking."}'
            ) from error


def _parse(line: str) -> Mapping[str, Any]:
    if line.lstrip().startswith("["):
        raise ValueError("it is a list; `jq -c '.[]'` turns one into lines")
    too_deep = f"it is nested more than {MAX_JSON_DEPTH} deep"
    try:
        record = _DECODER.decode(line)
    except RecursionError:
        raise ValueError(too_deep) from None
    if not isinstance(record, dict):
        raise ValueError("it is not an object")
    if nests_deeper_than(MAX_JSON_DEPTH, record):
        raise ValueError(too_deep)
    return record


def _without_repeats(items: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(items)
    if len(record) < len(items):
        raise ValueError("an object has the same key twice")
    return record


# NaN is how Python spells a missing value. Neither it nor infinity can be written back as JSON.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats,
    parse_constant=lambda text: None if text == "NaN" else text,
    parse_float=lambda text: float(text) if math.isfinite(float(text)) else text,
    strict=False,
)


def _as_text(value: object) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
