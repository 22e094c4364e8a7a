"""`assisted` beside its two parts, the proof and the inference model, on the same pairs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from semsim_prolog.axioms.inference_model import inference_model
from semsim_prolog.corpora import CORPORA
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.inference.readers import ENTAILMENT, Item
from semsim_prolog.evaluation.judgements import cached_judgements
from semsim_prolog.results import Result
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import accuracy, estimate

_ENTAILING = ("equivalent", "a_entails_b")


class Answered(NamedTuple):
    """One set's items, and a method's result for each."""

    items: Sequence[Item]
    results: Sequence[Result]


def assistance_table(
    context: Context,
    split: str,
    assisted: Mapping[str, Answered],
    graded: Mapping[str, Answered],
) -> FigureTable:
    rows: list[list[Cell]] = []
    for name, (items, results) in assisted.items():
        gold = np.array([item.label == ENTAILMENT for item in items])
        answers = (
            [result.verdict in _ENTAILING for result in graded[name].results],
            context.map_chunks(_model_says_entailed, items),
            [result.verdict in _ENTAILING for result in results],
        )
        premises = [item.premise for item in items]
        figures = [estimate(accuracy, np.array(said), gold, premises) for said in answers]
        rows.append([CORPORA[name].title, len(items), *figures, *_grounds(results)])
    return FigureTable(
        f"inference-compared-{split}",
        f"Entailed or not: the proof, the model and both, {split}",
        (
            *("Set", "Pairs", "graded", "The model alone", "assisted"),
            *("Proved", "Assuming phrases", "Assuming a whole sentence"),
        ),
        rows,
        ["The last three columns count the pairs in which assisted finds that A entails B."],
    )


def _model_says_entailed(items: Sequence[Item]) -> list[bool]:
    pairs = [(item.premise, item.hypothesis) for item in items]
    return [
        each.entailment > max(each.neutral, each.contradiction)
        for each in cached_judgements(inference_model(), pairs)
    ]


def _grounds(results: Sequence[Result]) -> list[Cell]:
    """An assumption is of a whole sentence if it takes in all of B."""
    proved = phrases = whole = 0
    for result in results:
        if result.verdict in _ENTAILING:
            assumed = [each.b.text for each in result.assumptions if each.relation != "b_to_a"]
            proved += not assumed
            whole += result.b in assumed
            phrases += bool(assumed) and result.b not in assumed
    return [proved, phrases, whole]
