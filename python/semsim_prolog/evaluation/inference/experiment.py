"""The verdict as an answer to the inference sets, and how often it finds a false conflict."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.inference.assistance import Answered, assistance_table
from semsim_prolog.evaluation.inference.readers import (
    CONTRADICTION,
    ENTAILMENT,
    NEUTRAL,
    NOT_ENTAILMENT,
    Item,
)
from semsim_prolog.evaluation.inference.sets import INFERENCE_SETS, fixed_sample, inference_items
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.results import Result
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import accuracy, classification, estimate

SAMPLE_SIZE = 300

_LABEL_OF_VERDICT: dict[str | None, str] = {
    "equivalent": ENTAILMENT,
    "a_entails_b": ENTAILMENT,
    "contradiction": CONTRADICTION,
}
_AGREEING = (("msrp", "train"), ("rte3", "dev"), ("mnli", "dev"))
_ACCURACY_COLUMNS = (
    "Set",
    "Pairs",
    "Entailed or not",
    "Three answers",
    "Entailment precision",
    "Entailment recall",
    "Contradiction precision",
    "Contradiction recall",
)


def run(context: Context, split: str = "test") -> Iterator[FigureTable]:
    answered = {}
    for method in ("graded", "assisted") if context.can_run("assisted") else ("graded",):
        answered[method] = _answered(context, Settings(method), split, INFERENCE_SETS)
        yield from _accuracy_tables(context, Settings(method), split, answered[method])
        yield from false_conflict_tables(context, Settings(method))
    if answered.get("assisted"):
        yield assistance_table(context, split, answered["assisted"], answered["graded"])


def accuracy_tables(
    context: Context, settings: Settings, split: str, names: Iterable[str] = INFERENCE_SETS
) -> Iterator[FigureTable]:
    return _accuracy_tables(context, settings, split, _answered(context, settings, split, names))


def _answered(
    context: Context, settings: Settings, split: str, names: Iterable[str]
) -> dict[str, Answered]:
    return {
        name: Answered(items, context.results(settings, as_pairs(items)))
        for name in filter(context.wants, names)
        if (items := sampled_items(context, name, split))
    }


def _accuracy_tables(
    context: Context, settings: Settings, split: str, answered: Mapping[str, Answered]
) -> Iterator[FigureTable]:
    rows = []
    for name, (items, results) in answered.items():
        said = [_LABEL_OF_VERDICT.get(result.verdict, NEUTRAL) for result in results]
        rows.append([CORPORA[name].title, *accuracy_figures(said, items)])
        _write(context, f"inference-{settings.method}-{name}-{split}", items, results)
    if rows:
        yield FigureTable(
            f"inference-{settings.method}-{split}",
            f"The verdict of {settings.method} on the inference sets, {split}",
            _ACCURACY_COLUMNS,
            rows,
            [
                "equivalent and a_entails_b are entailment. A set with two answers has no figures "
                "for contradiction.",
                "FraCaS is a suite that was read whole while the rules were written. Other sets "
                "with no official split are halved by the premise's CRC-32.",
                *sample_notes(context),
            ],
        )


def accuracy_figures(labels: Sequence[str], items: Sequence[Item]) -> list[Cell]:
    """A row of the accuracy table, after its name, for any system's three-way answers."""
    said, gold = np.array(labels), np.array([item.label for item in items])
    premises = [item.premise for item in items]
    two_way = estimate(accuracy, said == ENTAILMENT, gold == ENTAILMENT, premises)
    entailment = classification(said == ENTAILMENT, gold == ENTAILMENT)[:2]
    if NOT_ENTAILMENT in gold:
        return [len(items), two_way, None, *entailment, None, None]
    contradiction = classification(said == CONTRADICTION, gold == CONTRADICTION)[:2]
    return [len(items), two_way, accuracy(said, gold), *entailment, *contradiction]


def false_conflict_tables(context: Context, settings: Settings) -> Iterator[FigureTable]:
    rows: list[list[Cell]] = []
    for name, split in _AGREEING:
        found = _items(context, name, split) if context.wants(name) else []
        if items := _sampled(context, [item for item in found if item.label == ENTAILMENT]):
            results = context.results(settings, as_pairs(items))
            rows.append([f"{CORPORA[name].title} {split}", *conflict_figures(results)])
            _write(context, f"false-conflicts-{settings.method}-{name}", items, results)
    if rows:
        yield FigureTable(
            f"inference-{settings.method}-false-conflicts",
            f"False conflicts of {settings.method}, on pairs that agree",
            ("Set", "Pairs", "Any conflict", "Contradiction", "Pairs by kind"),
            rows,
            ["MSRP's paraphrases, and the others' entailed pairs.", *sample_notes(context)],
        )


def conflict_figures(results: Sequence[Result]) -> list[Cell]:
    kinds = Counter(kind for result in results for kind in {c.kind for c in result.conflicts})
    return [
        len(results),
        sum(bool(result.conflicts) for result in results) / len(results),
        sum(result.verdict == "contradiction" for result in results) / len(results),
        ", ".join(f"{kind} {count}" for kind, count in sorted(kinds.items())),
    ]


def _items(context: Context, name: str, split: str) -> list[Item]:
    if name in INFERENCE_SETS:
        return context.obtain(name, partial(inference_items, name, split)) or []
    pairs = context.pairs(name, split) or []
    return [Item(pair.a, pair.b, ENTAILMENT if pair.gold else NOT_ENTAILMENT) for pair in pairs]


def sampled_items(context: Context, name: str, split: str) -> list[Item]:
    return _sampled(context, _items(context, name, split))


def _sampled(context: Context, items: list[Item]) -> list[Item]:
    return items if context.everything else fixed_sample(items, SAMPLE_SIZE)


def sample_notes(context: Context) -> list[str]:
    note = f"Fixed samples of at most {SAMPLE_SIZE} pairs. `eval --all` takes every pair."
    return [] if context.everything else [note]


def as_pairs(items: Sequence[Item]) -> list[LabelledPair]:
    return [LabelledPair(a, b, float(label == ENTAILMENT)) for a, b, label, _ in items]


def _write(context: Context, name: str, items: Sequence[Item], results: Sequence[Result]) -> None:
    columns: dict[str, Sequence[object]] = {
        "label": [item.label for item in items],
        "group": [item.group for item in items],
        "verdict": [result.verdict for result in results],
        "assumptions": ["; ".join(map(str, result.assumptions)) for result in results],
        "conflicts": [" ".join(each.reason for each in result.conflicts) for result in results],
    }
    context.write_predictions(name, as_pairs(items), columns)
