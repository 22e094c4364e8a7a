"""Fetching from the conda-forge channel, with no conda installed."""

import asyncio
import errno
import os
import shutil
import tarfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple, cast

import rattler
from rattler.package_streaming import extract

from semsim_prolog.runtime.cache import sha256_of
from semsim_prolog.runtime.download import download_error, open_download
from semsim_prolog.runtime.progress import Progress


class Package(NamedTuple):
    title: str
    spec: str
    subdir: str


class Member(NamedTuple):
    """Where a file of a package goes, and what it must hold."""

    target: Path
    sha256: str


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

    with _rattler_faults(title):
        asyncio.run(solve_and_install())


def unpack(package: Package, scratch: Path, progress: Progress) -> Path:
    """Fetch one package without its dependencies, check it, and return its unpacked folder."""
    record = _newest(package, scratch, progress)
    archive = scratch / Path(record.file_name).name
    with _open(record, package.title, record.size or 0, progress) as source:
        _save(source, archive)
    if record.sha256 is None or sha256_of(archive) != record.sha256.hex():
        raise download_error(package.title, "it was cut short or altered (wrong checksum)")
    with _rattler_faults(package.title):
        extract(archive, scratch / "unpacked")
    return scratch / "unpacked"


def pick_members(
    package: Package,
    members: Mapping[str, Member],
    expected_bytes: int,
    scratch: Path,
    progress: Progress,
) -> None:
    """Stream a few files out of a huge .tar.bz2 package, and stop after the last of them."""
    record = _newest(package, scratch, progress)
    wanted = dict(members)
    with _open(record, package.title, expected_bytes, progress) as source:
        try:
            with tarfile.open(fileobj=source, mode="r|bz2", bufsize=1 << 16) as archive:
                while wanted and (entry := archive.next()):
                    if entry.name in wanted and (content := archive.extractfile(entry)):
                        member = wanted.pop(entry.name)
                        _save(content, member.target)
                        if sha256_of(member.target) != member.sha256:
                            raise download_error(package.title, f"{entry.name} was altered")
        except tarfile.TarError as error:
            raise download_error(package.title, f"it was cut short or altered ({error})") from error
    if wanted:
        raise download_error(package.title, f"it ended before {min(wanted)}")


def _newest(package: Package, scratch: Path, progress: Progress) -> rattler.RepoDataRecord:
    progress("looking it up", 0, 0)
    with _rattler_faults(package.title):
        gateway = rattler.Gateway(cache_dir=scratch / "repodata")
        subdirs = [rattler.Subdir(package.subdir)]
        found = asyncio.run(gateway.query([channel()], subdirs, [package.spec], recursive=False))
    records = [record for subdir in found for record in subdir]
    if not records:
        raise download_error(package.title, f"the channel {channel()} has no {package.spec}")
    return max(records, key=lambda record: (record.version, record.build_number))


@contextmanager
def _open(
    record: rattler.RepoDataRecord, title: str, total: int, progress: Progress
) -> Iterator[IO[bytes]]:
    with open_download(
        record.url, title, lambda done: progress("downloading", done, total)
    ) as body:
        yield cast("IO[bytes]", body)  # its readers call only `read`


def _save(source: IO[bytes], target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as stream:
        shutil.copyfileobj(source, stream)


@contextmanager
def _rattler_faults(title: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # rattler's exceptions share no base class
        # It reports the system's errors only as text.
        for code in (errno.ENOSPC, errno.EDQUOT):
            if os.strerror(code) in str(error):
                raise OSError(code, os.strerror(code)) from error
        raise download_error(f"{title} from {channel()}", error) from error
