"""Proving one claim from one premise, and the words of the claim that this leaves open."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from semsim_prolog.documents import Place
from semsim_prolog.logic import LogicForm, Span
from semsim_prolog.methods.assisted import Assisted
from semsim_prolog.methods.graded.inference import Inference
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.semantics.reader import read_text
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Premise
from semsim_prolog.tasks.check.vocabulary import Word, content_words, stems
from semsim_prolog.tasks.placed import Assumed, Clash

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
    def is_proved(self) -> bool:
        """Or disproved."""
        return self.inference.basis == "proved"

    @property
    def coverage(self) -> float:
        return self.inference.proof.b.coverage if self.inference.proof else 0.0

    @property
    def entailment(self) -> float:
        return self.judgement.entailment if self.judgement else 0.0

    def open_words(self) -> list[Word]:
        """Those that are not proved, and that the premise does not even use."""
        given = stems(self.premise.text)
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
            yield Clash(kind, *self._places(a, b), reason)

    def assumptions(self) -> Iterator[Assumed]:
        """Where Prolog has paired no phrases, the open words rest on the closest sentence."""
        if self.inference.verdict != "unknown":
            for each in self.inference.assumptions:
                yield Assumed(*self._places(each.a, each.b), each.confidence)
            return
        if self.judgement and self.judgement.contradiction > 0.5:
            confidence = round(self.judgement.contradiction, _DECIMALS)
            yield from (Assumed(clash.a, clash.b, confidence) for clash in self.clashes())
            return
        for place in self.missing():
            closest = _closest(self.premise.places, place.text, self.statement.text)
            yield Assumed(closest, place, round(self.entailment, _DECIMALS))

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


def trial(method: Graded, statement: Statement, premise: Premise) -> Trial:
    pair = form_of(premise.text), form_of(statement.text)
    [inference] = method.infer([pair])
    judgement = inference.judgement
    if judgement is None and inference.basis != "proved" and isinstance(method, Assisted):
        [judgement] = method.judge([(premise.text, statement.text)])
    return Trial(statement, premise, inference, judgement)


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


@lru_cache(maxsize=256)
def form_of(text: str) -> LogicForm:
    return read_text(text)
