"""`check` on records, on the dev splits, and the weights of `support` that these give."""

from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.utils.class_weight import compute_sample_weight

from semsim_prolog.documents import Place
from semsim_prolog.evaluation.check.experiment import Run, mean_where, measured, overlaps, tables
from semsim_prolog.evaluation.check.sets import Labelled
from semsim_prolog.evaluation.context import Context
from semsim_prolog.tasks.check.records.reading import WEIGHTS, RecordSigns
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import estimate

_SAMPLE_SIZES = {"ragtruth-records": 260, "infotabs": 945}
_PENALTY = 0.006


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
        fitted = fitted_weights(list(runs.values()))
        yield FigureTable(
            "check-records-weights",
            "The weights of support, for records",
            ("Sign", "Stored", "Fitted"),
            list(zip(RecordSigns._fields, WEIGHTS, fitted, strict=True)),
        )


def fitted_weights(runs: Sequence[Run]) -> RecordSigns:
    """On single claims. Each set, and each label in it, counts the same."""
    signs, labels, shares = [], [], []
    for each in runs:
        own = [
            _is_faithful(place, text)
            for text, outcome in zip(*each, strict=True)
            for place in outcome.weighed
        ]
        signs += [one[:-1] for outcome in each.outcomes for one in outcome.signs]
        labels += own
        shares.append(compute_sample_weight("balanced", own) / len(own))
    model = LogisticRegression(C=1 / _PENALTY, max_iter=1000)
    model.fit(signs, labels, sample_weight=np.concatenate(shares))
    return RecordSigns(*np.append(model.coef_, model.intercept_).round(2).tolist())


def _is_faithful(claim: Place, text: Labelled) -> bool:
    return not overlaps([claim], text.errors) if text.errors else text.faithful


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
