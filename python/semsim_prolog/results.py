"""What a method says about a pair of sentences."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from semsim_prolog.logic import LogicForm, Span

VERDICTS = ("equivalent", "a_entails_b", "b_entails_a", "contradiction", "related", "unrelated")
METHODS_WITH_VERDICTS = ("graded", "hybrid", "assisted")
CONFLICT_KINDS = ("negation", "antonym", "role_swap", "quantity", "date", "name", "modality")


class Coverage(NamedTuple):
    """How much of each sentence the other proves, from 0 to 1."""

    a_by_b: float
    b_by_a: float


class Match(NamedTuple):
    """Words that the proof aligned. `via` names the axiom and its source."""

    a: Span
    b: Span
    via: str


class Conflict(NamedTuple):
    """An aligned difference that changes the meaning."""

    kind: str
    a: Span
    b: Span
    reason: str


class Obstacle(NamedTuple):
    """What stops one sentence from following from the other.

    `direction` is "a_to_b" or "b_to_a". With `gap`, knowledge is missing, which a glossary or a
    rule could supply. Without it, logic forbids the step.
    """

    direction: str
    kind: str
    gap: bool
    a: Span | None
    b: Span | None
    reason: str


class Assumption(NamedTuple):
    """What the inference model was trusted for, and its probability for the pair.

    `relation` is "a_to_b", "b_to_a" or "both_ways" where one phrase is taken to imply the other,
    and "excludes" where it is taken to rule the other out.
    """

    a: Span
    b: Span
    confidence: float
    relation: str = "a_to_b"

    def __str__(self) -> str:
        first, second = (self.b, self.a) if self.relation == "b_to_a" else (self.a, self.b)
        verb = {"both_ways": "means", "excludes": "rules out"}.get(self.relation, "implies")
        return f'"{first.text}" {verb} "{second.text}"'


class ProofStep(NamedTuple):
    """A step of a derivation, named after its rule or axiom, with the steps under it."""

    rule: str
    text: str
    steps: tuple[ProofStep, ...] = ()

    def walk(self) -> Iterator[ProofStep]:
        """This step and all below it."""
        yield self
        for step in self.steps:
            yield from step.walk()

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"steps": [step.to_json() for step in self.steps]}


class Section(NamedTuple):
    """A titled part of a result's trace, as lines of plain text."""

    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Result:
    """The score of one pair and, for methods that give one, the verdict with its reasons.

    `score` is None when `status` is not "ok". `details` holds a method's own JSON fields.
    `forms`, `trace` and `derivation` are filled only when a trace was asked for. `derivation` has
    a tree for "a_to_b", "b_to_a" and any "contradiction". `basis` is "proved" or "assumed", and
    None where the verdict claims nothing. `arithmetic` has the sums that the verdict rests on.
    """

    a: str
    b: str
    method: str
    score: float | None
    status: str = "ok"
    verdict: str | None = None
    coverage: Coverage | None = None
    conflicts: tuple[Conflict, ...] = ()
    matches: tuple[Match, ...] = ()
    only_a: tuple[Span, ...] = ()
    only_b: tuple[Span, ...] = ()
    warnings: tuple[str, ...] = ()
    details: Mapping[str, Any] = field(default_factory=dict)
    forms: tuple[LogicForm, LogicForm] | None = None
    trace: tuple[Section, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    basis: str | None = None
    assumptions: tuple[Assumption, ...] = ()
    derivation: Mapping[str, ProofStep] = field(default_factory=dict)
    arithmetic: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        """The fields of `compare --json`. With no score, the findings are null or empty."""
        fields: dict[str, Any] = {"score": self.score, "status": self.status}
        if self.method in METHODS_WITH_VERDICTS:
            fields |= {
                "verdict": self.verdict,
                "basis": self.basis,
                "assumptions": [_with_spans(assumption) for assumption in self.assumptions],
                "arithmetic": list(self.arithmetic),
                "coverage": self.coverage._asdict() if self.coverage else None,
                "conflicts": [_with_spans(conflict) for conflict in self.conflicts],
                "obstacles": [_with_spans(obstacle) for obstacle in self.obstacles],
                "matches": [_with_spans(match) for match in self.matches],
                "only_a": [span._asdict() for span in self.only_a],
                "only_b": [span._asdict() for span in self.only_b],
            }
        fields |= {"warnings": list(self.warnings), **self.details}
        if self.trace:
            fields["trace"] = [
                {"title": title, "lines": list(lines)} for title, lines in self.trace
            ]
        if self.derivation:
            fields["derivation"] = {of: tree.to_json() for of, tree in self.derivation.items()}
        return fields


def _with_spans(finding: Match | Conflict | Obstacle | Assumption) -> dict[str, Any]:
    return finding._asdict() | {
        "a": finding.a and finding.a._asdict(),
        "b": finding.b and finding.b._asdict(),
    }
