"""How sure it is that the meaning changed. docs/evaluation.md says how the weights were fitted."""

from __future__ import annotations

import math
from collections import Counter

from semsim_prolog.lexicon.frequencies import informativeness
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.tasks.diff.changes import Change
from semsim_prolog.tasks.diff.passages import Passages
from semsim_prolog.tasks.diff.words import Words, at, is_small

_DOUBT, _NEW_WORDS, _GROWTH, _INTERCEPT = 0.21, 1.35, 0.39, -3.77
LEAST_PROBABILITY = 0.001
# That of a change which is found without the judge.
LIKELY = 0.8
# A rewording is below the first of these, and a change that is plain to see above the second.
_REWORDED, _PLAIN = 0.1, 0.7
_ALTERING = 0.9


def significance(change: Change, passages: Passages, agreement: float | None) -> float:
    """`agreement` is the model's probability that each side entails the other, if it was asked."""
    old, new = (
        Counter(w.key for edit in passages.edits for w in at(words, edit[side]) if not is_small(w))
        for side, words in enumerate((passages.old, passages.new))
    )
    left = [[*(old - new).elements()], [*(new - old).elements()]]
    growth = abs(_length(passages.old) - _length(passages.new))
    probability = _probability(
        0.5 if agreement is None else agreement, max(map(_weight, left)), growth
    )
    if change.kind == "reworded":
        return round(_REWORDED * probability, 4)
    keys, plain = left[0] + left[1], word_class("modal") | word_class("negation")
    is_plain = any(change.basis or each.kind == "role_swap" for each in change.conflicts) or (
        keys and all(key in plain or key[0].isdigit() for key in keys)
    )
    return _above(_PLAIN if is_plain else _REWORDED, probability)


def significance_alone(words: Words) -> float:
    """Of a sentence that was added or removed."""
    return _above(_REWORDED, _probability(0, _weight([w.key for w in words]), _length(words)))


def with_effects(significance: float) -> float:
    """A change that is proved to alter a duty or a right surely changes the meaning."""
    return _above(_ALTERING, significance)


def _probability(agreement: float, new_words: float, growth: int) -> float:
    agreement = min(max(agreement, LEAST_PROBABILITY), 1 - LEAST_PROBABILITY)
    doubt = math.log((1 - agreement) / agreement)
    logit = _DOUBT * doubt + _NEW_WORDS * math.log1p(new_words) + _GROWTH * math.log1p(growth)
    return 1 / (1 + math.exp(-logit - _INTERCEPT))


def _above(least: float, probability: float) -> float:
    return round(least + (1 - least) * probability, 4)


def _weight(keys: list[str]) -> float:
    return math.fsum(informativeness(key) for key in keys if any(map(str.isalnum, key)))


def _length(words: Words) -> int:
    return sum(not word.is_mark for word in words)
