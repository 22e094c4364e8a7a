"""WordNet's database and the RTE-3 corpus: from NLTK's copy, conda-forge or NLTK's server."""

import io
import os
import socket
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import build_in_cache, cached, verified
from semsim_prolog.runtime.nltk_corpora import CONDA_SPEC, RTE, WORDNET, Corpus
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
    import nltk

    def build(folder: Path) -> None:
        progress("looking for NLTK's copy", 0, 0)
        files = _find(corpus, nltk.data.path) or _download(corpus, folder.parent, progress)
        for name, content in files.items():
            (folder / name).write_bytes(content)

    build_in_cache(corpus.entry, build, replace=True)


def _download(corpus: Corpus, scratch: Path, progress: Progress) -> dict[str, bytes]:
    from semsim_prolog.runtime import conda

    # The package is only data, so its linux-64 build serves every platform.
    package = conda.Package(corpus.title, CONDA_SPEC, "linux-64")
    try:
        return conda.pick_files(package, corpus.files, scratch, progress)
    except SetupError:
        # Whoever names a channel wants every download to go there.
        if not os.environ.get("SEMSIM_CHANNEL"):
            progress("trying NLTK's server", 0, 0)
            if files := _download_with_nltk(corpus, scratch / "nltk_data"):
                return files
        raise


def _download_with_nltk(corpus: Corpus, root: Path) -> dict[str, bytes] | None:
    import nltk

    usual_timeout = socket.getdefaulttimeout()
    socket.setdefaulttimeout(_NLTK_TIMEOUT_SECONDS)  # NLTK sets none of its own
    nltk.data.path.append(str(root))  # it touches no folder outside this list
    try:
        with suppress(Exception):  # the channel's error is the one to report
            nltk.download(corpus.name, str(root), quiet=True, print_error_to=io.StringIO())
    finally:
        nltk.data.path.remove(str(root))
        socket.setdefaulttimeout(usual_timeout)
    return _find(corpus, [root])


def _find(corpus: Corpus, roots: Iterable[str | Path]) -> dict[str, bytes] | None:
    """Another edition would change scores, so a copy must match the checksums too."""
    for root in roots:
        for read in (_read_folder, _read_zip):
            with suppress(OSError, KeyError, zipfile.BadZipFile, zlib.error):
                files = read(Path(root, "corpora"), corpus)
                if all(corpus.files[name].holds(content) for name, content in files.items()):
                    return files
    return None


def _read_folder(corpora: Path, corpus: Corpus) -> dict[str, bytes]:
    return {file: (corpora / corpus.name / file).read_bytes() for file in corpus.files}


def _read_zip(corpora: Path, corpus: Corpus) -> dict[str, bytes]:
    with zipfile.ZipFile(corpora / f"{corpus.name}.zip") as archive:
        return {file: archive.read(f"{corpus.name}/{file}") for file in corpus.files}
