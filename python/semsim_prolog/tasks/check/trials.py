"""Proving one claim from one premise, and the words of the claim that this leaves open."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from semsim_prolog.documents import Place, Sentence
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.logic import Span, Term
from semsim_prolog.methods.assisted import Assisted
from semsim_prolog.methods.graded.inference import Inference
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.prover.graded import Arithmetic
from semsim_prolog.semantics.values import find_values
from semsim_prolog.tasks.check.antecedents import opens_with_pronoun
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.clauses import Tree
from semsim_prolog.tasks.check.premises import Premise
from semsim_prolog.tasks.check.standing import opening_names
from semsim_prolog.tasks.context_facts import (
    answer,
    form_of,
    holds,
    leans_back,
    structured_form_of,
    token_terms,
)
from semsim_prolog.tasks.placed import Assumed, Clash
from semsim_prolog.tasks.vocabulary import Word, content_words, kin, stems

if TYPE_CHECKING:
    from semsim_prolog.axioms.inference_model import Judgement

_DECIMALS = 4


class Trial(NamedTuple):
    """`judgement` is the inference model's, even where logic did not let it finish the proof."""

    statement: Statement
    premise: Premise
    inference: Inference
    judgement: Judgement | None

    @property
    def antecedent(self) -> str:
        """How the premise stands to what the claim leans on, as support.pl takes it."""
        own = self.statement.antecedent
        if own is None:
            return "none"
        meant = [stems(each) for each in own.candidates]
        claimed = stems(self.statement.text)
        nearest = max(
            self.premise.given, key=lambda g: len(stems(g.candidate.sentence.text) & claimed)
        )
        theirs = [nearest.antecedent] if nearest.antecedent else []
        if any([stems(phrase) for phrase in each.candidates] == meant for each in theirs):
            return "same"
        if (
            theirs
            and theirs[0].certain
            and meant
            and not stems(theirs[0].certain) & set().union(*meant)
        ):
            return "other" if opens_with_pronoun(self.statement.text) else "open"
        frames = (frame.text for each in self.premise.sentences for frame in each.above)
        said = stems(" ".join([self.premise.told, *frames]))
        if not meant or any(each & said for each in meant):
            return "open"
        # The premise has none of what the claim could mean, and has a subject of its own.
        texts = [each.own_text for each in self.premise.sentences]
        has_name = opening_names(own.candidates[0]) and any(
            opening_names(each) - claimed for each in texts
        )
        both_lean = opens_with_pronoun(self.statement.text) and any(map(opens_with_pronoun, texts))
        return "other" if has_name or (both_lean and any(e.candidates for e in theirs)) else "open"

    @property
    def is_copy(self) -> bool:
        """Whether the premise has the claim's whole sentence, in the same context."""
        own = self.statement.sentence
        candidates = (each.candidate for each in self.premise.given)
        copies = [each for each in candidates if _is_same(each.sentence, own)]
        if not copies:
            return False
        if not leans_back(own.text):
            said = " ".join([self.premise.told, *(frame.text for frame in own.above)])
            return stems(self.statement.text) <= stems(said)  # and nothing of a question
        lead_up = self.statement.lead_up
        return bool(lead_up) and any(each.lead_up == lead_up for each in copies)

    @property
    def overreaches(self) -> list[str]:
        """The limits that the claim drops, as prolog/semsim/policy/context/overreach.pl finds."""
        said = f"{self.statement.text} {self.statement.context}"
        words = {*re.findall(r"\w+", said.lower())}.union(*map(kin, stems(said)))
        sentences = [token_terms(each.text) for each in self.premise.texts]
        claim = token_terms(self.statement.text)
        own, given = ([*_values(each)] for each in (self.statement.text, self.premise.text))
        return [*answer("overreaches", claim, (*sorted(words),), [*sentences], own, given)]

    @property
    def is_hedged(self) -> bool:
        """Whether the premise has the claim's main verb only as planned, alleged or the like.

        News gives a speaker for most facts, and a summary may leave that out.
        """
        tree = Tree(self.statement.whole, form_of(self.statement.text).tokens)
        verbs = [root.start for root in tree.roots if root.pos == "VERB" and tree.subject()]
        unasserted = (
            each.b
            for each in self.inference.unaided
            if each.kind == "not_asserted" and each.a
            if word_class("plain_report").isdisjoint(_ends(each.a.text))
        )
        return any(span and span.start <= at < span.end for span in unasserted for at in verbs)

    @property
    def is_related(self) -> bool:
        """Whether the premise has any word of the claim, or one akin to it."""
        given = stems(self.premise.told)
        return any(not given.isdisjoint(kin(stem)) for stem in stems(self.statement.text))

    @property
    def has_instruction(self) -> bool:
        texts = self.statement.text, self.premise.text
        return any(answer("shape", token_terms(text)) == "imperative" for text in texts)

    @property
    def arithmetic(self) -> Arithmetic | None:
        return self.inference.proof.arithmetic.get("a_to_b") if self.inference.proof else None

    @property
    def evidence(self) -> tuple[Place, ...]:
        spans = self.arithmetic.operands if self.arithmetic else ()
        return self.premise.places_with((span.start, span.end) for span in spans)

    @property
    def coverage(self) -> float:
        return self.inference.proof.b.coverage if self.inference.proof else 0.0

    @property
    def entailment(self) -> float:
        return self.judgement.entailment if self.judgement else 0.0

    def open_words(self) -> list[Word]:
        """Those that are not proved, and that the premise does not even use."""
        given = stems(self.premise.told)
        spans = self._open_spans()
        return [
            word
            for word in content_words(self.statement.text)
            if word.stem not in given
            and any(span.start < word.end and word.start < span.end for span in spans)
        ]

    def missing(self) -> tuple[Place, ...]:
        """The open words, in runs. If the premise has them all, those that it relates otherwise."""
        text, open_words = self.statement.text, set(self.open_words())
        grouped = groupby(
            content_words(text), lambda word: (word in open_words, text.count(", ", 0, word.start))
        )
        runs = [list(run) for (is_open, _), run in grouped if is_open]
        extents = [(run[0].start, run[-1].end) for run in runs] or _narrowest(self._open_spans())
        places = filter(None, (self.statement.place_of(*extent) for extent in extents))
        return tuple(dict.fromkeys(places)) or (self.statement.place,)

    def clashes(self) -> Iterator[Clash]:
        for kind, a, b, reason in self.inference.conflicts:
            own = reason.replace("A ", "the source ", 1) if self.arithmetic else reason
            yield Clash(kind, *self._places(a, b), own)

    def assumptions(self) -> Iterator[Assumed]:
        """Where Prolog has paired no phrases, the open words rest on the closest sentence."""
        if self.inference.assumptions:
            for each in self.inference.assumptions:
                yield Assumed(*self._places(each.a, each.b), each.confidence)
            return
        denial = self.judgement.contradiction if self.judgement else 0.0
        confidence = round(denial if denial > 0.5 else self.entailment, _DECIMALS)
        if denial > 0.5 and self.inference.conflicts:
            yield from (Assumed(clash.a, clash.b, confidence) for clash in self.clashes())
            return
        for place in self.missing():
            closest = _closest(self.premise.places, place.text, self.statement.text)
            yield Assumed(closest, place, confidence)

    def _open_spans(self) -> list[Span]:
        proof = self.inference.proof
        if proof is None:
            return [Span(self.statement.text, 0, len(self.statement.text))]
        blocked = (obstacle.b for obstacle in self.inference.obstacles if obstacle.b)
        assumed = (assumption.b for assumption in self.inference.assumptions)
        return [*proof.b.unmatched, *blocked, *assumed]

    def _places(self, a: Span, b: Span) -> tuple[Place, Place]:
        given = self.premise.places_of(a.start, a.end) or self.premise.places
        claimed = self.statement.place_of(b.start, b.end) or self.statement.place
        return _closest(given, b.text, self.statement.text), claimed


def trial(method: Graded, premise: Premise) -> Trial:
    statement = premise.goal
    pair = structured_form_of(premise.text), structured_form_of(statement.text)
    [inference] = method.infer([pair])
    judgement = inference.judgement if premise.told == premise.text else None
    may_be_proof = inference.basis == "proved" and premise.literal and not statement.antecedent
    if judgement is None and not may_be_proof and isinstance(method, Assisted):
        [judgement] = method.judge([(premise.told, statement.text)])
    return Trial(statement, premise, inference, judgement)


@lru_cache(maxsize=256)
def _values(text: str) -> tuple[Term, ...]:
    return tuple(each.term for each in find_values(form_of(text)))


def _ends(text: str) -> list[str]:
    """An obstacle's span runs from the word that governs to the one under it, or back."""
    words = content_words(text)
    return [word.stem for word in (*words[:1], *words[-1:])]


def _is_same(given: Sentence, own: Sentence) -> bool:
    """An instruction is the same whether its "In the app," comes first or last."""
    (key, *frames), (own_key, *own_frames) = _in_context(given), _in_context(own)
    if frames != own_frames or key == own_key:
        return frames == own_frames
    place, _, order = given.text.rstrip(".").partition(", ")
    is_moved = f"{order} {place}".casefold() == own.text.rstrip(".").casefold()
    return is_moved and holds("has_loose_opening", token_terms(given.text))


def _in_context(sentence: Sentence) -> list[str]:
    cell = sentence.cell
    row = [each.text for each in cell.grid.rows[cell.rows.start]] if cell else []
    return [*(each.key for each in (sentence, *sentence.above, *sentence.notes)), *row]


def _narrowest(spans: Sequence[Span]) -> list[tuple[int, int]]:
    extents = sorted({(span.start, span.end) for span in spans})
    return [
        (start, end)
        for start, end in extents
        if sum(start <= first and last <= end for first, last in extents) == 1
    ]


def _closest(places: Sequence[Place], *texts: str) -> Place:
    """The one that shares most words with the first text, and then with the next."""
    return max(places, key=lambda place: [len(stems(place.text) & stems(text)) for text in texts])
