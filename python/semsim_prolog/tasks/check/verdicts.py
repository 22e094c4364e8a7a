"""From what the prover found against each premise to a claim's verdict."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.documents import Place
from semsim_prolog.logic import Span
from semsim_prolog.methods.graded.inference import Inference
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Premise
from semsim_prolog.tasks.check.findings import Assumed, Claim, Clash

_DECIMALS = 4


class Trial(NamedTuple):
    """What came of proving a claim from one premise."""

    premise: Premise
    inference: Inference

    @property
    def coverage(self) -> float:
        return self.inference.proof.b.coverage if self.inference.proof else 0.0

    @property
    def entailment(self) -> float:
        judgement = self.inference.judgement
        return judgement.entailment if judgement else float(self.inference.verdict == "entailed")


def decided(statement: Statement, trials: Sequence[Trial]) -> Claim:
    if not trials:
        return Claim(statement.place, statement.text, "unsupported", None, 0.0)
    order = ("entailed", "contradicted", "unknown")
    trial = min(trials, key=lambda each: (order.index(each.inference.verdict), -each.coverage))
    verdict = {"entailed": "supported", "contradicted": "contradicted"}.get(
        trial.inference.verdict, "unsupported"
    )
    support = 0.0 if verdict == "contradicted" else (trial.entailment + trial.coverage) / 2
    return Claim(
        statement.place,
        statement.text,
        verdict,
        trial.inference.basis,
        round(support, _DECIMALS),
        trial.premise.places,
        () if verdict == "supported" else tuple(clashes(statement, trial)),
        tuple(_assumed(statement, trial)) if verdict == "supported" else (),
        _missing(statement, trial) if verdict == "unsupported" else (),
    )


def clashes(statement: Statement, trial: Trial) -> Iterator[Clash]:
    for kind, a, b, reason in trial.inference.conflicts:
        yield Clash(kind, *_both(statement, trial.premise, a, b), reason)


def _assumed(statement: Statement, trial: Trial) -> Iterator[Assumed]:
    for each in trial.inference.assumptions:
        yield Assumed(*_both(statement, trial.premise, each.a, each.b), each.confidence)


def _both(statement: Statement, premise: Premise, a: Span, b: Span) -> tuple[Place, Place]:
    given = premise.places_of(a.start, a.end) or premise.places
    claimed = statement.place_of(b.start, b.end) or statement.place
    return max(given, key=lambda place: len(place.text)), claimed


def _missing(statement: Statement, trial: Trial) -> tuple[Place, ...]:
    proof = trial.inference.proof
    spans: Iterable[Span] = proof.b.unmatched if proof else ()
    places = (statement.place_of(span.start, span.end) for span in spans)
    return tuple(dict.fromkeys(filter(None, places)))
