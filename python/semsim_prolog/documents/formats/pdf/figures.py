"""What the shapes on a PDF's page are: layout, bullets, tick boxes, pictures or drawings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from semsim_prolog.documents.extract import BULLET, TICKED, UNTICKED, Gap
from semsim_prolog.documents.formats.pdf.annotations import Field
from semsim_prolog.documents.formats.pdf.geometry import Box, Figure, Grid, Run
from semsim_prolog.documents.formats.pdf.paint import LARGEST_MARK, Shape, lightness

PICTURE, DRAWING = "a picture", "a drawing"
# Shapes are gathered into figures on a grid with this many cells along the page's longer side.
_CELLS = 200


class Figures:
    """Lines, frames and shading are layout, unless they are part of a drawing."""

    def __init__(self, shapes: Sequence[Shape], words: Sequence[Run], bounds: Box) -> None:
        self.found: list[Figure] = []
        self.ticks: list[Field] = []
        self._bounds = bounds
        shapes = [shape for shape in shapes if shape.box.meets(bounds)]
        marks = [shape for shape in shapes if not shape.is_rule]
        self._words = Grid(bounds, ((word.box, word) for word in (words if marks else ())))
        self._shapes = Grid(bounds, ((shape.box, shape) for shape in (shapes if marks else ())))
        pictures = [shape for shape in marks if shape.picture]
        for picture in pictures:
            self._add(PICTURE, picture.box, picture.picture)
        marks = [shape for shape in marks if not shape.picture and not self._is_bullet(shape)]
        read = self._read_tick_boxes(marks)
        marks = [shape for shape in marks if shape not in read]
        drawn = [shape for shape in marks if not shape.is_square and not _is_white(shape)]
        for group in self._gathered([*drawn, *self._blocks(marks)]):
            box = Box.union(shape.box for shape in group)
            around = box.grown(1, 1)
            parts = [shape for shape in self._shapes.at(around) if around.encloses(shape.box)]
            self._add(DRAWING, box, repr([_outline(part, box) for part in parts]).encode())

    def _add(self, reason: str, box: Box, content: bytes) -> None:
        if max(box.width, box.height) < LARGEST_MARK:
            # A tick says nothing by its shape: what counts is which words it stands by.
            x, y = box.middle
            line = self._words.at(Box(self._bounds.left, y, self._bounds.right, y))
            before = max((w for w in line if w.left < x), key=lambda w: w.left, default=None)
            after = min((w for w in line if w.left >= x), key=lambda w: w.left, default=None)
            near = [word.text for word in (before, after) if word and not word.text.isdigit()]
            is_in_column = before is not None and box.left - before.right > 2 * before.size
            content += repr((near, is_in_column and round(x / 12))).encode()
        self.found.append(Figure(box, Gap.of(reason, content)))

    def _is_bullet(self, shape: Shape) -> bool:
        """Browsers draw a bullet as a shape, so a dot just before a line is taken for one."""
        box = shape.box
        if not 1.5 < box.width < 9 or abs(box.width - box.height) > 1:
            return False
        if not shape.is_square and len(shape.points) < 12:
            return False
        beside = self._words.at(box._replace(left=box.right, right=box.right + 30))
        word = min(beside, key=lambda word: word.left, default=None)
        if not word or not 0 < word.left - box.right < 2 * word.size or box.width > word.size / 2:
            return False
        word.bulleted = not word.text.startswith(BULLET)
        return True

    def _read_tick_boxes(self, shapes: list[Shape]) -> set[Shape]:
        """A small square or circle beside words is ticked if a mark is in it."""
        read: set[Shape] = set()
        for shape in shapes:
            box = shape.box
            is_small = 6 <= box.width < LARGEST_MARK and abs(box.width - box.height) < 1
            if shape in read or not is_small or not (shape.is_square or _is_round(shape)):
                continue
            if not self._words.at(box.grown(3 * box.width, -box.height / 3)):
                continue
            around, core = box.grown(box.width / 2, box.width / 2), box.grown(-1.6, -1.6)
            parts = [s for s in self._shapes.at(box) if around.encloses(s.box) and not s.picture]
            frames = [s for s in parts if s.box.encloses(core) and (s.is_square or _is_round(s))]
            marks = [s for s in parts if s not in frames and core.holds(*s.box.middle)]
            is_open = any(s.stroke and (not s.fill or lightness(s.fill) > 0.9) for s in frames)
            is_open = is_open and all(not s.fill or lightness(s.fill) > 0.9 for s in frames)
            # A browser fills a ticked box with colour.
            is_filled = bool(frames) and any(_is_white(s) and not s.is_square for s in marks)
            if not (is_open or is_filled) or len(marks) > 2:
                continue
            read.update(parts)
            if not any(core.holds(*word.box.middle) for word in self._words.at(core)):
                self.ticks.append(Field(box, TICKED if marks else UNTICKED))
        return read

    def _blocks(self, shapes: list[Shape]) -> Iterator[Shape]:
        """Filled rectangles that are no shading: a chart's bars, or a box that blacks out words."""
        filled = [s for s in shapes if s.is_square and s.fill and not _is_white(s)]
        empty = [s for s in filled if not self._words.at(s.box.grown(-1, -1))]
        shades = {shape.fill for shape in set(filled).difference(empty)}
        lengths: defaultdict[tuple[object, ...], set[int]] = defaultdict(set)
        for shape in empty:
            for base, length in _as_bar(shape.box):
                lengths[base].add(length)
        for shape in empty:
            box, page = shape.box, self._bounds
            is_bar = any(len(lengths[base]) > 1 for base, _ in _as_bar(box))
            is_band = (
                box.width < 5 or box.width > 0.6 * page.width or box.height > 0.6 * page.height
            )
            is_dark = shape.fill is not None and lightness(shape.fill) < 0.7
            if is_bar or (is_dark and not is_band and shape.fill not in shades):
                yield shape

    def _gathered(self, shapes: list[Shape]) -> list[list[Shape]]:
        """Shapes that are close together."""
        if len(shapes) < 2:
            return [shapes] if shapes else []
        from scipy import ndimage

        page = self._bounds
        scale = _CELLS / max(1, page.width, page.height)
        corners = np.array([shape.box for shape in shapes])
        # Measured from the shapes and not the page, so that they fall alike wherever they are.
        origin = np.maximum(corners[:, :2].min(axis=0), page[:2])
        cells = np.clip((corners - np.tile(origin, 2)) * scale + 0.37, 0, _CELLS).astype(int)
        covered = np.zeros((_CELLS + 3, _CELLS + 3), bool)
        for left, top, right, bottom in cells:
            covered[top : bottom + 2, left : right + 2] = True
        labels, _ = ndimage.label(covered)
        groups = defaultdict(list)
        for shape, (left, top, _, _) in zip(shapes, cells, strict=True):
            groups[labels[top, left]].append(shape)
        return list(groups.values())


def _is_white(shape: Shape) -> bool:
    return all(lightness(shade) > 0.98 for shade in (shape.fill, shape.stroke) if shade)


def _is_round(shape: Shape) -> bool:
    (x, y), radius = shape.box.middle, shape.box.width / 2
    reaches = (np.hypot(px - x, py - y) for px, py in shape.points)
    return len(shape.points) > 11 and all(0.9 * radius < each < 1.2 * radius for each in reaches)


def _as_bar(box: Box) -> list[tuple[tuple[object, ...], int]]:
    """Its base line, thickness and length, if it stood upright and if it lay level."""
    width, height = round(box.width), round(box.height)
    return [(("up", round(box.bottom), width), height), (("level", round(box.left), height), width)]


def _outline(shape: Shape, figure: Box) -> tuple[object, ...]:
    # Whole points, cut where coordinates seldom fall, so that rounding errors don't show.
    points = [(int(x - figure.left + 9.37), int(y - figure.top + 9.37)) for x, y in shape.points]
    return points, shape.fill, shape.stroke, shape.picture
