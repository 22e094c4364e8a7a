"""The classic experiment's tables."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from semsim_prolog.evaluation.classic.published import published_figures
from semsim_prolog.evaluation.classic.systems import BASELINE, OURS, System
from semsim_prolog.evaluation.corpora import CORPORA, LabelledPair
from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.tasks.train.figure_table import Cell, Compared, FigureTable
from semsim_prolog.tasks.train.metrics import Estimate, estimate, paired_p_value, pearson, spearman


class Agreement(NamedTuple):
    """`p_value` is for the difference in Pearson from the baseline, which itself has none."""

    pearson: Estimate
    spearman: Estimate
    p_value: float | None


def agreement(
    pairs: list[LabelledPair], baseline: Matrix, scored: tuple[System, Matrix]
) -> Agreement:
    system, scores = scored
    gold, groups = [pair.gold for pair in pairs], [pair.group for pair in pairs]
    return Agreement(
        estimate(pearson, scores, gold, groups),
        estimate(spearman, scores, gold, groups),
        None if system == BASELINE else paired_p_value(pearson, scores, baseline, gold, groups),
    )


def corpus_table(corpus: str, size: int, results: Mapping[System, Agreement]) -> FigureTable:
    published = published_figures()
    rows: list[list[Cell]] = [
        [
            *system,
            found.pearson if found.p_value is None else Compared(found.pearson, found.p_value),
            published.get(system, {}).get(corpus),
            found.spearman,
        ]
        for system, found in results.items()
    ]
    notes = [
        "Brackets hold 95% bootstrap intervals; pairs with one first sentence are drawn together.",
        f"* and **: differs from {BASELINE}, at 95% and 99% confidence.",
    ]
    if CORPORA[corpus].source is None:
        notes.append("The project's own pairs: model-labelled, and too few to rank systems by.")
    return FigureTable(
        f"classic-{corpus}",
        f"The logic prover on {CORPORA[corpus].title} test ({size:,} pairs)",
        ["Cascade", "System", "Pearson", "Published", "Spearman"],
        rows,
        notes,
    )


def summary_table(results: Mapping[str, Mapping[System, Agreement]]) -> FigureTable:
    """The paper's whole table, for the corpora that it shares with `results`."""
    published = published_figures()
    columns = ["Cascade", "System"]
    rows: dict[System, list[Cell]] = {system: [*system] for system in (*OURS, *published)}
    for corpus, found in results.items():
        title = CORPORA[corpus].title
        columns += [title, f"{title} paper"]
        for system, row in rows.items():
            row.append(found[system].pearson.value if system in found else None)
            row.append(published.get(system, {}).get(corpus))
    return FigureTable(
        "classic",
        "The logic prover on SemEval-2012: our Pearson beside the paper's",
        columns,
        list(rows.values()),
        [
            "Paper: Blanco and Moldovan (EMNLP 2013). The last six systems entered the 2012 task.",
            "LFT basic, semrels and full, Lin and TF-IDF read no labels. Our other rows are bagged",
            "M5P fitted to the corpus's own training split, which OnWN and SMTnews lack.",
        ],
    )
