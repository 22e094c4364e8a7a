"""Keys and heads as words, however they are spelt."""

import re
from functools import lru_cache
from unicodedata import normalize

_JOINER = re.compile(r"_|(?<=[^\W\d])-(?=\w)|(?<=\w)-(?=[^\W\d])|(?<=[^\W\d]{2})\.(?=[^\W\d]{2})")
_HUMP = re.compile(
    r"""(?<=\w[a-z])(?=[A-Z])|(?<=\d)(?=[A-Z][a-z]{2})       # userID, but not iPhone or kWh
    | (?<=[A-Z]{2})(?=[A-Z](?!s(?![a-z]))[a-z])              # SSOEnabled, but not URLs
    | (?<=[a-z]{2})(?=\d)                                    # address1, but not Q1 or CO2""",
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def words_of(key: str) -> str:
    """A key that has spaces is in words already, so the capitals of "PayPal fee" part nothing."""
    key = normalize("NFC", key).strip().removesuffix(":")
    parted = key if " " in key else _HUMP.sub(" ", key)
    return " ".join(_JOINER.sub(" ", parted).lower().split())
