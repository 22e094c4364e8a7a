"""Scoring a table's rows as they stream past."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.results import Result
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.tables.row import Row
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
) -> Iterator[tuple[Row, Result]]:
    """Each row, in order, with the result for its cells at `positions`."""
    # Workers get only the two texts, and the rest of each row waits here.
    waiting: deque[list[Row]] = deque()

    def send(chunk: list[Row]) -> list[tuple[str, str]]:
        waiting.append(chunk)
        return [(row.cells[positions[0]], row.cells[positions[1]]) for row in chunk]

    chunks = map(send, chunked_by_size(rows, _size, CHUNK_CHARACTERS))
    for results in executor.map(partial(_score_pairs, settings), chunks):
        yield from zip(waiting.popleft(), results, strict=True)


def unscored_counts(statuses: Counter[str]) -> str:
    """Such as `2 empty, 1 too_long`."""
    return ", ".join(f"{count:,} {name}" for name, count in statuses.most_common() if name != "ok")


def _size(row: Row) -> int:
    return LEAST_CHARACTERS + len(row.cells) + sum(map(len, row.cells))


def _score_pairs(settings: Settings, pairs: Sequence[tuple[str, str]]) -> list[Result]:
    return scorer_for(settings).compare(pairs)
