"""Whether two runs of sentences differ only in how they were laid out and divided."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from semsim_prolog.documents import Sentence, key_of, run_key, without_stops
from semsim_prolog.tasks.diff.words import HYPHEN_MATTERS, edits_between, unstressed

_BROKEN = re.compile(r"(?<![^\W_])([^\W_]*[^\W\d_])[-‐\xad]\s+(?=([^\W\d_][^\W_]*))")
_COMPOUND = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_CITED = re.compile(r"\(\w{1,4}\)[,;](?: and| or)? (?=(\(\w{1,4}\)))")
_LABELS = re.compile(r"\d+(?:\.\d+)+|\w+")
_PAUSE = re.compile(r"[;:] (?!(?:and |or )?(?:\(?\w{1,4}\)|[•*–—-]) )")
_AMOUNT = re.compile(r"[$€£¥]|\.?\d")
_DECORATION = {*"()-,*=•#"}


class _Tokens(NamedTuple):
    """With the `labels` of the block that starts at each position, and none for the end."""

    tokens: list[str]
    labels: dict[int, set[str]]


def same_but_for_layout(old: Sequence[Sentence], new: Sequence[Sentence]) -> bool:
    """Whether their own words are the same, whatever leads them."""
    if _is_divided_otherwise(old, new):
        return False
    is_pair = len(old) == len(new) == 1
    if is_pair and old[0].block.kind == new[0].block.kind == "code":
        return old[0].key == new[0].key
    if is_pair and old[0].own_text == new[0].own_text:
        return True
    a, b = _texts(old, new)
    if len({sum(len(HYPHEN_MATTERS.findall(text)) for text in side) for side in (a, b)}) > 1:
        return False
    if is_pair and (old[0].key == new[0].key or old[0].own_key == new[0].own_key):
        return True
    # Where nothing was divided, a colon is the writer's: "No: fees apply".
    if is_pair and len(_PAUSE.findall(a[0])) != len(_PAUSE.findall(b[0])):
        return False
    if loose_key(" ".join(a)) == loose_key(" ".join(b)):
        return True
    return _same_but_for_markers(_tokens(old, a), _tokens(new, b))


def _texts(*sides: Sequence[Sentence]) -> list[list[str]]:
    """A hyphen at a line's end may be either kind, so it is taken out of both versions."""
    broken = {pair for side in sides for each in side for pair in _BROKEN.findall(each.place.text)}

    def joined(compound: re.Match[str]) -> str:
        parts = compound[0].split("-")
        return parts[0] + "".join("-" * (pair not in broken) + pair[1] for pair in pairwise(parts))

    texts = [[unstressed(each.own_text) for each in side] for side in sides]
    return [[_COMPOUND.sub(joined, text) for text in side] for side in texts] if broken else texts


def _is_divided_otherwise(old: Sequence[Sentence], new: Sequence[Sentence]) -> bool:
    """In one paragraph, a full stop for a semicolon is the writer's, and may end a condition."""
    blocks = [{each.block for each in side} for side in (old, new)]
    stops = {sum(each.own_text.count("; ") for each in side) + len(side) for side in (old, new)}
    is_prose = all(len(side) == 1 and next(iter(side)).kind == "paragraph" for side in blocks)
    return is_prose and len(old) != len(new) and len(stops) == 1


def loose_key(text: str) -> str:
    """A `run_key`, but the "(b)" of "clauses (a), (b) and (c)" opens no item."""
    return " ".join([run_key([text]), *_CITED.findall(text)])


def _same_but_for_markers(old: _Tokens, new: _Tokens) -> bool:
    """Where line breaks are lost, a clause's number or bullet is left in the running text. It is
    layout if the other version starts a block with that number just there."""
    a, b = old.tokens, new.tokens
    if [token for token in a if _is_plain(token)] != [token for token in b if _is_plain(token)]:
        return False
    return all(
        (not x and _is_marker(b, y, old.labels.get(x.start)))
        or (not y and _is_marker(a, x, new.labels.get(y.start)))
        for x, y in edits_between(a, b)
    )


def _tokens(sentences: Sequence[Sentence], texts: Sequence[str]) -> _Tokens:
    tokens: list[str] = []
    starts: dict[int, set[str]] = {}
    for sentence, text in zip(sentences, texts, strict=True):
        if sentence.opens_block:
            number = sentence.block.number
            starts[len(tokens)] = {*_LABELS.findall(number), *re.findall(r"\w+", number)}
        tokens += key_of(without_stops(f"{text} *")).split()[:-1]
    return _Tokens(tokens, {len(tokens): set(), **starts})


def _is_marker(tokens: list[str], extra: range, labels: set[str] | None) -> bool:
    marks = tokens[extra.start : extra.stop]
    if labels is None or not labels.issuperset({*marks} - _DECORATION):
        return False
    if len(marks) > 1 or marks[0] in (",", "•"):
        return True
    # A lone mark is a sign at the end, as in "A-", or at the start of an amount, as in "- 5%".
    following = tokens[extra.stop : extra.stop + 1]
    is_sign = not following or (not extra.start and _AMOUNT.match(following[0]))
    return marks[0] in labels or not (is_sign or marks[0] in "()")


def _is_plain(token: str) -> bool:
    return len(token) > 5 and token.isalpha()
