"""The `classic` method."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from semsim_prolog.learning.bagging import BaggedTrees
from semsim_prolog.learning.model_file import Model
from semsim_prolog.methods.older_formats.classic_v1 import features_v1
from semsim_prolog.methods.papers.classic.description import describe_trees, trace_sections
from semsim_prolog.methods.papers.classic.features import (
    FEATURE_NAMES,
    proof_features,
    wordnet_features,
)
from semsim_prolog.methods.papers.classic.learner import (
    POOLED,
    fit_trees,
    predict_scores,
    stored_settings,
)
from semsim_prolog.methods.protocol import FormPair, Matrix, Settings
from semsim_prolog.methods.stored import model_for
from semsim_prolog.prover.knowledge import read_knowledge
from semsim_prolog.prover.paper.tallies import Tally, tally
from semsim_prolog.results import Result, Section


class Classic:
    feature_names = FEATURE_NAMES
    learners = ("M5P trees",)

    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        self._settings = settings
        self._knowledge = read_knowledge(settings.glossary, settings.rules)
        if settings.model is not None:
            _ = self._trees  # a damaged model is reported before any work starts

    @property
    def scale(self) -> tuple[float, float]:
        return self._model.scale

    def compare(self, pairs: Sequence[FormPair], *, trace: bool = False) -> list[Result]:
        tallies = tally(pairs, self._knowledge)
        if self._model.format_version == 1:
            features = features_v1(pairs, tallies, self._knowledge)
        else:
            features = _features(pairs, tallies)
        scores = predict_scores(self._trees, features)
        return [
            Result(
                a.text,
                b.text,
                self.name,
                self._model.on_scale(score),
                warnings=tuple(dict.fromkeys(text for p in proofs for text in p.warnings)),
                trace=trace_sections((a, b), self._knowledge, row) if trace else (),
            )
            for (a, b), proofs, row, score in zip(pairs, tallies, features, scores, strict=True)
        ]

    def features(self, pairs: Sequence[FormPair]) -> Matrix:
        return _features(pairs, tally(pairs, self._knowledge))

    def fit(self, features: Matrix, gold: Matrix, learner: str) -> Model:
        settings = stored_settings()[POOLED]
        trees = fit_trees(features, gold, settings)
        return Model(self.name, {"settings": settings, **trees.to_json()}, FEATURE_NAMES)

    def predict(self, model: Model, features: Matrix) -> Matrix:
        return predict_scores(_trees_of(model), features)

    def describe(self, model: Model) -> list[Section]:
        return describe_trees(_trees_of(model))

    @cached_property
    def _model(self) -> Model:
        return model_for(self.name, self._settings)

    @cached_property
    def _trees(self) -> BaggedTrees:
        return _trees_of(self._model)


def build(name: str, settings: Settings) -> Classic:
    return Classic(name, settings)


def _features(pairs: Sequence[FormPair], tallies: Sequence[Sequence[Tally]]) -> Matrix:
    return np.hstack([proof_features(tallies), wordnet_features(pairs)])


def _trees_of(model: Model) -> BaggedTrees:
    with model.checking():
        if model.feature_names != FEATURE_NAMES:  # the paper fixes them, so no release differs
            raise ValueError("these are not the paper's features")
        return BaggedTrees.from_json(model.parameters, len(FEATURE_NAMES))
