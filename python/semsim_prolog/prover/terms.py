"""The one writer of Prolog text. Whatever a word holds, Prolog reads it back as that word."""

import math
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NoReturn

from semsim_prolog.errors import ProverError
from semsim_prolog.logic import Compound, Integers, Literal, String, Term

_BARE_ATOM = re.compile(r"[a-z][A-Za-z0-9_]*")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")
_MOST_ATOMS = 2**15
_NAMED_ESCAPES = {"\n": r"\n", "\t": r"\t", "\r": r"\r"}


def write_term(term: Term) -> str:
    """`term` in Prolog syntax, on one line. A lone surrogate becomes U+FFFD."""
    return _WRITERS[type(term)](term)


def _write_compound(term: Compound) -> str:
    text, separator = _ATOMS[term.functor], "("
    for argument in term.args:
        # A fast path for atoms and integers, the commonest arguments.
        if type(argument) is str:
            text = f"{text}{separator}{_ATOMS[argument]}"
        elif type(argument) is int:
            text = f"{text}{separator}{argument}"
        else:
            text = f"{text}{separator}{_WRITERS[type(argument)](argument)}"
        separator = ","
    return text + ")" if term.args else text


def _write_list(terms: Iterable[Term]) -> str:
    parts = []
    for term in terms:  # a comprehension here slows every pair
        if type(term) is Compound and len(term.args) == 1 and type(atom := term.args[0]) is str:
            parts.append(f"{_ATOMS[term.functor]}({_ATOMS[atom]})")  # the commonest item
        else:
            parts.append(_WRITERS[type(term)](term))
    return f"[{','.join(parts)}]"


def _write_literal(literal: Literal) -> str:
    kind, name, args, _, _, _ = literal
    return f"{_ATOMS[kind]}({_ATOMS[name]},{','.join(map(_write_atom, args))})"


@lru_cache(maxsize=2**10)
def _write_float(number: float) -> str:
    # NumPy's floats have a repr of their own.
    return float.__repr__(number) if math.isfinite(number) else _refuse(number)


def _refuse(value: object) -> NoReturn:
    raise ProverError(f"{value!r} cannot be written as a Prolog term.")


class _Atoms(dict[str, str]):
    """Each atom's text. Looking it up takes half the time of a cached function."""

    def __missing__(self, name: str) -> str:
        if len(self) > _MOST_ATOMS:
            self.clear()
        self[name] = text = name if _BARE_ATOM.fullmatch(name) else _quote(name, "'")
        return text


_ATOMS = _Atoms()
_write_atom = _ATOMS.__getitem__


def _quote(text: str, mark: str) -> str:
    escaped = text.replace("\\", "\\\\").replace(mark, "\\" + mark)
    return mark + _UNPRINTABLE.sub(_escape, escaped) + mark


def _escape(match: re.Match[str]) -> str:
    character = match[0]
    if "\ud800" <= character <= "\udfff":
        return "\ufffd"
    return _NAMED_ESCAPES.get(character) or f"\\x{ord(character):X}\\"


class _Writers(dict[type, Callable[[Any], str]]):
    """Writers by exact type, which is faster than `isinstance`. A subclass gets its parent's."""

    def __missing__(self, kind: type) -> Callable[[Any], str]:
        return next((self[parent] for parent in kind.__mro__ if parent in self), _refuse)


_WRITERS = _Writers(
    {
        str: _write_atom,
        String: lambda text: _quote(text, '"'),
        Compound: _write_compound,
        Literal: _write_literal,
        list: _write_list,
        tuple: _write_list,
        Integers: lambda rows: list.__repr__(rows).replace(" ", ""),
        float: _write_float,
        int: int.__repr__,
        bool: lambda truth: "true" if truth else "false",
    }
)
