"""Fetching a source's files, when the user asks for it."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from semsim_prolog.errors import CorpusError, SetupError
from semsim_prolog.evaluation.corpora.registry import Source
from semsim_prolog.evaluation.corpora.storage import FOLDER_VARIABLE, corpus_folders, source_file
from semsim_prolog.runtime import nltk_data
from semsim_prolog.runtime.nltk_corpora import RTE
from semsim_prolog.runtime.progress import no_progress

MIRROR_VARIABLE = "SEMSIM_CORPUS_MIRROR"
GITHUB = "https://raw.githubusercontent.com"
CONNECT_SECONDS = 5
READ_SECONDS = 20


def address(source: Source, file: str) -> str:
    server = os.environ.get(MIRROR_VARIABLE) or GITHUB
    path = PurePosixPath(
        source.repository, source.commit, source.files[file].under, PurePosixPath(file).name
    )
    return f"{server.rstrip('/')}/{path}"


class Downloader:
    """Fetches what is missing. Once the server proves unreachable, it is not tried again."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._unreachable = False
        self._failures: dict[str, str] = {}

    def fetch(self, source: Source) -> None:
        missing = [file for file in source.files if not _is_present(source, file)]
        if missing and source.name not in self._failures:
            if source.name == "rte3" and not os.environ.get(MIRROR_VARIABLE):
                self._fetch_rte3(source)
            else:
                self._fetch_files(source, missing)
        if source.name in self._failures:
            raise CorpusError(
                f"Cannot download {source.name}: {self._failures[source.name]}. Try again, or copy "
                f"its files from github.com/{source.repository} (commit {source.commit[:10]}) "
                f"to {source.name}/ in the folder that {FOLDER_VARIABLE} names. "
                "data/corpora.toml lists them."
            )

    def _announce(self, source: Source) -> None:
        self._tell(f"Downloading {source.name}, by {source.credit}. Terms: {source.terms}.")

    def _fetch_rte3(self, source: Source) -> None:
        """It is part of NLTK's data, which set-up can reach where GitHub cannot be."""
        self._announce(source)
        try:
            nltk_data.install(RTE, no_progress)
        except SetupError as error:
            self._failures[source.name] = str(error).rstrip(".")

    def _fetch_files(self, source: Source, files: list[str]) -> None:
        import pooch
        import requests

        if self._unreachable:
            self._failures[source.name] = "the server cannot be reached"
            return
        self._announce(source)
        pooch.get_logger().setLevel("ERROR")
        try:
            for file in files:
                target = _writable_folder(source) / file
                pooch.retrieve(
                    address(source, file),
                    f"sha256:{source.files[file].sha256}",
                    fname=target.name,
                    path=target.parent,
                    downloader=pooch.HTTPDownloader(timeout=(CONNECT_SECONDS, READ_SECONDS)),
                )
        except (requests.ConnectionError, requests.Timeout):
            self._unreachable = True
            self._failures[source.name] = "the server cannot be reached"
        except requests.exceptions.ChunkedEncodingError:
            self._failures[source.name] = f"{file} arrived incomplete"
        except OSError as error:
            self._failures[source.name] = str(error)
        except ValueError:
            self._failures[source.name] = f"{file} arrived with the wrong checksum"


def _is_present(source: Source, file: str) -> bool:
    try:
        source_file(source, file)
    except CorpusError:
        return False
    return True


def _writable_folder(source: Source) -> Path:
    for folder in corpus_folders():
        try:
            (folder / source.name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder / source.name).close()
        except OSError:
            continue
        return folder / source.name
    raise OSError(f"there is no writable folder among {', '.join(map(str, corpus_folders()))}")
