"""What a PDF's page paints besides its letters: lines, shapes and pictures."""

import ctypes
import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pypdfium2.raw as raw
from pypdfium2 import PdfBitmap, PdfMatrix

from semsim_prolog.documents.formats.pdf.geometry import Box, Frame, Point

Colour = tuple[int, int, int, int]
WHITE = (255, 255, 255, 255)
# Anything thinner is a line.
THICKEST_RULE = 3.2
# The size of a tick or a tick box.
LARGEST_MARK = 20
# A larger picture is compared as it is stored, since unpacking it would take too much memory.
_MOST_PIXELS = 16_000_000
_THUMBNAIL = 96
_TALLEST_FIELD = 30
_UNMOVED = PdfMatrix()


@dataclass(slots=True, eq=False)
class Shape:
    """A picture, a gradient or one connected piece of a path. It hides those of lower `order`."""

    order: int
    box: Box
    points: list[Point]
    fill: Colour | None = None
    stroke: Colour | None = None
    # Its sides are level or upright, though its corners may be rounded.
    is_square: bool = True
    picture: bytes = b""

    @property
    def is_rule(self) -> bool:
        width, height = self.box.width, self.box.height
        return min(width, height) < THICKEST_RULE and (
            self.is_square or max(width, height) > LARGEST_MARK
        )


def colour(getter: Any, item: Any) -> Colour:
    red, green, blue, alpha = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint()
    if not getter(item, red, green, blue, alpha):
        return 0, 0, 0, 255
    return red.value, green.value, blue.value, alpha.value


def lightness(shade: Colour) -> float:
    """From 0 for black to 1 for white, when painted on white."""
    return 1 - (1 - sum(shade[:3]) / 765) * shade[3] / 255


class Painting:
    """`texts` gives the order and the enclosing matrix of each text object, by its address."""

    def __init__(self, page: Any, frame: Frame) -> None:
        self._page, self._frame = page, frame
        self.shapes: list[Shape] = []
        self.texts: dict[bytes, tuple[int, PdfMatrix]] = {}
        self.fonts: dict[bytes, Any] = {}
        self.pasted: set[bytes] = set()
        self._order = 0
        self._clips: dict[bytes, Box] = {}
        self._x, self._y = ctypes.c_float(), ctypes.c_float()
        handle = page.raw
        for index in range(raw.FPDFPage_CountObjects(handle)):
            self._add(raw.FPDFPage_GetObject(handle, index), _UNMOVED)

    def _add(self, item: Any, outer: PdfMatrix) -> None:
        self._order += 1
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            self.texts[bytes(item)] = self._order, outer
            font = raw.FPDFTextObj_GetFont(item)
            self.fonts[bytes(font)] = font
        elif not raw.FPDFPageObj_GetIsActive(item, active := ctypes.c_int()) or not active:
            return
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            matrix = _matrix(item).multiply(outer)
            is_small = self._bounds(item, outer).height < _TALLEST_FIELD
            for index in range(raw.FPDFFormObj_CountObjects(item)):
                self._add(inner := raw.FPDFFormObj_GetObject(item, index), matrix)
                if is_small:
                    self.pasted.add(bytes(inner))
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            self.shapes += self._pieces(item, _matrix(item).multiply(outer))
        else:
            box = self._bounds(item, outer)
            shape = Shape(self._order, box, [box[:2], box[2:]], fill=(128, 128, 128, 255))
            if kind == raw.FPDF_PAGEOBJ_IMAGE and not shape.is_rule:
                shape.picture = self._picture(item)
            self.shapes.append(shape)

    def _bounds(self, item: Any, outer: PdfMatrix) -> Box:
        edges = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(item, *edges)
        return self._frame.box(*outer.on_rect(*(edge.value for edge in edges)))

    def _point(self, segment: Any, matrix: PdfMatrix) -> Point:
        raw.FPDFPathSegment_GetPoint(segment, self._x, self._y)
        return self._frame.point(*matrix.on_point(self._x.value, self._y.value))

    def _pieces(self, path: Any, matrix: PdfMatrix) -> Iterator[Shape]:
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(path, filled, stroked)
        fill = colour(raw.FPDFPageObj_GetFillColor, path) if filled else None
        stroke = colour(raw.FPDFPageObj_GetStrokeColor, path) if stroked else None
        if not (fill and fill[3]) and not (stroke and stroke[3]):
            return
        width = ctypes.c_float()
        raw.FPDFPageObj_GetStrokeWidth(path, width)
        reach = width.value * abs(matrix.a * matrix.d - matrix.b * matrix.c) ** 0.5 / 2
        pieces: list[list[tuple[Point, int]]] = []
        for index in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            kind = raw.FPDFPathSegment_GetType(segment)
            if kind == raw.FPDF_SEGMENT_MOVETO or not pieces:
                pieces.append([])
            pieces[-1].append((self._point(segment, matrix), kind))
        for piece in (piece for piece in pieces if len(piece) > 1):
            points = [point for point, _ in piece]
            box = Box.around(points)
            shape = Shape(self._order, box, points, fill, stroke, _is_square(piece, box))
            if stroke and shape.is_rule and 2 * reach > THICKEST_RULE:
                is_level = box.width > box.height
                shape.box = box.grown(reach * (not is_level), reach * is_level)
                shape.points, shape.fill = [shape.box[:2], shape.box[2:]], stroke
            yield shape

    def _picture(self, image: Any) -> bytes:
        """Its pixels, and a thumbnail for what its mask and palette make of them."""
        width, height = ctypes.c_uint(), ctypes.c_uint()
        raw.FPDFImageObj_GetImagePixelSize(image, width, height)
        is_huge = width.value * height.value > _MOST_PIXELS
        read = raw.FPDFImageObj_GetImageDataRaw if is_huge else raw.FPDFImageObj_GetImageDataDecoded
        stored = ctypes.create_string_buffer(read(image, None, 0))
        read(image, stored, len(stored))
        digest = hashlib.sha256(stored)
        if width.value * height.value < _MOST_PIXELS / 8:
            placed = _matrix(image)
            raw.FPDFPageObj_SetMatrix(image, PdfMatrix(_THUMBNAIL, 0, 0, _THUMBNAIL).to_raw())
            bitmap = raw.FPDFImageObj_GetRenderedBitmap(self._page.pdf, self._page, image)
            raw.FPDFPageObj_SetMatrix(image, placed.to_raw())
            if bitmap:
                digest.update(PdfBitmap.from_raw(bitmap).to_numpy().tobytes())
        return digest.digest()

    def clip(self, text: Any) -> Box | None:
        """The bounds of the innermost clipping path of a text object."""
        clip = raw.FPDFPageObj_GetClipPath(text)
        last = raw.FPDFClipPath_CountPaths(clip) - 1
        if last < 0 or not (first := raw.FPDFClipPath_GetPathSegment(clip, last, 0)):
            return None
        if bytes(first) not in self._clips:
            outer = self.texts[bytes(text)][1]
            self._clips[bytes(first)] = Box.around(
                self._point(raw.FPDFClipPath_GetPathSegment(clip, last, index), outer)
                for index in range(raw.FPDFClipPath_CountPathSegments(clip, last))
            )
        return self._clips[bytes(first)]


def _matrix(item: Any) -> PdfMatrix:
    raw.FPDFPageObj_GetMatrix(item, matrix := raw.FS_MATRIX())
    return PdfMatrix.from_raw(matrix)


def _is_square(piece: list[tuple[Point, int]], box: Box) -> bool:
    """Whether level and upright lines make up most of it, with no slant but at its corners."""
    straight = 0.0
    for ((x0, y0), _), ((x1, y1), kind) in pairwise(piece):
        across, down = abs(x1 - x0), abs(y1 - y0)
        if kind == raw.FPDF_SEGMENT_LINETO and min(across, down) < 0.2:
            straight += across + down
        elif min(across, down) > (1.6 if kind == raw.FPDF_SEGMENT_LINETO else 10):
            return False
    # A letter that is drawn as an outline has lines inside its bounds as well.
    core = box.grown(-0.3 * box.width, -0.3 * box.height)
    is_hollow = min(box.width, box.height) < 1 or not any(core.holds(*p) for p, _ in piece)
    return straight >= 0.6 * max(box.width, box.height) and is_hollow
