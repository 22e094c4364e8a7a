"""The results of an unfinished run, kept so that the same command can go on from them.

The file is a signature and then one record for each chunk: a digest of the chunk and of the
settings, a length, and the results as compressed JSON. A record is used only if its digest is the
one expected, so results for other rows, another model or another release are never mixed in.
"""

import hashlib
import json
import struct
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import IO, Any, TypeVar

from semsim_prolog.errors import OutputError
from semsim_prolog.logic import Span
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.results import Assumption, Conflict, Coverage, Match, Obstacle, Result
from semsim_prolog.tables.destination import beside, is_regular
from semsim_prolog.tasks.workers.executors import Executor

T = TypeVar("T")
R = TypeVar("R")

_SIGNATURE = b"semsim-prolog checkpoint\n"
_RECORD_HEAD = struct.Struct("<32sI")
_RESULT = "$result"
_MAX_RECORD_BYTES = 64 * 2**20


class Checkpoint:
    """An executor that recalls chunks in order until one is missing, then runs and saves the rest.

    A chunk is known by its `repr`. Its result is a list with an item for each row, made of JSON
    data and of `Result`s. Other tuples come back as lists.
    """

    def __init__(self, stream: IO[bytes], settings: Settings, executor: Executor) -> None:
        self._stream = stream
        self._executor = executor
        self._run = hashlib.sha256(f"{version('semsim-prolog')} {settings!r}".encode())
        self.recalled = self.saved = 0
        self.has_recalled_all = False

    def map(self, function: Callable[[T], R], chunks: Iterable[T]) -> Iterator[R]:
        remaining = iter(chunks)
        for first_unsaved in remaining:
            if (recalled := self._recall(first_unsaved)) is None:
                self.has_recalled_all = True
                break
            yield recalled
        else:
            return
        # Only the digests of the chunks that are under way wait here.
        digests: deque[bytes] = deque()

        def noted(chunk: T) -> T:
            digests.append(self._digest(chunk))
            return chunk

        for results in self._executor.map(function, map(noted, chain([first_unsaved], remaining))):
            self._save(digests.popleft(), results)
            yield results

    def _recall(self, chunk: object) -> Any:
        start = self._stream.tell()
        try:
            digest, length = _RECORD_HEAD.unpack(self._stream.read(_RECORD_HEAD.size))
            if digest != self._digest(chunk) or length > _MAX_RECORD_BYTES:
                raise ValueError("the record is for other rows")
            results = json.loads(zlib.decompress(self._stream.read(length)), object_hook=_restored)
        except (struct.error, zlib.error, ValueError, TypeError):  # as when a run is killed
            self._stream.seek(start)
            return None
        self.recalled += len(results)
        return results

    def _save(self, digest: bytes, results: Any) -> None:
        body = zlib.compress(json.dumps(results, default=_stored).encode(), 1)
        self._stream.write(_RECORD_HEAD.pack(digest, len(body)) + body)
        self._stream.flush()
        self.saved += len(results)

    def _digest(self, chunk: object) -> bytes:
        digest = self._run.copy()
        digest.update(repr(chunk).encode())
        return digest.digest()


@contextmanager
def resumable(
    executor: Executor,
    output: Path | None,
    settings: Settings,
    tell: Callable[[str], None],
    *,
    resume: bool = True,
) -> Iterator[Executor]:
    """`executor` with a checkpoint beside `output`, which outlasts the block only if that fails."""
    if not is_regular(output):
        yield executor
        return
    path = beside(output, ".resume")
    stream = _open(path, resume=resume)
    checkpoint = Checkpoint(stream, settings, executor)
    try:
        yield checkpoint
    except BaseException:
        with suppress(OSError):  # on a full disk, the first fault is the one to report
            stream.close()
        with suppress(OSError):
            if path.stat().st_size <= len(_SIGNATURE):
                path.unlink()
        if done := checkpoint.recalled + checkpoint.saved:
            count = f"{done:,}" if checkpoint.has_recalled_all else "The"
            tell(f"{count} scored rows are kept in {path}. Repeat the command to go on.")
        raise
    stream.close()
    path.unlink(missing_ok=True)
    if checkpoint.recalled:
        tell(f"Took {checkpoint.recalled:,} rows from the run that was stopped.")


def _open(path: Path, *, resume: bool) -> IO[bytes]:
    try:
        found = b""
        with suppress(FileNotFoundError), path.open("rb") as existing:
            found = existing.read(len(_SIGNATURE))
        if found not in (b"", _SIGNATURE):
            raise OutputError(f"{path} is in the way of this run's progress file. Move it.")
        stream = path.open("r+b" if found and resume else "w+b")
        stream.write(_SIGNATURE)
    except OSError as error:
        raise OutputError(
            f"Cannot write in the folder {path.parent}: {error.strerror}. Choose another with -o."
        ) from error
    return stream


def _stored(result: Result) -> dict[str, list[Any]]:
    return {
        _RESULT: [
            *(result.a, result.b, result.method, result.score, result.status, result.verdict),
            *(result.coverage, result.conflicts, result.matches, result.only_a, result.only_b),
            *(result.warnings, dict(result.details), result.obstacles),
            *(result.basis, result.assumptions, *result.arithmetic),
        ]
    }


def _restored(stored: dict[str, Any]) -> object:
    if _RESULT not in stored:
        return stored
    a, b, method, score, status, verdict, *findings = stored[_RESULT]
    coverage, conflicts, matches, only_a, only_b, warnings, details, obstacles, *grounds = findings
    basis, assumptions, *arithmetic = grounds
    return Result(
        *(a, b, method, score, status, verdict),
        coverage and Coverage(*coverage),
        tuple(Conflict(kind, Span(*a), Span(*b), reason) for kind, a, b, reason in conflicts),
        tuple(Match(Span(*a), Span(*b), via) for a, b, via in matches),
        tuple(Span(*span) for span in only_a),
        tuple(Span(*span) for span in only_b),
        tuple(warnings),
        details,
        obstacles=tuple(
            Obstacle(direction, kind, gap, a and Span(*a), b and Span(*b), reason)
            for direction, kind, gap, a, b, reason in obstacles
        ),
        basis=basis,
        arithmetic=tuple(arithmetic),
        assumptions=tuple(Assumption(Span(*a), Span(*b), *rest) for a, b, *rest in assumptions),
    )
