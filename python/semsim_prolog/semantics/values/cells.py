"""The quantities and dates in a table's cells, which are too many to parse one by one."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from semsim_prolog.logic import Compound, LogicForm, Term, Token, term
from semsim_prolog.parsing.normalising import normalise
from semsim_prolog.semantics.values.finder import Value, find_values
from semsim_prolog.semantics.values.quantities import number_term

_NUMBER = r"(?:[1-9]\d{0,2}(?:,\d{3}){1,6}|0|[1-9]\d{0,20})(?:\.\d{1,20})?"
_AMOUNT = re.compile(rf"([-−+]?)([^\d\s.,-]{{0,3}} ?)({_NUMBER})( ?[^\d.,]{{0,24}})", re.ASCII)
# A timestamp counts as its day.
_ISO_DATE = re.compile(
    r"(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])(?:[T ]\d\d:\d\d[\d:.+-]*Z?)?", re.ASCII
)
_NUMERIC_DATE = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})", re.ASCII)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_QUARTER = re.compile(r"[Qq]([1-4])")
_TOKEN = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d]+|\S")
_BRACKETED = re.compile(r" ?[(\[](?:in )?([^()\[\]]{1,24})[)\]]$")
_LAST_WORDS = re.compile(r"(?<=\w),?(?: in)? ((?!min$)[^\W\d]{2,}|[g%$£€¥])$")
# "m" alone may be millions, or male.
_SPELT_UNIT = re.compile(r"(?:(?<=th|ht|ce)|(?<=tion|tude)) ([mg])$| (?:sq )?(k?m|ft) ?2$")
_PERIOD = re.compile(
    r"(?:\bper |/ ?)(hour|day|week|month|year|annum|hr|mo|yr)\b"
    r"|\b(hourly|daily|weekly|monthly|yearly|annual)\b"
)
_PERIODS = {"h": "hour", "d": "day", "w": "week", "m": "month", "y": "year", "a": "year"}
_SCALE = re.compile(
    r"(?<![a-z])(?:(thousand|million|billion)s?|'?(000)s?|(?<=[$£€¥]) ?(k|mn?|bn?))\b"
)
_SCALES = {"0": " thousand", "k": " thousand", "t": " thousand", "m": " million", "b": " billion"}
_MONEY = re.compile(r"price|cost|fee|rent|salary|wage|pay|charge|rate|income")
_PERCENT = ("pct", "percent", "percentage")
PLAIN_NUMBER = term("unit", "number", 1)
_LONGEST = 200


class Head(NamedTuple):
    """A column's key without its unit, the `words` of that unit, and what they add to a number.

    `is_day_first` is None unless the column's dates show whether 04/03/2021 is in March.
    """

    key: str
    words: str = ""
    sign: str = ""
    scale: str = ""
    unit: str = ""
    period: str = ""
    is_day_first: bool | None = None


def read_head(key: str, written: str = "") -> Head:
    """As in "monthly price usd" and "revenue ($ millions)". `written` keeps a unit's capitals."""
    words = period = ""
    if found := _PERIOD.search(key):
        words, period = found[0], f" per {_PERIODS[(found[1] or found[2])[0]]}"
        key = re.sub(r" ?\(\)| +(?=[ )])", "", key.replace(found[0], "")).strip()
    key = _SPELT_UNIT.sub(lambda found: f" ({found[1] or found[2]}{'²' * bool(found[2])})", key)
    bracketed = _BRACKETED.search(key)
    if found := bracketed or _LAST_WORDS.search(key):
        cased = bracketed and not period and _BRACKETED.search(written)
        unit = (cased or found)[1]
        scale = _SCALE.search(unit.lower())
        rest = (unit[: scale.start()] + unit[scale.end() :] if scale else unit).strip()
        rest = "%" if rest in _PERCENT else rest.removeprefix("of ")
        sign, rest = (rest, "") if rest.endswith((*"$£€¥",)) else ("", rest and f" {rest}")
        if not rest or _unit_of("", rest) not in (None, (1, PLAIN_NUMBER)):
            times = _SCALES[next(filter(None, scale.groups()))[0]] if scale else ""
            return Head(key[: found.start()], f"{words} {found[1]}", sign, times, rest, period)
    is_unit = key.isalpha() and key.endswith("s") and _unit_of("", f" {key}") is not None
    return Head(key, words, unit=f" {key}" * is_unit, period=period)


def are_day_first(cells: Iterable[str]) -> bool | None:
    """A number over 12 is a day. None if no date has one, or if they have it in both places."""
    dates = filter(None, map(_NUMERIC_DATE.fullmatch, cells))
    shown = {int(each[1]) > 12 for each in dates if max(int(each[1]), int(each[3])) > 12}
    return shown.pop() if len(shown) == 1 else None


def cell_value(text: str, head: Head) -> Compound | None:
    """The quantity or date that is the whole of `text`, by the patterns that most cells have."""
    text = text if text.isascii() else text.translate(_FULL_WIDTH)
    if found := _AMOUNT.fullmatch(text):
        minus, before, digits, after = found.groups()
        if not after:
            after = head.scale + ("" if before else head.unit)
            before = before or head.sign
        has_rate = head.period and (before or after or _MONEY.search(head.key))
        read = _unit_of(before, after + head.period) if has_rate else None
        if read := read or _unit_of(before, after):
            number = (Fraction if "." in digits else int)(digits.replace(",", "")) * read[0]
            number = -number if minus in ("-", "−") else number
            return term("quantity", term("exactly", number_term(number)), read[1])
    if found := _ISO_DATE.fullmatch(text):
        return _day(*map(int, found.groups()))
    if head.is_day_first is not None and (found := _NUMERIC_DATE.fullmatch(text)):
        day, month = found.group(1, 3) if head.is_day_first else found.group(3, 1)
        return _day(int(found[4]), int(month), int(day))
    if found := _QUARTER.fullmatch(text):
        return _date(term("quarter", int(found[1])))
    return None


@lru_cache(maxsize=2**12)
def values_in(text: str) -> tuple[Compound | None, tuple[Compound, ...]]:
    """The value that is the whole of `text`, if one is, and all those that are in it."""
    if len(text) > _LONGEST:
        return None, ()
    # After "in", a month's name is no other word.
    skipped = int(text.isalpha())
    values, size = _values("in " * skipped + text)
    is_whole = values and (values[0].first, values[0].last) == (skipped, size - 1)
    if is_whole and skipped and values[0].term.functor != "date":
        return None, ()
    return values[0].term if is_whole else None, tuple(each.term for each in values)


@lru_cache(maxsize=2**12)
def _unit_of(before: str, after: str) -> tuple[int | Fraction, Term] | None:
    """The size and the unit of what a number means between these."""
    values, size = _values(f"{before}7{after}")
    if not values or (values[0].first, values[0].last) != (0, size - 1):
        return None
    match values[0].term:
        case Compound("quantity", (Compound("exactly", (int(number),)), unit)) if number % 7 == 0:
            return number // 7, unit
    return None


def _values(text: str) -> tuple[tuple[Value, ...], int]:
    text = text if text.isascii() else normalise(text).text.removesuffix(".")
    tokens = tuple(
        Token(at, word[0], word[0].lower(), "X", "XX", "dep", at, "", *word.span())
        for at, word in enumerate(_TOKEN.finditer(text))
    )
    return find_values(LogicForm(text, (), tokens)), len(tokens)


def _day(year: int, month: int, day: int) -> Compound | None:
    with suppress(ValueError):
        date(year, month, day)
        return _date(term("day", day), term("month", month), term("year", year))
    return None


def _date(*fields: Compound) -> Compound:
    return term("date", term("exactly", fields))
