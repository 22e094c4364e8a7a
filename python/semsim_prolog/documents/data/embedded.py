"""Records that are set off in a text: JSON after a colon or on lines of its own, and fenced CSV.

Their lines stay among the document's contents as code, but are no sentences.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from semsim_prolog.documents.data.delimited import dialect_of
from semsim_prolog.documents.data.files import csv_records, damaged, json_records, json_values
from semsim_prolog.documents.data.json_syntax import OPENING, DamageError, Node, Parser
from semsim_prolog.documents.data.names import words_of
from semsim_prolog.documents.data.prose import prose_sentences
from semsim_prolog.documents.document import Origin, Sentence
from semsim_prolog.documents.extract import Line, Part
from semsim_prolog.documents.records import RecordSet
from semsim_prolog.documents.traced import ADDED

_START = re.compile(
    rf"(?P<json>{OPENING.pattern}|\[\s*+\[\s*+[\"'])|^```[ct]sv *\r?\n(?P<csv>[^`]++)(?=```)",
    re.MULTILINE,
)
_BEFORE = re.compile(r"(?:^|[\n\r:>]|\*\*)[ \t]*`?$")
_FENCE = re.compile(r"(?:```|~~~)[^\r\n]*[\r\n]\s*$")
_GOES_ON = re.compile(r"`?,? *[a-z]")
_REST_OF_JSON = re.compile(r"[^\r\n]*+(?:\r?\n[ \t]*+[\"'{}\[\]][^\r\n]*+)*+")
# Longer JSON is no word of a sentence, wherever it stands.
_LONGEST_IN_A_SENTENCE = 80


class Span(NamedTuple):
    """`values` are those of JSON, and `fault` says why it could not be read. CSV has neither."""

    start: int
    end: int
    values: Sequence[Node] = ()
    fault: DamageError | None = None


class Embedded:
    def __init__(self, name: str, text: str) -> None:
        self._name, self._text = name, text
        self.spans = list(_spans(name, text))

    def set_apart(self, parts: Sequence[Part]) -> list[Part]:
        """The parts, with the records' text cut out into lines of code.

        Raises `InputError` if most of the text is damaged JSON.
        """
        if not self.spans:
            return list(parts)
        # JSON within a program, or an example with dots for the rest, is code like any other.
        code = sorted(p.text.extent() for p in parts if isinstance(p, Line) and p.code)
        self.spans = [s for s in self.spans if not _is_within(s.start, code) or self._is_fenced(s)]
        for span in self.spans:
            if span.fault and span.end - span.start > len(self._text) / 2:
                raise damaged(self._name, self._text, span.fault)
        edges = [edge for span in self.spans for edge in span[:2]]
        cut: list[Part] = []
        for part in parts:
            cut += _cut(part, edges) if isinstance(part, Line) and not part.gap else [part]
        return cut

    def _is_fenced(self, span: Span) -> bool:
        before = self._text[max(0, span.start - 80) : span.start]
        return not span.fault and _FENCE.search(before) is not None

    def read(
        self, origin: Origin, contents: Sequence[Sentence]
    ) -> tuple[list[RecordSet], list[Sentence], list[str]]:
        """The sets, the sentences of their prose values, and warnings."""
        edges = [edge for span in self.spans for edge in span[:2]]
        firsts: dict[int, int] = {}
        for at, sentence in enumerate(contents if edges else ()):
            edge = bisect_right(edges, sentence.own.extent()[1] - 1)
            if edge % 2 and sentence.block.kind == "code":
                sentence.is_data = True
                firsts.setdefault(edge // 2, at)
        sets, faults = [], []
        for number, at in firsts.items():
            span = self.spans[number]
            if span.fault:
                faults.append(span.fault)
                continue
            first, before = contents[at], contents[max(0, at - 1)]
            is_lead = (
                before.block.kind in ("paragraph", "item") and before.own_text[-1] not in ".!?"
            )
            lead = [before] * is_lead
            titles = (*first.block.headings, *(each.own_text for each in lead))
            for each in self._records(origin, span):
                each.titles = (*map(words_of, titles), *each.titles)
                each.frames = (*dict.fromkeys([*first.above, *lead]), *each.frames)
                sets.append(each)
        more = f", as was damaged JSON in {len(faults) - 1:,} more places" * (len(faults) > 1)
        warnings = [
            f"{damaged(self._name, self._text, f)} It was left out{more}." for f in faults[:1]
        ]
        return sets, prose_sentences(sets), warnings

    def _records(self, origin: Origin, span: Span) -> list[RecordSet]:
        if span.values:
            return json_records(origin, span.values)
        dialect = dialect_of(self._name, origin.text[span.start : span.end])
        return csv_records(self._name, origin, dialect, span.start, span.end)[0]


def _spans(name: str, text: str) -> Iterator[Span]:
    parser, at = Parser(name), 0
    while found := _START.search(text, at):
        start = found.start()
        if found["csv"]:
            yield Span(*found.span("csv"))
            at = found.end()
            continue
        try:
            values, at = json_values(parser, text, start)
            span = Span(start, at, values)
        except DamageError as error:
            rest = _REST_OF_JSON.match(text, error.at)
            at = rest.end() if rest else error.at
            span = Span(start, at, fault=error)
            if not OPENING.match(text, start):
                continue
        is_set_off = _BEFORE.search(text[max(0, start - 40) : start])
        is_long = at - start > _LONGEST_IN_A_SENTENCE and not span.fault
        if is_long or (is_set_off and not _GOES_ON.match(text, at)):
            yield span


def _is_within(at: int, extents: Sequence[tuple[int, int]]) -> bool:
    found = bisect_right(extents, at, key=lambda extent: extent[0])
    return found > 0 and at < extents[found - 1][1]


def _cut(line: Line, edges: Sequence[int]) -> list[Line]:
    start, end = line.text.extent()
    first, last = bisect_right(edges, start), bisect_left(edges, end)
    if line.code or (first >= last and first % 2 == 0):
        return [line]
    placed = [(at, n) for n, at in enumerate(line.text.starts) if at != ADDED]
    inner = (bisect_left(placed, (edge, 0)) for edge in edges[first:last])
    cuts = [
        0,
        *(placed[n][1] if n < len(placed) else len(line.text) for n in inner),
        len(line.text),
    ]
    pieces: list[Line] = []
    for side, (left, right) in enumerate(pairwise(cuts), first):
        if not (text := line.text[left:right].strip()):
            continue
        if side % 2:
            pieces.append(Line(text, code=True))
        else:
            pieces.append(Line(text) if left else replace(line, text=text, anchors=()))
    for piece in pieces[:1]:
        piece.anchors = line.anchors
    return pieces
