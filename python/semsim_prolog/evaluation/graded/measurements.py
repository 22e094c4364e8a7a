"""Each pair's proof and encoder cosine, worked out once in a run."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import NamedTuple, TypeAlias, cast

import numpy as np

from semsim_prolog.corpora import LabelledPair
from semsim_prolog.errors import SetupError
from semsim_prolog.evaluation.baselines import tfidf_scores
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.seen_pairs import SeenPairs
from semsim_prolog.evaluation.shipped import RECIPES, seen_in_training
from semsim_prolog.evaluation.signature import short_hash
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.methods.protocol import FormPair, Matrix, Settings
from semsim_prolog.methods.stored import model_for, shipped_path
from semsim_prolog.results import Match
from semsim_prolog.tasks.train.trainable import trainable

Texts: TypeAlias = tuple[str, str]

TFIDF, MINILM = "TF-IDF", "MiniLM"


class Measurement(NamedTuple):
    """`verdict` is empty where the proof reached its limit."""

    inputs: Matrix
    verdict: str
    matches: tuple[Match, ...]


def method_named(name: str) -> Graded:
    return cast(Graded, trainable(Settings(name)))


class Measurements:
    """`methods` lacks hybrid where the encoder is not installed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._measured: dict[Texts, Measurement] = {}
        self.methods: tuple[str, ...] = ("graded", "hybrid")
        try:
            method_named("hybrid")
        except SetupError as error:
            context.skip(f"hybrid and {MINILM}", str(error))
            self.methods = ("graded",)

    @classmethod
    def of(cls, context: Context) -> Measurements:
        """Those that this run has made so far."""
        if cls.__name__ not in context.shared:
            context.shared[cls.__name__] = cls(context)
        return cast(Measurements, context.shared[cls.__name__])

    @property
    def peers(self) -> tuple[str, ...]:
        return (TFIDF, MINILM) if "hybrid" in self.methods else (TFIDF,)

    @cached_property
    def seen(self) -> SeenPairs:
        """What the shipped models were trained on."""
        splits = dict.fromkeys(split for name in self.methods for split in RECIPES[name].splits)
        return seen_in_training(self._context, list(splits))

    def measure(self, pairs: Sequence[LabelledPair]) -> list[Measurement]:
        # Sorted, so that pairs with one first sentence fall in one chunk and share its work.
        if missing := sorted({(pair.a, pair.b) for pair in pairs} - self._measured.keys()):
            self._context.tell(f"Proving {len(missing):,} pairs.")
            forms = self._context.forms([LabelledPair(a, b, 0.0) for a, b in missing])
            found = self._context.map_chunks(partial(_measure, self.methods[-1]), forms)
            self._measured.update(zip(missing, found, strict=True))
        return [self._measured[pair.a, pair.b] for pair in pairs]

    def inputs(self, names: Iterable[str], pairs: Sequence[LabelledPair]) -> Matrix:
        """The named inputs of each pair. Hybrid's include all of graded's."""
        known = method_named(self.methods[-1]).feature_names
        rows = np.array([each.inputs for each in self.measure(pairs)]).reshape(-1, len(known))
        return rows.take([known.index(name) for name in names], axis=1)

    def scores(self, system: str, pairs: Sequence[LabelledPair]) -> Matrix:
        """By a peer, or by a method with its shipped model."""
        if system == TFIDF:
            return tfidf_scores(pairs)
        if system == MINILM:
            return self.inputs(["encoder_cosine"], pairs).ravel()
        method = method_named(system)
        model = model_for(system, Settings(system))
        self._context.settings_used[system] = short_hash(shipped_path(system).read_bytes())
        return method.predict(model, self.inputs(method.feature_names, pairs))


def _measure(name: str, pairs: Sequence[FormPair]) -> list[Measurement]:
    method = method_named(name)
    proofs = method.proofs(pairs)
    return [
        Measurement(row, proof.verdict, proof.matches) if proof else Measurement(row, "", ())
        for proof, row in zip(proofs, method.rows(pairs, proofs), strict=True)
    ]
