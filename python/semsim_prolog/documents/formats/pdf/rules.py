"""The lines that are ruled on a PDF's page, and the cell that they make around a run of words."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.documents.formats.pdf.geometry import Box, Grid, Run
from semsim_prolog.documents.formats.pdf.paint import LARGEST_MARK, Shape

# In points: lines that come this close to each other meet.
SLACK = 3
# A page with more is a chart or a map. The bound keeps the search for cells short.
_MOST_RULES = 400


class Rule(NamedTuple):
    """It lies `at` a height and runs from `start` to `end`, or the same turned upright."""

    at: float
    start: float
    end: float

    def spans(self, start: float, end: float) -> bool:
        return self.start - SLACK <= start and end <= self.end + SLACK


class Rules:
    def __init__(self, shapes: Sequence[Shape], words: Sequence[Run], page: Box) -> None:
        lines = [line for shape in shapes for line in _lines(shape)]
        upright = _joined(Rule(b.middle[0], b.top, b.bottom) for b in lines if b.height > b.width)
        level = _joined(Rule(b.middle[1], b.left, b.right) for b in lines if b.height <= b.width)
        if len(level) < 2 or len(upright) + len(level) > _MOST_RULES:
            level = upright = []
        grid = Grid(page, ((word.box, word) for word in (words if level else ())))
        self._level = [rule for rule in level if not _underlines(rule, grid)]
        self._upright = [
            wall
            for wall in upright
            if any(wall.spans(r.at, r.at) and r.spans(wall.at, wall.at) for r in self._level)
        ]

    def divides(self, word: Run, following: Run) -> bool:
        first = bisect_left(self._upright, (word.right - 0.5,))
        between = self._upright[first : bisect_left(self._upright, (following.left + 0.5,))]
        return any(rule.start < word.y - word.size / 3 < rule.end for rule in between)

    def cell(self, run: Run) -> tuple[Box, bool] | None:
        """Its bounds, and whether a line is at its side. If none is, it may be a whole row."""
        if not self._level:
            return None
        x, y = run.box.middle
        walls = [rule for rule in self._upright if rule.start < y < rule.end]
        left = next((rule for rule in reversed(walls) if rule.at < x), None)
        right = next((rule for rule in walls if rule.at > x), None)
        start, end = left.at if left else run.left, right.at if right else run.right
        split = bisect_left(self._level, (y,))
        above = next((r for r in reversed(self._level[:split]) if r.spans(start, end)), None)
        below = next((r for r in self._level[split:] if r.spans(start, end)), None)
        if left and right and (above or below):
            # Where a page's end cuts a cell, it may have no line there.
            top = max(above.at if above else -math.inf, min(left.start, right.start))
            bottom = min(below.at if below else math.inf, max(left.end, right.end))
            return Box(start, top, end, bottom), True
        if above and below and above.spans(*below[1:]) and below.spans(*above[1:]):
            if not (left or right) and (self._is_closed(above) or self._is_closed(below)):
                return None
            start = max(start, above.start) if left else above.start
            end = min(end, above.end) if right else above.end
            box = Box(start, above.at, end, below.at)
            return box, box.width < above.end - above.start - SLACK
        return None

    def _is_closed(self, rule: Rule) -> bool:
        """Whether it is the side of a frame. What lies between two frames is in neither."""
        walls = self._upright[bisect_left(self._upright, (rule.start - SLACK,)) :]
        return any(w.at < rule.start + SLACK and w.spans(rule.at, rule.at) for w in walls)


def _lines(shape: Shape) -> Iterator[Box]:
    box = shape.box
    if shape.is_rule:
        yield box
    elif shape.is_square and shape.stroke and max(box.width, box.height) > LARGEST_MARK:
        yield from (box._replace(bottom=box.top), box._replace(top=box.bottom))
        yield from (box._replace(right=box.left), box._replace(left=box.right))


def _joined(pieces: Iterable[Rule]) -> list[Rule]:
    """Each cell may draw its own stretch of a line."""
    levelled: list[Rule] = []
    for piece in sorted(pieces):
        is_same = levelled and piece.at - levelled[-1].at < SLACK
        levelled.append(piece._replace(at=levelled[-1].at) if is_same else piece)
    rules: list[Rule] = []
    for piece in sorted(levelled):
        if rules and rules[-1].at == piece.at and piece.start - rules[-1].end < SLACK:
            rules[-1] = rules[-1]._replace(end=max(piece.end, rules[-1].end))
        else:
            rules.append(piece)
    return [rule for rule in rules if rule.end - rule.start > 2 * SLACK]


def _underlines(rule: Rule, words: Grid[Run]) -> bool:
    """It is just under a baseline, and ends where words do. A stop may be left out of it."""
    near = words.at(Box(rule.start, rule.at - 1.5, rule.end, rule.at))
    over = [word for word in near if 0 < rule.at - word.y < 0.3 * word.size]
    starts = any(word.left - 1 < rule.start < word.right for word in over)
    return starts and any(word.left < rule.end < word.right + word.size / 3 for word in over)
