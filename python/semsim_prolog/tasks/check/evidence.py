"""Finding the sentences of the sources that bear on a claim, by their words and context."""

from __future__ import annotations

import heapq
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import filterfalse, islice

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.documents import Document, Sentence
from semsim_prolog.documents.document import GridCell
from semsim_prolog.lexicon.encoder import Encoder
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.prover.records import StoredRecords
from semsim_prolog.tasks.check.choice import MOST_IN_PASSAGE, Choice
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.corrections import Corrections
from semsim_prolog.tasks.check.entries import ROW_CELLS, entries_of, leaned_on
from semsim_prolog.tasks.check.parties import parties_of
from semsim_prolog.tasks.check.premises import Given, Premise, premise_for
from semsim_prolog.tasks.check.readings import reading_of
from semsim_prolog.tasks.check.records.proof import RecordProver
from semsim_prolog.tasks.check.rivals import rivals_within
from semsim_prolog.tasks.check.standing import (
    Candidate,
    Siblings,
    name_of,
    names_in,
    standings,
)
from semsim_prolog.tasks.check.together import Together
from semsim_prolog.tasks.vocabulary import is_numeral, kin, stems, weight

# The encoder reads only a shortlist for each claim, so a long source costs little more. It is
# longer for a claim that no sentence shares many words with, and needless for a copied one.
SHORTLIST, LONG_SHORTLIST = 6, 30
_REWORDED_SHARE, _COPIED_SHARE = 0.3, 0.65
_KIN_CREDIT, _ROW_CREDIT, _CONTEXT_CREDIT = 0.6, 0.4, 0.05
_SPREAD = 0.25
_CANDIDATES = 200
_RUNNERS_UP = 3
_RIVAL_SHARE = 0.4


@dataclass(frozen=True, slots=True)
class Evidence:
    """`premises` are to be tried in order. `rivals` gives the closest sentence of each source, and
    `parallels` those under the siblings of the best one's frames that the claim could mean too.

    `elsewhere` has the claim's stems that the sources use only of other things. `amounts` has the
    sentences from whose numbers the claim may have been worked out. `passage` gives a wider
    premise, which only the reader reads.
    """

    premises: tuple[Premise, ...] = ()
    rivals: Callable[[], tuple[Premise, ...]] = tuple
    parallels: Callable[[], tuple[Premise, ...]] = tuple
    elsewhere: frozenset[str] = frozenset()
    amounts: tuple[Premise, ...] = ()
    passage: Callable[[], Premise | None] = lambda: None


class Sources:
    """Documents, indexed by their words. With no `encoder`, the words alone find evidence."""

    def __init__(self, documents: Sequence[Document], encoder: Encoder | None) -> None:
        self.documents = tuple(documents)
        self.together = Together(documents)
        sets = [each for document in documents for each in document.records]
        self.stored = StoredRecords(sets) if sets else None
        self.prover = RecordProver(self.stored) if self.stored else None
        self._encoder = encoder
        self._entries = [entry for document in documents for entry in entries_of(document)]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for at, entry in enumerate(self._entries):
            for stem in entry.stems | entry.around:
                self._holders[stem].append(at)
        self._siblings = Siblings(entry.sentence for entry in self._entries)
        self._reading = cache(reading_of)
        self._corrections = Corrections(self._entries)
        self._parties = cache(parties_of)
        self._subsets: dict[frozenset[int], Sources] = {}
        self._vectors: dict[str, NDArray[np.float64]] = {}

    def __contains__(self, stem: str) -> bool:
        return stem in self._holders

    @property
    def is_empty(self) -> bool:
        return not self._entries

    @cached_property
    def has_prose(self) -> bool:
        return any(each.sentence.cell is None for each in self._entries)

    def only(self, positions: frozenset[int]) -> Sources:
        """The documents at these positions, or all if there is none."""
        if len(positions) in (0, len(self.documents)):
            return self
        if positions not in self._subsets:
            documents = [self.documents[at] for at in sorted(positions)]
            self._subsets[positions] = Sources(documents, self._encoder)
        return self._subsets[positions]

    def with_all(self, wanted: set[str]) -> list[Sentence]:
        """The sentences that have each of these stems or a kin of it, with their context."""
        holders = [
            {at for other in kin(stem) for at in self._holders.get(other, ())} for stem in wanted
        ]
        found = []
        for at in sorted(set().union(*holders)):
            read = {at, *leaned_on(self._entries, at)}
            if all(not read.isdisjoint(each) for each in holders):
                found.append(self._entries[at].sentence)
        return found

    def same_line(self, sentence: Sentence) -> Sentence | None:
        return self._lines.get(_line_key(sentence))

    def evidence(self, claim: Statement) -> Evidence:
        meant = " ".join(claim.antecedent.candidates) if claim.antecedent else ""
        credits = self._credits(stems(claim.text), stems(f"{claim.context} {meant}"))
        shares = {at: sum(own.values()) for at, own in credits.items()}
        sharing = heapq.nlargest(_CANDIDATES, shares, key=lambda at: (shares[at], -at))
        spare = (at for at in range(len(self._entries)) if at not in shares)
        most = max(shares.values(), default=0.0)
        size = LONG_SHORTLIST if most < _REWORDED_SHARE else SHORTLIST
        found = self._standing(claim, [*sharing, *islice(spare, max(0, size - len(sharing)))])
        if not (shortlist := list(islice(found, size))):
            return Evidence()
        likeness = self._likeness(claim.text, shortlist) if most < _COPIED_SHARE else {}
        ranked = sorted(shortlist, key=lambda at: -shares.get(at, 0.0) - likeness.get(at, 0.0))
        choice = Choice(self._entries, found, claim)
        cover = choice.cover(
            ranked[0], {at: credits[at] for at in sharing if at in found}, likeness
        )
        close = [at for at in ranked if shares.get(at, 0) >= _RIVAL_SHARE]
        rivals = {self._entries[at].document: [at] for at in reversed(close)}
        parallels = [[at] for at in close if choice.are_apart(at, ranked[0])]
        may_work = self._may_be_worked_out(claim.text)
        numbered = [at for at in ranked if may_work and self._entries[at].has_amount]
        kept, held = (
            {stem for at in each for stem in self._entries[at].stems} for each in (found, sharing)
        )
        return Evidence(
            choice.premises([cover, ranked[:1]]),
            partial(choice.premises, rivals.values()),
            partial(choice.premises, parallels[:_RUNNERS_UP]),
            frozenset(stems(claim.text) & held - kept),
            choice.premises([choice.fitting([], numbered)] if numbered else []),
            partial(self._passage, claim, cover, ranked),
        )

    def rivals_within(self, claim: Statement, used: Premise) -> list[tuple[Premise, str]]:
        """What else the source of `used` has that may say otherwise, as rivals.py finds it."""
        sharing = (at for stem in stems(claim.text) for at in self._holders.get(stem, ()))
        own = [self._numbers[each] for each in used.sentences]
        roles = rivals_within(self._entries, sharing, own, claim.text)
        if (at := self._corrections.against(claim.text, own, roles)) is not None:
            roles[at] = "correction"
        found = self._standing(claim, [*roles]) if roles else {}
        return [(premise_for(claim, [given]), roles[at]) for at, given in found.items()]

    def has_more_amounts(self, premise: Premise) -> bool:
        """Whether a sentence outside `premise` has a number, and a word of it and of its claim."""
        shared = stems(premise.goal.text) & stems(premise.text)
        wanted = filterfalse(is_numeral, shared)
        holders = (self._entries[at] for stem in wanted for at in self._holders.get(stem, ()))
        return any(each.has_amount and each.sentence not in premise.sentences for each in holders)

    def _passage(self, claim: Statement, cover: list[int], ranked: list[int]) -> Premise | None:
        """The cover, with the runners-up and the sentences around it."""
        around = (
            n
            for at in cover
            for n in (at - 1, at + 1)
            if 0 <= n < len(self._entries) and self._are_adjacent(at, n)
        )
        wanted = dict.fromkeys([*cover, *ranked[:_RUNNERS_UP], *around, *ranked[:SHORTLIST]])
        found = self._standing(claim, [*wanted])
        choice = Choice(self._entries, found, claim)
        asserted = (at for at, given in found.items() if at in cover or not given.is_quoted)
        chosen = choice.fitting([], asserted, MOST_IN_PASSAGE)
        return next(iter(choice.premises([chosen] if chosen else [])), None)

    def _are_adjacent(self, at: int, other: int) -> bool:
        one, two = self._entries[at], self._entries[other]
        is_prose = not (one.sentence.cell or two.sentence.cell)
        is_one_section = one.sentence.block.headings == two.sentence.block.headings
        return is_prose and one.document is two.document and is_one_section

    def _may_be_worked_out(self, claim: str) -> bool:
        words = set(re.findall(r"\w+", claim.lower())) | stems(claim)
        is_new = any(is_numeral(word) and word not in self for word in stems(claim))
        return is_new or not words.isdisjoint(word_class("reckoning"))

    @cached_property
    def _numbers(self) -> dict[Sentence, int]:
        return {entry.sentence: at for at, entry in enumerate(self._entries)}

    @cached_property
    def _lines(self) -> dict[str, Sentence]:
        sentences = (sentence for each in self.documents for sentence in each.sentences)
        return {key: each for each in sentences for key in (each.text.strip(), each.key)}

    @cached_property
    def _names(self) -> set[str]:
        """Those in running text, since a heading or a cell has capitals anyway."""
        sentences = (entry.sentence for entry in self._entries)
        prose = " ".join(s.own_text for s in sentences if s.block.kind in ("paragraph", "item"))
        return names_in(prose) - stems(" ".join(re.findall(r"\b[a-z]+\b", prose)))

    def _standing(self, claim: Statement, found: Sequence[int]) -> dict[int, Given]:
        """Those of the entries that are about what the claim is, in the same order."""
        wanted = stems(f"{claim.text} {claim.context}")
        outdated = [at for at in found[:SHORTLIST] if self._corrections.is_outdated(at, claim.text)]
        found = [at for at in found if at not in outdated]
        candidates = [self._candidate(at, wanted) for at in found]
        judged = standings(
            claim, candidates, self._siblings, self._names if claim.context else set()
        )
        return {
            at: Given(candidate, None, standing == "quoted")
            for at, candidate, standing in zip(found, candidates, judged, strict=True)
            if standing != "apart"
        }

    def _candidate(self, at: int, wanted: set[str]) -> Candidate:
        sentence = self._entries[at].sentence
        before = " ".join(self._entries[n].sentence.text for n in leaned_on(self._entries, at))
        row = column = 0
        if cell := sentence.cell:
            grid = cell.grid
            row = max(cell.rows, key=lambda n: _overlap(grid.rows[n][:ROW_CELLS], wanted))
            column = max(cell.columns, key=lambda n: _overlap(grid.heads(n), wanted))
        document = self._entries[at].document
        lead_up = document.lead_up(sentence)
        parties = () if cell else self._parties(document)
        return Candidate(sentence, self._reading(sentence), before, row, column, lead_up, parties)

    def _credits(self, claimed: set[str], context: set[str]) -> dict[int, dict[str, float]]:
        """For each sentence, the share of the claim that each of its words accounts for."""
        holders = {stem: len(self._holders.get(stem, ())) or 1 for stem in sorted(claimed)}
        weights = {stem: weight(stem) / count**_SPREAD for stem, count in holders.items()}
        total = sum(weights.values()) or 1.0
        credits: dict[int, dict[str, float]] = defaultdict(dict)
        for stem, own in weights.items():
            for other in kin(stem):
                for at in self._holders.get(other, ()):
                    has = self._entries[at].stems
                    credit = 1.0 if stem in has else _KIN_CREDIT if other in has else _ROW_CREDIT
                    credits[at][stem] = max(credit * own / total, credits[at].get(stem, 0.0))
        # The claim's own context only breaks ties.
        for stem in sorted(context - claimed):
            for at in self._holders.get(stem, ()):
                if at in credits:
                    credits[at][stem] = _CONTEXT_CREDIT * weight(stem) / len(context)
        return dict(credits)

    def _likeness(self, claim: str, shortlist: Sequence[int]) -> dict[int, float]:
        if self._encoder is None or len(shortlist) == 1:
            return {}
        texts = [self._entries[at].sentence.text for at in shortlist]
        new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
        wanted, *vectors = self._encoder.encode([claim, *new])
        self._vectors.update(zip(new, vectors, strict=True))
        # Rounded, since the last digits depend on what else was in the batch.
        cosines = (round(float(self._vectors[text] @ wanted), 3) for text in texts)
        return dict(zip(shortlist, cosines, strict=True))


def _overlap(cells: Iterable[GridCell], wanted: set[str]) -> int:
    return sum(len(name_of(cell.text) & wanted) for cell in cells)


def _line_key(sentence: Sentence) -> str:
    return sentence.key if sentence.is_foreign else sentence.text.strip()
