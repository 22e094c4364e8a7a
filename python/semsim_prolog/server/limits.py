"""The service's limits, and the exception that becomes an HTTP error."""

from dataclasses import dataclass

MEGABYTE = 2**20
MAX_PAIR_BYTES = 2 * MEGABYTE
MAX_DOCUMENT_BYTES = 25 * MEGABYTE
# The total for all requests that are arriving, waiting or running.
MAX_HELD_BYTES = 256 * MEGABYTE
MAX_PAIRS = 1000
MAX_SOURCES = 100


@dataclass(frozen=True, slots=True)
class Limits:
    """A request has `seconds` to arrive, as many to wait for a worker, and as many to run."""

    seconds: float
    queue: int


class Refusal(Exception):
    """An answer other than 200. `cause` is for programs, and `message` for people."""

    def __init__(self, status: int, cause: str, message: str) -> None:
        super().__init__(status, cause, message)
        self.status, self.cause, self.message = status, cause, message


def busy(why: str) -> Refusal:
    return Refusal(503, "busy", f"The server is busy: {why}. Try again shortly.")
