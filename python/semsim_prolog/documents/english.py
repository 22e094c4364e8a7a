"""The little that reading needs to know about English, and the warning for other languages."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from semsim_prolog.documents.traced import Traced


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A phrase that ends in one of these is unfinished.
OPEN_WORDS = _words(
    "a an the and or nor but of to in on at by for from with without under between into than as "
    "that which whose if unless when where because is are was were be has have shall must may will "
    "should would can cannot not either both any each every its their your our include includes "
    "including means this these such"
)
# With a capital, these start a sentence and are no part of a name.
OPENERS = OPEN_WORDS | _words(
    "i you he she it we they those there here his her my no all some however "
    "after before while although what who how why so then also please do does did"
)
# A stop after one of these never ends a sentence.
TITLES = _words(
    "mr mrs ms dr prof rev hon sen rep gov gen lt col sgt capt maj cpl det supt pres messrs mt "
    "e.g i.e cf viz vs v"
)
# Nor after one of these, if a number follows.
NUMBER_LABELS = _words("no nos art sec secs sect para fig figs eq ch vol p pp ext tel ver ref cl")
# After one of these, it does only before an opener.
ABBREVIATIONS = _words(
    "inc ltd co corp bros jr sr st ave blvd rd ft dept univ etc al approx est seq incl "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)

TITLE_WORDS = 12

_WORD = re.compile(r"[^\W\d_]+")
_FEWEST_LETTERS = 15
_SAMPLE = 1000
_LIKELY, _UNLIKELY = 0.3, 0.01


def ends_open(text: str) -> bool:
    return "".join(text[-20:].split()[-1:]) in OPEN_WORDS


def is_title_case(text: str) -> bool:
    words = text.split()
    return 0 < len(words) <= TITLE_WORDS and not any(
        word[0].islower() and word not in OPEN_WORDS for word in words
    )


def foreign(passages: Iterable[Traced]) -> Iterator[Traced]:
    """The passages in other languages. One of little but names is not judged."""
    for passage in passages:
        words = _WORD.findall(passage.text[:_SAMPLE])
        english = sum(word.lower() in OPENERS for word in words if len(word) > 2)
        plain = [word for word in words if not word[0].isupper()]
        if english > len(words) / 12 or sum(map(len, plain)) < _FEWEST_LETTERS:
            continue
        ranked = _identifier().rank(passage.text[:_SAMPLE])
        if ranked[0][1] > _LIKELY and dict(ranked)["en"] < _UNLIKELY:
            yield passage


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
