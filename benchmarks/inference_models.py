"""Compare inference models, alone, on fixed samples of the inference sets' dev halves.

python benchmarks/inference_models.py [MODEL...]
"""

import sys
import time
from collections.abc import Sequence

import numpy as np

from semsim_prolog.axioms.inference_model import inference_model
from semsim_prolog.axioms.inference_model.conversion import LABELS
from semsim_prolog.axioms.inference_model.store import DEFAULT_MODEL
from semsim_prolog.evaluation.inference import INFERENCE_SETS, fixed_sample, inference_items
from semsim_prolog.evaluation.inference.experiment import SAMPLE_SIZE
from semsim_prolog.evaluation.inference.readers import ENTAILMENT
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import accuracy


def figures(name: str) -> list[Cell]:
    """Each set's accuracy, their mean, and pairs per second of processor time."""
    model, accuracies, count = inference_model(name), [], 0
    started = time.process_time()
    for inference_set in INFERENCE_SETS:
        items = fixed_sample(inference_items(inference_set, "dev"), SAMPLE_SIZE)
        judgements = model.judge((item.premise, item.hypothesis) for item in items)
        said = [LABELS[np.argmax(judgement[:3])] == ENTAILMENT for judgement in judgements]
        accuracies.append(accuracy(said, [item.label == ENTAILMENT for item in items]))
        count += len(items)
    return [*accuracies, float(np.mean(accuracies)), count / (time.process_time() - started)]


def main(names: Sequence[str]) -> None:
    headings = [*INFERENCE_SETS, "mean", "pairs a second"]
    rows = list(zip(headings, *map(figures, names), strict=True))
    table = FigureTable("inference-models", "Entailed or not", ["Set", *names], rows)
    print(table.to_markdown())


if __name__ == "__main__":
    main(sys.argv[1:] or [DEFAULT_MODEL])
