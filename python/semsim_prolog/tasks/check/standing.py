"""The contexts of a claim and of the sentences that might bear on it, as facts for Prolog.

prolog/semsim/policy/context/subject.pl says which of those sentences are about what the claim is.
"""

from __future__ import annotations

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from semsim_prolog.documents import Sentence
from semsim_prolog.documents.document import GridCell
from semsim_prolog.documents.prompts import is_question
from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import Term, term
from semsim_prolog.parsing.tree import SUBJECTS
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.clauses import Tree
from semsim_prolog.tasks.check.parties import Parties
from semsim_prolog.tasks.check.readings import Reading, is_listed
from semsim_prolog.tasks.check.ticks import flag
from semsim_prolog.tasks.context_facts import answer, form_of, word_pairs
from semsim_prolog.tasks.vocabulary import kin, stem_of, stems

Name: TypeAlias = frozenset[str]

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")
_MID_SENTENCE = re.compile(r"(?<=[\w,;] )[A-Z][^\W\d_]*")
_OWNED = (
    re.compile(r"\b(?P<name>(?<=\w )[A-Z]\w+|[A-Z]\w+(?=['’]s))(?:['’]s)? (?=(?P<thing>[a-z]+))"),
    re.compile(r"\b(?P<thing>[a-z]+) of (?:the )?(?P<name>[A-Z]\w+)"),
)
_ADDRESSES = re.compile(r"\b(?:you|your|we|our|us|let['’]s)\b", re.IGNORECASE)
_SETTINGS = ("for", "in", "on", "with", "under", "of", "at")
_OPENING = _LONGEST_NAME = 4
_LONGEST_FOCUS = 6
_MOST_SIBLINGS = 12
_MOST_NAMESAKES = 200
_MOST_COLUMNS = 40


class Slot(NamedTuple):
    """One frame of a statement. The other names in its `group` are its siblings."""

    kind: str
    group: Hashable
    name: Name
    is_short_title: bool = False


class Candidate(NamedTuple):
    """A sentence of a source. Of a merged cell, one `row` and one `column` are meant."""

    sentence: Sentence
    reading: Reading
    antecedent: str
    row: int = 0
    column: int = 0
    lead_up: tuple[str, ...] = ()
    parties: Parties = ()


class Siblings:
    """The frames of the sources, by their words."""

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        self._names: dict[tuple[Hashable, str], dict[Name, None]] = defaultdict(dict)
        for slot in {each: None for sentence in sentences for each in _own_slots(sentence)}:
            for stem in slot.name:
                self._names[slot.group, stem][slot.name] = None

    def named(self, group: Hashable, words: set[str]) -> list[Name]:
        """Those of a group that have the largest share of their words among `words`."""
        found = (self._names.get((group, stem), {}) for stem in sorted(words))
        counts = Counter(name for each in found if len(each) <= _MOST_NAMESAKES for name in each)
        return heapq.nlargest(_MOST_SIBLINGS, counts, key=lambda name: counts[name] / len(name))


@lru_cache(maxsize=2**14)
def name_of(text: str) -> Name:
    """With the small words that can tell siblings apart: "Before", "Without", the A of "Plan A"."""
    telling = word_class("preposition") | word_class("negation")
    words = _WORD.findall(text)
    letters = [word.lower() for word in words[1:] if len(word) == 1 and word.isupper()]
    small = [word.lower() for word in words if word.lower() in telling]
    return frozenset({*stems(text), *letters, *small} - {"of", "for", "to", "in", "on", "at", "i"})


def slots_of(candidate: Candidate) -> list[Slot]:
    sentence, cell = candidate.sentence, candidate.sentence.cell
    slots = [*_outline_slots(sentence)]
    if cell and not cell.is_head and not is_listed(cell):
        slots.append(_column_slot(cell, candidate.column))
        row = cell.grid.rows[candidate.row][:_MOST_COLUMNS]
        slots += (
            Slot("row", (cell.grid, column), name_of(other.text))
            for column, other in enumerate(row)
            if other is not cell and flag(other.text) is None
        )
    return slots


def standings(
    claim: Statement, candidates: Sequence[Candidate], siblings: Siblings, names: set[str]
) -> list[str]:
    """For each, `evidence`, `quoted` or `apart`. `names` are those that the sources use."""
    own, context = (
        [*_words(claim.text, names_in(claim.text) | _numbers(claim.text))],
        [*_words(claim.context, names)],
    )
    wanted = {stem for _, spellings in own + context for stem in spellings}
    named = lru_cache(maxsize=None)(lambda group: siblings.named(group, wanted))
    slots = [*map(slots_of, candidates)]
    said = [stems(each.sentence.own_text) for each in candidates]
    under: dict[tuple[Hashable, Name], list[set[str]]] = defaultdict(list)
    for words, found in zip(said, slots, strict=True):
        for slot in found:
            under[slot.group, slot.name].append(words)
    focus = _focus(claim.text)
    asked: dict[int, list[Term]] = {}
    for at, (each, found) in enumerate(zip(candidates, slots, strict=True)):
        others = [[name for name in named(slot.group) if name != slot.name] for slot in found]
        if any(others) or each.reading.statuses or claim.statuses or context:
            frames: list[Term] = [
                term(
                    "frame",
                    *(slot.kind, _listed(slot.name)),
                    [
                        term("sibling", _listed(n), _has_like(under[slot.group, n], said[at]))
                        for n in rest
                    ],
                )
                for slot, rest in zip(found, others, strict=True)
            ]
            asked[at] = [term("frames", frames), *_fields(each, focus)]
    of_claim: list[Term] = [
        term("words", [term("word", kind, [*each]) for kind, each in own]),
        term("context", [term("word", kind, [*each]) for kind, each in context]),
        term("focus", _listed(focus)),
        term("forms", [*word_pairs(claim.text)]),
        term("statuses", [*claim.statuses]),
    ]
    answers = answer("standing", of_claim, [*asked.values()]) if asked else []
    found_for = dict(zip(asked, answers, strict=True))
    return [found_for.get(at, "evidence") for at in range(len(candidates))]


def names_in(text: str) -> set[str]:
    """The stems of the words that have a capital within a sentence."""
    return {stem_of(word) or word.lower() for word in _MID_SENTENCE.findall(text)} - {"i"}


def opening_names(text: str) -> set[str]:
    return names_in(" ".join(text.split()[:_OPENING]))


def are_parallel(a: set[str], b: set[str]) -> bool:
    """Whether two sentences with these stems say much the same, but for their numbers."""
    a, b = ({stem for stem in each if not stem[0].isdigit()} for each in (a, b))
    return bool(a) and 2 * len(a & b) >= max(len(a), len(b))


def _has_like(others: Iterable[set[str]], said: set[str]) -> bool:
    return any(are_parallel(each, said) for each in others)


def _focus(claim: str) -> Name:
    """Its subject, and the phrases that say for whom, where or when it holds."""
    tree = Tree(Traced.at(claim, 0), form_of(claim).tokens)
    heads = (
        token
        for token in tree.tokens
        if token.dep in SUBJECTS or (token.dep == "prep" and token.lemma in _SETTINGS)
    )
    phrases = (tree.written(sorted(tree.under(head))[:_LONGEST_FOCUS]).text for head in heads)
    return name_of(" ".join(phrases) or claim)


def _owners(text: str, things: Name) -> set[str]:
    """The names to which `text` gives one of the `things`, as in "the Aero's battery"."""
    found = (each.groupdict() for pattern in _OWNED for each in pattern.finditer(text))
    return {
        stem for each in found if stem_of(each["thing"]) in things for stem in stems(each["name"])
    }


def _fields(candidate: Candidate, focus: Name) -> list[Term]:
    sentence, cell = candidate.sentence, candidate.sentence.cell
    row = cell.grid.rows[candidate.row][:_MOST_COLUMNS] if cell else []
    heads: list[Term] = [
        term("-", _listed(name_of(other.text)), _listed(_column_slot(other, column).name))
        for column, other in enumerate(row)
        if other is not cell
    ]
    own = f"{sentence.own_text if cell else sentence.text} {candidate.antecedent}"
    return [
        term("stems", _listed(name_of(own))),
        term("owners", _listed(_owners(sentence.own_text, focus))),
        term("heads", heads),
        term("statuses", [*candidate.reading.statuses]),
        term("notes", _listed(stems(candidate.reading.limits))),
    ]


def _words(text: str, names: set[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each word's class, and its stem with its synonyms."""
    content = stems(text)
    for stem in sorted(name_of(text)):
        if stem in names:
            yield "name", (stem,)
        elif stem in content:
            yield "content", tuple(sorted(kin(stem) | {stem}))
        else:
            yield "function", (stem,)


def _own_slots(sentence: Sentence) -> Iterator[Slot]:
    yield from _outline_slots(sentence)
    if (cell := sentence.cell) and not cell.is_head:
        for column in cell.columns:
            yield _column_slot(cell, column)
            if flag(cell.text) is None:
                yield Slot("row", (cell.grid, column), name_of(cell.text))


def _outline_slots(sentence: Sentence) -> Iterator[Slot]:
    """The outermost headings of all sources are siblings, as their titles are."""
    for parent, frame in zip((None, *sentence.above), sentence.above, strict=False):
        is_field = frame.speaker is not None and not is_question(frame)
        is_title = frame.block.kind in ("heading", "cell") or is_field
        name = name_of(frame.own_text)
        group = parent or (None if is_title else frame.block.origin)
        yield Slot("heading", (group, is_title), name, is_title and len(name) <= _LONGEST_NAME)
    if sentence.speaker and not _ADDRESSES.search(sentence.own_text):
        yield Slot("speaker", sentence.block.origin, name_of(sentence.speaker))


def _column_slot(cell: GridCell, column: int) -> Slot:
    heads = " ".join(head.text for head in cell.grid.heads(column))
    return Slot("column", cell.grid, name_of(heads))


def _numbers(text: str) -> set[str]:
    return {stem for stem in stems(text) if stem[0].isdigit()}


def _listed(words: Iterable[str]) -> Term:
    return tuple(sorted(words))
