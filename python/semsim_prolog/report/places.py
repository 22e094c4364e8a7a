"""Places in documents, and the parts that were not read, in words."""

from collections.abc import Sequence

from semsim_prolog.documents import Place, Unread
from semsim_prolog.runtime.terminal import printable

_MOST_UNREAD = 10


def located(place: Place) -> str:
    return f"{place.file}, {place.where}" if place.file else place.where


def unread_notes(parts: Sequence[Unread]) -> list[str]:
    notes = [f"Not read: {part.reason} ({located(part)})." for part in parts[:_MOST_UNREAD]]
    rest = len(parts) - _MOST_UNREAD
    return notes + [f"Not read: {rest:,} more."] * (rest > 0)


def unread_lines(parts: Sequence[Unread]) -> list[str]:
    """The last paragraph of a report in the terminal."""
    return ["", *map(printable, unread_notes(parts))] if parts else []
