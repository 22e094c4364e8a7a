"""Worker processes on this machine. loky spawns them, which matters: a forked SWI-Prolog hangs."""

import os
import pickle
import signal
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any, TypeVar

import psutil
from loky import BrokenProcessPool, ProcessPoolExecutor

from semsim_prolog.errors import InputWarning, WorkerError
from semsim_prolog.tasks.workers.window import started_ahead

T = TypeVar("T")
R = TypeVar("R")

ATTEMPTS = 3


class LocalExecutor:
    """Runs chunks in `jobs` processes. If one dies, new ones take up what was unfinished."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._folder = TemporaryDirectory(prefix="semsim-", ignore_cleanup_errors=True)
        self._pool = self._new_pool()

    def map(self, function: Callable[[T], R], chunks: Iterable[T]) -> Iterator[R]:
        def start(chunk: T) -> tuple[T, Future[Path]]:
            return chunk, self._submit(function, chunk)

        for chunk, first_try in started_ahead(start, chunks, lambda: 3 * self._jobs):
            for attempt in range(ATTEMPTS):
                with suppress(BrokenProcessPool):
                    file = (self._submit(function, chunk) if attempt else first_try).result()
                    break
            else:
                raise WorkerError(
                    f"A worker process died {ATTEMPTS} times on the same rows, perhaps for lack "
                    "of memory. Use fewer --jobs; with --jobs 1 the cause will show."
                )
            result = pickle.loads(file.read_bytes())
            file.unlink()
            yield result

    def close(self) -> None:
        self._pool.shutdown(kill_workers=True)
        self._folder.cleanup()

    def _submit(self, function: Callable[[T], R], chunk: T) -> Future[Path]:
        try:
            future: Future[Path] = self._pool.submit(_run, function, chunk, self._folder.name)
        except BrokenProcessPool:
            self._pool = self._new_pool()
            return self._submit(function, chunk)
        return future

    def _new_pool(self) -> Any:
        threads = {n: os.environ.get(n, "1") for n in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")}
        # By default loky renews a worker that grows by 300 MB, as ours do in loading their models.
        env = threads | {"LOKY_MAX_MEMORY_LEAK_SIZE": "4e9"}
        return ProcessPoolExecutor(
            self._jobs, initializer=_start_worker, initargs=(os.getpid(),), env=env
        )


def _start_worker(parent: int) -> None:
    """Ctrl-C and notes on the input are the parent's business, and a worker ends when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warnings.simplefilter("ignore", InputWarning)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(parent).status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
    os._exit(1)


def _run(function: Callable[[T], R], chunk: T, folder: str) -> Path:
    """The result goes in a file: a worker killed halfway through a message would block the pool."""
    content = pickle.dumps(function(chunk))
    try:
        with NamedTemporaryFile(dir=folder, delete=False) as file:
            file.write(content)
    except OSError as error:
        raise WorkerError(
            f"A worker cannot write in {folder}: {error.strerror}. Make room, or set TMPDIR."
        ) from error
    return Path(file.name)
