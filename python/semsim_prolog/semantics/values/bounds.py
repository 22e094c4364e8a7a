"""The words that turn a value into a bound: "at least", "or more", "before", "about"."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.semantics.values.passage import WORD_END, Passage, pattern


class Bound(NamedTuple):
    """`name` is the functor of the extent in Prolog."""

    name: str
    end: int


class Phrases:
    """Bounds by name, each with a pattern for its wordings. The first that matches is taken."""

    def __init__(self, wordings: Mapping[str, str], shape: str) -> None:
        named = "|".join(f"(?P<{name}>{wording})" for name, wording in wordings.items())
        self._pattern: re.Pattern[str] = pattern(shape.format(named))

    def read(self, passage: Passage, at: int) -> Bound | None:
        found = passage.match(self._pattern, at)
        return Bound(found.lastgroup, found.end()) if found and found.lastgroup else None


_MORE = "more|greater|higher|larger|bigger|longer|older|heavier|faster"
_LESS = "less|fewer|lower|smaller|shorter|younger|lighter|slower"
_ABOUT = "about|around|approximately|approx\\.?|roughly|circa"
_BEFORE_VALUE = r"(?:{})(?: |(?<![a-z]))"
_AFTER_VALUE = rf"(?:{{}}){WORD_END}"

BEFORE_AMOUNT = Phrases(
    {
        "at_least": rf"at least|at or above|not? (?:{_LESS}) than|(?:{_MORE}) than or equal to"
        r"|(?:an? )?minimum of|minimum|min\.|>=|≥",
        "at_most": rf"at most|at or below|not? (?:{_MORE}) than|(?:{_LESS}) than or equal to"
        r"|(?:up to )?(?:an? )?maximum of|maximum|max\.?|within|not exceeding"
        r"|(?<!\badd )(?<!\badds )(?<!\badded )up to"
        r"|as (?:many|much) as|<=|≤",
        "more_than": rf"(?:just |well )?(?:(?:{_MORE}) than|over|above)|in excess of|exceeding"
        r"|upwards? of|>",
        "less_than": rf"(?:just |well )?(?:(?:{_LESS}) than|under|below)|<",
        "about": rf"{_ABOUT}|an estimated|close to|some|~|≈",
        "nearly": "nearly|almost",
        "exactly": "exactly|precisely",
    },
    _BEFORE_VALUE,
)
AFTER_AMOUNT = Phrases(
    {
        "at_least": rf"\+(?! ?\d)|[ -]plus(?! ?\d)| or (?:{_MORE}|above|over)(?! than| ?\d)"
        r"| and (?:above|over|up|older)(?! to| ?\d)| (?:at least|minimum)(?= ?[.,;)]|$)",
        "at_most": rf" or (?:{_LESS}|below|under)(?! than| ?\d)| and (?:below|under|younger)"
        r"(?! ?\d)| (?:at (?:the )?most|maximum|max)(?= ?[.,;)]|$)",
        "about": " or so| or thereabouts|-odd",
    },
    _AFTER_VALUE,
)
BEFORE_DATE = Phrases(
    {
        "at_least": "(?:on|at|in) or after|not? earlier than|not before",
        "at_most": "(?:on|at|in) or before|not? later than|not after|by",
        "more_than": "after|later than",
        "less_than": "before|prior to|earlier than",
        "about": _ABOUT,
        "exactly": "exactly|precisely",
    },
    _BEFORE_VALUE,
)
AFTER_DATE = Phrases(
    {
        "at_least": " or (?:later|after)(?! than| ?\\d)| onwards?| at the earliest",
        "at_most": " or (?:earlier|before|sooner)(?! than| ?\\d)| at the latest",
    },
    _AFTER_VALUE,
)

_OPENER = pattern("(between|from) ")
_AND = pattern(" and | ?[-–] ?| to ")
_TO = pattern(" (?:to|through|thru|until|till) |-to-| ?[-–] ?")
# After these, "from 5 to 8" is an old value and a new one, and no range.
CHANGES = word_set(
    """advance boost change climb cut decline decrease dip drop expand extend fall gain go grow
    improve increase jump lift lower move narrow plunge postpone push raise reduce reschedule
    revise rise shift shorten shrink sink slide slip soar surge switch tumble up down
    widen"""
)


def starts_extent(passage: Passage, at: int) -> bool:
    """Whether words that open a bound or a range stand at `at`."""
    return bool(
        BEFORE_AMOUNT.read(passage, at)
        or BEFORE_DATE.read(passage, at)
        or passage.match(_OPENER, at)
    )


def read_range_opener(passage: Passage, at: int) -> Bound:
    """The word "between" or "from" at `at`, or else an opener with an empty name."""
    opener = passage.match(_OPENER, at)
    return Bound(opener[1].lower(), opener.end()) if opener else Bound("", at)


def read_range_link(passage: Passage, at: int, opener: Bound) -> re.Match[str] | None:
    return passage.match(_AND if opener.name == "between" else _TO, at)


def follows_change(passage: Passage, at: int) -> bool:
    index = passage.index_at(at)
    return any(
        token.lemma.lower() in CHANGES for token in passage.tokens[max(index - 5, 0) : index]
    )
