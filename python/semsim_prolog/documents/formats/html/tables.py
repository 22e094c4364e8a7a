"""Tables and description lists as rows of cells, apart from the rows that only lay out a page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from semsim_prolog.documents.extract import Cell, Line, Part, Table
from semsim_prolog.documents.formats.html.boxes import Box, Piece, integer
from semsim_prolog.documents.limits import MAX_CELLS, MAX_COLUMNS, too_large
from semsim_prolog.documents.traced import Traced

Read = Callable[[Sequence[Box | Piece]], list[Part]]

_GROUPS = {"thead": 0, "tbody": 1, "tfoot": 2}
# Writers give a huge span to mean all of the columns.
_WIDEST_SPAN = 20
_LONGEST_LABEL = 100


class _Given(NamedTuple):
    """A cell as the markup gives it."""

    box: Box
    parts: list[Part]
    cell: Cell


def table_parts(name: str, table: Box, read: Read) -> list[Part]:
    groups = sorted(_boxes(table, *_GROUPS), key=lambda group: _GROUPS[group.tag])
    parts = read([*_boxes(table, "caption")])
    given = [
        (group, [_given(cell, read) for cell in _boxes(row, "td", "th")])
        for group in groups
        for row in _boxes(group, "tr")
    ]
    is_head = [
        group.tag == "thead" or all(each.box.tag == "th" for each in row)
        for group, row in given
        if row
    ]
    head_rows = [*is_head, False].index(False)
    rows = [row for _, row in given if row]
    is_layout = table.attributes.get("role") in ("presentation", "none")
    is_column = all(len(row) == 1 for row in rows)
    headless = all(row[0].box.tag == "th" for row in rows)
    placed = zip(rows, _grid(name, given), strict=True)
    for flows, run in groupby(
        placed, lambda row: not head_rows and (is_column or _lays_out(row[0], is_layout))
    ):
        if flows:
            parts += _flowed([each for row, _ in run for each in row])
        else:
            parts.append(Table([cells for _, cells in run], head_rows, headless))
    return _each_cell_once(parts)


def description_parts(description_list: Box, read: Read) -> list[Part]:
    """A row for each description, beside the terms that it describes."""
    entries: list[tuple[list[Part], list[list[Part]]]] = []
    for child in _ungrouped(description_list):
        is_term = isinstance(child, Box) and child.tag == "dt"
        content = read([child])
        if content and (not entries or (is_term and entries[-1][1])):
            entries.append(([], []))
        if content and is_term:
            entries[-1][0].extend(content)
        elif content:
            entries[-1][1].append(content)
    parts: list[Part] = []
    for terms, descriptions in entries:
        described = [part for each in descriptions for part in each]
        if not terms or not described or any(map(_is_structure, described)):
            parts += terms + described
            continue
        if not parts or not isinstance(parts[-1], Table) or not parts[-1].headless:
            parts.append(Table([], headless=True))
        term, table = Cell(as_lines(terms)), parts[-1]
        assert isinstance(table, Table)
        table.rows += ([term, Cell(as_lines(each))] for each in descriptions)
    return parts


def as_lines(parts: Sequence[Part]) -> list[Line]:
    """For a cell, which can hold no table: each row of one becomes a line."""
    lines: list[Line] = []
    for part in parts:
        if isinstance(part, Line):
            lines.append(part)
            continue
        seen: set[Cell] = set()
        for row in part.rows:
            own = [line for cell in dict.fromkeys(row) if cell not in seen for line in cell.lines]
            seen.update(row)
            if texts := [line for line in own if not line.gap]:
                text = Traced.join((line.text for line in texts), ", ")
                anchors = [anchor for line in texts for anchor in line.anchors]
                lines.append(replace(Line.measured(text, opens=True), anchors=anchors))
            lines += (line for line in own if line.gap)
    return lines


def _boxes(parent: Box, *tags: str) -> Iterator[Box]:
    return (each for each in parent.children if isinstance(each, Box) and each.tag in tags)


def _ungrouped(description_list: Box) -> Iterator[Box]:
    for is_box, run in groupby(description_list.children, lambda each: isinstance(each, Box)):
        for child in run if is_box else [Box("dd", {}, [*run])]:
            assert isinstance(child, Box)
            yield from _ungrouped(child) if child.tag == "div" else [child]


def _given(box: Box, read: Read) -> _Given:
    parts = read([box])
    return _Given(box, parts, Cell(as_lines(parts)))


def _grid(name: str, rows: Sequence[tuple[Box, list[_Given]]]) -> Iterator[list[Cell]]:
    """The cell at each position of each row that has any of its own."""
    widest = max([_WIDEST_SPAN, *(len(row) for _, row in rows)])
    size = 0
    for _, group in groupby(rows, lambda row: id(row[0])):
        # The cells that reach down from above, by column, each with its last row.
        reaching: dict[int, tuple[Cell, int]] = {}
        for index, row in ((index, row) for index, (_, row) in enumerate(group) if row):
            reaching = {column: each for column, each in reaching.items() if each[1] >= index}
            column = 0
            for box, _, cell in row:
                height = integer(box.attributes, "rowspan", 1) or len(rows)
                while column in reaching:
                    column += 1
                for _ in range(max(1, min(integer(box.attributes, "colspan", 1), widest))):
                    reaching.setdefault(column, (cell, index + height - 1))
                    column += 1
                if column > MAX_COLUMNS:
                    raise too_large(name, f"{MAX_COLUMNS} columns in a table")
            width = max(reaching) + 1
            if (size := size + width) > MAX_CELLS:
                raise too_large(name, f"{MAX_CELLS:,} cells in a table")
            yield [reaching[at][0] if at in reaching else Cell([]) for at in range(width)]


def _is_structure(part: Part) -> bool:
    return isinstance(part, Table) or bool(part.heading_level or part.code)


def _lays_out(row: list[_Given], is_layout: bool) -> bool:
    """Whether the row holds parts of a page side by side, and not a label with its values."""
    filled = [each.parts for each in row if each.parts]
    if any(isinstance(p, Line) and p.heading_level for parts in filled for p in parts[:-1]):
        return True
    first, *others = filled or [[]]
    label = [part for part in first if isinstance(part, Table) or not part.gap]
    if others and len(label) == 1 and isinstance(label[0], Line):
        return is_layout and len(label[0].text) > _LONGEST_LABEL
    return is_layout or any(_is_structure(part) for parts in filled for part in parts)


def _flowed(cells: list[_Given]) -> list[Part]:
    """Their cells are emptied, since one may span a later row that stays in a table."""
    for each in cells:
        each.cell.lines = []
    return [part for each in cells for part in each.parts]


def _each_cell_once(parts: list[Part]) -> list[Part]:
    """A cell that spans the rows on both sides of a row of layout stays with the first."""
    seen: set[Cell] = set()
    for table in (part for part in parts if isinstance(part, Table)):
        if seen:
            table.rows = [[Cell([]) if c in seen else c for c in row] for row in table.rows]
        seen.update(*table.rows)
    return parts
