"""Whether words that changed their order kept their roles, where no proof says so."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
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
_ROLES = {
    "nsubj": "agent",
    "dobj": "theme",
    "nsubjpass": "theme",
    "dative": "to",
    "poss": "of",
    **dict.fromkeys(_ADVERBIALS, "adverbial"),
    **dict.fromkeys(("acl", "relcl"), "clause"),
}
_LONGEST_VERB = 6
_LONGEST_POSSESSIVE = 6


class _Side(NamedTuple):
    """`shared` has the positions of the words that both sides have, and `names` one name on both
    for each. `tokens` has a token for every word."""

    words: Words
    shared: list[int]
    names: list[str]
    tokens: Sequence[Token]

    def stems(self, start: int = 0, end: int | None = None) -> list[str]:
        return self.names[start:end]

    def keys(self, start: int, end: int) -> tuple[str, ...]:
        """Of all the words from one that counts to another."""
        return keys(self.words[self.shared[start] : self.shared[end - 1] + 1])


def keeps_roles(
    audit: Audit, tokens: Sequence[Sequence[Token]], paired: Sequence[tuple[int, int]]
) -> bool:
    """`paired` has the positions of words that differ, and are taken for the same."""
    sides = []
    for side, words in enumerate(audit.sides):
        names = {n: stem_of(words[n].key) for n in audit.shared(side)}
        names |= {pair[side]: f"pair {number}" for number, pair in enumerate(paired)}
        sides.append(_Side(words, sorted(names), [names[n] for n in sorted(names)], tokens[side]))
    return _is_rearranged(*sides) or _is_parsed_alike(*sides)


def _is_parsed_alike(old: _Side, new: _Side) -> bool:
    """Whether each word has the same role under the same word, where nothing but the order
    tells two such words apart."""
    a, b = _roles(old), _roles(new)
    same = len(a) == len(b) and all(
        x[:2] == y[:2] and (x[2] == y[2] or {x[2], y[2]} in ({"of", "agent"}, {"of", "theme"}))
        for x, y in zip(sorted(a), sorted(b), strict=True)
    )
    places = {role: n for n, role in enumerate(b)}
    rivals = ((x, y) for x, y in combinations(a, 2) if x[1:] == y[1:] and x[2] != "adverbial")
    return same and all(places.get(x, 0) <= places.get(y, len(b)) for x, y in rivals)


def _roles(side: _Side) -> list[tuple[str, str, str]]:
    """Each shared word, the nearest one above it, and its role there."""
    by_position = {token.position: token for token in side.tokens}
    names = {side.tokens[n].position: name for n, name in zip(side.shared, side.names, strict=True)}
    roles = []
    for n, name in zip(side.shared, side.names, strict=True):
        token = side.tokens[n]
        role = _ROLES.get(token.dep, token.dep)
        above = by_position.get(token.head, token)
        while above.position not in names and above is not token:
            if above.dep in ("agent", "prep", "dative"):
                role = _ROLES["nsubj"] if above.dep == "agent" else above.lemma
            token, above = above, by_position.get(above.head, above)
        roles.append((name, "" if above is token else names[above.position], role))
    return roles


def _is_rearranged(old: _Side, new: _Side) -> bool:
    """Whether the order is the same, or has one change that needs no parse of the whole: the other
    voice, an adverbial in another place, "of" for "'s", or the two sides of an "and"."""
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
