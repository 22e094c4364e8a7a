"""Which pairs the graded experiments learn from and report on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.seen_pairs import SeenPairs
from semsim_prolog.evaluation.shipped import RECIPES

STS3K_NOTE = (
    "STS3k is in our own split. Our models were trained on its dev part; the peers saw none of it."
)
_STS3K_PARTS = ("ordinary", "adversarial")


class Benchmark(NamedTuple):
    """`notes` say which of the split's pairs were left out."""

    corpus: str
    title: str
    pairs: Sequence[LabelledPair]
    notes: Sequence[str] = ()

    @property
    def gold(self) -> list[float]:
        return [pair.gold for pair in self.pairs]

    def with_parts(self) -> list[Benchmark]:
        parts = [
            Benchmark(self.corpus, f"{self.title} {part}", pairs)
            for part in _STS3K_PARTS
            if (pairs := [pair for pair in self.pairs if pair.part == part])
        ]
        return [self, *parts]


def training_split(corpus: str) -> str | None:
    """RTE3 and STS3k have only a dev split to learn from, and SemAntoNeg has none."""
    return next((split for split in ("train", "dev") if split in CORPORA[corpus].splits), None)


def unseen_benchmarks(
    context: Context, seen: SeenPairs, corpora: Iterable[str]
) -> Iterator[Benchmark]:
    """The test splits that are wanted and can be had.

    A corpus that the models were trained on keeps its whole test split, as published figures do.
    """
    trained_on = {corpus for corpus, _ in RECIPES["graded"].splits}
    for corpus in filter(context.wants, corpora):
        pairs = context.pairs(corpus, "test") or []
        kept = pairs if corpus in trained_on else [pair for pair in pairs if pair not in seen]
        if kept:
            notes = [] if corpus in trained_on else seen.notes(corpus, len(pairs) - len(kept))
            yield Benchmark(corpus, CORPORA[corpus].title, kept, notes)
