"""Judging one method as it stands, on a user's file or on a corpus's test split."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from semsim_prolog.corpora import CORPORA
from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.inference import INFERENCE_SETS
from semsim_prolog.evaluation.inference.experiment import accuracy_tables
from semsim_prolog.evaluation.shipped import RECIPES, seen_in_training
from semsim_prolog.evaluation.signature import short_hash
from semsim_prolog.learning.model_file import parse_model
from semsim_prolog.methods.protocol import Matrix, Settings, UserFile
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.methods.stored import shipped_path
from semsim_prolog.results import METHODS_WITH_VERDICTS
from semsim_prolog.tasks.train.figure_table import FigureTable
from semsim_prolog.tasks.train.labelled import FEWEST_PAIRS, Labelled
from semsim_prolog.tasks.train.quality import Scored, quality_table


def judge(
    settings: Settings, data: Labelled, context: Context, notes: Sequence[str] = ()
) -> tuple[FigureTable, Matrix]:
    """The method's quality, and its score for each pair. A model's own threshold is kept."""
    system, threshold = scorer_for(settings).method.name, None
    if settings.model is not None:
        model = parse_model(*settings.model)
        system, threshold = f"{system} ({settings.model.name})", model.threshold
        notes = [*notes, "The figures flatter the model if it was trained on any of these pairs."]
    scores = np.array(context.map_chunks(partial(_scores, settings), data.pairs), dtype=float)
    if unscored := int(np.isnan(scores).sum()):
        notes = [*notes, f"Pairs that could not be scored, and count as the lowest: {unscored:,}."]
    scores = np.nan_to_num(scores, nan=scorer_for(settings).method.scale[0])
    return quality_table(data, [Scored(system, scores, threshold)], notes), scores


def judge_on_corpora(
    settings: Settings, names: Iterable[str], context: Context
) -> Iterator[FigureTable]:
    """The corpora overlap, so the pairs that a shipped model was trained on are left out."""
    method = scorer_for(settings).method.name
    is_shipped = method in RECIPES and settings.model is None
    seen = seen_in_training(context, RECIPES[method].splits if is_shipped else ())
    _sign(method, settings, context)
    for corpus in (CORPORA[name] for name in names):
        if corpus.reader is None and corpus.name in INFERENCE_SETS:
            if method not in METHODS_WITH_VERDICTS:
                raise CorpusError(f"{corpus.title} needs a verdict, and {method} gives none.")
            judged = replace(settings, method=method)
            yield from accuracy_tables(context, judged, "test", [corpus.name])
            continue
        if corpus.reader is None:
            raise CorpusError(f"{corpus.title} has no scored pairs. Leave out --method.")
        pairs = context.pairs(corpus.name, "test") or []
        unseen = [pair for pair in pairs if pair not in seen]
        if len(unseen) < FEWEST_PAIRS:
            if pairs:
                context.skip(corpus.name, f"The shipped {method} model was trained on its pairs.")
            continue
        notes = seen.notes(corpus.name, len(pairs) - len(unseen))
        data = Labelled.of(f"{corpus.title} test", unseen, corpus.scale)
        table, scores = judge(settings, data, context, notes)
        context.write_predictions(f"{method}-{corpus.name}", unseen, {method: scores})
        yield table


def _sign(method: str, settings: Settings, context: Context) -> None:
    shipped = UserFile.read(shipped_path(method)) if method in RECIPES else None
    files = {
        "model": settings.model or shipped,
        "glossary": settings.glossary,
        "rules": settings.rules,
    }
    hashes = {kind: short_hash(file.content) for kind, file in files.items() if file}
    context.settings_used |= {"method": method, **hashes}
    if settings.inference_model:
        context.settings_used["inference-model"] = settings.inference_model


def _scores(settings: Settings, pairs: Sequence[tuple[str, str]]) -> list[float | None]:
    return [result.score for result in scorer_for(settings).compare(pairs)]
