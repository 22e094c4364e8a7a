"""A seeded generator of edits in a real document, each with what `diff` should say of it."""

from __future__ import annotations

import heapq
import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import NamedTuple

from semsim_prolog.documents import Document, Sentence
from semsim_prolog.evaluation.diff.edit_kinds import EditKind
from semsim_prolog.tasks.context_facts import leans_back

_LEAST_WORDS = 8
_LABEL = r"(?:[A-Z][.(])?\d++(?:\.\d++)*+(?:\([a-z]\))?+"
_SECTION_NUMBERS = re.compile(
    r"^[ #*]*\d{1,2}(?=\.(?:\d+\.?)?(?: |[A-Z]))"
    rf"|\b(?i:sections?|articles?)\s+{_LABEL}(?:(?:,|,? and|,? or| and/or| through)\s+{_LABEL})*+"
    r"(?!\s+of\s+the\s+[A-Z])",
    re.MULTILINE,
)

_MOVES_TRIED = 100


class Planted(NamedTuple):
    """Characters `start` to `end` of the old text become `text`.

    `expected` is "meaning", "reworded" or "moved". A moved text goes to character `to`.
    """

    kind: str
    expected: str
    start: int
    end: int
    text: str
    to: int | None = None


def plant(
    document: Document, kinds: Mapping[str, EditKind], seed: int, share: float = 0.25
) -> tuple[str, list[Planted]]:
    """A new version of a text or Markdown document, in which that `share` of the sentences has
    one edit each. The kinds take turns."""
    chance = random.Random(seed)
    uses = Counter(sentence.own_key for sentence in document.sentences)
    free = [each for each in document.sentences if uses[each.own_key] == 1 and _is_prose(each)]
    chance.shuffle(free)
    wanted = round(share * len(document.sentences))
    planted = [*_rearranged(free)] if len(free) > 10 else []
    edits = {name: _edits(name, kind, free, chance) for name, kind in kinds.items()}
    taken = {each.start for each in planted}
    while edits and len(planted) < wanted:
        for name in [*edits]:
            edit = next((each for each in edits[name] if each.start not in taken), None)
            if edit is None:
                del edits[name]
            else:
                planted.append(edit)
                taken.add(edit.start)
    return _applied(document.text, planted), planted


def renumbered(text: str) -> str:
    """With 20 added to the number of each section, where it opens one and where it is cited."""

    def shifted(found: re.Match[str]) -> str:
        return re.sub(r"(?<!\d)(?<!\d\.)\d+", lambda number: str(int(number[0]) + 20), found[0])

    return _SECTION_NUMBERS.sub(shifted, text)


def _is_prose(sentence: Sentence) -> bool:
    is_long = len(sentence.own_text.split()) >= _LEAST_WORDS
    return is_long and sentence.block.kind in ("paragraph", "item")


def _edits(
    name: str, kind: EditKind, sentences: list[Sentence], chance: random.Random
) -> Iterator[Planted]:
    for sentence in sentences:
        place = sentence.place
        found = [
            (match, replacement)
            for pattern, replacement in kind.rules
            for match in re.finditer(pattern.replace(" ", r"\s+"), place.text)
        ]
        if found:
            match, replacement = chance.choice(found)
            text = (
                place.text[: match.start()] + match.expand(replacement) + place.text[match.end() :]
            )
            expected = "meaning" if kind.changes_meaning else "reworded"
            yield Planted(name, expected, place.start, place.end, text)


def _rearranged(free: list[Sentence]) -> Iterator[Planted]:
    """One sentence is deleted, and one goes to the most distant paragraph of its section."""
    whole = [
        each
        for each in free
        if each.block.kind == "paragraph" and re.fullmatch(r"[A-Z][^*]*[a-z]\.", each.place.text)
        if not each.context and each.place.start > each.block.place.start
    ]
    if len(whole) > 2:
        deleted, *others = whole
        yield Planted("deleted sentence", "meaning", deleted.place.start, deleted.place.end, "")
        pairs = (
            (a.place, b.place)
            for a, b in permutations(others[:_MOVES_TRIED], 2)
            if a.above == b.above and a.block != b.block and not leans_back(a.own_text)
        )
        for moved, after in heapq.nlargest(1, pairs, lambda p: abs(p[0].start - p[1].start)):
            yield Planted("move", "moved", moved.start, moved.end, "", after.end)


def _applied(text: str, planted: list[Planted]) -> str:
    splices = [(each.start, each.end, each.text) for each in planted]
    splices += [(e.to, e.to, f" {text[e.start : e.end]}") for e in planted if e.to is not None]
    pieces: list[str] = []
    done = 0
    for start, end, replacement in sorted(splices):
        before = text[done:start]
        pieces += before if replacement else before.rstrip(), replacement
        done = end
    return "".join([*pieces, text[done:]])
