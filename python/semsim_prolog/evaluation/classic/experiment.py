"""Running every system of the paper's table on each corpus that can be had."""

import json
from collections.abc import Iterator, Mapping
from importlib.util import find_spec

import numpy as np

from semsim_prolog.corpora import CORPORA
from semsim_prolog.evaluation.baselines import tfidf_scores
from semsim_prolog.evaluation.classic.plot import plot_agreement
from semsim_prolog.evaluation.classic.report import corpus_table, summary_table
from semsim_prolog.evaluation.classic.systems import (
    BASELINE,
    CASCADES,
    OURS,
    SUPERVISED,
    TFIDF,
    WHOLE,
    ProvedSplit,
    System,
    fit_predict,
    inputs_of,
    read_split,
    unsupervised_scores,
)
from semsim_prolog.evaluation.classic.tuning import Choice, choose_settings, tuning_table
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.experiments import EXPERIMENTS, STS_2012, TUNED_ON
from semsim_prolog.evaluation.shipped import RECIPES
from semsim_prolog.evaluation.signature import short_hash
from semsim_prolog.learning.model_file import TOP_SCORE
from semsim_prolog.methods.papers.classic.features import FEATURE_NAMES
from semsim_prolog.methods.papers.classic.learner import (
    POOLED,
    SETTINGS_FILE,
    TreeSettings,
    stored_settings,
)
from semsim_prolog.methods.protocol import Matrix
from semsim_prolog.runtime.files import atomic_path
from semsim_prolog.tasks.train.figure_table import FigureTable
from semsim_prolog.tasks.train.metrics import pearson


def run(context: Context) -> Iterator[FigureTable]:
    corpora = [corpus for corpus in EXPERIMENTS["classic"].corpora if context.wants(corpus)]
    training = {
        corpus: train
        for corpus in corpora
        if "train" in CORPORA[corpus].splits and (train := _read(context, corpus, "train"))
    }
    settings = stored_settings()
    if context.tune and (choices := _tune(context, training)):
        settings |= {task: choice.settings for task, choice in choices.items()}
        with atomic_path(context.path(SETTINGS_FILE.name)) as partial_file:
            partial_file.write_text(json.dumps(settings, indent=2) + "\n", encoding="utf-8")
        yield tuning_table(choices)
    context.settings_used["m5p"] = short_hash(json.dumps(settings, sort_keys=True).encode())
    results, panels = {}, {}
    for corpus in corpora:
        if (test := _read(context, corpus, "test")) is None:
            continue
        scores = _scores(context, corpus, training.get(corpus), test, settings)
        results[corpus] = {system: pearson(each, test.gold) for system, each in scores.items()}
        shown = WHOLE if WHOLE in scores else BASELINE._replace(cascade="yes")
        panels[f"{CORPORA[corpus].title}: {shown}"] = test.gold, scores[shown]
        yield corpus_table(context, corpus, test, scores)
    if panels and find_spec("matplotlib") is None:
        context.skip("classic.png", 'No matplotlib. In the clone, run `pip install ".[plot]"`.')
    elif panels:
        plot_agreement(panels, context.path("classic.png"))
    if in_paper := {corpus: results[corpus] for corpus in STS_2012 if corpus in results}:
        yield summary_table(in_paper)


def _read(context: Context, corpus: str, split: str) -> ProvedSplit | None:
    read = read_split(context, corpus, split)
    if read is not None:
        columns = dict(zip(FEATURE_NAMES, read.features["yes"].T.tolist(), strict=True))
        context.write_columns(f"features/classic-{corpus}-{split}.csv", read.pairs, columns)
        context.tell(f"Proved {CORPORA[corpus].title} {split}: {len(read.pairs):,} pairs.")
    return read


def _task(corpus: str, system: str) -> str:
    return f"{corpus}: {system}"


def _tune(context: Context, training: Mapping[str, ProvedSplit]) -> dict[str, Choice]:
    tasks = {
        _task(corpus, system): (train, system)
        for corpus, train in training.items()
        if corpus in TUNED_ON
        for system in SUPERVISED
    }
    shipped = [corpus for corpus, _ in RECIPES["classic"].splits]
    if training.keys() >= set(shipped):
        pairs = [pair for corpus in shipped for pair in training[corpus].pairs]
        features = np.vstack([training[corpus].features["yes"] for corpus in shipped])
        tasks[POOLED] = ProvedSplit(pairs, {"yes": features}), WHOLE.name
    choices = {}
    for task, (train, system) in tasks.items():
        context.tell(f"Tuning {task}.")
        choices[task] = choose_settings(context, train, system)
    return choices


def _scores(
    context: Context,
    corpus: str,
    train: ProvedSplit | None,
    test: ProvedSplit,
    settings: Mapping[str, TreeSettings],
) -> dict[System, Matrix]:
    scores = unsupervised_scores(test) | {TFIDF: TOP_SCORE * tfidf_scores(test.pairs)}
    if train is not None:
        systems = [System(cascade, name) for cascade in CASCADES for name in SUPERVISED]
        jobs = (
            (
                settings.get(_task(corpus, name), settings[POOLED]),
                inputs_of(name, train.features[cascade]),
                train.gold,
                inputs_of(name, test.features[cascade]),
            )
            for cascade, name in systems
        )
        scores.update(zip(systems, context.map(_run_job, jobs), strict=True))
    return {system: scores[system] for system in OURS if system in scores}


def _run_job(job: tuple[TreeSettings, Matrix, Matrix, Matrix]) -> Matrix:
    return fit_predict(*job)
