"""How well `support` ranks texts, and how usable the verdict, the flags and the evidence are."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from semsim_prolog.corpora import CORPORA, LabelledPair
from semsim_prolog.documents import Place
from semsim_prolog.evaluation.check.sets import (
    Labelled,
    fixed_sample,
    is_trained_on,
    labelled_texts,
)
from semsim_prolog.evaluation.check.systems import Outcome, outcomes
from semsim_prolog.evaluation.context import Context
from semsim_prolog.tasks.train.figure_table import Cell, Compared, FigureTable
from semsim_prolog.tasks.train.metrics import (
    Estimate,
    area_under_curve,
    estimate,
    paired_p_value,
    ratio,
)

SAMPLE_SIZES = {"summedits": 300, "wice": 200, "ragtruth": 220}
_BINS = 5
_LOWER_BOUND = 0.45


class Run(NamedTuple):
    texts: Sequence[Labelled]
    outcomes: Sequence[Outcome]

    @property
    def gold(self) -> list[bool]:
        return [each.faithful for each in self.texts]

    @property
    def groups(self) -> list[tuple[str, ...]]:
        return [each.sources for each in self.texts]

    @property
    def supports(self) -> list[float]:
        """A text with nothing to check says nothing false."""
        return [1.0 if each.check.support is None else each.check.support for each in self.outcomes]

    def passes(self, min_support: float | None = None) -> list[float]:
        checks = (each.check.held_to(min_support) for each in self.outcomes)
        return [float(not check.fails("unsupported")) for check in checks]

    @property
    def passes_alone(self) -> list[float]:
        return [float(each.model_alone >= 0.5) for each in self.outcomes]


def run(context: Context, split: str = "test") -> Iterator[FigureTable]:
    return tables(context, measured(context, split), split)


def measured(
    context: Context, split: str, sizes: Mapping[str, int] = SAMPLE_SIZES
) -> dict[str, Run]:
    runs = {}
    for name in filter(context.wants, sizes):
        if texts := context.obtain(name, partial(labelled_texts, name, split)):
            texts = [each for each in texts if not is_trained_on(name, split, each)]
            texts = fixed_sample(texts, len(texts) if context.everything else sizes[name])
            shared = [list(group) for _, group in groupby(texts, lambda each: each.sources)]
            runs[name] = Run(texts, list(chain.from_iterable(context.map(outcomes, shared))))
            _write(context, f"check-{name}-{split}", runs[name])
    return runs


def tables(
    context: Context, runs: dict[str, Run], split: str, prefix: str = "check"
) -> Iterator[FigureTable]:
    if not runs:
        return
    notes = [] if context.everything else ["Fixed samples. `eval --all` takes every text."]
    yield FigureTable(
        f"{prefix}-ranking-{split}",
        f"AUC of check's support, {split}",
        ("Set", "Texts", "Word overlap", "The reader alone", "check"),
        [[CORPORA[name].title, *ranking_figures(each)] for name, each in runs.items()],
        [
            "The reader alone has check's claims and evidence. Stars mark a difference from it.",
            *notes,
        ],
    )
    yield FigureTable(
        f"{prefix}-verdict-{split}",
        f"The verdict of check, {split}",
        ("Set", "Balanced accuracy", "Faithful texts that pass", "Unfaithful texts that pass"),
        [
            [f"{CORPORA[name].title}{system}", *verdict_figures(each, passes)]
            for name, each in runs.items()
            for system, passes in (
                ("", each.passes()),
                (f", --min-support {_LOWER_BOUND}", each.passes(_LOWER_BOUND)),
                (", the reader alone", each.passes_alone),
            )
        ],
        [
            "A text passes if it is supported, or has nothing to check.",
            "For the reader alone, it passes with a probability of a half.",
        ],
    )
    yield FigureTable(
        f"{prefix}-calibration-{split}",
        f"How often a text is faithful, by its support, {split}",
        ("Support", "Texts", "Mean support", "Faithful"),
        calibration_figures([*runs.values()]),
        ["Each set, and each label in it, counts the same."],
    )
    for name in runs.keys() & {"ragtruth", "ragtruth-records"}:
        yield FigureTable(
            f"{prefix}-claims-{split}",
            f"Claims that overlap an error span of {CORPORA[name].title}, {split}",
            ("Verdict", "Claims", "Overlap an error"),
            claim_figures(runs[name]),
        )
    if "wice" in runs:
        yield FigureTable(
            f"check-evidence-{split}",
            f"Evidence recall on WiCE, {split}",
            ("Texts with evidence", "Recall", "All of it found"),
            [evidence_figures(runs["wice"])],
            ["Against the annotated set of sentences that the evidence comes closest to."],
        )


def ranking_figures(run: Run) -> list[Cell]:
    overlap = [each.overlap for each in run.outcomes]
    alone = [each.model_alone for each in run.outcomes]
    of_overlap, of_alone, ours = (
        estimate(area_under_curve, scores, run.gold, run.groups)
        for scores in (overlap, alone, run.supports)
    )
    p_value = paired_p_value(area_under_curve, run.supports, alone, run.gold, run.groups)
    return [len(run.texts), of_overlap, of_alone, Compared(ours, p_value)]


def calibration_figures(runs: Sequence[Run]) -> list[list[Cell]]:
    supports = np.concatenate([each.supports for each in runs])
    gold = np.concatenate([each.gold for each in runs])
    weights = np.array([1 / each.gold.count(label) for each in runs for label in each.gold])
    bins = np.minimum(supports * _BINS, _BINS - 1).astype(int)
    rows: list[list[Cell]] = []
    for at in np.unique(bins):
        chosen = bins == at
        means = (float(np.average(v[chosen], weights=weights[chosen])) for v in (supports, gold))
        rows.append([f"{at / _BINS:.1f} to {(at + 1) / _BINS:.1f}", int(chosen.sum()), *means])
    return rows


def verdict_figures(run: Run, passes: Sequence[float]) -> list[Cell]:
    """For a yes or a no, the area under the curve is the balanced accuracy."""
    return [
        estimate(area_under_curve, passes, run.gold, run.groups),
        estimate(mean_where, passes, run.gold, run.groups),
        estimate(mean_where, passes, np.logical_not(run.gold), run.groups),
    ]


def claim_figures(run: Run) -> list[list[Cell]]:
    claims = [(claim, text) for text, each in zip(*run, strict=True) for claim in each.check.claims]
    wrong = [overlaps([claim.claim], text.errors) > 0 for claim, text in claims]
    kinds = {
        "flagged": [claim.verdict != "supported" for claim, _ in claims],
        "contradicted": [claim.verdict == "contradicted" for claim, _ in claims],
        **{
            f"supported, {basis}": [(c.verdict, c.basis) == ("supported", basis) for c, _ in claims]
            for basis in ("assumed", "proved")
        },
        "any": [True] * len(claims),
    }
    groups = [text.sources for _, text in claims]
    return [
        [kind, sum(chosen), estimate(mean_where, wrong, chosen, groups)]
        for kind, chosen in kinds.items()
    ]


def evidence_figures(run: Run) -> list[Cell]:
    recalls = []
    for text, outcome in zip(*run, strict=True):
        found = [place for claim in outcome.check.claims for place in claim.evidence]
        if text.evidence:
            recalls.append(max(overlaps(found, each) / len(each) for each in text.evidence))
    return [len(recalls), _mean(recalls), _mean([recall == 1 for recall in recalls])]


def overlaps(places: Sequence[Place], extents: Iterable[tuple[int, int]]) -> int:
    return sum(any(p.start < end and start < p.end for p in places) for start, end in extents)


def _mean(values: Sequence[float]) -> Estimate:
    return estimate(mean_where, values, [True] * len(values))


def mean_where(values: ArrayLike, chosen: ArrayLike) -> float:
    kept = np.asarray(values, dtype=float)[np.asarray(chosen, dtype=bool)]
    return ratio(float(kept.sum()), kept.size)


def _write(context: Context, name: str, run: Run) -> None:
    pairs = [LabelledPair(each.sources[0][:200], each.text, each.faithful) for each in run.texts]
    columns: dict[str, Sequence[object]] = {
        "verdict": [each.check.verdict for each in run.outcomes],
        "support": [each.check.support for each in run.outcomes],
        "model_alone": [each.model_alone for each in run.outcomes],
        "word_overlap": [each.overlap for each in run.outcomes],
    }
    context.write_predictions(name, pairs, columns)
