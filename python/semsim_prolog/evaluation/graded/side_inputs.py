"""Inputs that tell the first sentence from the second, for models of one benchmark.

The methods' own inputs are symmetric, and entailment is not.
"""

from __future__ import annotations

import math
from collections import Counter

from semsim_prolog.logic import LogicForm
from semsim_prolog.prover.graded import GradedProof, Side

_KINDS = ("n", "v", "m", "o", "name", "value", "relation", "negation", "force")
_OUTCOMES = ("equivalent", "narrower", "wider", "similar", "replaced", "dropped")
_RUN_LENGTHS = (1, 2, 3, 4)
_PROOF_INPUTS = 2 + 2 * len(_KINDS) + len(_OUTCOMES)
_FOLLOWS = (("equivalent", "b_entails_a"), ("equivalent", "a_entails_b"))


def side_inputs(a: LogicForm, b: LogicForm, proof: GradedProof | None) -> list[list[float]]:
    """One row for each sentence, on how far the other accounts for it."""
    rows = [_wording(a, b), _wording(b, a)]
    for row, side, follows in zip(rows, "ab", _FOLLOWS, strict=True):
        row.append(float(proof is not None and proof.verdict == "contradiction"))
        if proof is None:
            row += [0.0] * _PROOF_INPUTS
        else:
            row += [float(proof.verdict in follows), *_proved(getattr(proof, side))]
    return rows


def _proved(side: Side) -> list[float]:
    lost, outcomes = dict.fromkeys(_KINDS, 0.0), dict.fromkeys(_OUTCOMES, 0.0)
    total = sum(step.weight for step in side.steps) or 1.0
    for step in side.steps:
        if step.kind in lost:
            lost[step.kind] += step.weight * (1 - step.credit)
        if step.outcome in outcomes:
            outcomes[step.outcome] += step.weight
    return [
        side.coverage,
        *map(math.log1p, lost.values()),
        *(weight / total for weight in (*lost.values(), *outcomes.values())),
    ]


def _wording(own: LogicForm, other: LogicForm) -> list[float]:
    """The length, and the shares of runs of lemmas and of written words that the other has too."""
    shares = [
        _share(_runs(own, field, length), _runs(other, field, length))
        for field in ("lemma", "text")
        for length in _RUN_LENGTHS
    ]
    return [math.log1p(len(own.tokens)), *shares]


def _runs(form: LogicForm, field: str, length: int) -> Counter[tuple[str, ...]]:
    words = [getattr(token, field).lower() for token in form.tokens if token.pos != "PUNCT"]
    return Counter(tuple(words[at : at + length]) for at in range(len(words) - length + 1))


def _share(own: Counter[tuple[str, ...]], other: Counter[tuple[str, ...]]) -> float:
    return (own & other).total() / (own.total() or 1)
