"""HTML, as a reader sees it. Nothing is fetched, and no script is run."""

import re
from dataclasses import dataclass

from lxml import etree

from semsim_prolog.documents.extract import (
    BULLET,
    SUPERSCRIPTS,
    Cell,
    Extract,
    Line,
    Part,
    Table,
    Transcript,
    Writer,
    write_gap,
    write_paragraph,
)
from semsim_prolog.documents.formats.text import preformatted
from semsim_prolog.documents.limits import MAX_COLUMNS, check_markup, too_large
from semsim_prolog.documents.markers import numeral
from semsim_prolog.errors import InputError

Element = etree._Element

_UNSEEN = {"head", "script", "style", "template", "noscript", "nav", "select", "del", "s", "strike"}
_EMBEDDED = {"iframe", "frame", "object", "svg", "canvas", "video", "audio"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    *_HEADINGS,
    *("p", "div", "section", "article", "aside", "header", "footer", "main", "blockquote", "hr"),
    *("ul", "ol", "li", "dl", "dt", "dd", "figure", "figcaption", "address", "details", "summary"),
    *("table", "caption", "tr", "td", "th", "form", "fieldset", "legend", "center", "body"),
}
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_KEEPS_LINES = re.compile(r"white-space\s*:\s*pre", re.IGNORECASE)
_NOTE_LINK = re.compile(r"noteref|backlink|footnote-(?:ref|back)|headerlink")
_SPACE = re.compile(r"\s+")


def read_html(name: str, markup: str) -> Extract:
    transcript = Transcript(name)
    parts = html_parts(name, markup, transcript)
    return Extract(transcript.text, parts)


def html_parts(name: str, markup: str, writer: Writer) -> list[Part]:
    content = markup.encode("utf-8", "replace")
    check_markup(name, content)
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    root = etree.fromstring(content, parser) if content.strip() else None
    walk = _Walk(name, writer)
    try:
        if root is not None:
            walk.element(root, _Setting())
    except RecursionError:
        raise InputError(f"{name} is damaged: its elements are nested too deeply.") from None
    walk.end_paragraph(_Setting())
    return walk.parts


@dataclass(frozen=True, slots=True)
class _Setting:
    depth: int = 0
    heading_level: int = 0
    footnote: bool = False
    keeps_lines: bool = False


class _Walk:
    def __init__(self, name: str, writer: Writer) -> None:
        self.parts: list[Part] = []
        self._name = name
        self._writer = writer
        self._text: list[str] = []
        self._marker = ""

    def element(self, element: Element, outer: _Setting, marker: str = "") -> None:
        tag = element.tag
        if not isinstance(tag, str) or _is_unseen(element):
            return
        if tag in _EMBEDDED:
            if tag != "svg" or "".join(map(str, element.itertext())).strip():
                self.parts.append(write_gap(self._writer, f"a <{tag}>", etree.tostring(element)))
        elif tag == "br":
            self._text.append("\n")
        elif tag == "sup" and not len(element) and re.fullmatch(r"[-−]?\d+", element.text or ""):
            self._text.append((element.text or "").translate(SUPERSCRIPTS))
        elif tag == "pre":
            self.end_paragraph(outer)
            self._preformatted(element)
        elif tag == "table" and _holds_data(element):
            self.end_paragraph(outer)
            self._table(element, outer)
        elif tag in _BLOCKS:
            self.end_paragraph(outer)
            self._marker = marker or self._marker
            inner = _Setting(
                outer.depth + (tag in ("ul", "ol")),
                _HEADINGS.get(tag, outer.heading_level),
                outer.footnote or element.get("role") in ("doc-endnotes", "doc-footnote"),
                outer.keeps_lines or bool(_KEEPS_LINES.search(element.get("style", ""))),
            )
            self._children(element, inner)
            self.end_paragraph(inner)
            if marker:
                self._marker = ""
        else:
            self._children(element, outer)

    def _children(self, element: Element, setting: _Setting) -> None:
        number = _integer(element, "start") - 1
        self._add(element.text, setting)
        for child in element:
            marker = BULLET if child.tag == "li" else ""
            if marker and element.tag == "ol":
                number = _integer(child, "value", number + 1)
                marker = numeral(number, element.get("type", "1")) + "."
            self.element(child, setting, marker)
            self._add(child.tail, setting)

    def _add(self, text: str | None, setting: _Setting) -> None:
        if text:
            self._text.append(text if setting.keeps_lines else _SPACE.sub(" ", text))

    def end_paragraph(self, setting: _Setting) -> None:
        for text in re.split(r"\n\s*\n", "".join(self._text)):
            depth, level = setting.depth, setting.heading_level
            for line in write_paragraph(self._writer, text, self._marker, depth, level):
                line.footnote, self._marker = "note" * setting.footnote, ""
                self.parts.append(line)
        self._text = []

    def _preformatted(self, element: Element) -> None:
        for line_break in element.iter("br"):
            line_break.text = "\n"
        text = "".join(map(str, element.itertext())).strip("\r\n")
        lines = [
            self._writer.write(line, "\n" if index else "\n\n")
            for index, line in enumerate(text.splitlines())
        ]
        classes = " ".join(each.get("class", "") for each in element.iter("pre", "code"))
        self.parts += preformatted(lines, is_code="language-" in classes or "sourceCode" in classes)

    def _table(self, element: Element, setting: _Setting) -> None:
        for caption in element.findall("caption"):
            self.element(caption, setting)
        table = Table([])
        # The cells that reach down from above, by column, each with its last row.
        reaching: dict[int, tuple[Cell, int]] = {}
        for index, row in enumerate(row for row in element.iter("tr") if not _is_unseen(row)):
            cells = {column: cell for column, (cell, last) in reaching.items() if last >= index}
            given = [child for child in row if child.tag in ("td", "th")]
            column = 0
            for child in given:
                cell = self._cell(child, setting)
                for _ in range(max(1, min(_integer(child, "colspan"), 20))):
                    while column in cells:
                        column += 1
                    cells[column] = cell
                    reaching[column] = cell, index + _integer(child, "rowspan") - 1
                if column >= MAX_COLUMNS:
                    raise too_large(self._name, f"{MAX_COLUMNS} columns in a table")
            table.rows.append([cells[column] for column in sorted(cells)])
            is_head = any(True for _ in row.iterancestors("thead")) or all(
                child.tag == "th" for child in given
            )
            table.marked_head_rows += is_head and table.marked_head_rows == index
        self.parts.append(table)

    def _cell(self, element: Element, setting: _Setting) -> Cell:
        outside, self.parts = self.parts, []
        self.element(element, setting)
        lines, self.parts = [part for part in self.parts if isinstance(part, Line)], outside
        return Cell(lines)


def _is_unseen(element: Element) -> bool:
    if element.tag in _UNSEEN or element.get("hidden") is not None:
        return True
    if element.tag == "sup":
        return any(link.get("href", "").startswith("#") for link in element.iter("a"))
    if element.tag == "a" and _NOTE_LINK.search(element.get("role", "") + element.get("class", "")):
        return True
    return _HIDDEN.search(element.get("style", "")) is not None


def _holds_data(table: Element) -> bool:
    """Other tables only lay out the page."""
    inner = next(table.iterdescendants("table", "h1", "h2", "h3"), None)
    loose = any(child.tag in ("td", "th", "p", "div") for child in table)
    return inner is None and not loose and table.get("role") != "presentation"


def _integer(element: Element, attribute: str, default: int = 1) -> int:
    value = element.get(attribute, "").strip()
    return int(value) if value.isdecimal() and len(value) < 8 else default
