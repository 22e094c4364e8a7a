"""Finding the duties that are worded most like a given one, without proving anything."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from semsim_prolog.tasks.duties.findings import Entry
from semsim_prolog.tasks.match.word_index import WordIndex
from semsim_prolog.tasks.vocabulary import is_numeral, stems

_NEAREST = 8
_LEAST_LIKENESS = 0.4
# Of duties with the same words, party and terms, only the first few are given.
_MOST_COPIES = 3


class DutyIndex:
    def __init__(self, entries: Iterable[Entry]) -> None:
        copies: dict[tuple[tuple[str, ...], str | None, str], list[Entry]] = defaultdict(list)
        for entry in entries:
            copies[content_of(entry.duty.wording), entry.duty.party, entry.gist].append(entry)
        worded: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
        for (words, _, _), alike in copies.items():
            worded[words] += alike[:_MOST_COPIES]
        self._entries = [*worded.values()]
        self._index = WordIndex([*worded])
        self._nearest: dict[tuple[str, ...], list[tuple[int, float]]] = {}

    def alike(self, entry: Entry) -> Iterator[Entry]:
        """Those that may be of the same party."""
        words = content_of(entry.duty.wording)
        if words not in self._nearest:
            self._nearest[words] = self._index.nearest(words, _NEAREST + 1)
        for at, likeness in self._nearest[words]:
            for other in self._entries[at] if likeness >= _LEAST_LIKENESS else ():
                if entry.may_share_party(other):
                    yield other


def content_of(text: str) -> tuple[str, ...]:
    """Its content words apart from numbers, in which rivals differ. Never empty."""
    return tuple(sorted(each for each in stems(text) if not is_numeral(each))) or (text,)
