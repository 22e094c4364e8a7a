"""Where results go: standard output, or a file that is replaced only once it is whole."""

import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TextIO, TypeGuard

from semsim_prolog.errors import OutputError
from semsim_prolog.runtime.files import atomic_path
from semsim_prolog.tables.user_table import STANDARD_INPUT

FORMATS = ("csv", "tsv", "jsonl", "xlsx", "html")
_BY_SUFFIX = {f".{name}": name for name in FORMATS} | {
    ".htm": "html",
    ".ndjson": "jsonl",
    ".tab": "tsv",
    ".txt": "csv",
    "": "csv",
}


def format_of(path: Path | None) -> str | None:
    """The format that a file's name suggests. Standard output gets CSV."""
    return "csv" if path is None else _BY_SUFFIX.get(path.suffix.lower())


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
def sole_writer(output: Path | None) -> Iterator[None]:
    """Lock `output` for the block. Raises `OutputError` if another run holds the lock."""
    if not is_regular(output):
        yield
        return
    from filelock import FileLock, Timeout

    file = Path(os.path.realpath(output))
    if not file.parent.is_dir():
        raise OutputError(f"Cannot write {output}: there is no folder {file.parent}.")
    lock = FileLock(beside(file, ".semsim-lock"))
    try:
        if not os.access(file.parent, os.W_OK):  # filelock may report that as a lock that is held
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        lock.acquire(timeout=0)
    except Timeout as error:
        raise OutputError(
            f"Another run is writing {output}. Wait for it, stop it, or choose another file."
        ) from error
    except OSError as error:
        raise OutputError(
            f"Cannot write in the folder {file.parent}: {error.strerror}. Choose another."
        ) from error
    try:
        yield
    finally:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()


def is_regular(output: Path | None) -> TypeGuard[Path]:
    """Whether `output` is or will be a file, rather than standard output, a pipe or a device."""
    return output is not None and (output.is_file() or not output.exists())


def beside(output: Path, suffix: str) -> Path:
    stem = output.name
    while len(os.fsencode(stem)) > 240:  # a name may have only 255 bytes
        stem = stem[:-1]
    return output.with_name(stem + suffix)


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
    """A regular file's device and inode, which its links and redirected streams share."""
    try:
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
