"""Fonts that show a symbol in place of a letter, as Symbol shows "m" as µ."""

import re
from collections.abc import Iterable

from semsim_prolog.documents.extract import BULLET, TICKED, UNTICKED

UNKNOWN = "\ufffd"


def _table(rows: dict[int, str]) -> dict[int, str]:
    """Each row has the glyphs of consecutive codes."""
    return {code: glyph for first, row in rows.items() for code, glyph in enumerate(row, first)}


_DINGBATS = _table({0x33: "✓✓✗✗✗✗", 0x48: "★", 0x6C: "●❍■" + UNTICKED * 4 + "▲▼◆❖", 0xD5: "→↔↕"})
_FONTS = {
    "symbol": _table(
        {
            0x21: "!∀#∃%&∋()*+,−./0123456789:;<=>?",
            0x40: "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
            0x60: "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼",
            0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵",
            0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓",
            0xE0: "◊⟨®©™∑",
            0xF1: "⟩∫",
        }
    ),
    "wingdings": _table(
        {
            0x21: "✏✂",
            0x28: "☎✆✉",
            0x43: "👍👎☜☞☝☟",
            0x4A: "☺😐☹",
            0x4E: "☠",
            0x6C: "●❍■" + UNTICKED * 4 + "⬧⧫◆❖⬥" + TICKED,
            0x80: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
            0x9E: "·•▪○",
            0xA4: "◉◎",
            0xA7: "▪" + UNTICKED,
            0xAB: "★",
            0xD8: "➢",
            0xDF: "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳",
            0xFB: "✗✓" + TICKED + "☑",
        }
    ),
    "wingdings2": _table(
        {
            0x4F: "✗✓" + TICKED + "☑" + TICKED * 2,
            0x69: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
            0x97: "●●○",
            0xA2: "■" + UNTICKED,
        }
    ),
    "wingdings3": _table({0x21: "←→↑↓", 0x70: "▲▼△▽◀▶◁▷"}),
    "webdings": _table({0x33: "◀▶▲▼", 0x61: "✓", 0x63: UNTICKED, 0x67: "■", 0x72: "✗"}),
    "zapfdingbats": _DINGBATS,
    "monotypesorts": _DINGBATS,
    "mtextra": {},
    "marlett": {},
}
_FONT_NAME_EXTRAS = re.compile(r"\s|^itc|(?:mt|ps|itc|bt|std|regular)$")
_PRIVATE = re.compile("[\ue000-\uf8ff]")
# Word keeps a symbol font's codes in this block of private characters.
_SYMBOL_BLOCK = 0xF000
# Bullets that were pasted without their font.
_STRAY_BULLETS = dict.fromkeys("\uf0a7\uf0b7\uf0d8", BULLET)


class Fonts:
    """`symbolic` names the fonts that a file itself says are no fonts of letters."""

    def __init__(self, symbolic: Iterable[str] = ()) -> None:
        self._tables: dict[str, dict[int, str] | None] = {
            name: _known(name) or {} for name in symbolic
        }

    def shown(self, text: str, fonts: tuple[str, str]) -> str:
        """A character for each one of `text`, which is `UNKNOWN` if its glyph is."""
        narrow, wide = map(self._table, fonts)
        if narrow is None and wide is None and not _PRIVATE.search(text):
            return text
        return "".join(
            _glyph(each, narrow if each.isascii() or (wide is None and each > "\ue000") else wide)
            for each in text
        )

    def _table(self, font: str) -> dict[int, str] | None:
        if font not in self._tables:
            self._tables[font] = _known(font)
        return self._tables[font]


def _known(font: str) -> dict[int, str] | None:
    return _FONTS.get(_FONT_NAME_EXTRAS.sub("", font.lower()))


def _glyph(character: str, table: dict[int, str] | None) -> str:
    if table is not None and not character.isspace():
        code = ord(character) - _SYMBOL_BLOCK
        codes = [code] if 0 <= code < 256 else character.encode("cp1252", "ignore")
        if codes:
            return " " if codes[0] == ord(" ") else table.get(codes[0], UNKNOWN)
    return _STRAY_BULLETS.get(character, UNKNOWN) if _PRIVATE.match(character) else character
