"""The results of an unfinished run, kept so that the same command can go on from them.

The file is a signature and then one record for each chunk: a digest of the chunk's texts and of the
settings, a length, and the results as compressed JSON. A record is used only if its digest is the
one expected, so results for other rows, another model or another release are never mixed in.
"""

import hashlib
import json
import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any, TypeAlias

from semsim_prolog.errors import OutputError
from semsim_prolog.logic import Span
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.results import Conflict, Coverage, Match, Result

TextPair: TypeAlias = tuple[str, str]

_SIGNATURE = b"semsim-prolog checkpoint\n"
_RECORD_HEAD = struct.Struct("<32sI")
_MAX_RECORD_BYTES = 64 * 2**20


class Checkpoint:
    """Chunks are recalled in order until one is missing; the rest are then saved in order."""

    def __init__(self, stream: IO[bytes], settings: Settings) -> None:
        self._stream = stream
        self._run = hashlib.sha256(f"{version('semsim-prolog')} {settings!r}".encode())
        self.recalled = self.saved = 0

    def recall(self, pairs: Sequence[TextPair]) -> list[Result] | None:
        start = self._stream.tell()
        try:
            digest, length = _RECORD_HEAD.unpack(self._stream.read(_RECORD_HEAD.size))
            if digest != self._digest(pairs) or length > _MAX_RECORD_BYTES:
                raise ValueError("the record is for other rows")
            stored = json.loads(zlib.decompress(self._stream.read(length)))
            results = [_restored(pair, fields) for pair, fields in zip(pairs, stored, strict=True)]
        except (struct.error, zlib.error, ValueError, TypeError):  # as when a run is killed
            self._stream.seek(start)
            return None
        self.recalled += len(results)
        return results

    def save(self, pairs: Sequence[TextPair], results: Sequence[Result]) -> None:
        body = zlib.compress(json.dumps(list(map(_stored, results))).encode(), 1)
        self._stream.write(_RECORD_HEAD.pack(self._digest(pairs), len(body)) + body)
        self._stream.flush()
        self.saved += len(results)

    def _digest(self, pairs: Sequence[TextPair]) -> bytes:
        digest = self._run.copy()
        digest.update(json.dumps(pairs).encode())
        return digest.digest()


def checkpoint_path(output: Path) -> Path:
    stem = output.name
    while len(os.fsencode(stem)) > 240:  # a name may have only 255 bytes
        stem = stem[:-1]
    return output.with_name(f"{stem}.resume")


@contextmanager
def open_checkpoint(path: Path, settings: Settings, *, resume: bool = True) -> Iterator[Checkpoint]:
    """The checkpoint at `path`, which outlasts the block only if that fails with results saved."""
    stream = _open(path, resume=resume)
    try:
        yield Checkpoint(stream, settings)
    except BaseException:
        with suppress(OSError):  # on a full disk, the first fault is the one to report
            stream.close()
        with suppress(OSError):
            if path.stat().st_size <= len(_SIGNATURE):
                path.unlink()
        raise
    stream.close()
    path.unlink(missing_ok=True)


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


def _stored(result: Result) -> list[Any]:
    return [
        *(result.method, result.score, result.status, result.verdict, result.coverage),
        *(result.conflicts, result.matches, result.only_a, result.only_b, result.warnings),
        dict(result.details),
    ]


def _restored(pair: TextPair, fields: list[Any]) -> Result:
    method, score, status, verdict, coverage, *findings, warnings, details = fields
    conflicts, matches, only_a, only_b = findings
    return Result(
        *pair,
        method,
        score,
        status,
        verdict,
        coverage and Coverage(*coverage),
        tuple(Conflict(kind, Span(*a), Span(*b), reason) for kind, a, b, reason in conflicts),
        tuple(Match(Span(*a), Span(*b), via) for a, b, via in matches),
        tuple(Span(*span) for span in only_a),
        tuple(Span(*span) for span in only_b),
        tuple(warnings),
        details,
    )
