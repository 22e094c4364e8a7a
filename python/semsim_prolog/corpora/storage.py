"""Finding corpus files on this machine, and checking them."""

import os
from pathlib import Path

from semsim_prolog.corpora.registry import CORPORA, Source
from semsim_prolog.errors import CorpusError
from semsim_prolog.runtime.cache import cache_dir, sha256_of
from semsim_prolog.runtime.resources import DATA_DIR

FOLDER_VARIABLE = "SEMSIM_CORPORA"


def corpus_folders() -> list[Path]:
    """Where corpora are looked for, in order. The cache backs a folder that is read-only."""
    chosen = os.environ.get(FOLDER_VARIABLE)
    return [*([Path(chosen).expanduser()] if chosen else []), cache_dir() / "corpora"]


def corpus_file(name: str, file: str) -> Path:
    """The path of one of a corpus's files, whose checksum has been verified."""
    source = CORPORA[name].source
    return DATA_DIR / file if source is None else source_file(source, file)


def source_file(source: Source, file: str) -> Path:
    candidates = [folder / source.name / file for folder in corpus_folders()]
    present = [path for path in candidates if os.access(path, os.R_OK) and path.is_file()]
    for path in present:
        if sha256_of(path) == source.files[file].sha256:
            return path
    problem = f"{present[0]} fails its checksum" if present else f"{candidates[0]} is missing"
    raise CorpusError(
        f"{problem}. Fetch it with `semsim-prolog eval --download {source.name}`, or set "
        f"{FOLDER_VARIABLE} to a folder that holds {source.name}/."
    )
