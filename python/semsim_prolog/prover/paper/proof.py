"""The paper's proofs as Python values. All of their wording comes from Prolog."""

from dataclasses import dataclass, field
from typing import Any

from semsim_prolog.logic import Literal, LogicForm, Mode


@dataclass(frozen=True, slots=True)
class Step:
    """What became of one literal of the goal, and the share of the goal left afterwards.

    `outcome` is `resolved`, or why it was dropped: `no_match`, `not_jointly` or `inference_limit`.
    `facts` proved it through `via`. `unbound` are the literals that the cascade dropped with it.
    """

    literal: Literal
    outcome: str
    facts: tuple[Literal, ...]
    via: str
    unbound: tuple[Literal, ...]
    score: float
    explanation: str

    @property
    def kept(self) -> bool:
        return self.outcome == "resolved"

    def to_json(self) -> dict[str, Any]:
        return {
            "literal": str(self.literal),
            "span": self.literal.span._asdict() if self.literal.span else None,
            "outcome": self.outcome,
            "facts": list(map(str, self.facts)),
            "via": self.via or None,
            "unbound": list(map(str, self.unbound)),
            "score": self.score,
            "explanation": self.explanation,
        }


@dataclass(frozen=True, slots=True)
class Refutation:
    """The proof of one direction, which keeps `kept` of the `total` literals of `goal`."""

    facts: tuple[Literal, ...] = field(repr=False)
    goal: tuple[Literal, ...] = field(repr=False)
    negated_goal: str = field(repr=False)
    steps: tuple[Step, ...] = field(repr=False)
    kept: int
    total: int
    score: float
    warnings: tuple[str, ...]
    lines: tuple[str, ...] = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "score": self.score,
            "kept": self.kept,
            "total": self.total,
            "facts": list(map(str, self.facts)),
            "goal": list(map(str, self.goal)),
            "steps": [step.to_json() for step in self.steps],
            "warnings": list(self.warnings),
        }


@dataclass(frozen=True, slots=True)
class Proof:
    """Both directions of a pair. `score` is their mean, from 0 to 1; `str()` explains it."""

    a: LogicForm = field(repr=False)
    b: LogicForm = field(repr=False)
    mode: Mode
    cascade: bool
    score: float
    a_to_b: Refutation
    b_to_a: Refutation
    lines: tuple[str, ...] = field(repr=False)

    @property
    def warnings(self) -> tuple[str, ...]:
        """Doubts about either parse, and limits that either direction reached."""
        doubts = [
            f"{side}: {warning}"
            for side, form in (("A", self.a), ("B", self.b))
            for warning in form.warnings
        ]
        return tuple(dict.fromkeys([*doubts, *self.a_to_b.warnings, *self.b_to_a.warnings]))

    def to_json(self) -> dict[str, Any]:
        """The fields of `prove --json`."""
        return {
            "score": self.score,
            "mode": self.mode,
            "cascade": self.cascade,
            "a_to_b": self.a_to_b.to_json(),
            "b_to_a": self.b_to_a.to_json(),
            "warnings": list(self.warnings),
        }

    def __str__(self) -> str:
        return "\n".join(self.lines)
