"""Emoji, other pictures and struck-out text. They are tokens, but the parser is not shown them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from semsim_prolog.parsing.tree import Words

_OTHERS = "•‣⁃↔⤴⤵◻◼◽◾〰〽"
_STRUCK_OR_UNUSUAL = re.compile(r"~~[^~]+~~|[^\w -~]")


def is_picture(character: str) -> bool:
    """Unassigned characters count, since they are emoji that are newer than Python's tables."""
    if character.isascii() or character == "°":
        return False
    return unicodedata.category(character) in ("So", "Sk", "Co", "Cn") or character in _OTHERS


def symbol_extents(text: str) -> list[tuple[int, int]]:
    """Where each struck-out passage and each run of pictures starts and ends."""
    extents: list[tuple[int, int]] = []
    for found in _STRUCK_OR_UNUSUAL.finditer(text):
        if _is_symbol(found[0]):
            start = (
                extents.pop()[0] if extents and extents[-1][1] == found.start() else found.start()
            )
            extents.append((start, found.end()))
    return extents


@contextmanager
def symbols_set_aside(texts: Sequence[Words]) -> Iterator[list[Words]]:
    """The texts without their symbols, which afterwards hang from the root, tagged SYM."""
    shown = [_without_symbols(words) for words in texts]
    yield shown
    for words, parsed in zip(texts, shown, strict=True):
        if parsed is not words:
            root = next(word for word in parsed if word.head is None)
            for position, word in enumerate(words):
                word.position = position
            for word in words:
                if _is_symbol(word.text):
                    word.lower = word.lemma = word.text.lower()
                    word.pos = word.tag = "SYM"
                    word.attach(root, "dep")


def _is_symbol(text: str) -> bool:
    return is_picture(text[0]) or (text.startswith("~~") and bool(text.strip("~")))


def _without_symbols(words: Words) -> Words:
    if all(word.text < "~" for word in words):  # Every symbol sorts after this.
        return words
    shown = [word for word in words if not _is_symbol(word.text)]
    if len(shown) in (1, len(words)):
        return words
    for position, word in enumerate(shown):
        if word is not shown[-1] and shown[position + 1].position > word.position + 1:
            word.space_after = shown[position + 1].text[0] not in ".,;:!?)"
        word.position = position
    return shown
