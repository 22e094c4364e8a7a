"""Proving texts against their candidates in a collection. No pair is proved twice."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice
from typing import TypeAlias

from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.results import METHODS_WITH_VERDICTS, Result
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.tasks.match.collection import Collection, Id
from semsim_prolog.tasks.match.mirror import SYMMETRIC_METHODS, mirrored
from semsim_prolog.tasks.match.parallels import of_other_things
from semsim_prolog.tasks.match.readings import ParsedText, read_all, unpacked
from semsim_prolog.tasks.match.search import Hit, Search
from semsim_prolog.tasks.scoring import CHUNK_CHARACTERS, LEAST_CHARACTERS
from semsim_prolog.tasks.workers.executors import Executor, SerialExecutor

Pair: TypeAlias = tuple[str, str]


@dataclass(frozen=True, slots=True)
class _Chunk:
    """The pairs of each query. A checkpoint knows it by its `repr`, which the texts decide."""

    pairs: list[list[Pair]]
    forms: dict[str, bytes] = field(repr=False)


def find_matches(
    queries: Sequence[tuple[str, ParsedText]] | None,
    stored: Collection,
    search: Search,
    settings: Settings,
    executor: Executor,
) -> Iterator[list[Hit]]:
    """The hits of each query in turn. With no queries, those of each stored text among the rest."""
    method = scorer_for(settings).method.name
    if method not in METHODS_WITH_VERDICTS or len(stored.readings) <= search.most + 1:
        # Likeness does not foretell the papers' scores, and a short list costs little.
        search = replace(search, least=search.most)
    asked: Sequence[tuple[Id | None, str]]
    if queries is None:
        asked, readings = list(stored.texts.items()), stored.readings
    else:
        asked, readings = [(None, text) for text, _ in queries], dict(queries)
    candidates = {
        text: dict.fromkeys(_candidates(text, reading, stored, search, is_stored=queries is None))
        for text, reading in readings.items()
    }
    if search.only_findings and method == "graded" and not (settings.glossary or settings.rules):
        candidates = {
            text: {other: None for other in others if not of_other_things(text, other)}
            for text, others in candidates.items()
        }
    is_symmetric = queries is None and method in SYMMETRIC_METHODS
    if is_symmetric:
        # A proof serves both of its sides, whichever of them asked for it.
        for a, b in [(a, b) for a, others in candidates.items() for b in others]:
            candidates[b].setdefault(a)
    if unparsed := {t: None for t in chain(*candidates.values()) if not stored.readings[t].form}:
        stored.readings |= read_all(list(unparsed), settings, SerialExecutor())

    def form_of(text: str) -> bytes:
        return (readings.get(text) or stored.readings[text]).form

    wanted = [[(text, other) for other in candidates[text]] for _, text in asked]
    proved = _proved_once(wanted, form_of, settings, executor, is_symmetric=is_symmetric)
    for (own, _), results in zip(asked, proved, strict=True):
        yield search.hits(
            (id, result)
            for result in results
            for id in islice((id for id in stored.copies[result.b] if id != own), search.top)
        )


def _candidates(
    text: str, reading: ParsedText, stored: Collection, search: Search, *, is_stored: bool
) -> list[str]:
    if reading.status != "ok":
        return []
    nearest = stored.nearest(reading.words, search.most + 1)
    others = search.worth_proving([each for each in nearest if each[0] != text])
    has_copy = len(stored.copies.get(text, ())) > is_stored
    return [text, *others] if has_copy else others


def _proved_once(
    wanted: Sequence[Sequence[Pair]],
    form_of: Callable[[str], bytes],
    settings: Settings,
    executor: Executor,
    *,
    is_symmetric: bool,
) -> Iterator[list[Result]]:
    """The results of each list of pairs. One is kept only until its last use."""

    def key(pair: Pair) -> Pair:
        return min(pair, pair[::-1]) if is_symmetric else pair

    uses: Counter[Pair] = Counter()
    firsts: list[list[Pair]] = []
    for pairs in wanted:
        firsts.append([pair for pair in pairs if key(pair) not in uses])
        uses.update(map(key, pairs))
    chunks = (
        _Chunk(lists, {text: form_of(text) for pair in chain(*lists) for text in pair})
        for lists in chunked_by_size(firsts, _size, 2 * CHUNK_CHARACTERS)
    )
    proved = chain.from_iterable(executor.map(partial(_prove, settings), chunks))
    kept: dict[Pair, Result] = {}
    for pairs, new in zip(wanted, proved, strict=True):
        kept |= {key((result.a, result.b)): result for result in new}
        results = []
        for pair in pairs:
            uses[key(pair)] -= 1
            result = kept[key(pair)] if uses[key(pair)] else kept.pop(key(pair))
            results.append(result if result.a == pair[0] else mirrored(result))
        yield results


def _size(pairs: Sequence[Pair]) -> int:
    return LEAST_CHARACTERS + sum(LEAST_CHARACTERS + len(a) + len(b) for a, b in pairs)


@collection_deferred()
def _prove(settings: Settings, chunk: _Chunk) -> list[list[Result]]:
    forms = {text: unpacked(text, form) for text, form in chunk.forms.items()}
    pairs = [(forms[a], forms[b]) for a, b in chain(*chunk.pairs)]
    results = iter(scorer_for(settings).compare(pairs))
    return [list(islice(results, len(own))) for own in chunk.pairs]
