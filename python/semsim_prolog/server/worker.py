"""A worker process, and the server's handle on it. They exchange pickles, each after its length.

Unlike a pool from a library, one worker can be killed at any moment and no other is disturbed.
"""

import asyncio
import os
import pickle
import signal
import struct
import sys
import warnings
from contextlib import suppress
from typing import IO, Any, Self

from semsim_prolog.errors import InputWarning, SemsimError

_LENGTH = struct.Struct("<Q")


class Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process
        self.ended = asyncio.create_task(process.wait())

    @classmethod
    async def start(cls) -> Self:
        pipe = asyncio.subprocess.PIPE
        # In a session of its own, a worker does not get the terminal's Ctrl-C.
        command = sys.executable, "-P", "-c", f"from {__name__} import main; main()"
        return cls(
            await asyncio.create_subprocess_exec(
                *command, stdin=pipe, stdout=pipe, start_new_session=True
            )
        )

    async def ask(self, message: object) -> Any:
        """Raises `EOFError` if the worker has died."""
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
        # The process counts as ended only once its output has been read.
        await self._process.communicate()


def main() -> None:
    """Take the settings and answer with notes or an error. Then answer orders while any come."""
    # A service manager signals every process, and the server decides when its workers stop.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a library's print must not be a reply
    with suppress(EOFError, BrokenPipeError):
        _serve(sys.stdin.buffer, replies)
    os._exit(0)


def _serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    from semsim_prolog.server.answers import Answers

    def receive() -> Any:
        requests.read(_LENGTH.size)
        return pickle.load(requests)

    def send(message: object) -> None:
        replies.write(_packed(message))
        replies.flush()

    try:
        with warnings.catch_warnings(record=True, action="always", category=InputWarning) as caught:
            answers = Answers(receive())
            notes = answers.warm_up()
    except SemsimError as error:
        send(error)
        return
    send([*(str(each.message) for each in caught), *notes])
    warnings.simplefilter("ignore")  # one could quote what a user sent
    while True:
        send(answers.answer(receive()))


def _packed(message: object) -> bytes:
    body = pickle.dumps(message)
    return _LENGTH.pack(len(body)) + body
