"""A row's sentences, cut into the stretches that differ and those that do not."""

from __future__ import annotations

from typing import NamedTuple

from semsim_prolog.documents import Sentence
from semsim_prolog.report.segments import segments
from semsim_prolog.tasks.diff.changes import Row
from semsim_prolog.tasks.diff.reasons import joined
from semsim_prolog.tasks.diff.words import at, edits_between, own_words, runs_of


class Stretch(NamedTuple):
    text: str
    differs: bool = False


def redline(row: Row) -> dict[Sentence, list[Stretch]]:
    """The stretches of each sentence join up to its `own_text`.

    An empty stretch marks the place where the other version has extra words.
    """
    marked: dict[Sentence, list[tuple[int, int, bool]]] = {each: [] for each in row.old + row.new}
    if row.old and row.new and [s.own_key for s in row.old] != [s.own_key for s in row.new]:
        old, new = ([w for each in side for w in own_words(each)] for side in (row.old, row.new))
        spellings = ([w.key if w.is_mark else w.text for w in side] for side in (old, new))
        for edit in joined(edits_between(*spellings), old):
            for words, run in ((old, edit.old), (new, edit.new)):
                before = [word._replace(start=word.end) for word in words[: run.start][-1:]]
                for sentence, start, end in runs_of(at(words, run) or before):
                    offset = len(sentence.context)
                    marked[sentence].append((start - offset, end - offset, True))
    return {
        sentence: [
            Stretch(each.text, any(each.marks)) for each in segments(sentence.own_text, spans)
        ]
        for sentence, spans in marked.items()
    }
