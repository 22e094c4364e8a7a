"""Text that remembers where each of its characters came from."""

from __future__ import annotations

import re
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass

ADDED = -1


@dataclass(frozen=True, slots=True, eq=False)
class Traced:
    """Character `i` stands for `starts[i]` to `ends[i]` of the document's text, or is `ADDED`."""

    text: str
    starts: array[int]
    ends: array[int]

    @classmethod
    def at(cls, text: str, start: int) -> Traced:
        offsets = array("i", range(start, start + len(text) + 1))
        return cls(text, offsets[:-1], offsets[1:])

    @classmethod
    def standing_for(cls, text: str, start: int = ADDED, end: int = ADDED) -> Traced:
        return cls(text, array("i", [start]) * len(text), array("i", [end]) * len(text))

    @classmethod
    def join(cls, pieces: Iterable[Traced], between: str = "") -> Traced:
        texts: list[str] = []
        starts, ends = array("i"), array("i")
        glue = array("i", [ADDED]) * len(between)
        for piece in pieces:
            if texts:
                starts += glue
                ends += glue
            texts.append(piece.text)
            starts += piece.starts
            ends += piece.ends
        return cls(between.join(texts), starts, ends)

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, part: slice) -> Traced:
        return Traced(self.text[part], self.starts[part], self.ends[part])

    def strip(self) -> Traced:
        start, end = len(self) - len(self.text.lstrip()), len(self.text.rstrip())
        return self if (start, end) == (0, len(self)) else self[start:end]

    def replace(self, pattern: re.Pattern[str], new: Callable[[re.Match[str]], str]) -> Traced:
        """Like `re.sub`. Each replacement maps back to the whole span that it replaced."""
        pieces, done = [], 0
        for match in pattern.finditer(self.text):
            start, end = match.span()
            pieces += [
                self[done:start],
                Traced.standing_for(new(match), *self[start:end].extent()),
            ]
            done = end
        return Traced.join([*pieces, self[done:]]) if done else self

    def extent(self) -> tuple[int, int]:
        """From the first character that is in the document to the last."""
        return (
            next((start for start in self.starts if start != ADDED), ADDED),
            next((end for end in reversed(self.ends) if end != ADDED), ADDED),
        )
