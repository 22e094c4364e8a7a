"""Who gains by each change. prolog/semsim/policy/effects.pl says when that is proved."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from semsim_prolog.documents import Document, Sentence
from semsim_prolog.logic import Compound, String, term
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tasks.diff.changes import Effect, Renaming, Row
from semsim_prolog.tasks.diff.significance import with_effects
from semsim_prolog.tasks.duties.findings import Entry, Register
from semsim_prolog.tasks.duties.likeness import DutyIndex
from semsim_prolog.tasks.duties.questions import Questions
from semsim_prolog.tasks.duties.reading import Reader, may_hold_duty
from semsim_prolog.tasks.duties.register import register_of
from semsim_prolog.tasks.workers.executors import SerialExecutor

_VERSIONS = ("old", "new")


class Effects:
    """`names` has all the names of each party, under the one that the new version uses."""

    def __init__(
        self, versions: Sequence[Document], rows: Sequence[Row], renamed: Sequence[Renaming]
    ) -> None:
        self._rows = rows
        self.names: dict[str, tuple[str, ...]] = {}
        self._duties: dict[Sentence, list[Entry]] = defaultdict(list)
        self._indexes: list[DutyIndex] = []
        edited = [row for row in rows if row.change and row.change.changes_meaning]
        self._edited = {each for row in edited for each in row.old + row.new}
        if not any(map(may_hold_duty, self._edited)):
            return
        reader = Reader()
        old, new = (register_of(each, reader=reader) for each in versions)
        called = _new_names(old, new, renamed)
        self.names = dict(new.names)
        for party, names in old.names.items():
            self.names[called[party]] = (*self.names.get(called[party], ()), *names)
        for entries in ([each.renamed(called) for each in old.entries], new.entries):
            self._indexes.append(DutyIndex(entries))
            for entry in entries:
                self._duties[entry.sentence].append(entry)

    def rows(self, settings: Settings) -> list[Row]:
        """The rows, with the effects of their changes. No model is asked."""
        proving = Settings("graded", None, settings.glossary, settings.rules)
        questions = Questions(proving, SerialExecutor())
        asked = [(at, *each) for at, row in enumerate(self._rows) for each in self._requests(row)]
        found: dict[int, dict[Effect, None]] = defaultdict(dict)
        replies = questions.settle([request for *_, request in asked])
        for (at, party, _), reply in zip(asked, replies, strict=True):
            if reply != "none":
                found[at][Effect(party, reply[1])] = None
        return [self._finished(row, tuple(found.get(at, ()))) for at, row in enumerate(self._rows)]

    def _finished(self, row: Row, effects: tuple[Effect, ...]) -> Row:
        entries = [e for each in row.old + row.new for e in self._duties.get(each, ())]
        if not (row.change and entries):
            return row
        parties = tuple(dict.fromkeys(filter(None, (each.duty.party for each in entries))))
        significance = row.change.significance
        significance = with_effects(significance) if effects else significance
        change = replace(row.change, effects=effects, parties=parties, significance=significance)
        return row._replace(change=change)

    def _requests(self, row: Row) -> Iterator[tuple[str | None, Compound]]:
        if not self._edited.intersection(row.old + row.new):
            return
        sides = [[e for s in side for e in self._duties.get(s, ())] for side in (row.old, row.new)]
        for own, version in enumerate(_VERSIONS):
            # A sentence that looks like a duty, and in which none was found, may say the same.
            others = (row.old, row.new)[1 - own]
            if not sides[1 - own] and any(map(may_hold_duty, others)):
                continue
            for entry in sides[own]:
                party = entry.duty.party
                near = filter(entry.may_share_party, sides[1 - own])
                placed = dict.fromkeys(near, "near")
                for other in self._indexes[1 - own].alike(entry):
                    placed.setdefault(other, "far" if other.sentence in self._edited else "kept")
                fellows = [String(each.gist) for each in sides[own] if each.duty.party == party]
                given = [term("-", where, String(each.gist)) for each, where in placed.items()]
                yield party, term("effect", version, String(entry.gist), [*fellows], [*given])


def _new_names(old: Register, new: Register, renamed: Sequence[Renaming]) -> dict[str, str]:
    """What the new version calls each party of the old one."""
    terms = {each.old.casefold(): each.new for each in renamed}
    called = {}
    for party, names in old.names.items():
        tried = (terms.get(party.casefold(), party), *names)
        called[party] = next(filter(None, map(new.party_called, tried)), party)
    return called
