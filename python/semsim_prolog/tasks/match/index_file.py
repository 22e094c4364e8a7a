"""An index on disk: a ZIP archive of JSON and packed parses. Reading it runs no code.

    index.json    the format and its version, the method, the files' names, the reader's signature
    texts.json    [id, text] for each entry, and [text, status, words, size] for each reading
    parses        the readings' packed forms, end to end
    model, glossary, rules    the user's files, if any

Nothing is compressed again, so an archive cannot unpack to more than its own size.
"""

import io
import json
import sys
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

from semsim_prolog.errors import InputError
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.runtime.files import atomic_path
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.match.collection import Collection
from semsim_prolog.tasks.match.readings import ParsedText, read_all, reader_signature
from semsim_prolog.tasks.workers.executors import SerialExecutor

FORMAT = "semsim-prolog index"
FORMAT_VERSION = 1
_FILES = ("model", "glossary", "rules")


class Stored(NamedTuple):
    """`next_id` is above every number that has been an id, so that none is given out twice."""

    collection: Collection
    settings: Settings
    next_id: int


def save_index(path: Path, stored: Stored) -> None:
    collection, settings, next_id = stored
    files = {role: file for role in _FILES if (file := getattr(settings, role))}
    head = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "reader": reader_signature(),
        "method": settings.method,
        "files": {role: file.name for role, file in files.items()},
        "inference_model": settings.inference_model,
        "next_id": next_id,
    }
    readings = collection.readings
    texts = {
        "entries": list(collection.texts.items()),
        "readings": [(text, r.status, r.words, len(r.form)) for text, r in readings.items()],
    }
    with atomic_path(path) as partial, zipfile.ZipFile(partial, "w") as archive:
        archive.writestr("index.json", json.dumps(head, indent=2))
        archive.writestr("texts.json", json.dumps(texts, separators=(",", ":")))
        archive.writestr("parses", b"".join(reading.form for reading in readings.values()))
        for role, file in files.items():
            archive.writestr(role, file.content)


def load_index(path: Path, inference_model: str | None = None) -> Stored:
    try:
        stream = path.open("rb")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    try:
        with stream, zipfile.ZipFile(stream) as archive:
            if any(member.compress_type for member in archive.infolist()):
                raise ValueError("it is compressed")
            return _stored(path, archive, inference_model)
    except (
        *(zipfile.BadZipFile, EOFError, OSError, RuntimeError),
        *(ValueError, LookupError, TypeError, AttributeError),
    ) as error:
        raise InputError(
            f"{path} is damaged, or is not an index that `Index.save` wrote. "
            "Restore a copy, or build the index again."
        ) from error


def _stored(path: Path, archive: zipfile.ZipFile, inference_model: str | None) -> Stored:
    head = json.loads(archive.read("index.json"))
    if head["format"] != FORMAT:
        raise ValueError("it has another format")
    if head["format_version"] > FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {head['format_version']}, and this release reads up to "
            f"version {FORMAT_VERSION}. Upgrade semsim-prolog."
        )
    if head["inference_model"] and not inference_model:
        raise InputError(
            f"{path} was made with the inference model {head['inference_model']!r}. "
            "If you trust it, name it again with inference_model=."
        )
    files = {role: UserFile(name, archive.read(role)) for role, name in head["files"].items()}
    method = _checked(head["method"], str | None)
    settings = Settings(method, inference_model=inference_model, **files)
    texts = json.loads(archive.read("texts.json"))
    parses = io.BytesIO(archive.read("parses"))
    readings = {
        _checked(text, str): ParsedText(status, tuple(map(sys.intern, words)), parses.read(size))
        for text, status, words, size in texts["readings"]
    }
    if any(reading.status == "ok" and not reading.words for reading in readings.values()):
        raise ValueError("a text has no words")
    if head["reader"] != reader_signature():
        readings = _without_parses(readings, settings)
    entries = {_checked(id, int | str): text for id, text in texts["entries"]}
    collection = Collection((id, text, readings[text]) for id, text in entries.items())
    return Stored(collection, settings, _checked(head["next_id"], int))


def _without_parses(readings: dict[str, ParsedText], settings: Settings) -> dict[str, ParsedText]:
    """The old words still find a text, which is parsed again when it is first a candidate."""
    changed = [text for text, reading in readings.items() if reading.status != text_status(text)]
    kept = {text: reading._replace(form=b"") for text, reading in readings.items()}
    return kept | read_all(changed, settings, SerialExecutor())


def _checked(value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is out of place")
    return value
