"""Cross-validation in which related pairs never sit on both sides of a fold."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.tasks.train.metrics import SEED

if TYPE_CHECKING:
    from semsim_prolog.methods.protocol import Matrix

Rows: TypeAlias = NDArray[np.intp]
# Given training features, their gold scores and other features, it predicts the others.
FitPredict: TypeAlias = "Callable[[Matrix, Matrix, Matrix], Matrix]"

FOLDS = 10


def grouped_folds(groups: Sequence[Hashable], folds: int = FOLDS) -> list[Rows]:
    """The rows that each fold holds out. There are fewer folds when there are fewer groups."""
    from sklearn.model_selection import GroupKFold

    numbers: dict[Hashable, int] = {}
    labels = [numbers.setdefault(group, len(numbers)) for group in groups]
    splitter = GroupKFold(min(folds, len(numbers)), shuffle=True, random_state=SEED)
    return [held_out for _, held_out in splitter.split(labels, groups=labels)]


def cross_validate(
    fit_predict: FitPredict,
    features: Matrix,
    gold: Matrix,
    folds: Sequence[Rows],
    run_each: Callable[[Any, Any], Iterable[Any]] = map,
) -> Matrix:
    """Each row's prediction by a model that never saw its fold."""
    predictions = np.full(len(gold), np.nan)
    answers = run_each(partial(_predict_fold, fit_predict, features, gold), folds)
    for held_out, predicted in zip(folds, answers, strict=True):
        predictions[held_out] = predicted
    return predictions


def _predict_fold(fit_predict: FitPredict, features: Matrix, gold: Matrix, rows: Rows) -> Matrix:
    return fit_predict(np.delete(features, rows, axis=0), np.delete(gold, rows), features[rows])
