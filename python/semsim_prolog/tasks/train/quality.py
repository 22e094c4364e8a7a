"""How well systems agree with labelled pairs, and the threshold to use with each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.folds import grouped_folds
from semsim_prolog.tasks.train.labelled import Labelled
from semsim_prolog.tasks.train.metrics import (
    accuracy,
    area_under_curve,
    best_threshold,
    classification,
    estimate,
    pearson,
    spearman,
)

FOLDS = 5


class Scored(NamedTuple):
    """A system's scores on its own scale. With no `threshold`, one is chosen from the labels."""

    system: str
    scores: Matrix
    threshold: float | None = None


def suggested_threshold(scores: Matrix, data: Labelled) -> float:
    return round(best_threshold(scores, data.gold >= data.pass_mark), 4)


def quality_table(
    data: Labelled, systems: Sequence[Scored], notes: Sequence[str] = ()
) -> FigureTable:
    passes = data.gold >= data.pass_mark
    groups = data.groups()

    def row(scored: Scored) -> list[Cell]:
        system, scores, threshold = scored
        if threshold is None:
            threshold, said = suggested_threshold(scores, data), _held_out_answers(scores, data)
        else:
            said = scores >= threshold
        agreement = (
            [estimate(area_under_curve, scores, passes, groups)]
            if data.is_binary
            else [estimate(measure, scores, data.gold, groups) for measure in (pearson, spearman)]
        )
        precision, recall, _, _ = classification(said, passes)
        right = estimate(accuracy, said, passes, groups)
        return [system, *agreement, threshold, right, precision, recall]

    agreements = ["AUC"] if data.is_binary else ["Pearson", "Spearman"]
    target = "the yes/no labels" if data.is_binary else f"gold >= {data.pass_mark:g}"
    commoner = max(passes.mean(), 1 - passes.mean())
    return FigureTable(
        "quality",
        f"{data.name}: {len(data.pairs):,} pairs",
        ["System", *agreements, "Threshold", "Accuracy", "Precision", "Recall"],
        [row(scored) for scored in systems],
        [
            "Brackets hold 95% intervals.",
            f"Accuracy, precision and recall compare score >= threshold with {target}.",
            f"Always giving the commoner answer has an accuracy of {commoner:.4f}.",
            *notes,
        ],
    )


def _held_out_answers(scores: Matrix, data: Labelled) -> NDArray[np.bool_]:
    """Each fold's answers by a threshold chosen on the others, or accuracy would flatter."""
    passes = data.gold >= data.pass_mark
    said = np.zeros(len(scores), dtype=bool)
    for rows in grouped_folds(data.groups(), FOLDS):
        threshold = best_threshold(np.delete(scores, rows), np.delete(passes, rows))
        said[rows] = scores[rows] >= threshold
    return said
