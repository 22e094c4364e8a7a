"""What `duties` says about a document."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

from semsim_prolog.documents import Document, Place, Sentence

FORCES = ("must", "must_not", "may", "need_not")


@dataclass(frozen=True, slots=True)
class Duty:
    """What one party must, may, must not or need not do. `party` is None if it is not named.

    `action` is where the document says what, and `wording` says it whole and in the active voice.
    With `is_choice`, another action of the same list would do as well.
    """

    party: str | None
    force: str
    action: Place
    conditions: tuple[Place, ...]
    exceptions: tuple[Place, ...]
    deadline: Place | None
    statement: Place
    wording: str
    is_choice: bool = False

    def to_json(self) -> dict[str, Any]:
        fields = asdict(self)
        return fields | {name: list(fields[name]) for name in ("conditions", "exceptions")}


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A duty with its sentence, and its gist as prolog/semsim/duties/gist.pl writes it."""

    duty: Duty
    sentence: Sentence
    gist: str = field(repr=False)


@dataclass(frozen=True, slots=True, eq=False)
class Register:
    """A document's duties, in its order. `names` has all the names of each party.

    `principals` are the parties that "each party" stands for.
    """

    document: Document
    entries: tuple[Entry, ...]
    names: dict[str, tuple[str, ...]]
    principals: tuple[str, ...]

    def duties(self, party: str | None = None) -> list[Duty]:
        return [each.duty for each in self.entries_of(party)]

    def entries_of(self, party: str | None) -> list[Entry]:
        if party is None:
            return list(self.entries)
        wanted = {self.party_called(party), EACH_PARTY if self.party_called(party) else ""}
        return [each for each in self.entries if each.duty.party and each.duty.party in wanted]

    def party_called(self, name: str) -> str | None:
        """The party that goes by `name`, in any letter case and with or without "the"."""
        return next((p for p, own in self.names.items() if _key(name) in map(_key, own)), None)


# It bears the duties of all, where the document does not say who they are.
EACH_PARTY = "each party"
_SPEAKERS = {"us": "we", "our": "we", "your": "you"}


def _key(name: str) -> str:
    words = name.casefold().replace("’", "'").replace(",", " ").replace(".", "").split()
    key = " ".join(words[words[:1] == ["the"] :])
    return _SPEAKERS.get(key, key)
