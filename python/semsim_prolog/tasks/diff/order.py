"""Whether words that changed their order kept their roles, where no proof says so."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.logic import Token
from semsim_prolog.tasks.diff.audit import Audit
from semsim_prolog.tasks.diff.drafting import (
    CONDITIONS,
    MODALS,
    NEGATIONS,
    OPERATORS,
    PREPOSITIONS,
    passives,
)
from semsim_prolog.tasks.diff.words import Words, keys, stem_of

_OPENERS = (
    PREPOSITIONS
    | CONDITIONS - {"only"}
    | {
        *(
            "to",
            "by",
            "subject",
            "provided",
            "once",
            "upon",
            "because",
            "although",
            "while",
            "prior",
        )
    }
)
_ADVERBIALS = {"advcl", "advmod", "prep", "npadvmod"}
_LONGEST_VERB = 6
_LONGEST_POSSESSIVE = 6


class _Side(NamedTuple):
    """`shared` has the positions of the words that count, and `tokens` a token for each word."""

    words: Words
    shared: list[int]
    tokens: Sequence[Token]

    def stems(self, start: int = 0, end: int | None = None) -> list[str]:
        return [stem_of(self.words[n].key) for n in self.shared[start:end]]

    def keys(self, start: int, end: int) -> tuple[str, ...]:
        """Of all the words from one that counts to another."""
        return keys(self.words[self.shared[start] : self.shared[end - 1] + 1])


def keeps_roles(audit: Audit, tokens: Sequence[Sequence[Token]]) -> bool:
    """Whether the order is the same, or one that grammar explains: the other voice, an adverbial
    in another place, "of" for "'s", or the two sides of an "and"."""
    old, new = (_Side(audit.sides[side], audit.shared(side), tokens[side]) for side in (0, 1))
    a, b = old.stems(), new.stems()
    voices = len(passives(new.words)) - len(passives(old.words))
    differing = [n for n, pair in enumerate(zip(a, b, strict=False)) if pair[0] != pair[1]]
    if len(a) != len(b) or not differing:
        return a == b and not voices
    start, end = differing[0], differing[-1] + 1
    if voices:
        return _is_passive(*((new, old) if voices > 0 else (old, new)), start, end)
    # A word that both runs begin or end with seems not to have moved.
    return _is_conjunction(old, new, start, end) or any(
        _is_possessive(old, new, first, last)
        or _is_adverbial(old, new, first, cut, last)
        or _is_adverbial(new, old, first, first + last - cut, last)
        for first in range(max(0, start - 3), start + 1)
        for last in range(end, min(len(a), end + 3) + 1)
        for cut in range(first + 1, last)
        if a[cut:last] + a[first:cut] == b[first:last]
    )


def _is_passive(passive: _Side, active: _Side, start: int, end: int) -> bool:
    """Subject, verb and object have become object, verb, "by" and subject."""
    before, after = active.stems(start, end), passive.stems(start, end)
    for by in passives(passive.words):
        agent = sum(n < by for n in passive.shared) - start
        subject = after[agent:]
        if 0 < agent < len(after) and before[: len(subject)] == subject:
            rest = before[len(subject) :]
            return any(
                rest[cut:last] + rest[:cut] + rest[last:] == after[:agent]
                and not (NEGATIONS | {"only"}).intersection(subject + rest[cut:last])
                for cut in range(1, min(len(rest), _LONGEST_VERB))
                for last in range(cut + 1, len(rest) + 1)
            )
    return False


def _is_possessive(old: _Side, new: _Side, start: int, end: int) -> bool:
    spans = old.keys(start, end), new.keys(start, end)
    joints = {tuple(key for key in span if key in ("of", "'s", "'")) for span in spans}
    return (
        end - start <= _LONGEST_POSSESSIVE
        and joints in ({("of",), ("'s",)}, {("of",), ("'",)})
        and OPERATORS.isdisjoint(spans[0])
    )


def _is_conjunction(old: _Side, new: _Side, start: int, end: int) -> bool:
    """Two single words of one kind have changed sides."""
    if end - start != 3 or old.stems(start, end)[1] not in ("and", "or"):
        return False
    pairs = [[side.tokens[side.shared[n]] for n in (start, end - 1)] for side in (old, new)]
    return old.stems(start, end) == new.stems(start, end)[::-1] and all(
        second.dep == "conj" and second.head == first.position for first, second in pairs
    )


def _is_adverbial(early: _Side, late: _Side, start: int, cut: int, end: int) -> bool:
    """Whether the words from `start` to `cut`, which end at `end` in `late`, are an adverbial
    of the same verb in both."""
    crossed = early.keys(cut, end)
    if {";", "."} & {*crossed} or ("and" in crossed and sum(key in MODALS for key in crossed) > 1):
        return False
    opens = early.words[0].key in _OPENERS or early.words[0].key.endswith("ly")
    comma = "," in keys(early.words[early.shared[cut - 1] : early.shared[cut]])
    if start == 0 and end == len(early.shared) and opens and comma and early.words[0].key != "only":
        return True
    if (CONDITIONS | NEGATIONS | {"and", "or"}).intersection(crossed) or "only" in early.stems(
        start, cut
    ):
        return False
    heads = _governor(early, start, cut), _governor(late, end - cut + start, end)
    return heads[0] is not None and heads[0] == heads[1]


def _governor(side: _Side, start: int, end: int) -> str | None:
    """The verb that these words are an adverbial of."""
    inside = side.tokens[side.shared[start] : side.shared[end - 1] + 1]
    positions = {token.position for token in inside}
    roots = [token for token in inside if token.head not in positions and token.dep != "punct"]
    heads = [each for each in side.tokens if roots and each.position == roots[0].head]
    if len(roots) == 1 and roots[0].dep in _ADVERBIALS and heads and heads[0].pos == "VERB":
        return heads[0].lemma
    return None
