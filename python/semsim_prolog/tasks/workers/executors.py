"""One way to run a function over chunks of work: here, in local workers, or on a Dask cluster."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")

# Starting a worker costs about as much as scoring several hundred pairs.
PAIRS_WORTH_A_WORKER = 1000


class Executor(Protocol):
    def map(self, function: Callable[[T], R], chunks: Iterable[T]) -> Iterator[R]:
        """Each chunk's result, in order, reading only a few chunks ahead.

        `function` and the chunks must pickle, so use a module's function or a `partial` of one.
        A chunk whose worker dies is run again, so `function` must be free of side effects.
        """
        ...


class SerialExecutor:
    """Works in this process."""

    def map(self, function: Callable[[T], R], chunks: Iterable[T]) -> Iterator[R]:
        return (function(chunk) for chunk in chunks)


@contextmanager
def open_executor(
    jobs: int | None = None, scheduler: str | None = None, *, pairs: int | None = None
) -> Iterator[Executor]:
    """The cluster at `scheduler`, or `jobs` local workers, which stop when the block ends.

    With neither, there is a worker for each core, or fewer if the number of `pairs` is small.
    """
    if scheduler is not None:
        from semsim_prolog.tasks.workers.cluster import ClusterExecutor

        with closing(ClusterExecutor(scheduler)) as cluster:
            yield cluster
        return
    if jobs is None:
        worthwhile = sys.maxsize if pairs is None else pairs // PAIRS_WORTH_A_WORKER
        jobs = min(cores(), worthwhile) if worthwhile > 1 else 1
    if jobs <= 1:
        yield SerialExecutor()
        return
    from semsim_prolog.tasks.workers.local import LocalExecutor

    with closing(LocalExecutor(jobs)) as workers:
        yield workers


def cores() -> int:
    # Unlike os.cpu_count, this heeds a container's quota and the process's affinity.
    from loky import cpu_count

    return int(cpu_count())
