"""Whether two sentences are read with the same lead, table heads or speaker."""

from __future__ import annotations

from collections.abc import Sequence

from semsim_prolog.documents import Sentence
from semsim_prolog.tasks.diff.changes import Row
from semsim_prolog.tasks.diff.layout import loose_key
from semsim_prolog.tasks.diff.words import Respelling, Words, context_words, spelled

_LONGEST_LIST = 200


class Contexts:
    """`moved` says of each row whether it changed position."""

    def __init__(self, rows: Sequence[Row], moved: Sequence[bool], rename: Respelling) -> None:
        self._rows, self._moved, self._rename = rows, moved, rename
        self._row_of = {each: n for n, row in enumerate(rows) for each in row.old + row.new}
        sides = [
            [each for row in rows for each in row.old],
            [each for row in rows for each in row.new],
        ]
        self._heads = [
            {each.place.start: self._row_of[each] for each in side if each.introduces}
            for side in sides
        ]

    def words(self, sentence: Sentence) -> Words:
        return self._rename(context_words(sentence))

    def agree(self, old: Sentence, new: Sentence) -> bool:
        """A lead or a head that was edited is a change of its own, and not one of each item."""
        if old.context == new.context or as_run(self.words(old)) == as_run(self.words(new)):
            return True
        if old.lead and new.lead:
            return self._row_of[old.lead] == self._row_of[new.lead]
        if lead := old.lead or new.lead:
            return self._still_follows(self._row_of[lead], self._row_of[old])
        heads = self._head_rows(0, old)
        return bool(heads) and heads == self._head_rows(1, new)

    def first_item(self, row: Row) -> tuple[Sentence, Sentence] | None:
        """If `row` leads a list, the item that follows it in both versions."""
        n = self._row_of[row.new[0]]
        for old, new, _ in self._rows[n + 1 : n + 2]:
            if old and new and old[0].lead is row.old[-1] and new[0].lead is row.new[-1]:
                return old[0], new[0]
        return None

    def _head_rows(self, side: int, cell: Sentence) -> list[int]:
        """The rows that its heads are in. A speaker's name is in none."""
        rows = [self._heads[side].get(label.extent()[0], -1) for label in cell.labels]
        return [] if -1 in rows else rows

    def _still_follows(self, lead: int, item: int) -> bool:
        """Whether one version has only lost the layout that tied an item to its lead."""
        return 0 <= item - lead < _LONGEST_LIST and all(
            self._rows[n].old and self._rows[n].new and not self._moved[n]
            for n in range(lead, item + 1)
        )


def as_run(words: Words) -> str:
    """The same for words that differ only in layout, or in the "an" that a new name needs."""
    plain = (word._replace(text=word.text[0]) if word.key == "an" else word for word in words)
    return loose_key(spelled(plain))
