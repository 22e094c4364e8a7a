"""The text of a DOCX paragraph as Word shows it, with its links, notes and insets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from docx.opc.part import Part as PackagePart

from semsim_prolog.documents.extract import SUBSCRIPTS, SUPERSCRIPTS, Anchor
from semsim_prolog.documents.formats.docx.fields import (
    PAGE_FIELDS,
    Field,
    link_to,
    unpaired_marks,
)
from semsim_prolog.documents.formats.docx.graphics import Inset, NotRead, insets_of
from semsim_prolog.documents.formats.docx.math import Equation, bracketed
from semsim_prolog.documents.formats.docx.styles import Look, Region, Styles
from semsim_prolog.documents.formats.docx.xml import (
    OFF,
    Element,
    Fingerprints,
    R,
    W,
    address,
    child,
    shown_children,
    tag_of,
    within,
)
from semsim_prolog.documents.formats.symbol_fonts import UNKNOWN, Fonts

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_GRAPHICS = {"drawing", "pict", "object", "contentPart"}
_BLANK_IN_RUN = {"rPr", "softHyphen", "lastRenderedPageBreak", "delText", "delInstrText"}
_BLANK_IN_RUN |= {"footnoteRef", "endnoteRef", "separator", "continuationSeparator"}
_BLANK_IN_RUN |= {"annotationRef", "commentReference"}
_BLANK = re.compile(r".*(?:Pr|Start|End)|proofErr|fldData")
_DEEPEST_FIELDS = 50
# XML cannot hold this character, so it can stand for a page number until that is taken out.
_PAGE = "\0"
_PAGE_PHRASE = re.compile(
    rf"(?:[-–—|•·,(\[] {{0,3}})?(?:\b(?:page|pg?\.?)(?: no\.?)?[ :|]{{0,3}})?{_PAGE}"
    rf"(?: {{0,3}}(?:of|/) {{0,3}}(?:{_PAGE}|\d+)(?: pages)?)?"
    r"(?: {0,3}\| {0,3}p ?a ?g ?e\b| {0,3}[-–—|•·)\]](?!\w))?",
    re.IGNORECASE,
)
_RAISED_BY_CUSTOM = re.compile(r"st|nd|rd|th|TM|SM|o|\W*", re.IGNORECASE)
_NOTE_OR_POWER = re.compile(r"[\d\s,–−()\[\]-]+\.?")


class Piece(NamedTuple):
    text: str
    script: str = ""
    link: str = ""
    note: str = ""


@dataclass(slots=True)
class Content:
    """What one paragraph shows. Its `insets` are read after it."""

    pieces: list[Piece] = field(default_factory=list)
    insets: list[Inset] = field(default_factory=list)

    def written(self) -> tuple[str, list[Anchor]]:
        texts, anchors, size, last, is_after = [], [], 0, "", False
        for link, linked in groupby(_without_page_numbers(self.pieces), lambda piece: piece.link):
            start = size
            for (script, note), run in groupby(linked, lambda piece: (piece.script, piece.note)):
                text = _scripted("".join(piece.text for piece in run), script, last)
                if last.isalnum() and text[:1].isalnum() and (script == "equation" or is_after):
                    text = " " + text
                is_after = script == "equation" or bool(note)
                texts.append(text)
                size, last = size + len(text), text[-1:] or last
                if note:
                    anchors.append(Anchor("note", size, size, note))
            if link:
                anchors.append(Anchor("link", start, size, link))
        return "".join(texts), anchors


def _without_page_numbers(pieces: list[Piece]) -> Iterator[Piece]:
    whole, start = "".join(piece.text for piece in pieces), 0
    if _PAGE not in whole:
        yield from pieces
        return
    blanked = _PAGE_PHRASE.sub(lambda phrase: " " * len(phrase[0]), whole)
    for piece in pieces:
        yield piece._replace(text=blanked[start : start + len(piece.text)])
        start += len(piece.text)


def _scripted(text: str, script: str, before: str) -> str:
    """Raised or lowered text, written so that it does not run into the number or word `before`."""
    core = text.strip()
    if script == "subscript" and before.isdigit():
        return text.translate(SUBSCRIPTS)
    if script not in ("superscript", "raised") or _RAISED_BY_CUSTOM.fullmatch(core):
        return text.translate(SUPERSCRIPTS) if script == "superscript" else text
    if script == "raised" and (not before.strip() or " " in core):
        return text
    if _NOTE_OR_POWER.fullmatch(core):
        return text.translate(SUPERSCRIPTS)
    return text.replace(core, "^" + bracketed(core)) if before.strip() else text


class Runs:
    """Reads the paragraphs of one part in order, since a field may span several."""

    def __init__(
        self, part: PackagePart, root: Element, styles: Styles, fonts: Fonts, prints: Fingerprints
    ) -> None:
        self.drops_page_numbers = False
        self._part, self._styles, self._fonts, self._prints = part, styles, fonts, prints
        self._unpaired = unpaired_marks(root)
        self._fields: list[Field] = []
        self._content = Content()
        self._style: str | None = None
        self._region = Region()
        self._link = ""

    @property
    def is_in_contents(self) -> bool:
        return any(each.kind == "TOC" for each in self._fields)

    def read(self, paragraph: Element, region: Region, content: Content) -> None:
        """Add what `paragraph` shows to `content`."""
        self._content, self._region = content, region
        self._style = self._styles.style_of(paragraph)
        self._inline(paragraph)

    def _inline(self, element: Element) -> None:
        match tag_of(element):
            case "r":
                self._run(element)
            case "hyperlink":
                outer, to = self._link, address(self._part, element.get(R + "id"))
                self._link = link_to(to, element.get(W + "anchor"))
                self._children(element)
                self._link = outer
            case "fldSimple":
                self._begin(Field(code=[element.get(W + "instr", "")]))
                if next(within(element, "t", "sym", *_GRAPHICS), None) is not None:
                    self._separate(self._look(next(within(element, "r"), element)))
                self._children(element)
                self._end(self._look(next(within(element, "r"), element)))
            case "oMathPara":
                for index, equation in enumerate(within(element, "oMath")):
                    self._add("; " if index else "")
                    self._inline(equation)
            case "oMath":
                self._add(Equation(self._text_of).linear(element), "equation")
            case "altChunk" | "subDoc" | "contentPart":
                self._not_read("an embedded file", element)
            case tag if _BLANK.fullmatch(tag):
                pass
            case tag if tag != "p" and (element.text or "").strip():
                self._not_read("an unknown element", element)
            case _:
                self._children(element)

    def _children(self, element: Element) -> None:
        for each in shown_children(element):
            self._inline(each)

    def _text_of(self, element: Element) -> str:
        pieces, self._content.pieces = self._content.pieces, []
        self._inline(element)
        inner, self._content.pieces = self._content.pieces, pieces
        pieces += (piece for piece in inner if piece.note)
        return "".join(piece.text for piece in inner)

    def _look(self, run: Element) -> Look:
        return self._styles.look(child(run, "rPr"), self._style, self._region)

    def _run(self, run: Element) -> None:
        look = self._look(run)
        for each in shown_children(run):
            tag = tag_of(each)
            if tag == "fldChar":
                self._field_mark(each, look)
            elif tag == "instrText":
                if self._fields and not self._fields[-1].has_result:
                    self._fields[-1].code.append(each.text or "")
            elif tag in _BLANK_IN_RUN or look.is_hidden:
                continue
            elif tag in _GRAPHICS:
                if self._is_showing():
                    self._content.insets += insets_of(each, self._part, self._prints)
            elif tag in ("footnoteReference", "endnoteReference"):
                if not look.is_struck and self._is_showing():
                    name = f"{tag.removesuffix('Reference')} {each.get(W + 'id')}"
                    self._content.pieces.append(Piece("", note=name))
                if each.get(W + "customMarkFollows", "0") not in OFF:
                    return
            else:
                self._run_content(tag, each, look)

    def _run_content(self, tag: str, element: Element, look: Look) -> None:
        if tag == "t":
            self._show(element.text or "", look)
        elif tag in _CHARACTERS:
            self._show(_CHARACTERS[tag], look._replace(fonts=("", "")))
        elif tag in ("sym", "symEx"):
            given = {str(name).rpartition("}")[2]: str(text) for name, text in element.items()}
            font, code = given.get("font", look.fonts[0]), int(given.get("char", "FFFD"), 16)
            self._show(
                chr(code or ord(UNKNOWN)), look._replace(fonts=(font, font), is_capitals=False)
            )
        elif tag == "ruby":
            base, guide = (
                "".join(map(self._text_of, within(element, t))) for t in ("rubyBase", "rt")
            )
            self._add(f"{base} ({guide})" if guide else base)
        elif tag == "pgNum":
            self._add(_PAGE * self.drops_page_numbers)
        elif tag in ("ins", "moveTo"):
            self._run(element)
        else:
            self._not_read("an unknown element", element)

    def _show(self, text: str, look: Look) -> None:
        if look.is_hidden or look.is_struck:
            return
        if self._fields and not self._fields[-1].has_result:
            self._fields[-1].code.append(text)
        shown = self._fonts.shown(text, look.fonts)
        if UNKNOWN in shown and shown != text and self._is_showing():
            codes = [
                ord(old) & 0xFFF for old, new in zip(text, shown, strict=True) if new == UNKNOWN
            ]
            self._content.insets.append(NotRead("a symbol", f"{look.fonts[0]} {codes}".encode()))
        if look.is_capitals and shown == text:
            # The capital of µ looks like an M.
            shown = "".join(each if each in "µμ" else each.upper() for each in shown)
        self._add(shown, look.script)

    def _add(self, text: str, script: str = "") -> None:
        if text and self._is_showing():
            link = next((each.link for each in self._fields if each.link), self._link)
            self._content.pieces.append(Piece(text, script, link))

    def _not_read(self, reason: str, element: Element) -> None:
        if self._is_showing():
            self._content.insets.append(
                NotRead(reason, self._prints.of_markup(self._part, element))
            )

    def _is_showing(self) -> bool:
        return all(each.shows_result for each in self._fields)

    def _field_mark(self, mark: Element, look: Look) -> None:
        kind = mark.get(W + "fldCharType")
        if kind == "begin" and mark not in self._unpaired:
            self._begin(Field(child(mark, "ffData")))
        elif kind == "separate":
            self._separate(look)
        elif kind == "end":
            self._end(look)

    def _begin(self, opened: Field) -> None:
        if len(self._fields) == _DEEPEST_FIELDS:
            raise RecursionError
        self._fields.append(opened)

    def _separate(self, look: Look) -> None:
        """Where a field's code ends, show its state in place of its result, if it has one."""
        if not self._fields or self._fields[-1].has_result:
            return
        current = self._fields.pop()
        current.parse()
        state = _PAGE if self.drops_page_numbers and current.kind in PAGE_FIELDS else current.state
        self._show(state or "", look._replace(fonts=("", "")))
        current.has_result, current.shows_result = True, state is None
        self._fields.append(current)

    def _end(self, look: Look) -> None:
        if not self._fields:
            return
        is_computed = not self._fields[-1].has_result
        self._separate(look)
        ended = self._fields.pop()
        if not is_computed or not ended.shows_result or look.is_hidden:
            return
        if (text := ended.computed) is not None:
            font = ended.switches.get("\\f")
            self._show(text, look._replace(fonts=(font, font)) if font else look)
        elif self._is_showing():
            code = " ".join("".join(ended.code).split())
            self._content.insets.append(NotRead("a field with no result", code.encode()))
