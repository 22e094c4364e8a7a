"""Giving each sentence its links, and the notes that it cites."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from semsim_prolog.documents.document import Link, Sentence
from semsim_prolog.documents.extract import Line

_SIGN = r"\*{1,3}|[†‡]{1,2}|[¹²³⁰⁴-⁹]{1,3}|\[\d{1,3}\]"
_OPENS_NOTE = re.compile(rf"({_SIGN}) ?(?=\w)")
_CITES_NOTE = re.compile(rf"(?<=[^\s*])({_SIGN})(?![\w*])")


def attach_anchors(
    sentences: Sequence[Sentence], lines: Sequence[Line], notes: Mapping[str, Sequence[Sentence]]
) -> None:
    """`notes` has the sentences of each footnote, by its name."""
    anchors = [anchor for line in lines for anchor in line.anchors]
    ordered = sorted(sentences, key=lambda each: each.own.extent())
    starts = [each.own.extent()[0] for each in ordered]
    for kind, start, end, target in anchors if ordered else ():
        sentence = ordered[max(0, bisect_right(starts, start if kind == "link" else end - 1) - 1)]
        if kind == "link":
            sentence.links += (Link(sentence.block.origin.text[start:end], target),)
        else:
            sentence.notes += tuple(notes.get(target, ()))
    for sentence, note in _typed_notes(ordered, starts):
        sentence.notes += tuple(each for each in note if each not in sentence.notes)


def _typed_notes(
    sentences: Sequence[Sentence], starts: Sequence[int]
) -> Iterator[tuple[Sentence, list[Sentence]]]:
    """A sign such as "*" or "†" cites the next paragraph that opens with it."""
    text = sentences[0].block.origin.text if sentences else ""
    blocks = defaultdict(list)
    for sentence in sentences:
        if sentence.block.kind in ("paragraph", "item"):
            blocks[sentence.block].append(sentence)
    notes = defaultdict(list)
    for block, note in blocks.items():
        start = block.content.extent()[0]
        # The sign may have been taken for a bullet, or left out as a raised number.
        start -= len(text[max(0, start - 6) : start].rpartition("\n")[2])
        if text[start - 1 : start] == "\n" and (opening := _OPENS_NOTE.match(text, start)):
            notes[opening[1]].append((start, note))
    for mark in _CITES_NOTE.finditer(text) if notes else ():
        found = notes.get(mark[1], [])
        following = bisect_right(found, mark.start(), key=lambda each: each[0])
        line = text[max(0, mark.start() - 300) : mark.start()].rpartition("\n")[2]
        is_emphasis = mark[1][0] == "*" and re.search(r"(?<!\S)\*+\w", line)
        if following < len(found) and not is_emphasis:
            yield sentences[max(0, bisect_right(starts, mark.start()) - 1)], found[following][1]
