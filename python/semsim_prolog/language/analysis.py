"""From words to dependency trees."""

from __future__ import annotations

from collections.abc import Sequence

from semsim_prolog.language.morphology import describe
from semsim_prolog.language.parser import Parse, Request, parse
from semsim_prolog.language.tree import Words


def analyse(texts: Sequence[Words]) -> list[list[str]]:
    """Give each word its tag, lemma and head. Returns each text's warnings."""
    for words, found in zip(texts, parse([Request(words, {}) for words in texts]), strict=True):
        _adopt(words, found)
    return [[] for _ in texts]


def _adopt(words: Words, found: Parse) -> None:
    for word in words:
        word.children = []
    for word, tag, dep, head in zip(words, found.tags, found.deps, found.heads, strict=True):
        word.lower, word.tag, word.dep = word.text.lower(), tag, dep
        word.head = None if head == word.position else words[head]
        if word.head is not None:
            word.head.children.append(word)
    for word in words:
        describe(word)
