"""What each shipped model is trained on, and training it."""

from __future__ import annotations

import importlib
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.trainable import trainable
from semsim_prolog.learning.model_file import TOP_SCORE, Model
from semsim_prolog.methods.protocol import Settings

Splits: TypeAlias = Sequence[tuple[str, str]]


class Recipe(NamedTuple):
    """Corpora and their splits.

    A method that needs more than its own `fit` names a `module` of this package, whose
    `fit(context, splits)` returns the parameters.
    """

    splits: Splits
    module: str | None = None


RECIPES = {
    "classic": Recipe((("msrpar", "train"), ("msrvid", "train"), ("smteuroparl", "train"))),
}


def build_shipped(name: str, context: Context) -> Model:
    recipe, settings = RECIPES[name], Settings(name)
    method = trainable(settings)
    pairs = training_pairs(context, recipe.splits)
    if recipe.module is None:
        gold = np.array([pair.gold for pair in pairs])
        parameters = method.fit(context.features(settings, pairs), gold)
    else:
        module = importlib.import_module(f"semsim_prolog.evaluation.{recipe.module}")
        parameters = module.fit(context, recipe.splits)
    training = {
        "release": version("semsim-prolog"),
        "data": [_provenance(corpus, split) for corpus, split in recipe.splits],
    }
    return Model(name, parameters, method.feature_names, training=training)


def training_pairs(context: Context, splits: Splits) -> list[LabelledPair]:
    """All the pairs of `splits`, with their gold scores moved to the scale from 0 to 5."""
    gathered = []
    for corpus, split in splits:
        pairs = context.pairs(corpus, split)
        if pairs is None:
            raise CorpusError(f"Training needs {CORPORA[corpus].title}, which cannot be had.")
        low, high = CORPORA[corpus].scale
        gathered += [p._replace(gold=(p.gold - low) * (TOP_SCORE / (high - low))) for p in pairs]
    return gathered


def _provenance(name: str, split: str) -> dict[str, Any]:
    corpus = CORPORA[name]
    facts = {"name": f"{corpus.title} {split}", "pairs": corpus.splits[split].size}
    if corpus.source is None:
        return facts | {"credit": "this project; model-labelled", "terms": "MIT"}
    return facts | {"credit": corpus.source.credit, "terms": corpus.source.terms}
