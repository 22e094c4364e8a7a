"""Setting aside the clauses that two long sentences share.

What is left is the changed words and all that they depend on, up to the main verb, so a negation
or a condition above them stays.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from semsim_prolog.logic import LogicForm, Span, Token
from semsim_prolog.tasks.diff.drafting import REVERSING
from semsim_prolog.tasks.diff.words import Edit, Word, Words, kept_between

_ADJUNCTS = {"advcl", "relcl", "acl", "appos", "parataxis", "prep", "conj"}
_SEPARATORS = {",", ";", ":", "-"}


class Focus(NamedTuple):
    """Unless `directed`, a word that was set aside might reverse stronger and weaker."""

    old: Words
    new: Words
    directed: bool = True


def focus_on(
    edits: Sequence[Edit], sides: tuple[Words, Words], forms: tuple[LogicForm, LogicForm]
) -> Focus:
    """A part is set aside only if both parses find it, with the same words."""
    old, new = sides
    partner = dict(kept_between(edits, len(old)))
    theirs = {*_parts(new, forms[1])}
    aside: set[int] = set()
    for part in _parts(old, forms[0]):
        first, last = partner.get(part[0]), partner.get(part[-1])
        if first is None or last is None or range(first, last + 1) not in theirs:
            continue
        near = range(part.start, part.stop + 1)
        if not any(e.old.start in near or e.old.stop in near for e in edits):
            aside.update(part)
    before_an_edit = {old[i].key for i in aside if i < edits[-1].old.start}
    return Focus(
        _without(old, aside),
        _without(new, {partner[i] for i in aside}),
        before_an_edit.isdisjoint(REVERSING),
    )


def under(span: Span, words: Words) -> Words:
    """The words in a span of `spelled(words)`."""
    starts = _starts(words)
    return words[max(0, bisect_right(starts, span.start) - 1) : bisect_right(starts, span.end - 1)]


def tokens_of(words: Words, form: LogicForm) -> list[Token]:
    """For each word, the token that it starts in."""
    starts = [token.start for token in form.tokens]
    return [form.tokens[max(0, bisect_right(starts, start) - 1)] for start in _starts(words)]


def _starts(words: Words) -> list[int]:
    """Where each word starts in `spelled(words)`."""
    ends = accumulate(len(word.text) + (word.spaced and n > 0) for n, word in enumerate(words))
    return [end - len(word.text) for end, word in zip(ends, words, strict=True)]


def _parts(words: Words, form: LogicForm) -> Iterator[range]:
    """The positions of each adjunct, and of what stands between semicolons or stops."""
    stops = [
        n + 1
        for n, word in enumerate(words[:-1])
        if word.key == ";" or (word.key == "." and word.sentence is not words[n + 1].sentence)
    ]
    for start, stop in pairwise([0, *stops, len(words) + 1]):
        if start < stop - 1:
            yield range(start, stop - 1)
    starts = _starts(words)
    for token, (first, last) in zip(form.tokens, _extents(form.tokens), strict=True):
        if token.dep in _ADJUNCTS:
            start, end = (bisect_right(starts, form.tokens[n].start) - 1 for n in (first, last))
            while end > start and words[end].key in _SEPARATORS | {"."}:
                end -= 1
            joined = token.dep == "conj" and start > 0 and words[start - 1].key in ("and", "or")
            yield range(start - joined, end + 1)


def _extents(tokens: Sequence[Token]) -> list[tuple[int, int]]:
    """The first and last token below each."""
    extents = [(token.position, token.position) for token in tokens]
    for token in tokens:
        above = token
        while above.head != above.position:
            above = tokens[above.head]
            first, last = extents[above.position]
            extents[above.position] = min(first, token.position), max(last, token.position)
    return extents


def _without(words: Words, aside: set[int]) -> list[Word]:
    """Also without the punctuation that set those parts off."""
    left: list[Word] = []
    for n, word in enumerate(words):
        beside = n - 1 in aside or n + 1 in aside
        if n in aside or (beside and word.key in _SEPARATORS) or (not left and word.key == "."):
            continue
        if word.key == ")" and left and left[-1].key == "(":
            left.pop()
        else:
            left.append(word._replace(spaced=True) if beside and not word.is_mark else word)
    return left
