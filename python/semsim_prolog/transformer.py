"""Pairs of sentences to named features, for scikit-learn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, TransformerMixin

from semsim_prolog import arguments
from semsim_prolog.api import in_chunks, turn
from semsim_prolog.arguments import File
from semsim_prolog.methods.protocol import FormPair, Matrix, Method, Trainable
from semsim_prolog.methods.scorer import read_pairs, scorer_for


class PairFeatures(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """The inputs of a learned method's model, or the one score of a method that learns nothing.

    It takes what `compare_many` takes. A pair that cannot be scored gives a row of NaN.
    It has no state, so features may be computed once, before cross-validation.
    """

    inference_model: File | None = None  # for a transformer that was pickled without one

    def __init__(
        self,
        method: str | None = None,
        *,
        glossary: File | None = None,
        rules: File | None = None,
        inference_model: File | None = None,
    ) -> None:
        self.method = method
        self.glossary = glossary
        self.rules = rules
        self.inference_model = inference_model

    def fit(self, X: object, y: object = None) -> Self:
        """Check the settings. Nothing is learned."""
        self._loaded_method()
        return self

    def transform(self, X: object) -> NDArray[np.float64]:
        """One row for each pair, with the columns that `get_feature_names_out` names."""
        method, pairs = self._loaded_method(), arguments.pairs_from(X)
        features = np.full((len(pairs), len(_names(method))), np.nan)
        start = 0
        for chunk in in_chunks(pairs):
            with turn:
                readings = enumerate(read_pairs(chunk), start)
                forms = {row: pair for row, pair in readings if not isinstance(pair, str)}
                if forms:
                    features[list(forms)] = _features(method, list(forms.values()))
            start += len(chunk)
        return features

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        """The name of each column."""
        return np.array(_names(self._loaded_method()), dtype=object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        tags.input_tags.string = tags.input_tags.allow_nan = True
        tags.transformer_tags.preserves_dtype = []
        return tags

    def _loaded_method(self) -> Method:
        settings = arguments.settings_from(
            self.method, None, self.glossary, self.rules, self.inference_model
        )
        with turn:
            return scorer_for(settings).method


def _names(method: Method) -> tuple[str, ...]:
    return method.feature_names if isinstance(method, Trainable) else (method.name,)


def _features(method: Method, pairs: Sequence[FormPair]) -> Matrix:
    if isinstance(method, Trainable):
        return method.features(pairs)
    return np.array([[result.score] for result in method.compare(pairs)], dtype=np.float64)
