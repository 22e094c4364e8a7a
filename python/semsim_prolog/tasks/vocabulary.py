"""The words of a text that carry its content, in a form that inflection does not change."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from semsim_prolog.lexicon.frequencies import surprisal
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.vocabulary import function_words

_WORD = re.compile(
    # A number in a formula, or before a glyph that was not read, is not that number.
    r"((?:√\(?|\w\^)?\d+(?:[.,]\d+)*(?:\^-?\w+|[*/][nxyz]\b| ?\ufffd)?)(?:st|nd|rd|th)?"
    r"|((?:[A-Z]\.){2,}|[^\W\d_]+)(?:['’][^\W\d_]+)?"
)
_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_SMALL_NUMBERS.split())}
_LARGE_NUMBER = re.compile(r"\w{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty")
_SENSES = 3
_LONGEST_KEPT = 2000


class Word(NamedTuple):
    stem: str
    start: int
    end: int


def content_words(text: str) -> list[Word]:
    words = (Word(_stem(found[1] or found[2]), *found.span()) for found in _WORD.finditer(text))
    return [word for word in words if word.stem]


def stems(text: str) -> set[str]:
    return set(_recent_stems(text) if len(text) < _LONGEST_KEPT else _stems(text))


def _stems(text: str) -> tuple[str, ...]:
    return tuple(word.stem for word in content_words(text))


_recent_stems = lru_cache(maxsize=2**10)(_stems)


def stem_of(word: str) -> str:
    """Empty for a function word or a mark."""
    return _stem(word) if word[:1].isalnum() else ""


def is_numeral(stem: str) -> bool:
    return stem[0].isdigit() or bool(_LARGE_NUMBER.fullmatch(stem))


def weight(stem: str) -> float:
    """From 0 to 1 with its rarity. Any number is rare."""
    return 1.0 if stem[0].isdigit() else max(0.0, surprisal(stem)) / surprisal("")


@lru_cache(maxsize=2**14)
def kin(stem: str) -> frozenset[str]:
    """The word, its synonyms in its commonest senses, and the words made from it."""
    index = wordnet()
    found = {stem}
    for pair in (title.split("_") for title in word_class("short_title")):
        found.update(pair * (stem in map(_stem, pair)))
    for pos in "nvar":
        for synset in index.senses(stem, pos)[:_SENSES]:
            found.update(index.words(synset))
            for link in ("derivation", "pertainym"):
                found.update(word for _, word in index.word_links(synset, stem, link))
    return frozenset(filter(None, map(_stem, found)))


@lru_cache(maxsize=2**16)
def _stem(word: str) -> str:
    """Empty for a function word."""
    if word[-1].isdigit() or word[0].isdigit():
        return word.replace(",", "")
    letters = unicodedata.normalize("NFKD", word.casefold().replace(".", ""))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if plain in _DIGITS:
        return _DIGITS[plain]
    if plain in function_words() and not (word.isupper() and len(word) > 1):
        return ""
    forms = [form for pos in "vna" for form in wordnet().base_forms(plain, pos) if len(form) > 2]
    return min(forms, key=len, default=plain)
