"""How much of each test split is in the data that a model was trained on."""

from collections.abc import Iterator, Sequence

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.experiments import EXPERIMENTS
from semsim_prolog.evaluation.graded.splits import training_split
from semsim_prolog.evaluation.seen_pairs import SeenPairs
from semsim_prolog.evaluation.shipped import RECIPES, training_pairs
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable


def run(context: Context) -> Iterator[FigureTable]:
    splits = RECIPES["graded"].splits
    shipped = SeenPairs(training_pairs(context, splits))
    rows: list[list[Cell]] = []
    for corpus in filter(context.wants, EXPERIMENTS["graded-overlap"].corpora):
        if pairs := context.pairs(corpus, "test"):
            split = training_split(corpus)
            train = context.pairs(corpus, split) if split else None
            own = _shared(SeenPairs(train), pairs) if train else (None, None)
            rows.append([CORPORA[corpus].title, len(pairs), *_shared(shipped, pairs), *own])
    if not rows:
        return
    sources = " and ".join(f"{CORPORA[corpus].title} {split}" for corpus, split in splits)
    yield FigureTable(
        "graded-overlap",
        "Test pairs that are in training data",
        ["Test split", "Pairs", "Shipped: pair", "Shipped: sentence", "Own: pair", "Own: sentence"],
        rows,
        [
            f"Shipped: {sources}. Own: the corpus's own training split.",
            "Pair: both sentences are a training pair. Sentence: either is in some training pair.",
            "Order, case, spacing and punctuation are ignored.",
        ],
    )


def _shared(seen: SeenPairs, pairs: Sequence[LabelledPair]) -> tuple[int, int]:
    return sum(pair in seen for pair in pairs), sum(map(seen.has_a_sentence_of, pairs))
