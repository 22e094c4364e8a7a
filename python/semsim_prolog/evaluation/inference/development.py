"""The inference experiment on the dev halves, whose errors may be read."""

from collections.abc import Iterator

from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.inference import experiment
from semsim_prolog.tasks.train.figure_table import FigureTable


def run(context: Context) -> Iterator[FigureTable]:
    return experiment.run(context, "dev")
