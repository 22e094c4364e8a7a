"""Finding the values of a sentence, from left to right, the longest first."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from semsim_prolog.logic import Compound, LogicForm, Span
from semsim_prolog.semantics.values.bounds import starts_extent
from semsim_prolog.semantics.values.calendar_dates import DATE_WORDS
from semsim_prolog.semantics.values.clock_times import CLOCK_WORDS
from semsim_prolog.semantics.values.dates import read_dates
from semsim_prolog.semantics.values.numbers import NUMBER_WORDS
from semsim_prolog.semantics.values.passage import Passage
from semsim_prolog.semantics.values.quantities import read_quantity
from semsim_prolog.semantics.values.recurrences import RECURRENCE_WORDS, read_recurrence
from semsim_prolog.semantics.values.terms import ParsedValue, one_of
from semsim_prolog.semantics.values.units import unit_words


class Value(NamedTuple):
    """A quantity or date on the tokens `first` to `last`, bound words and unit included.

    "Three" and "exactly three" have one term, and only the first `is_bare`.
    """

    first: int
    last: int
    term: Compound
    span: Span
    warning: str | None = None
    is_bare: bool = False


# Every value has a digit or one of these words, at most `_LEAD` tokens from its start.
_CUES = NUMBER_WORDS | DATE_WORDS | CLOCK_WORDS | RECURRENCE_WORDS | {"twice", "thrice"}
_LEAD = 8
_LEADING = ("a", "an", "last", "this", "next", "minus", "negative", "rs", "ad")
_NEVER_LEADING = frozenset((",", ";", ":", '"', "(", ")", "&", "'s"))
_DIGIT = re.compile("[0-9¼-¾⅐-⅞]")


def find_values(form: LogicForm) -> tuple[Value, ...]:
    """The values in `form`, in order. No two share a token."""
    cues = {token.position for token in form.tokens if _is_cue(token.text)}
    if not cues:
        return ()
    passage = Passage(form)
    second = cache(lambda: Passage(form, is_second_reading=True))
    values: list[Value] = []
    for first in sorted({at for cue in cues for at in range(max(cue - _LEAD, 0), cue + 1)}):
        if values and first <= values[-1].last:
            continue
        if first not in cues and not _may_lead(passage, first):
            continue
        at = passage.starts[first]
        if reading := _read(passage, at):
            doubts = [doubt for place, doubt in passage.doubts.items() if at <= place < reading.end]
            if doubts and (other := _read(second(), at)):
                both = one_of([reading.term, other.term])
                reading = reading._replace(term=both, warning=" ".join(doubts))
            last = passage.index_at(reading.end - 1)
            start, end = form.tokens[first].start, form.tokens[last].end
            span = Span(form.text[start:end], start, end)
            values.append(Value(first, last, reading.term, span, reading.warning, reading.is_bare))
    return tuple(values)


@lru_cache(maxsize=2**14)
def _is_cue(text: str) -> bool:
    words = [text.lower()] if text.isalpha() else re.split(r"\W", text.lower())
    return bool(_DIGIT.search(text)) or any(word in _CUES or word in unit_words() for word in words)


def _may_lead(passage: Passage, index: int) -> bool:
    """A quick test that spares most words the full grammar."""
    text, at = passage.tokens[index].text, passage.starts[index]
    if text in _NEVER_LEADING:
        return False
    if text.lower() == "the":
        return passage.word_after(at + len(text)) == "day"  # "the day after tomorrow"
    if not text.isalpha() or text.isupper() or text.lower() in _LEADING:
        return True
    return starts_extent(passage, at)


def _read(passage: Passage, at: int) -> ParsedValue | None:
    if not passage.starts_freely(at):
        return None
    if recurrence := read_recurrence(passage, at):
        return recurrence
    date, quantity = read_dates(passage, at), read_quantity(passage, at)
    if date and quantity:
        return quantity if quantity.end > date.end else date
    return date or quantity
