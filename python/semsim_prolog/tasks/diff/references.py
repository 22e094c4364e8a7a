"""Cross-references, and whether they still lead to the same section."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.documents import Sentence
from semsim_prolog.tasks.diff.changes import Renaming
from semsim_prolog.tasks.diff.words import Phrase, Word, Words, respelled

_LABEL = r"(?:\d+|[A-Z]|[IVX]+)(?:\.\d+)*(?:\(\w{1,4}\))*(?!\w)"
_LABELS = re.compile(_LABEL)
_ENTRY = re.compile(rf"({_LABEL})\.? (?=[A-Z])")
_REFERENCE = re.compile(
    r"(?:\b(?i:(?:sub-?)?(?:section|clause|article|paragraph|chapter|part)s?) |§§? ?)"
    rf"(?P<labels>{_LABEL}(?:(?:,? (?:and/or|and|or|to|through) |, |[-–]){_LABEL})*)"
    r"(?P<elsewhere> of (?!this\b|these\b|the (?:Agreement|Terms|Licen[cs]e|Contract)\b))?"
)


class Reference(NamedTuple):
    """A section's number at characters `start` to `end` of a sentence."""

    label: str
    start: int
    end: int


class Numbering:
    """What became of each section's number, to judge by where its sentences went."""

    def __init__(self, pairs: Iterable[tuple[Sentence, Sentence]]) -> None:
        votes: Counter[tuple[Phrase, Phrase]] = Counter()
        for old, new in pairs:
            a, b = _parts(old.block.number), _parts(new.block.number)
            for up in range(min(len(a), len(b))):
                votes[a[: len(a) - up], b[: len(b) - up]] += 1
        forward, backward = defaultdict(list), defaultdict(list)
        for (a, b), count in votes.items():
            forward[a].append(count)
            backward[b].append(count)
        self._new = {
            a: b
            for (a, b), count in votes.items()
            if 2 * count > max(sum(forward[a]), sum(backward[b]))
        }
        self._old = {b: a for a, b in self._new.items()}

    def follows(self, old: str, new: str) -> bool:
        """Whether both lead to the same section. Its parts may have no numbers of their own."""
        a, b = _parts(old), _parts(new)
        known = next((size for size in range(len(a), 0, -1) if a[:size] in self._new), 0)
        return bool(known) and (*self._new[a[:known]], *a[known:]) == b

    def is_stale(self, label: str) -> bool:
        """Whether the number has passed from one section to another."""
        parts = _parts(label)
        return self._new.get(parts, parts) != parts or self._old.get(parts, parts) != parts

    def reconcile(self, old: Words, new: Words) -> tuple[Words, Words, list[tuple[str, str]]]:
        """Both sides with one spelling for each reference that followed its section, and those."""
        others = [*_references_among(new)]
        spellings: tuple[dict[range, Words], dict[range, Words]] = {}, {}
        followed = []
        for where, label in _references_among(old):
            for other in others:
                if self.follows(label, other[1]):
                    others.remove(other)
                    if _parts(label) != _parts(other[1]):
                        followed.append((label, other[1]))
                    one = min(label, other[1])
                    spellings[0][where] = spellings[1][other[0]] = [Word(one, one.lower())]
                    break
        return respelled(old, spellings[0]), respelled(new, spellings[1]), followed

    def stale(self, old: Sequence[Sentence], new: Sequence[Sentence]) -> list[str]:
        """The references that stayed as they were, while the sections were renumbered."""
        before, after = (
            [found.label for each in side for found in references_in(each)] for side in (old, new)
        )
        for label in before[:]:
            moved = next((other for other in after if self.follows(label, other)), None)
            if moved:
                before.remove(label)
                after.remove(moved)
        return [label for label in dict.fromkeys(before) if label in after and self.is_stale(label)]


def references_in(sentence: Sentence) -> Iterator[Reference]:
    """Those to the document itself. "Section 5 of the Act" is not one."""
    for found in _REFERENCE.finditer(sentence.text, len(sentence.context)):
        if not found["elsewhere"]:
            for label in _LABELS.finditer(sentence.text, *found.span("labels")):
                yield Reference(label[0], *label.span())


def renumberings(followed: Iterable[tuple[str, str]]) -> tuple[Renaming, ...]:
    return tuple(Renaming(*labels, count) for labels, count in Counter(followed).items())


def _entry_in(sentence: Sentence) -> Iterator[Reference]:
    """The number that opens a line in a table of contents."""
    found = _ENTRY.match(sentence.text, len(sentence.context))
    if found and sentence.block.kind in ("cell", "item"):
        yield Reference(found[1], *found.span(1))


def _references_among(words: Words) -> Iterator[tuple[range, str]]:
    for sentence in dict.fromkeys(word.sentence for word in words):
        found = [*_entry_in(sentence), *references_in(sentence)] if sentence else []
        for label, start, end in found:
            inside = [
                n
                for n, word in enumerate(words)
                if word.sentence is sentence and start <= word.start < end
            ]
            if inside:
                yield range(inside[0], inside[-1] + 1), label


def _parts(number: str) -> Phrase:
    return tuple(re.findall(r"\w+", number))
