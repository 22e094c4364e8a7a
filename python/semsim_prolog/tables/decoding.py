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
_CONTROL_AMID_TEXT = re.compile(rb"[\x00-\x08\x0e-\x1f](?<=[\t\r\n -\xff]{3}.)")
# Concatenated files have byte order marks inside, and DOS files end in Ctrl-Z.
_STRAY_MARKS = re.compile(r"\ufeff(?<![^\r\n].)\ufeff*|\x1a\Z")
_UNDECODED = re.compile("[\udc80-\udcff]")


class Content(NamedTuple):
    """A file's detected type. `encoding` is None for a binary file."""

    encoding: str | None
    media_type: str | None


def detect(content: bytes) -> Content:
    import chardet

    found = chardet.detect(
        _CONTROL_AMID_TEXT.sub(b" ", content),
        max_bytes=len(content) + 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )
    return Content(found["encoding"], found["mime_type"])


def decode_text(name: str, content: bytes, advice: str = "Save it as plain text in UTF-8.") -> str:
    """A whole file, with its line endings. `advice` is for a file that is not text."""
    encoding, media_type = detect(content)
    if encoding is None:
        raise InputError(f"{name} is not a text file, but {media_type}. {advice}")
    try:
        return _STRAY_MARKS.sub("", content.decode(encoding))
    except UnicodeError as error:
        raise InputError(
            f"{name} is damaged, or in an unknown encoding. Save it as UTF-8."
        ) from error


def detect_streamed(stream: IO[bytes]) -> Content:
    """Detect from the bytes that end with the first non-ASCII line.

    chardet holds all that it examines in memory, and in a large table that line may be the last.
    """
    stream.seek(0)
    while (line := stream.readline(_SAMPLE_BYTES)) and line.isascii():
        pass
    end = stream.tell() + -stream.tell() % 4  # so as not to split a UTF-32 character
    start = stream.seek(max(0, end // _SAMPLE_BYTES - 1) * _SAMPLE_BYTES)
    return detect(stream.read(end - start))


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
