"""Which characters of a PDF's page a viewer shows.

Positions and colours only raise a doubt. It is settled by drawing the page with and without the
doubted text, so transparency, masks, clipping and layers all count as they do in a viewer.
"""

import ctypes
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as raw

from semsim_prolog.documents.formats.pdf.characters import Characters
from semsim_prolog.documents.formats.pdf.geometry import Box, Frame, Grid
from semsim_prolog.documents.formats.pdf.paint import WHITE, Painting, colour, lightness

_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
# Pixels along the page's longer side, and the least change in one that can be seen.
_PIXELS = 1600
_FAINTEST = 8
# In ems: enough for PDFium to tell two characters apart, and too little to change their line.
_RISE = 0.09


class Ink(NamedTuple):
    order: int
    lightness: float
    is_unpainted: bool
    is_in_layer: bool
    clip: Box | None


class Visibility:
    """`covers` are the places of the annotations, which are painted over the page."""

    def __init__(self, painting: Painting, bounds: Box, covers: Sequence[Box]) -> None:
        self._painting, self._bounds = painting, bounds
        solid = (shape for shape in painting.shapes if shape.fill and not shape.is_rule)
        self._solid = Grid(bounds, ((shape.box, shape) for shape in solid))
        self._covers = Grid(bounds, ((box, box) for box in covers))
        self._inks: dict[bytes, Ink] = {}
        self.has_recognised_text = False

    def ink(self, text: Any) -> Ink:
        """How a text object is painted."""
        if (ink := self._inks.get(address := bytes(text))) is None:
            shade = colour(raw.FPDFPageObj_GetFillColor, text)
            ink = self._inks[address] = Ink(
                self._painting.texts[address][0],
                lightness(shade),
                raw.FPDFTextObj_GetTextRenderMode(text) in _UNPAINTED or not shade[3],
                _is_in_layer(text),
                self._painting.clip(text),
            )
        return ink

    def is_doubtful(self, ink: Ink, box: Box) -> bool:
        """Whether a word in `box` might not be seen."""
        is_obscured = False
        for shape in self._solid.at(box):
            # Text recognition puts its words on a scan unpainted, or else under it.
            is_over = shape.order > ink.order
            if shape.picture and (
                ink.is_unpainted or (is_over and fills_page(shape.box, self._bounds))
            ):
                self.has_recognised_text = True
                return False
            is_obscured |= is_over or abs(lightness(shape.fill or WHITE) - ink.lightness) < 0.1
        if is_obscured or ink.is_unpainted or ink.is_in_layer or ink.lightness > 0.9:
            return True
        x, y = box.middle
        is_inside = self._bounds.holds(x, y) and (ink.clip is None or ink.clip.holds(x, y))
        return not is_inside or bool(self._covers.at(box))


def fills_page(box: Box, page: Box) -> bool:
    return box.width * box.height > 0.6 * page.width * page.height


def _is_in_layer(text: Any) -> bool:
    for index in range(raw.FPDFPageObj_CountMarks(text)):
        name, size = (raw.FPDF_WCHAR * 4)(), ctypes.c_ulong()
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(text, index), name, 8, size)
        if bytes(name) == "OC\0\0".encode("utf-16-le"):
            return True
    return False


def pixels(page: Any) -> Any:
    scale = _PIXELS / max(1, *page.get_size())
    return page.render(scale=scale, may_draw_forms=False).to_numpy().copy()


def unseen(page: Any, layer: Any, indices: Iterable[int]) -> Iterator[int]:
    """Those of the characters that make no difference to the page's look."""
    texts = {index: raw.FPDFText_GetTextObject(layer, index) for index in indices}
    if not texts:
        return
    rotation = page.get_rotation()
    page.set_rotation(0)
    shown = pixels(page)
    for text in texts.values():
        raw.FPDFPageObj_SetIsActive(text, False)
    bare = pixels(page)
    for text in texts.values():
        raw.FPDFPageObj_SetIsActive(text, True)
    page.set_rotation(rotation)
    frame = Frame(0)
    bounds = frame.box(*page.get_bbox())
    scale = shown.shape[1] / max(1, bounds.width)
    for index in texts:
        box = frame.box(*layer.get_charbox(index))
        # The outermost pixels may be a neighbour's.
        box = box.grown(-min(0.5, box.width / 4), 0)
        left, right = (max(0, (x - bounds.left) * scale) for x in (box.left, box.right))
        top, bottom = (max(0, (y - bounds.top) * scale) for y in (box.top, box.bottom))
        place = np.s_[int(top) : math.ceil(bottom), int(left) : math.ceil(right)]
        if np.abs(shown[place].astype(int) - bare[place]).max(initial=0) < _FAINTEST:
            yield index


def uncovered(
    page: Any, characters: Characters, hidden: set[int], painting: Painting
) -> tuple[Characters, set[int]]:
    """The page's characters again, and which of them are still hidden.

    PDFium drops a character that is drawn over an equal one, even if that one was painted out.
    So hidden text is taken off the page, or raised a little if a part of it is shown.
    """

    def key(source: Characters, index: int) -> tuple[bytes, int]:
        return bytes(source.drawer(index)), round(source.origin(index, source.frame)[0])

    def letters(source: Characters) -> Iterator[int]:
        return (index for index, each in enumerate(source.text) if not each.isspace())

    places = {key(characters, index) for index in hidden}
    shown = {bytes(characters.drawer(i)) for i in letters(characters) if i not in hidden}
    for address, index in {bytes(characters.drawer(i)): i for i in hidden}.items():
        text = characters.drawer(index)
        if address in shown:
            raw.FPDFPageObj_GetMatrix(text, matrix := raw.FS_MATRIX())
            rise = _RISE * raw.FPDFText_GetFontSize(characters.layer, index)
            raw.FPDFPageObj_Transform(text, 1, 0, 0, 1, rise * matrix.c, rise * matrix.d)
        else:
            raw.FPDFPageObj_SetIsActive(text, False)
    again = Characters(page.get_textpage(), characters.frame, painting)
    return again, {index for index in letters(again) if key(again, index) in places}
