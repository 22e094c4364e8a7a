"""Fetching a source's files through pooch, when the user asks for it."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from semsim_prolog.corpora.registry import Source
from semsim_prolog.corpora.storage import FOLDER_VARIABLE, corpus_folders, source_file
from semsim_prolog.errors import CorpusError, SetupError
from semsim_prolog.runtime import nltk_data
from semsim_prolog.runtime.download import DAMAGED, RETRIES, downloading
from semsim_prolog.runtime.progress import no_progress

MIRROR_VARIABLE = "SEMSIM_CORPUS_MIRROR"
GITHUB = "https://raw.githubusercontent.com"
_SECONDS_TO_CONNECT_AND_READ = (5, 20)


def address(source: Source, file: str) -> str:
    server = os.environ.get(MIRROR_VARIABLE) or GITHUB
    path = PurePosixPath(
        source.repository, source.commit, source.files[file].under, Path(file).name
    )
    return f"{server.rstrip('/')}/{path}"


class Downloader:
    """Fetches what is missing. A source or a server that has failed is not tried again."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._unreachable = False
        self._failures: dict[str, str] = {}

    def fetch(self, source: Source) -> None:
        missing = [file for file in source.files if not _is_present(source, file)]
        if missing and source.repository and source.name not in self._failures:
            self._tell(f"Downloading {source.name}, by {source.credit}. Terms: {source.terms}.")
            try:
                if source.name == "rte3" and not os.environ.get(MIRROR_VARIABLE):
                    nltk_data.install(nltk_data.RTE, no_progress)  # works without GitHub
                else:
                    for file in missing:
                        self._fetch_file(source, file)
            except SetupError as error:
                self._failures[source.name] = str(error)
            except OSError as error:
                self._failures[source.name] = f"Cannot store {source.name}: {error}."
        if source.name in self._failures:
            raise CorpusError(self._failures[source.name])

    def _fetch_file(self, source: Source, file: str) -> None:
        import pooch
        import requests

        pooch.get_logger().setLevel("ERROR")
        url, checksum = address(source, file), source.files[file].sha256
        store = pooch.Pooch(_writable_folder(source), "", {file: checksum}, {file: url}, RETRIES)
        trust = os.environ.get("SSL_CERT_FILE") or True  # requests has a variable of its own
        client = pooch.HTTPDownloader(timeout=_SECONDS_TO_CONNECT_AND_READ, verify=trust)
        remedy = (
            f"Try again, or put it at {source.name}/{file} in the folder {FOLDER_VARIABLE} names."
        )
        with downloading(url, remedy):
            if self._unreachable:
                raise ConnectionError("the server cannot be reached")
            try:
                Path(store.fetch(file, downloader=client)).chmod(0o644)  # pooch leaves it private
            except (requests.ConnectionError, requests.Timeout):
                self._unreachable = True
                raise
            except ValueError as error:
                if isinstance(error, requests.RequestException):  # a mistyped mirror
                    raise
                raise ValueError(DAMAGED) from None


def _is_present(source: Source, file: str) -> bool:
    with suppress(CorpusError):
        return bool(source_file(source, file))
    return False


def _writable_folder(source: Source) -> Path:
    for folder in (root / source.name for root in corpus_folders()):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    raise OSError(f"no folder can be written. Set {FOLDER_VARIABLE} to one that can")
