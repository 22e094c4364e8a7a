"""Which row of a table's new version took the place of which in the old, whatever their order.

Paired rows are compared cell by cell afterwards, so a poor pairing cannot hide a change.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from semsim_prolog.tasks.diff.likeness import Bag, Pair, pair_alike

_AMOUNT = re.compile(r"[\W\d]+")
_MOST_KEY_COLUMNS = 3
_COLUMNS_TRIED = 12
_ALIKE = 0.55


class Line(NamedTuple):
    """A row's values, by the number of their column in both versions.

    A negative number is for what only helps to recognise it. Rows pair up within their `group`.
    """

    values: dict[int, str]
    group: Hashable = None


def pair_rows(old: Sequence[Line], new: Sequence[Line]) -> list[Pair]:
    """Equal rows first, then those with one key, and then the likeliest. In the new order."""
    rows = _Rows(old, new)
    rows.pair_ends()
    rows.pair_by(lambda line: [(line.group, _digest(line))])
    if all(rows.free):
        if key := rows.best_key():
            rows.pair_by(partial(_under_key, key))
        rows.pair_by(_but_for_one_cell)
        rows.pair_alike()
        rows.pair_by(lambda line: [_digest(line)])
        rows.pair_last()
    return sorted(rows.pairs, key=lambda pair: pair[1])


class _Rows:
    def __init__(self, old: Sequence[Line], new: Sequence[Line]) -> None:
        self._sides = old, new
        self.free = dict(enumerate(old)), dict(enumerate(new))
        self.pairs: list[Pair] = []

    def pair_ends(self) -> None:
        """So that a row which has a twin keeps its place in the order."""
        old, new = self._sides
        for step in (1, -1):
            for i, j in zip([*self.free[0]][::step], [*self.free[1]][::step], strict=False):
                if old[i] != new[j]:
                    break
                self._take([(i, j)])

    def pair_by(self, signs: Callable[[Line], Iterable[Hashable]]) -> None:
        self._take(self._sharing(signs))

    def best_key(self) -> tuple[int, ...]:
        """Of the columns that tell the rows apart, the one by which most cells stay as they were.

        An amount is no key, unless it comes first, as an id does.
        """
        wordy: dict[int, bool] = {}
        for line in (line for side in self.free for line in side.values()):
            for column, value in line.values.items():
                wordy[column] = wordy.get(column) or not _AMOUNT.fullmatch(value)
        columns = sorted(n for n in wordy if n == 0 or (n > 0 and wordy[n]))[:_COLUMNS_TRIED]
        singles: list[tuple[int, ...]] = [(n,) for n in columns]
        leading = (tuple(columns[:size]) for size in range(2, _MOST_KEY_COLUMNS + 1))
        keys = [*filter(self._tells_apart, singles)]
        keys += next(([key] for key in leading if self._tells_apart(key)), []) if not keys else []
        return max(keys, key=self._agreement, default=())

    def pair_alike(self) -> None:
        if all(self.free):
            old, new = ([*side] for side in self.free)
            first, second = ([*map(_bag, side.values())] for side in self.free)
            self._take([(old[a], new[b]) for a, b in pair_alike(first, second, _ALIKE)])

    def pair_last(self) -> None:
        """The one row left on each side, if it has one value or is all that its group has."""
        sizes = Counter(line.group for side in self._sides for line in side)
        left = [Counter(line.group for line in side.values()) for side in self.free]

        def signs(line: Line) -> list[Hashable]:
            is_plain = sizes[line.group] == 2 or sum(n >= 0 for n in line.values) <= 1
            return [line.group] * (is_plain and left[0][line.group] == left[1][line.group] == 1)

        self.pair_by(signs)

    def _sharing(self, signs: Callable[[Line], Iterable[Hashable]]) -> list[Pair]:
        if not all(self.free):
            return []
        waiting: dict[Hashable, deque[int] | int] = {}
        for j, line in self.free[1].items():
            for sign in signs(line):
                # Most signs belong to one row, and a queue for each would fill the memory.
                found = waiting.setdefault(sign, j)
                if isinstance(found, deque):
                    found.append(j)
                elif found != j:
                    waiting[sign] = deque([found, j])
        partners: dict[int, int] = {}
        for i, line in self.free[0].items():
            for sign in filter(waiting.__contains__, signs(line)):
                found = waiting[sign]
                while isinstance(found, deque) and len(found) > 1 and found[0] in partners:
                    found.popleft()
                j = found[0] if isinstance(found, deque) else found
                if partners.setdefault(j, i) == i:
                    break
        return [(i, j) for j, i in partners.items()]

    def _tells_apart(self, key: tuple[int, ...]) -> bool:
        return all(
            len({sign for line in side for sign in _under_key(key, line)}) == len(side)
            for side in self._sides
        )

    def _agreement(self, key: tuple[int, ...]) -> int:
        old, new = self._sides
        pairs = self._sharing(partial(_under_key, key))
        return sum(len(old[i].values.items() & new[j].values.items()) for i, j in pairs)

    def _take(self, pairs: Iterable[Pair]) -> None:
        for i, j in pairs:
            self.pairs.append((i, j))
            del self.free[0][i], self.free[1][j]


def _digest(line: Line) -> int:
    return hash(frozenset(line.values.items()))


def _under_key(key: tuple[int, ...], line: Line) -> list[Hashable]:
    values = [*map(line.values.get, key)]
    return [(line.group, *values)] if any(values) else []


def _but_for_one_cell(line: Line) -> list[Hashable]:
    """Rows share one of these if a single cell was edited, filled or emptied."""
    terms = {n: hash((line.group, n, value)) for n, value in line.values.items()}
    whole = sum(terms.values())
    less = [whole - term for term in reversed(terms.values())] if len(terms) > 1 else []
    return [whole, *less] if terms else []


def _bag(line: Line) -> Bag:
    """Each cell weighs the same, however many words it has."""
    weights: dict[str, float] = defaultdict(float)
    for column, value in line.values.items():
        words = [word for word in value.split() if any(map(str.isalnum, word))] or [value]
        for word in words:
            weights[f"{line.group} {column} {word}"] += 1 / len(words)
    return Bag(dict(weights))
