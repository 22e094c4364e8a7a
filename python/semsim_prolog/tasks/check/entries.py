"""The sentences of the sources, each with the words by which it can be found."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.documents import Document, Sentence
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.fields import is_roll, roll_of, row_name
from semsim_prolog.tasks.check.standing import (
    name_of,
)
from semsim_prolog.tasks.vocabulary import is_numeral, stems

ROW_CELLS = 12
_MOST_ROWS = 50
_FURTHEST_BACK = 4
_SHORT_TITLE = 4
_LEANS_BACK = re.compile(
    r"\W*(?:\w+,? ){0,3}?(?:he|she|it|they|his|her|its|their|this|these|that|those)\b",
    re.IGNORECASE,
)


class Entry(NamedTuple):
    """A sentence of a source. `stems` take in its frames', and `around` are those of its row."""

    sentence: Sentence
    document: Document
    stems: set[str]
    around: set[str]
    size: int
    may_lean: bool

    @property
    def has_amount(self) -> bool:
        """In running text. Records have their own prover."""
        return not self.sentence.cell and any(map(is_numeral, stems(self.sentence.own_text)))


def entries_of(document: Document) -> Iterator[Entry]:
    for sentence in document.sentences:
        if (
            text_status(sentence.text) != "ok"
            or sentence.is_foreign
            # A record's prose is read only for a claim about that record.
            or (document.records and sentence.value_of and not sentence.cell)
            or _only_frames(sentence, document.frames)
        ):
            continue
        own = stems(sentence.text).union(*(name_of(each.own_text) for each in sentence.above))
        own.update(*(stems(note.own_text) for note in sentence.notes))
        around: set[str] = set()
        if (cell := sentence.cell) and not cell.is_head:
            own.update(*(name_of(h.text) for n in cell.columns for h in cell.grid.heads(n)))
            rows = (cell.grid.rows[n][:ROW_CELLS] for n in cell.rows[:_MOST_ROWS])
            around.update(*(name_of(other.text) for row in rows for other in row))
            own.update(*(name_of(other.text) for other in row_name(cell, cell.rows.start)))
        elif cell:
            around = stems(roll_of(cell))
        may_lean = bool(_LEANS_BACK.match(sentence.own_text)) and not cell
        yield Entry(sentence, document, own, around, sentence.text.count(" ") + 1, may_lean)


def before_in_section(entries: Sequence[Entry], at: int) -> Iterator[int]:
    """The entries before this one in its section, the nearest first."""
    own = entries[at]
    for n in range(at - 1, max(0, at - _FURTHEST_BACK) - 1, -1):
        other = entries[n].sentence
        if entries[n].document is not own.document or other.block.kind == "heading" or other.cell:
            return
        if other.block.headings != own.sentence.block.headings:
            return
        yield n


def leaned_on(entries: Sequence[Entry], at: int) -> list[int]:
    """The sentence before one that opens with a pronoun, or the last that opens with none."""
    earlier = [*before_in_section(entries, at)] if entries[at].may_lean else []
    return [n for n in earlier if not entries[n].may_lean][:1] or earlier[-1:]


def _only_frames(sentence: Sentence, frames: set[Sentence]) -> bool:
    """A short heading or a column's head says nothing apart from what is under it."""
    is_title = sentence.block.kind == "heading" and sentence.own_text.count(" ") < _SHORT_TITLE
    if cell := sentence.cell:
        return cell.is_head and not is_roll(cell)
    return is_title and sentence in frames
