"""Word's equations on one line, with brackets wherever the layout did their work."""

import re
import unicodedata
from collections.abc import Callable

from semsim_prolog.documents.extract import SUPERSCRIPTS
from semsim_prolog.documents.formats.docx.xml import OFF, Element, shown_children, tag_of, within

M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"

_ATOM = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]|[∞*′″]")
_WHOLE_NUMBER = re.compile(r"[-−]?\d+")
# Beside one of these, a fraction needs no brackets.
_LOOSE = set("+-−±=≠≈<>≤≥×·⋅,;%")
# With no space, it would be taken for a hyphen.
_MINUS = re.compile(r"(?<=[^\W\d_])[-−](?=[^\W\d_])")
_STRIKES = ("strikeH", "strikeV", "strikeBLTR", "strikeTLBR")


def bracketed(text: str) -> str:
    return text if _ATOM.fullmatch(text) else f"({text})"


class Equation:
    """`text_of` reads a run, which has the fonts and styles of any other."""

    def __init__(self, text_of: Callable[[Element], str]) -> None:
        self._text_of = text_of

    def linear(self, element: Element) -> str:
        terms: list[tuple[str, str]] = []
        for each in shown_children(element):
            tag = tag_of(each)
            if not tag.endswith("Pr") and (text := self._term(tag, each)):
                terms.append((tag, text))
        pieces: list[str] = []
        for at, (tag, text) in enumerate(terms):
            before_tag, before = terms[at - 1] if at else ("", "")
            after = terms[at + 1][1] if at + 1 < len(terms) else ""
            is_mixed = before[-1:].isdigit() and re.fullmatch(r"\d+/\d+", text)
            beside = {*after.lstrip()[:1], *("" if is_mixed else before.rstrip()[-1:])}
            if tag == "f" and not beside <= _LOOSE:
                text = f"({text})"
            is_apart = before and (tag, before_tag) != ("r", "r")
            pieces.append(
                " " + text if is_apart and pieces[-1][-1].isalnum() and text[0].isalnum() else text
            )
        return _MINUS.sub(" − ", "".join(pieces)).strip()

    def _term(self, tag: str, element: Element) -> str:
        def setting(name: str, default: str = "") -> str:
            found = element.find(f"{M}{tag}Pr/{M}{name}")
            return default if found is None else found.get(M + "val", "")

        def plain(name: str) -> str:
            return " ".join(map(self.linear, element.iterchildren(M + name)))

        def operand(name: str, sign: str = "") -> str:
            is_hidden = setting(name + "Hide", "off") not in OFF
            text = "" if is_hidden else plain(name)
            if not text or _is_in_brackets(element.find(M + name)):
                return text and sign + text
            return sign + bracketed(text)

        match tag:
            case "r":
                text, alphabet = self._text_of(element), setting("scr", "roman").replace("-", "")
                return text if alphabet == "roman" or not text else f"{alphabet}({text})"
            case "f" if setting("type") == "noBar":
                return f"stack({operand('num')}, {operand('den')})"
            case "f":
                return f"{operand('num') or '()'}/{operand('den') or '()'}"
            case "sSup" | "sSub" | "sSubSup":
                base, power = operand("e") + operand("sub", "_"), operand("sup", "^")
                if base.isdecimal() and _WHOLE_NUMBER.fullmatch(power.strip("^()")):
                    power = power.strip("^()").translate(SUPERSCRIPTS)
                return base + power
            case "sPre":
                return f"({operand('sub', '_')}{operand('sup', '^')}){operand('e')}"
            case "limLow" | "limUpp":
                return operand("e") + operand("lim", "__" if tag == "limLow" else "^^")
            case "rad":
                degree = operand("deg")
                return f"root({degree}, {operand('e')})" if degree else "√" + operand("e")
            case "d":
                inner = setting("sepChr", "|").join(map(self.linear, within(element, "e")))
                return f"{setting('begChr', '(')}{inner}{setting('endChr', ')')}"
            case "nary":
                limits = operand("sub", "_") + operand("sup", "^")
                return f"{setting('chr', '∫')}{limits} ({plain('e')})"
            case "func":
                argument = operand("e")
                return plain("fName") + (argument if argument[:1] == "(" else f"({argument})")
            case "m":
                rows = (map(self.linear, within(row, "e")) for row in within(element, "mr"))
                return f"matrix({'; '.join(', '.join(map(bracketed, row)) for row in rows)})"
            case "eqArr":
                return f"lines({'; '.join(map(self.linear, within(element, 'e')))})"
            case "acc":
                return unicodedata.normalize("NFC", operand("e") + setting("chr", "\u0302"))
            case "bar":
                return f"{'over' if setting('pos') == 'top' else 'under'}line({plain('e')})"
            case "groupChr":
                side = "over" if setting("pos") == "top" else "under"
                return f"{side}({setting('chr', '⏟')}, {operand('e')})"
            case "borderBox" if any(setting(name, "off") not in OFF for name in _STRIKES):
                return f"cancel({plain('e')})"
            case "phant" if setting("show") in OFF:
                return ""
        return self.linear(element)


def _is_in_brackets(argument: Element | None) -> bool:
    terms = [] if argument is None else [e for e in argument if not tag_of(e).endswith("Pr")]
    if len(terms) != 1 or tag_of(terms[0]) != "d":
        return False
    return all(terms[0].find(f"{M}dPr/{M}{end}") is None for end in ("begChr", "endChr"))
