"""How likely a claim is to be borne out, from what the proof and the model found."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.axioms.inference_model import Judgement

_SUREST = 1e-4


class Signs(NamedTuple):
    """Each is higher for a better supported claim. The first two are the model's log odds."""

    entailment: float = 0.0
    no_contradiction: float = 0.0
    coverage: float = 0.0
    no_conflict: float = 0.0
    no_new_number: float = 0.0
    no_new_name: float = 0.0
    constant: float = 1.0


# Fitted on dev data by `eval --experiment check-dev`, which prints them.
WEIGHTS = Signs(0.24, 0.1, 0.1, 0.68, 1.67, 1.58, -2.81)


def log_odds(judgement: Judgement | None) -> tuple[float, float]:
    """For the first two signs."""
    if judgement is None:
        return 0.0, 0.0
    return _logit(judgement.entailment), -_logit(judgement.contradiction)


def likelihood(signs: Sequence[float], weights: Sequence[float] = WEIGHTS) -> float:
    return 1 / (1 + math.exp(-sum(w * sign for w, sign in zip(weights, signs, strict=True))))


def _logit(probability: float) -> float:
    bounded = min(max(probability, _SUREST), 1 - _SUREST)
    return math.log(bounded / (1 - bounded))
