"""The two tables of Achananuparp, Hu and Yang (2009): paraphrase on MSRP, entailment on RTE3."""

import csv
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.corpora import CORPORA
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.experiments import EXPERIMENTS
from semsim_prolog.methods.papers.frames.measures import MEASURES
from semsim_prolog.methods.papers.frames.method import whole_sentence_score
from semsim_prolog.methods.papers.frames.similarity import THRESHOLD, verb_similarity
from semsim_prolog.methods.protocol import FormPair, Settings
from semsim_prolog.methods.registry import load_method
from semsim_prolog.runtime.resources import DATA_DIR
from semsim_prolog.semantics.frames import frames_of
from semsim_prolog.tasks.train.figure_table import Cell, FigureTable
from semsim_prolog.tasks.train.metrics import accuracy, classification, estimate, paired_p_value

_METHODS = tuple(f"frames-{measure}" for measure in MEASURES)
_ALWAYS_YES = "always yes"
_BASELINES = (*MEASURES, _ALWAYS_YES)
_FIGURES = {"accuracy": "accuracy", "recall": "recall", "precision": "precision", "f1": "F1"}
_NOTES = {
    "msrp": ["The published precision of sumo looks misprinted: its other figures imply .631."],
}


def run(context: Context) -> Iterator[FigureTable]:
    for corpus in filter(context.wants, EXPERIMENTS["frames"].corpora):
        pairs = context.pairs(corpus, "test")
        if pairs is None:
            continue
        forms = context.forms(pairs)
        rows = context.map_chunks(_score_all, forms)
        scores = {system: np.array([row[system] for row in rows]) for system in rows[0]}
        context.write_predictions(f"frames-{corpus}", pairs, scores)
        said = {system: column >= THRESHOLD for system, column in scores.items()}
        said[_ALWAYS_YES] = np.ones(len(pairs), dtype=bool)
        gold = np.array([pair.gold for pair in pairs], dtype=bool)
        yield _quality(corpus, said, gold, _about_frames(forms, gold))
        yield _significance(corpus, said, gold)


def _score_all(pairs: Sequence[FormPair]) -> list[dict[str, float | None]]:
    results = {name: load_method(Settings(name)).compare(pairs) for name in _METHODS}
    return [
        {name: results[name][index].score for name in _METHODS}
        | {name: whole_sentence_score(measure, a, b) for name, measure in MEASURES.items()}
        for index, (a, b) in enumerate(pairs)
    ]


def _about_frames(pairs: Sequence[FormPair], gold: NDArray[np.bool_]) -> list[str]:
    """A shared verb alone makes a yes, so how it is spread over the labels explains much."""
    frames = [(frames_of(a), frames_of(b)) for a, b in pairs]
    frameless = sum(not (a and b) for a, b in frames)
    shared = np.array(
        [any(verb_similarity(u.verb, v.verb) == 1 for u in a for v in b) for a, b in frames]
    )
    return [
        f"Pairs compared whole because a sentence has no frame: {frameless:,}.",
        f"A verb or its synonym is shared in {shared[gold].mean():.0%} of the yes pairs "
        f"and {shared[~gold].mean():.0%} of the no pairs.",
    ]


def _quality(
    corpus: str,
    said: Mapping[str, NDArray[np.bool_]],
    gold: NDArray[np.bool_],
    notes: Sequence[str],
) -> FigureTable:
    published = _published(corpus)

    def row(system: str) -> list[Cell]:
        ours: dict[str, Cell] = dict(classification(said[system], gold)._asdict())
        ours["accuracy"] = estimate(accuracy, said[system], gold)
        theirs = published.get(system, {})
        return [system, *(side.get(figure) for figure in _FIGURES for side in (ours, theirs))]

    headings = (
        heading for name in _FIGURES.values() for heading in (name.title(), f"Paper's {name}")
    )
    return FigureTable(
        f"frames-{corpus}",
        f"Verb-argument frames on {CORPORA[corpus].title} test, {len(gold):,} pairs",
        ["System", *headings],
        [row(system) for system in said],
        [
            f"A score of {THRESHOLD} or more is a yes. Nothing is trained or tuned.",
            "jaccard, sumo and overlap are the measures on whole sentences.",
            "Brackets hold 95% intervals.",
            "The paper's frames rows fit no table of this many pairs: it seems to leave some out.",
            *notes,
            *_NOTES.get(corpus, ()),
        ],
    )


def _significance(
    corpus: str, said: Mapping[str, NDArray[np.bool_]], gold: NDArray[np.bool_]
) -> FigureTable:
    def row(method: str, baseline: str) -> list[Cell]:
        gain = accuracy(said[method], gold) - accuracy(said[baseline], gold)
        p_value = paired_p_value(accuracy, said[method], said[baseline], gold)
        return [method, baseline, gain, p_value]

    return FigureTable(
        f"frames-{corpus}-significance",
        f"Verb-argument frames against each baseline on {CORPORA[corpus].title} test",
        ["System", "Baseline", "Gain in accuracy", "p"],
        [row(method, baseline) for method in _METHODS for baseline in _BASELINES],
        ["p is from a two-sided paired bootstrap, with no correction for the number of tests."],
    )


def _published(corpus: str) -> dict[str, dict[str, Cell]]:
    with (DATA_DIR / "published_frames.tsv").open(encoding="utf-8", newline="") as stream:
        rows = [row for row in csv.DictReader(stream, delimiter="\t") if row["corpus"] == corpus]
    return {row["system"]: {figure: float(row[figure]) for figure in _FIGURES} for row in rows}
