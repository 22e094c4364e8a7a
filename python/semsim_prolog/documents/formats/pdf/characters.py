"""The characters of a PDF's page, with their meaning and their position."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from statistics import median_low
from typing import Any

import numpy as np
import pypdfium2.raw as raw

from semsim_prolog.documents.formats.pdf.geometry import Frame, Point
from semsim_prolog.documents.formats.pdf.paint import Painting
from semsim_prolog.documents.formats.symbol_fonts import UNKNOWN, Fonts

# PDFium writes a hyphen at a line's end as one of these, with no break after it.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_UNMAPPED = re.compile("[\ue000-\uf8ff\x01\x03-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]")
_SYMBOL_CODES = "".join(map(chr, range(0xF021, 0xF100)))
# As a share of the type's height.
_NARROWEST_SPACE = 0.125


def writing_frame(layer: Any) -> Frame:
    """The direction of most of a page's writing, however the page is turned."""
    sample = range(0, layer.count_chars(), 1 + layer.count_chars() // 40)
    angles = Counter(_angle(layer, i) for i in sample if not raw.FPDFText_IsGenerated(layer, i))
    upright = [angle for angle, _ in angles.most_common() if angle % 90 == 0]
    return Frame(upright[0] if upright else 0)


def _angle(layer: Any, index: int) -> int:
    raw.FPDFText_GetMatrix(layer, index, matrix := raw.FS_MATRIX())
    degrees = math.degrees(math.atan2(matrix.b, matrix.a))
    # A scan's lines are never quite level.
    level = 90 * round(degrees / 90)
    return (level if abs(degrees - level) < 5 else round(degrees)) % 360


class Characters:
    """Each has its meaning in `text`, and its left, top, right and bottom in `boxes`."""

    def __init__(self, layer: Any, frame: Frame, painting: Painting) -> None:
        self.layer, self._handle, self.frame = layer, layer.raw, frame
        self._codes = [raw.FPDFText_GetUnicode(layer.raw, i) for i in range(layer.count_chars())]
        self._fonts = {address: _font_name(font) for address, font in painting.fonts.items()}
        self._x, self._y, self._matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
        self.text = self._decoded()
        self.boxes = self._measured()

    def drawer(self, index: int) -> Any:
        """The text object that draws it."""
        return raw.FPDFText_GetTextObject(self._handle, index)

    def font(self, index: int) -> str:
        return self._fonts.get(bytes(raw.FPDFTextObj_GetFont(self.drawer(index))), "")

    def angle(self, index: int) -> int:
        return _angle(self._handle, index)

    def origin(self, index: int, frame: Frame) -> Point:
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        return frame.point(self._x.value, self._y.value)

    def size(self, index: int) -> float:
        raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
        scale = math.hypot(self._matrix.c, self._matrix.d)
        return max(1.0, abs(raw.FPDFText_GetFontSize(self._handle, index)) * scale)

    def is_drawn(self, index: int) -> bool:
        """PDFium adds spaces and line ends of its own."""
        return not raw.FPDFText_IsGenerated(self._handle, index)

    def glyph(self, index: int) -> tuple[str, int, int, int]:
        """What tells it from others if its meaning is unknown: its font, code and proportions."""
        box, unit = Frame(0).box(*self.layer.get_charbox(index)), self.size(index) / 37
        code = self._codes[index]
        return self.font(index), code, round(box.width / unit), round(box.height / unit)

    def words(self) -> Iterator[range]:
        """PDFium misses some spaces, where one piece of text ends and the next begins."""
        left, top, right, bottom = self.boxes.T
        heights = np.maximum(bottom - top, 1)
        # Fitting small type to pixels leaves gaps of up to a point.
        gaps = (left[1:] - right[:-1]) / np.maximum(heights[1:], 1 / _NARROWEST_SPACE)
        jumps = (gaps < -2) | (np.abs(np.diff(bottom)) > 0.7 * heights[1:])
        jumps |= heights[1:] < heights[:-1] / 2
        is_apart = ((gaps > _NARROWEST_SPACE) | jumps).tobytes()
        for word in _WORD.finditer(self.text):
            start, end = word.span()
            if 1 in is_apart[start : end - 1] and self.angle(start) == self.frame.degrees:
                # Letters may be spaced out, all by as much.
                usual = max(0, median_low(gaps[start : end - 1])) if end - start > 2 else 0
                for at in range(start + 1, end):
                    is_wide = jumps[at - 1] or gaps[at - 1] > _NARROWEST_SPACE + usual
                    if is_wide and bytes(self.drawer(at - 1)) != bytes(self.drawer(at)):
                        yield range(start, at)
                        start = at
            yield range(start, end)

    def _measured(self) -> Any:
        boxes = (raw.FS_RECTF * len(self.text))()
        for index, box in enumerate(boxes):
            raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        corners = np.frombuffer(boxes, np.float32).reshape(-1, 2, 2).astype(float)
        xs, ys = self.frame.point(corners[:, :, 0], corners[:, :, 1])
        return np.column_stack([np.min(xs, 1), np.min(ys, 1), np.max(xs, 1), np.max(ys, 1)])

    def _decoded(self) -> str:
        """Symbols get their meaning, and glyphs that have none become `UNKNOWN`."""
        text = [chr(code) if 0 < code < 0x110000 else UNKNOWN for code in self._codes]
        symbols = set()
        if fonts := set(filter(_symbols, self._fonts.values())):
            for index, character in enumerate(text):
                if character not in " \r\n\x02" and (font := self.font(index)) in fonts:
                    # The file may have given the meaning already.
                    if character not in _symbols(font):
                        text[index] = _shown(character, font)
                    symbols.add(index)
        for word in _WORD.finditer("".join(text)):
            if word[0].isascii() and word[0].isprintable():
                continue
            # PDFium gives an unmapped glyph's code. In a font of plain ASCII, that is right.
            failed = [
                index
                for index in range(*word.span())
                if raw.FPDFText_HasUnicodeMapError(self._handle, index) and index not in symbols
            ]
            if any(not " " <= text[index] <= "~" and text[index] != "\x02" for index in failed):
                for index in failed:
                    text[index] = UNKNOWN
            for unmapped in _UNMAPPED.finditer(word[0]):
                is_private = unmapped[0] >= "\ue000"
                text[word.start() + unmapped.start()] = (
                    _shown(unmapped[0], "") if is_private else UNKNOWN
                )
        return "".join(text)


def _shown(text: str, font: str) -> str:
    return Fonts().shown(text, (font, font))


@lru_cache(256)
def _symbols(font: str) -> str:
    """All that a symbol font shows, and nothing for a font of letters."""
    return "" if _shown("a", font) == "a" else _shown(_SYMBOL_CODES, font)


def _font_name(font: Any) -> str:
    """Without the prefix that marks a subset."""
    name = ctypes.create_string_buffer(128)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    return name.value.decode("latin-1").rpartition("+")[2].removesuffix("-Regular")
