"""What the proof adds: the shipped recipe with groups of inputs taken away."""

from collections.abc import Iterator, Sequence

from semsim_prolog.corpora import CORPORA
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.graded.choices import choice_credit
from semsim_prolog.evaluation.graded.measurements import Measurements, method_named
from semsim_prolog.evaluation.graded.refitting import Variant, refit
from semsim_prolog.evaluation.graded.splits import Benchmark, unseen_benchmarks
from semsim_prolog.evaluation.shipped import recipe_examples
from semsim_prolog.methods.graded.inputs import PROOF_INPUTS, Input
from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import spearman

_CHOICES = "semantoneg"


def run(context: Context) -> Iterator[FigureTable]:
    measured = Measurements.of(context)
    whole = unseen_benchmarks(context, measured.seen, ("stsb", "sick", "sts3k"))
    benchmarks = [part for benchmark in whole for part in benchmark.with_parts()]
    if context.wants(_CHOICES) and (pairs := context.pairs(_CHOICES, "test")):
        benchmarks.append(Benchmark(_CHOICES, CORPORA[_CHOICES].title, pairs))
    if not benchmarks:
        return
    variants = {
        (method, name): Variant(inputs, recipe_examples(context, method))
        for method in measured.methods
        for name, inputs in subsets(method_named(method).inputs).items()
    }
    untrained = (
        _figure(each, measured.inputs(["proof_score"], each.pairs).ravel()) for each in benchmarks
    )
    rows: list[list[Cell]] = [["none", "the proof score, untrained", *untrained]]
    for names, model in zip(variants, refit(context, list(variants.values())), strict=True):
        rows.append([*names, *(_figure(b, model.scores(measured, b.pairs)) for b in benchmarks)])
    yield FigureTable(
        "graded-ablations",
        "What each group of inputs adds, on the test splits",
        ["Model", "Inputs", *(benchmark.title for benchmark in benchmarks)],
        rows,
        [
            "Spearman; on SemAntoNeg, accuracy. Each model is trained as the shipped one is.",
            "The proof score and the verdict are among the proved words, and reflect roles and",
            "conflicts too. So only the rows without the proof are free of those.",
            *(note for benchmark in benchmarks for note in benchmark.notes),
        ],
    )


def subsets(inputs: Sequence[Input]) -> dict[str, list[Input]]:
    """All of `inputs`, those that need no proof, and those left without each group."""
    return {
        "all": list(inputs),
        "without the proof": [each for each in inputs if each not in PROOF_INPUTS],
    } | {
        f"without {group}": [each for each in inputs if each.group != group]
        for group in dict.fromkeys(each.group for each in inputs)
    }


def _figure(benchmark: Benchmark, scores: Matrix) -> float:
    if benchmark.corpus == _CHOICES:
        return float(choice_credit(scores, benchmark.pairs).mean())
    return spearman(scores, benchmark.gold)
