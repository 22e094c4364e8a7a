"""Keys: equal for texts that differ only in layout."""

import re
import unicodedata
from collections.abc import Iterable

from semsim_prolog.documents.markers import BRACKETED

_PLAIN = str.maketrans(
    {**dict.fromkeys('"‘’‚‛“”„‟«»`´ʼ', "'"), **dict.fromkeys("‐‑−", "-"), "…": "..."}
)
_HYPHEN = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])")
_DASH = re.compile(r"[-‒–—―]+")
_QUOTES = re.compile(r"'+([.,;:]*)")
_TOKEN = re.compile(r"\w+(?:[.,]\d+)*|\S")
_BLANK = re.compile("_{3,}")
_BETWEEN_SENTENCES = re.compile(rf"(?:^|[.,;:]( and| or)? )(?:{BRACKETED}|[•*–—-]) |[.;:](?!\d)")


def key_of(text: str) -> str:
    """Words, capitals and inner punctuation count. Spacing, hyphens within words, the styles of
    quotes and dashes, and the last stop do not."""
    text = _HYPHEN.sub("", unicodedata.normalize("NFC", text).translate(_PLAIN))
    text = _QUOTES.sub(r"\1'", _DASH.sub("-", _BLANK.sub(" ", text)))
    return " ".join(_TOKEN.findall(text)).rstrip(" .,;:")


def run_key(texts: Iterable[str]) -> str:
    """A looser key for consecutive sentences, which also ignores where they were divided."""
    return key_of(_BETWEEN_SENTENCES.sub(r"\1 ", " ".join(texts)))
