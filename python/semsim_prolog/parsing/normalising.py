"""One spelling for text that differs only in typography, with a map back to the original."""

import re
import unicodedata
from functools import lru_cache

from semsim_prolog.parsing.layout import without_layout
from semsim_prolog.parsing.marks import with_marks_as_words
from semsim_prolog.parsing.rewriting import Normalised, replaced
from semsim_prolog.parsing.set_phrases import with_set_phrases
from semsim_prolog.parsing.symbols import is_picture

_PLAIN_MARKS = {
    **dict.fromkeys("‘’‚‛′ʼ´`", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("—―", " - "),
    **dict.fromkeys("\u200b™®", " "),
    "ℹ": "🛈",  # Unicode counts this emoji as a letter.
    "‼": "!",
    "⁉": "?",
    "…": "...",
    "。": ".",
}
_ACCENTS = "\u0300-\u036f"

_NOT_PLAIN = re.compile("[^ -_a-~]")
_UNUSUAL = re.compile(rf"[^\W_][{_ACCENTS}]+|{_NOT_PLAIN.pattern}")
# The parser would drop the sign and the variable of "2^n". With a letter for it, they are one word.
_IN_A_FORMULA = re.compile(r"(?<=\w)\^(?=[A-Za-z(])|(?<=\d)(?:\*|/(?![dghlms]\b))(?=[a-z]\b)")
_AS_LETTER = {"^": "ˆ", "*": "ᕯ", "/": "ᐟ"}
_SPACES = re.compile(" {2,}")
_REPEATED_MARKS = re.compile(r"[!?]{2,}|([-.,;:=~'])\1{3,}|''")
_STRAY_SPACE = re.compile(r"^ | $| (?=[,.;:!?]+(?: |$)|[)\]]|(?:'s|n't)\b)|(?<=[(\[]) ")
_DROPPED_AT_END = frozenset(" .!?,;:")
_ENDING = _DROPPED_AT_END | frozenset("\"')]")


def normalise(original: str) -> Normalised:
    """Plain quotes and spaces, no layout, signs as words, and one final `.` or `?`.

    Whatever is dropped must be on the manual's list of what is inert.
    """
    size = len(original)
    result = without_layout(Normalised(original, range(size), range(1, size + 1)))
    if _NOT_PLAIN.search(result.text):
        result = replaced(result, _UNUSUAL, lambda letter: _plain(letter[0]))
    result = _single_spaced(with_marks_as_words(_single_spaced(result)))
    result = replaced(result, _IN_A_FORMULA, lambda sign: _AS_LETTER[sign[0]])
    result = replaced(result, _REPEATED_MARKS, lambda marks: _shortened(marks[0]))
    result = replaced(result, _STRAY_SPACE, lambda _: "")
    return with_set_phrases(_with_one_final_stop(result))


def _single_spaced(source: Normalised) -> Normalised:
    return replaced(source, _SPACES, lambda _: " ") if "  " in source.text else source


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    """`letter` is one character, with any accents that follow it."""
    if letter in _PLAIN_MARKS:
        return _PLAIN_MARKS[letter]
    category = unicodedata.category(letter[0])
    if category in ("Cf", "Me") or "\ufe00" <= letter <= "\ufe0f":
        return ""
    if category[0] == "Z" or category in ("Cc", "Cs"):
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
    if text.endswith(".") and text[-2:-1].isalnum():
        return source
    body = len(text)
    while body and (text[body - 1] in _ENDING or is_picture(text[body - 1])):
        body -= 1
    ending = range(body, len(text))
    stop = "?" if "?" in text[body:] else "."
    closers = [index for index in ending if text[index] not in _DROPPED_AT_END]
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
