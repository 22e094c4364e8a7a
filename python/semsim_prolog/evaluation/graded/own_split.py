"""Models trained on each benchmark's own training split, as published figures are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.graded.comparing import compared
from semsim_prolog.evaluation.graded.learners import classify, regress
from semsim_prolog.evaluation.graded.measurements import Measurements, method_named
from semsim_prolog.evaluation.graded.splits import training_split
from semsim_prolog.evaluation.shipped import training_pairs
from semsim_prolog.learning.model_file import TOP_SCORE
from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.folds import FitPredict, cross_validate, grouped_folds
from semsim_prolog.tasks.train.metrics import Statistic, accuracy, best_threshold, pearson

_FOLDS = 5
_ENTAILMENT_CLASSES = ("neutral", "entailment", "contradiction")


class Task(NamedTuple):
    """In a `similarity` task the answer is a score, and in the others a class."""

    corpus: str
    kind: str

    @property
    def statistic(self) -> Statistic:
        return pearson if self.kind == "similarity" else accuracy

    @property
    def has_three_classes(self) -> bool:
        return self == ("sick", "entailment")

    def gold(self, pairs: Sequence[LabelledPair]) -> Matrix:
        if self.has_three_classes:
            return np.array([_ENTAILMENT_CLASSES.index(pair.label) for pair in pairs], dtype=float)
        return np.array([pair.gold for pair in pairs])


TASKS = (
    *(Task(name, "similarity") for name in ("msrpar", "msrvid", "smteuroparl", "stsb", "sick")),
    Task("sick", "entailment"),
    Task("msrp", "paraphrase"),
    Task("rte3", "entailment"),
)


class System(NamedTuple):
    """A learner with its inputs: the rows of the training pairs, and then of the test pairs."""

    learn: FitPredict
    inputs: Matrix


def run(context: Context) -> Iterator[FigureTable]:
    measured = Measurements.of(context)
    columns = [f"{name}, {learner}" for name in measured.methods for learner in ("net", "trees")]
    tested: list[list[Cell]] = []
    validated: list[list[Cell]] = []
    for task in (task for task in TASKS if context.wants(task.corpus)):
        if context.pairs(task.corpus, "test") is None:
            continue
        splits = str(training_split(task.corpus)), "test"
        # Both get gold scores from 0 to 5, which is what the network predicts.
        train, test = (training_pairs(context, [(task.corpus, split)]) for split in splits)
        systems = _systems(measured, task, [*train, *test])
        heading = [CORPORA[task.corpus].title, task.kind]
        figures = _test(context, task, systems, train, test)
        tested.append([*heading, *map(figures.get, columns)])
        if context.everything:
            figures = _cross_validate(context, task, systems, train)
            validated.append([*heading, *map(figures.get, columns)])
    notes = [
        "Pearson for similarity, and else accuracy. net: the monotone network that `train` fits.",
        "trees: extra trees averaged with smoother models, which also see each sentence's own",
        "side of the proof and its runs of words. They are for benchmarks, and do not ship.",
    ]
    for name, title, rows in (
        ("graded-own-split", "on its test split", tested),
        ("graded-own-split-folds", f"in {_FOLDS}-fold cross-validation", validated),
    ):
        if rows:
            title = f"Trained on each benchmark's own training split, {title}"
            yield FigureTable(name, title, ["Corpus", "Task", *columns], rows, notes)


def _systems(
    measured: Measurements, task: Task, pairs: Sequence[LabelledPair]
) -> dict[str, System]:
    sides = np.array([each.sides for each in measured.measure(pairs)])
    if task.kind != "entailment":
        sides = np.sort(sides, axis=1)
    systems = {}
    for name in measured.methods:
        inputs = measured.inputs(method_named(name).feature_names, pairs)
        is_score = task.kind == "similarity"
        if not task.has_three_classes:
            systems[f"{name}, net"] = System(partial(_network, name, is_score), inputs)
        widened = np.hstack([inputs, sides.reshape(len(pairs), -1)])
        systems[f"{name}, trees"] = System(regress if is_score else classify, widened)
    return systems


def _network(name: str, is_score: bool, inputs: Matrix, gold: Matrix, others: Matrix) -> Matrix:
    method = method_named(name)
    predict = partial(method.predict, method.fit(inputs, gold))
    if is_score:
        return predict(others)
    return np.where(predict(others) >= best_threshold(predict(inputs), gold), TOP_SCORE, 0.0)


def _test(
    context: Context,
    task: Task,
    systems: dict[str, System],
    train: Sequence[LabelledPair],
    test: Sequence[LabelledPair],
) -> dict[str, Cell]:
    answers = context.map(partial(_answer, task.gold(train)), systems.values())
    predictions = dict(zip(systems, answers, strict=True))
    gold = task.gold(test)
    shown = [pair._replace(gold=answer) for pair, answer in zip(test, gold.tolist(), strict=True)]
    context.write_predictions(f"own-split-{task.corpus}-{task.kind}", shown, predictions)
    return compared(context, task.statistic, predictions, gold, test)


def _answer(gold: Matrix, system: System) -> Matrix:
    return system.learn(system.inputs[: len(gold)], gold, system.inputs[len(gold) :])


def _cross_validate(
    context: Context, task: Task, systems: dict[str, System], train: Sequence[LabelledPair]
) -> dict[str, Cell]:
    gold, folds = task.gold(train), grouped_folds([pair.group for pair in train], _FOLDS)
    return {
        name: task.statistic(
            cross_validate(learn, inputs[: len(train)], gold, folds, context.run_each), gold
        )
        for name, (learn, inputs) in systems.items()
    }
