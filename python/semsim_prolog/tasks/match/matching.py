"""Each sentence's best matches: every text is read once, and only its candidates are proved."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import chain, islice
from typing import NamedTuple, Self

from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.prover.knowledge import Knowledge, read_knowledge
from semsim_prolog.results import Result
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.semantics.reader import read_texts, text_status
from semsim_prolog.tasks.match.candidates import CandidateFinder, index_words
from semsim_prolog.tasks.scoring import CHUNK_CHARACTERS, LEAST_CHARACTERS
from semsim_prolog.tasks.workers.executors import Executor

NO_MATCH = "no_match"
DEFAULT_TOP = 3
SPARE_CANDIDATES = 10


@dataclass(frozen=True, slots=True)
class Search:
    """How many `candidates` to prove for a sentence, and which of them to report.

    With `conflicts`, a contradiction or a role swap is reported whatever its rank and score.
    """

    top: int
    candidates: int
    min_score: float | None = None
    conflicts: bool = False

    @classmethod
    def of(
        cls,
        top: int | None = None,
        candidates: int | None = None,
        min_score: float | None = None,
        conflicts: bool | None = None,
    ) -> Self:
        """Fill in the defaults. Whoever names a `top` gets no more rows than that, unasked."""
        kept = top or DEFAULT_TOP
        with_conflicts = top is None if conflicts is None else conflicts
        return cls(kept, candidates or kept + SPARE_CANDIDATES, min_score, with_conflicts)


class Hit(NamedTuple):
    """The sentence at `position` among the others. The best has the `rank` 1."""

    rank: int
    position: int
    result: Result


class Reading(NamedTuple):
    """A text's status and, if that is "ok", its index words and its logic form.

    The form stays pickled between workers, which takes a fraction of the memory and the time.
    """

    status: str
    words: tuple[str, ...] = ()
    pickled_form: bytes = b""


class _Query(NamedTuple):
    text: str
    candidates: list[tuple[int, str]]


@dataclass(frozen=True, slots=True)
class _Chunk:
    """Its `repr`, by which a checkpoint knows it, leaves out what follows from the texts."""

    search: Search
    queries: list[_Query]
    pickled_forms: dict[str, bytes] = field(repr=False)


def read_all(
    texts: Sequence[str],
    settings: Settings,
    executor: Executor,
    advance: Callable[[int], None] = lambda _: None,
) -> dict[str, Reading]:
    """The reading of each of the distinct `texts`."""
    chunks = chunked_by_size(texts, lambda text: LEAST_CHARACTERS + len(text), CHUNK_CHARACTERS)
    readings: list[Reading] = []
    for chunk in executor.map(partial(_read, settings), chunks):
        readings += chunk
        advance(len(chunk))
    return dict(zip(texts, readings, strict=True))


def find_matches(
    texts: Sequence[str],
    others: Sequence[str] | None,
    readings: Mapping[str, Reading],
    search: Search,
    settings: Settings,
    executor: Executor,
) -> Iterator[list[Hit]]:
    """The hits of each text in turn: among `others`, or without them among the rest of `texts`."""

    def with_forms(queries: list[_Query]) -> _Chunk:
        needed = {text for query in queries for pair in _pairs(query) for text in pair}
        return _Chunk(search, queries, {text: readings[text].pickled_form for text in needed})

    chunks = chunked_by_size(_queries(texts, others, readings, search), _size, 2 * CHUNK_CHARACTERS)
    proved = executor.map(partial(_prove, settings), map(with_forms, chunks))
    return ([Hit(*hit) for hit in hits] for hits in chain.from_iterable(proved))


def is_clash(result: Result) -> bool:
    """Whether the sentences cannot both hold, or swap who does what. Such pairs score low."""
    # Parties also change places between sentences that are about different things.
    differ_otherwise = bool(result.only_a and result.only_b)
    is_swap = {conflict.kind for conflict in result.conflicts} == {"role_swap"}
    return result.verdict == "contradiction" or (is_swap and not differ_otherwise)


def _queries(
    texts: Sequence[str],
    others: Sequence[str] | None,
    readings: Mapping[str, Reading],
    search: Search,
) -> Iterator[_Query]:
    # A text is indexed once, so that its copies cannot crowd out the other candidates.
    copies: dict[str, list[int]] = defaultdict(list)
    for position, text in enumerate(texts if others is None else others):
        if readings[text].status == "ok":
            copies[text].append(position)
    distinct = list(copies)
    finder = CandidateFinder([readings[text].words for text in distinct])

    for position, text in enumerate(texts):
        if readings[text].status != "ok":
            yield _Query(text, [])
            continue
        found = finder.nearest(readings[text].words, search.candidates + (text in copies))
        nearest = dict.fromkeys([text, *(distinct[number] for number in found)])
        itself = position if others is None else None
        candidates = [
            (copy, other)
            for other in nearest
            for copy in islice((n for n in copies.get(other, ()) if n != itself), search.top)
        ]
        yield _Query(text, candidates)


def _pairs(query: _Query) -> list[tuple[str, str]]:
    return [(query.text, other) for _, other in query.candidates]


def _size(query: _Query) -> int:
    return LEAST_CHARACTERS + sum(LEAST_CHARACTERS + len(a) + len(b) for a, b in _pairs(query))


@lru_cache(maxsize=1)
def _knowledge(settings: Settings) -> Knowledge:
    return read_knowledge(settings.glossary, settings.rules)


def _read(settings: Settings, texts: Sequence[str]) -> list[Reading]:
    readings = {text: Reading(text_status(text)) for text in texts}
    readable = [text for text in texts if readings[text].status == "ok"]
    for text, form in zip(readable, read_texts(readable), strict=True):
        words = index_words(form, _knowledge(settings))
        readings[text] = Reading("ok", words, pickle.dumps(form))
    return [readings[text] for text in texts]


def _prove(settings: Settings, chunk: _Chunk) -> list[list[Hit]]:
    forms = {text: pickle.loads(pickled) for text, pickled in chunk.pickled_forms.items()}
    pairs = list(dict.fromkeys(pair for query in chunk.queries for pair in _pairs(query)))
    compared = scorer_for(settings).compare([(forms[a], forms[b]) for a, b in pairs])
    results = dict(zip(pairs, compared, strict=True))
    return [_chosen(query, results, chunk.search) for query in chunk.queries]


def _chosen(query: _Query, results: Mapping[tuple[str, str], Result], search: Search) -> list[Hit]:
    ranked = sorted(
        (-score, other != query.text, position, result)
        for position, other in query.candidates
        if (score := (result := results[query.text, other]).score) is not None
    )
    return [
        Hit(rank, position, result)
        for rank, (negated_score, _, position, result) in enumerate(ranked, 1)
        if (rank <= search.top and (search.min_score is None or -negated_score >= search.min_score))
        or (search.conflicts and is_clash(result))
    ]
