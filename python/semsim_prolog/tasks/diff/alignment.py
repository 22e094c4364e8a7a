"""Which sentences of the new version took the place of which in the old.

Sentences that are the same, under the same heading and in the same order, anchor the rest. Those
are paired by the words that they share, the likeliest first, and a pair takes in the neighbours
that were split from it or merged into it.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from semsim_prolog.documents import Sentence
from semsim_prolog.documents.prompts import is_question
from semsim_prolog.tasks.diff.layout import same_but_for_layout
from semsim_prolog.tasks.diff.likeness import Bags, kinship, likeness, nearest
from semsim_prolog.tasks.diff.words import Words

# The likeness that a pair needs to be anywhere, and if one side is short or a heading.
_ANYWHERE, _SHORT_ANYWHERE = 0.5, 0.8
# What a pair gains in rank under the same heading, and between the same neighbours.
_SAME_HEADING, _NEARBY = 0.25, 0.1
# The likeness that it needs between the same neighbours, and the likeness or kinship where just
# one or two sentences face each other there.
_IN_PLACE, _FACING, _KINDRED = 0.33, 0.2, 0.45
_MOST_FACING = 2
# A neighbour joins a pair if it adds this much likeness and this share of it is accounted for,
# or if it has this share of the words that the pair has lost.
_GAIN, _ACCOUNTED, _SUPPLIED = 0.05, 0.5, 0.75
_WHOLE = 0.999
# Words, or about their weight.
_SHORT = 3
_MOST_MERGED = 12
_WIDEST_GAP = 12


class Link(NamedTuple):
    """Positions of sentences. One side is empty if the other has no partner."""

    old: range
    new: range
    moved: bool = False


def align(
    old: Sequence[Sentence],
    new: Sequence[Sentence],
    words: Callable[[Sentence], Words],
    settled: Sequence[Link] = (),
) -> list[Link]:
    """Each sentence in one link, in the new order. Swapping the versions gives the same links.

    The `settled` links are kept as they are, and so are their sentences that have no partner.
    """
    if [each.key for each in new] < [each.key for each in old]:
        turned = [Link(link.new, link.old) for link in settled]
        pairs = [(b, a) for a, b in _Aligner(new, old, words).pairs(turned)]
        moved = {(b, a) for a, b in out_of_order([(b, a) for a, b in pairs])}
    else:
        pairs = _Aligner(old, new, words).pairs(settled)
        moved = out_of_order(pairs)
    links = [Link(*pair, pair in moved) for pair in pairs]
    return _in_reading_order(links, len(old), len(new))


class _Aligner:
    def __init__(
        self, old: Sequence[Sentence], new: Sequence[Sentence], words: Callable[[Sentence], Words]
    ) -> None:
        self._sentences = old, new
        self._words = words
        self._pairs: set[tuple[range, range]] = set()
        self._free = set(range(len(old))), set(range(len(new)))
        titles = [_titles(side) for side in (old, new)]
        shared = {*titles[0]} & {*titles[1]}
        self._headings = [[title if title in shared else "" for title in side] for side in titles]

    def pairs(self, settled: Sequence[Link]) -> list[tuple[range, range]]:
        for old, new, _ in settled:
            self._link(old, new)
        self._pairs = {pair for pair in self._pairs if all(pair)}
        self._settled = {*self._pairs}
        self._anchor()
        self._pair_layout()
        if any(self._free):
            self._bags = Bags(self._sentences, self._words)
            self._pair_anywhere()
            self._pair_in_place()
            self._pair_in_place()
            self._regroup()
        return list(self._pairs)

    def _anchor(self) -> None:
        numbers: dict[tuple[str, str], int] = {}
        free = [sorted(side) for side in self._free]
        old, new = (
            [numbers.setdefault((headings[n], side[n].key), len(numbers)) for n in positions]
            for headings, side, positions in zip(self._headings, self._sentences, free, strict=True)
        )
        for i, j, size in Levenshtein.editops(old, new).as_matching_blocks():
            for step in range(size):
                self._link(_one(free[0][i + step]), _one(free[1][j + step]))

    def _pair_layout(self) -> None:
        """Runs that were only divided otherwise, or whose lead or heads were read otherwise."""
        for gap in self._gaps():
            if not all(map(set.issuperset, self._free, gap)):
                continue
            old, new = (
                [side[n] for n in run] for side, run in zip(self._sentences, gap, strict=True)
            )
            if [s.own_key for s in old] != [s.own_key for s in new] and same_but_for_layout(
                old, new
            ):
                self._link(*gap)

    def _pair_anywhere(self) -> None:
        old, new = (sorted(free) for free in self._free)
        gap_of = [{n: at for at, gap in enumerate(self._gaps()) for n in gap[s]} for s in (0, 1)]
        bags = [self._bags.of(0, _one(i)) for i in old], [self._bags.of(1, _one(j)) for j in new]
        ranked = []
        for a, b in nearest(*bags):
            i, j, alike = old[a], new[b], likeness(bags[0][a], bags[1][b])
            is_short = min(bags[0][a].weight, bags[1][b].weight) < _SHORT
            is_heading = {
                self._sentences[s][n].block.kind == "heading" for s, n in enumerate((i, j))
            }
            if alike >= (_SHORT_ANYWHERE if is_short or len(is_heading) > 1 else _ANYWHERE):
                alike += _SAME_HEADING * (self._headings[0][i] == self._headings[1][j])
                alike += _NEARBY * (gap_of[0].get(i, -1) == gap_of[1].get(j))
                ranked.append((-alike, abs(a - b), i, j))
        self._take([(i, j) for *_, i, j in sorted(ranked)])

    def _pair_in_place(self) -> None:
        ranked = []
        for gap in self._gaps():
            old, new = ([n for n in gap[side] if n in self._free[side]] for side in (0, 1))
            for a, i in enumerate(old):
                level = a * len(new) // len(old)
                for j in new[max(0, level - _WIDEST_GAP) : level + _WIDEST_GAP]:
                    alike = self._likeness(_one(i), _one(j))
                    facing = len(old) == len(new) <= _MOST_FACING and j == new[a]
                    if alike >= _IN_PLACE or (facing and self._may_replace(i, j, alike)):
                        ranked.append((-alike, i, j))
        self._take([(i, j) for _, i, j in sorted(ranked)])

    def _may_replace(self, i: int, j: int, alike: float) -> bool:
        """Just in its place, less will do. A heading or a short item needs no word in common."""
        a, b = self._sentences[0][i], self._sentences[1][j]
        is_short = max(len(each.own_text.split()) for each in (a, b)) <= _SHORT
        if alike >= _FACING or (is_short and a.block.kind == b.block.kind):
            return True
        return kinship(self._bags.of(0, _one(i)), self._bags.of(1, _one(j))) >= _KINDRED

    def _take(self, ranked: list[tuple[int, int]]) -> None:
        taken = []
        for i, j in ranked:
            if i in self._free[0] and j in self._free[1]:
                self._link(_one(i), _one(j))
                taken.append((_one(i), _one(j)))
        for pair in taken:
            self._grow(pair)

    def _grow(self, pair: tuple[range, range]) -> None:
        while max(map(len, pair)) < _MOST_MERGED and self._likeness(*pair) < _WHOLE:
            grown = max(self._widenings(pair), key=lambda each: self._likeness(*each), default=None)
            if grown is None:
                return
            self._pairs.remove(pair)
            self._link(*grown)
            pair = grown

    def _widenings(self, pair: tuple[range, range]) -> Iterator[tuple[range, range]]:
        """With a neighbour that the other side accounts for, or that has what it lacks here."""
        for side, run in enumerate(pair):
            present = self._bags.of(side, run)
            wanting = self._bags.of(1 - side, pair[1 - side]).without(present)
            for n in sorted({run.start - 1, run.stop} & self._free[side]):
                longer = range(min(n, run.start), max(n + 1, run.stop))
                wider = (pair[0], longer) if side else (longer, pair[1])
                neighbour = self._bags.of(side, _one(n))
                # A sentence that was split off repeats some words, such as its subject.
                fresh = neighbour.without(present)
                found = fresh.shared(wanting)
                is_split = found >= _ACCOUNTED * max(fresh.weight, neighbour.weight / 2) > 0
                alike = self._likeness(*wider)
                is_split = is_split and alike >= self._likeness(*pair) + _GAIN
                if is_split or alike >= _WHOLE or found >= max(_SHORT, _SUPPLIED * wanting.weight):
                    yield wider

    def _regroup(self) -> None:
        """Join neighbouring pairs where only the stop between them has shifted."""
        ordered = sorted(self._pairs - self._settled, key=lambda pair: pair[0].start)
        for first, second in pairwise(ordered):
            touch = all(a.stop == b.start for a, b in zip(first, second, strict=True))
            if touch and first in self._pairs and not self._same(first):
                joined = (
                    range(first[0].start, second[0].stop),
                    range(first[1].start, second[1].stop),
                )
                if self._same(joined):
                    self._pairs -= {first, second}
                    self._link(*joined)

    def _same(self, pair: tuple[range, range]) -> bool:
        (old, new), (a, b) = self._sentences, pair
        return same_but_for_layout(old[a.start : a.stop], new[b.start : b.stop])

    def _likeness(self, old: range, new: range) -> float:
        return likeness(self._bags.of(0, old), self._bags.of(1, new))

    def _link(self, old: range, new: range) -> None:
        self._pairs.add((old, new))
        self._free[0].difference_update(old)
        self._free[1].difference_update(new)

    def _gaps(self) -> list[tuple[range, range]]:
        """What lies between the pairs that are in order, where both versions have something."""
        pairs = sorted(self._pairs - out_of_order([*self._pairs]), key=lambda pair: pair[0].start)
        last = tuple(_one(len(side)) for side in self._sentences)
        gaps = (
            (range(before[0].stop, after[0].start), range(before[1].stop, after[1].start))
            for before, after in pairwise([(range(0), range(0)), *pairs, last])
        )
        return [gap for gap in gaps if all(gap)]


def _titles(sentences: Sequence[Sentence]) -> list[str]:
    """Each sentence's question, or else its heading. One that several sections have comes with
    those above it."""
    paths = {each.block.headings for each in sentences}
    uses = Counter(path[-1:] for path in paths)
    titles = {path: "\n".join(path if uses[path[-1:]] > 1 else path[-1:]) for path in paths}
    asked = (
        each.above[-1:] if each.above and is_question(each.above[-1]) else () for each in sentences
    )
    return [
        question[0].own_key if question else titles[each.block.headings]
        for each, question in zip(sentences, asked, strict=True)
    ]


def _one(position: int) -> range:
    return range(position, position + 1)


def out_of_order(pairs: list[tuple[range, range]]) -> set[tuple[range, range]]:
    """The fewest pairs without which both versions have the same order."""
    ordered = sorted(pairs, key=lambda pair: pair[0].start)
    ends: list[int] = []
    lengths = []
    for _, new in ordered:
        length = bisect_left(ends, new.start)
        ends[length : length + 1] = [new.start]
        lengths.append(length)
    moved, wanted = set(), len(ends) - 1
    for pair, length in zip(reversed(ordered), reversed(lengths), strict=True):
        if length == wanted:
            wanted -= 1
        else:
            moved.add(pair)
    return moved


def _in_reading_order(links: list[Link], old_size: int, new_size: int) -> list[Link]:
    """A removed sentence follows whatever preceded it and stayed in its place."""
    of_old = {i: link for link in links for i in link.old}
    paired = {j for link in links for j in link.new}
    added = [Link(range(0), _one(j)) for j in range(new_size) if j not in paired]
    placed = [((link.new.start, old_size), link) for link in links + added]
    position = 0
    for i in range(old_size):
        if i not in of_old:
            placed.append(((position, i), Link(_one(i), range(0))))
        elif not of_old[i].moved:
            position = of_old[i].new.stop
    return [link for _, link in sorted(placed, key=lambda each: each[0])]
