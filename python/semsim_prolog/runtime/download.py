"""Reading an address as a stream, so that a network fault is never taken for a disk fault."""

import http.client
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import certifi

from semsim_prolog.errors import SetupError

TIMEOUT_SECONDS = 120


class Download:
    """The body of a response, counted as it is read."""

    def __init__(
        self, title: str, response: http.client.HTTPResponse, on_read: Callable[[int], None]
    ) -> None:
        self._title = title
        self._response = response
        self._on_read = on_read
        self._done = 0

    def read(self, size: int) -> bytes:
        with _network_faults(self._title):
            chunk = self._response.read(size)
        self._done += len(chunk)
        self._on_read(self._done)
        return chunk


@contextmanager
def open_download(url: str, title: str, on_read: Callable[[int], None]) -> Iterator[Download]:
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())  # some builds of Python find no system roots
    request = urllib.request.Request(url, headers={"User-Agent": "semsim-prolog"})
    with _network_faults(title):
        response = urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS, context=trust)
    with response:
        yield Download(title, response, on_read)


def download_error(title: str, cause: object) -> SetupError:
    reason = " ".join(str(cause).split()).rstrip(".")
    return SetupError(
        f"Could not download {title}: {reason}. "
        "Check the connection and run `semsim-prolog setup` again."
    )


@contextmanager
def _network_faults(title: str) -> Iterator[None]:
    try:
        yield
    except (OSError, http.client.HTTPException) as error:
        wraps_cause = type(error) is urllib.error.URLError
        raise download_error(title, error.args[0] if wraps_cause else error) from error
