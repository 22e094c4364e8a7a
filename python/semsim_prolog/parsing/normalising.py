"""One spelling for text that differs only in typography, with a map back to the original."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

_PLAIN_MARKS = {
    **dict.fromkeys("‘’‚‛′ʼ´`", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("—―", " - "),
    **dict.fromkeys("•‣⁃\u200b™®ℹ‼⁉↔〰〽⤴⤵◻◼◽◾", " "),
    "…": "...",
    "。": ".",
}
_MEANINGFUL_SYMBOLS = frozenset("°℃℉№")
_ACCENTS = "\u0300-\u036f"

_UNUSUAL = re.compile(rf"[^\W_][{_ACCENTS}]+|[^ -_a-~]")
_SPACES = re.compile(" {2,}")
_REPEATED_MARKS = re.compile(r"[!?]{2,}|([^\w\s])\1{3,}|''")
_STRAY_SPACE = re.compile(r"^ | $| (?=[,.;:!?]+(?: |$)|[)\]]|(?:'s|n't)\b)|(?<=[(\[]) ")
_ENDING = frozenset(" .!?,;:\"')]")
_CLOSERS = frozenset("\"')]")


class Normalised(NamedTuple):
    """Character `i` of `text` stands for characters `starts[i]` to `ends[i]` of the original."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]


def normalise(original: str) -> Normalised:
    """Plain quotes and spaces, no emoji or control characters, and one final `.` or `?`."""
    size = len(original)
    result = Normalised(original, range(size), range(1, size + 1))
    result = _replace(result, _UNUSUAL, _plain)
    result = _replace(result, _SPACES, lambda _: " ")
    result = _replace(result, _REPEATED_MARKS, _shortened)
    result = _replace(result, _STRAY_SPACE, lambda _: "")
    return _with_one_final_stop(result)


def _replace(source: Normalised, pattern: re.Pattern[str], new: Callable[[str], str]) -> Normalised:
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for match in pattern.finditer(source.text):
        first, after = match.span()
        replacement = new(match.group())
        pieces += source.text[done:first], replacement
        starts += [*source.starts[done:first], *[source.starts[first]] * len(replacement)]
        ends += [*source.ends[done:first], *[source.ends[after - 1]] * len(replacement)]
        done = after
    if not done:
        return source
    return Normalised(
        "".join(pieces) + source.text[done:],
        [*starts, *source.starts[done:]],
        [*ends, *source.ends[done:]],
    )


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    """`letter` is one character, with any accents that follow it."""
    if letter in _PLAIN_MARKS:
        return _PLAIN_MARKS[letter]
    category = unicodedata.category(letter[0])
    if category in ("Cf", "Me") or "\ufe00" <= letter <= "\ufe0f":
        return ""
    if category[0] in "CZ" or (category in ("So", "Sk") and letter not in _MEANINGFUL_SYMBOLS):
        return " "
    compatible = unicodedata.normalize("NFKC", letter)
    # Compatibility forms would turn 10² into 102, 1½ into 11/2, and some signs into phrases.
    if category == "No" or letter in "ºª" or " " in compatible:
        return letter
    return "".join(_PLAIN_MARKS.get(each, each) for each in compatible)


def _shortened(marks: str) -> str:
    if marks == "''":
        return '"'
    if marks[0] in "!?":
        return "?" if "?" in marks else "!"
    return marks[:3]


def _with_one_final_stop(source: Normalised) -> Normalised:
    """The parser reads a sentence differently without its stop. An added stop has no width."""
    text, starts, ends = source
    body = len(text)
    while body and text[body - 1] in _ENDING:
        body -= 1
    ending = range(body, len(text))
    stop = "?" if "?" in text[body:] else "."
    closers = [index for index in ending if text[index] in _CLOSERS]
    after = closers[-1] if closers else body - 1
    if after + 1 < len(text) and text[after + 1] in ".!?":
        stop_start, stop_end = starts[after + 1], ends[after + 1]
    else:
        stop_start = stop_end = ends[after] if after >= 0 else 0
    return Normalised(
        text[:body] + "".join(text[index] for index in closers) + stop,
        [*starts[:body], *(starts[index] for index in closers), stop_start],
        [*ends[:body], *(ends[index] for index in closers), stop_end],
    )
