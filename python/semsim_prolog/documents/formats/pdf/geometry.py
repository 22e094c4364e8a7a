"""Positions on a PDF's page, in points, measured along its writing. `y` grows downwards."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from semsim_prolog.documents.extract import Anchor, Gap

T = TypeVar("T")
Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def union(cls, boxes: Iterable["Box"]) -> "Box":
        return cls.around(corner for box in boxes for corner in (box[:2], box[2:]))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def meets(self, other: "Box") -> bool:
        is_across = self.left <= other.right and other.left <= self.right
        return is_across and self.top <= other.bottom and other.top <= self.bottom

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def encloses(self, other: "Box") -> bool:
        return self.holds(other.left, other.top) and self.holds(other.right, other.bottom)


class Frame:
    """Turns PDF coordinates so that writing at `degrees` runs from left to right."""

    def __init__(self, degrees: int) -> None:
        self.degrees = degrees
        radians = math.radians(degrees)
        self._cos, self._sin = round(math.cos(radians), 12), round(math.sin(radians), 12)

    def point(self, x: Any, y: Any) -> tuple[Any, Any]:
        """Turning is its own inverse, so this also gives a point's PDF coordinates back."""
        return x * self._cos + y * self._sin, x * self._sin - y * self._cos

    def box(self, x0: float, y0: float, x1: float, y1: float) -> Box:
        if not self.degrees and x0 <= x1 and y0 <= y1:
            return Box(x0, -y1, x1, -y0)
        return Box.around(self.point(x, y) for x in (x0, x1) for y in (y0, y1))


class Grid(Generic[T]):
    """Finds the things at a place on the page without looking at all of them."""

    def __init__(self, page: Box, things: Iterable[tuple[Box, T]]) -> None:
        self._page = page
        self._things = list(things)
        self._width, self._height = max(80, page.width / 8), max(16, page.height / 48)

    @cached_property
    def _cells(self) -> dict[tuple[float, float], list[int]]:
        """A small thing is only in the cell of its top left corner."""
        cells = defaultdict(list)
        width, height = self._width, self._height
        for index, ((left, top, right, bottom), _) in enumerate(self._things):
            if right - left <= width and bottom - top <= height:
                cells[left // width, top // height].append(index)
            else:
                for cell in self._under(left, top, right, bottom):
                    cells[cell].append(index)
        return cells

    def _under(self, *edges: float) -> Iterator[tuple[int, int]]:
        page, width, height = self._page, self._width, self._height
        left, top = max(edges[0], page.left - width), max(edges[1], page.top - height)
        right, bottom = min(edges[2], page.right), min(edges[3], page.bottom)
        columns = range(int(left // width), int(right // width) + 1)
        return product(columns, range(int(top // height), int(bottom // height) + 1))

    def at(self, box: Box) -> list[T]:
        """What meets `box`, in the order given."""
        if not self._things:
            return []
        cells = self._cells
        under = self._under(box.left - self._width, box.top - self._height, box.right, box.bottom)
        near = {index for cell in under if cell in cells for index in cells[cell]}
        return [self._things[i][1] for i in sorted(near) if self._things[i][0].meets(box)]


@dataclass(slots=True, eq=False)
class Run:
    """A word, or words on one baseline `y` with no wide gap. Its `anchors` index its text."""

    text: str
    page: int
    left: float
    right: float
    y: float
    size: float
    first_word: float
    bold: bool = False
    typewriter: bool = False
    bulleted: bool = False
    # Pale or translucent, as a watermark is.
    faint: bool = False
    # It is in a small piece of content of its own, as a flattened form's value is.
    pasted: bool = False
    # A space is drawn before it.
    spaced: bool = True
    # It belongs to the word before it, however far away that is.
    attached: bool = False
    anchors: Sequence[Anchor] = ()

    @property
    def box(self) -> Box:
        return Box(self.left, self.y - 0.75 * self.size, self.right, self.y + 0.2 * self.size)

    def add(self, other: "Run", between: str) -> None:
        self.text += between
        if other.anchors:
            shift = len(self.text)
            moved = [a._replace(start=a.start + shift, end=a.end + shift) for a in other.anchors]
            self.anchors = [*self.anchors, *moved]
        self.text += other.text


class Figure(NamedTuple):
    """Something on a page that cannot be read."""

    box: Box
    gap: Gap
