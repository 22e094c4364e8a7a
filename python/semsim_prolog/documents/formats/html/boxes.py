"""What a browser would draw of a page, with no script run: blocks, and pieces of text in them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from semsim_prolog.documents.extract import BULLET, Gap
from semsim_prolog.documents.formats.html import looks
from semsim_prolog.documents.formats.html.cascade import Cascade, Rule
from semsim_prolog.documents.formats.html.controls import (
    CONTROLS,
    EMBEDDED,
    Controls,
    picture_gap,
    shown_value,
)
from semsim_prolog.documents.formats.html.generated import Counters, generated
from semsim_prolog.documents.formats.html.links import Links, Target
from semsim_prolog.documents.formats.html.looks import Look
from semsim_prolog.documents.formats.html.math import formula, shifted
from semsim_prolog.documents.formats.symbol_fonts import UNKNOWN, Fonts
from semsim_prolog.documents.markers import Marker, numeral

_UNSEEN = {
    *("head", "script", "style", "title", "datalist", "noembed", "noframes", "rp", "colgroup"),
    *("defs", "symbol", "desc", "metadata"),
}
_SET_APART = {"button", "rt", *looks.BLOCKS}
_CODE = "[class*=language-], [class*=sourceCode]"
_SPACES = str.maketrans("\n\r\t\f", "    ")
_INTEGER = re.compile(r"\s*([+-]?\d{1,7})(?!\d)")


@dataclass(slots=True)
class Piece:
    """Text in which a line break is a real one, or a `gap`, or a note's mark with no text.

    `after` is the last comment before it, by which Markdown finds it again in its source.
    """

    text: str
    after: str
    target: Target | None = None
    gap: Gap | None = None


@dataclass(slots=True)
class Box:
    tag: str
    attributes: Mapping[str, str | None]
    children: list[Box | Piece] = field(default_factory=list)
    marker: str = ""
    footnote: str = ""
    is_code: bool = False


class _Setting(NamedTuple):
    box: Box
    look: Look
    depth: int = 0
    link: Target | None = None
    # It lays its children out side by side, with or without spaces between them.
    spreads: bool = False


def boxes_of(tree: LexborHTMLParser, rules: Sequence[Rule]) -> Box:
    page = Box("", {})
    if tree.root:
        _Drawing(tree, rules).element(tree.root, _Setting(page, Look()))
    return page


def integer(attributes: Mapping[str, str | None], name: str, default: int) -> int:
    found = _INTEGER.match(attributes.get(name) or "")
    return int(found[1]) if found else default


class _Drawing:
    def __init__(self, tree: LexborHTMLParser, rules: Sequence[Rule]) -> None:
        self._cascade = Cascade(tree, rules)
        self._generates = any(rule.part for rule in rules)
        self._controls = Controls(tree)
        self._links = Links(tree)
        self._counters = Counters()
        self._comment = ""
        # The items so far of each open list.
        self._items: list[list[tuple[Box, str]]] = [[]]

    def element(self, element: LexborNode, outer: _Setting) -> None:
        tag, attributes = element.tag or "", element.attributes
        if tag in _UNSEEN:
            return
        style = self._cascade.of(element)
        if "hidden" in attributes and attributes["hidden"] != "until-found":
            style.setdefault("display", "none")
        tick = self._controls.tick(element)
        if style and looks.is_removed(style):
            # A page that draws its own tick box hides the real one, and styles its label.
            if tick and self._controls.has_label(element):
                self._add(f" {tick} ", outer)
            return
        self._counters.count(style, outer.depth)
        inner = self._enter(element, attributes, style, outer)
        start = len(inner.box.children)
        if tick:
            self._add(f" {tick} ", inner)
        if tag == "a" and self._links.is_mark(element):
            if inner.look.is_seen:
                inner.box.children.append(Piece("", self._comment, self._links.target(element)))
        elif not (tick and tag == "input") and not self._replaced(element, inner):
            self._content(element, inner)
        if tag in looks.LISTS:
            _number(self._items.pop(), attributes)
        if inner.box is outer.box:
            if shift := looks.shift_of(tag, style):
                _shift(inner.box.children[start:], shift)
            if outer.spreads or tag in _SET_APART:
                inner.box.children.insert(start, Piece(" ", self._comment))
                self._add(" ", outer)

    def _enter(
        self,
        element: LexborNode,
        attributes: Mapping[str, str | None],
        style: Mapping[str, str],
        outer: _Setting,
    ) -> _Setting:
        tag, box = element.tag or "", outer.box
        look = looks.look_of(tag, attributes, style, outer.look)
        if looks.is_block(tag, style) or tag == "text":
            box = Box(tag, attributes, footnote=self._links.notes.get(element.mem_id, ""))
            outer.box.children.append(box)
            box.is_code = tag == "pre" and element.css_first(_CODE) is not None
            if tag == "li":
                self._items[-1].append((box, look.numbering))
                box.marker = BULLET
        if tag in looks.LISTS:
            self._items.append([])
        link = self._links.target(element) if tag == "a" else outer.link
        spreads = style.get("display", "").endswith(("flex", "grid"))
        return _Setting(box, look, outer.depth + 1, link, spreads)

    def _replaced(self, element: LexborNode, setting: _Setting) -> bool:
        """Add what a control, a formula or a picture shows in place of its content."""
        tag = element.tag
        if tag == "br":
            self._add("\n", setting)
        elif tag == "math":
            self._add(formula(element), setting)
        elif tag not in EMBEDDED and tag not in CONTROLS:
            return False
        elif gap := self._controls.gap(element, setting.link[1] if setting.link else ""):
            self._add("", setting, gap)
        elif tag in CONTROLS:
            self._add(f" {shown_value(element)} ", setting)
        return tag != "svg"

    def _content(self, element: LexborNode, setting: _Setting) -> None:
        is_shadow = element.tag == "template" and "shadowrootmode" in element.attrs
        self._generate(element, "before", setting)
        for parent in element.template_fragments()[:1] if is_shadow else [element]:
            for child in parent.iter(include_text=True):
                if child.is_text_node:
                    self._text(child.text_content or "", setting)
                elif child.is_comment_node:
                    self._comment = child.comment_content or ""
                elif child.is_element_node:
                    self.element(child, setting)
        self._generate(element, "after", setting)
        self._counters.close(setting.depth)

    def _generate(self, element: LexborNode, part: str, setting: _Setting) -> None:
        style = self._cascade.of(element, part) if self._generates else {}
        if element.tag == "q":
            style.setdefault("content", "open-quote" if part == "before" else "close-quote")
        if "content" not in style or looks.is_removed(style):
            return
        self._counters.count(style, setting.depth)
        setting = setting._replace(look=looks.look_of("", {}, style, setting.look))
        text, pictures = generated(style["content"], element.attributes, self._counters)
        # A margin usually sets a number apart from its paragraph.
        is_marker = part == "before" and Marker.opening(f"{text} Word") is not None
        is_apart = is_marker or setting.spreads or style.get("display", "inline") != "inline"
        self._text(f" {text} " if is_apart else text, setting)
        if is_marker and element.tag == "li" and setting.look.numbering == "none":
            setting.box.marker = ""
        for address in pictures:
            self._add("", setting, picture_gap("a picture", address))

    def _text(self, text: str, setting: _Setting) -> None:
        text = _in_font(text, setting.look.font) if setting.look.font else text
        self._add(text if setting.look.keeps_lines else text.translate(_SPACES), setting)

    def _add(self, text: str, setting: _Setting, gap: Gap | None = None) -> None:
        look = setting.look
        if look.is_seen or text.isspace() or (gap and not (look.invisible or look.struck)):
            setting.box.children.append(Piece(text, self._comment, setting.link, gap))
        elif look.invisible and text:
            setting.box.children.append(Piece(" ", self._comment))


def _in_font(text: str, font: str) -> str:
    """Pages that Word saves keep its symbol fonts."""
    glyphs = Fonts().shown(text, (font, font))
    if UNKNOWN not in glyphs:
        return glyphs
    return "".join(a if b == UNKNOWN else b for a, b in zip(text, glyphs, strict=True))


def _shift(children: Sequence[Box | Piece], shift: str) -> None:
    pieces = [each for each in children if isinstance(each, Piece) and each.text]
    if pieces:
        text = shifted("".join(piece.text for piece in pieces), shift)
        for piece in pieces:
            piece.text, text = text, ""


def _number(items: Sequence[tuple[Box, str]], attributes: Mapping[str, str | None]) -> None:
    step = -1 if "reversed" in attributes else 1
    number = integer(attributes, "start", len(items) if step < 0 else 1) - step
    for item, numbering in items:
        number = integer(item.attributes, "value", number + step)
        if numbering not in ("bullet", "none"):
            item.marker = f"{numeral(number, numbering)}."
