"""Choosing a user's model's precision. 8-bit weights are twice as fast, but harm some models."""

from __future__ import annotations

import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.axioms.inference_model.conversion import OWN_WEIGHTS, convert, read_card
from semsim_prolog.axioms.inference_model.judging import InferenceModel
from semsim_prolog.errors import ModelError
from semsim_prolog.runtime.resources import DATA_DIR

# A limit on each pair's largest change in probability, averaged over the pairs.
LARGEST_DRIFT = 0.02


def convert_faithfully(source: Path, target: Path, origin: str) -> None:
    """Like `convert`, with 8-bit weights only where they leave the answers much as they were."""
    convert(source, target, origin, quantised=False)
    exact = _trial(target)
    if read_card(target).weights == OWN_WEIGHTS:
        return
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        convert(source, Path(scratch), origin, quantised=True)
        if np.abs(_trial(Path(scratch)) - exact).max(axis=1).mean() < LARGEST_DRIFT:
            for file in Path(scratch).iterdir():
                file.replace(target / file.name)


def _trial(folder: Path) -> NDArray[np.float64]:
    """The model's answers on the project's sample."""
    _, *lines = (DATA_DIR / "sample" / "train.tsv").read_text(encoding="utf-8").splitlines()
    pairs = [(a, b) for *_, a, b in (line.split("\t") for line in lines)]
    try:
        return np.array([judgement[:3] for judgement in InferenceModel(folder).judge(pairs)])
    except Exception as error:  # neither library has a common base for its errors
        raise ModelError(f"{read_card(folder).origin} cannot be run: {error}") from error
