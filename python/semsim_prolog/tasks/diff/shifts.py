"""Sentences that kept their words, and say something else because their context changed."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence

from semsim_prolog.documents import Document, Sentence
from semsim_prolog.documents.document import Series
from semsim_prolog.tasks.context_facts import is_an_order, leans_back
from semsim_prolog.tasks.diff.alignment import out_of_order
from semsim_prolog.tasks.diff.changes import Row

# In other formats the depth of a heading or an item is only inferred.
MARKED_UP = ("markdown", "html", "docx")
REORDERED = "it has another place in the order"
_PERSONAL = re.compile(r"(?:it|he|she|they)\b", re.IGNORECASE)
_FURTHEST_BACK = 6


class Shifts:
    """`moved` says of each row whether it changed position."""

    def __init__(
        self, old: Document, new: Document, rows: Sequence[Row], moved: Sequence[bool]
    ) -> None:
        self._documents, self._rows, self._moved = (old, new), rows, moved
        self._row_of = {each: n for n, row in enumerate(rows) for each in row.old + row.new}
        self._paired = [
            n for n, row in enumerate(rows) if row.old and row.new and not row.is_running
        ]

    def reasons(self) -> dict[int, str]:
        """By the number of the row."""
        return dict([*self._leaning(), *self._noted(), *self._reordered(), *self._reframed()])

    def _reframed(self) -> Iterator[tuple[int, str]]:
        """A frame that was only renamed is the same row, and one that moved is judged itself."""
        old, new = (
            {self._row_of[frame] for each in document.contents for frame in each.above}
            | {self._row_of[each] for each in document.contents if each.block.kind == "heading"}
            for document in self._documents
        )
        in_both = old & new
        for n in self._paired:
            a, b = (side[0].above for side in self._rows[n][:2])
            if [each.own_key for each in a] == [each.own_key for each in b]:
                continue
            if not self._moved[n] or not any(self._row_of[f] in in_both for f in a[-1:] + b[-1:]):
                # A frame that came or went in place is reported itself.
                a, b = (tuple(f for f in side if self._row_of[f] in in_both) for side in (a, b))
            nearest = a[-1:] + b[-1:]
            rows = [self._row_of[frame] for frame in nearest]
            if len(rows) == 2 * len({*rows}):
                continue
            if any(self._moved[each] for each in (n, *rows)) or self._are_marked_up(nearest):
                was, now = (_quoted(side[-1:], "no heading") for side in (a, b))
                yield n, f"it was under {was}, and is under {now}"

    def _are_marked_up(self, frames: Sequence[Sentence]) -> bool:
        old, new = self._documents
        is_outline = all(frame.block.kind in ("heading", "item") for frame in frames)
        return old.format == new.format and old.format in MARKED_UP and is_outline

    def _reordered(self) -> Iterator[tuple[int, str]]:
        lists: dict[tuple[Series, Series], list[int]] = defaultdict(list)
        for n in self._paired:
            a, b = (side[0] for side in self._rows[n][:2])
            if a.series and b.series:
                lists[a.series, b.series].append(n)
        for found in lists.values():
            if not any(self._moved[n] for n in found):
                continue
            starts = {n: [side[0].place.start for side in self._rows[n][:2]] for n in found}
            spans = {(range(a, a + 1), range(b, b + 1)): n for n, (a, b) in starts.items()}
            displaced = [spans[each] for each in out_of_order([*spans])]
            sides = [self._rows[n].old[0] for n in found], [self._rows[n].new[0] for n in found]
            items = ([each for each in side if each.opens_block] or side for side in sides)
            if displaced and any(map(is_an_order, items)):
                yield from ((n, REORDERED) for n in displaced)

    def _noted(self) -> Iterator[tuple[int, str]]:
        old, new = self._documents
        cited = [{note for each in d.contents for note in each.notes} for d in (old, new)]
        if old.format != new.format and not all(cited):
            return
        for n in self._paired:
            a, b = (
                [each.notes for each in side] for side in (self._rows[n].old, self._rows[n].new)
            )
            if len(a) != len(b):
                a, b = [sum(a, ())], [sum(b, ())]
            yield from (
                (n, why) for pair in zip(a, b, strict=True) for why in self._other_notes(*pair)
            )

    def _other_notes(self, old: Sequence[Sentence], new: Sequence[Sentence]) -> Iterator[str]:
        """A note that is in one version only is reported itself."""
        for verb, own, others in (("lost", old, new), ("gained", new, old)):
            for note in own:
                row = self._row_of[note]
                is_kept = any(self._row_of[s] == row or s.own_key == note.own_key for s in others)
                if all(self._rows[row][:2]) and not is_kept:
                    yield f"it {verb} the note {_quoted([note])}"

    def _leaning(self) -> Iterator[tuple[int, str]]:
        if not any(self._moved):
            return
        old, new = (document.previous for document in self._documents)
        for n in self._paired:
            a, b = (side[0] for side in self._rows[n][:2])
            leaned_on = _before(a, old), _before(b, new)
            rows = [self._row_of.get(each) for side in leaned_on for each in side]
            is_same = [each.own_key for each in leaned_on[0]] == [s.own_key for s in leaned_on[1]]
            if is_same or len(rows) == 2 * len({*rows}):
                continue
            has_moved = any(self._moved[row] for row in (n, *rows) if row is not None)
            if has_moved and b.block.kind in ("paragraph", "item") and leans_back(b.own_text):
                was, now = (_quoted(each, "nothing") for each in leaned_on)
                yield n, f"it followed {was}, and follows {now}"


def _before(sentence: Sentence, previous: dict[Sentence, Sentence]) -> list[Sentence]:
    """The sentence that it could lean on, past those that open with the same pronoun."""
    pronoun = _PERSONAL.match(sentence.own_text)
    if sentence.series and pronoun and sentence.opens_block and sentence.above:
        return [sentence.above[-1]]
    found = previous.get(sentence)
    for _ in range(_FURTHEST_BACK):
        if found and pronoun and found.own_text.startswith(f"{pronoun[0]} "):
            found = previous.get(found)
    return [found] if found else []


def _quoted(sentences: Sequence[Sentence], otherwise: str = "") -> str:
    texts = (textwrap.shorten(each.own_text, 50, placeholder=" …") for each in sentences)
    return next((f'"{text}"' for text in texts), otherwise)
