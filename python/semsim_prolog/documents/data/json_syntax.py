"""JSON, and Python's way of printing the same values, as a tree that knows its offsets.

The `json` module gives no offsets, and drops one of two equal keys.
"""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from semsim_prolog.documents.data.strings import tidied, traced_value, unescaped
from semsim_prolog.documents.limits import MAX_NESTING, MAX_VALUES, too_large
from semsim_prolog.documents.traced import Traced


class Scalar(NamedTuple):
    """The offsets of a string are those within its quotes."""

    value: str | bool | None
    start: int
    end: int


@dataclass(slots=True)
class Branch:
    """An object, or with no `keys` an array. `name` is the key that it stands under."""

    keys: list[str] | None
    values: list[Node]
    start: int
    end: int
    name: Scalar | None = None


Node: TypeAlias = Scalar | Branch


class DamageError(Exception):
    def __init__(self, at: int, cause: str, *, is_too_deep: bool = False) -> None:
        super().__init__(cause)
        self.at, self.is_too_deep = at, is_too_deep


_STRING = r"""u?(?:"((?:[^"\\]++|\\.)*+)"|'((?:[^'\\\n]++|\\.)*+)')"""
_NUMBER = r"-?\d++(?:\.\d*+)?(?:[eE][-+]?\d++)?"
_KEY = re.compile(rf"\s*+(?:{_STRING}|({_NUMBER}|True|False|None))\s*+:", re.DOTALL)
_VALUE = re.compile(
    rf"\s*+(?:{_STRING}|({_NUMBER})|([\[{{(])|([A-Za-z][\w.]*+\()|(-?[A-Za-z][\w.]*+|<NA>))",
    re.DOTALL,
)
_MARK = re.compile(r"\s*+(.?)", re.DOTALL)
_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_CONSTANTS: dict[str, str | bool | None] = {
    **dict.fromkeys(("true", "True", "np.True_"), True),
    **dict.fromkeys(("false", "False", "np.False_"), False),
    **dict.fromkeys(("null", "None", "NaN", "nan", "NaT", "<NA>")),
    **{word: word for word in ("Infinity", "-Infinity", "inf", "-inf")},
}
_WRAPPER = re.compile(r"Decimal|Timestamp|UUID|ObjectId|array|np\.\w+")
_LARGEST_EXPONENT = 400
# An object with its first key, perhaps within arrays. Prose does not start so.
OPENING = re.compile(rf"(?:\[\s*+){{0,3}}\{{\s*+(?:{_STRING}|\d++)\s*+:")


class Parser:
    """The values that one parser reads count together towards the limit."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._count = 0

    def parse(self, text: str, at: int, depth: int = 0) -> tuple[Node, int]:
        """The value that starts `at`, and its end. Raises `DamageError`."""
        self._count += 1
        if self._count > MAX_VALUES:
            raise too_large(self._name, f"{MAX_VALUES:,} values")
        token = _VALUE.match(text, at)
        if not token:
            raise _expected(text, at, "a value")
        kind = token.lastindex or 0
        written, (start, end) = token[kind], token.span(kind)
        if kind <= 2:
            value = tidied(unescaped(written))
            inner = value[:1] in "[{" and self.within(written, value, start, depth)
            return inner or Scalar(value, start, end), token.end()
        if kind == 3:
            return Scalar(plain_number(written), start, end), end
        if kind == 4:
            return self._branch(text, start, depth)
        if kind == 5:
            return self._call(text, start, end - 1, depth)
        if written not in _CONSTANTS:
            raise _expected(text, at, "a value")
        return Scalar(_CONSTANTS[written], start, end), end

    def within(self, written: str, value: str, start: int, depth: int = 0) -> Node | None:
        """The JSON that a string or a cell holds, as a tool's reply in a chat log does."""
        if OPENING.match(value) or value.startswith(('["', "['")):
            with suppress(DamageError):
                node, end = self.parse(value, 0, depth + 1)
                if not value[end:].strip():
                    return _moved(node, traced_value(written, value, start))
        return None

    def _branch(self, text: str, start: int, depth: int) -> tuple[Branch, int]:
        if depth >= MAX_NESTING:
            cause = f"it is nested over the limit of {MAX_NESTING} levels"
            raise DamageError(start, cause, is_too_deep=True)
        closer = _CLOSERS[text[start]]
        branch = Branch([] if closer == "}" else None, [], start, start)
        at = start + 1
        while True:
            key = _KEY.match(text, at) if branch.keys is not None else None
            if not key and (mark := _mark(text, at))[1] == closer:
                break
            if branch.keys is not None and not key:
                raise _expected(text, at, "a key in quotes, with a colon")
            value, at = self.parse(text, key.end() if key else at, depth + 1)
            branch.values.append(value)
            if key and branch.keys is not None:
                group = key.lastindex or 0
                branch.keys.append(sys.intern(unescaped(key[group])))
                if isinstance(value, Branch):
                    value.name = Scalar(branch.keys[-1], *key.span(group))
            if text.startswith(",", at):
                at += 1
            elif (mark := _mark(text, at))[1] == ",":
                at = mark.end()
            elif mark[1] == closer:
                break
            else:
                raise _expected(text, at, f"a comma or {closer}")
        branch.end = mark.end()
        return branch, branch.end

    def _call(self, text: str, start: int, bracket: int, depth: int) -> tuple[Node, int]:
        """A value as Python prints it: `Decimal('1.50')`, or `datetime.date(2024, 5, 1)`."""
        arguments, end = self._branch(text, bracket, depth)
        if text[start:bracket] in ("datetime.date", "datetime.datetime"):
            parts = [str(each.value) for each in arguments.values if isinstance(each, Scalar)]
            with suppress(ValueError, OverflowError):
                year, month, day, hour, minute, second = [*map(int, parts), 0, 0, 0][:6]
                moment = datetime(year, month, day, hour, minute, second)
                return Scalar(str(moment).removesuffix(" 00:00:00"), start, end), end
        elif len(arguments.values) == 1 and _WRAPPER.fullmatch(text, start, bracket):
            return arguments.values[0], end
        raise _expected(text, start, "a value")


def check_count(name: str, text: str) -> None:
    """Each comma follows a value, and is counted many times as fast as that is parsed."""
    if text.count(",") > MAX_VALUES and re.sub(_STRING, "", text).count(",") > MAX_VALUES:
        raise too_large(name, f"{MAX_VALUES:,} values")


def plain_number(written: str) -> str:
    """With no exponent, unless that would take hundreds of digits."""
    _, _, exponent = written.lower().partition("e")
    if exponent and len(exponent) < 6 and abs(int(exponent)) <= _LARGEST_EXPONENT:
        return format(Decimal(written), "f")
    return written


def _moved(node: Node, text: Traced) -> Node:
    start = text.starts[node.start]
    end = text.ends[node.end - 1] if node.end > node.start else start
    if isinstance(node, Scalar):
        return Scalar(node.value, start, end)
    name = node.name and _moved(node.name, text)
    assert not isinstance(name, Branch)
    return Branch(node.keys, [_moved(each, text) for each in node.values], start, end, name)


def _mark(text: str, at: int) -> re.Match[str]:
    mark = _MARK.match(text, at)
    assert mark
    return mark


def _expected(text: str, at: int, what: str) -> DamageError:
    mark = _mark(text, at)
    at = mark.start(1)
    if not mark[1]:
        return DamageError(len(text.rstrip()), f"it ends where {what} should follow")
    if mark[1] in "\"'" and not _VALUE.match(text, at):
        return DamageError(at, "a string is not closed")
    if text.startswith(("//", "/*", "#"), at):
        return DamageError(at, "it has a comment, which JSON does not allow")
    return DamageError(at, f"expected {what}, but found {text[at : at + 20].splitlines()[0]!r}")
