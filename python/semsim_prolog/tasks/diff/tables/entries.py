"""What a difference between records is to the judge and the reports, which take sentences."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from semsim_prolog.documents import Place, Sentence
from semsim_prolog.documents.document import Block, Origin
from semsim_prolog.documents.english import foreign
from semsim_prolog.documents.traced import Traced
from semsim_prolog.tasks.diff.changes import Change, Row
from semsim_prolog.tasks.diff.judging import Revision
from semsim_prolog.tasks.diff.significance import LIKELY
from semsim_prolog.tasks.diff.tables.spelling import are_other_names
from semsim_prolog.tasks.diff.words import context_words, keys, own_words

_LONGEST_QUOTE = 60
_FEWEST_WORDS_OF_PROSE = 4
_PADDED = re.compile(r"(?<![\d.,])0\d+|\d+\.\d*0\b")


class Shown(NamedTuple):
    """The words that stand for some values in a report, and where those values are."""

    text: str
    places: Sequence[Place]
    origin: Origin
    where: str
    labels: tuple[str, ...] = ()

    def sentence(self) -> Sentence:
        start, end = self.places[0].start, max(place.end for place in self.places)
        if self.origin.text[start : min(end, start + len(self.text) + 1)] == self.text:
            own = Traced.at(self.text, start)
        else:
            own = Traced.standing_for(self.text, start, end)
        origin = Origin(self.origin.file, self.origin.text, None, ())
        block = Block("cell", own, "", (self.where,), self.where, origin)
        return Sentence(block, own, labels=tuple(map(Traced.standing_for, self.labels)))


class Entry(NamedTuple):
    """With no `kind`, the two sides are the same. One that `is_open` is still to be judged."""

    old: Shown | None
    new: Shown | None
    kind: str | None = None
    reason: str = ""
    is_open: bool = False

    @property
    def is_wordy(self) -> bool:
        """A name, a code or a number that is written otherwise is another one."""
        return all(each and " " in each.text.strip() for each in (self.old, self.new))

    def row(self) -> Row:
        old, new = ((each.sentence(),) if each else () for each in (self.old, self.new))
        return Row(old, new)

    def finished(self, row: Row, judged: Change | None) -> Row:
        if not self.kind:
            return row
        weight = 0.0 if self.kind in ("reworded", "moved") else LIKELY
        basis = "proved" if self.kind == "reworded" else None
        change = Change(self.kind, (), (), self.reason, weight, self.kind == "moved", basis)
        if judged and (judged.changes_meaning or self._may_be_reworded(judged)):
            change = replace(judged, reason=judged.reason or self.reason)
        old, new = (tuple(each.places) if each else () for each in (self.old, self.new))
        reason = (row.new or row.old)[0].context + change.reason
        return row._replace(change=replace(change, old=old, new=new, reason=reason))

    def _may_be_reworded(self, judged: Change) -> bool:
        old, new = (each.text if each else "" for each in (self.old, self.new))
        if are_other_names(old, new):
            return False
        is_prose = min(len(old.split()), len(new.split())) >= _FEWEST_WORDS_OF_PROSE
        is_padded_alike = _PADDED.findall(old) == _PADDED.findall(new)
        return self.is_wordy and is_padded_alike and (is_prose or judged.basis == "proved")


def edited(old: Shown, new: Shown) -> Entry:
    a, b = old.text, new.text
    if a == b:
        return Entry(old, new, "changed", f"{quoted(b)} is now of another type")
    if a.split() == b.split():
        is_prose = (a + b).isprintable() and len(a.split()) >= _FEWEST_WORDS_OF_PROSE
        return Entry(old, new, "reworded" if is_prose else "changed", "only the spacing differs")
    return Entry(old, new, "changed", f"{quoted(a)} became {quoted(b)}", is_open=True)


def revision(row: Row) -> Revision | None:
    """None if the judge could not read it, or would not see what differs."""
    [old], [new] = row.old, row.new
    a, b = own_words(old), own_words(new)
    if not (a and b) or any(foreign([old.own, new.own])):
        return None
    if keys(a) == keys(b) and [word.text for word in a] == [word.text for word in b]:
        return None
    return Revision(a, b, context_words(new))


def quoted(text: str) -> str:
    if len(text) > _LONGEST_QUOTE:
        text = textwrap.shorten(text[: 2 * _LONGEST_QUOTE], _LONGEST_QUOTE, placeholder=" …")
    return f'"{text}"' if any(map(str.isalpha, text)) else text
