"""The shipped models and the verdict on the test splits, beside TF-IDF and MiniLM."""

from collections.abc import Iterator, Sequence

import numpy as np

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.baselines import compared, comparison_note
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.graded.choices import CANDIDATES, choice_credit
from semsim_prolog.evaluation.graded.measurements import Measurements
from semsim_prolog.evaluation.graded.splits import (
    STS3K_NOTE,
    Benchmark,
    training_split,
    unseen_benchmarks,
)
from semsim_prolog.evaluation.graded.verdicts import entailment_labels, verdict_table
from semsim_prolog.evaluation.signature import short_hash
from semsim_prolog.methods.protocol import Matrix, Settings
from semsim_prolog.methods.stored import shipped_path
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import (
    accuracy,
    best_threshold,
    classification,
    pearson,
    spearman,
)

# It proves each pair again, and asks the inference model, so it is kept to the main benchmarks.
_WITH_ASSISTED = ("stsb", "sts3k")


def run(context: Context) -> Iterator[FigureTable]:
    measured = Measurements.of(context)
    scored = ("stsb", "sick", "sts3k", "sample")
    for benchmark in unseen_benchmarks(context, measured.seen, scored):
        yield _similarity(context, measured, benchmark)
        if benchmark.corpus == "sick":
            yield verdict_table(measured, benchmark)
    if context.wants("semantoneg") and (pairs := context.pairs("semantoneg", "test")):
        yield _choices(context, measured, pairs)
    for benchmark in unseen_benchmarks(context, measured.seen, ("msrp", "rte3")):
        split = str(training_split(benchmark.corpus))
        if train := context.pairs(benchmark.corpus, split):
            unseen = [pair for pair in train if pair not in measured.seen]
            yield _yes_or_no(context, measured, benchmark, split, unseen)


def _scores(
    context: Context, measured: Measurements, corpus: str, pairs: Sequence[LabelledPair]
) -> dict[str, Matrix]:
    """Every system's scores, which are also written out with the verdicts."""
    scores = {name: measured.scores(name, pairs) for name in (*measured.peers, *measured.methods)}
    if corpus in _WITH_ASSISTED and "hybrid" in measured.methods and context.can_run("assisted"):
        results = context.results(Settings("assisted"), pairs)
        scores["assisted"] = np.array([result.score or 0.0 for result in results])
        context.settings_used["assisted"] = short_hash(shipped_path("assisted").read_bytes())
    verdicts = [each.verdict for each in measured.measure(pairs)]
    context.write_predictions(f"shipped-{corpus}", pairs, {**scores, "verdict": verdicts})
    return scores


def _similarity(context: Context, measured: Measurements, benchmark: Benchmark) -> FigureTable:
    scores = _scores(context, measured, benchmark.corpus, benchmark.pairs)
    row_of = {pair: row for row, pair in enumerate(benchmark.pairs)}
    rows: list[list[Cell]] = []
    for part in benchmark.with_parts():
        chosen = [row_of[pair] for pair in part.pairs]
        own = {system: column[chosen] for system, column in scores.items()}
        figures = [
            compared(context, statistic, own, part.gold, part.pairs, measured.peers[-1])
            for statistic in (pearson, spearman)
        ]
        rows += [[part.title, len(chosen), name, *(each[name] for each in figures)] for name in own]
    notes = [STS3K_NOTE] if benchmark.corpus == "sts3k" else benchmark.notes
    return FigureTable(
        f"graded-{benchmark.corpus}",
        f"The shipped models on {benchmark.title} test",
        ["Data", "Pairs", "System", "Pearson", "Spearman"],
        rows,
        [comparison_note(measured.peers[-1]), *notes],
    )


def _choices(
    context: Context, measured: Measurements, pairs: Sequence[LabelledPair]
) -> FigureTable:
    scores = _scores(context, measured, "semantoneg", pairs)
    credit = {system: choice_credit(column, pairs) for system, column in scores.items()}
    items = pairs[::CANDIDATES]
    figures = compared(context, _mean, credit, np.ones(len(items)), items, measured.peers[-1])
    return FigureTable(
        "graded-semantoneg",
        f"The shipped models on {CORPORA['semantoneg'].title}, {len(items):,} items",
        ["System", "Accuracy"],
        [*map(list, figures.items())],
        [
            "An item is right if its paraphrase outscores both other candidates, so chance is 1/3.",
            "Candidates that tie share the point.",
            comparison_note(measured.peers[-1]),
        ],
    )


def _mean(credit: Matrix, _gold: Matrix) -> float:
    return float(credit.mean())


def _yes_or_no(
    context: Context,
    measured: Measurements,
    benchmark: Benchmark,
    split: str,
    train: Sequence[LabelledPair],
) -> FigureTable:
    scores = _scores(context, measured, benchmark.corpus, benchmark.pairs)
    thresholds = {
        system: best_threshold(measured.scores(system, train), [pair.gold for pair in train])
        for system in scores
    }
    gold = np.array(benchmark.gold, dtype=bool)
    said = {"always yes": np.ones_like(gold)}
    said |= {system: column >= thresholds[system] for system, column in scores.items()}
    if benchmark.corpus == "rte3":
        said["verdict"] = entailment_labels(measured, benchmark.pairs) == "entailment"
    figures = compared(context, accuracy, said, gold, benchmark.pairs, measured.peers[-1])
    return FigureTable(
        f"graded-{benchmark.corpus}",
        f"The shipped models on {benchmark.title} test, {len(gold):,} pairs",
        ["System", "Threshold", "Accuracy", "Precision", "Recall", "F1"],
        [
            [system, thresholds.get(system), figures[system], *classification(answers, gold)[:3]]
            for system, answers in said.items()
        ],
        [
            f"Thresholds are chosen on {len(train):,} unseen pairs of the {split} split.",
            comparison_note(measured.peers[-1]),
            *benchmark.notes,
        ],
    )
