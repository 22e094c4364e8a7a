"""Writing a file so that it is either whole or untouched."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from semsim_prolog.errors import OutputError


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a temporary path beside `target`, which replaces it if the block succeeds."""
    partial = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.part")
    try:
        yield partial
        partial.replace(target)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise OutputError(
            f"Cannot write {target}: {cause}. Check that its folder exists, is writable "
            "and has room."
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()
