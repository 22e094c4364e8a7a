"""WordNet's database and the RTE-3 corpus, from the user's NLTK data or conda-forge's copy."""

import bz2
import hashlib
import os
import tomllib
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from semsim_prolog.runtime.cache import build_in_cache, cached, verified
from semsim_prolog.runtime.download import DAMAGED, downloading
from semsim_prolog.runtime.progress import Progress
from semsim_prolog.runtime.resources import DATA_DIR


class Slice(NamedTuple):
    """Where one file lies in a huge .tar.bz2. data/nltk_data.toml explains the fields."""

    first_bit: int
    length: int
    skip: int
    size: int
    sha256: str

    def holds(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256

    def unpack(self, packed: bytes) -> bytes:
        """bzip2's blocks are independent: aligned to a byte and given a header, they unpack."""
        aligned = (int.from_bytes(packed) << self.first_bit % 8).to_bytes(len(packed) + 1)[1:]
        with suppress(OSError):
            unpacked = bz2.BZ2Decompressor().decompress(b"BZh9" + aligned, self.skip + self.size)
            if self.holds(content := unpacked[self.skip :]):
                return content
        raise ValueError(DAMAGED)


class Corpus(NamedTuple):
    """`name` is NLTK's, and `entry` the cache's."""

    name: str
    entry: str
    title: str
    files: dict[str, Slice]


_TABLE = tomllib.loads((DATA_DIR / "nltk_data.toml").read_text(encoding="utf-8"))
WORDNET, RTE = (
    Corpus(name, entry, title, {file: Slice(*place) for file, place in _TABLE[name].items()})
    for name, entry, title in [("wordnet", "wordnet-3.0", "WordNet 3.0"), ("rte", "rte-3", "RTE-3")]
)


def wordnet_dir() -> Path:
    """The folder with `data.noun` and the rest of the database."""
    return cached(WORDNET.entry, WORDNET.title)


def check(corpus: Corpus) -> str:
    return str(verified(corpus.entry, corpus.title))


def install(corpus: Corpus, progress: Progress) -> None:
    def build(folder: Path) -> None:
        for name, content in (_own_copy(corpus) or _fetch(corpus, folder.parent, progress)).items():
            (folder / name).write_bytes(content)

    build_in_cache(corpus.entry, build, replace=True)


def _own_copy(corpus: Corpus) -> dict[str, bytes] | None:
    """Another edition would change scores, so a copy must match the checksums too."""
    roaming = os.environ.get("APPDATA")  # NLTK's place on Windows
    usual = ["~/nltk_data", roaming and f"{roaming}/nltk_data"]
    for root in filter(None, [*os.environ.get("NLTK_DATA", "").split(os.pathsep), *usual]):
        folder = Path(root, "corpora", corpus.name).expanduser()
        with suppress(OSError, KeyError, zipfile.BadZipFile, zlib.error):
            place = folder if folder.is_dir() else zipfile.Path(f"{folder}.zip", f"{corpus.name}/")
            files = {name: (place / name).read_bytes() for name in corpus.files}
            if all(corpus.files[name].holds(content) for name, content in files.items()):
                return files
    return None


def _fetch(corpus: Corpus, scratch: Path, progress: Progress) -> dict[str, bytes]:
    from semsim_prolog.runtime import conda

    # The package is only data, so its linux-64 build serves every platform.
    url = conda.find(_TABLE["package"], "linux-64", scratch, progress).url
    total, done, files = sum(part.length for part in corpus.files.values()), 0, {}
    with downloading(url):
        for name, part in corpus.files.items():
            progress("downloading", done, total)
            files[name] = part.unpack(conda.read(url, part.first_bit // 8, part.length, scratch))
            done += part.length
    return files
