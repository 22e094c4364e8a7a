"""Markdown's blocks. Whatever lies within a paragraph follows the rules of HTML."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from selectolax.lexbor import LexborHTMLParser

from semsim_prolog.documents.extract import BULLET, Cell, Extract, Line, Part, Table
from semsim_prolog.documents.formats.html.cascade import Rule, rules_in
from semsim_prolog.documents.formats.html.reader import html_parts
from semsim_prolog.documents.formats.html.tables import as_lines
from semsim_prolog.documents.formats.markdown.inline import inline_fragment
from semsim_prolog.documents.formats.markdown.source import Finder, Fragment
from semsim_prolog.documents.formats.markdown.tags import block_fragment, closed_html_block
from semsim_prolog.documents.formats.text import preformatted
from semsim_prolog.documents.limits import MAX_MARKDOWN_STYLE_TRIALS, too_large
from semsim_prolog.errors import InputError

_NESTING = 60
# A text with so many is styled by them, and does not just mention them.
_MANY_SPANS = 10
_FRONT_MATTER = re.compile(r"\ufeff?---\s+[\w-]+:")
_CELL_END = re.compile(r"(?<!\\)\|")
_ADDRESS = re.compile(r"[#/:@]|\w\.[a-zA-Z]")
# In pasted text these are signs: "> 5 mg", "# of seats".
_COMPARISON = re.compile(r"(?:> ?)*?(>[^\S\n]*)(?=[=$€£−-]? ?\.?\d)(?!(?:- )?\d+[.)]? [A-Z])")
_LANGUAGE = re.compile(r"[\w+#.-]*")


class _Parser(MarkdownIt):
    """Addresses are kept as they were written, since none is ever opened."""

    declared = True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        """In pasted text, `rows[i](x)` is no link."""
        return self.declared or _ADDRESS.search(url) is not None


def read_markdown(name: str, text: str, *, declared: bool) -> Extract:
    """Text that only looks like Markdown keeps its line breaks, its indents and its other marks."""
    parser = _Parser("commonmark", {"maxNesting": _NESTING})
    parser.declared = declared
    parser.enable(["table", "strikethrough"]).disable("text_join")
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.at("html_block", closed_html_block, {"alt": interrupts})
    if _FRONT_MATTER.match(text):
        parser.use(front_matter_plugin)
    if not declared:
        parser.disable(["code", "html_block", "reference", "strikethrough", "escape"])
    definitions: dict[str, Any] = {}
    tokens = [*_with_html_joined(parser.parse(text.removeprefix("\ufeff"), definitions))]
    if any(token.level >= _NESTING - 1 for token in tokens):
        raise InputError(f"{name} has lists or quotations that are nested too deeply.")
    styles = (t.content for t in tokens if t.type == "html_block" and "<style" in t.content.lower())
    rules = [rule for markup in styles for rule in rules_in(LexborHTMLParser(markup))]
    if len(rules) * sum(token.nesting == 0 for token in tokens) > MAX_MARKDOWN_STYLE_TRIALS:
        raise too_large(name, f"{MAX_MARKDOWN_STYLE_TRIALS:,} style rules times blocks")
    walk = _Walk(name, text, parser, definitions, rules)
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        walk.token(token, following)
    return Extract(text, [*walk.parts, *walk.notes])


def _with_html_joined(tokens: Sequence[Token]) -> Iterator[Token]:
    """A blank line ends a block of HTML, but not the table or the list that is open in it."""
    run: list[Token] = []
    for token in [*tokens, None]:
        if token and token.type == "html_block":
            run.append(token)
            continue
        if run:
            lines = [number for each in run for number in each.map or ()]
            content = "\n".join(each.content for each in run)
            yield run[0].copy(content=content, map=[lines[0], lines[-1]])
        run = []
        yield from [token] if token else ()


class _Walk:
    def __init__(
        self,
        name: str,
        source: str,
        parser: _Parser,
        definitions: dict[str, Any],
        rules: Sequence[Rule],
    ) -> None:
        self.parts: list[Part] = []
        self.notes: list[Part] = []
        self._name, self._parser, self._definitions, self._rules = name, parser, definitions, rules
        self._finder = Finder(source)
        # The next number of each open list, or None for bullets.
        self._lists: list[int | None] = []
        self._marker = ""
        self._heading_level = 0
        self._note = ""
        self._table: Table | None = None
        self._row = ""
        self._has_spans = source.count("</span>") >= _MANY_SPANS

    def token(self, token: Token, following: Token | None) -> None:
        if token.map:
            self._finder.enter(token.map)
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
                if token.nesting > 0 and following and not self._parser.declared:
                    self._keep_hashes(token, following)
            case "footnote_reference_open" | "footnote_reference_close":
                self._note = token.meta["label"] if token.nesting > 0 else ""
            case "table_open":
                self._table = Table([], marked_head_rows=1)
                self.parts.append(self._table)
            case "table_close":
                self._table = None
            case "tr_open" if self._table:
                self._table.rows.append([])
                self._row = self._finder.rest()
            case "tr_close" if self._table:
                cells = _CELL_END.split(self._row.strip().lstrip("> ").removeprefix("|"))
                for surplus in cells[len(self._table.rows[-1]) :]:
                    if surplus.strip():
                        self._paragraph(self._inline(surplus))
            case "inline":
                self._paragraph(token.children or [])
            case "fence" | "code_block":
                self._code(token)
            case "front_matter":
                self._finder.write(token.markup)
                lines = (line.strip() for line in token.content.split("\n"))
                self.parts += (Line(self._finder.write(line)) for line in lines if line)
            case "html_block":
                self._add(self._read(block_fragment(self._finder, token.content)))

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

    def _keep_hashes(self, heading: Token, inline: Token) -> None:
        """Those of "# of seats" and "## Then press #" are text."""
        line = self._finder.rest().strip()
        if heading.markup == "#" and not inline.content[:1].isupper() and line.startswith("#"):
            if not re.match(r"[\d*_\[]|[^\0-~]", inline.content):
                self._heading_level, inline.children = 0, self._inline(line)
        elif line.startswith("#") and line.endswith(" #") and heading.markup != "#":
            inline.children = self._inline(line.lstrip("#"))

    def _code(self, token: Token) -> None:
        self._finder.write(token.markup)
        info = token.info.strip()
        lines = token.content.split("\n")
        if self._parser.declared or _LANGUAGE.fullmatch(info):
            self._finder.write(info)
        else:
            lines.insert(0, info)
        traced = [self._finder.write(line) for line in lines]
        self.parts += preformatted(traced, is_code=info not in ("", "text"))

    def _inline(self, text: str) -> list[Token]:
        [inline] = self._parser.parseInline(text.strip(), self._definitions)
        return inline.children or []

    def _paragraph(self, tokens: list[Token]) -> None:
        declared = self._parser.declared
        if not declared and not self._table and _COMPARISON.match(self._finder.rest().lstrip()):
            tokens = [Token("text", "", 0, content="> "), *tokens]
        fragment = inline_fragment(
            self._finder,
            tokens,
            declared=declared,
            has_spans=self._has_spans,
            opens_item=bool(self._marker),
        )
        parts = self._read(fragment)
        if self._table:
            self._table.rows[-1].append(Cell(as_lines(parts)))
        else:
            self._add(parts)

    def _read(self, fragment: Fragment) -> list[Part]:
        if fragment.plain is not None:
            return [*fragment.paragraphs(fragment.plain, "")]
        return html_parts(
            self._name, f"<!doctype html><body>{fragment.markup}", fragment, self._rules
        )

    def _add(self, parts: list[Part]) -> None:
        for line in (part for part in parts if isinstance(part, Line) and not part.gap):
            line.left = 4 * len(self._lists) + (line.left if line.marker else 0)
            line.heading_level = line.heading_level or self._heading_level
            line.marker, self._marker = line.marker or self._marker, ""
            line.footnote = self._note or line.footnote
        self._marker = ""
        (self.notes if self._note else self.parts).extend(parts)
