"""The rows of the paper's table, and the scores that each gives."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from semsim_prolog.corpora import LabelledPair
from semsim_prolog.evaluation.context import Context
from semsim_prolog.learning.model_file import TOP_SCORE
from semsim_prolog.logic import MODES
from semsim_prolog.methods.papers.classic.features import (
    FEATURE_NAMES,
    PROOF_FEATURES,
    WORDNET_FEATURES,
    proof_features,
    wordnet_features,
)
from semsim_prolog.methods.papers.classic.learner import TreeSettings, fit_trees, predict_scores
from semsim_prolog.methods.protocol import FormPair, Matrix
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE
from semsim_prolog.prover.paper.tallies import tally


class System(NamedTuple):
    """`cascade` is "yes", "no", or empty for a system without proofs."""

    cascade: str
    name: str

    def __str__(self) -> str:
        return {"yes": "{}, cascade", "no": "{}, no cascade", "": "{}"}[self.cascade].format(
            self.name
        )


class ProvedSplit(NamedTuple):
    """Pairs with their 484 features, with the cascade ("yes") and without ("no")."""

    pairs: Sequence[LabelledPair]
    features: dict[str, Matrix]

    @property
    def gold(self) -> Matrix:
        return np.array([pair.gold for pair in self.pairs])


CASCADES = ("no", "yes")
UNSUPERVISED = {f"LFT {mode}": f"{mode}.mean.score" for mode in MODES}
SUPERVISED = {
    "LFT scores + features": PROOF_FEATURES,
    "WordNet scores": WORDNET_FEATURES,
    "All": FEATURE_NAMES,
}
BASELINE = System("no", "LFT basic")
WHOLE = System("yes", "All")
LIN = System("", "Lin alone")
TFIDF = System("", "TF-IDF")
OURS = (
    *(System(cascade, name) for cascade in CASCADES for name in (*UNSUPERVISED, *SUPERVISED)),
    LIN,
    TFIDF,
)


def read_split(context: Context, corpus: str, split: str) -> ProvedSplit | None:
    pairs = context.pairs(corpus, split)
    if pairs is None:
        return None
    rows = np.array(context.map_chunks(_features_both_ways, context.forms(pairs)))
    return ProvedSplit(pairs, {cascade: rows[:, way] for way, cascade in enumerate(CASCADES)})


def unsupervised_scores(test: ProvedSplit) -> dict[System, Matrix]:
    columns = {
        System(cascade, name): (cascade, feature)
        for cascade in CASCADES
        for name, feature in UNSUPERVISED.items()
    } | {LIN: ("yes", "wordnet.lin")}
    return {
        system: TOP_SCORE * test.features[cascade][:, FEATURE_NAMES.index(feature)]
        for system, (cascade, feature) in columns.items()
    }


def inputs_of(name: str, features: Matrix) -> Matrix:
    """What the supervised system `name` may see. The other columns are 0, which M5P ignores."""
    return features * np.isin(FEATURE_NAMES, SUPERVISED[name])


def fit_predict(settings: TreeSettings, features: Matrix, gold: Matrix, unseen: Matrix) -> Matrix:
    return predict_scores(fit_trees(features, gold, settings), unseen)


def _features_both_ways(pairs: Sequence[FormPair]) -> Matrix:
    words = wordnet_features(pairs)
    tallies = (tally(pairs, NO_KNOWLEDGE, cascade=cascade == "yes") for cascade in CASCADES)
    return np.stack([np.hstack([proof_features(each), words]) for each in tallies], axis=1)
