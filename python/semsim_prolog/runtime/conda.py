"""Fetching from the conda-forge channel through rattler, with no conda installed."""

import asyncio
import os
from pathlib import Path
from types import SimpleNamespace
from urllib.request import url2pathname

import rattler
from rattler.package_streaming import download_to_writer, extract

from semsim_prolog.runtime.cache import sha256_of
from semsim_prolog.runtime.download import DAMAGED, RETRIES, TRY_AGAIN, downloading
from semsim_prolog.runtime.progress import Progress, no_progress

_SECONDS_FOR_A_FILE = 600


def install_environment(spec: str, folder: Path, final: Path, remedy: str = TRY_AGAIN) -> None:
    """Install `spec` and all that it needs into `folder`, ready to be moved to `final`."""
    with downloading(f"{spec} from {_channel()}", remedy):
        system = rattler.VirtualPackage.detect()
        solving = rattler.solve(
            [_channel()], [spec], _gateway(folder.parent), virtual_packages=system
        )
        installing = rattler.install(
            asyncio.run(solving),
            target_prefix=folder,
            alternative_target_prefix=final,
            cache_dir=folder.parent / "packages",
            client=_client(),
            show_progress=False,
        )
        asyncio.run(installing)


def find(spec: str, subdir: str, scratch: Path, progress: Progress) -> rattler.RepoDataRecord:
    """The newest build of one package."""
    progress("looking it up", 0, 0)
    with downloading(f"{spec} from {_channel()}"):
        query = _gateway(scratch).query(
            [_channel()], [rattler.Subdir(subdir)], [spec], recursive=False
        )
        records = [record for listed in asyncio.run(query) for record in listed]
        if not records:
            raise LookupError("the channel has no such package")
    return max(records, key=lambda record: (record.version, record.build_number))


def unpack(record: rattler.RepoDataRecord, scratch: Path, progress: Progress) -> Path:
    """Fetch one package without its dependencies, check it, and return its unpacked folder."""
    with downloading(record.url):
        archive = _save(record.url, scratch, {}, progress, record.size or 0)
        if bytes.fromhex(sha256_of(archive)) != record.sha256:
            raise ValueError(DAMAGED)
        extract(archive, scratch / "unpacked")
    return scratch / "unpacked"


def read(url: str, start: int, length: int, scratch: Path) -> bytes:
    """A byte range of a package. If the server ignores ranges, the file is fetched once."""
    archive = scratch / Path(url).name
    if not archive.exists():
        archive = _save(url, scratch, {"Range": f"bytes={start}-{start + length - 1}"})
    if archive.stat().st_size <= length and archive.parent == scratch:
        return archive.replace(scratch / "part").read_bytes()
    with archive.open("rb") as whole:
        whole.seek(start)
        return whole.read(length)


def _save(
    url: str,
    scratch: Path,
    headers: dict[str, str],
    progress: Progress = no_progress,
    size: int = 0,
) -> Path:
    if url.startswith("file:"):  # a mirror in a folder
        return Path(url2pathname(url.removeprefix("file://")))
    with (target := scratch / Path(url).name).open("wb") as stream:

        def write(chunk: bytes) -> None:
            stream.write(chunk)
            progress("downloading", stream.tell(), size)

        asyncio.run(download_to_writer(_client(headers), url, SimpleNamespace(write=write)))
    return target


def _channel() -> str:
    return os.environ.get("SEMSIM_CHANNEL") or "conda-forge"


def _client(headers: dict[str, str] | None = None) -> rattler.Client:
    return rattler.Client.default_client(RETRIES, headers, timeout=_SECONDS_FOR_A_FILE)


def _gateway(scratch: Path) -> rattler.Gateway:
    return rattler.Gateway(cache_dir=scratch / "repodata", client=_client())
