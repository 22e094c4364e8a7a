import bz2
import hashlib
import random
import zipfile
from pathlib import Path

import pytest

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime import nltk_data
from semsim_prolog.runtime.nltk_data import Corpus, Slice
from semsim_prolog.runtime.progress import no_progress

BLOCK_MARK = f"{0x314159265359:048b}"
NOISE = random.Random(1).randbytes(750_000)
FILES = {"spans_blocks": NOISE[250_000:400_000], "small": NOISE[700_000:700_100]}


def slice_of(archive, content):
    """Where `content` lies in `archive`, found from the marks that start bzip2's blocks."""
    bits, place = f"{int.from_bytes(archive):b}".zfill(8 * len(archive)), 0
    blocks = []  # each one's first bit, and the bytes that unpack before it
    while (place := bits.find(BLOCK_MARK, place + 1)) > 0:
        blocks.append((place, len(unpack_start(archive[: place // 8 + 4]))))
    offset = bz2.decompress(archive).index(content)
    first_bit, before = max(block for block in blocks if block[1] <= offset)
    end = min((bit for bit, at in blocks if at >= offset + len(content)), default=len(bits))
    checksum = hashlib.sha256(content).hexdigest()
    return Slice(first_bit, (end - first_bit) // 8 + 8, offset - before, len(content), checksum)


def unpack_start(packed):
    decompressor = bz2.BZ2Decompressor()
    return decompressor.decompress(packed) + b"".join(
        iter(lambda: decompressor.decompress(b""), b"")
    )


@pytest.fixture
def archive(channel):
    return channel.publish("linux-64", "nltk_data", "2022.05.27", "ha770c72_0", {"all": NOISE})


@pytest.fixture(scope="module")
def slices():
    return {}


@pytest.fixture
def corpus(archive, slices, tmp_path, monkeypatch):
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    if not slices:
        slices.update({name: slice_of(archive, content) for name, content in FILES.items()})
    return Corpus("toy", "toy-1", "The toy corpus", slices)


def install(corpus):
    nltk_data.install(corpus, no_progress)
    return {name: Path(nltk_data.check(corpus), name).read_bytes() for name in FILES}


def save_zip(root, files):
    Path(root, "corpora").mkdir(parents=True)
    with zipfile.ZipFile(Path(root, "corpora", "toy.zip"), "w") as saved:
        for name, content in files.items():
            saved.writestr(f"toy/{name}", content)


def test_only_the_blocks_that_hold_the_files_are_fetched(channel, archive, corpus):
    assert any(file.first_bit % 8 for file in corpus.files.values())
    assert install(corpus) == FILES
    assert sum(channel.sent) < len(archive) / 2


def test_a_server_without_ranges_sends_the_archive_once(channel, archive, corpus, left_in_cache):
    channel.ranges = False
    assert install(corpus) == FILES
    assert channel.sent == [len(archive)]
    assert left_in_cache() == ["toy-1"]


def test_a_spoiled_download_leaves_nothing(channel, corpus, spoil, left_in_cache):
    channel.spoil = spoil
    with pytest.raises(SetupError, match=r"Could not download http.*nltk_data"):
        install(corpus)
    assert left_in_cache() == []


def test_nltks_copy_saves_the_download(channel, corpus, tmp_path):
    save_zip(tmp_path, FILES)
    assert install(corpus) == FILES
    assert channel.sent == []


def test_nltks_copy_of_another_edition_is_passed_over(channel, corpus, tmp_path):
    save_zip(tmp_path, FILES | {"small": b"revised"})
    assert install(corpus) == FILES
    assert channel.sent


def test_a_mirror_in_a_folder_serves(channel, corpus, tmp_path, monkeypatch):
    mirror = tmp_path / "Zoë's mirror"
    for path, body in channel.files.items():
        (file := mirror / path.removeprefix("/channel/")).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(body)
    monkeypatch.setenv("SEMSIM_CHANNEL", str(mirror))
    assert install(corpus) == FILES
