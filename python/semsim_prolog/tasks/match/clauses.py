"""The statements of a document, as prolog/semsim/policy/clashes.pl takes them."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property

from semsim_prolog.documents import Document
from semsim_prolog.logic import Compound, String, Term, term
from semsim_prolog.tables.row import Row
from semsim_prolog.tables.sentences import SentenceList
from semsim_prolog.tasks.duties.findings import Entry
from semsim_prolog.tasks.duties.reading import Reader
from semsim_prolog.tasks.duties.register import register_of
from semsim_prolog.tasks.statements import Statement, list_document, statements_of
from semsim_prolog.tasks.vocabulary import is_numeral, stems


class Clauses:
    """Statements in their order, with their duties.

    If they are matched against the `first`, their parties take the names that it uses.
    """

    def __init__(self, source: Document | Sequence[str], first: Clauses | None = None) -> None:
        if isinstance(source, Document):
            document = source
            self.statements = [each for each in statements_of(source) if not each.is_withheld]
        else:
            document = list_document(source)
            self.statements = [Statement(each, has_context=False) for each in document.sentences]
        self.texts = [each.text for each in self.statements]
        self.positions = {each.sentence: at for at, each in enumerate(self.statements)}
        self._number = int(first is not None)
        self._reader = Reader()
        self._register = register_of(document, reader=self._reader)
        called = {
            party: next(filter(None, map(first._register.party_called, names)), party)
            for party, names in self._register.names.items()
            if first
        }
        self.entries = [each.renamed(called) for each in self._register.entries]
        self._duties: dict[int, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            self._duties[self.positions[entry.sentence]].append(entry)

    def as_list(self) -> SentenceList:
        """A statement's line is its line, page or paragraph, as its place counts them."""
        rows, places = [], []
        for statement in self.statements:
            sentence, place = statement.sentence, statement.sentence.place
            line = bisect_right(sentence.block.origin.unit_starts, place.start)
            rows.append(Row(line, (statement.text, place.where)))
            places.append(asdict(place))
        name = self._register.document.file or ""
        return SentenceList(name, ("text", "where"), 0, rows, [], places)

    @property
    def valued(self) -> list[int]:
        """The positions of the statements that give an amount, a date or a governing law."""
        return [at for at, (_, is_valued) in enumerate(self._gists) if is_valued]

    def sides(self, at: int) -> list[Term]:
        """The statement as a whole, and then each of its duties."""
        whole = term("side", "none", String(self._gists[at][0]), self._setting(at))
        return [whole, *map(self.side, self._duties.get(at, ()))]

    def side(self, entry: Entry) -> Compound:
        party = String(entry.duty.party or "") if entry.names_party else "none"
        setting = self._setting(self.positions[entry.sentence])
        return term("side", party, String(entry.gist), setting)

    @cached_property
    def _gists(self) -> list[tuple[str, bool]]:
        return self._reader.gists(self.statements)

    def _setting(self, at: int) -> Compound:
        block, cell = self.statements[at].sentence.block, self.statements[at].sentence.cell
        heading = sorted(w for w in stems(" ".join(block.headings[-1:])) if not is_numeral(w))
        # The rows of a form, with one label and one value each, are all about one thing.
        is_row = cell is not None and len(cell.grid.rows[cell.rows.start]) > 2
        row = term("-", id(cell.grid), cell.rows.start) if cell and is_row else "none"
        return term("setting", self._number, self.statements[at].number, [*heading], row)
