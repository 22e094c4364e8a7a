"""From a value as JSON or CSV writes it to its characters, and back."""

import re
from unicodedata import normalize

from semsim_prolog.documents.traced import Traced

_ESCAPE = re.compile(
    r"\\(?:u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u\w{4}|U\w{8}|x\w\w|[\"'\\/bfnrt])", re.ASCII
)
_LETTERS = dict(zip("bfnrt", "\b\f\n\r\t", strict=True))
_DOUBLED = re.compile('""')
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff]|([^\S \r\n])")


def unescaped(written: str) -> str:
    return _ESCAPE.sub(_character, written) if "\\" in written else written


def tidied(value: str) -> str:
    """With plain spaces and composed accents, and without what does not show."""
    return normalize("NFC", value if value.isprintable() else _UNSEEN.sub(_seen, value)).strip()


def traced_value(written: str, value: str, start: int) -> Traced:
    """The characters of a tidied value, each at its place in the text that has it `written`."""
    traced = Traced.at(written, start)
    if tidied(written) != value:
        if tidied(unescaped(written)) == value:
            traced = traced.replace(_ESCAPE, _character)
        elif tidied(written.replace('""', '"')) == value:
            traced = traced.replace(_DOUBLED, lambda _: '"')
        else:
            return Traced.standing_for(value, start, start + len(written))
    return traced.replace(_UNSEEN, _seen).strip()


def _seen(unseen: re.Match[str]) -> str:
    return " " if unseen[1] else ""


def _character(escape: re.Match[str]) -> str:
    code = escape[0][1:]
    if len(code) == 1:
        return _LETTERS.get(code, code)
    try:
        if code[0] == "u":
            return bytes.fromhex(code[1:].replace("\\u", "")).decode("utf-16-be", "replace")
        return chr(int(code[1:], 16))
    except (ValueError, OverflowError):
        return escape[0]
