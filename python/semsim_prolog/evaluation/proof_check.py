"""Replay every proof of both provers, on every pair of the corpora, in the checkers."""

from collections import Counter
from collections.abc import Iterator, Sequence

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.experiments import EXPERIMENTS
from semsim_prolog.evaluation.graded import chunk_alignments
from semsim_prolog.methods.protocol import FormPair
from semsim_prolog.prover.checking import check_graded_proofs, check_proofs
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable

_FAULTS_SHOWN = 10
_PASSED = ("accepted", "limited")


class _Tally:
    """The outcomes of one kind of proof, corpus by corpus."""

    def __init__(self) -> None:
        self._rows: list[list[Cell]] = []
        self._faults: list[str] = []

    def add(self, title: str, pairs: Sequence[LabelledPair], found: Sequence[list[str]]) -> None:
        counts = Counter(outcome for each in found for outcome in each)
        accepted = sum(counts[outcome] for outcome in _PASSED)
        rejected = counts.total() - accepted
        self._rows.append([title, len(pairs), accepted, rejected, counts["limited"]])
        self._faults += [
            f"Rejected, {fault}: {pair.a!r} and {pair.b!r}"
            for pair, each in zip(pairs, found, strict=True)
            for fault in sorted(set(each).difference(_PASSED))
        ]

    def tables(self, name: str, title: str, note: str) -> Iterator[FigureTable]:
        if self._rows:
            columns = ("Corpus", "Pairs", "Accepted", "Rejected", "Reached a limit")
            yield FigureTable(
                name, title, columns, self._rows, [note, *self._faults[:_FAULTS_SHOWN]]
            )


def run(context: Context) -> Iterator[FigureTable]:
    papers, graded = _Tally(), _Tally()
    for name in filter(context.wants, EXPERIMENTS["proof-check"].corpora):
        corpus = CORPORA[name]
        pairs = [pair for split in corpus.splits for pair in _pairs(context, name, split)]
        if pairs:
            context.tell(f"Checking the proofs of {corpus.title}")
            outcomes = context.map_chunks(_check_both, context.forms(pairs))
            papers.add(corpus.title, pairs, [twelve for twelve, _ in outcomes])
            graded.add(corpus.title, pairs, [[one] for _, one in outcomes])
    yield from papers.tables(
        "proof-check",
        "The paper's proofs, replayed by an independent checker",
        "Twelve proofs a pair: three modes, with and without the cascade, both ways.",
    )
    yield from graded.tables(
        "proof-check-graded",
        "Graded proofs, replayed by an independent checker",
        "One proof a pair. One whose search reached a limit counts as accepted too.",
    )


def _pairs(context: Context, corpus: str, split: str) -> list[LabelledPair]:
    if corpus == chunk_alignments.CORPUS:
        aligned = chunk_alignments.load_alignments(context, split) or ()
        return [LabelledPair(a, b, 0.0) for a, b, _ in aligned]
    return context.pairs(corpus, split) or []


def _check_both(pairs: Sequence[FormPair]) -> list[tuple[list[str], str]]:
    return list(zip(check_proofs(pairs), check_graded_proofs(pairs), strict=True))
