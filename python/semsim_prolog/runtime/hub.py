"""Fetching a pretrained model's files from Hugging Face, or from a folder that holds them."""

import os
import shutil
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import sha256_of
from semsim_prolog.runtime.download import DAMAGED, RETRIES, downloading
from semsim_prolog.runtime.progress import Progress


class HubFile(NamedTuple):
    """A file on the hub. It is pinned to a commit, since the shipped models depend on it."""

    repository: str
    path: str
    sha256: str
    revision: str


def fetch(file: HubFile, target: Path, progress: Progress) -> Path:
    """Copy `file` to `target`, from `SEMSIM_MODELS/<repository>/<path>` when that exists."""
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        source = _local_copy(file) or _download(file, scratch, progress)
        return Path(shutil.copyfile(source, target))


def _local_copy(file: HubFile) -> Path | None:
    folder = os.environ.get("SEMSIM_MODELS")
    copy = Path(folder or "", file.repository, file.path).expanduser()
    if not (folder and copy.is_file()):
        return None
    if sha256_of(copy) != file.sha256:
        raise SetupError(
            f"{copy} is damaged, or is another version than this release needs. "
            "Replace or delete it, and run `semsim-prolog setup` again."
        )
    return copy


def _download(file: HubFile, scratch: str, progress: Progress) -> Path:
    """Use the copy in Hugging Face's own cache if it is the right one, and add nothing there."""
    from huggingface_hub import hf_hub_download, hf_hub_url, try_to_load_from_cache
    from huggingface_hub.errors import HfHubHTTPError

    repository, path, sha256, revision = file
    known = try_to_load_from_cache(repository, path, revision=revision)
    if isinstance(known, str) and sha256_of(Path(known)) == sha256:
        return Path(known)
    progress(f"downloading {repository}/{path}", 0, 0)
    with downloading(hf_hub_url(repository, path, revision=revision)):
        for attempt in range(RETRIES + 1):
            try:
                found = hf_hub_download(repository, path, revision=revision, cache_dir=scratch)
                break
            except HfHubHTTPError as error:  # the library retries only its metadata request
                if attempt == RETRIES or error.response.status_code < 500:
                    raise
                time.sleep(attempt + 1)
        if sha256_of(Path(found)) != sha256:
            raise ValueError(DAMAGED)
    return Path(found)
