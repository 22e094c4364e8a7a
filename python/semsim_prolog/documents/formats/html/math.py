"""MathML, and raised or lowered text, on one line with brackets where the layout did their work."""

import re

from selectolax.lexbor import LexborNode

from semsim_prolog.documents.extract import SUBSCRIPTS, SUPERSCRIPTS

_ATOM = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]|[∞*′″]|\([^()]*\)")
_WHOLE_NUMBER = re.compile(r"[-−]?\d+")
# These are raised only for their looks, as in "1st" and "Acme™".
_ORNAMENT = re.compile(r"st|nd|rd|th|TM|SM|\W*|\[\w+\]")
_INVISIBLE_OPERATORS = re.compile("[\u2061-\u2064]")
# Beside one of these, a fraction needs no brackets.
_LOOSE = set("+-−±=≠≈<>≤≥×·⋅,;%")
_SCRIPTS = {
    "msup": ("^",),
    "msub": ("_",),
    "msubsup": ("_", "^"),
    "mover": ("^^",),
    "munder": ("__",),
    "munderover": ("_", "^"),
}


def shifted(text: str, shift: str) -> str:
    """`shift` is `super` or `sub`."""
    core = text.strip()
    if shift == "sub" and core.isdecimal():
        return text.translate(SUBSCRIPTS)
    if shift == "super" and _WHOLE_NUMBER.fullmatch(core):
        return text.translate(SUPERSCRIPTS)
    # A whole line of small print is often lowered or raised.
    if _ORNAMENT.fullmatch(core) or re.search(r"[^\W\d]{2} \w", core):
        return text
    return text.replace(core, ("^" if shift == "super" else "_") + _bracketed(core))


def formula(element: LexborNode) -> str:
    tag, attributes = element.tag or "", element.attributes
    if tag in ("annotation", "annotation-xml", "mphantom"):
        return ""
    children = [each for each in element.iter(include_text=True) if not each.is_comment_node]
    children = [each for each in children if each.is_element_node or each.text().strip()]
    terms = [formula(each) if each.is_element_node else each.text().strip() for each in children]
    first, *rest = [*map(_bracketed, terms)] or [""]
    if tag in _SCRIPTS and len(rest) == len(_SCRIPTS[tag]):
        if tag == "msup" and first.isdecimal() and _WHOLE_NUMBER.fullmatch(terms[1]):
            return first + terms[1].translate(SUPERSCRIPTS)
        base = terms[0] if children[0].tag in ("mi", "mo") else first
        return base + "".join(map(str.__add__, _SCRIPTS[tag], rest))
    match tag:
        case "mfrac" if not re.fullmatch(r"0[a-z]*", attributes.get("linethickness") or ""):
            return "/".join([first, *rest])
        case "mfrac":
            return f"stack({', '.join([first, *rest])})"
        case "mroot":
            return f"root({', '.join([*rest, first])})"
        case "msqrt":
            return "√" + _bracketed(_row(children, terms))
        case "mfenced":
            return f"{attributes.get('open', '(')}{','.join(terms)}{attributes.get('close', ')')}"
        case "mtable":
            return f"matrix({'; '.join(terms)})"
        case "mtr" | "mlabeledtr":
            return ", ".join([first, *rest])
        case "mmultiscripts":
            return f"scripts({', '.join(terms)})"
        case "mprescripts":
            return "before"
        case "menclose":
            return f"{attributes.get('notation') or 'enclosed'}({_row(children, terms)})"
    return _row(children, terms)


def _row(children: list[LexborNode], terms: list[str]) -> str:
    shown = [
        (child.tag, text)
        for child, term in zip(children, terms, strict=True)
        if (text := " ".join(_INVISIBLE_OPERATORS.sub("", term).split()))
    ]
    row = ""
    for at, (tag, text) in enumerate(shown):
        after = shown[at + 1][1][0] if at + 1 < len(shown) else ""
        is_mixed = row[-1:].isdigit() and re.fullmatch(r"\d+/\d+", text)
        if tag == "mfrac" and not {*after, *("" if is_mixed else row.rstrip()[-1:])} <= _LOOSE:
            text = f"({text})"
        # With no spaces, a minus would be taken for a hyphen, and two terms for one word.
        if text in ("-", "−") and row:
            text = " − "
        row += " " * (row[-1:].isalnum() and text[0].isalnum()) + text
    return row


def _bracketed(text: str) -> str:
    return text if _ATOM.fullmatch(text) else f"({text})"
