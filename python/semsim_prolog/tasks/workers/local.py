"""The process pool as an `Executor`, for callers that are not asynchronous."""

import asyncio
import sys
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from semsim_prolog.errors import InputWarning, WorkerError
from semsim_prolog.tasks.workers.pool import Policy, Pool, WorkerDied
from semsim_prolog.tasks.workers.process import Handler
from semsim_prolog.tasks.workers.window import started_ahead

T = TypeVar("T")
R = TypeVar("R")

ATTEMPTS = 3


class LocalExecutor:
    """Runs chunks in `jobs` processes, which start with the first chunk.

    The pool's event loop has its own thread, since the caller's may already run one, as in Jupyter.
    """

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool = Pool(jobs, _set_up, Policy(attempts=ATTEMPTS))
        self._running: asyncio.Task[None] | None = None
        self._closing = asyncio.Event()
        self._runner = asyncio.Runner(loop_factory=_new_loop)
        self._loop = self._runner.get_loop()
        self._thread = threading.Thread(target=self._run_loop, daemon=True)
        self._thread.start()

    def map(self, function: Callable[[T], R], chunks: Iterable[T]) -> Iterator[R]:
        def start(chunk: T) -> Future[R]:
            call = self._call(partial(function, chunk))
            return asyncio.run_coroutine_threadsafe(call, self._loop)

        for future in started_ahead(start, chunks, lambda: 3 * self._jobs):
            try:
                yield future.result()
            except WorkerDied:
                raise WorkerError(
                    f"A worker process died {ATTEMPTS} times on the same rows, perhaps for lack "
                    "of memory. Use fewer --jobs; with --jobs 1 the cause will show."
                ) from None

    def close(self) -> None:
        """Kill the workers, busy or not."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    async def _call(self, task: Callable[[], object]) -> Any:
        self._running = self._running or asyncio.create_task(self._pool.run())
        return await self._pool.call(task)

    def _run_loop(self) -> None:
        with self._runner:
            self._runner.run(self._until_closed())

    async def _until_closed(self) -> None:
        await self._closing.wait()
        if self._running:
            self._running.cancel()
            # If the pool failed, its calls have already raised the error.
            await asyncio.gather(self._running, return_exceptions=True)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":  # where Jupyter's default loop cannot start processes
        return asyncio.ProactorEventLoop()
    return asyncio.new_event_loop()


def _set_up() -> tuple[Handler, list[str]]:
    warnings.simplefilter("ignore", InputWarning)  # the parent has already shown these
    return lambda tasks: [task() for task in tasks], []
