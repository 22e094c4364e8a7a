"""The number or bullet that Word shows before a paragraph."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from semsim_prolog.documents.extract import BULLET, TICKED, UNTICKED
from semsim_prolog.documents.formats.docx.styles import Region, Styles
from semsim_prolog.documents.formats.docx.xml import Element, W, by_id, child, is_on, value, within
from semsim_prolog.documents.formats.symbol_fonts import Fonts
from semsim_prolog.documents.markers import Marker, numeral

_LEVELS = 9
_LONGEST_PATTERN = 200
_NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_PLACEHOLDER = re.compile(r"%(\d)")
_WORD = re.compile(r"[^\W\d_]{2,}")
_TELLING_BULLETS = {UNTICKED: UNTICKED, TICKED: TICKED, "☑": TICKED} | dict.fromkeys("✗✘✖❌", "✗")
# One of Word's stock bullets looks like an empty box.
_STOCK_BOX = ("q", "\uf071")
_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINAL_ENDINGS = (
    *(("one", "first"), ("two", "second"), ("three", "third"), ("ve", "fth")),
    *(("ght", "ghth"), ("nine", "ninth"), ("y", "ieth"), ("", "th")),
)


class Label(NamedTuple):
    """`words` are a label that says something, such as a tick or "Myth 1:". They open the text."""

    marker: str = ""
    depth: int = 0
    words: str = ""


class Numbering:
    def __init__(self, root: Element | None, styles: Styles, fonts: Fonts) -> None:
        self._styles, self._fonts = styles, fonts
        self._lists = by_id(root, "num", "numId")
        self._definitions = by_id(root, "abstractNum", "abstractNumId")
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str | None, int]] = set()
        self._levels = cache(self._levels_of)

    def label(self, paragraph: Element) -> Label:
        """Each call counts one item."""
        list_id = value(self._styles.inherited(paragraph, "numPr", "numId"))
        levels = self._levels(list_id)
        depth = self._depth(paragraph, levels)
        by_name = re.fullmatch(r"list bullet ?(\d?)", self._styles.name(paragraph))
        if depth not in levels:
            return Label(BULLET, int(by_name[1] or 1)) if by_name else Label()
        level = levels[depth]
        counts = self._count(list_id, depth)
        pattern = (value(level, "lvlText") or "")[:_LONGEST_PATTERN].strip()
        look = self._styles.look(child(level, "rPr"), None, Region())
        if not pattern or look.is_hidden:
            return Label("", depth + 1)
        if _format(level) == "bullet":
            glyph = self._fonts.shown(pattern, look.fonts)
            words = glyph if _WORD.search(glyph) else _TELLING_BULLETS.get(glyph, "")
            indent = int(by_name[1]) if by_name and by_name[1] else depth + 1
            return Label(BULLET, indent, "" if pattern in _STOCK_BOX else words)

        def shown(match: re.Match[str]) -> str:
            index = int(match[1]) - 1
            style = _format(levels.get(index))
            if is_on(level, "isLgl") and style != "decimalZero":
                style = "decimal"
            return _written(counts[index], style) if index in counts else ""

        text = _PLACEHOLDER.sub(shown, pattern).strip()
        if _WORD.search(pattern) and not Marker.opening(
            _PLACEHOLDER.sub("1", pattern).strip(":–—- ")
        ):
            return Label("", depth + 1, text)
        return Label(text, depth + 1)

    def _depth(self, paragraph: Element, levels: dict[int, Element]) -> int:
        given = value(self._styles.inherited(paragraph, "numPr", "ilvl"))
        if given or not levels:
            return min(_LEVELS - 1, int(given or 0))
        style = self._styles.style_of(paragraph) or ""
        return next((at for at, level in levels.items() if value(level, "pStyle") == style), 0)

    def _count(self, list_id: str | None, depth: int) -> dict[int, int]:
        # Lists with one definition share a count, unless one says where it starts.
        counts, levels = self._counts[self._definition_id(list_id)], self._levels(list_id)
        overrides = by_id(self._lists[list_id], "lvlOverride", "ilvl")
        for at in range(depth + 1):
            restart = value(overrides.get(str(at)), "startOverride")
            is_new = restart and at == depth and (list_id, at) not in self._begun
            if is_new or at not in counts:
                counts[at] = int(restart or value(levels.get(at), "start") or 0)
            elif at == depth:
                counts[at] += 1
        self._begun.add((list_id, depth))
        for deeper in range(depth + 1, _LEVELS):
            if depth < int(value(levels.get(deeper), "lvlRestart") or deeper):
                counts.pop(deeper, None)
        return counts

    def _definition_id(self, list_id: str | None) -> str | None:
        own = value(self._lists.get(list_id), "abstractNumId")
        for style in self._styles.ancestry(value(self._definitions.get(own), "numStyleLink"))[:1]:
            return value(self._lists.get(value(style, "pPr", "numPr", "numId")), "abstractNumId")
        return own

    def _levels_of(self, list_id: str | None) -> dict[int, Element]:
        levels = by_id(self._definitions.get(self._definition_id(list_id)), "lvl", "ilvl")
        for at, override in by_id(self._lists.get(list_id), "lvlOverride", "ilvl").items():
            if (own := child(override, "lvl")) is not None:
                levels[at] = own
        return {at: levels[str(at)] for at in range(_LEVELS) if str(at) in levels}


def _format(level: Element | None) -> str:
    formats = () if level is None else within(level, "numFmt")
    return next((each.get(W + "format") or each.get(W + "val", "") for each in formats), "")


def _written(number: int, style: str) -> str:
    """The numerals of other scripts are given in digits."""
    if style in ("none", "bullet"):
        return ""
    if padded := re.match(r"0+1\b", "01" if style == "decimalZero" else style):
        return str(number).zfill(min(len(padded[0]), 5))
    if style == "ordinal":
        return f"{number}{_ordinal(_cardinal(abs(number) % 100))[-2:]}"
    if style in ("cardinalText", "ordinalText") and 0 <= number < 1000:
        words = _cardinal(number)
        return (_ordinal(words) if style == "ordinalText" else words).capitalize()
    return numeral(number, _NUMERALS.get(style, "1"))


def _cardinal(number: int) -> str:
    if number < len(_SMALL):
        return _SMALL[number]
    if number < 100:
        return f"{_TENS[number // 10 - 2]}-{_SMALL[number % 10]}".removesuffix("-zero")
    return f"{_SMALL[number // 100]} hundred {_cardinal(number % 100)}".removesuffix(" zero")


def _ordinal(cardinal: str) -> str:
    old, new = next(pair for pair in _ORDINAL_ENDINGS if cardinal.endswith(pair[0]))
    return cardinal.removesuffix(old) + new
