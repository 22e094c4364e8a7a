"""`check` on records, on the dev splits, and the weights of `support` that these give."""

from collections.abc import Iterator

from semsim_prolog.evaluation.check.development import fitted_weights
from semsim_prolog.evaluation.check.experiment import Run, mean_where, measured, tables
from semsim_prolog.evaluation.context import Context
from semsim_prolog.tasks.check.records.reading import WEIGHTS, RecordSigns
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import estimate

_SAMPLE_SIZES = {"ragtruth-records": 200, "infotabs": 945}


def run(context: Context) -> Iterator[FigureTable]:
    runs = measured(context, "dev", _SAMPLE_SIZES)
    yield from tables(context, runs, "dev", "check-records")
    held_out = measured(context, "held-out", {"infotabs": _SAMPLE_SIZES["infotabs"]})
    yield from tables(context, held_out, "held-out", "check-records")
    if held_out:
        halves = {"dev": runs["infotabs"], "held-out": held_out["infotabs"]}
        yield FigureTable(
            "check-records-labels",
            "The verdicts on InfoTabS",
            (
                *("Half", "Contradictions found", "Right when contradicted"),
                *("Entailments found", "Right when supported"),
            ),
            [[name, *label_figures(each)] for name, each in halves.items()],
        )
    if runs:
        fitted = fitted_weights(list(runs.values()), len(WEIGHTS))
        yield FigureTable(
            "check-records-weights",
            "The weights of support, for records",
            ("Sign", "Stored", "Fitted"),
            list(zip(RecordSigns._fields, WEIGHTS, fitted, strict=True)),
        )


def label_figures(run: Run) -> list[Cell]:
    """The recall and the precision of `contradicted`, and then of `supported`."""
    labels = {"contradicted": [each.is_contradicted for each in run.texts], "supported": run.gold}
    figures: list[Cell] = []
    for verdict, gold in labels.items():
        given = [each.check.verdict == verdict for each in run.outcomes]
        figures += (
            estimate(mean_where, *pair, run.groups) for pair in ((given, gold), (gold, given))
        )
    return figures
