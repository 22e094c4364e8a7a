"""Markdown's and HTML's marks within a line. What is struck out keeps its marks, as `~~`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from semsim_prolog.parsing.rewriting import Edit
from semsim_prolog.parsing.vocabulary import word_set

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

    _Rule = Callable[[StateInline, bool], bool]

_MAY_HAVE_MARKUP = re.compile(r"[*_`\\]|\]\(|<[a-zA-Z/]|&#?\w+;")
# Every attribute needs a value, or "a<b and c>d" would hold a tag.
_TAG = re.compile(r"""<(/?)(\w+)(?:\s+[-\w:]+=(?:"[^"]*"|'[^']*'|[^\s>]+))*\s*/?>""")
_TAG_TEXT = {
    **dict.fromkeys(word_set("a abbr b cite code em font i ins kbd mark small span strong"), ""),
    **dict.fromkeys(word_set("sub sup tt u"), ""),
    **dict.fromkeys(word_set("blockquote br div h1 h2 h3 h4 h5 h6 hr ol p pre ul"), "\n"),
    **dict.fromkeys(word_set("del s strike"), "~~"),
    "li": "\n- ",
}
_EXPONENT = re.compile(r"[-−]?\w(?<![snrt])")


def markup_edits(text: str) -> Iterator[Edit]:
    """The edits that leave what a reader of the rendered text would see."""
    if not _MAY_HAVE_MARKUP.search(text):
        return
    at = 0
    are_marks: list[bool] = []  # for each emphasis or link that is open
    for token in _parser().inline.parse(text, _parser(), {}, []):
        kind, _, side = token.type.partition("_")
        width = len(
            token.content if kind in ("text", "html") and side != "special" else token.markup
        )
        start, at = at, token.meta.get("end", at + (width or kind == "link"))
        if side == "open":
            # Within a word they multiply or index: 2*3*4, rows[0](x).
            is_citation = kind == "link" and text[at : text.find("]", at)].isdigit()
            are_marks.append(not text[start - 1 : start].isalnum() and not is_citation)
            if are_marks[-1]:
                yield Edit(start - (kind == "link" and text.endswith("!", 0, start)), at)
        elif side == "close":
            if are_marks.pop():
                yield Edit(start, at)
            elif kind == "link" and "://" in text[start:at]:
                yield Edit(start + 1, at)
        elif side == "special" and token.markup not in ("\\\\", token.content):
            yield Edit(start, at, token.content)
        elif kind == "code" and width != 2:  # ``These'' are quotation marks.
            yield from (Edit(start, start + width), Edit(at - width, at))
        elif kind == "html" and (shown := _shown_for_tag(text, start, at)) is not None:
            yield Edit(start, at, shown)


def _shown_for_tag(text: str, start: int, end: int) -> str | None:
    """None for what only looks like a tag, or is spoken of: "List<String>", "the <b> tag"."""
    tag = _TAG.fullmatch(text, start, end)
    if tag is None or (name := tag[2].lower()) not in _TAG_TEXT:
        return None
    if tag[1]:
        return _TAG_TEXT[name].rstrip("- ") if f"<{name}" in text[:start].lower() else None
    if name not in ("br", "hr") and f"</{name}" not in text[end:].lower():
        return None
    return "^" if name == "sup" and _EXPONENT.match(text, end) else _TAG_TEXT[name]


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt, rules_inline

    parser = MarkdownIt("zero", {"html": True})
    parser.enable(["backticks", "emphasis", "entity", "escape", "html_inline", "link"])
    for name, rule in (
        ("backticks", rules_inline.backtick),
        ("escape", rules_inline.escape),
        ("link", rules_inline.link),
    ):
        parser.inline.ruler.at(name, _noting_end(rule))
    return parser


def _noting_end(rule: _Rule) -> _Rule:
    """The parser's tokens have no offsets, and these rules' tokens do not tell their length."""

    def noting(state: StateInline, silent: bool) -> bool:
        count = len(state.tokens)
        is_found = rule(state, silent)
        if len(state.tokens) > count:
            state.tokens[-1].meta["end"] = state.pos
        return is_found

    return noting
