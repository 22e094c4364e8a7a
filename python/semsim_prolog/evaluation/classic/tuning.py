"""Choosing M5P's settings by grouped 10-fold cross-validation. No test pair comes here."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from semsim_prolog.evaluation.classic.systems import ProvedSplit, fit_predict, inputs_of
from semsim_prolog.evaluation.context import Context
from semsim_prolog.methods.papers.classic.learner import (
    SETTINGS_FILE,
    TreeSettings,
    stored_settings,
)
from semsim_prolog.tasks.train.figure_table import FigureTable
from semsim_prolog.tasks.train.folds import cross_validate, grouped_folds
from semsim_prolog.tasks.train.metrics import pearson

# Ways to keep a tree from overfitting. The settings act together, so a full grid would
# mostly repeat these, at many times the cost.
GRID: list[TreeSettings] = [
    {"min_samples_leaf": leaf, "ridge": ridge, "pruning": pruning, "smoothing": smoothing}
    for leaf, ridge, pruning, smoothing in (
        (0.05, 1, 2, 15),  # few leaves
        (0.005, 1, 0.5, 300),  # many leaves, drawn towards their ancestors
        (0.005, 1, 0.5, 75),  # the same, drawn less
        (0.01, 30, 8, 15),  # hard pruning
        (0.01, 300, 30, 15),  # a few small weights
    )
]


class Choice(NamedTuple):
    settings: TreeSettings
    pearson: float
    worst_pearson: float


def choose_settings(context: Context, train: ProvedSplit, system: str) -> Choice:
    """The best of the grid with the cascade. The system without it shares the choice."""
    features = inputs_of(system, train.features["yes"])
    folds = grouped_folds([pair.group for pair in train.pairs])
    held_out = (
        cross_validate(
            partial(fit_predict, settings), features, train.gold, folds, context.run_each
        )
        for settings in GRID
    )
    figures = np.nan_to_num([pearson(predicted, train.gold) for predicted in held_out], nan=-1)
    return Choice(GRID[int(figures.argmax())], float(figures.max()), float(figures.min()))


def tuning_table(choices: Mapping[str, Choice]) -> FigureTable:
    stored = stored_settings()
    return FigureTable(
        "classic-tuning",
        "M5P's settings, by 10-fold cross-validation on the training splits",
        ["Task", "Settings", "Pearson", "Worst of the grid", "Same as stored"],
        [
            [
                task,
                ", ".join(f"{name}={value:g}" for name, value in settings.items()),
                best,
                worst,
                "yes" if stored.get(task) == settings else "no",
            ]
            for task, (settings, best, worst) in choices.items()
        ],
        [f"To keep these settings, copy {SETTINGS_FILE.name} from the output folder to data/."],
    )
