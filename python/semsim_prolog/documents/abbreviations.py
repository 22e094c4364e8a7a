"""Whether a word before a stop may be an abbreviation, judged by its spelling and its rarity.

No list of abbreviations is complete. A short name is taken for one too, since two sentences read
as one lose little, while half a sentence may assert what the whole denies.
"""

import re
from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache

from semsim_prolog.lexicon.frequencies import frequency, known_words
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, wordnet

_SHORT, _LONGEST = 4, 7
# Shares of running text. Hardly any abbreviation with a vowel is as frequent as the first.
_COMMON, _FAMILIAR = 2e-5, 1e-6
_USUAL_ENDING = 5
_CONSONANTS = "bcdfghjklmnpqrstvwxz"
_VOWEL = re.compile("[aeiouy]")


@lru_cache(maxsize=2**14)
def looks_abbreviated(written: str) -> bool:
    word = written.lower()
    if not (word.isascii() and word.isalpha()) or len(word) > _LONGEST:
        return False
    if not _VOWEL.search(word):
        return True
    if frequency(word) >= _COMMON:
        return False
    if len(word) <= _SHORT and (written[0].isupper() or len(word) < _SHORT - 1):
        return not _is_in_use(word)
    if any(wordnet().base_forms(word, pos) for pos in PARTS_OF_SPEECH):
        return len(word) <= _SHORT and _is_clipped(word) and not _is_in_use(word)
    return _is_clipped(word) or _has_odd_ending(word)


def is_only_adverb(word: str) -> bool:
    """Such a word is no part of a name."""
    return [pos for pos in PARTS_OF_SPEECH if wordnet().base_forms(word, pos)] == ["r"]


def _is_in_use(word: str) -> bool:
    """Whether it is a word that is met in its own right. The dictionary also has "col"."""
    lexicon = wordnet()
    return any(
        sum(lexicon.sense_counts(base, pos)) > 1
        for pos in PARTS_OF_SPEECH
        for base in lexicon.base_forms(word, pos)
    )


def _is_clipped(word: str) -> bool:
    """Whether it starts a longer and more familiar word, as "Lieut" does."""
    words = _sorted_words()
    longer = words[bisect_left(words, word) : bisect_left(words, word + "{")]
    least = max(_FAMILIAR, frequency(word))
    return any(len(w) > len(word) + 1 and w.isalpha() and frequency(w) > least for w in longer)


def _has_odd_ending(word: str) -> bool:
    """Whether it ends in consonants that few words do, as a contraction such as "Commr" does."""
    return _endings()[_ending(word)] < _USUAL_ENDING


def _ending(word: str) -> str:
    return word[len(word.rstrip(_CONSONANTS)) :]


@cache
def _sorted_words() -> list[str]:
    return sorted(known_words())


@cache
def _endings() -> Counter[str]:
    return Counter(_ending(word) for word in known_words() if len(word) > _SHORT)
