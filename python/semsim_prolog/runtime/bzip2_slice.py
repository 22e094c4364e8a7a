"""Reading one file from the middle of a huge .tar.bz2, without what comes before it.

bzip2 compresses in blocks that stand alone, though a block may start at any bit. Shifted to a
byte boundary and given a header, a run of blocks is a stream of its own.
"""

import bz2
import hashlib
from typing import NamedTuple

_STREAM_HEADER = b"BZh9"


class Slice(NamedTuple):
    """Blocks start at the archive's `first_bit`, and lie in `length` bytes from that bit's byte.

    They unpack to `skip` bytes of other things, and then the file's `size` bytes.
    """

    first_bit: int
    length: int
    skip: int
    size: int
    sha256: str

    @property
    def start(self) -> int:
        return self.first_bit // 8

    def holds(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256

    def unpack(self, packed: bytes) -> bytes | None:
        """The file, from the archive's bytes at `start`. None if they were cut or altered."""
        aligned = (int.from_bytes(packed) << self.first_bit % 8).to_bytes(len(packed) + 1)[1:]
        try:
            unpacked = bz2.BZ2Decompressor().decompress(
                _STREAM_HEADER + aligned, max_length=self.skip + self.size
            )
        except OSError:
            return None
        content = unpacked[self.skip :]
        return content if self.holds(content) else None
