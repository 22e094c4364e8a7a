"""Pairing tables, and then their columns and rows. Only the keys of the cells are looked at."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Generic, Protocol, TypeVar

from semsim_prolog.tasks.diff.likeness import Bag, Pair, pair_alike
from semsim_prolog.tasks.diff.tables.rows import Line, pair_rows

# Not a sign or a decimal point, as in "A-", "at -5" and "dose .5".
_JOINER = re.compile(r"(?<=[^\W\d_])(?:[.-](?=\w)|[ .-]+(?=[^\W\d_]))|(?<!\d)[\s_]+|[\s_]+(?!\d)")
_TABLES_ALIKE, _COLUMNS_ALIKE = 0.3, 0.5
# A column was renamed if this share of its cells stayed. Half of any two columns of flags do.
_KEPT = 0.6


class Keyed(Protocol):
    @property
    def key(self) -> str:
        """Equal for cells that hold the same."""


Cell = TypeVar("Cell", bound=Keyed)


@dataclass(eq=False)
class Table(Generic[Cell]):
    """Each column has its `heads`, from the top. A row has its filled cells, by column.

    Rows pair up within their `groups`, and `traits` help to tell equal ones apart.
    """

    heads: list[tuple[Cell, ...]]
    rows: list[dict[int, Cell]]
    groups: Sequence[Hashable] = field(default=(), repr=False)
    traits: Sequence[str] = field(default=(), repr=False)

    @property
    def names(self) -> list[str]:
        """The same however they are spelt: "gift_wrap", "giftWrap" or "Gift wrap"."""
        return [
            _JOINER.sub("", " ".join(head.key for head in heads)).casefold() for heads in self.heads
        ]

    def bag(self) -> Bag:
        cells = (cell.key for row in self.rows for cell in row.values())
        heads = (cell.key for each in self.heads for cell in each)
        return Bag(dict.fromkeys([*heads, *cells], 1.0))

    def headless(self) -> Table[Cell]:
        top = {n: heads[-1] for n, heads in enumerate(self.heads) if heads}
        return Table([()] * len(self.heads), [top] * bool(top) + self.rows)


class Match(Generic[Cell]):
    """`columns` and `rows` pair positions in `old` and `new`, in the new order."""

    def __init__(self, old: Table[Cell], new: Table[Cell]) -> None:
        self.old, self.new = old, new
        named, renamed = _pair_columns(old, new)
        self._pair(named + renamed)
        if len(kept := self._still_alike(renamed)) < len(renamed):
            self._pair(named + kept)

    def cells(self, i: int, j: int) -> Iterator[tuple[int, Cell | None, Cell | None]]:
        """Those of two rows, in the columns that both versions have, with the new column."""
        old, new = self.old.rows[i], self.new.rows[j]
        for n in sorted({*self._numbered(0, old), *self._numbered(1, new)}):
            a, b = self.columns[n]
            yield b, old.get(a), new.get(b)

    def lone_columns(self, side: int) -> list[int]:
        table = (self.old, self.new)[side]
        return [n for n in range(len(table.heads)) if n not in self._numbers[side]]

    def lone_rows(self, side: int) -> list[int]:
        paired = {pair[side] for pair in self.rows}
        return [n for n in range(len((self.old, self.new)[side].rows)) if n not in paired]

    def _pair(self, columns: list[Pair]) -> None:
        self.columns = sorted(columns, key=lambda pair: pair[1])
        self._numbers = [{pair[side]: n for n, pair in enumerate(self.columns)} for side in (0, 1)]
        self.rows = pair_rows(self._lines(0, self.old), self._lines(1, self.new))

    def _numbered(self, side: int, row: dict[int, Cell]) -> dict[int, str]:
        numbers = self._numbers[side]
        return {numbers[n]: cell.key for n, cell in row.items() if n in numbers}

    def _lines(self, side: int, table: Table[Cell]) -> list[Line]:
        return [
            Line(self._numbered(side, row) | ({-1: trait} if trait else {}), group)
            for row, group, trait in zip_longest(table.rows, table.groups, table.traits)
        ]

    def _still_alike(self, columns: list[Pair]) -> list[Pair]:
        if not columns:
            return []
        filled: Counter[int] = Counter()
        same: Counter[int] = Counter()
        for i, j in self.rows:
            a, b = self._numbered(0, self.old.rows[i]), self._numbered(1, self.new.rows[j])
            filled.update(a.keys() | b.keys())
            same.update(n for n, _ in a.items() & b.items())
        numbers = self._numbers[1]
        return [(a, b) for a, b in columns if same[numbers[b]] >= _KEPT * filled[numbers[b]]]


def pair_tables(
    old: Sequence[Table[Cell]], new: Sequence[Table[Cell]], titles: Sequence[Sequence[Hashable]]
) -> list[Pair]:
    """By what they hold, and by their `titles` in each version."""
    if not (old and new):
        return []
    a, b = ([table.bag() for table in side] for side in (old, new))
    return pair_alike(a, b, _TABLES_ALIKE, titles)


def laid_alike(old: Table[Cell], new: Table[Cell]) -> tuple[Table[Cell], Table[Cell]]:
    """One is turned if it was transposed. A first row that was only taken for heads is a row."""
    if any(len(heads) > 1 for table in (old, new) for heads in table.heads):
        return old, new
    a, b = old.headless(), new.headless()
    if not (a.rows and b.rows):
        return old, new
    (top, side), (other_top, other_side) = _edges(a), _edges(b)
    crossed = len(top & other_side), len(side & other_top)
    has_labels = any(map(str.isalpha, "".join([*top, *side, *_keys(a.rows[0]).values()])))
    straight = len(top & other_top) + len(side & other_side)
    if has_labels and all(crossed) and sum(crossed) > straight:
        turned: list[dict[int, Cell]] = [{} for _ in b.heads]
        for n, row in enumerate(b.rows):
            for column, cell in row.items():
                turned[column][n] = cell
        return _headed(a.rows, len(a.heads)), _headed(turned, len(b.rows))
    is_fields = len(a.heads) == len(b.heads) == 2
    if is_fields and _keys(a.rows[0]) in map(_keys, b.rows[1:]) and old.names != new.names:
        return a, b
    return old, new


def _edges(table: Table[Cell]) -> tuple[set[str], set[str]]:
    """The first row and the first column, without their corner."""
    top = {cell.key for n, cell in table.rows[0].items() if n}
    return top, {row[0].key for row in table.rows[1:] if 0 in row}


def _headed(rows: list[dict[int, Cell]], width: int) -> Table[Cell]:
    return Table([(rows[0][n],) if n in rows[0] else () for n in range(width)], rows[1:])


def _keys(row: dict[int, Cell]) -> dict[int, str]:
    return {n: cell.key for n, cell in row.items()}


def _pair_columns(old: Table[Cell], new: Table[Cell]) -> tuple[list[Pair], list[Pair]]:
    """Those with one name, and those that only hold much the same values."""
    named: list[Pair] = []
    free = [{*range(len(table.heads))} for table in (old, new)]
    written = [[tuple(head.key for head in heads) for heads in t.heads] for t in (old, new)]
    names = old.names, new.names
    for labels in (written, names):
        a, b = (_positions(labels[side], sorted(free[side])) for side in (0, 1))
        for name in (name for name in a if len(a[name]) == len(b[name])):
            named += zip(a[name], b[name], strict=True)
            free[0].difference_update(a[name])
            free[1].difference_update(b[name])
    if not all(free):
        return named, []
    left = [sorted(side) for side in free]
    titles = [[names[side][n] for n in left[side]] for side in (0, 1)]
    bags = _column_bags(old, left[0]), _column_bags(new, left[1])
    alike = pair_alike(*bags, least=_COLUMNS_ALIKE, titles=titles)
    return named, [(left[0][i], left[1][j]) for i, j in alike]


def _positions(labels: Sequence[Hashable], among: Iterable[int]) -> dict[Hashable, list[int]]:
    found = defaultdict(list)
    for n in among:
        found[labels[n]].append(n)
    return found


def _column_bags(table: Table[Cell], columns: list[int]) -> list[Bag]:
    counts: dict[int, dict[str, float]] = {n: {} for n in columns}
    for row in table.rows:
        for n, cell in row.items():
            if n in counts:
                counts[n][cell.key] = counts[n].get(cell.key, 0) + 1
    return [*map(Bag, counts.values())]
