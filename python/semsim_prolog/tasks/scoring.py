"""Scoring a table's rows as they stream past."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.results import Result
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.tables.row import Row
from semsim_prolog.tasks.checkpoint import Checkpoint, TextPair
from semsim_prolog.tasks.workers.executors import Executor

# About 200 ordinary rows, or a second's work. Long rows come in fewer, which bounds the memory.
CHUNK_CHARACTERS = 64_000
# What any row counts for, however short it is.
LEAST_CHARACTERS = 200


def score_rows(
    rows: Iterable[Row],
    positions: tuple[int, int],
    settings: Settings,
    executor: Executor,
    checkpoint: Checkpoint | None = None,
) -> Iterator[tuple[Row, Result]]:
    """Each row, in order, with the result for its cells at `positions`."""

    def pairs_of(chunk: Sequence[Row]) -> list[TextPair]:
        return [(row.cells[positions[0]], row.cells[positions[1]]) for row in chunk]

    chunks = chunked_by_size(rows, _size, CHUNK_CHARACTERS)
    for first_unsaved in chunks:
        saved = checkpoint.recall(pairs_of(first_unsaved)) if checkpoint else None
        if saved is None:
            break
        yield from zip(first_unsaved, saved, strict=True)
    else:
        return

    # Workers get only the two texts, and the rest of each row waits here.
    waiting: deque[list[Row]] = deque()

    def send(chunk: list[Row]) -> list[TextPair]:
        waiting.append(chunk)
        return pairs_of(chunk)

    unsaved = map(send, chain([first_unsaved], chunks))
    for results in executor.map(partial(_score_pairs, settings), unsaved):
        chunk = waiting.popleft()
        if checkpoint:
            checkpoint.save(pairs_of(chunk), results)
        yield from zip(chunk, results, strict=True)


def _size(row: Row) -> int:
    return LEAST_CHARACTERS + len(row.cells) + sum(map(len, row.cells))


def _score_pairs(settings: Settings, pairs: Sequence[TextPair]) -> list[Result]:
    return scorer_for(settings).compare(pairs)
