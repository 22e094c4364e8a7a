"""A user's labelled pairs, made ready to learn from or to judge a method by."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from semsim_prolog.errors import InputError
from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tables.gold import LabelledFile

FEWEST_PAIRS = 10
ENOUGH_PAIRS = 200
ENOUGH_OF_EACH_ANSWER = 30
_FEWEST_GROUPS = 5


@dataclass(frozen=True, slots=True)
class Labelled:
    """Pairs with gold scores on `scale`. A score of `pass_mark` or more counts as a yes."""

    name: str
    pairs: Sequence[tuple[str, str]]
    gold: Matrix
    scale: tuple[float, float]
    pass_mark: float

    @classmethod
    def of(cls, name: str, rows: Sequence[tuple[Any, ...]], scale: tuple[float, float]) -> Labelled:
        """From rows that open with two texts and a gold score. The pass mark is midway."""
        gold = np.array([row[2] for row in rows], dtype=float)
        return cls(name, [(row[0], row[1]) for row in rows], gold, scale, sum(scale) / 2)

    @property
    def is_binary(self) -> bool:
        return len(set(self.gold)) == 2

    def groups(self) -> Sequence[Hashable]:
        """Which pairs are held out, and resampled, together: those linked by a shared sentence.

        Where that would join most of the file, the next best grouping that does not is taken.
        """
        choices: list[Sequence[Hashable]] = [
            _linked(self.pairs),
            *sorted(zip(*self.pairs, strict=True), key=lambda column: len(set(column))),
        ]
        for groups in choices:
            sizes = Counter(groups)
            if len(sizes) >= _FEWEST_GROUPS and max(sizes.values()) <= len(groups) / 2:
                return groups
        return [frozenset(texts) for texts in self.pairs]


def prepare_labelled(
    name: str,
    file: LabelledFile,
    scale: tuple[float, float] | None,
    pass_mark: float | None,
    tell: Callable[[str], None],
) -> Labelled:
    """Keep the rows that can be scored, and say what is left out or too thin."""
    rows = _scorable_rows(file, tell)
    different = len({frozenset(file.pairs[row]) for row in rows})
    if different < FEWEST_PAIRS:
        raise InputError(
            f"{name} has {different} different pairs that can be used, and at least "
            f"{FEWEST_PAIRS} are needed. About {ENOUGH_PAIRS} give dependable figures."
        )
    pairs, gold = [file.pairs[row] for row in rows], [file.gold[row] for row in rows]
    lowest, highest = min(gold), max(gold)
    if lowest == highest:
        raise InputError(f"Every gold value in {name} is {lowest:g}. Add pairs with other values.")
    low, high = scale or (lowest, highest)
    if not -1e15 < low < high < 1e15:
        raise InputError(
            f"The gold scores cannot run from {low:g} to {high:g}. "
            "Check the gold column, and give --scale its lower end first."
        )
    for row in rows:
        if not low <= file.gold[row] <= high:
            raise InputError(
                f"{name}, line {file.lines[row]}: the gold value {file.gold[row]:g} is outside "
                f"--scale {low:g} {high:g}."
            )
    data = Labelled(name, pairs, np.array(gold, dtype=float), (low, high), (lowest + highest) / 2)
    if pass_mark is not None:
        if not lowest < pass_mark <= highest:
            raise InputError(
                f"--pass-mark {pass_mark:g} does not divide the gold values of {name}, "
                f"which run from {lowest:g} to {highest:g}."
            )
        data = replace(data, pass_mark=pass_mark)
    _warn_if_thin(data, tell)
    return data


def _scorable_rows(file: LabelledFile, tell: Callable[[str], None]) -> list[int]:
    rows: list[int] = []
    refused: dict[str, list[int]] = {}
    for row, texts in enumerate(file.pairs):
        status = next((status for status in map(text_status, texts) if status != "ok"), None)
        if status is None:
            rows.append(row)
        else:
            refused.setdefault(status, []).append(file.lines[row])
    for status, lines in refused.items():
        tell(f"Rows left out as {status}: {len(lines):,}, the first on line {lines[0]}.")
    return rows


def _warn_if_thin(data: Labelled, tell: Callable[[str], None]) -> None:
    passing = int((data.gold >= data.pass_mark).sum())
    rarer = min(passing, len(data.pairs) - passing)
    if len(data.pairs) < ENOUGH_PAIRS:
        tell(
            f"Warning: {len(data.pairs)} pairs are too few for dependable results. "
            f"Aim for {ENOUGH_PAIRS} or more."
        )
    elif rarer < ENOUGH_OF_EACH_ANSWER:
        tell(
            f"Warning: only {rarer} pairs are {'at or above' if rarer == passing else 'below'} "
            f"the pass mark, too few for a dependable threshold. "
            f"Aim for {ENOUGH_OF_EACH_ANSWER} or more."
        )


def _linked(pairs: Sequence[tuple[str, str]]) -> list[str]:
    from scipy.cluster.hierarchy import DisjointSet

    sentences = DisjointSet(text for pair in pairs for text in pair)
    for a, b in pairs:
        sentences.merge(a, b)
    return [sentences[a] for a, _ in pairs]
