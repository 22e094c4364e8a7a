"""The runs of words on a PDF's page, in the order in which they were drawn."""

import ctypes
import math
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pypdfium2.raw as raw

from semsim_prolog.documents.extract import BULLET, SUPERSCRIPTS
from semsim_prolog.documents.limits import Allowance
from semsim_prolog.documents.markers import Marker

# PDFium writes a hyphen at a line's end as one of these, with no break after it.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_HYPHENS = str.maketrans("\x02\ufffe", "--")
_TYPEWRITER = re.compile(rb"mono(?!type)|courier|consol|menlo|cmtt", re.IGNORECASE)
# In ems.
_WIDEST_SPACE = 1.2
_LAST_DIGITS = re.compile(r"(\d{1,3})[.,;:)]?$")


@dataclass(slots=True, eq=False)
class Run:
    """Words on one baseline with no wide gap. `y` grows downwards. Lengths are in points."""

    text: str
    page: int
    left: float
    right: float
    y: float
    size: float
    first_word: float
    bold: bool
    typewriter: bool
    bulleted: bool = False


def _gap(word: Run, following: Run) -> float | None:
    """In ems, if they are on one line."""
    size = max(word.size, following.size)
    if abs(following.y - word.y) > 0.6 * size or following.left < word.left:
        return None
    return (following.left - word.right) / size


def _justified_lines(words: list[Run], gaps: list[float | None]) -> Iterator[slice]:
    """Their spaces may be wide, but are all equal, except the one after a clause number."""
    starts = [index for index, gap in enumerate(gaps[: len(words)]) if gap is None]
    for start, end in pairwise([*starts, len(words)]):
        first = start + 1 + bool(Marker.opening(words[start].text + " A"))
        spaces = [gap for gap in gaps[first:end] if gap is not None]
        is_prose = all(any(map(str.isalpha, word.text)) for word in words[end - 2 : end])
        if len(spaces) > 1 and max(spaces) - min(spaces) < 0.15 and (is_prose or spaces[0] < 3):
            yield slice(start, end)


def _extend(run: Run, word: Run, gap: float) -> None:
    if run.text == "o" and run.typewriter > word.typewriter:
        run.text = BULLET  # as Word draws its second level
    elif run.text.isdigit() and word.y - run.y > 0.2 * run.size:
        run.text = run.text.translate(SUPERSCRIPTS)
    width = max(1.0, (word.right - word.left) / len(word.text))
    spaces = max(1, min(80, round((word.left - run.right) / width))) if word.typewriter else 1
    if run.y - word.y > 0.2 * run.size and word.size < run.size and gap < 0.15:
        run.text += word.text.translate(SUPERSCRIPTS)
    else:
        run.text += " " * spaces + word.text
    if word.size > run.size and run.text.count(" ") <= 1:
        run.size, run.y = word.size, word.y
    run.right = word.right
    run.bold &= word.bold
    run.typewriter &= word.typewriter


class Page:
    def __init__(self, page: Any, number: int, allowance: Allowance) -> None:
        self._number = number
        self._layer = page.get_textpage()
        self._handle = self._layer.raw
        codes = [raw.FPDFText_GetUnicode(self._handle, i) for i in range(self._layer.count_chars())]
        self._text = "".join(chr(code) if 0 < code < 0x110000 else "\ufffd" for code in codes)
        allowance.spend(self._text)
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._font = ctypes.create_string_buffer(128)

        # Measure along the page's writing, however the page is turned.
        words = list(_WORD.finditer(self._text))
        self._along = (1.0, 0.0)
        if words:
            raw.FPDFText_GetMatrix(self._handle, words[len(words) // 2].start(), self._matrix)
            angle = round(math.atan2(self._matrix.b, self._matrix.a) / (math.pi / 2)) * math.pi / 2
            self._along = (math.cos(angle), math.sin(angle))
        self.left, self.top, self.right, self.bottom = self._turned(*page.get_bbox())
        self.runs = self._runs(words)
        self.pictured = 0.0
        self._read_drawings(page)
        self._layer.close()

    def _turned(self, x0: float, y0: float, x1: float, y1: float) -> tuple[float, ...]:
        cos, sin = self._along
        left, right = sorted((x0 * cos + y0 * sin, x1 * cos + y1 * sin))
        top, bottom = sorted((x0 * sin - y0 * cos, x1 * sin - y1 * cos))
        return left, top, right, bottom

    def _edges(self, index: int) -> tuple[float, ...]:
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        return self._turned(box.left, box.bottom, box.right, box.top)

    def _baseline(self, index: int) -> float:
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        return self._x.value * self._along[1] - self._y.value * self._along[0]

    def _look(self, index: int) -> tuple[float, bool, bool]:
        """A character's size, and whether it is bold and of fixed width."""
        raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
        scale = math.hypot(self._matrix.c, self._matrix.d)
        size = abs(raw.FPDFText_GetFontSize(self._handle, index)) * scale
        raw.FPDFText_GetFontInfo(self._handle, index, self._font, len(self._font), None)
        font = self._font.value
        return max(size, 1.0), b"bold" in font.lower(), _TYPEWRITER.search(font) is not None

    def _word(self, word: re.Match[str]) -> Run:
        start = word.start()
        left, right = self._edges(start)[0], self._edges(word.end() - 1)[2]
        y, (size, bold, typewriter) = self._baseline(start), self._look(start)
        text = word[0].translate(_HYPHENS)
        digits = _LAST_DIGITS.search(text)
        if digits and y - self._baseline(start + digits.start()) > 0.2 * size:
            text = text[: digits.start()] + digits[0].translate(SUPERSCRIPTS)
        return Run(text, self._number, left, right, y, size, right - left, bold, typewriter)

    def _runs(self, matches: list[re.Match[str]]) -> list[Run]:
        words = [self._word(match) for match in matches]
        gaps = [None, *map(_gap, words, words[1:])]
        # Where spaces are drawn, a gap with none drawn in it may lie between two cells.
        drawn = [not raw.FPDFText_IsGenerated(self._handle, each.start() - 1) for each in matches]
        if sum(drawn) < len(words) / 3:
            drawn = [True] * len(words)
        wide = [
            gap is not None and gap > (_WIDEST_SPACE if spaced else _WIDEST_SPACE / 2.5)
            for gap, spaced in zip(gaps, drawn, strict=False)
        ]
        for line in _justified_lines(words, gaps):
            wide[line] = [False] * len(wide[line])
        columns = {round(word.left) for word, apart in zip(words, wide, strict=True) if apart}
        runs: list[Run] = []
        for word, gap, spaced, apart in zip(words, gaps, drawn, wide, strict=False):
            if gap is None:
                runs.append(word)
                continue
            run = runs[-1]
            apart = apart or (not spaced and round(word.left) in columns)
            is_marker = (
                " " not in run.text
                and gap < 4
                and (run.text == "o" or Marker.opening(run.text + " A"))
            )
            if apart and not is_marker and not (run.typewriter and word.typewriter):
                runs.append(word)
            else:
                _extend(run, word, gap)
        return runs

    def _read_drawings(self, page: Any) -> None:
        """Browsers draw a bullet as a shape, so a dot just before a line is taken for one."""
        runs = sorted(self.runs, key=lambda run: run.y)
        baselines = [run.y for run in runs]
        area = max(1.0, (self.right - self.left) * (self.bottom - self.top))
        for drawing in page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE]):
            left, top, right, bottom = self._turned(*drawing.get_bounds())
            width, height = right - left, bottom - top
            if drawing.type == raw.FPDF_PAGEOBJ_IMAGE:
                self.pictured += width * height / area
            elif 1.5 < width < 9 and abs(width - height) < 1:
                first = bisect_left(baselines, top)
                for run in runs[first : first + 4]:
                    if run.y - bottom < 0.6 * run.size and 0 < run.left - right < 2 * run.size:
                        run.bulleted = not run.text.startswith(BULLET)
