"""A passage in both versions: between its words, and the characters that the prover speaks of."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import copy
from itertools import accumulate

from semsim_prolog.documents import Place
from semsim_prolog.prover.revisions import Extents
from semsim_prolog.tasks.diff.words import (
    Edit,
    Words,
    at,
    edits_between,
    kept_between,
    keys,
    places_of,
)


class Passages:
    """Characters are those of `spelled(old)` and `spelled(new)`."""

    def __init__(self, old: Words, new: Words) -> None:
        self.old, self.new = old, new
        self._ends = [
            [*accumulate(len(w.text) + (w.spaced and n > 0) for n, w in enumerate(words))]
            for words in (old, new)
        ]
        self._starts = [
            [end - len(word.text) for end, word in zip(ends, words, strict=True)]
            for ends, words in zip(self._ends, (old, new), strict=True)
        ]
        self.edits = edits_between(keys(old), keys(new)) or [
            Edit(range(i, i + 1), range(j, j + 1))
            for i, j in kept_between([], len(old))
            if old[i].text != new[j].text
        ]

    def extents(self, edit: Edit) -> Extents:
        return Extents(*self._characters(0, edit.old), *self._characters(1, edit.new))

    def edited(self) -> Extents:
        """From the first edit to the last."""
        edits = self.edits or [Edit(range(len(self.old)), range(len(self.new)))]
        first, last = self.extents(edits[0]), self.extents(edits[-1])
        return first._replace(old_end=last.old_end, new_end=last.new_end)

    def around(self, where: Extents, margin: int) -> tuple[Words, Words]:
        """The words there, and `margin` more on each side."""
        old, new = (
            words[max(0, run.start - margin) : run.stop + margin]
            for words, run in zip((self.old, self.new), self._words(where), strict=True)
        )
        return old, new

    def places(self, where: Extents) -> tuple[Place, Place]:
        """Where a side has no words there, its whole passage. Of several sentences, the longest."""
        old, new = (
            max(places_of(at(words, run)) or places_of(words), key=lambda place: len(place.text))
            for words, run in zip((self.old, self.new), self._words(where), strict=True)
        )
        return old, new

    def without(self, harmless: Sequence[Extents]) -> Passages:
        """With its edits cut down to the words outside `harmless`, unless none would be left."""
        runs = [*map(self._words, harmless)]
        old, new = ({n for run in runs for n in run[side]} for side in (0, 1))
        left = [Edit(_outside(edit.old, old), _outside(edit.new, new)) for edit in self.edits]
        result = copy(self)
        result.edits = [edit for edit in left if edit.old or edit.new] or self.edits
        return result

    def _characters(self, side: int, run: range) -> tuple[int, int]:
        starts, ends = self._starts[side], self._ends[side]
        start = starts[run.start] if run.start < len(starts) else ends[-1]
        return start, ends[run.stop - 1] if run else start

    def _words(self, where: Extents) -> Edit:
        old, new = (
            range(bisect_right(ends, start), bisect_left(starts, end))
            for starts, ends, (start, end) in zip(
                self._starts, self._ends, (where[:2], where[2:]), strict=True
            )
        )
        return Edit(old, new)


def _outside(run: range, excused: set[int]) -> range:
    kept = [n for n in run if n not in excused]
    return range(kept[0], kept[-1] + 1) if kept else range(run.stop, run.stop)
