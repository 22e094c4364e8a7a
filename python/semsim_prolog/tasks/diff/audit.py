"""Accounting for each word that differs, before two passages may be called the same.

The prover takes articles, connectives and capitals to be inert, and an inference model overlooks
a word in a long sentence. In a contract either may be the whole change.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Set
from functools import cached_property

from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.tasks.diff.drafting import (
    CONDITIONS,
    INERT,
    MARKS,
    NEGATIONS,
    OPERATORS,
    PREPOSITIONS,
    VARIANTS,
    passives,
)
from semsim_prolog.tasks.diff.synonyms import closeness
from semsim_prolog.tasks.diff.words import (
    Edit,
    Phrase,
    Words,
    at,
    edits_between,
    ending_of,
    kept_between,
    keys,
    stem_of,
)

_OPTIONAL = word_set("that which who is are hereby also then do does")
_STOPS = {".", ";"}
# A comma before one of these decides what it applies to.
_QUALIFIERS = {"which", "who", "that", "unless", "except", "provided", "subject", "other", "where"}


class Audit:
    """`capitalised` has the stems of the words whose capital makes them a term."""

    def __init__(self, old: Words, new: Words, capitalised: Set[str]) -> None:
        self.sides = old, new
        self._capitalised = capitalised
        edits = edits_between(keys(old), keys(new))
        self.recased = [
            Edit(range(i, i + 1), range(j, j + 1))
            for i, j in kept_between(edits, len(old))
            if old[i].text != new[j].text and self._is_recased(i, j)
        ]
        self.edits = sorted(edits + self.recased, key=lambda edit: edit.old.start + edit.new.start)

    @cached_property
    def is_trivial(self) -> bool:
        """Whether nothing differs but quotes, stops, "hereby" and the comma before "and"."""
        harmless = (self._is_trivial(side, edit) for edit in self.edits for side in (0, 1))
        return all(harmless) and not self.is_pointed

    @cached_property
    def is_pointed(self) -> bool:
        """Whether a capital or a small word changed with nothing around it: "to" for "by", a comma
        that ends a restriction, or a parenthesis that follows another word."""
        old, new = (
            [stem_of(words[n - 1].key) for n, w in enumerate(words) if w.key == "("]
            for words in self.sides
        )
        shifted = len(old) == len(new) and sorted(old) != sorted(new) and not self._in_order
        return (
            bool(self.recased)
            or shifted
            or self._moved_and_recased()
            or any(map(self._is_pointed, self.edits))
        )

    @cached_property
    def synonyms(self) -> list[tuple[int, int]]:
        """The positions of common words that took each other's place, and may mean the same."""
        pairs = []
        for edit in self.edits:
            old, new = (self._weighty(side, edit[side]) for side in (0, 1))
            if len(old) == len(new) == 1 and self.is_common(0, *old) and self.is_common(1, *new):
                a, b = self.sides[0][old[0]].key, self.sides[1][new[0]].key
                if stem_of(a) != stem_of(b) and closeness(a, b):
                    pairs.append((old[0], new[0]))
        return pairs

    @cached_property
    def leftovers(self) -> tuple[list[int], list[int]]:
        """The positions of the words that count, and that the other side lacks."""
        edited = [
            [n for edit in self.edits for n in self._weighty(side, edit[side]) if n not in apart]
            for side, apart in enumerate(self._apart)
        ]
        old, new = (Counter(self._identity(side, n) for n in edited[side]) for side in (0, 1))

        def left(side: int, spare: Counter[str]) -> Iterator[int]:
            for n in edited[side]:
                spare[self._identity(side, n)] -= 1
                if spare[self._identity(side, n)] >= 0:
                    yield n

        return [*left(0, old - new)], [*left(1, new - old)]

    def shared(self, side: int) -> list[int]:
        """The positions of the words that count, and that both sides have."""
        others = {*self.leftovers[side], *self._apart[side]}
        return [n for n in self._weighty(side, range(len(self.sides[side]))) if n not in others]

    def is_common(self, side: int, n: int) -> bool:
        """Whether it is a word, and neither a name, a number nor an operator."""
        key = self.sides[side][n].key
        return key.isalpha() and key not in OPERATORS and not self.is_name(side, n)

    def is_name(self, side: int, n: int) -> bool:
        word = self.sides[side][n]
        is_term = stem_of(word.key) in self._capitalised and word.key not in INERT | OPERATORS
        return word.text[0].isupper() and (is_term or self._case_tells(side, n))

    @cached_property
    def _apart(self) -> tuple[set[int], set[int]]:
        """The synonyms, and the seams of a sentence that was split."""
        apart = {i for i, _ in self.synonyms}, {j for _, j in self.synonyms}
        for edit in self.edits:
            for side in (0, 1):
                if self._is_split(edit, side):
                    apart[0].update(edit.old)
                    apart[1].update(edit.new)
        return apart

    def _is_split(self, edit: Edit, side: int) -> bool:
        """A stop has replaced "and", and the subject and the modal may be said again."""
        split, whole = self.sides[side], self.sides[1 - side]
        said = keys(split[n] for n in self._weighty(side, edit[side]))
        opening = keys(split[n] for n in self._weighty(side, range(edit[side].start)))
        return (
            _worded(at(whole, edit[1 - side])) == ("and",)
            and not _STOPS.isdisjoint(keys(at(split, edit[side])))
            and said == opening[: len(said)]
            and (CONDITIONS | NEGATIONS).isdisjoint(opening[len(said) :])
            and not (said and {"if", "unless", "except"} & {*keys(split)})
        )

    @cached_property
    def _in_order(self) -> bool:
        old, new = ([stem_of(self.sides[s][n].key) for n in self.shared(s)] for s in (0, 1))
        return old == new

    def _is_pointed(self, edit: Edit) -> bool:
        old, new = (_worded(at(words, run)) for words, run in zip(self.sides, edit, strict=True))
        words, start = self.sides[0], edit.old.start
        following = words[edit.old.stop :][:1]
        if not old and not new:
            after_phrase = not PREPOSITIONS.isdisjoint(keys(words[max(0, start - 2) : start]))
            ends_scope = _QUALIFIERS | ({"or"} if after_phrase else set())
            return bool(edit.old) != bool(edit.new) and not ends_scope.isdisjoint(keys(following))
        if not INERT.issuperset(old + new) or any(
            {*old, *new} <= each for each in VARIANTS if old and new
        ):
            return False
        if old and new:
            return len(old) == len(new) == 1 or self._in_order
        if old + new == ("of",) and "'" in keys(
            [*at(words, edit.old), *at(self.sides[1], edit.new)]
        ):
            return False
        is_of_name = old + new == ("the",) and any(word.text[0].isupper() for word in following)
        return self._in_order and not is_of_name and not _OPTIONAL.issuperset(old + new)

    def _is_trivial(self, side: int, edit: Edit) -> bool:
        words = self.sides[side]
        allowed = {"'", ":", "hereby", *_STOPS}
        if keys(words[edit[side].stop :][:1]) in (("and",), ("or",), ("'",), ()):
            allowed.add(",")
        return allowed.issuperset(keys(at(words, edit[side]))) and not self._weighty(
            side, edit[side]
        )

    def _weighty(self, side: int, positions: range) -> list[int]:
        """Those that are not inert. Before a number, a dash or a point is not."""
        words = self.sides[side]
        return [
            n
            for n in positions
            if words[n].key not in INERT
            or (
                words[n].key in "-.:"
                and any(w.key[0].isdigit() and not w.spaced for w in words[n + 1 : n + 2])
            )
        ]

    def _identity(self, side: int, n: int) -> str:
        key = self.sides[side][n].key
        return stem_of(key) if ending_of(key) == "ing" or stem_of(key) in self._verbs else key

    @cached_property
    def _verbs(self) -> set[str]:
        """The stems whose endings may differ because the voice does."""
        if len(passives(self.sides[0])) == len(passives(self.sides[1])):
            return set()
        return {stem_of(w.key) for words in self.sides for w in words if ending_of(w.key) == "ed"}

    def _moved_and_recased(self) -> bool:
        old, new = (
            Counter((words[n].key, self._is_term(side, n)) for e in self.edits for n in e[side])
            for side, words in enumerate(self.sides)
        )
        lost, gained = old - new, new - old
        return any(is_term is not None and gained[key, not is_term] for key, is_term in lost)

    def _is_recased(self, i: int, j: int) -> bool:
        """A term gained or lost its capital, or "MUST" or "MB" its capitals."""
        old, new = self.sides[0][i].text, self.sides[1][j].text
        if old[1:].islower() != new[1:].islower():
            return self._case_tells(0, i) and self._case_tells(1, j)
        return {self._is_term(0, i), self._is_term(1, j)} == {True, False}

    def _is_term(self, side: int, n: int) -> bool | None:
        """None if the word is no term either way, or if it would have a capital anyway."""
        word = self.sides[side][n]
        if stem_of(word.key) not in self._capitalised:
            return None
        if word.text.islower():
            return None if word.key in OPERATORS and word.key != "you" else False
        return self._case_tells(side, n) or None

    def _case_tells(self, side: int, n: int) -> bool:
        """It does not at the start of a sentence, in a heading, or amid capitals."""
        words = self.sides[side]
        word = words[n]
        before = [each for each in words[max(0, n - 3) : n] if each.key not in ("'", "(")][-1:]
        if not before or before[0].key in (".", ":") or before[0].sentence is not word.sentence:
            return False
        around = [each.text.isupper() for each in words[max(0, n - 3) : n + 4]]
        is_heading = word.sentence is not None and word.sentence.block.kind == "heading"
        return not is_heading and not (word.text.isupper() and sum(around) > 2)


def _worded(words: Words) -> Phrase:
    return tuple(key for key in keys(words) if key not in MARKS)
