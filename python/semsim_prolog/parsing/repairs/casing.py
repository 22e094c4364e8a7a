"""Putting Title Case and ALL CAPS into sentence case, in which verbs do not look like names."""

from functools import lru_cache
from itertools import pairwise

from semsim_prolog.parsing.capitals import lower_common_words
from semsim_prolog.parsing.morphology import uses
from semsim_prolog.parsing.names import common_uses, is_known_name, is_listed_name
from semsim_prolog.parsing.tree import Node, Words
from semsim_prolog.parsing.vocabulary import function_words, word_set

_SMALL_IN_TITLES = word_set(
    "a an the and or but nor of to in on at by for with from as into over per via vs vs. up off "
    "about after is are"
)
_STRESSED = word_set("not no all any may and or do be is are the you")
_BEFORE_NOUNS = word_set("the a in , :")
_LONGEST_NAME = 4


def recase(words: Words) -> None:
    """Change `text` in place."""
    spelt = [word for word in words if word.text[0].isalpha() and word.text.lower() != "n't"]
    uninformative = _in_capitals(spelt) or _in_title_case(spelt)
    if uninformative:
        shouting = _in_capitals(spelt)
        for previous, word in pairwise([None, *words]):
            if word and (shouting or word.text[1:] == word.text[1:].lower()):
                is_country = word.text == "US" and (not previous or previous.text in _BEFORE_NOUNS)
                word.text = word.text if is_country else _usual_case(word.text)
        _capitalise_listed_names(words)
    else:
        for word in spelt:
            if word.text.isupper() and _is_stressed(word.text.lower()):
                word.text = word.text.lower()
        lower_common_words(words)
    for previous, word in zip([None, *words], words, strict=False):
        opens = previous is None or (uninformative and previous.text in ".!?")
        if (opens and word.text.islower()) or word.text == "i":
            word.text = word.text[0].upper() + word.text[1:]


def _in_capitals(words: list[Node]) -> bool:
    long_words = [word.text for word in words if len(word.text) > 1]
    return len(long_words) > 1 and sum(map(str.isupper, long_words)) > 0.8 * len(long_words)


def _in_title_case(words: list[Node]) -> bool:
    """Nearly every word that a title would capitalise is so, and some of them are no names."""
    inner = [word for before, word in pairwise(words) if before.space_after]
    main = [word.text for word in inner if word.text not in _SMALL_IN_TITLES]
    capitalised = [text for text in main if not text.islower()]
    if len(capitalised) < 0.8 * len(main):
        return False
    common = sum(text.istitle() and _usual_case(text).islower() for text in capitalised)
    return common > 2 * (len(main) - len(capitalised))


def _is_stressed(lower: str) -> bool:
    """A common word in capitals, unlike an acronym."""
    if len(lower) < 4:
        return lower in _STRESSED
    return lower in function_words() or sum(uses(lower, pos) for pos in "nvar") > 10


@lru_cache(maxsize=50_000)
def _usual_case(text: str) -> str:
    lower = text.lower()
    if len(lower) != len(text) or (text[0].isalpha() and any(map(str.isdigit, text))):
        return text
    if lower in function_words() or not lower[0].isalpha():
        return lower
    if len(lower) == 1 or lower.count(".") > 1:
        return lower if lower in ("a.m.", "p.m.", "e.g.", "i.e.") else text.upper()
    if len(lower) <= 3 and lower.isalpha() and common_uses(lower) <= 2:
        return text  # An acronym, or a short name.
    return lower.capitalize() if is_known_name(lower) else lower


def _capitalise_listed_names(words: Words) -> None:
    """Names made of common words, such as "White House"."""
    lowers = [word.text.lower() for word in words]
    for start in range(len(words)):
        for end in range(start + 2, min(start + _LONGEST_NAME, len(words)) + 1):
            if is_listed_name("_".join(lowers[start:end])):
                for word in words[start:end]:
                    if word.text.islower() and word.text not in function_words():
                        word.text = word.text.capitalize()
