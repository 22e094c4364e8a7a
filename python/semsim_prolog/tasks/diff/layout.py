"""Whether two runs of sentences differ only in how they were laid out and divided."""

from __future__ import annotations

import re
from collections.abc import Sequence

from semsim_prolog.documents import Sentence, key_of, run_key
from semsim_prolog.tasks.diff.words import HYPHEN_MATTERS, edits_between

_BROKEN = re.compile(r"\b[Rr]e\W\s")
_CITED = re.compile(r"\(\w{1,4}\)[,;](?: and| or)? (?=(\(\w{1,4}\)))")
_LABELS = re.compile(r"\d+(?:\.\d+)+|\w+")
_DECORATION = {*"()-,*=•#"}
_UNSEEN = {*".;:*"}


def same_but_for_layout(old: Sequence[Sentence], new: Sequence[Sentence]) -> bool:
    """Whether their own words are the same, whatever leads them."""
    hyphens = [sum(len(HYPHEN_MATTERS.findall(s.own_text)) for s in side) for side in (old, new)]
    if hyphens[0] != hyphens[1] and not any(_BROKEN.search(s.place.text) for s in (*old, *new)):
        return False
    if _is_divided_otherwise(old, new):
        return False
    if len(old) == len(new) == 1:
        a, b = old[0], new[0]
        if a.key == b.key or a.own_key == b.own_key:
            return True
        if a.block.kind == b.block.kind == "code":
            return False
    runs = {loose_key(" ".join(each.own_text for each in side)) for side in (old, new)}
    return len(runs) == 1 or _same_but_for_markers(old, new)


def _is_divided_otherwise(old: Sequence[Sentence], new: Sequence[Sentence]) -> bool:
    """Within one paragraph, a full stop for a semicolon is the writer's, and may end a condition."""
    blocks = [{each.block for each in side} for side in (old, new)]
    stops = {sum(each.own_text.count("; ") for each in side) + len(side) for side in (old, new)}
    is_prose = all(len(side) == 1 and next(iter(side)).kind == "paragraph" for side in blocks)
    return is_prose and len(old) != len(new) and len(stops) == 1


def loose_key(text: str) -> str:
    """A `run_key`, but the "(b)" of "clauses (a), (b) and (c)" opens no item."""
    return " ".join([run_key([text]), *_CITED.findall(text)])


def _same_but_for_markers(old: Sequence[Sentence], new: Sequence[Sentence]) -> bool:
    """Where line breaks are lost, a clause's number or bullet is left in the running text. It is
    layout if the other version starts a block with that number just there."""
    (a, a_starts), (b, b_starts) = _tokens(old), _tokens(new)
    if [token for token in a if _is_plain(token)] != [token for token in b if _is_plain(token)]:
        return False
    if any(side[:1] == ["-"] and side[1:2] and side[1][0].isdigit() for side in (a, b)):
        return False
    return all(
        (not x and _is_marker(b[y.start : y.stop], a_starts.get(x.start)))
        or (not y and _is_marker(a[x.start : x.stop], b_starts.get(y.start)))
        for x, y in edits_between(a, b)
    )


def _tokens(sentences: Sequence[Sentence]) -> tuple[list[str], dict[int, set[str]]]:
    """With the labels of the block that starts at each position, and none for the end."""
    tokens: list[str] = []
    starts: dict[int, set[str]] = {}
    for sentence in sentences:
        if sentence.own.extent()[0] == sentence.block.content.extent()[0]:
            number = sentence.block.number
            starts[len(tokens)] = {*_LABELS.findall(number), *re.findall(r"\w+", number)}
        tokens += (each for each in key_of(f"{sentence.own_text} *").split() if each not in _UNSEEN)
    return tokens, {len(tokens): set(), **starts}


def _is_marker(tokens: list[str], labels: set[str] | None) -> bool:
    return labels is not None and labels.issuperset({*tokens} - _DECORATION)


def _is_plain(token: str) -> bool:
    return len(token) > 5 and token.isalpha()
