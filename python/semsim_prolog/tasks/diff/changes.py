"""What `diff` says about two versions of a document."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from semsim_prolog.documents import Place, Sentence, Unread
from semsim_prolog.tasks.duties.findings import EACH_PARTY, Names, check_party, party_called
from semsim_prolog.tasks.placed import Assumed, Clash, with_places

CHANGES_OF_MEANING = ("contradicted", "stronger", "weaker", "changed", "added", "removed")
KINDS = (*CHANGES_OF_MEANING, "reworded", "moved")


class Renaming(NamedTuple):
    """A term's or a section's old and new name, and how many mentions follow it."""

    old: str
    new: str
    mentions: int


class Effect(NamedTuple):
    """`effect` is "more_duty", "less_duty", "more_right" or "less_right"."""

    party: str | None
    effect: str


@dataclass(frozen=True, slots=True)
class Change:
    """Sentences of the old version, those that took their place, and how they differ.

    If they define a `term`, `used_in` names the other sections that use it. `parties` have a duty
    or a right in them, whether or not any of the `effects` on that could be proved.
    """

    kind: str
    old: tuple[Place, ...]
    new: tuple[Place, ...]
    reason: str
    significance: float
    moved: bool = False
    basis: str | None = None
    conflicts: tuple[Clash, ...] = ()
    assumptions: tuple[Assumed, ...] = ()
    only_old: tuple[Place, ...] = ()
    only_new: tuple[Place, ...] = ()
    term: str | None = None
    used_in: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    parties: tuple[str, ...] = ()

    @property
    def changes_meaning(self) -> bool:
        return self.kind in CHANGES_OF_MEANING

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "old": [*map(asdict, self.old)],
            "new": [*map(asdict, self.new)],
            "moved": self.moved,
            "significance": self.significance,
            "reason": self.reason,
            "basis": self.basis,
            "conflicts": [*map(with_places, self.conflicts)],
            "assumptions": [*map(with_places, self.assumptions)],
            "only_old": [*map(asdict, self.only_old)],
            "only_new": [*map(asdict, self.only_new)],
            "term": self.term,
            "used_in": list(self.used_in),
            "effects": [each._asdict() for each in self.effects],
            "parties": list(self.parties),
        }


class Row(NamedTuple):
    """Sentences that stand side by side. With no `change`, they are the same."""

    old: tuple[Sentence, ...]
    new: tuple[Sentence, ...]
    change: Change | None = None

    @property
    def is_running(self) -> bool:
        """Whether it is in a header or a footer, which has no place in the order."""
        return any(each.block.kind == "running" for each in self.old + self.new)


@dataclass(frozen=True, slots=True)
class Diff:
    """`rows` hold each sentence of both versions once, in the new version's order.

    `unread` has the parts of both that could only be compared by their hashes.
    """

    old_file: str | None
    new_file: str | None
    method: str
    rows: tuple[Row, ...] = field(repr=False)
    renamed: tuple[Renaming, ...] = ()
    renumbered: tuple[Renaming, ...] = ()
    warnings: tuple[str, ...] = ()
    unrelated: bool = False
    unread: tuple[Unread, ...] = ()
    status: str = "ok"
    # All the names of each party, if any duty was edited.
    parties: Names = field(default_factory=dict, repr=False)
    # The one party whose changes are listed.
    party: str | None = None

    def for_party(self, name: str) -> Diff:
        """With only the changes to passages that give this party a duty or a right."""
        check_party(name, [self.parties])
        party = party_called(name, self.parties) or name

        def is_shown(row: Row) -> bool:
            return row.change is not None and not {party, EACH_PARTY}.isdisjoint(row.change.parties)

        return replace(self, rows=tuple(filter(is_shown, self.rows)), party=party)

    def by_significance(self) -> Diff:
        """With the changes alone, the most significant first."""
        rows = [(row, row.change.significance) for row in self.rows if row.change]
        return replace(self, rows=tuple(row for row, _ in sorted(rows, key=lambda r: -r[1])))

    @property
    def changes(self) -> tuple[Change, ...]:
        return tuple(row.change for row in self.rows if row.change)

    @property
    def counts(self) -> dict[str, int]:
        kinds = [change.kind for change in self.changes]
        return {kind: kinds.count(kind) for kind in KINDS}

    @property
    def changes_meaning(self) -> bool:
        return any(change.changes_meaning for change in self.changes)

    @property
    def differs(self) -> bool:
        """Whether there is any change or renaming."""
        return bool(self.changes or self.renamed or self.renumbered)

    def to_json(self) -> dict[str, Any]:
        """The fields of `diff --json`."""
        return {
            "status": self.status,
            "method": self.method,
            "counts": self.counts,
            "changes": [change.to_json() for change in self.changes],
            "renamed": [each._asdict() for each in self.renamed],
            "renumbered": [each._asdict() for each in self.renumbered],
            "unrelated": self.unrelated,
            "unread": [*map(asdict, self.unread)],
            "warnings": list(self.warnings),
        }
