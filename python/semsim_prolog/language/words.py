"""From normalised text to the words that the parser is given."""

from __future__ import annotations

from semsim_prolog.language.normalising import Normalised
from semsim_prolog.language.parser import split_words
from semsim_prolog.language.tree import Node

_PREFIXES = frozenset(
    ("anti", "co", "de", "dis", "e", "ex", "mis", "non", "pre", "re", "semi", "t", "un", "x")
)
_APOSTROPHE_LEFT_OUT = {"nt": "n't", "ve": "'ve", "re": "'re", "ll": "'ll", "m": "'m", "s": "'s"}
# spaCy would split these into a pronoun and a contraction.
_WHOLE_WORDS = frozenset(("id", "wed", "shed", "hed", "ima"))


def words_of(normalised: Normalised) -> list[Node]:
    """The last word is always the final stop, which may have no width in the original."""
    text, starts, ends = normalised
    words: list[Node] = []
    for start, end in _mended(text, split_words(text)):
        word = text[start:end]
        if words and not words[-1].space_after and words[-1].text.isalpha():
            word = _APOSTROPHE_LEFT_OUT.get(word.lower(), word)
        words.append(
            Node(word, starts[start], ends[end - 1], text[end : end + 1] == " ", len(words))
        )
    if words[-1].text not in (".", "?"):
        words.append(Node(text[-1], words[-1].end, words[-1].end, False, len(words)))
    return words


def _mended(text: str, pieces: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Keep "non-toxic" and "id" whole, and part a lone letter from the final stop."""
    mended: list[tuple[int, int]] = []
    for start, end in pieces:
        if mended and mended[-1][1] == start:
            if text[mended[-1][0] : end].lower() in _WHOLE_WORDS:
                start = mended.pop()[0]
            elif text[start - 1] == "-" and text[start].isalpha() and len(mended) > 1:
                prefix_start = mended[-2][0]
                if text[prefix_start : start - 1].lower() in _PREFIXES:
                    start = prefix_start
                    del mended[-2:]
        mended.append((start, end))
    start, end = mended[-1]
    if end - start > 1 and "." not in text[start : end - 1]:
        mended[-1:] = [(start, end - 1), (end - 1, end)]
    return mended
