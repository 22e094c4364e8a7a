"""Accounting for each word that differs, before two passages may be called the same.

The prover takes articles, connectives and capitals to be inert, and an inference model overlooks
a word in a long sentence. In a contract either may be the whole change.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Set
from functools import cached_property
from itertools import pairwise

from semsim_prolog.tasks.diff.drafting import (
    INERT,
    MARKS,
    MODALS,
    NEGATIONS,
    OPERATORS,
    REVERSING,
    VARIANTS,
)
from semsim_prolog.tasks.diff.likeness import stem_of
from semsim_prolog.tasks.diff.words import Edit, Word, Words, at, edits_between, kept_between, keys

_STOPS = {".", ";"}
# A comma before one of these decides what it applies to.
_QUALIFIERS = {"which", "who", "that", "unless", "except", "provided", "subject", "other", "where"}
_FRONTED = REVERSING | OPERATORS | {"to", "subject", "provided", "once", "by"}
_NEVER_FRONTED = NEGATIONS | MODALS | {"only", "and", "or", "any", "all", "each"}


class Audit:
    """`capitalised` has the stems of the words whose capital makes them a term."""

    def __init__(self, old: Words, new: Words, capitalised: Set[str]) -> None:
        self.sides = old, new
        self._capitalised = capitalised
        self.edits = edits_between(keys(old), keys(new))
        self.recased = [
            Edit(range(i, i + 1), range(j, j + 1))
            for i, j in kept_between(self.edits, len(old))
            if {self._is_term(0, i), self._is_term(1, j)} == {True, False}
        ]
        self.edits = sorted(self.edits + self.recased, key=lambda e: (e.old.start, e.new.start))

    @cached_property
    def leftovers(self) -> tuple[list[int], list[int]]:
        """The positions of the words that are not inert, and that the other side lacks."""
        edited = [
            [n for edit in self.edits for n in edit[side] if not self._is_inert(side, n)]
            for side in (0, 1)
        ]
        old, new = (Counter(self._identity(side, n) for n in edited[side]) for side in (0, 1))

        def left(side: int, spare: Counter[str]) -> Iterator[int]:
            for n in edited[side]:
                spare[self._identity(side, n)] -= 1
                if spare[self._identity(side, n)] >= 0 and n not in self._seams[side]:
                    yield n

        return [*left(0, old - new)], [*left(1, new - old)]

    @property
    def is_trivial(self) -> bool:
        """Whether nothing differs but quotes, stops, "hereby" and the comma before "and"."""
        return (
            all(
                edit not in self.recased
                and (self._is_trivial(0, edit) and self._is_trivial(1, edit))
                for edit in self.edits
            )
            and not self.forbids
        )

    @cached_property
    def forbids(self) -> bool:
        """Whether there is a difference that neither a proof nor the model may excuse."""
        operators = [
            {words[n].key for n in left} & OPERATORS
            for words, left in zip(self.sides, self.leftovers, strict=True)
        ]
        unbalanced = operators[0] | operators[1]
        return bool(
            self.recased
            or (unbalanced and not (unbalanced & NEGATIONS and unbalanced <= _RECAST))
            or any(map(self._is_pointed, self.edits))
        )

    def fixed(self) -> Iterator[tuple[int, int]]:
        """The side and position of each leftover that is a name, a term, a number or a sign."""
        for side, left in enumerate(self.leftovers):
            for n in left:
                word = self.sides[side][n]
                if not word.key.isalpha() or word.key in OPERATORS or self.is_name(side, n):
                    yield side, n

    def is_name(self, side: int, n: int) -> bool:
        word = self.sides[side][n]
        if not word.text[0].isupper():
            return False
        return self._case_tells(side, n) or stem_of(word.key) in self._capitalised

    @cached_property
    def substitutions(self) -> list[Edit] | None:
        """The edits that put words for others. None if words were simply put in or taken out."""
        found = []
        for edit in self.edits:
            old, new = ({*edit[side]} & {*self.leftovers[side]} for side in (0, 1))
            if bool(old) != bool(new):
                return None
            if old:
                found.append(edit)
        return found

    @cached_property
    def keeps_roles(self) -> bool:
        """Whether the words that both sides have are in the same order, or in one that grammar
        explains: a phrase brought to the front, the other voice, or "of" for "'s"."""
        orders = [
            [n for n in range(len(words)) if not self._is_inert(side, n) and n not in spare]
            for side, words in enumerate(self.sides)
            for spare in [{*self.leftovers[side], *self._seams[side]}]
        ]
        old, new = ([stem_of(self.sides[s][n].key) for n in orders[s]] for s in (0, 1))
        voices = [[*_agents(words)] for words in self.sides]
        if old == new:
            return len(voices[0]) == len(voices[1])
        same = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), 0)
        end = len(old) - next(
            (n for n, (a, b) in enumerate(zip(old[::-1], new[::-1], strict=False)) if a != b), 0
        )
        if len(voices[0]) != len(voices[1]):
            passive = int(len(voices[1]) > len(voices[0]))
            return self._is_passive_of(passive, orders, same, end)
        return any(
            self._may_rotate(orders, same, cut, end)
            for cut in range(same + 1, end)
            if old[cut:end] + old[same:cut] == new[same:end]
        )

    def _is_passive_of(self, side: int, orders: list[list[int]], start: int, end: int) -> bool:
        """The words after "by" are those that began the active clause."""
        passive, active = (
            [stem_of(self.sides[s][n].key) for n in orders[s]] for s in (side, 1 - side)
        )
        for by in _agents(self.sides[side]):
            agent = next((k for k, n in enumerate(orders[side]) if n > by), None)
            if agent is not None and start < agent < end and passive[agent] == active[start]:
                verb = passive[agent - 1]
                rest = [each for each in active[start:end] if each in OPERATORS]
                same = rest == [each for each in passive[start:end] if each in OPERATORS]
                return same and verb in active and passive[start] in active[active.index(verb) :]
        return False

    def _may_rotate(self, orders: list[list[int]], start: int, cut: int, end: int) -> bool:
        """Two runs of words have changed places."""
        spans = [
            at(words, range(order[start], order[end - 1] + 1))
            for words, order in zip(self.sides, orders, strict=True)
        ]
        possessives = [(keys(span).count("of"), keys(span).count("'s")) for span in spans]
        if end - start <= 6 and possessives[0] != possessives[1]:
            return {*keys(spans[0])}.isdisjoint(OPERATORS) and sum(map(sum, possessives)) == 2
        if start > 0 or end < len(orders[0]):
            return False
        return any(
            words[0].key in _FRONTED - _NEVER_FRONTED
            and words[order[middle] - 1].key in {",", *INERT}
            and "," in keys(words[order[middle - 1] : order[middle]])
            for words, order, middle in zip(self.sides, orders, (cut, end - cut), strict=True)
        )

    @cached_property
    def _seams(self) -> tuple[set[int], set[int]]:
        """The "and" that a stop replaced, and the subject and modal that are then said again."""
        seams: tuple[set[int], set[int]] = set(), set()
        for edit in self.edits:
            for side in (0, 1):
                split, joined = self.sides[side], self.sides[1 - side]
                joint = [n for n in edit[1 - side] if not joined[n].is_mark]
                said = [n for n in edit[side] if not self._is_inert(side, n)]
                before = keys(split[: edit[side].start])
                subject = [key for key in before if key not in INERT][: len(said)]
                if (
                    keys(joined[n] for n in joint) == ("and",)
                    and _STOPS & {*keys(at(split, edit[side]))}
                    and [split[n].key for n in said] == subject
                    and (REVERSING - {"any", "all", "each"}).isdisjoint(keys(joined))
                ):
                    seams[side].update(said)
                    seams[1 - side].update(joint)
        return seams

    def _is_pointed(self, edit: Edit) -> bool:
        """A small word or an ending changed where nothing else did: "a" for "the", "to" for "by",
        "copies" for "copy", or a comma that ends a restriction."""
        old, new = (
            [key for key in keys(at(words, run)) if key not in MARKS]
            for words, run in zip(self.sides, edit, strict=True)
        )
        if not old and not new:
            following = self.sides[0][edit.old.stop : edit.old.stop + 1]
            return bool(edit.old) != bool(edit.new) and bool({*keys(following)} & _QUALIFIERS)
        if len(old) != 1 or len(new) != 1 or any({*old, *new} <= group for group in VARIANTS):
            return False
        if {*old, *new} == {"that", "which"}:
            return False
        return {*old, *new} <= INERT or stem_of(old[0]) == stem_of(new[0])

    def _is_trivial(self, side: int, edit: Edit) -> bool:
        words = self.sides[side]
        following = keys(words[edit[side].stop :][:1])
        allowed = {
            "'",
            ":",
            "hereby",
            *_STOPS,
            *([","] if following in (("and",), ("or",), ()) else []),
        }
        return allowed.issuperset(keys(at(words, edit[side])))

    def _is_inert(self, side: int, n: int) -> bool:
        word, following = self.sides[side][n], self.sides[side][n + 1 : n + 2]
        if word.key in ("-", ".", ":", "(") and following and following[0].key[0].isdigit():
            return following[0].spaced
        return word.key in INERT and not (len(word.key) == 1 and self.is_name(side, n))

    def _identity(self, side: int, n: int) -> str:
        key = self.sides[side][n].key
        stem = key if key in OPERATORS else stem_of(key)
        return f"{stem} in lower case" if self._is_term(side, n) is False else stem

    def _is_term(self, side: int, n: int) -> bool | None:
        """None if the word is no term either way, or if it would have a capital anyway."""
        word = self.sides[side][n]
        if word.key in INERT | OPERATORS or stem_of(word.key) not in self._capitalised:
            return None
        return word.text[0].isupper() if word.text.islower() or self._case_tells(side, n) else None

    def _case_tells(self, side: int, n: int) -> bool:
        words = self.sides[side]
        previous = next((word for word in words[:n][::-1] if word.key not in ("'", "(")), None)
        opens = (
            previous is None
            or previous.key in (".", ":")
            or previous.sentence is not words[n].sentence
        )
        return not opens and not _is_heading(words[n]) and not _is_shouted(words, n)


_RECAST = NEGATIONS | {"any", "unless", "if", "either", "or", "anyone", "anything"}


def _is_heading(word: Word) -> bool:
    return word.sentence is not None and word.sentence.block.kind == "heading"


def _is_shouted(words: Words, n: int) -> bool:
    around = [word.text for word in words[max(0, n - 2) : n + 3] if not word.is_mark]
    return words[n].text.isupper() and sum(map(str.isupper, around)) > 1


def _agents(words: Words) -> Iterator[int]:
    """The position of each "by" that follows a participle."""
    for n, (before, word) in enumerate(pairwise(words), 1):
        if word.key == "by" and not before.is_mark:
            yield n
