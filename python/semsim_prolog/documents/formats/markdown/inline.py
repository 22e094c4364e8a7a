"""The marks within a paragraph of Markdown, as HTML.

Text that was only pasted is not `declared`. There a mark is markup only where it can be nothing
else, and so tags, `~~`, backslashes and the underscores of `__init__` stay as they were typed.
"""

import re
from collections.abc import Sequence
from html import escape

from markdown_it.token import Token

from semsim_prolog.documents.extract import TICKED, UNTICKED
from semsim_prolog.documents.formats.markdown.source import Finder, Fragment
from semsim_prolog.documents.formats.markdown.tags import Tags
from semsim_prolog.documents.traced import Traced

_TASK = re.compile(r"\A\[([ xX])\](?=\s|$)")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_SHIFT = re.compile(r"</?su[bp]>")
_SPAN = re.compile(r"</?span\b")
_ESCAPED_DOLLAR = re.compile(r"\\\$(?=\d)")
_EMPHASIS = ("em_open", "strong_open", "em_close", "strong_close")
_APART_BEFORE = re.compile(r"""[\s(\["'“‘—–>]?""")
_APART_AFTER = re.compile(r"""[\s)\]"'”’—–.,;:!?<-]?""")
_HAS_WORD = re.compile(r"[^\W_]")


def inline_fragment(
    finder: Finder, tokens: Sequence[Token], *, declared: bool, has_spans: bool, opens_item: bool
) -> Fragment:
    """`has_spans` is whether <span> is markup even in pasted text."""
    fragment = Fragment(finder)
    tokens = [token for token in tokens if token.type != "text" or token.content]
    tags = Tags([t.content * (t.type == "html_inline") for t in tokens], in_block=False)
    typed = _typed_emphasis(tokens, declared)
    at = 0
    link = None
    while at < len(tokens):
        token = tokens[at]
        if token.type == "html_inline" and _BREAK.fullmatch(token.content):
            finder.span(token.content)
            fragment.add_break(soft=False)
        elif (markup := tags.markup(at)) is not None and (
            declared or _SHIFT.fullmatch(markup) or (has_spans and _SPAN.match(markup))
        ):
            start, end = finder.span(token.content)
            for inner in tokens[at + 1 : tags.end(at) + 1]:
                written = inner.markup if inner.type == "text_special" else inner.content
                markup, end = markup + (written or " "), finder.span(written)[1]
            fragment.add_markup(markup, (start, end))
            at = tags.end(at)
        elif token.type in ("text", "code_inline", "html_inline"):
            text = finder.write(token.content)
            if token.type == "text" and opens_item and not at:
                text = text.replace(_TASK, lambda box: UNTICKED if box[1] == " " else TICKED)
            if token.type == "text" and not declared:
                text = text.replace(_ESCAPED_DOLLAR, lambda _: "$")
            fragment.add_text(text)
        elif at in typed:
            fragment.add_text(finder.write(token.markup))
        elif token.type == "link_close" and not token.markup:
            start, end = finder.link_end()
            fragment.set_link("")
            title = str(link.attrs.get("title", "")) if link and not declared else ""
            if title and (found := finder.source.rfind(title, start, end)) > 0:
                fragment.add_text(Traced.at(finder.source[found - 2 : end - 1], found - 2))
        else:
            link = token if token.type == "link_open" else link
            _add_mark(fragment, finder, token, declared)
        at += 1
    return fragment


def _add_mark(fragment: Fragment, finder: Finder, token: Token, declared: bool) -> None:
    here = finder.position, finder.position
    match token.type:
        case "text_special":
            fragment.add_text(Traced.standing_for(token.content, *finder.span(token.markup)))
        case "softbreak" | "hardbreak":
            fragment.add_break(soft=declared and token.type == "softbreak")
        case "s_open" | "s_close":
            fragment.add_markup(f"<{'/' * (token.nesting < 0)}{token.tag}>", here)
        case "link_open" | "link_close":
            fragment.set_link(str(token.attrs.get("href", "")))
        case "footnote_ref":
            name = escape(token.meta["label"].replace("%", "%25"))
            fragment.add_markup(f'<a role="doc-noteref" href="#{name}"></a>', finder.link_end())
        case "image":
            start = finder.span("![")[0]
            finder.span(token.content)
            markup = f'<img src="{escape(str(token.attrs["src"]))}" alt="{escape(token.content)}">'
            fragment.add_markup(markup, (start, finder.link_end()[1]))


def _typed_emphasis(tokens: Sequence[Token], declared: bool) -> set[int]:
    """The positions of the stars and underscores that are text, as in 2*3*4 and src/*/a/*/b."""
    typed: set[int] = set()
    opened: list[int] = []
    for end, token in enumerate(tokens):
        if token.type not in _EMPHASIS:
            continue
        if token.nesting > 0:
            opened.append(end)
            continue
        start = opened.pop()
        before = _text_of(tokens[start - 1])[-1:] if start else ""
        after = _text_of(tokens[end + 1])[:1] if end + 1 < len(tokens) else ""
        first, last = _text_of(tokens[start + 1]), _text_of(tokens[end - 1])
        is_typed = token.markup == "*" and (
            (before.isdigit() and first[:1].isalnum()) or (after.isdigit() and last[-1:].isalnum())
        )
        if not declared:
            alone = first if end == start + 2 and tokens[start + 1].type == "text" else "a b"
            # Bold words often touch their neighbours: "**Note:**Read", "**un**safe".
            is_apart = (_APART_BEFORE.fullmatch(before) and _APART_AFTER.fullmatch(after)) or (
                token.markup == "**" and len(alone) > 1 and not before.isalnum() and before != "/"
            )
            is_name = token.markup == "__" and " " not in alone
            is_typed = is_typed or is_name or not is_apart or not _HAS_WORD.search(alone)
        typed.update((start, end) if is_typed else ())
    return typed


def _text_of(token: Token) -> str:
    return token.content if token.type == "text" else ""
