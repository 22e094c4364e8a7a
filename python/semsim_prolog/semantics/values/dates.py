"""Dates and times with their bounds and ranges."""

from semsim_prolog.logic import Term, term
from semsim_prolog.semantics.values import bounds
from semsim_prolog.semantics.values.calendar_dates import (
    Fields,
    Moment,
    read_date,
    read_day,
    with_year,
)
from semsim_prolog.semantics.values.clock_times import read_hour, read_time
from semsim_prolog.semantics.values.mentions import is_label
from semsim_prolog.semantics.values.passage import Passage, pattern, remembered
from semsim_prolog.semantics.values.terms import ParsedValue, one_of

_THE = pattern("the ")
_SHORT_YEAR = pattern(r"\d\d(?!\d)")


def read_dates(passage: Passage, at: int) -> ParsedValue | None:
    """The date, time or stretch of time that starts at `at`, bound words included."""
    prefix = bounds.BEFORE_DATE.read(passage, at)
    if prefix is None and (stretch := _range(passage, at)):
        return stretch
    moment = _moment(passage, _past_article(passage, prefix.end) if prefix else at)
    if moment is None or not passage.ends_freely(moment.end):
        return None
    if passage.text[at : moment.end].isdigit() and is_label(passage, at, moment.end):
        return None
    suffix = None if prefix else bounds.AFTER_DATE.read(passage, moment.end)
    bound = prefix or suffix
    extents = [term(bound.name if bound else "exactly", _term(one)) for one in moment.readings]
    value = one_of([term("date", extent) for extent in extents])
    return ParsedValue(value, suffix.end if suffix else moment.end, moment.warning)


@remembered
def _moment(passage: Passage, at: int) -> Moment | None:
    return read_time(passage, at) or read_date(passage, at, expected=False)


def _past_article(passage: Passage, at: int) -> int:
    article = passage.match(_THE, at)
    return article.end() if article else at


def _range(passage: Passage, at: int) -> ParsedValue | None:
    opener = bounds.read_range_opener(passage, at)
    start = _past_article(passage, opener.end) if opener.name else at
    whole = _moment(passage, start)
    for first in (whole,) if whole else (read_day(passage, start), read_hour(passage, start)):
        link = bounds.read_range_link(passage, first.end, opener) if first else None
        if first is None or link is None:
            continue
        if opener.name != "between" and "to" in link[0] and bounds.follows_change(passage, at):
            return None
        last = _last(passage, _past_article(passage, link.end()), first, is_whole=bool(whole))
        if last and passage.ends_freely(last.end) and _alike(first.readings[0], last.readings[0]):
            return _stretch("between" if opener.name == "between" else "period", first, last)
    return None


def _last(passage: Passage, at: int, first: Moment, *, is_whole: bool) -> Moment | None:
    """A range's end, which may lean on its start: "July 4-9", "1939-45"."""
    fields = first.readings[0]
    last = read_time(passage, at) or read_date(passage, at, expected=True)
    if last or not is_whole:
        return last
    if fields.keys() == {"year"} and (digits := passage.match(_SHORT_YEAR, at)):
        year = fields["year"] // 100 * 100 + int(digits[0])
        is_glued = not passage.text[at - 1].isspace()
        return (
            Moment(({"year": year},), digits.end()) if is_glued and year > fields["year"] else None
        )
    day = read_day(passage, at) if fields.keys() == {"month", "day"} else None
    if day is None or day.readings[0]["day"] <= fields["day"]:
        return None
    return with_year(passage, day._replace(readings=({**fields, **day.readings[0]},)))


def _alike(first: Fields, last: Fields) -> bool:
    finest = ("dial", "day", "weekday", "month", "quarter", "year", "decade", "days_ahead")
    return next((name in last for name in finest if name in first), False)


def _stretch(extent: str, first: Moment, last: Moment) -> ParsedValue:
    count = max(len(first.readings), len(last.readings))
    pairs = zip((first.readings * count)[:count], (last.readings * count)[:count], strict=True)
    dates = [term("date", term(extent, _term(_completed(a, b)), _term(b))) for a, b in pairs]
    return ParsedValue(one_of(dates), last.end, first.warning or last.warning)


def _completed(first: Fields, last: Fields) -> Fields:
    """The start with what it shares with the end: "4 to 9 July 2025", "9 to 11 am"."""
    fields = dict(first)
    if "dial" in first and "pm" not in first and "pm" in last:
        fields["pm"] = last["pm"] if first["dial"] < last["dial"] else 1 - last["pm"]
    if "zone" in last:
        fields.setdefault("zone", last["zone"])
    if "day" in first and "month" in last:
        fields.setdefault("month", last["month"])
    if "month" in fields and "month" in last and "year" in last:
        fields.setdefault("year", last["year"] - (fields["month"] > last["month"]))
    return fields


def _term(fields: Fields) -> Term:
    return tuple(term(name, number) for name, number in sorted(fields.items()))
