"""Days, months and years, whole or partial: "3 March 2025", "next Monday", "the 1980s"."""

import calendar
import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from semsim_prolog.parsing.vocabulary import MONTH_NAMES, MONTH_OF, WEEKDAY_OF, word_set
from semsim_prolog.semantics.values.numbers import read_ordinal
from semsim_prolog.semantics.values.passage import WORD_END, Passage, pattern

Fields: TypeAlias = Mapping[str, int]


class Moment(NamedTuple):
    """The fields of each date or time that the words can mean."""

    readings: tuple[Fields, ...]
    end: int
    warning: str | None = None


_DAYS_AHEAD = {
    "the day before yesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1,
    "the day after tomorrow": 2,
}  # fmt: skip
_PARTS_OF_DAY = ("morning", "afternoon", "evening", "night")
_DAY_OF_PART = {"last ": -1, "yesterday ": -1, "this ": 0, "to": 0, "tomorrow ": 1}
_STEPS = {"last": -1, "this": 0, "next": 1}
_DECADES = ("twen", "thir", "for", "fif", "six", "seven", "eigh", "nine")
DATE_WORDS = frozenset(
    (
        *MONTH_OF,
        *WEEKDAY_OF,
        *_DAYS_AHEAD,
        *_PARTS_OF_DAY,
        "tonight",
        *(f"{stem}ties" for stem in _DECADES),
    )
)
# After these, "May" is a month and "1850" a year.
_TEMPORAL = word_set(
    """after before between by circa during early every for from in last late mid next of on
    since than this through till to until year"""
)

_MONTH = pattern(rf"({'|'.join(MONTH_OF)}){WORD_END}(?:(?<![a-z]{{4}})\.(?= \d)|(?<=sept)\.)?")
_WEEKDAY = pattern(rf"({'|'.join(WEEKDAY_OF)}){WORD_END}")
_STEP = pattern(f"({'|'.join(_STEPS)}) ")
_PERIOD = pattern(rf"(week|month|quarter|year){WORD_END}")
_NEAR_DAY = pattern(rf"({'|'.join(_DAYS_AHEAD)}){WORD_END}")
_PART_OF_DAY = pattern(rf"({'|'.join(_DAY_OF_PART)})({'|'.join(_PARTS_OF_DAY)}){WORD_END}")
_DAY = pattern(rf"(\d\d?){WORD_END}(?![.,:]\d|%| ?[ap]\.?m\b)")
_YEAR = pattern(rf"([12]\d{{3}}){WORD_END}(?![.,]\d)")
_THEN_YEAR = pattern(rf"(?: ?,? |,| of |-)([12]\d{{3}}){WORD_END}(?![.,]\d)")
_BC = rf" ?B\.?C(?:\.?E)?{WORD_END}(?:(?<=\.[CE])\.)?"
_AD = rf" ?(?:(?-i:AD)|A\.D|C\.?E){WORD_END}(?:(?<=\.[DE])\.)?"
_ANY_YEAR = r"[1-9]\d{0,2},\d{3}|[1-9]\d{0,4}"
# The first year in "from 500 to 400 BC" shares the era of the second.
_YEAR_OF_ERA = pattern(
    rf"{_AD} ?({_ANY_YEAR})(?!\d)|({_ANY_YEAR})"
    rf"(?:{_AD}|(?P<bc>{_BC}|(?=(?: to | and | ?- ?)(?:{_ANY_YEAR}){_BC})))"
)
_TO_YEAR = pattern(",? ")
_TO_MONTH = pattern(" of |[ -]")
_TO_DAY = pattern(" (?:the )?")
_TO_DATE = pattern(r"\.?,? (?:the )?")
_YEAR_FIRST = pattern(r"([12]\d{3})([-/.])(\d\d?)\2(\d\d?)(?!\d)")
_YEAR_LAST = pattern(r"(\d\d?)([-/.])(\d\d?)\2([12]\d{3}|(?<=/)\d\d)(?!\d)")
_YEAR_MONTH = pattern(r"(?P<year>(?:19|20)\d\d)-(?P<month>0[1-9]|1[0-2])(?!\d)")
_MONTH_YEAR = pattern(r"(?P<month>0?[1-9]|1[0-2])/(?P<year>(?:19|20)\d\d)(?!\d)")
_WITHOUT_YEAR = pattern(r"(\d\d?)/(\d\d?)(?![\d/])")
_QUARTER = pattern(r"Q([1-4])(?= (?:of )?[12]\d{3})")
_DECADE = pattern(rf"(?:([12]\d\d)0'?s|(?<=the )'?([2-9])0'?s){WORD_END}")
_DECADE_NAME = pattern(rf"(?<=the )({'|'.join(_DECADES)})ties{WORD_END}")


def read_date(passage: Passage, at: int, *, expected: bool = False) -> Moment | None:
    """The date at `at`. Where one is `expected`, doubtful words such as "may" are taken too."""
    before = passage.word_before(at)
    expected = expected or before in _TEMPORAL or passage.text.endswith("mid-", 0, at)
    return (
        _relative(passage, at)
        or _year_of_era(passage, at)
        or _from_weekday(passage, at)
        or _dated(passage, at)
        or _month_alone(passage, at, expected)
        or _long_period(passage, at)
        or _year_alone(passage, at, expected)
    )


def read_day(passage: Passage, at: int) -> Moment | None:
    """A day of the month by itself: "3", "3rd", "third"."""
    if digits := passage.match(_DAY, at):
        day, end = int(digits[1]), digits.end()
    elif rank := read_ordinal(passage, at):
        day, end = int(rank.size), rank.end
    else:
        return None
    return Moment(({"day": day},), end) if 1 <= day <= 31 else None


def _relative(passage: Passage, at: int) -> Moment | None:
    if (part := passage.match(_PART_OF_DAY, at)) and passage.word_before(at) != "the":
        fields = {
            "days_ahead": _DAY_OF_PART[part[1].lower()],
            "part_of_day": _PARTS_OF_DAY.index(part[2].lower()) + 1,
        }
        return Moment((fields,), part.end())
    if day := passage.match(_NEAR_DAY, at):
        return Moment(({"days_ahead": _DAYS_AHEAD[day[1].lower()]},), day.end())
    step = passage.match(_STEP, at)
    if step is None or passage.word_before(at) == "the":  # "the last week of term"
        return None
    direction = _STEPS[step[1].lower()]
    if period := passage.match(_PERIOD, step.end()):
        return Moment(({f"{period[1].lower()}s_ahead": direction},), period.end())
    named = _from_weekday(passage, step.end()) or _month_alone(passage, step.end(), True)
    return _with(named, {"direction": direction}) if named else None


def _from_weekday(passage: Passage, at: int) -> Moment | None:
    name = passage.match(_WEEKDAY, at)
    if name is None:
        return None
    weekday = {"weekday": WEEKDAY_OF[name[1].lower()]}
    gap = passage.match(_TO_DATE, name.end())
    if date := gap and _dated(passage, gap.end()):
        return _with(date, weekday)
    is_word = name[1].lower() in ("sat", "sun", "wed", "weds", "mon")
    in_range = passage.text.startswith(("-", "–"), name.end()) and passage.match(
        _WEEKDAY, name.end() + 1
    )
    is_dated = passage.word_before(at) in ("on", "every", "until", "-", "–", *_STEPS)
    if is_word and not (name[1].istitle() and (is_dated or in_range)):
        return None
    return Moment((weekday,), name.end())


def _dated(passage: Passage, at: int) -> Moment | None:
    """A date with at least two of day, month and year, or an ordinal day after "on the"."""
    date = _numeric(passage, at) or _day_first(passage, at) or _month_first(passage, at)
    if date is None:
        return None
    readings = tuple(fields for fields in date.readings if _exists(fields))
    if len(readings) < 2 or readings[0] == readings[1]:
        return Moment(readings[:1], date.end) if readings else None
    one, other = (
        f"{fields['day']} {MONTH_NAMES[fields['month'] - 1].title()}" for fields in readings
    )
    warning = f'The date "{passage.text[at : date.end]}" is ambiguous: {one} or {other}.'
    return Moment(readings, date.end, warning)


def _numeric(passage: Passage, at: int) -> Moment | None:
    if iso := passage.match(_YEAR_FIRST, at):
        return Moment(({"year": int(iso[1]), "month": int(iso[3]), "day": int(iso[4])},), iso.end())
    if date := passage.match(_YEAR_LAST, at):
        year = int(date[4])
        if year < 100:  # as POSIX reads a two-digit year
            year += 1900 if year >= 69 else 2000
        return _with(_either_order(date[1], date[3], date.end()), {"year": year})
    if month := passage.match(_YEAR_MONTH, at) or passage.match(_MONTH_YEAR, at):
        return Moment(({"year": int(month["year"]), "month": int(month["month"])},), month.end())
    date = passage.match(_WITHOUT_YEAR, at)
    dates_it = passage.word_before(at) in ("on", "before", "after", "until", "since", "due")
    if date and dates_it and passage.word_after(date.end()) != "of":
        return (
            None
            if passage.counted_noun(date.end())
            else _either_order(date[1], date[2], date.end())
        )
    return None


def _either_order(first: str, second: str, end: int) -> Moment:
    one, other = int(first), int(second)
    return Moment(({"month": other, "day": one}, {"month": one, "day": other}), end)


def _day_first(passage: Passage, at: int) -> Moment | None:
    day = read_day(passage, at)
    if day is None:
        return None
    gap = passage.match(_TO_MONTH, day.end)
    month = passage.match(_MONTH, gap.end()) if gap else None
    if month is None:
        on_the = passage.text[max(at - 7, 0) : at].lower() in ("on the ", "by the ")
        is_ordinal = passage.text[at].isdigit() and passage.text[day.end - 1].isalpha()
        return day if on_the and is_ordinal and not passage.counted_noun(day.end) else None
    date = with_year(passage, _with(day, _month_field(month))._replace(end=month.end()))
    return None if _is_verb(passage, month) and "year" not in date.readings[0] else date


def _month_first(passage: Passage, at: int) -> Moment | None:
    month = passage.match(_MONTH, at)
    if month is None:
        return None
    gap = passage.match(_TO_DAY, month.end())
    day = read_day(passage, gap.end()) if gap and not _year_of_era(passage, gap.end()) else None
    if day is not None:
        date = with_year(passage, _with(day, _month_field(month)))
        # "In March 20 people left", "it may first fail"
        is_count = passage.word_before(at) == "in" and passage.counted_noun(day.end)
        if "year" in date.readings[0] or not (is_count or _is_verb(passage, month)):
            return date
    date = with_year(passage, Moment((_month_field(month),), month.end()))
    return date if date.end > month.end() else None


def _month_alone(passage: Passage, at: int, expected: bool) -> Moment | None:
    month = passage.match(_MONTH, at)
    if month is None:
        return None
    name = month[1].lower()
    if name in ("may", "march", "mar", "august") and not month[1].istitle():
        expected = passage.word_before(at) in ("in", "since", "until", "during")
    # The others are also names or words.
    is_plain = name in MONTH_NAMES and name not in ("march", "april", "may", "june", "august")
    if not (expected or is_plain):
        return None
    return Moment((_month_field(month),), month.end())


def _long_period(passage: Passage, at: int) -> Moment | None:
    if quarter := passage.match(_QUARTER, at):
        return with_year(passage, Moment(({"quarter": int(quarter[1])},), quarter.end()))
    if decade := passage.match(_DECADE, at):
        is_round = decade[0].endswith("00s")  # more often a number of seconds
        if is_round and passage.word_before(at) not in ("the", "early", "late", "-"):
            return None
        return Moment(({"decade": int(decade[1] or f"19{decade[2]}") * 10},), decade.end())
    if decade := passage.match(_DECADE_NAME, at):
        return Moment(({"decade": 1920 + 10 * _DECADES.index(decade[1].lower())},), decade.end())
    return None


def _year_of_era(passage: Passage, at: int) -> Moment | None:
    """A year BC is negative."""
    written = passage.match(_YEAR_OF_ERA, at)
    if written is None:
        return None
    year = int((written[1] or written[2]).replace(",", ""))
    return Moment(({"year": year if written["bc"] is None else -year},), written.end())


def _year_alone(passage: Passage, at: int, expected: bool) -> Moment | None:
    digits = passage.match(_YEAR, at)
    if digits is None:
        return None
    year = int(digits[1])
    if passage.counts_plural(digits.end()):
        is_year = passage.word_before(at) in ("in", "since", "until", "during", "the")
    else:
        is_year = expected or year >= 1900
    return Moment(({"year": year},), digits.end()) if is_year and year <= 2100 else None


def _is_verb(passage: Passage, month: re.Match[str]) -> bool:
    is_word = month[1].lower() in ("may", "march", "mar") and month[1].islower()
    return is_word and passage.token_at(month.start()).pos in ("AUX", "VERB")


def _month_field(month: re.Match[str]) -> Fields:
    return {"month": MONTH_OF[month[1].lower()]}


def _with(date: Moment, more: Fields) -> Moment:
    return date._replace(readings=tuple({**fields, **more} for fields in date.readings))


def with_year(passage: Passage, date: Moment) -> Moment:
    gap = passage.match(_TO_YEAR, date.end)
    if era := gap and _year_of_era(passage, gap.end()):
        return _with(date, era.readings[0])._replace(end=era.end)
    year = passage.match(_THEN_YEAR, date.end)
    return _with(date, {"year": int(year[1])})._replace(end=year.end()) if year else date


def _exists(fields: Fields) -> bool:
    month, leap_year = fields.get("month", 1), 2000
    if not 1 <= month <= 12:
        return False
    return 1 <= fields.get("day", 1) <= calendar.monthrange(fields.get("year", leap_year), month)[1]
