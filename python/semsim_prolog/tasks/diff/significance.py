"""How sure it is that the meaning changed. docs/evaluation.md says how the weights were fitted."""

from __future__ import annotations

import math
from collections.abc import Sequence

from semsim_prolog.axioms.inference_model import Judgement
from semsim_prolog.lexicon.frequencies import informativeness
from semsim_prolog.tasks.diff.audit import Audit
from semsim_prolog.tasks.diff.changes import Change
from semsim_prolog.tasks.diff.drafting import MODALS, NEGATIONS
from semsim_prolog.tasks.diff.words import Words

_DOUBT, _NEW_WORDS, _GROWTH, _INTERCEPT = 0.21, 1.35, 0.39, -3.77
_LEAST_PROBABILITY = 0.001
# A rewording is below the first of these, and a change that is plain to see above the second.
_REWORDED, _PLAIN = 0.1, 0.7


def significance(change: Change, audit: Audit, opinions: Sequence[Judgement]) -> float:
    """With no `opinions`, the model counts neither way."""
    if change.kind == "reworded" and change.basis == "proved":
        return 0.0
    left = [
        [words[n] for n in side] for words, side in zip(audit.sides, audit.leftovers, strict=True)
    ]
    old, new = (_length(words) for words in audit.sides)
    agreement = min((each.entailment for each in opinions), default=0.5)
    probability = _probability(agreement, max(map(_weight, left)), abs(old - new))
    if change.kind == "reworded":
        return round(_REWORDED * probability, 4)
    keys = [word.key for words in left for word in words]
    is_plain = any(change.basis or each.kind == "role_swap" for each in change.conflicts) or (
        keys and all(key in MODALS | NEGATIONS or key[0].isdigit() for key in keys)
    )
    return _above(_PLAIN if is_plain else _REWORDED, probability)


def significance_alone(words: Words) -> float:
    """Of a sentence that was added or removed."""
    return _above(_REWORDED, _probability(0, _weight(words), _length(words)))


def _probability(agreement: float, new_words: float, growth: int) -> float:
    agreement = min(max(agreement, _LEAST_PROBABILITY), 1 - _LEAST_PROBABILITY)
    doubt = math.log((1 - agreement) / agreement)
    logit = _DOUBT * doubt + _NEW_WORDS * math.log1p(new_words) + _GROWTH * math.log1p(growth)
    return 1 / (1 + math.exp(-logit - _INTERCEPT))


def _above(least: float, probability: float) -> float:
    return round(least + (1 - least) * probability, 4)


def _weight(words: Words) -> float:
    return math.fsum(informativeness(word.key) for word in words if not word.is_mark)


def _length(words: Words) -> int:
    return sum(not word.is_mark for word in words)
