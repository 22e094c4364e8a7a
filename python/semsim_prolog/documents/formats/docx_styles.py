"""What a DOCX keeps outside a paragraph: its style, and the number that Word shows before it."""

import re
from collections.abc import Iterator

from lxml import etree

from semsim_prolog.documents.extract import BULLET
from semsim_prolog.documents.markers import numeral

Element = etree._Element
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_NUMERALS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_LONGEST_ANCESTRY = 20


def child(element: Element | None, *path: str) -> Element | None:
    for tag in path:
        element = None if element is None else next(element.iterchildren(W + tag), None)
    return element


def value(element: Element | None, *path: str) -> str | None:
    found = child(element, *path)
    return None if found is None else found.get(W + "val", "")


def is_on(element: Element | None, *path: str) -> bool:
    return value(element, *path) not in (None, "0", "false", "off")


def _by_id(root: Element | None, tag: str, attribute: str) -> dict[str | None, Element]:
    children = () if root is None else root.iterchildren(W + tag)
    return {each.get(W + attribute): each for each in children}


class Styles:
    def __init__(self, styles: Element | None, numbering: Element | None) -> None:
        self._styles = _by_id(styles, "style", "styleId")
        self._lists = _by_id(numbering, "num", "numId")
        self._definitions = _by_id(numbering, "abstractNum", "abstractNumId")
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def name(self, paragraph: Element) -> str:
        return (value(self._styles.get(value(paragraph, "pPr", "pStyle")), "name") or "").lower()

    def heading_level(self, paragraph: Element) -> int:
        if named := re.fullmatch(r"title|heading (\d)", self.name(paragraph)):
            return int(named[1] or 1)
        return (int(self._inherited(paragraph, "outlineLvl") or 9) + 1) % 10

    def marker(self, paragraph: Element) -> tuple[str, int]:
        """The paragraph's bullet or number, and its depth. Each call counts one item."""
        list_id = self._inherited(paragraph, "numPr", "numId")
        depth = min(8, int(self._inherited(paragraph, "numPr", "ilvl") or 0))
        level = self._level(list_id, depth)
        if level is None:
            suffix = re.fullmatch(r"list bullet ?(\d?)", self.name(paragraph))
            return (BULLET, int(suffix[1] or 1)) if suffix else ("", 0)
        pattern = value(level, "lvlText") or ""
        if value(level, "numFmt") == "bullet":
            by_name = re.fullmatch(r"list bullet (\d)", self.name(paragraph))
            return BULLET if pattern.strip() else "", int(by_name[1]) if by_name else depth + 1

        # Lists with one definition share a count, unless one says where it starts.
        counts = self._counts.setdefault(value(self._lists[list_id], "abstractNumId"), {})
        restart = value(self._override(list_id, depth), "startOverride")
        if restart and (list_id, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = (
                counts[depth] + 1 if depth in counts else int(value(level, "start") or 1)
            )
        self._begun.add((list_id, depth))
        for deeper in range(depth + 1, 9):
            counts.pop(deeper, None)

        def shown(match: re.Match[str]) -> str:
            index = int(match[1]) - 1
            other = self._level(list_id, index)
            style = (
                "1" if is_on(level, "isLgl") else _NUMERALS.get(value(other, "numFmt") or "", "1")
            )
            return numeral(counts.get(index, int(value(other, "start") or 1)), style)

        return re.sub(r"%(\d)", shown, pattern[:100]).strip(), depth + 1

    def _override(self, list_id: str | None, depth: int) -> Element | None:
        return _by_id(self._lists.get(list_id), "lvlOverride", "ilvl").get(str(depth))

    def _level(self, list_id: str | None, depth: int) -> Element | None:
        own = child(self._override(list_id, depth), "lvl")
        definition = self._definitions.get(value(self._lists.get(list_id), "abstractNumId"))
        if linked := value(definition, "numStyleLink"):
            target = self._lists.get(value(self._styles.get(linked), "pPr", "numPr", "numId"))
            definition = self._definitions.get(value(target, "abstractNumId"))
        return _by_id(definition, "lvl", "ilvl").get(str(depth)) if own is None else own

    def _inherited(self, paragraph: Element, *path: str) -> str | None:
        values = (value(holder, "pPr", *path) for holder in self._ancestry(paragraph))
        return next((found for found in values if found is not None), None)

    def _ancestry(self, paragraph: Element) -> Iterator[Element]:
        yield paragraph
        style = self._styles.get(value(paragraph, "pPr", "pStyle"))
        for _ in range(_LONGEST_ANCESTRY):
            if style is None:
                return
            yield style
            style = self._styles.get(value(style, "basedOn"))
