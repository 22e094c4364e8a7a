"""Fetching from the conda-forge channel, with no conda installed."""

import asyncio
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import rattler
from rattler.package_streaming import extract

from semsim_prolog.runtime.bzip2_slice import Slice
from semsim_prolog.runtime.cache import sha256_of
from semsim_prolog.runtime.download import DAMAGED, RemoteFile, client_faults, download_error
from semsim_prolog.runtime.progress import Progress


class Package(NamedTuple):
    title: str
    spec: str
    subdir: str


def channel() -> str:
    return os.environ.get("SEMSIM_CHANNEL") or "conda-forge"


def install_environment(title: str, spec: str, folder: Path, final: Path) -> None:
    """Install `spec` and all that it needs into `folder`, ready to be moved to `final`."""

    async def solve_and_install() -> None:
        records = await rattler.solve(
            [channel()],
            [spec],
            gateway=rattler.Gateway(cache_dir=folder.parent / "repodata"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records,
            target_prefix=folder,
            alternative_target_prefix=final,
            cache_dir=folder.parent / "packages",
            show_progress=False,
        )

    with client_faults(f"{title} from {channel()}"):
        asyncio.run(solve_and_install())


def unpack(package: Package, scratch: Path, progress: Progress) -> Path:
    """Fetch one package without its dependencies, check it, and return its unpacked folder."""
    record = _newest(package, scratch, progress)
    archive = scratch / Path(record.file_name).name
    _remote(record, package.title, record.size or 0, progress).save(archive)
    if record.sha256 is None or sha256_of(archive) != record.sha256.hex():
        raise download_error(package.title, DAMAGED)
    with client_faults(package.title):
        extract(archive, scratch / "unpacked")
    return scratch / "unpacked"


def pick_files(
    package: Package, files: Mapping[str, Slice], scratch: Path, progress: Progress
) -> dict[str, bytes]:
    """Fetch a few files of a huge package, and check each."""
    total = sum(part.length for part in files.values())
    remote = _remote(_newest(package, scratch, progress), package.title, total, progress)
    contents = {}
    for name, part in files.items():
        content = part.unpack(remote.read(part.start, part.length, scratch / "archive"))
        if content is None:
            raise download_error(package.title, DAMAGED)
        contents[name] = content
    return contents


def _newest(package: Package, scratch: Path, progress: Progress) -> rattler.RepoDataRecord:
    progress("looking it up", 0, 0)
    with client_faults(f"{package.title} from {channel()}"):
        gateway = rattler.Gateway(cache_dir=scratch / "repodata")
        subdirs = [rattler.Subdir(package.subdir)]
        found = asyncio.run(gateway.query([channel()], subdirs, [package.spec], recursive=False))
    records = [record for subdir in found for record in subdir]
    if not records:
        raise download_error(package.title, f"the channel {channel()} has no {package.spec}")
    return max(records, key=lambda record: (record.version, record.build_number))


def _remote(
    record: rattler.RepoDataRecord, title: str, total: int, progress: Progress
) -> RemoteFile:
    done = 0

    def count(size: int) -> None:
        nonlocal done
        done += size
        progress("downloading", done, total if done <= total else record.size or 0)

    return RemoteFile(record.url, title, count)
