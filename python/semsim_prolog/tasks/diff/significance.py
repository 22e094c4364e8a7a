"""How sure it is that the meaning changed."""

from __future__ import annotations

from collections.abc import Sequence

from semsim_prolog.axioms.inference_model import Judgement
from semsim_prolog.tasks.diff.audit import Audit
from semsim_prolog.tasks.diff.changes import Change


def significance(change: Change, audit: Audit, opinions: Sequence[Judgement]) -> float:
    doubt = 1 - min((each.entailment for each in opinions), default=0.5)
    if change.kind == "reworded":
        return 0.0 if change.basis == "proved" else round(doubt, 4)
    return round(0.5 + doubt / 2, 4)


def significance_alone(words: object) -> float:
    return 1.0
