"""A register of duties as plain text, party by party, and as the rows of a table."""

from __future__ import annotations

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.report.places import unread_lines
from semsim_prolog.runtime.terminal import printable
from semsim_prolog.tables.row import Cell
from semsim_prolog.tasks.duties.findings import FORCE_WORDS, FORCES, Entry, Register

NO_PARTY = "No party named"
TERM_LABELS = {"condition": "when", "exception": "except", "deadline": "due", "override": "over"}
COLUMNS = (
    "party", "force", "action", "conditions", "exceptions", "deadline", "choice", "file", "where",
    "statement",
)  # fmt: skip
CHOICE = "or another of the same list"
_WIDTH = 100


class Listing(NamedTuple):
    """The duties of one document that were asked for."""

    register: Register
    entries: Sequence[Entry]

    def by_party(self) -> dict[str | None, list[Entry]]:
        """The principal parties first, and the duties of no named party last."""
        groups: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in sorted(self.entries, key=lambda each: FORCES.index(each.duty.force)):
            groups[entry.duty.party].append(entry)
        principals = self.register.principals
        order = sorted(groups, key=lambda p: (p is None, p not in principals, -len(groups[p])))
        return {party: groups[party] for party in order}

    def title(self, party: str | None) -> str:
        """Such as `Supplier (Acme Ltd, we)`."""
        spellings = {
            name.lower().removesuffix("s"): name
            for name in reversed(self.register.names.get(party or "", ()))
        }
        names = [name for name in reversed(spellings.values()) if name != party]
        whole = [
            name
            for name in names
            if not any(each.startswith((f"{name} ", f"{name},")) for each in names)
        ]
        return f"{party or NO_PARTY}{f' ({others})' if (others := ', '.join(whole)) else ''}"


def tally(entries: Sequence[Entry]) -> str:
    """Such as `5 duties: 3 must, 2 may.`"""
    counts = Counter(each.duty.force for each in entries)
    parts = ", ".join(f"{counts[f]:,} {FORCE_WORDS[f]}" for f in FORCES if counts[f])
    noun = "duty" if len(entries) == 1 else "duties"
    return f"{len(entries):,} {noun}: {parts}." if entries else "No duties were found."


def duties_text(listings: Sequence[Listing]) -> str:
    lines: list[str] = []
    for listing in listings:
        document = listing.register.document
        name = f"{printable(document.file)}: " if document.file and len(listings) > 1 else ""
        lines += [""] * bool(lines) + [name + tally(listing.entries)]
        for party, entries in listing.by_party().items():
            lines += "", printable(listing.title(party))
            lines += (line for entry in entries for line in _entry(entry))
        lines += unread_lines(document.unread)
    return "\n".join(lines)


def cells(entry: Entry) -> list[Cell]:
    duty, place = entry.duty, entry.duty.statement
    terms = ("; ".join(entry.words(kind)) for kind in ("condition", "exception", "deadline"))
    choice = CHOICE if duty.is_choice else ""
    return [
        duty.party,
        duty.force,
        duty.wording,
        *terms,
        choice,
        place.file,
        place.where,
        entry.sentence.text,
    ]


def _entry(entry: Entry) -> Iterator[str]:
    duty = entry.duty
    yield from _wrapped(FORCE_WORDS[duty.force], duty.wording + f" ({CHOICE})" * duty.is_choice, 2)
    for kind, words, _ in entry.phrases:
        yield from _wrapped(f"{TERM_LABELS[kind]}:", words, 12) if kind in TERM_LABELS else ()
    yield from _wrapped("in:", duty.statement.where, 12)


def _wrapped(label: str, text: str, indent: int) -> list[str]:
    opening = " " * indent + label.ljust(10 if indent == 2 else 8)
    return textwrap.wrap(
        printable(text),
        _WIDTH,
        initial_indent=opening,
        subsequent_indent=" " * len(opening),
        break_on_hyphens=False,
    )
