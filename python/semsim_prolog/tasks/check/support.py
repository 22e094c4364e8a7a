"""How likely a claim is to be borne out, from what the proof and the model found."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.axioms.inference_model import Judgement

LEAST_SUPPORT = 0.5
_HELD_FROM = 0.45
_SUREST = 1e-4


class Signs(NamedTuple):
    """Each is higher for a better supported claim. The first two are those of `reader_signs`."""

    entailment: float = 0.0
    no_contradiction: float = 0.0
    no_new_number: float = 0.0
    constant: float = 1.0


# Fitted on dev data by `eval --experiment check-dev`, which prints them.
WEIGHTS = Signs(0.61, 0.63, 1.64, -1.07)


def log_odds(judgement: Judgement | None) -> tuple[float, float]:
    """Of entailment, and against contradiction."""
    if judgement is None:
        return 0.0, 0.0
    return _logit(judgement.entailment), -_logit(judgement.contradiction)


def reader_signs(judgement: Judgement | None) -> tuple[float, float]:
    """The second is never above 0, since not being ruled out is no evidence."""
    entailment, against = log_odds(judgement)
    return entailment, -math.log1p(math.exp(-against))


def likelihood(signs: Sequence[float], weights: Sequence[float] = WEIGHTS) -> float:
    return 1 / (1 + math.exp(-sum(w * sign for w, sign in zip(weights, signs, strict=True))))


def held_back(chance: float) -> float:
    """For a claim that is not supported: under a half, with the order of such claims kept."""
    room = (LEAST_SUPPORT - _SUREST - _HELD_FROM) / (1 - _HELD_FROM)
    return min(chance, _HELD_FROM + (chance - _HELD_FROM) * room)


def _logit(probability: float) -> float:
    bounded = min(max(probability, _SUREST), 1 - _SUREST)
    return math.log(bounded / (1 - bounded))
