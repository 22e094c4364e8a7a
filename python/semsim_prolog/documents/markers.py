"""Bullets and clause numbers."""

from __future__ import annotations

import re
from typing import NamedTuple

_ROMAN = list(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"),
        strict=True,
    )
)
_NUMBER = r"\d{1,3}(?:\.\d{1,3}){0,6}"
_LETTERS = r"[a-zA-Z]|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})|(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})"
BRACKETED = rf"\(?(?:\d{{1,2}}|{_LETTERS})\)"
_MARKER = re.compile(
    rf"""(?P<bullet>[•◦▪▫■●○‣⁃·➢►✓\uf0a7\uf0b7\uf0d8]\s*|[-*+–—]\s+)(?=\S)
    | (?P<bracketed>{BRACKETED})(?:\s+(?=\S)|(?=[A-Za-z]{{3}}))
    | (?P<named>(?:(?=[A-Z])(?i:article|section|clause|chapter|part)\s|§\s?)
        (?:{_NUMBER}|[IVXL]+))(?:\.?$|\s?[.:–—-]\s+(?=[A-Z]))
    | (?P<stopped>{_NUMBER}\.(?=\s+\S|[A-Z][a-z])|(?:{_LETTERS})\.(?=\s+\S))\s*
    | (?P<bare>{_NUMBER})\s+(?=[^\W\d]|["“‘\'(\[])""",
    re.VERBOSE,
)


def roman(number: int) -> str:
    numeral = ""
    for size, letters in _ROMAN:
        count, number = divmod(number, size)
        numeral += letters * count
    return numeral


_NEXT_ROMAN = {roman(number): roman(number + 1) for number in range(1, 100)}


def numeral(number: int, style: str) -> str:
    """`number` in the style of `1`, `a`, `A`, `i` or `I`."""
    if style not in ("a", "A", "i", "I") or not 0 < number < 4000:
        return str(number)
    laps, letter = divmod(number - 1, 26)
    written = roman(number) if style in "iI" else chr(ord("a") + letter) * (laps + 1)
    return written.upper() if style.isupper() else written


class Marker(NamedTuple):
    """`label` is `4.2`, `a` or `IV`, and empty for a bullet. `size` counts its characters."""

    label: str
    form: str
    size: int = 0

    @classmethod
    def given(cls, written: str) -> Marker:
        """A list marker that comes from the markup, and so needs no checking."""
        label = "".join(re.findall(r"[^\W_]+(?:\.[^\W_]+)*", written)[-1:])
        return cls(label, "bracketed" if ")" in written else "stopped" if label else "bullet")

    @classmethod
    def opening(cls, text: str) -> Marker | None:
        """What looks like a marker at the start of `text`."""
        match = _MARKER.match(text)
        if match is None or match.lastgroup is None:
            return None
        return cls(cls.given(match[match.lastgroup]).label, match.lastgroup, match.end())

    @property
    def is_first(self) -> bool:
        return self.label in ("1", "a", "A", "i", "I")

    @property
    def style(self) -> str:
        """A key that all markers of one list share."""
        if self.label[:1].isdigit():
            return f"{self.form == 'bracketed'}{self.label.count('.')}"
        is_roman = self.label.lower() == "i" or len(self.label) > 1
        return self.label and f"{is_roman}{self.label.isupper()}"

    def successors(self) -> set[str]:
        parent, dot, last = self.label.rpartition(".")
        if last.isdecimal():
            return {f"{parent}{dot}{int(last) + 1}"}
        following = {chr(ord(last) + 1)} if len(last) == 1 else set()
        if numeral := _NEXT_ROMAN.get(last.lower()):
            following.add(numeral.upper() if last.isupper() else numeral)
        return following
