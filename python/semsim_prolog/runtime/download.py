"""Downloading a file or a part of one, so that a network fault is never taken for a disk fault."""

import errno
import http.client
import os
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

import certifi

from semsim_prolog.errors import SetupError

TIMEOUT_SECONDS = 120
DAMAGED = "it was cut short or altered (wrong checksum)"
_CHUNK_BYTES = 1 << 16
_DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EFBIG)


class RemoteFile:
    """The file at `url`, which messages call `title`. `on_read` is told each chunk's size."""

    def __init__(self, url: str, title: str, on_read: Callable[[int], object]) -> None:
        self._url = url
        self._title = title
        self._on_read = on_read
        self._trust = ssl.create_default_context()
        self._trust.load_verify_locations(certifi.where())  # some Pythons find no system roots

    def save(self, target: Path) -> None:
        with self._open({}) as response:
            self._save(response, target)

    def read(self, start: int, length: int, whole_copy: Path) -> bytes:
        """Some bytes. A server that sends only whole files is asked once, to fill `whole_copy`."""
        if not whole_copy.exists():
            with self._open({"Range": f"bytes={start}-{start + length - 1}"}) as response:
                if response.status == HTTPStatus.PARTIAL_CONTENT:
                    return b"".join(self._chunks(response))
                self._save(response, whole_copy)
        with whole_copy.open("rb") as stream:
            stream.seek(start)
            return stream.read(length)

    def _open(self, headers: dict[str, str]) -> http.client.HTTPResponse:
        request = urllib.request.Request(self._url, None, {"User-Agent": "semsim-prolog"} | headers)
        with self._network_faults():
            response: http.client.HTTPResponse = urllib.request.urlopen(
                request, timeout=TIMEOUT_SECONDS, context=self._trust
            )
        return response

    def _save(self, response: http.client.HTTPResponse, target: Path) -> None:
        with target.open("wb") as stream:
            stream.writelines(self._chunks(response))

    def _chunks(self, response: http.client.HTTPResponse) -> Iterator[bytes]:
        while True:
            with self._network_faults():
                chunk = response.read(_CHUNK_BYTES)
            if not chunk:
                return
            self._on_read(len(chunk))
            yield chunk

    @contextmanager
    def _network_faults(self) -> Iterator[None]:
        try:
            yield
        except (OSError, http.client.HTTPException) as error:
            cause = error.reason if type(error) is urllib.error.URLError else error
            raise download_error(self._title, cause) from error


@contextmanager
def client_faults(title: str) -> Iterator[None]:
    """Sort the errors of a library that both downloads and writes, and has no one error class."""
    try:
        yield
    except Exception as error:
        for code in _DISK_FAULTS:
            if os.strerror(code) in str(error):  # rattler reports the system's errors as text
                raise OSError(code, os.strerror(code)) from error
        raise download_error(title, error) from error


def download_error(title: str, cause: object) -> SetupError:
    reason = " ".join(str(cause).split()).rstrip(".")
    return SetupError(
        f"Could not download {title}: {reason}. "
        "Check the connection and run `semsim-prolog setup` again."
    )
