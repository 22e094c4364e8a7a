"""HTML, as a reader sees it. Nothing is fetched, and no script is run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby
from typing import NamedTuple, Protocol

from selectolax.lexbor import LexborHTMLParser

from semsim_prolog.documents.extract import (
    Anchor,
    Extract,
    Line,
    Part,
    Transcript,
    write_paragraph,
)
from semsim_prolog.documents.formats.html.boxes import Box, Piece, boxes_of
from semsim_prolog.documents.formats.html.cascade import Rule, rules_in, rules_that_may_match
from semsim_prolog.documents.formats.html.looks import HEADINGS, LISTS, PREFORMATTED
from semsim_prolog.documents.formats.html.tables import description_parts, table_parts
from semsim_prolog.documents.formats.text import preformatted
from semsim_prolog.documents.limits import MAX_STYLE_TRIALS, check_markup, too_large
from semsim_prolog.documents.traced import Traced
from semsim_prolog.errors import InputError

# The parser's time grows with the square of the depth, so that is estimated before it runs.
_CONTAINER = re.compile(
    rb"<(/?)(?:div|span|section|article|blockquote|center|[uod]l)(?=[\s>])", re.IGNORECASE
)
_DEEPEST = 10_000
_PARAGRAPH_END = re.compile(r"\n\s*\n|\Z")


class Scribe(Protocol):
    """Gives text its position in the document's text."""

    def paragraphs(self, pieces: Sequence[Piece], marker: str) -> list[Line]:
        """The lines, with their anchors."""

    def verbatim(self, pieces: Sequence[Piece]) -> Traced:
        """Their text, character for character."""

    def stand_in(self, piece: Piece, words: str) -> Traced:
        """The place of a gap."""


def read_html(name: str, markup: str) -> Extract:
    transcript = Transcript(name)
    parts = html_parts(name, markup, _Transcriber(transcript))
    return Extract(transcript.text, parts)


def html_parts(name: str, markup: str, scribe: Scribe, rules: Sequence[Rule] = ()) -> list[Part]:
    """`rules` are those of the document that this markup is a part of."""
    content = markup.removeprefix("\ufeff").encode("utf-8", "replace")
    check_markup(name, content)
    depths = accumulate(-1 if tag[1] else 1 for tag in _CONTAINER.finditer(content))
    too_deep = InputError(f"{name} is damaged: its elements are nested too deeply.")
    if any(depth > _DEEPEST for depth in depths):
        raise too_deep
    tree = LexborHTMLParser(content)
    try:
        rules = rules_that_may_match(tree, [*rules, *rules_in(tree)])
        if len(rules) * content.count(b"<") > MAX_STYLE_TRIALS:
            raise too_large(name, f"{MAX_STYLE_TRIALS:,} style rules times tags")
        return _Walk(name, scribe).parts([boxes_of(tree, rules)], _Setting())
    except RecursionError:
        raise too_deep from None


def anchors_in(pieces: Sequence[Piece]) -> Iterator[Anchor]:
    """In offsets of the pieces' joined text."""
    start = 0
    for target, run in groupby(pieces, lambda piece: piece.target):
        text = "".join(piece.text for piece in run)
        if target and (target[0] == "note" or text.strip()):
            yield Anchor(target[0], start, start + len(text), target[1])
        start += len(text)


def placed(anchors: Iterator[Anchor], text: Traced) -> list[Anchor]:
    """In offsets of the document. A note's mark takes the character before it."""
    found = []
    for kind, start, end, target in anchors:
        while start == end and start > 1 and text.text[start - 1].isspace():
            start = end = start - 1
        covered = text[start:end] if end > start else text[max(0, start - 1) : max(1, start)]
        found.append(Anchor(kind, *covered.strip().extent(), target))
    return found


class _Transcriber:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript

    def paragraphs(self, pieces: Sequence[Piece], marker: str) -> list[Line]:
        text, waiting = "".join(piece.text for piece in pieces), [*anchors_in(pieces)][::-1]
        lines: list[Line] = []
        start = 0
        for end in (each.end() for each in _PARAGRAPH_END.finditer(text)):
            anchors = []
            while waiting and (waiting[-1].start < end or end == len(text)):
                kind, first, last, target = waiting.pop()
                anchors.append(Anchor(kind, first - start, min(last, end) - start, target))
            own = "" if lines else marker
            lines += write_paragraph(self._transcript, text[start:end], own, anchors=anchors)
            start = end
        return lines

    def verbatim(self, pieces: Sequence[Piece]) -> Traced:
        return self._transcript.write("".join(piece.text for piece in pieces), "\n\n")

    def stand_in(self, piece: Piece, words: str) -> Traced:
        return self._transcript.write(words, "\n\n")


class _Setting(NamedTuple):
    depth: int = 0
    heading_level: int = 0
    footnote: str = ""


class _Walk:
    def __init__(self, name: str, scribe: Scribe) -> None:
        self._name = name
        self._scribe = scribe
        self._marker = ""

    def parts(self, children: Sequence[Box | Piece], setting: _Setting) -> list[Part]:
        parts: list[Part] = []
        pieces: list[Piece] = []
        for child in children:
            if isinstance(child, Piece):
                pieces.append(child)
            else:
                parts += self._paragraphs(pieces, setting)
                parts += self._box(child, setting)
                pieces = []
        return [*parts, *self._paragraphs(pieces, setting)]

    def _box(self, box: Box, outer: _Setting) -> list[Part]:
        setting = _Setting(
            outer.depth + (box.tag in LISTS),
            HEADINGS.get(box.tag, outer.heading_level),
            box.footnote or outer.footnote,
        )
        if not setting.footnote and box.attributes.get("role") in ("doc-endnotes", "doc-footnote"):
            setting = setting._replace(footnote="note")
        if box.tag == "table":
            return table_parts(self._name, box, partial(self.parts, setting=setting))
        if box.tag == "dl":
            return description_parts(box, partial(self.parts, setting=setting))
        if box.tag in PREFORMATTED:
            return [*self._preformatted(box)]
        self._marker = box.marker or self._marker
        parts = self.parts(box.children, setting)
        if box.marker:
            self._marker = ""
        return parts

    def _paragraphs(self, pieces: Sequence[Piece], setting: _Setting) -> list[Line]:
        lines = []
        if any(piece.text.strip() for piece in pieces):
            lines = self._scribe.paragraphs(pieces, self._marker)
            self._marker = ""
        for line in lines:
            line.left, line.heading_level = 4 * setting.depth, setting.heading_level
            line.footnote = setting.footnote
        return lines + self._gaps(pieces)

    def _gaps(self, pieces: Sequence[Piece]) -> list[Line]:
        return [
            Line(self._scribe.stand_in(piece, f"[{piece.gap.reason}]"), gap=piece.gap)
            for piece in pieces
            if piece.gap
        ]

    def _preformatted(self, box: Box) -> list[Line]:
        pieces = [*_flattened(box)]
        text = self._scribe.verbatim(pieces)
        rows = [text[row.start() : row.end()] for row in re.finditer(r"(?m)^.*", text.text)]
        lines = preformatted(rows, is_code=box.is_code)
        if lines:
            lines[0] = replace(lines[0], anchors=placed(anchors_in(pieces), text))
        return lines + self._gaps(pieces)


def _flattened(box: Box) -> Iterator[Piece]:
    for child in box.children:
        if isinstance(child, Piece):
            yield child
        elif inner := [*_flattened(child)]:
            yield from (*inner, Piece("\n", inner[-1].after))
