"""Two versions of a table, row by row: a cell means what it does beside the rest of its row."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from semsim_prolog.documents.document import Grid, GridCell
from semsim_prolog.tasks.diff.changes import Row

# A row's filled cells, by the column's heads and the cell's words in the old version.
Record: TypeAlias = dict[tuple[Hashable, Hashable], GridCell]


class Grids:
    """`shifted` has a reason for each row of the diff whose cell has other neighbours or heads.

    `excused` are the rows of cells that only come of merging or unmerging equal cells.
    """

    def __init__(self, rows: Sequence[Row]) -> None:
        self.shifted: dict[int, str] = {}
        self.excused: set[int] = set()
        self._rows = rows
        self._row_of = {each: n for n, row in enumerate(rows) for each in row.old + row.new}
        self._partner: dict[GridCell, GridCell] = {}
        votes: Counter[tuple[Grid, Grid]] = Counter()
        for old, new, _ in rows:
            if old and new and (a := old[0].cell) and (b := new[0].cell):
                self._partner[a], self._partner[b] = b, a
                votes[a.grid, b.grid] += 1
        self._words = cache(self._words_of)
        for old_grid, new_grid in votes:
            self._compare(old_grid, new_grid)

    def _compare(self, old: Grid, new: Grid) -> None:
        has_heads = bool(old.head_rows and new.head_rows)
        columns = [self._columns(grid, has_heads) for grid in (old, new)]
        shared = {*columns[0]} & {*columns[1]}
        a, b = (
            [self._record(row, names, shared) for row in grid.rows[grid.head_rows * has_heads :]]
            for grid, names in zip((old, new), columns, strict=True)
        )
        unmatched = []
        for records, others in ((a, b), (b, a)):
            spare = Counter(frozenset(record) for record in others)
            left = []
            for record in records:
                spare[frozenset(record)] -= 1
                if spare[frozenset(record)] < 0:
                    left.append(record)
            unmatched.append(left)
            settled = {cell for each in records for cell in each.values()}
            settled.difference_update(cell for each in left for cell in each.values())
            self.excused.update(
                n for cell in settled for n in self._rows_of(cell) if self._is_alone(n)
            )
        self.shifted.update(self._strays(unmatched[1], unmatched[0]))
        self.shifted.update(self._strays(unmatched[0], unmatched[1]))

    def _strays(self, records: list[Record], others: list[Record]) -> Iterator[tuple[int, str]]:
        """The kept cells of each row that the likeliest other version of that row lacks."""
        holders = defaultdict(list)
        for at, other in enumerate(others):
            for cell in other.values():
                holders[cell].append(at)
        for record in records:
            kept = {key: cell for key, cell in record.items() if cell in self._partner}
            votes: Counter[int] = Counter()
            for cell in kept.values():
                found = holders.get(self._partner[cell], ())
                votes.update(found if len(found) == 1 else ())
            nearest = [others[at] for at, _ in votes.most_common()]
            match = max(nearest, key=lambda other: len(other.keys() & record.keys()), default=None)
            for key, cell in kept.items():
                partner = self._partner[cell]
                is_elsewhere = partner in holders or len(cell.rows) > 1
                if match is not None and key not in match and is_elsewhere:
                    for n in self._rows_of(cell):
                        if not self._is_alone(n):
                            yield n, "it belongs to another row or column"

    def _columns(self, grid: Grid, has_heads: bool) -> list[Hashable]:
        seen: Counter[Hashable] = Counter()
        names: list[Hashable] = []
        for column in range(max(map(len, grid.rows))):
            heads = tuple(map(self._words, grid.heads(column))) if has_heads else ()
            seen[heads] += 1
            names.append((heads, seen[heads]))
        return names

    def _record(self, row: list[GridCell], names: list[Hashable], shared: set[Hashable]) -> Record:
        named = zip(names, row, strict=False)
        return {
            (name, self._words(cell)): cell
            for name, cell in named
            if cell.sentences and name in shared
        }

    def _words_of(self, cell: GridCell) -> Hashable:
        """An edited cell goes by its old words, since the edit is judged on its own."""
        rows = (self._rows[n] for n in self._rows_of(cell))
        return tuple(each.own_key for row in rows for each in row.old or row.new)

    def _rows_of(self, cell: GridCell) -> list[int]:
        return [*dict.fromkeys(self._row_of[each] for each in cell.sentences)]

    def _is_alone(self, n: int) -> bool:
        return not (self._rows[n].old and self._rows[n].new)
