"""One message for a failed download, whichever library made it."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from semsim_prolog.errors import SetupError

DAMAGED = "it was cut short or altered (wrong checksum)"
RETRIES = 2
TRY_AGAIN = "Check the connection and run `semsim-prolog setup` again."


@contextmanager
def downloading(address: str, remedy: str = TRY_AGAIN) -> Iterator[None]:
    """Report a failed download by its root cause. A disk error stays an `OSError`."""
    earlier = sys.exception()
    try:
        yield
    except Exception as error:  # no library has one class for its errors
        first: BaseException = error
        while (cause := _cause(first)) and cause is not earlier:
            first = cause
        reason = " ".join(str(first).split()).rstrip(".") or type(first).__name__
        for code in (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EFBIG):
            if os.strerror(code) in reason:  # rattler reports the system's errors as text
                raise OSError(code, os.strerror(code)) from error
        reason = reason.removesuffix(f" for url: {address}")
        message = f"Could not download {address}: {reason}. {remedy}"
        # An address may hold a password, or a channel's token.
        raise SetupError(re.sub(r"(?<=//)[^/\s]+@|(?<=/)t/[^/\s]+/", "", message)) from error


def _cause(error: BaseException) -> BaseException | None:
    return error.__cause__ if error.__suppress_context__ else error.__context__
