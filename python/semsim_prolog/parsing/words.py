"""From normalised text to the words that the parser is given."""

import re
from collections.abc import Sequence
from itertools import accumulate

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.parser import split_words
from semsim_prolog.parsing.rewriting import Normalised
from semsim_prolog.parsing.symbols import symbol_extents
from semsim_prolog.parsing.tree import Node

_PREFIXES = frozenset(
    ("anti", "co", "de", "dis", "e", "ex", "mis", "non", "pre", "re", "semi", "t", "un", "x")
)
# By their letters, since "doesnt" and "DOESN'T" are written too.
_CONTRACTIONS = {
    ending.replace("'", ""): ending for ending in ("n't", "'ve", "'re", "'ll", "'m", "'s", "'d")
}
# spaCy would split these into a pronoun and a contraction.
_WHOLE_WORDS = frozenset(("id", "wed", "shed", "hed", "ima"))
# spaCy keeps "-$5" whole, and the parser then sees no money.
_SIGNED_MONEY = re.compile(r"-(?=[$£€¥]\d)")


def words_of(normalised: Normalised) -> list[Node]:
    """The last word is always the final stop, which may have no width in the original."""
    text, starts, ends = normalised
    apart = symbol_extents(text) + [sign.span() for sign in _SIGNED_MONEY.finditer(text)]
    rest = text
    for start, end in apart:
        rest = rest[:start] + " " * (end - start) + rest[end:]
    return _words(text, sorted(_mended(rest, split_words(rest)) + apart), starts, ends)


def given_words(pieces: Sequence[str]) -> list[Node]:
    """One word for each piece, which may end in a space, and a final stop if there is none."""
    text = "".join(pieces)
    starts = accumulate(map(len, pieces), initial=0)
    extents = [(at, at + len(piece.rstrip())) for at, piece in zip(starts, pieces, strict=False)]
    return _words(text.rstrip(), extents, range(len(text)), range(1, len(text) + 1))


def _words(
    text: str, extents: list[tuple[int, int]], starts: Sequence[int], ends: Sequence[int]
) -> list[Node]:
    words: list[Node] = []
    for start, end in extents:
        word = text[start:end]
        if words and not words[-1].space_after and words[-1].text.isalpha():
            word = _CONTRACTIONS.get(word.lower().replace("'", ""), word)
        words.append(
            Node(word, starts[start], ends[end - 1], text[end : end + 1] == " ", len(words))
        )
    if words[-1].text not in (".", "?", "!"):
        words.append(
            Node("?" if text[-1] == "?" else ".", words[-1].end, words[-1].end, False, len(words))
        )
    return words


def _is_one_word(first: str, second: str) -> bool:
    if first in _PREFIXES:
        return True
    solid = first + second
    return solid.isalpha() and any(wordnet().base_forms(solid, pos) for pos in "na")


def _mended(text: str, pieces: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Keep "non-toxic", "key-board" and "id" whole, and part a lone letter from the final stop."""
    mended: list[tuple[int, int]] = []
    for start, end in pieces:
        if mended and mended[-1][1] == start:
            if text[mended[-1][0] : end].lower() in _WHOLE_WORDS:
                start = mended.pop()[0]
            elif text[start - 1] == "-" and text[start].isalpha() and len(mended) > 1:
                prefix_start = mended[-2][0]
                if _is_one_word(text[prefix_start : start - 1].lower(), text[start:end].lower()):
                    start = prefix_start
                    del mended[-2:]
        mended.append((start, end))
    start, end = mended[-1]
    if end - start > 1 and "." not in text[start : end - 1]:
        mended[-1:] = [(start, end - 1), (end - 1, end)]
    return mended
