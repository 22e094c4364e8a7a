"""Worker processes on this machine.

They are spawned, since a forked SWI-Prolog hangs. Each has a pipe of its own: in the standard
library's pools the workers share one, which a worker killed while writing leaves stuck.
"""

import multiprocessing
import os
import queue
import signal
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from semsim_prolog.errors import WorkerError
from semsim_prolog.tasks.workers.window import started_ahead

T = TypeVar("T")
R = TypeVar("R")

ATTEMPTS = 3


class LocalExecutor:
    """Runs chunks in `jobs` processes, each started when first needed and replaced if it dies."""

    def __init__(self, jobs: int) -> None:
        self._workers = [_Worker() for _ in range(jobs)]
        self._idle: queue.LifoQueue[_Worker] = queue.LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(jobs, initializer=_block_interrupts)

    def map(self, function: Callable[[T], R], chunks: Iterable[T]) -> Iterator[R]:
        def start(chunk: T) -> Future[R]:
            return self._threads.submit(self._run, function, chunk)

        for future in started_ahead(start, chunks, lambda: 3 * len(self._workers)):
            yield future.result()

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown(cancel_futures=True)

    def _run(self, function: Callable[[T], R], chunk: T) -> R:
        worker = self._idle.get()
        try:
            return worker.run(function, chunk)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stopped = False
        self._running: tuple[BaseProcess, Connection] | None = None

    def run(self, function: Callable[[T], R], chunk: T) -> R:
        for _ in range(ATTEMPTS):
            connection = self._connection()
            try:
                connection.send((function, chunk))
                error, result = connection.recv()
            except (EOFError, OSError):
                self._bury()
                continue
            if error is not None:
                raise error
            return result  # type: ignore[no-any-return]
        raise WorkerError(
            f"A worker process died {ATTEMPTS} times on the same rows, perhaps for lack of memory. "
            "Use fewer --jobs; with --jobs 1 the cause will show."
        )

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self._running:
                self._running[0].kill()
                self._running[0].join()

    def _connection(self) -> Connection:
        with self._lock:
            if self._stopped:
                raise WorkerError("The workers have been stopped.")
            if self._running is None:
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                self._running = process, ours
            return self._running[1]

    def _bury(self) -> None:
        with self._lock:
            if self._running:
                process, connection = self._running
                process.kill()
                process.join()
                connection.close()
                self._running = None


def _block_interrupts() -> None:
    """Ctrl-C is the parent's to handle. Workers inherit this mask, so it holds as they start."""
    if hasattr(signal, "pthread_sigmask"):
        resource_tracker.ensure_running()  # which would otherwise clear the mask later
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            connection.send(_outcome(*connection.recv()))


def _outcome(function: Callable[[Any], Any], chunk: Any) -> tuple[Exception | None, Any]:
    try:
        return None, function(chunk)
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return error, None
