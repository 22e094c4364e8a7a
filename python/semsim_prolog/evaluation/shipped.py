"""What each shipped model is trained on, and training it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

import numpy as np

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.seen_pairs import SeenPairs
from semsim_prolog.learning.model_file import TOP_SCORE, Model
from semsim_prolog.methods.graded.surface_inputs import surface_of
from semsim_prolog.methods.graded.topics import Topics, fit_topics
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tasks.train.trainable import trainable

if TYPE_CHECKING:
    from semsim_prolog.methods.graded.method import Graded

Splits: TypeAlias = Sequence[tuple[str, str]]


# STS3k is small, and the only training data in which the same words take other roles.
_STS3K_IMPORTANCE = 3.5
# Its raters give less than STS-B's do for the same difference.
_STRETCH = {"sts3k": 1.2}


class Recipe(NamedTuple):
    """Corpora and their splits.

    `importance`, for the graded methods only, says how many pairs one of a corpus counts for.
    """

    splits: Splits
    importance: Mapping[str, float] | None = None


class Example(NamedTuple):
    """A training pair, with its gold score from 0 to 5."""

    corpus: str
    pair: LabelledPair
    importance: float


_GRADED = Recipe((("stsb", "train"), ("sts3k", "dev")), {"sts3k": _STS3K_IMPORTANCE})

RECIPES = {
    "classic": Recipe((("msrpar", "train"), ("msrvid", "train"), ("smteuroparl", "train"))),
    # With no encoder to help it, `graded` needs more of STS3k.
    "graded": _GRADED._replace(importance={"sts3k": 4.5}),
    "hybrid": _GRADED,
    "assisted": _GRADED,
}


def build_shipped(name: str, context: Context) -> Model:
    recipe, settings = RECIPES[name], Settings(name)
    method = trainable(settings)
    _, pairs, importance = zip(*recipe_examples(context, name), strict=True)
    features, gold = context.features(settings, pairs), np.array([pair.gold for pair in pairs])
    if recipe.importance is None:
        model = method.fit(features, gold, method.learners[0])
    else:
        model = cast("Graded", method).scoring.fit(features, gold, importance=np.array(importance))
    training = {
        "release": version("semsim-prolog"),
        "data": [_provenance(corpus, split) for corpus, split in recipe.splits],
    }
    return replace(model, training=training)


def build_topics(context: Context) -> Topics:
    """Stored models read their input through these, so they change only with that input's name."""
    forms = context.forms([each.pair for each in recipe_examples(context, "graded")])
    return fit_topics(np.array([surface_of(form).whole for pair in forms for form in pair]))


def recipe_examples(context: Context, method: str) -> list[Example]:
    splits, importance = RECIPES[method]
    return [
        Example(corpus, pair, (importance or {}).get(corpus, 1.0))
        for corpus, split in splits
        for pair in training_pairs(context, [(corpus, split)])
    ]


def training_pairs(context: Context, splits: Splits) -> list[LabelledPair]:
    """All the pairs of `splits`, with their gold scores moved to STS-B's scale from 0 to 5."""
    gathered = []
    for corpus, split in splits:
        pairs = context.pairs(corpus, split)
        if pairs is None:
            raise CorpusError(f"{_title(corpus, split)}, which the models learn from, is missing.")
        low, high = CORPORA[corpus].scale
        factor = _STRETCH.get(corpus, 1.0) * TOP_SCORE / (high - low)
        gathered += [p._replace(gold=min((p.gold - low) * factor, TOP_SCORE)) for p in pairs]
    return gathered


def seen_in_training(context: Context, splits: Splits) -> SeenPairs:
    """The pairs of those `splits` that can be had."""
    found = {_title(*split): context.pairs(*split) for split in splits}
    missing = [title for title, pairs in found.items() if pairs is None]
    return SeenPairs((pair for pairs in found.values() for pair in pairs or ()), missing)


def _title(corpus: str, split: str) -> str:
    return f"{CORPORA[corpus].title} {split}"


def _provenance(name: str, split: str) -> dict[str, Any]:
    corpus = CORPORA[name]
    facts = {"name": _title(name, split), "pairs": corpus.splits[split].size}
    if corpus.source is None:
        return facts | {"credit": "this project; model-labelled", "terms": "MIT"}
    return facts | {"credit": corpus.source.credit, "terms": corpus.source.terms}
