"""Where results go: standard output, or a file that is replaced only once it is whole."""

import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TextIO

from semsim_prolog.errors import OutputError
from semsim_prolog.runtime.files import atomic_path
from semsim_prolog.tables.user_table import STANDARD_INPUT


def check_not_input(output: Path | None, inputs: Iterable[str | Path | None]) -> None:
    """Refuse an output, None for standard output, that is one of the inputs under any name."""
    written = _identity(output or sys.stdout)
    for path in filter(None, inputs):
        is_piped = path == STANDARD_INPUT
        if written and written == _identity(sys.stdin if is_piped else Path(path)):
            raise OutputError(
                f"The results would overwrite the input {output if is_piped and output else path}. "
                "Write them to another file."
            )


@contextmanager
def open_destination(output: Path | None) -> Iterator[IO[bytes]]:
    if output is None:
        with _standard_output() as stream:
            yield stream
        return
    with atomic_path(output) as partial, partial.open("wb") as stream:
        yield stream
        stream.flush()
        if partial.is_file():
            os.fsync(stream.fileno())


@contextmanager
def _standard_output() -> Iterator[IO[bytes]]:
    try:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        # Python would try the unwritten bytes again at exit, and report that too.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise OutputError(
            f"Cannot write the results: {error.strerror}. Make room, or write elsewhere with -o."
        ) from error


def _identity(file: Path | TextIO) -> tuple[int, int] | None:
    """What a regular file shares with its links and with streams redirected to it."""
    try:
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
