"""The same measures on the data that `diff` was tuned on."""

from collections.abc import Iterator

from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.diff import experiment
from semsim_prolog.tasks.train.figure_table import FigureTable


def run(context: Context) -> Iterator[FigureTable]:
    return experiment.run(context, "dev")
