"""The paragraphs and tables of one part of a DOCX: its body, its notes, a header or a footer."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from docx.opc.part import Part as PackagePart

from semsim_prolog.documents.english import is_title_case
from semsim_prolog.documents.extract import (
    Anchor,
    Line,
    Part,
    Transcript,
    write_gap,
    write_paragraph,
)
from semsim_prolog.documents.formats.docx.controls import show_controls
from semsim_prolog.documents.formats.docx.graphics import Inset, NotRead
from semsim_prolog.documents.formats.docx.numbering import Label, Numbering
from semsim_prolog.documents.formats.docx.runs import Content, Piece, Runs
from semsim_prolog.documents.formats.docx.styles import Region, Styles
from semsim_prolog.documents.formats.docx.tables import read_table
from semsim_prolog.documents.formats.docx.xml import (
    Element,
    Fingerprints,
    R,
    W,
    child,
    is_on,
    shown_children,
    tag_of,
    target,
)
from semsim_prolog.documents.formats.symbol_fonts import Fonts
from semsim_prolog.documents.formats.text import preformatted

_CODE_STYLE = re.compile(r"\bcode\b|preformatted|verbatim")
_BLANK_LINE = re.compile(r"\n\s*\n")
_WRAPPERS = {"sdt", "sdtContent", "customXml", "ins", "moveTo"}
_LONGEST_HEADING = 150
_CLAUSE_END = re.compile(r"""(?:[.:;,]["”’)]?|[;,] (?:and|or))$""")


@dataclass(slots=True)
class Shared:
    """What all the parts of one file have in common."""

    name: str
    transcript: Transcript
    styles: Styles
    fonts: Fonts
    numbering: Numbering
    stores: dict[str, Element]
    # Reads a file that Word shows as a part of this one, or gives None.
    include: Callable[[PackagePart], list[Part] | None]
    prints: Fingerprints = field(default_factory=Fingerprints)
    cited: dict[str, None] = field(default_factory=dict)
    seen_running: set[object] = field(default_factory=set)


class Story:
    """In a header or a footer, which `is_running`, what an earlier one has shown is left out."""

    def __init__(
        self, shared: Shared, part: PackagePart, root: Element, *, is_running: bool = False
    ) -> None:
        self._shared, self._part, self._is_running = shared, part, is_running
        self._styles, self._transcript = shared.styles, shared.transcript
        show_controls(root, shared.stores)
        self._runs = Runs(part, root, shared.styles, shared.fonts, shared.prints)
        self._runs.drops_page_numbers = is_running

    def parts(self, container: Element, region: Region | None = None) -> list[Part]:
        parts: list[Part] = []
        for is_code, run in groupby(_blocks(container), self._is_code):
            read = self._code if is_code else self._prose
            parts += read(list(run), region or Region())
        return parts

    def _is_code(self, element: Element) -> bool:
        return tag_of(element) == "p" and bool(_CODE_STYLE.search(self._styles.name(element)))

    def _code(self, paragraphs: list[Element], region: Region) -> Iterator[Part]:
        content = Content()
        for paragraph in paragraphs:
            self._runs.read(paragraph, region, content)
            content.pieces.append(Piece("\n"))
        text, anchors = self._written(content)
        written = [self._transcript.write(line, "\n") for line in text[:-1].split("\n")]
        lines, start = preformatted(written), self._transcript.size - len(text[:-1])
        for line in lines[:1]:
            line.anchors = [
                each._replace(start=start + min(each.start, each.end - 1), end=start + each.end)
                for each in anchors
            ]
        yield from lines
        yield from self._insets(content.insets)

    def _prose(self, elements: list[Element], region: Region) -> Iterator[Part]:
        content, first = Content(), None
        for element, following in zip(elements, [*elements[1:], None], strict=True):
            if tag_of(element) == "tbl":
                yield from read_table(self._shared.name, element, self.parts)
                continue
            chunk = target(self._part, element.get(R + "id"))
            if chunk and tag_of(element) == "altChunk":
                included = self._shared.include(chunk)
                if included is not None:
                    yield from included
                    continue
            was_in_contents = self._runs.is_in_contents
            self._runs.read(element, region, content)
            mark = child(element, "pPr", "rPr")
            is_deleted = is_on(mark, "del") or is_on(mark, "moveFrom")
            is_hidden = self._styles.look(mark, self._styles.style_of(element), region).is_hidden
            # A paragraph whose mark is deleted or hidden runs on into the next, as a drop cap does.
            runs_on = is_deleted or is_hidden or self._is_drop_cap(element)
            if runs_on and following is not None and tag_of(following) == "p":
                if is_hidden and content.pieces:
                    first = element if first is None else first
                    content.pieces.append(Piece(" "))
                continue
            # A paragraph that only holds a section break shows no number.
            is_break = child(element, "pPr", "sectPr") is not None
            if content.pieces or content.insets or not (runs_on or is_break):
                is_in_contents = was_in_contents or self._runs.is_in_contents
                yield from self._paragraph(
                    element if first is None else first, content, is_in_contents
                )
                yield from self._insets(content.insets)
            content, first = Content(), None

    def _is_drop_cap(self, paragraph: Element) -> bool:
        frame = self._styles.inherited(paragraph, "framePr")
        return frame is not None and frame.get(W + "dropCap", "none") != "none"

    def _paragraph(
        self, element: Element, content: Content, is_in_contents: bool
    ) -> Iterator[Line]:
        label = self._shared.numbering.label(element) if tag_of(element) == "p" else Label()
        if label.words:
            content.pieces.insert(0, Piece(label.words + " "))
        text, anchors = self._written(content)
        style = self._styles.name(element)
        is_entry = is_in_contents or text.rstrip()[-1:].isdigit() or style == "toc heading"
        if not text.strip() or (style.startswith("toc ") and is_entry):
            return
        if self._is_repeated((*text.split(), *(anchor.target for anchor in anchors))):
            return
        level = 0 if _is_clause(text.strip(), label) else self._styles.heading_level(element)
        marker = label.marker
        for piece, own in _divided(text, anchors):
            yield from write_paragraph(self._transcript, piece, marker, label.depth, level, own)
            marker = ""

    def _written(self, content: Content) -> tuple[str, list[Anchor]]:
        text, anchors = content.written()
        self._shared.cited |= {anchor.target: None for anchor in anchors if anchor.kind == "note"}
        return text, [a for a in anchors if a.kind == "note" or text[a.start : a.end].strip()]

    def _insets(self, insets: list[Inset]) -> Iterator[Part]:
        for inset in insets:
            if not isinstance(inset, str | NotRead):
                yield from self.parts(inset)
            elif self._is_repeated(inset):
                continue
            elif isinstance(inset, str):
                yield from write_paragraph(self._transcript, inset)
            else:
                yield write_gap(self._transcript, *inset)

    def _is_repeated(self, shown: object) -> bool:
        if not self._is_running:
            return False
        is_repeated = shown in self._shared.seen_running
        self._shared.seen_running.add(shown)
        return is_repeated


def _blocks(container: Element) -> Iterator[Element]:
    """Paragraphs, tables, and whatever else stands in their place and may show something."""
    for each in shown_children(container):
        tag = tag_of(each)
        if tag in _WRAPPERS or (tag not in ("p", "tbl") and each.find(W + "p") is not None):
            yield from _blocks(each)
        elif not tag.endswith(("Pr", "Start", "End", "proofErr")):
            yield each


def _is_clause(text: str, label: Label) -> bool:
    """Contracts often set whole clauses in a heading's style, for its numbering."""
    if len(text) >= _LONGEST_HEADING:
        return True
    return bool(label.marker and _CLAUSE_END.search(text)) and not is_title_case(text)


def _divided(text: str, anchors: list[Anchor]) -> Iterator[tuple[str, list[Anchor]]]:
    """The text cut at its blank lines, each piece with its own anchors."""
    cuts = _BLANK_LINE.finditer(text.rstrip(), len(text) - len(text.lstrip()))
    starts = [0, *(cut.end() for cut in cuts)]
    ends = [*starts[1:], len(text)]
    placed: list[list[Anchor]] = [[] for _ in starts]
    for kind, start, end, to in anchors:
        at = bisect_right(starts, start) - 1
        placed[at].append(Anchor(kind, start - starts[at], min(end, ends[at]) - starts[at], to))
    return ((text[start:end], own) for start, end, own in zip(starts, ends, placed, strict=True))
