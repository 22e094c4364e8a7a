"""The inference experiment on the dev halves, whose errors may be read."""

from collections.abc import Iterator

from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.figure_table import FigureTable
from semsim_prolog.evaluation.inference import experiment


def run(context: Context) -> Iterator[FigureTable]:
    return experiment.run(context, "dev")
