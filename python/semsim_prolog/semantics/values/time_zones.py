"""The zone after a time of day: "EST", "Pacific Time", "UTC+2"."""

from collections import defaultdict
from datetime import datetime
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from semsim_prolog.semantics.values.passage import WORD_END, Passage, pattern

# The tz database gives these places' abbreviations and offsets. Others share some abbreviations.
_SEASONAL = {
    "eastern": "America/New_York", "central": "America/Chicago", "mountain": "America/Denver",
    "pacific": "America/Los_Angeles",
}  # fmt: skip
_PLACES = """UTC America/Anchorage Pacific/Honolulu Europe/London Europe/Dublin Europe/Lisbon
    Europe/Paris Europe/Athens Europe/Moscow Africa/Johannesburg Asia/Kolkata Asia/Hong_Kong
    Asia/Seoul Asia/Tokyo Australia/Perth Australia/Adelaide Australia/Sydney Pacific/Auckland"""
_ZONE = pattern(
    r" (\()?(?:(?:UTC|GMT) ?(?P<sign>[-+]) ?(?P<hours>1[0-4]|0?\d)(?::?(?P<minutes>[0-5]\d))?"
    rf"|(?P<name>(?:{'|'.join(_SEASONAL)})(?: standard| daylight)? time|utc|gmt"
    rf"|(?-i:[A-Z]{{2,4}}))){WORD_END}(?(1)\))"
)


class Zone(NamedTuple):
    """Each offset that the name can mean, in seconds east of Greenwich."""

    offsets: list[int]
    end: int


def read_zone(passage: Passage, at: int) -> Zone | None:
    zone = passage.match(_ZONE, at)
    if zone is None:
        return None
    if zone["sign"]:
        seconds = int(zone["hours"]) * 3600 + int(zone["minutes"] or 0) * 60
        return Zone([-seconds if zone["sign"] == "-" else seconds], zone.end())
    words = zone["name"].upper().split()
    offsets = _offsets().get("".join(word[0] for word in words) if words[1:] else words[0])
    return Zone(sorted(offsets), zone.end()) if offsets else None


@cache
def _offsets() -> dict[str, set[int]]:
    offsets: dict[str, set[int]] = defaultdict(set)
    for place in (*_SEASONAL.values(), *_PLACES.split()):
        for month in (1, 7):
            moment = datetime(2024, month, 1, tzinfo=ZoneInfo(place))
            name, offset = str(moment.tzname()), moment.utcoffset()
            for spelling in (name, f"{name[0]}T") if place in _SEASONAL.values() else (name,):
                offsets[spelling].add(int(offset.total_seconds()) if offset else 0)
    return dict(offsets)
