"""What `duties` says about a document."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from semsim_prolog.documents import Document, Place, Sentence
from semsim_prolog.errors import InputError

FORCE_WORDS = {"must": "must", "must_not": "must not", "may": "may", "need_not": "need not"}
FORCES = tuple(FORCE_WORDS)
# It bears the duties of all, where the document does not say who they are.
EACH_PARTY = "each party"
_SPEAKERS = {"us": "we", "our": "we", "your": "you"}
_MOST_LISTED = 12

# All the names of each party.
Names: TypeAlias = Mapping[str, tuple[str, ...]]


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


class Phrase(NamedTuple):
    """`words` are free of markup. They have two `places` if they run from a lead to its item."""

    kind: str
    words: str
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A duty with its sentence, and its gist as prolog/semsim/duties/gist.pl writes it.

    `phrases` has its action, and then its terms.
    """

    duty: Duty
    sentence: Sentence
    phrases: tuple[Phrase, ...]
    gist: str = field(repr=False)

    @property
    def names_party(self) -> bool:
        return self.duty.party not in (None, EACH_PARTY)

    def may_share_party(self, other: Entry) -> bool:
        return not (self.names_party and other.names_party) or self.duty.party == other.duty.party

    def renamed(self, parties: Mapping[str, str]) -> Entry:
        """With its party as another document calls it."""
        party = self.duty.party
        return replace(self, duty=replace(self.duty, party=party and parties.get(party, party)))

    def words(self, *kinds: str) -> list[str]:
        return [each.words for each in self.phrases if each.kind in kinds]


@dataclass(frozen=True, eq=False)
class Register:
    """A document's duties, in its order. `principals` are those that "each party" stands for."""

    document: Document
    entries: tuple[Entry, ...]
    names: Names
    principals: tuple[str, ...]

    def duties(self, party: str | None = None) -> list[Duty]:
        return [each.duty for each in self.entries_of(party)]

    def entries_of(self, party: str | None) -> list[Entry]:
        if party is None:
            return list(self.entries)
        wanted = {called, EACH_PARTY} if (called := self.party_called(party)) else set()
        return [each for each in self.entries if each.duty.party in wanted]

    def unsettled(self, party: str) -> list[Entry]:
        """The duties of no principal party, such as "the recipient's", which `party` may bear."""
        settled = {*self.principals, self.party_called(party), EACH_PARTY}
        return [each for each in self.entries if each.duty.party not in settled]

    def party_called(self, name: str) -> str | None:
        return self._parties.get(_key(name))

    @cached_property
    def _parties(self) -> dict[str, str]:
        return _by_name(self.names)


def party_called(name: str, names: Names) -> str | None:
    """The party that goes by `name`, in any letter case and with or without "the"."""
    return _by_name(names).get(_key(name))


def check_party(name: str | None, documents: Sequence[Names]) -> None:
    """Raises `InputError` if the documents have parties, and none goes by `name`."""
    known = dict.fromkeys(party for names in documents for party in names)
    if name is not None and known and not any(party_called(name, each) for each in documents):
        listed = ", ".join([*known][:_MOST_LISTED])
        raise InputError(f"No party is called {name!r}. The parties are: {listed}.")


def _by_name(names: Names) -> dict[str, str]:
    return {_key(name): party for party, own in names.items() for name in own}


def _key(name: str) -> str:
    words = name.casefold().replace("’", "'").replace(",", " ").replace(".", "").split()
    key = " ".join(words[words[:1] == ["the"] :])
    return _SPEAKERS.get(key, key)
