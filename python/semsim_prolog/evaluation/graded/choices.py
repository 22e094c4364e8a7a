"""SemAntoNeg's task: which of three candidates means the same as a sentence?"""

from collections.abc import Sequence

import numpy as np

from semsim_prolog.corpora import LabelledPair
from semsim_prolog.methods.protocol import Matrix

CANDIDATES = 3


def choice_credit(scores: Matrix, pairs: Sequence[LabelledPair]) -> Matrix:
    """For each item, 1 if the paraphrase scores highest. Candidates that tie share the point."""
    by_item = scores.reshape(-1, CANDIDATES)
    is_right = np.array([pair.gold > 0 for pair in pairs]).reshape(-1, CANDIDATES)
    is_best = by_item == by_item.max(axis=1, keepdims=True)
    credit: Matrix = (is_best & is_right).sum(axis=1) / is_best.sum(axis=1)
    return credit
