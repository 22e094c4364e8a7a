"""Building a document's sets of records, within the limits."""

from collections.abc import Iterable
from operator import attrgetter

from semsim_prolog.documents.data.names import words_of
from semsim_prolog.documents.document import Origin
from semsim_prolog.documents.records import Column, Datum, Record, RecordSet

Keys = tuple[str, ...]


class SetBuilder:
    """Takes the data in any order. `finish` puts each record's in the order of the text."""

    def __init__(self, origin: Origin, titles: Iterable[str], *, is_table: bool) -> None:
        words = tuple(filter(None, map(words_of, titles)))
        self.set = RecordSet(origin, words, [], [], is_table)
        self.data: list[list[Datum]] = []
        self._columns: dict[Keys, int] = {}

    def record(self, where: str, parent: Record | None = None) -> int:
        self.set.records.append(Record((), where, parent))
        self.data.append([])
        return len(self.data) - 1

    def column(self, keys: Keys) -> int:
        """The one column that has these keys."""
        if keys not in self._columns:
            self._columns[keys] = self.new_column(keys)
        return self._columns[keys]

    def new_column(self, keys: Keys) -> int:
        self.set.columns.append(Column(keys, tuple(map(words_of, keys))))
        return len(self.set.columns) - 1

    def finish(self) -> RecordSet:
        for record in reversed(self.set.records):
            record.data = tuple(sorted(self.data.pop(), key=attrgetter("start")))
        return self.set
