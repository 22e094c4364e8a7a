"""The one writer of Prolog text. Whatever a word holds, Prolog reads it back as that word."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from semsim_prolog.errors import ProverError
from semsim_prolog.logic import Compound, Literal, String, Term

_BARE_ATOM = re.compile(r"[a-z][A-Za-z0-9_]*")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]")
_NAMED_ESCAPES = {"\n": r"\n", "\t": r"\t", "\r": r"\r"}


def write_term(term: Term) -> str:
    """`term` in Prolog syntax, on one line. A lone surrogate becomes U+FFFD."""
    if isinstance(term, str):
        return _quote(term, '"') if isinstance(term, String) else _write_atom(term)
    if isinstance(term, Compound):
        functor = _write_atom(term.functor)
        return f"{functor}({_write_all(term.args)})" if term.args else functor
    if isinstance(term, Literal):
        return _write_literal(term[:3])
    if isinstance(term, float) and math.isfinite(term):
        return float.__repr__(term)  # NumPy's floats have a repr of their own
    if isinstance(term, (list, tuple)):
        return f"[{_write_all(term)}]"  # type: ignore[arg-type]  # a Literal was written above
    if isinstance(term, bool):
        return "true" if term else "false"
    if isinstance(term, int):
        return str(term)
    raise ProverError(f"{term!r} cannot be written as a Prolog term.")


def _write_all(terms: Iterable[Term]) -> str:
    return ",".join([_write_atom(t) if type(t) is str else write_term(t) for t in terms])


@lru_cache(maxsize=2**15)
def _write_literal(parts: tuple[str, str, tuple[str, ...]]) -> str:
    kind, name, args = parts
    return f"{_write_atom(kind)}({_write_atom(name)},{','.join(map(_write_atom, args))})"


@lru_cache(maxsize=2**15)
def _write_atom(name: str) -> str:
    return name if _BARE_ATOM.fullmatch(name) else _quote(name, "'")


def _quote(text: str, mark: str) -> str:
    escaped = text.replace("\\", "\\\\").replace(mark, "\\" + mark)
    return mark + _UNPRINTABLE.sub(_escape, escaped) + mark


def _escape(match: re.Match[str]) -> str:
    character = match[0]
    if "\ud800" <= character <= "\udfff":
        return "\ufffd"
    return _NAMED_ESCAPES.get(character) or f"\\x{ord(character):X}\\"
