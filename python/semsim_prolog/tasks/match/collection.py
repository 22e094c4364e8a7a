"""Stored texts under their ids, which can be searched while they come and go."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from semsim_prolog.tasks.match.readings import ParsedText
from semsim_prolog.tasks.match.word_index import WordIndex

Id: TypeAlias = int | str

# New texts get a small index of their own until there have been this many changes, or this share.
_CHANGES = 200
_SHARE_OF_CHANGES = 0.01


class Collection:
    """A text is read and indexed once, so that its `copies` cannot crowd out other candidates."""

    def __init__(self, entries: Iterable[tuple[Id, str, ParsedText]] = ()) -> None:
        self.texts: dict[Id, str] = {}
        self.readings: dict[str, ParsedText] = {}
        self.copies: dict[str, dict[Id, None]] = {}
        self._settled = _Part({})
        self._new: dict[str, Sequence[str]] = {}
        self._new_part: _Part | None = None
        self._changes = 0
        for entry in entries:
            self.add(*entry)

    def add(self, id: Id, text: str, reading: ParsedText) -> None:
        """`id` must not be in use."""
        self.texts[id] = text
        if text not in self.readings and reading.status == "ok":
            self._new[text], self._new_part = reading.words, None
            self._changes += 1
        self.readings.setdefault(text, reading)
        self.copies.setdefault(text, {})[id] = None

    def remove(self, id: Id) -> None:
        text = self.texts.pop(id)
        del self.copies[text][id]
        if not self.copies[text]:
            del self.copies[text], self.readings[text]
            self._settled.hide(text)
            if self._new.pop(text, None):
                self._new_part = None
            self._changes += 1

    def settle(self) -> None:
        """Index everything afresh, if enough has changed."""
        if self._changes > max(_CHANGES, _SHARE_OF_CHANGES * len(self.readings)):
            self._settled = _Part(
                {t: r.words for t, r in self.readings.items() if r.status == "ok"}
            )
            self._new, self._new_part, self._changes = {}, None, 0

    def nearest(self, words: Sequence[str], count: int) -> list[tuple[str, float]]:
        """Up to `count` distinct texts with their likeness, the nearest first."""
        self.settle()
        self._new_part = self._new_part or _Part(self._new)
        found = self._settled.nearest(words, count) + self._new_part.nearest(words, count)
        return sorted(found, key=lambda each: -each[1])[:count]


class _Part:
    def __init__(self, words: dict[str, Sequence[str]]) -> None:
        self._texts = list(words)
        self._positions = {text: position for position, text in enumerate(words)}
        self._index = WordIndex(list(words.values()))

    def hide(self, text: str) -> None:
        if text in self._positions:
            self._index.hide(self._positions[text])

    def nearest(self, words: Sequence[str], count: int) -> list[tuple[str, float]]:
        return [(self._texts[at], likeness) for at, likeness in self._index.nearest(words, count)]
