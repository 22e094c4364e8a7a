"""From bytes in an unknown encoding to numbered lines."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import IO

from semsim_prolog.errors import InputError
from semsim_prolog.tables.row import MAX_ROW_CHARACTERS, row_too_long

WINDOWS = "windows-1252"

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x19]")
# Undecodable bytes become these, so that the error can name their line.
_UNDECODED = re.compile("[\udc00-\udcff]")
_BLOCK = 2**20


def _mark_undecoded(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return "\udc00", error.end


codecs.register_error("semsim-mark", _mark_undecoded)


def detect_encoding(name: str, stream: IO[bytes]) -> str:
    """UTF-8, UTF-16 or UTF-32 where the bytes show it, and otherwise Windows-1252."""
    stream.seek(0)
    head = stream.read(4096)
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) < len(head) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    if len(_CONTROL_BYTE.findall(head)) > max(16, len(head) / 20):
        raise InputError(f"{name} is not a text file. Save it as CSV, TSV, XLSX or JSON Lines.")
    return "utf-8" if _is_mostly_utf8(stream) else WINDOWS


def _is_mostly_utf8(stream: IO[bytes]) -> bool:
    """Reads it all, since a file's first accent may be on its last line."""
    stream.seek(0)
    decoder = codecs.getincrementaldecoder("utf-8")("semsim-mark")
    undecoded = beyond_ascii = 0
    while True:
        block = stream.read(_BLOCK)
        text = decoder.decode(block, final=not block)
        undecoded += text.count("\udc00")
        beyond_ascii += len(text) - len(text.encode("ascii", "ignore"))
        if not block:
            return undecoded <= beyond_ascii - undecoded


def read_lines(name: str, stream: IO[bytes], encoding: str) -> Iterator[tuple[int, str]]:
    """Each line with its number and its line end, from the start of the stream."""
    try:
        text = io.TextIOWrapper(
            io.BufferedReader(_Cursor(stream)), encoding, errors="semsim-mark", newline=""
        )
        for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_CHARACTERS + 1), ""), 1):
            if len(line) > MAX_ROW_CHARACTERS:
                raise row_too_long(name, number)
            if not line.isascii() and _UNDECODED.search(line):
                raise InputError(
                    f"{name}, line {number}: the text is not valid {encoding}. "
                    "Save the file as UTF-8, or name its encoding with --encoding."
                )
            # Joined files have a byte order mark in the middle, and DOS files end in Ctrl-Z.
            if line != "\x1a":
                yield number, line.lstrip("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise InputError(f"Cannot read {name} as {encoding}: {error}.") from error


class _Cursor(io.RawIOBase):
    """A reading position of its own, so that passes over one stream don't disturb each other."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._position = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "memoryview") -> int:  # type: ignore[override]
        self._stream.seek(self._position)
        block = self._stream.read(len(buffer))
        buffer[: len(block)] = block
        self._position += len(block)
        return len(block)
