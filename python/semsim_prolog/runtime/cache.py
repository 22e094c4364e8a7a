"""The folder for what set-up fetches and compiles. Each entry is whole or absent."""

import errno
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

from semsim_prolog.errors import SetupError

RUN_SETUP = "Run `semsim-prolog setup`."
_CHECKSUMS = ".checksums.json"


def cache_dir() -> Path:
    """`SEMSIM_CACHE`, or the user's cache folder. It may not exist yet."""
    if chosen := os.environ.get("SEMSIM_CACHE"):
        return Path(chosen).expanduser().absolute()
    return user_cache_path("semsim-prolog", appauthor=False)


def cached(name: str, title: str) -> Path:
    """The folder of the entry `name`, which messages call `title`."""
    entry = cache_dir() / name
    if not os.path.isdir(entry):  # noqa: PTH112 - Path.is_dir raises on an unreadable cache
        raise SetupError(f"{title} is not installed in {entry.parent}. {RUN_SETUP}")
    return entry


def verified(name: str, title: str) -> Path:
    """Like `cached`, but reads every file to see that it is still as it was built."""
    entry = cached(name, title)
    damaged = entry / _CHECKSUMS
    with suppress(OSError, ValueError, AttributeError):
        checksums = json.loads(damaged.read_bytes()).items()
        if checksums and all(sha256_of(damaged := entry / f) == known for f, known in checksums):
            return entry
    raise SetupError(f"{title} is damaged: {damaged} is missing or has changed. {RUN_SETUP}")


def build_in_cache(name: str, build: Callable[[Path], object], *, replace: bool = False) -> Path:
    """Return the entry `name`, which `build` makes if it is absent or `replace` is set.

    `build` fills the empty folder that it is given, and may use that folder's parent as scratch
    space. Other processes wait for it, and see the entry only once it has returned.
    """
    entry = cache_dir() / name
    if not replace and os.path.isdir(entry):  # noqa: PTH112
        return entry
    with locked(name):
        if replace or not entry.is_dir():
            _build(entry, build)
    return entry


@contextmanager
def locked(name: str, on_wait: Callable[[], object] = lambda: None) -> Iterator[None]:
    """Hold the lock `name` among processes, and explain any failure to write the cache."""
    from filelock import FileLock, Timeout

    try:
        cache_dir().mkdir(parents=True, exist_ok=True)
        lock = FileLock(cache_dir() / f".{name}.lock")
        try:
            held = lock.acquire(timeout=0)
        except Timeout:
            on_wait()
            held = lock.acquire()
        with held:
            yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = "Free some space" if full else "Make it a writable folder"
        raise SetupError(
            f"Cannot write to the cache {cache_dir()}: {error.strerror or error}. "
            f"{remedy}, or set SEMSIM_CACHE to another folder."
        ) from error


def sha256_of(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _build(entry: Path, build: Callable[[Path], object]) -> None:
    scratch = entry.with_name(f".{entry.name}.partial")
    shutil.rmtree(scratch, ignore_errors=True)  # left by a process that was killed
    try:
        folder = scratch / "entry"
        folder.mkdir(parents=True)
        build(folder)
        checksums = {
            file.relative_to(folder).as_posix(): sha256_of(file)
            for file in sorted(folder.rglob("*"))
            if file.is_file() and not file.is_symlink()
        }
        (folder / _CHECKSUMS).write_text(json.dumps(checksums), encoding="ascii")
        if os.path.lexists(entry):
            entry.rename(scratch / "replaced")
        folder.rename(entry)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
