"""Fitting any trainable method to a user's labels, and saying whether that was worth it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from typing import Any

import numpy as np

from semsim_prolog.learning.model_file import TOP_SCORE, Model
from semsim_prolog.methods.protocol import Matrix, Settings
from semsim_prolog.methods.stored import model_for
from semsim_prolog.runtime.chunks import chunked
from semsim_prolog.semantics.reader import read_texts
from semsim_prolog.tasks.train.choosing import Chosen, fit_best
from semsim_prolog.tasks.train.figure_table import FigureTable
from semsim_prolog.tasks.train.labelled import Labelled
from semsim_prolog.tasks.train.metrics import area_under_curve, paired_p_value, pearson
from semsim_prolog.tasks.train.quality import FOLDS, Scored, quality_table, suggested_threshold
from semsim_prolog.tasks.train.trainable import trainable
from semsim_prolog.tasks.workers.executors import Executor

_CHUNK_SIZE = 250


def train(
    settings: Settings, data: Labelled, executor: Executor, tell: Callable[[str], None]
) -> tuple[Model, FigureTable]:
    """A model of all the pairs, and its cross-validated quality beside the shipped model's."""
    method = trainable(settings)
    shipped = model_for(method.name, Settings())
    tell(f"Reading {len(data.pairs):,} pairs.")
    chunks = chunked(data.pairs, _CHUNK_SIZE)
    features = np.vstack(list(executor.map(partial(_features_of_texts, settings), chunks)))
    low, high = data.scale
    gold = (data.gold - low) / (high - low) * TOP_SCORE
    tell(f"Fitting {method.name}, with {FOLDS}-fold cross-validation.")
    chosen = fit_best(settings, features, gold, data.groups(), executor.map)
    model = replace(chosen.model, scale=data.scale)
    yours = np.array([model.on_scale(score) for score in chosen.held_out])
    theirs = method.predict(shipped, features)
    threshold = suggested_threshold(yours, data)
    table = quality_table(
        data,
        [Scored("yours, cross-validated", yours), Scored(f"shipped {method.name}", theirs)],
        [
            *_choice(chosen, data),
            f"Your model scores from {low:g} to {high:g}, and the shipped one from 0 to 5.",
            f"Suggested threshold for your model: {threshold:g}.",
            _advice(yours, theirs, data),
        ],
    )
    return replace(model, training=_provenance(settings, data, table), threshold=threshold), table


def _features_of_texts(settings: Settings, pairs: Sequence[tuple[str, str]]) -> Matrix:
    forms = read_texts([text for pair in pairs for text in pair])
    return trainable(settings).features(list(zip(forms[::2], forms[1::2], strict=True)))


def _choice(chosen: Chosen, data: Labelled) -> list[str]:
    low, high = data.scale
    errors = [f"{name} {rms * (high - low) / TOP_SCORE:.4g}" for name, rms in chosen.errors.items()]
    note = f"Learner kept: {chosen.learner}. Held-out RMS errors: {', '.join(errors)}."
    return [note] if len(errors) > 1 else []


def _advice(yours: Matrix, shipped: Matrix, data: Labelled) -> str:
    measure, gold = (
        (area_under_curve, data.gold >= data.pass_mark) if data.is_binary else (pearson, data.gold)
    )
    p_value = paired_p_value(measure, yours, shipped, gold, data.groups())
    if p_value >= 0.05:
        return f"Neither model is clearly better on these pairs (p = {p_value:.2f})."
    if measure(yours, gold) > measure(shipped, gold):
        return f"Your model is better on these pairs (p = {p_value:.3f})."
    return f"The shipped model is better on these pairs (p = {p_value:.3f}): keep to it."


def _provenance(settings: Settings, data: Labelled, table: FigureTable) -> dict[str, Any]:
    knowledge = {"glossary": settings.glossary, "rules": settings.rules}
    figures = table.to_json()["rows"][0]
    return {
        "release": version("semsim-prolog"),
        "data": [{"name": data.name, "pairs": len(data.pairs)}],
        **{kind: file.name for kind, file in knowledge.items() if file},
        **({"inference_model": settings.inference_model} if settings.inference_model else {}),
        "cross_validated": {
            measure: figure["value"]
            for measure, figure in figures.items()
            if isinstance(figure, dict)
        },
    }
