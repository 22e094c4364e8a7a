"""Writing a file so that it is either whole or untouched."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from semsim_prolog.errors import OutputError


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a temporary path near `target`, which replaces it if the block succeeds.

    A link is followed, and permissions are kept. A device or a pipe is yielded as it is.
    """
    try:
        if target.exists() and not target.is_file():
            yield target
            return
        file = Path(os.path.realpath(target))
        if file.exists() and not os.access(file, os.W_OK):
            raise PermissionError(errno.EACCES, file)
        with TemporaryDirectory(".part", ".", file.parent, ignore_cleanup_errors=True) as scratch:
            yield (partial := Path(scratch, file.name))
            if file.exists():
                shutil.copymode(file, partial)
            partial.replace(file)
    except BrokenPipeError:
        raise  # a closed pipe is not a write error to report
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise OutputError(
            f"Cannot write {target}: {cause}. Check that its folder exists, is writable "
            "and has room."
        ) from error
