"""What only some formats keep, and is compared only where both versions' do."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import PurePath
from urllib.parse import unquote

from semsim_prolog.documents import Document, Sentence
from semsim_prolog.documents.document import Link
from semsim_prolog.tasks.diff.changes import Row

_SCHEMES = ("https://", "http://", "mailto:", "tel:")
_SECTION_NUMBER = re.compile(r"^#(?:(?:\d+|[a-z])-)+(?=[a-z])")


def is_only_furniture(row: Row, versions: Sequence[Document]) -> bool:
    """Whether `row` is a header or footer with no partner, where one version has no pages."""
    is_alone = not (row.old and row.new) and row.is_running
    return is_alone and not all(each.has_pages for each in versions)


class Links:
    def __init__(self, old: Document, new: Document) -> None:
        suffixes = {PurePath(each.file or "").suffix.lower() for each in (old, new)}
        is_typed = {old.format, new.format} == {"text", "markdown"} and len(suffixes) == 1
        self._is_one_format = old.format == new.format or is_typed
        self._are_kept = self._is_one_format or all(map(_keeps_links, (old, new)))

    def difference(self, row: Row) -> str | None:
        if not self._are_kept:
            return None
        words = [{link.words for each in side for link in each.links} for side in row[:2]]
        old, new = (self._addresses(side, words[0] & words[1]) for side in row[:2])
        if old == new:
            return None
        gone, come = [each for each in old if each not in new], [e for e in new if e not in old]
        if gone and come:
            return f"a link to {gone[0]} now leads to {come[0]}"
        if gone or come:
            return f"a link to {(gone or come)[0]} was {'removed' if gone else 'added'}"
        return "its links have changed places"

    def _addresses(self, sentences: Sequence[Sentence], kept_words: set[str]) -> list[str]:
        def counts(link: Link) -> bool:
            if link.address.startswith("#"):  # a renumbered reference takes its link with it
                return self._is_one_format and link.words in kept_words
            is_shown = _plain(link.address) in (_plain(link.words), f"www.{_plain(link.words)}")
            return not is_shown and (self._is_one_format or link.address.startswith(_SCHEMES))

        links = (link for each in sentences for link in each.links if counts(link))
        return [each for each, _ in groupby(map(self._target, links))]

    def _target(self, link: Link) -> str:
        address = _SECTION_NUMBER.sub("#", unquote(link.address).rstrip("/"))
        return address if self._is_one_format else address.replace("://www.", "://")


def _keeps_links(document: Document) -> bool:
    """Many a PDF is printed without them."""
    if document.format == "pdf":
        return any(each.links for each in document.contents)
    return document.format != "text"


def _plain(address: str) -> str:
    address = "".join(unquote(address).split()).strip("<>")
    for scheme in _SCHEMES:
        address = address.removeprefix(scheme)
    return address.rstrip("/.")
