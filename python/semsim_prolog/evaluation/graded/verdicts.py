"""The verdict alone, as an answer to the three-way entailment task."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.corpora import LabelledPair
from semsim_prolog.evaluation.graded.measurements import Measurements
from semsim_prolog.evaluation.graded.splits import Benchmark
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import accuracy, estimate

_LABELS = {
    "equivalent": "entailment",
    "a_entails_b": "entailment",
    "contradiction": "contradiction",
}
_CLASSES = {
    "entailment": ["entailment"],
    "contradiction": ["contradiction"],
    "either of those": ["entailment", "contradiction"],
    "neutral": ["neutral"],
}


def entailment_labels(measured: Measurements, pairs: Sequence[LabelledPair]) -> NDArray[np.str_]:
    return np.array([_LABELS.get(each.verdict, "neutral") for each in measured.measure(pairs)])


def verdict_table(measured: Measurements, benchmark: Benchmark) -> FigureTable:
    said = entailment_labels(measured, benchmark.pairs)
    gold = np.array([pair.label for pair in benchmark.pairs])

    def row(name: str, labels: Sequence[str]) -> list[Cell]:
        given, true = np.isin(said, labels), np.isin(gold, labels)
        precision, recall = (accuracy(said[rows], gold[rows]) for rows in (given, true))
        return [name, int(true.sum()), int(given.sum()), precision, recall, None]

    overall = estimate(accuracy, said, gold, [pair.group for pair in benchmark.pairs])
    return FigureTable(
        f"graded-{benchmark.corpus}-verdict",
        f"The verdict alone on {benchmark.title} test",
        ["Label", "Pairs", "Said", "Precision", "Recall", "Accuracy"],
        [
            *map(row, _CLASSES, _CLASSES.values()),
            ["all", len(gold), len(said), None, None, overall],
        ],
        [
            "equivalent and a_entails_b are entailment. The others but contradiction are neutral.",
            f"Nothing is trained. Always saying neutral gets {np.mean(gold == 'neutral'):.4f}.",
            *benchmark.notes,
        ],
    )
