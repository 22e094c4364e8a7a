"""Fetching a pretrained model's files from Hugging Face, or from a folder that holds them."""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import sha256_of
from semsim_prolog.runtime.download import download_error
from semsim_prolog.runtime.progress import Progress


class HubFile(NamedTuple):
    """A file that the shipped models were fitted to, and so is pinned by its checksum."""

    repository: str
    path: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.repository}/{self.path}"


def fetch(file: HubFile, target: Path, progress: Progress) -> Path:
    """Copy `file` to `target`, from `SEMSIM_MODELS/<repository>/<path>` when that exists."""
    progress(f"Fetching {file}", 0, 0)
    source = _local_copy(file) or _download(file)
    if sha256_of(source) != file.sha256:
        raise SetupError(
            f"{source} is damaged, or is another version of {file} than this release needs. "
            "Delete it and run `semsim-prolog setup` again."
        )
    return Path(shutil.copyfile(source, target))


def _local_copy(file: HubFile) -> Path | None:
    folder = os.environ.get("SEMSIM_MODELS")
    copy = Path(folder or "", file.repository, file.path).expanduser()
    return copy if folder and copy.is_file() else None


def _download(file: HubFile) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(file.repository, file.path))
    except Exception as error:  # the client lets its HTTP library's own errors through
        raise download_error(str(file), error) from error
