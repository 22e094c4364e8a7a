"""`check` on descriptions of JSON records."""

from collections.abc import Iterator

from semsim_prolog.evaluation.check.experiment import measured, tables
from semsim_prolog.evaluation.context import Context
from semsim_prolog.tasks.train.figure_table import FigureTable

SAMPLE_SIZES = {"ragtruth-records": 100}


def run(context: Context) -> Iterator[FigureTable]:
    return tables(context, measured(context, "test", SAMPLE_SIZES), "test", "check-records")
