"""Times of day: "6 pm", "18:00", "noon", "half past five"."""

from datetime import UTC, datetime, timedelta, timezone

from semsim_prolog.semantics.values.calendar_dates import Fields, Moment
from semsim_prolog.semantics.values.numbers import read_number
from semsim_prolog.semantics.values.passage import WORD_END, Passage, pattern
from semsim_prolog.semantics.values.time_zones import read_zone

CLOCK_WORDS = frozenset(("noon", "midday", "midnight"))
_HOUR = 3600
_HALF_DAY = 12 * _HOUR

_NAMED = pattern(rf"(?:12(?::00)? |twelve )?(noon|midday|midnight){WORD_END}")
_DIGITAL = pattern(r"(\d\d?):([0-5]\d)(?::([0-5]\d))?(?![\d:])")
# Programs often write a range with no padding: "9:0-17:0". Alone, "9:0" is a ratio or a score.
_UNPADDED = pattern(r"(?=\d\d?:0-\d\d?:\d|(?<=:\d-)|(?<=:\d\d-))(\d\d?):(0)()(?![\d:])")
# A range that ends on the 24-hour clock starts on it: "7:30-20:00" starts in the morning.
_IN_24_HOURS = pattern(
    r"\d\d?:\d\d? ?(?:[-–]|to|until) ?(?:(?:1[3-9]|2[0-4]|00?):\d|\d\d?:0(?!\d))"
)
_DOTTED = pattern(r"(\d\d?)\.([0-5]\d)()(?= ?[ap]\.?m\b)")
_OFFSET = pattern(r"(?:a )?(half|quarter|five|ten|twenty(?:[ -]five)?) (past|(?<=quarter )to) ")
_MINUTES = {"half": 30, "quarter": 15, "five": 5, "ten": 10, "twenty": 20}
_O_CLOCK = pattern(rf" ?o['’ ]?clock{WORD_END}")
_HALF = pattern(
    rf"(?: ?(?:(a)|p)(?:\.m\.|\.?m{WORD_END})| in the (?:(morning)|afternoon|evening){WORD_END})"
)
_STAMP = pattern(r"[12]\d{3}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?(?:Z|[-+]\d\d:\d\d)?")


def read_time(passage: Passage, at: int) -> Moment | None:
    """The time at `at`, as seconds on a twelve-hour `dial` and, if it is known, `pm`."""
    time = _local_time(passage, at)
    zone = read_zone(passage, time.end) if time else None
    if time is None or zone is None:
        return time
    readings = tuple({**time.readings[0], "zone": offset} for offset in zone.offsets)
    names = " or ".join(str(timezone(timedelta(seconds=offset))) for offset in zone.offsets)
    warning = f'The time "{passage.text[at : zone.end]}" is ambiguous: {names}.'
    return Moment(readings, zone.end, warning if readings[1:] else None)


def _local_time(passage: Passage, at: int) -> Moment | None:
    if named := passage.match(_NAMED, at):
        return Moment((_of_day(0 if named[1].lower() == "midnight" else _HALF_DAY),), named.end())
    if stamp := passage.match(_STAMP, at):
        return _timestamp(stamp[0], stamp.end())
    digital = passage.match(_DIGITAL, at) or passage.match(_DOTTED, at)
    if digital := digital or passage.match(_UNPADDED, at):
        hour = int(digital[1])
        seconds = hour * _HOUR + int(digital[2]) * 60 + int(digital[3] or 0)
        is_24_hour = digital[1][0] == "0" or digital[2] == "0" or passage.match(_IN_24_HOURS, at)
        if 1 <= hour <= 12 and not is_24_hour:
            return _on_dial(passage, seconds, digital.end())
        half = passage.match(_HALF, digital.end())
        if half and 1 <= hour <= 12:
            return _on_dial(passage, seconds, digital.end())
        end = half.end() if half else digital.end()
        return Moment((_of_day(seconds),), end) if seconds <= 2 * _HALF_DAY else None
    return _spoken(passage, at)


def read_hour(passage: Passage, at: int) -> Moment | None:
    """A bare number from 1 to 12, as the first in "9 to 11 am"."""
    number = read_number(passage, at)
    if number is None or number.size not in range(1, 13):
        return None
    return Moment(({"dial": int(number.size) % 12 * _HOUR},), number.end)


def _spoken(passage: Passage, at: int) -> Moment | None:
    offset = passage.match(_OFFSET, at)
    hour = read_hour(passage, offset.end() if offset else at)
    if hour is None:
        return None
    seconds, end = hour.readings[0]["dial"], hour.end
    if offset:
        minutes = _MINUTES.get(offset[1].lower(), 25)
        seconds += 60 * (minutes if offset[2].lower() == "past" else -minutes)
    o_clock = passage.match(_O_CLOCK, end)
    time = _on_dial(passage, seconds, o_clock.end() if o_clock else end)
    return time if offset or time.end > end else None


def _on_dial(passage: Passage, seconds: int, end: int) -> Moment:
    fields = {"dial": seconds % _HALF_DAY}
    if half := passage.match(_HALF, end):
        return Moment((fields | {"pm": int(not (half[1] or half[2]))},), half.end())
    return Moment((fields,), end)


def _of_day(seconds: int) -> Fields:
    return {"dial": seconds % _HALF_DAY, "pm": seconds // _HALF_DAY % 2}


def _timestamp(written: str, end: int) -> Moment | None:
    try:
        stamp = datetime.fromisoformat(written.upper())
    except ValueError:
        return None
    if stamp.tzinfo is not None:
        stamp = stamp.astimezone(UTC)
    time = _of_day(stamp.hour * _HOUR + stamp.minute * 60 + stamp.second)
    if stamp.tzinfo is not None:
        time = {**time, "zone": 0}
    return Moment(({"year": stamp.year, "month": stamp.month, "day": stamp.day, **time},), end)
