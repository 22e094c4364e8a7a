"""Workers on a Dask cluster."""

import logging
import uuid
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from functools import cache
from importlib.metadata import version
from typing import Any, TypeVar

from semsim_prolog.errors import SetupError, WorkerError
from semsim_prolog.tasks.workers.window import started_ahead

T = TypeVar("T")
R = TypeVar("R")

CONNECT_SECONDS = 10
# Long enough for a lost worker to be restarted.
NO_WORKER_SECONDS = 60
_POLL_SECONDS = 5
_TRANSFER_SECONDS = 120


class ClusterExecutor:
    """Runs chunks on the scheduler's workers. Dask runs a chunk again if its worker dies."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
            from distributed.comm.addressing import get_address_host_port
        except ImportError as error:
            raise SetupError(
                '--scheduler needs Dask. In the clone, run `pip install ".[cluster]"`.'
            ) from error
        try:
            get_address_host_port(address)
        except ValueError as error:
            raise WorkerError(
                f"{address!r} is not a scheduler's address. Give the one that `dask scheduler` "
                "prints, in the form tcp://HOST:PORT."
            ) from error
        # Whatever goes wrong is reported once, as our own error.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        self._address = address
        self._threads = 0
        # Made in two steps so that a failed client can be marked closed. Otherwise its
        # finaliser hangs.
        self._client = Client.__new__(Client)
        try:
            Client.__init__(self._client, address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            self._client.status = "closed"
            raise WorkerError(
                f"Cannot reach a Dask scheduler at {address}: {error}. Start one with "
                "`dask scheduler`, and give the address that it prints."
            ) from error
        except Exception as error:  # raised by a scheduler of another Dask version
            self._client.status = "closed"
            raise _mismatch(error) from error

    def map(self, function: Callable[[T], R], chunks: Iterable[T]) -> Iterator[R]:
        from distributed import KilledWorker
        from distributed.comm.core import CommClosedError

        try:
            self._await_workers()
            # Sent as a task of its own, so that each worker gets the function's model only once.
            shared = self._submit(_hold, _Parcel((function, _installed_version())))
            futures = started_ahead(
                lambda chunk: self._submit(_apply, shared, _Parcel(chunk)),
                chunks,
                lambda: 3 * self._threads,
            )
            for future in futures:
                yield self._result(future)
        except KilledWorker as error:
            raise WorkerError(
                "Workers died repeatedly on the same rows. See their logs, and check that each has "
                "enough memory and the same version of semsim-prolog."
            ) from error
        except Exception as error:
            # A call may find the connection closed before the client's status says so.
            client = self._client
            seems_connected = client.status == "running" and client.scheduler_comm is not None
            if seems_connected and not isinstance(error, CommClosedError | CancelledError):
                # These are what Dask raises for a task that it cannot unpickle.
                if type(error) in (ModuleNotFoundError, RuntimeError):
                    raise _mismatch(error) from error
                raise
            raise WorkerError(
                f"Lost the Dask scheduler at {self._address}. Start it again, and repeat the "
                "command."
            ) from error

    def close(self) -> None:
        self._client.close()

    def _submit(self, task: Callable[..., Any], *arguments: Any) -> Any:
        return self._client.submit(task, *arguments, key=f"semsim-{uuid.uuid4().hex}")

    def _result(self, future: Any) -> Any:
        while True:
            try:
                # Dask's timeout covers fetching the result too, and abandons a slow transfer.
                result = future.result(_TRANSFER_SECONDS if future.done() else _POLL_SECONDS)
            except TimeoutError:
                self._await_workers()
            else:
                self._threads = max(1, sum(self._client.nthreads().values()))
                return result

    def _await_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=NO_WORKER_SECONDS)
        except TimeoutError as error:
            raise WorkerError(
                f"The Dask scheduler at {self._address} has had no workers for "
                f"{NO_WORKER_SECONDS} s. Start some with: dask worker {self._address} --nthreads 1"
            ) from error
        self._threads = max(1, sum(self._client.nthreads().values()))


def _mismatch(error: Exception) -> WorkerError:
    cause = " ".join(str(error).split()).partition(". ")[0][:200]
    return WorkerError(
        f"The cluster cannot run this work ({cause}). Install the same versions of semsim-prolog "
        "and Dask on every machine, the scheduler's too."
    )


class _Parcel:
    """Hides a value from Dask, which would search lists and tuples for tasks and keys."""

    def __init__(self, content: Any) -> None:
        self.content = content


def _hold(parcel: _Parcel) -> _Parcel:
    return parcel


def _apply(shared: _Parcel, chunk: _Parcel) -> Any:
    function, expected = shared.content
    if (found := _installed_version()) != expected:
        raise WorkerError(
            f"A worker has semsim-prolog {found}, but this is {expected}. Install the same version "
            "on every machine."
        )
    return function(chunk.content)


@cache
def _installed_version() -> str:
    return version("semsim-prolog")
