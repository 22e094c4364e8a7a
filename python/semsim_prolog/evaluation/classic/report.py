"""The classic experiment's tables."""

import csv
from collections.abc import Mapping

from semsim_prolog.corpora import CORPORA
from semsim_prolog.evaluation.baselines import compared
from semsim_prolog.evaluation.classic.systems import BASELINE, OURS, ProvedSplit, System
from semsim_prolog.evaluation.context import Context
from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.runtime.resources import DATA_DIR
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import pearson, spearman


def published_figures() -> dict[System, dict[str, float]]:
    """The Pearson correlations that the paper reports, by system and corpus."""
    with (DATA_DIR / "published_classic.tsv").open(encoding="utf-8", newline="") as stream:
        _, _, *corpora = next(rows := csv.reader(stream, delimiter="\t"))
        return {
            System(cascade, name): {c: float(f) for c, f in zip(corpora, figures, strict=True) if f}
            for cascade, name, *figures in rows
        }


def corpus_table(
    context: Context, corpus: str, test: ProvedSplit, scores: Mapping[System, Matrix]
) -> FigureTable:
    published, named = published_figures(), {str(system): each for system, each in scores.items()}
    context.write_predictions(f"classic-{corpus}", test.pairs, named)
    pearsons = compared(context, pearson, named, test.gold, test.pairs, str(BASELINE))
    spearmans = compared(context, spearman, named, test.gold, test.pairs)
    rows: list[list[Cell]] = [
        [*system, pearsons[name], published.get(system, {}).get(corpus), spearmans[name]]
        for system, name in zip(scores, named, strict=True)
    ]
    notes = [
        "Brackets hold 95% bootstrap intervals; pairs with one first sentence are drawn together.",
        f"* and **: differs from {BASELINE}, at 95% and 99% confidence.",
    ]
    if CORPORA[corpus].source is None:
        notes.append("The project's own pairs: model-labelled, and too few to rank systems by.")
    return FigureTable(
        f"classic-{corpus}",
        f"The logic prover on {CORPORA[corpus].title} test ({len(test.pairs):,} pairs)",
        ["Cascade", "System", "Pearson", "Published", "Spearman"],
        rows,
        notes,
    )


def summary_table(results: Mapping[str, Mapping[System, float]]) -> FigureTable:
    """The paper's whole table, for the corpora that it shares with `results`."""
    published = published_figures()
    columns = ["Cascade", "System"]
    rows: dict[System, list[Cell]] = {system: [*system] for system in (*OURS, *published)}
    for corpus, found in results.items():
        title = CORPORA[corpus].title
        columns += [title, f"{title} paper"]
        for system, row in rows.items():
            row.append(found.get(system))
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
