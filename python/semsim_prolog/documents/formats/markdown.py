"""Markdown. The parser gives only line numbers, so each piece is found again in its lines."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from semsim_prolog.documents.extract import BULLET, SUPERSCRIPTS, Cell, Extract, Line, Part, Table
from semsim_prolog.documents.formats.html import html_parts
from semsim_prolog.documents.formats.text import LINE_END, preformatted
from semsim_prolog.documents.traced import Traced
from semsim_prolog.errors import InputError

_NESTING = 60
# How much markup may lie between two pieces of text.
_REACH = 5000
_LINK_END = re.compile(r"\](?:\((?:[^()]|\([^()]*\))*+\)|\[[^\[\]]*\])?")
# Anything else in angle brackets, such as <year>, is a placeholder that the writer meant to show.
_TAG = re.compile(
    r"<!--|</?(a|abbr|b|br|cite|code|del|div|em|font|i|img|ins|kbd|mark|p|s|small|span|strong|sub"
    r"|sup|u)(?=[\s/>])",
    re.IGNORECASE,
)
_FRONT_MATTER = re.compile(r"\ufeff?---\s+[\w-]+:")


def read_markdown(name: str, text: str, *, declared: bool) -> Extract:
    """Text that only looks like Markdown keeps the meaning of its line breaks and indents."""
    parser = MarkdownIt("commonmark", {"maxNesting": _NESTING}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False, move_to_end=False).disable("text_join")
    if _FRONT_MATTER.match(text):
        parser.use(front_matter_plugin)
    if not declared:
        parser.disable(["code", "html_block", "reference"])
    walk = _Walk(name, text, declared)
    for token in parser.parse(re.sub("^\ufeff", "", text)):
        if token.level >= _NESTING - 1:
            raise InputError(f"{name} has lists or quotations that are nested too deeply.")
        walk.token(token)
    return Extract(text, [*walk.parts, *walk.notes])


class _Finder:
    """Finds pieces of text in the source, in order."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.position = 0
        self.end = len(source)

    def write(self, text: str, before: str = "") -> Traced:
        start = self._find(text)
        if start >= 0:
            self.position = start + len(text)
            return Traced.at(text, start)
        pieces = re.findall(r"\w+|\W", text)
        if len(pieces) > 1:
            return Traced.join(
                Traced.standing_for(piece) if piece.isspace() else self.write(piece)
                for piece in pieces
            )
        return Traced.standing_for(text, self.position, self.position)

    def skip_link_end(self) -> None:
        start = self._find("]")
        if start >= 0 and (match := _LINK_END.match(self.source, start, self.end)):
            self.position = match.end()

    def _find(self, text: str) -> int:
        return self.source.find(
            text, self.position, min(self.end, self.position + len(text) + _REACH)
        )


class _Walk:
    def __init__(self, name: str, source: str, declared: bool) -> None:
        self.parts: list[Part] = []
        self.notes: list[Line] = []
        self._name = name
        self._declared = declared
        self._finder = _Finder(source)
        self._line_starts = [0, *(end.end() for end in LINE_END.finditer(source)), len(source)]
        # The next number of each open list, or None for bullets.
        self._lists: list[int | None] = []
        self._marker = ""
        self._heading_level = 0
        self._in_note = False
        self._table: Table | None = None

    def token(self, token: Token) -> None:
        finder = self._finder
        if token.map:
            first, last = (self._line_starts[min(n, len(self._line_starts) - 1)] for n in token.map)
            finder.position, finder.end = max(finder.position, first), last
        match token.type:
            case "bullet_list_open":
                self._lists.append(None)
            case "ordered_list_open":
                self._lists.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                self._lists.pop()
            case "list_item_open":
                self._open_item(token)
            case "heading_open" | "heading_close":
                self._heading_level = int(token.tag[1]) if token.nesting > 0 else 0
            case "footnote_reference_open" | "footnote_reference_close":
                self._in_note = token.nesting > 0
            case "table_open":
                self._table = Table([], marked_head_rows=1)
                self.parts.append(self._table)
            case "table_close":
                self._table = None
            case "tr_open" if self._table:
                self._table.rows.append([])
            case "inline":
                self._paragraph(token)
            case "fence" | "code_block":
                finder.write(token.markup + token.info)
                lines = [finder.write(line) for line in token.content.split("\n")]
                self.parts += preformatted(lines, is_code=token.info.strip() not in ("", "text"))
            case "html_block":
                self.parts += html_parts(self._name, token.content, finder)

    def _open_item(self, token: Token) -> None:
        number = self._lists[-1]
        self._finder.write(token.info + token.markup)
        self._marker = BULLET if number is None else f"{number}{token.markup}"
        if number is not None:
            self._lists[-1] = number + 1
            # A year that ends a sentence at the start of a line is no item's number.
            if number > 999:
                self._finder.position -= len(token.info + token.markup)
                self._marker = ""
                self.parts.append(Line(self._finder.write(token.info + token.markup)))

    def _paragraph(self, token: Token) -> None:
        lines: list[Line] = []
        for text, soft in self._lines(token.children or []):
            line = Line.measured(text, opens=not lines)
            line.left, line.heading_level = 4 * len(self._lists), self._heading_level
            line.marker, line.footnote, self._marker = self._marker, "note" * self._in_note, ""
            line.soft = soft and self._declared
            if text:
                start, end = text.extent()
                line.right = end - self._line_starts[bisect_right(self._line_starts, start) - 1]
            lines.append(line)
        if self._table:
            self._table.rows[-1].append(Cell(lines))
        elif self._in_note:
            self.notes += lines
        else:
            self.parts += lines

    def _lines(self, tokens: list[Token]) -> Iterator[tuple[Traced, bool]]:
        """Each line, and whether it ends in a break that Markdown does not show."""
        finder = self._finder
        pieces: list[Traced] = []
        struck = raised = False
        for token in tokens:
            tag = _TAG.match(token.content) if token.type == "html_inline" else None
            name = (tag[1] or "").lower() if tag else ""
            piece = None
            if token.type == "text_special":
                piece = Traced.standing_for(token.content, *finder.write(token.markup).extent())
            elif token.type in ("text", "code_inline", "html_inline"):
                piece = finder.write(token.content)
            elif token.type in ("image", "link_close", "footnote_ref") and not token.markup:
                finder.skip_link_end()
            if token.type in ("s_open", "s_close") or name in ("s", "del"):
                struck = token.type == "s_open" or token.content[:2].lower() in ("<s", "<d")
            elif name == "sup":
                raised = not token.content.startswith("</")
            elif token.type in ("softbreak", "hardbreak") or name == "br":
                yield Traced.join(pieces), token.type == "softbreak"
                pieces = []
            elif piece and not tag and not struck:
                text = piece.text.translate(SUPERSCRIPTS) if raised else piece.text
                pieces.append(Traced(text, piece.starts, piece.ends))
        yield Traced.join(pieces), False
