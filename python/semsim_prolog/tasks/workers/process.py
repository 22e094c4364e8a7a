"""One worker process: the parent's handle on it, and its main loop.

The two exchange length-prefixed pickles over pipes of their own, so a worker can be killed at any
moment without disturbing another. It is a new interpreter, because a forked SWI-Prolog hangs.
"""

import asyncio
import os
import pickle
import signal
import struct
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, Self, TypeAlias

from semsim_prolog.errors import WorkerError

# Takes a batch of tasks, and returns one result for each.
Handler: TypeAlias = Callable[[list[Any]], list[Any]]
# Runs once in each new worker. Returns the worker's handler, and notes for the user.
Setup: TypeAlias = Callable[[], tuple[Handler, list[str]]]

_LENGTH = struct.Struct("<Q")
# The arguments are the parent's `sys.path`, so that both import the same modules.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import main; main()"
# Threads of the numeric libraries would only compete with the other workers.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Worker:
    """Send a `Setup` first, which is answered with its notes, and then batches of tasks."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process
        self.ended = asyncio.create_task(process.wait())

    @classmethod
    async def start(cls) -> Self:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _PROGRAM, *map(str, sys.path)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env={**_ONE_THREAD, **os.environ},
            # So that the terminal's Ctrl-C reaches only the parent, on POSIX and on Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        return cls(process)

    async def ask(self, message: object) -> Any:
        """The reply, which may be an exception. Raises `EOFError` if the worker has died."""
        sending, receiving = self._process.stdin, self._process.stdout
        assert sending and receiving
        with suppress(ConnectionError):
            sending.write(_packed(message))
            await sending.drain()
        [length] = _LENGTH.unpack(await receiving.readexactly(_LENGTH.size))
        return pickle.loads(await receiving.readexactly(length))

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        # asyncio reports the exit only after the output pipe has been drained.
        drained = asyncio.create_task(self._process.communicate())
        try:
            await asyncio.shield(drained)
        finally:
            await drained  # even if cancelled, or the pipes would outlive the event loop


def main() -> None:
    """Answer the parent's messages until it closes the pipe or dies."""
    # The parent decides when its workers stop, even if a service manager signals them all.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    requests, replies = _take_pipes()
    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive, args=(requests, inbox), daemon=True).start()
    handler: Handler | None = None
    while True:
        try:
            message = pickle.loads(inbox.get())
            if handler is None:
                handler, reply = message()
            else:
                reply = handler(message)
            packed = _packed(reply)
        except Exception as error:
            packed = _packed(_portable(error))
        with suppress(BrokenPipeError):
            replies.write(packed)
            replies.flush()


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Move the pipes off standard input and output, where a library could read or print."""
    null = os.open(os.devnull, os.O_RDWR)  # opened first, to stand in for a closed standard error
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(null, 0)
    os.dup2(2, 1)
    return pipes


def _receive(requests: IO[bytes], inbox: SimpleQueue[bytes]) -> None:
    """Runs in a thread, so that even a busy worker exits as soon as its parent has gone."""
    try:
        while header := requests.read(_LENGTH.size):
            inbox.put(requests.read(*_LENGTH.unpack(header)))
    finally:
        os._exit(0)


def _portable(error: Exception) -> Exception:
    """`error` in a form that survives pickling, which would drop its traceback."""
    trace = "".join(traceback.format_exception(error))
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        error = WorkerError(f"A worker failed with {type(error).__name__}: {error}")
    error.add_note(f"In a worker process:\n{trace}")
    return error


def _packed(message: object) -> bytes:
    body = pickle.dumps(message)
    return _LENGTH.pack(len(body)) + body
