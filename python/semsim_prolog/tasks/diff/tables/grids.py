"""The tables of two documents, as pairs of sentences for the alignment to start from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from semsim_prolog.documents import Document, Sentence
from semsim_prolog.documents.document import Grid, GridCell
from semsim_prolog.tasks.diff.alignment import Link, align
from semsim_prolog.tasks.diff.changes import Row
from semsim_prolog.tasks.diff.layout import same_but_for_layout
from semsim_prolog.tasks.diff.shifts import MARKED_UP, REORDERED
from semsim_prolog.tasks.diff.tables.entries import quoted
from semsim_prolog.tasks.diff.tables.grouping import regrouped
from semsim_prolog.tasks.diff.tables.matching import Match, Table, laid_alike, pair_tables
from semsim_prolog.tasks.diff.tables.order import displaced, is_series, lists_steps, numbers_itself
from semsim_prolog.tasks.diff.tables.spelling import are_other_names, names_another_unit
from semsim_prolog.tasks.diff.words import Words

_ELSEWHERE = "it belongs to another row or column"


class _Cell(NamedTuple):
    key: str
    cell: GridCell


class Grids:
    """`links` are for the cells of the tables that both versions have. Each sentence of those is
    in `match_of`, and `shifted` has a reason for any that says something else where it now is.
    `are_resorted` says whether rows changed places to no effect.
    """

    def __init__(self, old: Document, new: Document, words: Callable[[Sentence], Words]) -> None:
        self.links: list[Link] = []
        self.match_of: dict[Sentence, Match[_Cell]] = {}
        self.shifted: dict[Sentence, str] = {}
        self.are_resorted = False
        self._words = words
        self._positions = [{each: n for n, each in enumerate(d.contents)} for d in (old, new)]
        self._may_be_read_otherwise = old.format != new.format or old.format not in MARKED_UP
        self._linked: set[GridCell] = set()
        self._excused: set[GridCell] = set()
        self._lone_with: dict[GridCell, object] = {}
        grids = [[*dict.fromkeys(s.cell.grid for s in d.contents if s.cell)] for d in (old, new)]
        a, b = ([_table(grid, grid.head_rows) for grid in side] for side in grids)
        pairs = pair_tables(a, b, [[*map(_title, side)] for side in grids])
        for i, j in pairs:
            self._compare(grids[0][i], grids[1][j])
        self._pair_parts(grids, pairs)
        self._mark_exchanged(old, new, [(grids[0][i], grids[1][j]) for i, j in pairs])
        for positions, side in zip(self._positions, (0, 1), strict=True):
            paired = {n for link in self.links for n in link[:2][side]}
            alone = (n for each, n in positions.items() if each in self.match_of)
            for run in (range(n, n + 1) for n in alone if n not in paired):
                self.links.append(Link(range(0), run) if side else Link(run, range(0)))

    def joined(self, rows: Sequence[Row]) -> Iterator[tuple[int, Row]]:
        """The rows of the diff with their numbers. A lone row or column of a table is just one."""
        groups: dict[object, list[int]] = {}
        for n, (old, new, _) in enumerate(rows):
            cell = None if old and new else (old or new)[0].cell
            groups.setdefault(self._lone_with.get(cell, n) if cell else n, []).append(n)
        for group in groups.values():
            old, new = (tuple(s for n in group for s in rows[n][:2][side]) for side in (0, 1))
            yield group[0], Row(old, new)

    def excuses(self, row: Row) -> bool:
        """Whether it only comes of merging or unmerging equal cells."""
        return not (row.old and row.new) and (row.old or row.new)[0].cell in self._excused

    def _pair_parts(self, grids: list[list[Grid]], pairs: list[tuple[int, int]]) -> None:
        """A table with no partner may be the rest of another, as on the next page."""
        for side in (0, 1):
            partners = {pair[side]: grids[1 - side][pair[1 - side]] for pair in pairs}
            last = None
            for n, grid in enumerate(grids[side]):
                if n in partners:
                    last = grid, partners[n]
                elif last and _outline(grid) == _outline(last[0]):
                    self._compare(*((last[1], grid) if side else (grid, last[1])), is_part=True)

    def _mark_exchanged(self, old: Document, new: Document, pairs: list[tuple[Grid, Grid]]) -> None:
        """A table that follows the sentence which led into another table."""
        before, after = _leads(old), _leads(new)
        in_both = {*before.values()} & {*after.values()}
        for a, b in pairs:
            if len({before.get(a), after.get(b)} & in_both) == 2:
                self.shifted[_sentences(b)[0]] = "its table has taken the place of another"

    def _compare(self, old: Grid, new: Grid, *, is_part: bool = False) -> None:
        if self._may_be_read_otherwise and _is_divided_otherwise(old, new):
            return
        head_rows = min(old.head_rows, new.head_rows)
        tables = _table(old, head_rows, self._linked), _table(new, head_rows, self._linked)
        match = Match(*(tables if is_part else laid_alike(*tables)))
        facing = [(a, b) for i, j in match.rows for _, a, b in match.cells(i, j)]
        for i, j in match.columns:
            facing += zip_longest(match.old.heads[i][::-1], match.new.heads[j][::-1])
        for table in (match.old, match.new):
            for cells in (*table.heads, *(row.values() for row in table.rows)):
                self.match_of.update({s: match for each in cells for s in each.cell.sentences})
        self._link(facing)
        self._leave_alone(match)
        if moved := displaced(match.rows):
            is_ordered = lists_steps(match.new) or any(is_series(_title(g)) for g in (old, new))
            changed = moved if is_ordered and not numbers_itself(match.new) else regrouped(match)
            self.are_resorted |= not changed
            for _, j in changed:
                self._shift(next(iter(match.new.rows[j].values())).cell, REORDERED)

    def _link(self, facing: list[tuple[_Cell | None, _Cell | None]]) -> None:
        """A merged cell faces several others, and is linked to one of them."""
        both = [(a, b) for a, b in facing if a and b]
        taken = set()
        for a, b in sorted(both, key=lambda pair: pair[0].key != pair[1].key):
            if self._linked.isdisjoint((a.cell, b.cell)):
                self._link_cells(a, b)
                taken.add((a.key, b.key))
        wanting = set()
        for pair in facing:
            cells = [each.cell for each in pair if each]
            keys = tuple(each.key for each in pair if each)
            if len(keys) == 2 and keys[0] == keys[1]:
                self._excused.update(set(cells) - self._linked)
            elif not self._linked.issuperset(cells):
                wanting.update(cells)
            elif keys not in taken:
                self._shift(cells[-1], _ELSEWHERE)
        self._excused -= wanting

    def _link_cells(self, a: _Cell, b: _Cell) -> None:
        self._linked |= {a.cell, b.cell}
        old, new = a.cell.sentences, b.cell.sentences
        is_other = names_another_unit if b.cell.is_head else are_other_names
        if a.key != b.key and is_other(a.cell.text, b.cell.text):
            self._shift(b.cell, f"{quoted(a.cell.text)} became {quoted(b.cell.text)}")
        i, j = self._positions[0][old[0]], self._positions[1][new[0]]
        if len(old) == len(new) and (len(old) == 1 or a.key == b.key):
            runs = [(range(n, n + 1), range(n, n + 1)) for n in range(len(old))]
        else:
            runs = [(x, y) for x, y, _ in align(old, new, self._words) if x and y]
        self.links += (
            Link(range(i + x.start, i + x.stop), range(j + y.start, j + y.stop)) for x, y in runs
        )

    def _leave_alone(self, match: Match[_Cell]) -> None:
        for side, table in enumerate((match.old, match.new)):
            groups = [[*table.rows[n].values()] for n in match.lone_rows(side)]
            groups += (
                [*table.heads[n], *(row[n] for row in table.rows if n in row)]
                for n in match.lone_columns(side)
            )
            for group in groups:
                cells = [each.cell for each in group if each.cell not in self._linked]
                self._excused.difference_update(cells)
                self._lone_with.update(dict.fromkeys(cells, object()))
                if group and not cells:
                    self._shift(group[-1].cell, _ELSEWHERE)

    def _shift(self, cell: GridCell, reason: str) -> None:
        self.shifted[cell.sentences[0]] = reason


def _table(grid: Grid, head_rows: int, done: set[GridCell] | None = None) -> Table[_Cell]:
    """Without its subheadings, which are headings, and without the rows that are `done`."""
    cells = {
        cell: _Cell(" ".join(each.own_key or each.own_text for each in cell.sentences), cell)
        for row in grid.rows
        for cell in row
        if cell.sentences
    }
    heads = [
        tuple(cells[cell] for cell in grid.heads(n) if cell.rows.start < head_rows)
        for n in range(max(map(len, grid.rows)))
    ]
    body = (row for row in grid.rows[head_rows:] if len(row) == 1 or row[0] is not row[-1])
    rows = [{n: cells[cell] for n, cell in enumerate(row) if cell in cells} for row in body]
    rows = [row for row in rows if not all(each.cell in (done or ()) for each in row.values())]
    above = (next(iter(row.values())).cell.sentences[0].above[-1:] for row in rows)
    return Table(heads, rows, traits=["".join(s.own_key for s in a if s.cell) for a in above])


def _sentences(grid: Grid) -> list[Sentence]:
    cells = dict.fromkeys(cell for row in grid.rows for cell in row)
    return [each for cell in cells for each in cell.sentences]


def _leads(document: Document) -> dict[Grid, str]:
    """The key of the sentence before each table."""
    return {
        each.cell.grid: before.own_key
        for before, each in pairwise(document.contents)
        if each.cell and not before.cell
    }


def _title(grid: Grid) -> str:
    first = next(cell for cell in grid.rows[0] if cell.sentences).sentences[0]
    return "".join(each.own_text for each in first.above[-1:])


def _outline(grid: Grid) -> tuple[str, list[str]]:
    return _title(grid), [cell.text for cell in grid.rows[0]]


def _is_divided_otherwise(old: Grid, new: Grid) -> bool:
    """A reader may take two cells for one, or spread a nested table over its outer one."""
    a, b = _sentences(old), _sentences(new)
    widths = [max(map(len, grid.rows)) for grid in (old, new)]
    wider = a if widths[0] > widths[1] else b
    spans = {len(each.cell.columns) for each in wider if each.cell and not each.cell.is_head}
    if widths[0] != widths[1] and spans - {1, max(widths)}:
        return True
    return len({s.cell for s in a}) != len({s.cell for s in b}) and same_but_for_layout(a, b)
