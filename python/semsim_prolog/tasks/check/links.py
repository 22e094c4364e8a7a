"""The addresses behind a text's links, which must be in a source."""

from __future__ import annotations

import re
from collections.abc import Sequence
from urllib.parse import unquote

from semsim_prolog.documents import Document, as_written
from semsim_prolog.tasks.check.findings import Claim

_HOST = re.compile(r"\w@\w|://|\bwww\.|\w\.(?:com|org|net|edu|gov|io|co)\b")
_OPTION = re.compile(r"(?<![\w-])--[a-z][\w-]+")


def unsourced_links(text: Document, sources: Sequence[Document]) -> list[Claim]:
    """A claim for each address that no source has, whatever the words that link to it."""
    links = [(s, link) for s in text.sentences for link in s.links if link.address[:1] != "#"]
    known = _addresses(sources) if links else set()
    return [
        Claim(sentence.place, link.address, "unsupported", None, 0.0, missing=(sentence.place,))
        for sentence, link in links
        if _plain(link.address) not in known
    ]


def written_addresses(text: str) -> set[str]:
    """And a command's options, which are no less exact."""
    found = {_plain(key).casefold() for *_, key in as_written(text) if _HOST.search(key)}
    return found.union(_OPTION.findall(text))


def _addresses(sources: Sequence[Document]) -> set[str]:
    linked = (link.address for each in sources for s in each.sentences for link in s.links)
    written = (word for each in sources for word in each.text.split() if "." in word[:-1])
    return {*map(_plain, linked), *map(_plain, written), *(each.file or "" for each in sources)}


def _plain(address: str) -> str:
    address = unquote(address).strip("<>()[]\"'“”.,;:!?").removeprefix("mailto:")
    return address.rpartition("://")[2].removeprefix("www.").rstrip("/")
