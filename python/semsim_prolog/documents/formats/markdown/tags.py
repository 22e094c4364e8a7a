"""Which of the angle brackets in Markdown are HTML, and which the writer meant to show."""

import re
from collections import defaultdict
from collections.abc import Sequence

from markdown_it.rules_block import StateBlock, html_block

from semsim_prolog.documents.formats.html.controls import CONTROLS, EMBEDDED
from semsim_prolog.documents.formats.html.looks import BLOCKS, STRUCK
from semsim_prolog.documents.formats.markdown.source import Finder, Fragment

# Elements that are read whole, or not at all. Left open, each would swallow all that follows.
_WHOLE = (
    *("script", "style", "textarea", "select", "title", "template", "math", "iframe", "object"),
    *("video", "audio", "canvas", "svg"),
)
_VOID = {"br", "hr", "img", "input", "wbr", "embed", "source", "track", "col", "meta", "link"}
_PHRASING = {
    *("a", "abbr", "b", "bdi", "big", "button", "cite", "code", "dfn", "em", "font", "i", "ins"),
    *("kbd", "label", "mark", "q", "samp", "small", "span", "strong", "sub", "sup", "time", "tt"),
    *("u", "var", *STRUCK),
}
_KNOWN = {*_WHOLE, *_VOID, *_PHRASING, *BLOCKS, *CONTROLS, *EMBEDDED}
_NAME = re.compile(r"<(/?)([a-zA-Z][\w:-]*)")
_TAG = r"""</?[a-zA-Z](?:[^<>"']|"[^"]*"|'[^']*')*+>"""
_COMMENT = r"<!--(?:(?!<!--|-->).)*+-->"
_TOKEN = re.compile(rf"({_COMMENT}|<![a-zA-Z][^<>]*>|{_TAG}|&#?\w+;)", re.DOTALL)
_OPENING = re.compile(r"<(?:(!--)|(script|pre|style|textarea)(?![\w-])|\?|!\[)", re.IGNORECASE)


def closed_html_block(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """CommonMark's rule, except that a comment or a script that never ends starts no block."""
    opening = _OPENING.match(state.src, state.bMarks[first] + state.tShift[first])
    if opening:
        ending = "-->" if opening[1] else f"</{opening[2]}" if opening[2] else r"[?\]]>"
        either = re.compile(f"({ending})|{re.escape(opening[0])}", re.IGNORECASE)
        found = either.search(state.src, opening.end())
        if not found or not found[1]:
            return False
    return html_block(state, first, last, silent)


class Tags:
    """The HTML among the `tokens` of a paragraph or block. The others are given as empty.

    Anything else in angle brackets, such as <year> or a lone <s>, is text.
    """

    def __init__(self, tokens: Sequence[str], *, in_block: bool) -> None:
        self._tokens = tokens
        self._in_block = in_block
        self._partners: dict[int, int] = {}
        opened = defaultdict(list)
        for at, token in enumerate(tokens):
            if (tag := _NAME.match(token)) and not tag[1]:
                opened[tag[2].lower()].append(at)
            elif tag and opened[tag[2].lower()]:
                start = opened[tag[2].lower()].pop()
                self._partners |= {start: at, at: start}

    def markup(self, at: int) -> str | None:
        """What the HTML reader is given for this token, or None if it is text."""
        token, name = self._tokens[at], self._name(at)
        if not name:
            return "" if token.startswith("<!") and token[2:3] != "[" else None
        if at in self._partners:
            return token if name in _KNOWN or self._in_block else None
        is_bare = len(token) == len(name) + 2 + (token[1] == "/")
        if name == "input" and is_bare:
            return None
        if name in _VOID:
            return token
        if name in (*_WHOLE, *STRUCK) or name not in _KNOWN or (is_bare and name in _PHRASING):
            return "" if token[1] == "/" and name in _KNOWN else None
        return token if self._in_block or is_bare else ""

    def end(self, at: int) -> int:
        """The last token of an element that is read whole."""
        return max(at, self._partners.get(at, at)) if self._name(at) in _WHOLE else at

    def _name(self, at: int) -> str:
        tag = _NAME.match(self._tokens[at])
        return tag[2].lower() if tag else ""


def block_fragment(finder: Finder, markup: str) -> Fragment:
    fragment = Fragment(finder)
    tokens = _TOKEN.split(markup)
    tags = Tags([token if at % 2 else "" for at, token in enumerate(tokens)], in_block=True)
    # Markdown between two rows leaves the later ones in a block without their table.
    if re.match(r"\s*(?:</\w+>\s*)*<t[rdh][\s>]", markup, re.IGNORECASE):
        fragment.add_markup("<table>", (finder.position,) * 2)
    at = 0
    while at < len(tokens):
        token, shown = tokens[at], tags.markup(at)
        if shown is not None:
            whole = "".join(tokens[at : tags.end(at) + 1])
            fragment.add_markup(shown and whole, finder.span(whole))
            at = tags.end(at)
        elif token.startswith("&") and at % 2:
            fragment.add_markup(token, finder.span(token))
        elif token:
            fragment.add_markup(token.replace("<", "&lt;"), finder.write(token))
        at += 1
    return fragment
