"""Fetching a pretrained model's files from Hugging Face, or from a folder that holds them."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import sha256_of
from semsim_prolog.runtime.download import DAMAGED, client_faults, download_error
from semsim_prolog.runtime.progress import Progress


class HubFile(NamedTuple):
    """A file that the shipped models were fitted to, and so is pinned, to a commit of the hub."""

    repository: str
    path: str
    sha256: str
    revision: str

    def __str__(self) -> str:
        return f"{self.repository}/{self.path}"


def fetch(file: HubFile, target: Path, progress: Progress) -> Path:
    """Copy `file` to `target`, from `SEMSIM_MODELS/<repository>/<path>` when that exists."""
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        source = _local_copy(file) or _download(file, Path(scratch), progress)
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


def _download(file: HubFile, scratch: Path, progress: Progress) -> Path:
    """Use the copy in Hugging Face's own cache if it is the right one, and add nothing there."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    known = try_to_load_from_cache(file.repository, file.path, revision=file.revision)
    if isinstance(known, str) and sha256_of(Path(known)) == file.sha256:
        return Path(known)
    progress(f"downloading {file}", 0, 0)
    with client_faults(str(file)):
        downloaded = Path(
            hf_hub_download(file.repository, file.path, revision=file.revision, cache_dir=scratch)
        )
    if sha256_of(downloaded) != file.sha256:
        raise download_error(str(file), DAMAGED)
    return downloaded
