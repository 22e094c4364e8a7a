"""Choosing among a method's learners by cross-validation."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from semsim_prolog.learning.model_file import Model
from semsim_prolog.methods.protocol import Matrix, Settings
from semsim_prolog.tasks.train.folds import cross_validate, grouped_folds
from semsim_prolog.tasks.train.labelled import ENOUGH_PAIRS
from semsim_prolog.tasks.train.quality import FOLDS
from semsim_prolog.tasks.train.trainable import trainable


class Chosen(NamedTuple):
    """The winner's model of all the rows, its held-out scores, and each learner's RMS error."""

    learner: str
    model: Model
    held_out: Matrix
    errors: dict[str, float]


def fit_best(
    settings: Settings,
    features: Matrix,
    gold: Matrix,
    groups: Sequence[Hashable],
    run_each: Callable[[Any, Any], Iterable[Any]] = map,
) -> Chosen:
    """With few pairs the choice would be chance, so only the plainest learner is tried."""
    method, folds = trainable(settings), grouped_folds(groups, FOLDS)
    held_out = {
        name: cross_validate(partial(_fit_predict, settings, name), features, gold, folds, run_each)
        for name in method.learners[: None if len(gold) >= ENOUGH_PAIRS else 1]
    }
    errors = {name: float(((each - gold) ** 2).mean() ** 0.5) for name, each in held_out.items()}
    best = min(errors, key=errors.__getitem__)
    return Chosen(best, method.fit(features, gold, best), held_out[best], errors)


def _fit_predict(
    settings: Settings, learner: str, features: Matrix, gold: Matrix, unseen: Matrix
) -> Matrix:
    method = trainable(settings)
    return method.predict(method.fit(features, gold, learner), unseen)
