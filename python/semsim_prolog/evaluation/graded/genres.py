"""How the models carry over to a genre that they were not trained on. No test split is read."""

from collections.abc import Iterator, Sequence

import numpy as np

from semsim_prolog.corpora import CORPORA
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.graded.measurements import Measurements, method_named
from semsim_prolog.evaluation.graded.refitting import Variant, refit
from semsim_prolog.evaluation.graded.splits import Benchmark
from semsim_prolog.evaluation.shipped import Example, recipe_examples
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import spearman

_SPLITS = (("stsb", "dev"), ("sts3k", "dev"), ("sick", "train"), ("smteuroparl", "train"))


def run(context: Context) -> Iterator[FigureTable]:
    measured = Measurements.of(context)
    genres = list(_genres(context))
    if not genres:
        return
    columns = {
        peer: [spearman(measured.scores(peer, genre.pairs), genre.gold) for genre in genres]
        for peer in measured.peers
    }
    for method in measured.methods:
        examples, inputs = recipe_examples(context, method), method_named(method).inputs
        models = refit(context, [Variant(inputs, without(genre, examples)) for genre in genres])
        columns[method] = [
            spearman(model.scores(measured, genre.pairs), genre.gold)
            for genre, model in zip(genres, models, strict=True)
        ]
    rows: list[list[Cell]] = [
        [genre.title, len(genre.pairs), *figures]
        for genre, *figures in zip(genres, *columns.values(), strict=True)
    ]
    yield FigureTable(
        "graded-genres",
        "Leaving one genre out, on training and dev data",
        ["Genre", "Pairs", *columns],
        [*rows, ["mean", None, *(float(np.mean(column)) for column in columns.values())]],
        [
            "Spearman. Each row's models are trained as the shipped ones are, less that genre.",
            "The method was developed on these pairs, so this is no blind test.",
        ],
    )


def without(genre: Benchmark, examples: Sequence[Example]) -> list[Example]:
    held_out = genre.corpus, genre.pairs[0].genre
    return [each for each in examples if (each.corpus, each.pair.genre) != held_out]


def _genres(context: Context) -> Iterator[Benchmark]:
    """A corpus that names no genres is one genre."""
    for corpus, split in _SPLITS:
        pairs = context.pairs(corpus, split) or [] if context.wants(corpus) else []
        for genre in sorted({pair.genre for pair in pairs}):
            title = f"{CORPORA[corpus].title} {split} {genre}".rstrip()
            yield Benchmark(corpus, title, [pair for pair in pairs if pair.genre == genre])
