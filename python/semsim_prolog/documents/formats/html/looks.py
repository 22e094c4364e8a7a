"""What an element's tag and style make of its text: shown or not, raised, in a block of its own."""

import re
from collections.abc import Mapping
from typing import NamedTuple

HEADINGS = {f"h{level}": level for level in range(1, 7)}
LISTS = ("ul", "ol", "menu", "dir")
PREFORMATTED = ("pre", "xmp", "listing", "plaintext")
BLOCKS = {
    *HEADINGS,
    *LISTS,
    *PREFORMATTED,
    *("p", "div", "section", "article", "aside", "header", "footer", "main", "blockquote", "hr"),
    *("li", "dl", "dt", "dd", "figure", "figcaption", "address", "details", "summary", "dialog"),
    *("table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th", "form", "fieldset"),
    *("legend", "center", "nav", "hgroup", "search", "body"),
}
STRUCK = ("s", "del", "strike")
# A shorthand and its longhand compete as one property, whose value is searched for keywords.
ALIASES = {
    "text-decoration-line": "text-decoration",
    "list-style-type": "list-style",
    "animation-name": "animation",
    "overflow-y": "overflow",
    "-webkit-background-clip": "background-clip",
}
_ZERO = r"[+-]?(?:0+\.?0*|\.0+)(?:[a-z]+|%)?"
_SPECK = rf"{_ZERO}|1px"
_FAR = r"-(?:\d{4,}(?:px|pt)|\d{3,}r?em|999px)"
_HIDING = {
    name: re.compile(pattern)
    for name, pattern in {
        "display": "none",
        "visibility": "hidden|collapse",
        "content-visibility": "hidden",
        "opacity": _ZERO,
        "font-size": _ZERO,
        "color": rf"transparent|(?:rgb|hsl)a?\((?:(?:[^,]*,){{3}}|.*/) ?{_ZERO} ?\)",
        "overflow": "hidden|clip",
        "clip": rf"rect\((?:(?:{_SPECK})[ ,]*){{4}}\)",
        "clip-path": r"inset\((?:50|100)%\)",
        **dict.fromkeys(("height", "max-height", "width", "max-width"), _SPECK),
        **dict.fromkeys(("left", "top", "text-indent"), _FAR),
    }.items()
}
PROPERTIES = {
    *_HIDING,
    *ALIASES.values(),
    *("content", "counter-reset", "counter-increment", "float", "font", "font-family"),
    *("position", "transition", "vertical-align", "white-space"),
}
_STYLED_BY_THE_BROWSER = ("input", "select", "textarea", "button")
_ALWAYS_BLOCKS = {"table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th", "li", *HEADINGS}
# Without a style, any other element looks like its parent.
_HAVE_A_LOOK = {*STRUCK, *LISTS, *PREFORMATTED, *_STYLED_BY_THE_BROWSER, "li", "font", "a"}
_INHERITS = ("inherit", "unset")
_RELATIVE_SIZE = re.compile(r"[\d.]+(?:em|ex|%)|smaller|larger|inherit|unset")
_NUMBERINGS = {
    **dict.fromkeys(("decimal", "decimal-leading-zero"), "1"),
    **dict.fromkeys(("lower-alpha", "lower-latin"), "a"),
    **dict.fromkeys(("upper-alpha", "upper-latin"), "A"),
    **dict.fromkeys(("disc", "circle", "square"), "bullet"),
    "lower-roman": "i",
    "upper-roman": "I",
    "none": "none",
}


class Look(NamedTuple):
    """What an element hands down. A child can undo any of it, except `struck`.

    `numbering` is `bullet`, `none`, or a style for `markers.numeral`.
    """

    invisible: bool = False
    sizeless: bool = False
    colourless: bool = False
    struck: bool = False
    keeps_lines: bool = False
    numbering: str = "bullet"
    font: str = ""

    @property
    def is_seen(self) -> bool:
        return not (self.invisible or self.sizeless or self.colourless or self.struck)


def may_hide(name: str, value: str) -> bool:
    return name in _HIDING and _HIDING[name].fullmatch(value) is not None


def numbering_named(value: str) -> str | None:
    named = [_NUMBERINGS[word] for word in value.split() if word in _NUMBERINGS]
    return min(named, key=lambda each: each == "none", default=None)


def is_removed(style: Mapping[str, str]) -> bool:
    """Whether nothing inside the element can be seen. What fades or slides in is seen."""
    hiding = {name for name, value in style.items() if may_hide(name, value)}
    if hiding & {"display", "content-visibility"}:
        return True
    if not hiding or any(style.get(name, "none") != "none" for name in ("animation", "transition")):
        return False
    position = style.get("position", "static")
    return bool(
        hiding & {"opacity", "clip-path", "text-indent"}
        or ("overflow" in hiding and hiding & {"height", "max-height", "width", "max-width"})
        or (position != "static" and hiding & {"left", "top"})
        or (position in ("absolute", "fixed") and "clip" in hiding)
    )


def is_block(tag: str, style: Mapping[str, str]) -> bool:
    display = style.get("display", "")
    if display.startswith("inline") and tag not in _ALWAYS_BLOCKS:
        return False
    return tag in BLOCKS or display in ("block", "flex", "grid", "list-item", "table", "table-row")


def shift_of(tag: str, style: Mapping[str, str]) -> str:
    """`super`, `sub` or empty."""
    shift = style.get("vertical-align", {"sup": "super", "sub": "sub"}.get(tag, ""))
    # Stylesheets that reset <sup> to the baseline go on to raise it by its position.
    if tag in ("sup", "sub") and "position" in style:
        return "super" if tag == "sup" else "sub"
    return shift if shift in ("super", "sub") else ""


def look_of(
    tag: str, attributes: Mapping[str, str | None], style: Mapping[str, str], outer: Look
) -> Look:
    if not style and (tag not in _HAVE_A_LOOK or (tag == "a" and not outer.colourless)):
        return outer

    def hides(name: str, inherited: bool) -> bool:
        value = style.get(name, "inherit")
        return inherited if value in _INHERITS else may_hide(name, value)

    if tag in _STYLED_BY_THE_BROWSER:
        struck = outer.struck and style.get("display") == "block"
        outer = outer._replace(sizeless=False, colourless=False, struck=struck, font="")
    # A line through an element does not reach the boxes that float or stand apart within it.
    is_apart = (
        style.get("display", "").startswith("inline-")
        or style.get("position") in ("absolute", "fixed")
        or style.get("float") in ("left", "right")
    )
    decoration = style.get("text-decoration", "line-through" * (tag in STRUCK))
    is_relative = _RELATIVE_SIZE.fullmatch(style.get("font-size", "")) is not None
    spacing = style.get("white-space", "pre" if tag in PREFORMATTED else "inherit")
    numbering = {"ol": "1", **dict.fromkeys(("ul", "menu", "dir"), "bullet")}.get(tag)
    if tag in ("ol", "li") and attributes.get("type") in ("1", "a", "A", "i", "I"):
        numbering = attributes["type"]
    font = style.get("font-family") or (tag == "font" and attributes.get("face")) or outer.font
    return Look(
        invisible=hides("visibility", outer.invisible),
        sizeless=(outer.sizeless and "font" not in style and is_relative)
        or hides("font-size", outer.sizeless and "font" not in style),
        colourless=hides("color", outer.colourless and not (tag == "a" and "href" in attributes))
        and style.get("background-clip") != "text",
        struck="line-through" in decoration or (outer.struck and not is_apart),
        keeps_lines=outer.keeps_lines
        if spacing in _INHERITS
        else spacing.startswith(("pre", "break-spaces")),
        numbering=numbering_named(style.get("list-style", "")) or numbering or outer.numbering,
        font=font.partition(",")[0].strip(" '\""),
    )
