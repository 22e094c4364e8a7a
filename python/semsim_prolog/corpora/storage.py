"""Finding a corpus's files on this machine, checking them, and loading its pairs."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from semsim_prolog.corpora.readers import READERS, LabelledPair, read_rte_xml
from semsim_prolog.corpora.registry import CORPORA, Source
from semsim_prolog.errors import CorpusError, SetupError
from semsim_prolog.runtime.cache import cache_dir, sha256_of, verified
from semsim_prolog.runtime.nltk_data import RTE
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
    fetch = f"Fetch it with `semsim-prolog eval --download {source.name}`, or"
    remedy = fetch if source.repository else "It has no address to download. If you have it,"
    raise CorpusError(
        f"{problem}. {remedy} set {FOLDER_VARIABLE} to a folder that holds {source.name}/."
    )


def load_pairs(name: str, split: str) -> list[LabelledPair]:
    """Every pair of one split, in the corpus's order. Nothing is downloaded."""
    corpus = CORPORA[name]
    if corpus.reader is None or split not in corpus.splits:
        raise CorpusError(f"{corpus.title} has no {split} split of sentence pairs.")
    size, files = corpus.splits[split]
    pairs = list(_installed_rte3(split)) if name == "rte3" else []
    if not pairs:
        contents = [corpus_file(name, file).read_bytes() for file in files]
        pairs = list(READERS[corpus.reader](contents, split))
    if len(pairs) != size:
        raise CorpusError(f"{corpus.title} {split} gave {len(pairs)} pairs instead of {size}.")
    return pairs


def _installed_rte3(split: str) -> Iterable[LabelledPair]:
    """A download takes it from conda-forge, as loose files."""
    with suppress(SetupError):
        return read_rte_xml((verified(RTE.entry, RTE.title) / f"rte3_{split}.xml").read_bytes())
    return ()
