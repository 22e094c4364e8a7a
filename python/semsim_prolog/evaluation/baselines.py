"""What a method should beat."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from semsim_prolog.corpora import LabelledPair
from semsim_prolog.methods.protocol import Matrix


def tfidf_scores(pairs: Sequence[LabelledPair]) -> Matrix:
    """Cosines from 0 to 1. Word weights come from the sentences being scored; no label is read."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectors = TfidfVectorizer().fit_transform([text for pair in pairs for text in (pair.a, pair.b)])
    return np.asarray(vectors[::2].multiply(vectors[1::2]).sum(axis=1), dtype=float).ravel()
