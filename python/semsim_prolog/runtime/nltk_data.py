"""WordNet's database and the RTE-3 corpus: from NLTK's copy, NLTK's server or conda-forge."""

import hashlib
import os
import shutil
import socket
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from semsim_prolog.runtime.cache import build_in_cache, cached, verified
from semsim_prolog.runtime.nltk_corpora import CONDA_FOLDER, CONDA_SPEC, RTE, WORDNET, Corpus
from semsim_prolog.runtime.progress import Progress

_NLTK_TIMEOUT_SECONDS = 20


def wordnet_dir() -> Path:
    """The folder with `data.noun` and the rest of the database."""
    return cached(WORDNET.entry, WORDNET.title)


def rte_dir() -> Path:
    """The folder with `rte3_dev.xml` and `rte3_test.xml`."""
    return cached(RTE.entry, RTE.title)


def check(corpus: Corpus) -> str:
    return str(verified(corpus.entry, corpus.title))


def install(corpus: Corpus, progress: Progress) -> None:
    def build(folder: Path) -> None:
        progress("looking for NLTK's copy", 0, 0)
        if not (_copy_from_nltk(corpus, folder) or _download_with_nltk(corpus, folder, progress)):
            _stream_from_channel(corpus, folder, progress)

    build_in_cache(corpus.entry, build, replace=True)


def _copy_from_nltk(corpus: Corpus, folder: Path) -> bool:
    import nltk

    return _copy_from(map(Path, nltk.data.path), corpus, folder)


def _download_with_nltk(corpus: Corpus, folder: Path, progress: Progress) -> bool:
    if os.environ.get("SEMSIM_CHANNEL"):
        return False  # whoever names a channel wants every download to go there
    import nltk

    progress("downloading with NLTK", 0, 0)
    root = folder.parent / "nltk_data"
    usual_timeout = socket.getdefaulttimeout()
    socket.setdefaulttimeout(_NLTK_TIMEOUT_SECONDS)  # NLTK sets none of its own
    nltk.data.path.append(str(root))  # it touches no folder outside this list
    try:
        with suppress(Exception):  # whatever went wrong, the channel is still to be tried
            nltk.download(corpus.name, download_dir=str(root), quiet=True, raise_on_error=True)
    finally:
        nltk.data.path.remove(str(root))
        socket.setdefaulttimeout(usual_timeout)
    return _copy_from([root], corpus, folder)


def _stream_from_channel(corpus: Corpus, folder: Path, progress: Progress) -> None:
    from semsim_prolog.runtime import conda

    # RTE's files pass by on the way to WordNet's, which saves a second long download.
    targets = [(corpus, folder)]
    if corpus is WORDNET:
        targets.append((RTE, folder.parent / RTE.name))
    members = {
        f"{CONDA_FOLDER}/{wanted.name}/{file}": conda.Member(target / file, checksum)
        for wanted, target in targets
        for file, checksum in wanted.checksums.items()
    }
    # The package is only data, so its linux-64 build serves every platform.
    package = conda.Package(corpus.title, CONDA_SPEC, "linux-64")
    conda.pick_members(package, members, corpus.bytes_in, folder.parent, progress)
    if corpus is WORDNET:
        passed_by = folder.parent / RTE.name
        build_in_cache(RTE.entry, lambda rte: shutil.copytree(passed_by, rte, dirs_exist_ok=True))


def _copy_from(roots: Iterable[Path], corpus: Corpus, folder: Path) -> bool:
    for root in roots:
        for read in (_read_folder, _read_zip):
            try:
                files = read(root / "corpora", corpus)
            except (OSError, KeyError, zipfile.BadZipFile, zlib.error):
                continue
            if _is_whole(corpus, files):
                for name, content in files.items():
                    (folder / name).write_bytes(content)
                return True
    return False


def _read_folder(corpora: Path, corpus: Corpus) -> dict[str, bytes]:
    return {file: (corpora / corpus.name / file).read_bytes() for file in corpus.checksums}


def _read_zip(corpora: Path, corpus: Corpus) -> dict[str, bytes]:
    with zipfile.ZipFile(corpora / f"{corpus.name}.zip") as archive:
        return {file: archive.read(f"{corpus.name}/{file}") for file in corpus.checksums}


def _is_whole(corpus: Corpus, files: dict[str, bytes]) -> bool:
    """Another edition would change scores, so a copy must match the checksums too."""
    return all(
        hashlib.sha256(content).hexdigest() == corpus.checksums[file]
        for file, content in files.items()
    )
