"""Writing a file so that it is either whole or untouched."""

import errno
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from semsim_prolog.errors import OutputError


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a temporary path beside `target`, which replaces it if the block succeeds.

    A link is followed, and permissions are kept. A device or a pipe is yielded as it is.
    """
    try:
        mode = _mode(target)
        if mode is None or stat.S_ISREG(mode):
            with _replacing(Path(os.path.realpath(target)), mode) as partial:
                yield partial
        else:
            yield target
    except BrokenPipeError:
        raise  # the reader has gone, which is no fault of the file
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise OutputError(
            f"Cannot write {target}: {cause}. Check that its folder exists, is writable "
            "and has room."
        ) from error


def _mode(target: Path) -> int | None:
    try:
        return target.stat().st_mode
    except FileNotFoundError:
        return None


@contextmanager
def _replacing(file: Path, mode: int | None) -> Iterator[Path]:
    # A name has at most 255 bytes, and a character may take four.
    partial = file.with_name(f".{file.name[:50]}.{secrets.token_hex(4)}.part")
    try:
        if mode is not None:
            if not os.access(file, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            partial.touch(mode=0o600)  # the file may be private
        yield partial
        if mode is not None:
            partial.chmod(stat.S_IMODE(mode))
        partial.replace(file)
    finally:
        with suppress(OSError):
            partial.unlink()
