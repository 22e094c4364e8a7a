"""A sentence as characters again, so that reading does not depend on how it was tokenised."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar

from semsim_prolog.logic import LogicForm, Token

WORD_END = r"(?![^\W_])"
_LONG_WORD = re.compile("[A-Z]{3,}")
_WORD = re.compile(r"[^\W_]+")
# What makes the characters beside it part of a code, path or address: AB-1042, 2.4.1, a/5.
_JOINED_BEFORE = re.compile(r"(?<=[\w#])|(?<=\w[-./:\\@])(?<!\b[Mm]id-)")
_JOINED_AFTER = re.compile(r"\w|[-.,/:]\d|[./\\@]\w")

_Read = TypeVar("_Read")


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that ignores case in ASCII only, so that `str.lower` of a match is predictable."""
    return re.compile(f"(?a:{source})".replace(WORD_END, f"(?u:{WORD_END})"), re.IGNORECASE)


class Passage:
    """The normalised tokens, with one space wherever the original has a gap.

    What can be read in two ways is read in the first, or in the second if `is_second_reading`.
    """

    def __init__(self, form: LogicForm, *, is_second_reading: bool = False) -> None:
        self.tokens = tokens = form.tokens
        self.is_second_reading = is_second_reading
        self.is_in_capitals = form.text.isupper() and len(_LONG_WORD.findall(form.text)) > 1
        self.doubts: dict[int, str] = {}
        self.starts: list[int] = []
        self.text = ""
        self.readings: dict[tuple[object, int], Any] = {}
        for index, token in enumerate(tokens):
            if index and _are_apart(form.text, tokens[index - 1], token):
                self.text += " "
            self.starts.append(len(self.text))
            written = form.text[token.start : token.end]
            is_kept = written != token.text and _keeps_case(tokens, index, written)
            self.text += written if is_kept else token.text

    def either(self, start: int, end: int, readings: dict[str, _Read]) -> _Read:
        """One of two `readings` of these characters, which have the names that a warning uses."""
        names = " or ".join(readings)
        self.doubts[start] = f'"{self.text[start:end]}" is ambiguous: {names}.'
        return list(readings.values())[-1 if self.is_second_reading else 0]

    def match(self, wanted: re.Pattern[str], at: int) -> re.Match[str] | None:
        return wanted.match(self.text, at)

    def index_at(self, at: int) -> int:
        """The index of the token that holds the character `at`."""
        return bisect_right(self.starts, at) - 1

    def token_at(self, at: int) -> Token:
        return self.tokens[self.index_at(at)]

    def token_before(self, start: int) -> Token | None:
        return self.token_at(start - 1) if start else None

    def word_before(self, start: int) -> str:
        token = self.token_before(start)
        return token.text.lower() if token else ""

    def tokens_after(self, end: int) -> Sequence[Token]:
        return self.tokens[self.index_at(end - 1) + 1 :]

    def word_after(self, end: int) -> str:
        """The next word, if only a space comes before it."""
        word = self.match(_WORD, end + 1) if self.text.startswith(" ", end) else None
        return word[0].lower() if word else ""

    def counted_noun(self, end: int) -> Token | None:
        """The noun that a number ending at `end` stands before, past any other modifiers."""
        noun = None
        for token in self.tokens_after(end)[:4]:
            if token.pos in ("NOUN", "PROPN"):
                noun = token
                if token.tag in ("NNS", "NNPS"):
                    break
            elif noun or not (token.pos == "ADJ" or token.dep == "amod"):
                break
        return noun

    def counts_plural(self, end: int) -> bool:
        noun = self.counted_noun(end)
        return noun is not None and noun.tag in ("NNS", "NNPS")

    def starts_freely(self, start: int) -> bool:
        return not self.match(_JOINED_BEFORE, start)

    def ends_freely(self, end: int) -> bool:
        return not self.match(_JOINED_AFTER, end)


def _are_apart(original: str, first: Token, second: Token) -> bool:
    """Emphasis makes no gap, and the words for a sign need one although the sign has none."""
    if original[first.end : second.start].strip("*_`"):
        return True
    return _is_spelt_out(original, first) or _is_spelt_out(original, second)


def _is_spelt_out(original: str, token: Token) -> bool:
    return token.text.isalpha() and not _WORD.search(original, token.start, token.end)


def _keeps_case(tokens: Sequence[Token], index: int, written: str) -> bool:
    """The parser's input may be recased, but beside a number "mW" is not "MW", nor "AD" "ad"."""
    text = tokens[index].text
    if len(text) > 4 or len(written) != len(text) or written.lower() != text.lower():
        return False
    return any(near.text[-1].isdigit() for near in tokens[max(index - 2, 0) : index + 2])


def remembered(read: Callable[[Passage, int], _Read]) -> Callable[[Passage, int], _Read]:
    """For a reader that several rules try at the same place."""

    @wraps(read)
    def read_once(passage: Passage, at: int) -> _Read:
        if (read, at) not in passage.readings:
            passage.readings[read, at] = read(passage, at)
        reading: _Read = passage.readings[read, at]
        return reading

    return read_once
