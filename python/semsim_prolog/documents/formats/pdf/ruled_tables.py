"""Tables in a PDF whose rows, and perhaps columns, are divided by lines."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise

from semsim_prolog.documents.formats.pdf.geometry import Box, Run
from semsim_prolog.documents.formats.pdf.page import Page
from semsim_prolog.documents.formats.pdf.rules import SLACK
from semsim_prolog.documents.formats.pdf.tables import Cells
from semsim_prolog.documents.limits import MAX_COLUMNS
from semsim_prolog.documents.paragraphs import surely_wraps

# The part of a table that is on one page, or in one column of it.
Piece = dict[Box, list[Run]]
# A row's name is short. More lines than this are a column of the page.
_MOST_NAME_LINES = 10


def with_ruled_tables(pages: Sequence[Page]) -> Iterator[Run | list[Cells]]:
    """The runs, with those of each table gathered into rows. A merged cell is one list."""
    pieces: list[Piece] = []
    for item in [*(item for page in pages for item in _pieces(page)), None]:
        if pieces and isinstance(item, dict) and (more := _continuation(pieces[-1], item)):
            pieces.append(more)
            continue
        if pieces:
            rows = _rows(pieces)
            if len(rows) > 1 and any(sum(map(bool, _distinct(row))) > 1 for row in rows):
                yield rows
            else:
                yield from (run for piece in pieces for cell in piece.values() for run in cell)
            pieces = []
        if isinstance(item, dict):
            pieces.append(item)
        elif item:
            yield item


def _pieces(page: Page) -> Iterator[Run | Piece]:
    piece: Piece = {}
    bounds = page.bounds
    for found, group in groupby(page.runs, page.rules.cell):
        runs = list(group)
        cells = _cells(*found, runs) if found else {}
        if piece and not (
            found and cells and _is_in_table(found[0], next(reversed(piece)), bounds)
        ):
            yield piece
            piece = {}
        if not (found and cells):
            yield from runs
            continue
        bounds = Box.union([bounds, found[0]]) if piece else found[0]
        # A table may be inside a cell, whose own text then makes a row above it.
        if piece and (outer := next(reversed(piece))).grown(-1, -1).encloses(found[0]):
            piece[outer._replace(bottom=found[0].top)] = piece.pop(outer)
        for box, cell in cells.items():
            piece.setdefault(box, []).extend(cell)
    if piece:
        yield piece


def _is_in_table(cell: Box, last: Box, table: Box) -> bool:
    """An empty cell has no runs, so the next one need not touch those before it."""
    is_next_column = cell.left > table.right + SLACK and cell.top < last.top - SLACK
    return (
        table.top - SLACK <= cell.bottom
        and cell.top <= table.bottom + 2 * SLACK
        and not is_next_column
    )


def _cells(box: Box, is_walled: bool, runs: list[Run]) -> Piece:
    """A row with no upright lines is divided where its text moves on to the right for good."""
    if is_walled:
        return {box: runs} if len(runs) < 30 or box.height < 2 * box.width else {}
    lefts = list(accumulate((run.left for run in reversed(runs)), min))[::-1]
    rights = list(accumulate((run.right for run in runs), max))
    cuts = [at for at in range(1, len(runs)) if lefts[at] > rights[at - 1] + runs[at].size / 2]
    if not cuts:
        is_indented = lefts[0] > box.left + box.width / 5
        is_centred = abs(runs[0].box.middle[0] - box.middle[0]) < SLACK
        if len(runs) > (60 if is_indented else 3) or _has_columns(runs):
            return {}
        return {box._replace(left=lefts[0]) if is_indented and not is_centred else box: runs}
    if cuts[0] > _MOST_NAME_LINES:
        return {}
    starts = [box.left, *(lefts[cut] for cut in cuts)]
    ends = [*(rights[cut - 1] + SLACK for cut in cuts), box.right]
    parts = (runs[start:end] for start, end in pairwise([0, *cuts, len(runs)]))
    return {
        box._replace(left=left, right=right): part
        for left, right, part in zip(starts, ends, parts, strict=True)
    }


def _has_columns(runs: list[Run]) -> bool:
    return any(abs(a.y - b.y) < 1 and b.left - a.right > 3 * a.size for a, b in pairwise(runs))


def _continuation(piece: Piece, following: Piece) -> Piece | None:
    """`following` in line with `piece`, if it is the same table on a new page or column."""
    last, first = next(reversed(piece.values()))[-1], next(iter(following.values()))[0]
    before, after = Box.union(piece), Box.union(following)
    if last.page == first.page and first.y > last.y:
        return None
    if abs(before.width - after.width) < SLACK:
        shift = before.left - after.left
        return {
            box._replace(left=box.left + shift, right=box.right + shift): runs
            for box, runs in following.items()
        }
    is_aligned = min(abs(before.left - after.left), abs(before.right - after.right)) < SLACK
    return following if is_aligned else None


def _edges(extents: Iterable[tuple[float, float]]) -> list[float]:
    """Where columns or rows start: only after some cell of the one before has ended."""
    edges: list[float] = []
    ended = -math.inf
    for start, end in sorted(extents):
        if start >= ended - SLACK:
            edges.append(start)
            ended = end
        ended = min(ended, end)
    return edges


def _rows(pieces: list[Piece]) -> list[Cells]:
    lefts = _edges((box.left, box.right) for piece in pieces for box in piece)
    if len(lefts) > MAX_COLUMNS:
        return []
    rows: list[Cells] = []
    for piece in pieces:
        tops = _edges((box.top, box.bottom) for box in piece)
        grid: list[Cells] = [[[] for _ in lefts] for _ in tops]
        # Cells may overlap, so the smaller are put in last. If one is lost, this is no table.
        for box in sorted(piece, key=lambda box: -box.width * box.height):
            cell = list(piece[box])
            first, top = bisect_right(lefts, box.left) - 1, bisect_right(tops, box.top) - 1
            last = max(first + 1, bisect_left(lefts, box.right - SLACK))
            for row in grid[top : max(top + 1, bisect_left(tops, box.bottom - SLACK))]:
                row[first:last] = [cell] * (last - first)
        if sum(len(cell) for cell in _distinct(c for row in grid for c in row)) < sum(
            map(len, piece.values())
        ):
            return []
        rows += _after_break(rows, grid) if rows else grid
    return rows


def _after_break(above: list[Cells], rows: list[Cells]) -> list[Cells]:
    """Without a repeated head, or the rest of a row that the page's end cut."""
    for head in above[:3]:
        if not rows or _texts(rows[0]) != _texts(head):
            break
        rows = rows[1:]
    if not rows:
        return rows
    pairs = list(zip(above[-1], rows[0], strict=True))
    wraps = [surely_wraps(a[-1].text, b[0].text) for a, b in pairs if a and b]
    if _joins(above[-1]) != _joins(rows[0]):
        return rows
    if all(pairs[0]) and not (all(wraps) and any(len(cell) > 1 for cell in above[-1])):
        return rows
    for cell, rest in {id(rest): (cell, rest) for cell, rest in reversed(pairs)}.values():
        cell += rest
    return rows[1:]


def _joins(row: Cells) -> list[bool]:
    return [cell is following for cell, following in pairwise(row)]


def _distinct(cells: Iterable[list[Run]]) -> Cells:
    return list({id(cell): cell for cell in cells}.values())


def _texts(row: Cells) -> list[str]:
    return [run.text for cell in row for run in cell]
