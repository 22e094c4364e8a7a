"""Replay every proof of the paper's prover, on every pair of the corpora, in the checker."""

from collections import Counter

from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.corpora import CORPORA
from semsim_prolog.evaluation.experiments import EXPERIMENTS
from semsim_prolog.evaluation.tables import Cell, Table
from semsim_prolog.prover.checking import check_proofs

_FAULTS_SHOWN = 10


def run(context: Context) -> list[Table]:
    rows: list[list[Cell]] = []
    faults: list[str] = []
    for name in filter(context.wants, EXPERIMENTS["proof-check"].corpora):
        corpus = CORPORA[name]
        pairs = [pair for split in corpus.splits for pair in context.pairs(name, split) or ()]
        if not pairs:
            continue
        context.tell(f"Checking the proofs of {corpus.title}")
        outcomes = context.map_chunks(check_proofs, context.forms(pairs))
        counts = Counter(outcome for each in outcomes for outcome in each)
        accepted = counts["accepted"] + counts["limited"]
        rejected = counts.total() - accepted
        rows.append([corpus.title, len(pairs), accepted, rejected, counts["limited"]])
        faults += [
            f"Rejected, {fault}: {pair.a!r} and {pair.b!r}"
            for pair, each in zip(pairs, outcomes, strict=True)
            for fault in sorted(set(each) - {"accepted", "limited"})
        ]
    columns = ("Corpus", "Pairs", "Accepted", "Rejected", "Reached the limit")
    notes = ["Twelve proofs a pair: three modes, with and without the cascade, both ways."]
    title = "Proofs replayed by the independent checker"
    return (
        [Table("proof-check", title, columns, rows, notes + faults[:_FAULTS_SHOWN])] if rows else []
    )
