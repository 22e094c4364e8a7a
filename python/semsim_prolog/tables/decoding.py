"""From bytes in an unknown encoding to text, whole or in numbered lines."""

import io
import re
from collections.abc import Iterator
from typing import IO, NamedTuple

from semsim_prolog.errors import InputError
from semsim_prolog.tables.row import MAX_ROW_CHARACTERS, row_too_long

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SAMPLE_BYTES = 2**16
# chardet calls a short file binary for one control character, such as a colour code or Ctrl-Z.
_CONTROL_AMID_TEXT = re.compile(rb"(?<=[\t\r\n -\xff]{3})[\x00-\x08\x0e-\x1f]")
_UNDECODED = re.compile("[\udc80-\udcff]")


class Content(NamedTuple):
    """A file's detected type. `encoding` is None for a binary file."""

    encoding: str | None
    media_type: str | None


def detect_content(stream: IO[bytes]) -> Content:
    """Detect from the bytes that end with the first non-ASCII line.

    chardet buffers all that it examines, and in a large table that line may be the last.
    """
    import chardet

    stream.seek(0)
    while (line := stream.readline(_SAMPLE_BYTES)) and line.isascii():
        pass
    end = stream.tell() + -stream.tell() % 4  # so as not to split a UTF-32 character
    start = stream.seek(max(0, end // _SAMPLE_BYTES - 1) * _SAMPLE_BYTES)
    sample = _CONTROL_AMID_TEXT.sub(b" ", stream.read(end - start))
    found = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)
    return Content(found["encoding"], found["mime_type"])


def decode_text(name: str, content: bytes, encoding: str | None = None) -> str:
    """Decode a whole file, keeping its line endings."""
    stream = io.BytesIO(content)
    encoding = encoding or detect_content(stream).encoding
    if encoding is None:
        raise InputError(f"{name} is not a text file. Save it as plain text in UTF-8.")
    return "".join(line for _, line in read_lines(name, stream, encoding))


def read_lines(name: str, stream: IO[bytes], encoding: str) -> Iterator[tuple[int, str]]:
    """Each line with its number and its line end, from the start of the stream."""
    try:
        # Undecodable bytes are let through, so that the error can name their line.
        text = io.TextIOWrapper(
            io.BufferedReader(_Cursor(stream)), encoding, errors="surrogateescape", newline=""
        )
        for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_CHARACTERS + 1), ""), 1):
            if len(line) > MAX_ROW_CHARACTERS:
                raise row_too_long(name, number)
            if not line.isascii() and _UNDECODED.search(line):
                raise InputError(
                    f"{name}, line {number}: the text is not valid {encoding}. "
                    "Save the file as UTF-8, or name its encoding with --encoding."
                )
            # Concatenated files have byte order marks inside, and DOS files end in Ctrl-Z.
            if line != "\x1a":
                yield number, line.lstrip("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise InputError(f"Cannot read {name} as {encoding}: {error}.") from error


class _Cursor(io.RawIOBase):
    """A view of a stream with its own position, so that several readers can share the stream."""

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
