"""Word lists for joining lines and splitting sentences, and detection of other languages."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.word_classes import word_class


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_BEFORE_MORE = _words(
    "a an the under between that which whose is are was were be has have cannot not either its "
    "their your our include includes including means this these such"
)
_SENTENCE_OPENERS = _words(
    "i you he she it we they those there here his her my however "
    "after before what who how why then also please do does did "
    "another other about "
    "according during despite following now later still even only just yet thus"
)
# A stop after one of these never ends a sentence.
TITLES = _words(
    "mr mrs ms dr prof rev hon sen rep gov gen lt col sgt capt maj cpl det supt pres messrs mt "
    "e.g i.e cf viz vs v"
)
# Nor after one of these, if a number follows.
NUMBER_LABELS = _words("no nos art sec secs sect para fig figs eq ch vol p pp ext tel ver ref cl")
# A stop after one of these ends a sentence only if one of `sentence_openers` follows.
ABBREVIATIONS = _words(
    "inc ltd co corp bros jr sr st ave blvd rd ft dept univ etc al approx est seq incl "
    "jan feb mar apr jun jul aug sep sept oct nov dec min max sec vol ca mins mo yr mi qty "
    "llc llp lp plc ag sa nv bv"
)
# With a capital, these are abbreviations too. Their spelling does not show it, as they are words.
ALSO_WORDS = _words(
    "sat sun wed mass miss wash ill ore del ark fed pub bus tech lab cap con pat fig art "
    "sect admin calif la mo pa ed ann app apt arch card trans"
)
# These open sentences, but after an abbreviation they are as likely to be names.
ALSO_NAMES = _words("may will")

TITLE_WORDS = 12

_WORD = re.compile(r"[^\W\d_]+")
_FEWEST_LETTERS = 15
_SAMPLE = 1000
_LIKELY, _UNLIKELY = 0.3, 0.01


@cache
def sentence_openers() -> frozenset[str]:
    """With a capital, these start a sentence and are no part of a name."""
    classes = word_class("quantifier") | word_class("subordinator")
    closed = classes - word_class("participial_subordinator")
    return _open_words() | _SENTENCE_OPENERS | {word for word in closed if word.isalpha()}


@cache
def _open_words() -> frozenset[str]:
    """Words that need another after them."""
    classes = ("basic_preposition", "coordinator", "clause_opener", "modal", "universal")
    linking = frozenset().union(*map(word_class, classes)) & word_class("function_word")
    return (linking - {"all"}) | _BEFORE_MORE | {"where"}


def ends_open(text: str) -> bool:
    """Whether `text` stops in the middle of a phrase, as a wrapped line may."""
    return "".join(text[-20:].split()[-1:]) in _open_words()


def is_title_case(text: str) -> bool:
    words = text.split()
    return 0 < len(words) <= TITLE_WORDS and not any(
        word[0].islower() and word not in _open_words() for word in words
    )


def foreign(passages: Iterable[Traced]) -> Iterator[Traced]:
    """The passages in other languages. One that is mostly names is taken for English."""
    for passage in passages:
        words = _WORD.findall(passage.text[:_SAMPLE])
        english = sum(word.lower() in sentence_openers() for word in words if len(word) > 2)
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
