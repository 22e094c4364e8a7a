"""What a paragraph or a run of a DOCX inherits from its styles."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from semsim_prolog.documents.formats.docx.xml import OFF, Element, W, by_id, child, tag_of, value

_LONGEST_ANCESTRY = 20
# Set by two kinds of style at once, such a property is off again.
_TOGGLES = ("vanish", "strike", "caps")
_SETTINGS = (*_TOGGLES, "dstrike", "vertAlign", "position")
# In half points. A smaller shift only aligns the text with its neighbours.
_LEAST_RAISE = 4

_Settings = dict[str, str]


class Region(NamedTuple):
    """A table's style, and the parts of it that apply to a cell, the weakest first."""

    style: str | None = None
    conditions: tuple[str, ...] = ()


class Look(NamedTuple):
    """`fonts` are those of ASCII and of other characters."""

    is_hidden: bool
    is_struck: bool
    is_capitals: bool
    script: str
    fonts: tuple[str, str]


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._styles = by_id(root, "style", "styleId")
        self._default_ids = {
            style.get(W + "type"): name
            for name, style in self._styles.items()
            if style.get(W + "default", "0") not in OFF
        }
        self._defaults = _settings([child(root, "docDefaults", "rPrDefault", "rPr")])
        self.ancestry = cache(self._ancestry)
        self._styled = cache(self._settings_of_styles)
        self._look = cache(self._look_of)

    def style_of(self, paragraph: Element) -> str | None:
        style = value(paragraph, "pPr", "pStyle")
        return style if style and style in self._styles else self._default_ids.get("paragraph")

    def name(self, paragraph: Element) -> str:
        return (value(self._styles.get(self.style_of(paragraph)), "name") or "").lower()

    def heading_level(self, paragraph: Element) -> int:
        if named := re.fullmatch(r"title|heading (\d)", self.name(paragraph)):
            return int(named[1] or 1)
        return (int(value(self.inherited(paragraph, "outlineLvl")) or 9) + 1) % 10

    def inherited(self, paragraph: Element, *path: str) -> Element | None:
        """A paragraph's property, its own or from the nearest style that has it."""
        holders = (paragraph, *self.ancestry(self.style_of(paragraph)))
        found = (child(holder, "pPr", *path) for holder in holders)
        return next((each for each in found if each is not None), None)

    def look(self, properties: Element | None, paragraph_style: str | None, region: Region) -> Look:
        """How a run with these `properties` of its own is shown."""
        own = tuple(_settings([properties]).items())
        return self._look(own, value(properties, "rStyle"), paragraph_style, region)

    def _look_of(
        self,
        own: tuple[tuple[str, str], ...],
        run_style: str | None,
        paragraph_style: str | None,
        region: Region,
    ) -> Look:
        settings = self._styled(run_style, paragraph_style, region) | dict(own)
        on = {name for name, setting in settings.items() if setting not in OFF}
        script = settings.get("vertAlign", "").replace("baseline", "")
        shift = settings.get("position", "")
        if not script and shift.isdecimal() and int(shift) >= _LEAST_RAISE:
            script = "raised"
        fonts = settings.get("ascii", ""), settings.get("hAnsi", "")
        return Look("vanish" in on, bool(on & {"strike", "dstrike"}), "caps" in on, script, fonts)

    def _settings_of_styles(
        self, run_style: str | None, paragraph_style: str | None, region: Region
    ) -> _Settings:
        table, paragraph, run = (
            self.ancestry(style)[::-1] for style in (region.style, paragraph_style, run_style)
        )
        conditional = [by_id(style, "tblStylePr", "type") for style in table]
        parts = [each.get(condition) for condition in region.conditions for each in conditional]
        settings: _Settings = {}
        for styles in ([*table, *parts], paragraph, run):
            for name, setting in _settings(child(style, "rPr") for style in styles).items():
                if name in _TOGGLES:
                    setting = "0" if (setting in OFF) == (settings.get(name, "0") in OFF) else "1"
                settings[name] = setting
        return self._defaults | settings

    def _ancestry(self, name: str | None) -> list[Element]:
        """The style, and those that it is based on."""
        styles: list[Element] = []
        while name and name in self._styles and len(styles) < _LONGEST_ANCESTRY:
            styles.append(self._styles[name])
            name = value(styles[-1], "basedOn")
        return styles


def _settings(properties: Iterable[Element | None]) -> _Settings:
    """Later ones win."""
    settings = {}
    for each in (each for holder in properties if holder is not None for each in holder):
        tag = tag_of(each)
        if tag in _SETTINGS:
            settings[tag] = each.get(W + "val", "")
        elif tag == "rFonts":
            for kind in ("ascii", "hAnsi"):
                if font := each.get(f"{W}{kind}Theme") or each.get(W + kind):
                    settings[kind] = font
    return settings
