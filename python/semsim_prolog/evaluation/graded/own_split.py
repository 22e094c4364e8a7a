"""What `train` makes of each benchmark's own training split, as published figures are made."""

from collections.abc import Iterator, Sequence

import numpy as np

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.baselines import compared
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.experiments import EXPERIMENTS
from semsim_prolog.evaluation.graded.measurements import Measurements, method_named
from semsim_prolog.evaluation.graded.splits import training_split
from semsim_prolog.evaluation.shipped import training_pairs
from semsim_prolog.learning.model_file import TOP_SCORE
from semsim_prolog.methods.protocol import Matrix, Settings
from semsim_prolog.tasks.train.choosing import fit_best
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.labelled import Labelled
from semsim_prolog.tasks.train.metrics import accuracy, pearson
from semsim_prolog.tasks.train.quality import suggested_threshold


def run(context: Context) -> Iterator[FigureTable]:
    methods = Measurements.of(context).methods
    rows: list[list[Cell]] = []
    for corpus in filter(context.wants, EXPERIMENTS["graded-own-split"].corpora):
        if context.pairs(corpus, "test") is None:
            continue
        splits = str(training_split(corpus)), "test"
        # Both get gold scores from 0 to 5, which is what the models predict.
        train, test = (training_pairs(context, [(corpus, split)]) for split in splits)
        data = Labelled.of(corpus, train, (0, TOP_SCORE))
        learners, answers = {}, {}
        for name in methods:
            learners[name], answers[name] = _answers(context, name, data, train, test)
        context.write_predictions(f"own-split-{corpus}", test, answers)
        measure = accuracy if data.is_binary else pearson
        figures = compared(context, measure, answers, [pair.gold for pair in test], test)
        cells = [cell for name in methods for cell in (figures[name], learners[name])]
        rows.append([CORPORA[corpus].title, measure.__name__.title(), *cells])
    if rows:
        yield FigureTable(
            "graded-own-split",
            "Trained on each benchmark's own training split, on its test split",
            ["Corpus", "Measure", *(h for name in methods for h in (name, f"{name}, learner"))],
            rows,
            ["The learner and any threshold are those that `train` chooses on the training split."],
        )


def _answers(
    context: Context,
    name: str,
    data: Labelled,
    train: Sequence[LabelledPair],
    test: Sequence[LabelledPair],
) -> tuple[str, Matrix]:
    """The learner that won, and its answer for each test pair."""
    method, inputs = method_named(name), Measurements.of(context).inputs
    features = inputs(method.feature_names, train)
    chosen = fit_best(Settings(name), features, data.gold, data.groups(), context.run_each)
    scores = method.predict(chosen.model, inputs(method.feature_names, test))
    if data.is_binary:
        scores = np.where(scores >= suggested_threshold(chosen.held_out, data), TOP_SCORE, 0.0)
    return chosen.learner, scores
