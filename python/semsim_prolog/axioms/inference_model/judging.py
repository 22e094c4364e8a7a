"""Asking an inference model, under ONNX Runtime on one thread."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from semsim_prolog.axioms.inference_model.conversion import LABELS, NETWORK, TOKENIZER, read_card
from semsim_prolog.axioms.inference_model.pairing import EncodedPair, Pairing
from semsim_prolog.runtime.onnx_session import open_session

SPLIT = "the premise is longer than the inference model's window, and was read in parts"
UNREAD = "the pair is too long for the inference model, which was not asked"


class Judgement(NamedTuple):
    """Three probabilities that sum to 1. A pair too long to be read at once has a `warning`."""

    entailment: float
    neutral: float
    contradiction: float
    warning: str | None = None


class InferenceModel:
    """The model that was converted into `folder`. `card` says what it is."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.card = read_card(folder)
        self._pairing = Pairing(folder / TOKENIZER, self.card.window)
        self._session = open_session(folder / NETWORK)
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._meanings = np.array([[own == each for own in self.card.labels] for each in LABELS])

    def judge(self, pairs: Iterable[tuple[str, str]]) -> list[Judgement]:
        """One judgement for each premise and hypothesis, independent of the other pairs.

        Pairs are not batched: dynamic quantisation scales by the range of the whole batch, so each
        row would depend on the others.
        """
        wanted = [(premise, hypothesis) for premise, hypothesis in pairs]
        judgements = {pair: self._judge(*pair) for pair in dict.fromkeys(wanted)}
        return [judgements[pair] for pair in wanted]

    def _judge(self, premise: str, hypothesis: str) -> Judgement:
        """A long premise is judged in windows, and the least neutral one decides."""
        parts = [self._run(reading) for reading in self._pairing.readings(premise, hypothesis)]
        if not parts:
            return Judgement(0.0, 1.0, 0.0, UNREAD)
        decisive = min(parts, key=lambda part: part.neutral)
        return decisive._replace(warning=SPLIT) if len(parts) > 1 else decisive

    def _run(self, reading: EncodedPair) -> Judgement:
        rows = {
            "input_ids": reading.ids,
            "token_type_ids": reading.sides,
            "attention_mask": [1] * len(reading.ids),
        }
        inputs = {name: np.array([rows[name]], np.int64) for name in self._inputs}
        logits = self._session.run(None, inputs)[0][0].astype(float)
        odds = np.exp(logits - logits.max())
        return Judgement(*(self._meanings @ odds / odds.sum()).tolist())
