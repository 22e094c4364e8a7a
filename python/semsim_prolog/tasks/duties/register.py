"""From a document to its duties: the one way through for every command that needs them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from semsim_prolog.documents import Document, Place
from semsim_prolog.logic import term
from semsim_prolog.prover.engine import ask
from semsim_prolog.tasks.duties.findings import EACH_PARTY, Duty, Entry, Phrase, Register
from semsim_prolog.tasks.duties.reading import Found, Reader, may_hold_duty
from semsim_prolog.tasks.statements import Statement, statements_of

# In ranking the parties, a duty counts as this many mentions.
_WEIGHT_OF_DUTY = 3


def register_of(
    document: Document,
    advance: Callable[[int], None] = lambda _: None,
    reader: Reader | None = None,
) -> Register:
    """`advance` is told how many more sentences were read. A `reader` parses no text twice."""
    reader = reader or Reader()
    statements = [each for each in statements_of(document) if _may_bind(each)]
    advance(len(document.sentences) - len(statements))
    definitions = reader.definitions(document.sentences)
    defined = _last_words(name for _, _, names in definitions for name in names)
    readings = reader.duties(statements, defined, advance)
    # What has one duty is a party, even where it does only what a thing could do.
    bearing = _last_words(b[1] for _, own in readings for each in own for b in each.roles)
    if more := bearing - defined:
        again = {
            at: statements[at]
            for at, (_, own) in enumerate(readings)
            if not (own and all(each.bearers for each in own))
            if not more.isdisjoint(re.findall(r"\w+", statements[at].sentence.text))
        }
        for at, reading in zip(
            again, reader.duties([*again.values()], defined | more), strict=True
        ):
            readings[at] = reading

    found = [(s, each) for s, (_, own) in zip(statements, readings, strict=True) for each in own]
    if not (any(names[1:] for _, _, names in definitions) or any(e.is_firm for _, e in found)):
        # Nothing shows that the text binds anyone, so "the mayor will resign" only foretells.
        found = [(s, each) for s, each in found if each.stands_alone]
    mentions = Counter(name for roles, _ in readings for name in roles)
    for _, each in found:
        mentions.update({bearer[1]: _WEIGHT_OF_DUTY for bearer in each.bearers if bearer != "each"})
    given = [term(*each) for each in definitions], [term("-", *each) for each in mentions.items()]
    [(groups, principals)] = ask("duties", [term("parties", [*given[0]], [*given[1]])])
    entries = _entries(found, groups, principals or [EACH_PARTY])
    known = {*principals, *(each.duty.party for each in entries)}
    known.update(names[0] for _, _, names in definitions)
    names = {group[0]: tuple(group) for group in groups if not known.isdisjoint(group)}
    return Register(document, entries, names, tuple(principals))


def _may_bind(statement: Statement) -> bool:
    sentence = statement.sentence
    return may_hold_duty(sentence) and not (
        statement.is_withheld or sentence.block.kind == "running"
    )


def _last_words(names: Iterable[str]) -> frozenset[str]:
    """As they are written, and only those that cannot be ordinary words."""
    words = (re.split("[ -]", name)[-1] for name in names)
    return frozenset(word for word in words if not (word.isalpha() and word.islower()))


def _entries(
    found: Sequence[tuple[Statement, Found]], groups: Sequence[Any], everyone: Sequence[str]
) -> tuple[Entry, ...]:
    chosen = {name.lower(): [group[0]] for group in groups for name in group}
    entries: dict[object, Entry] = {}
    for statement, each in found:
        named = (everyone if b == "each" else chosen.get(b[1].lower(), b[1:]) for b in each.bearers)
        for party in dict.fromkeys([name for names in named for name in names] or [None]):
            entry = _entry(party, statement, each)
            # A duty that lies wholly in a list's lead is read with each item, and listed once.
            duty = entry.duty
            key = party, duty.force, duty.action, duty.conditions, duty.exceptions, duty.deadline
            entries.setdefault(key, entry)
    return tuple(entries.values())


def _entry(party: str | None, statement: Statement, found: Found) -> Entry:
    sentence = statement.sentence

    def phrase(kind: str, start: int, end: int) -> Phrase:
        return Phrase(kind, sentence.text[start:end], tuple(sentence.places(start, end)))

    terms = [Phrase("condition", each.own_text, (each.place,)) for each in statement.conditions]
    for kind, start, end in found.terms:
        is_second = kind == "deadline" and any(each.kind == kind for each in terms)
        own = phrase("condition" if is_second else kind, start, end)
        terms += [own] * bool(own.places and own not in terms)

    def places_of(kind: str) -> tuple[Place, ...]:
        return tuple(place for each in terms if each.kind == kind for place in each.places)

    action = phrase("action", found.start, found.end)
    is_choice = statement.is_choice or any(kind == "choice" for kind, _, _ in found.terms)
    duty = Duty(
        party,
        found.force,
        (action.places or [sentence.place])[-1],
        places_of("condition"),
        places_of("exception"),
        next(reversed(places_of("deadline")), None),
        sentence.place,
        found.wording,
        is_choice and found.force == "must",
    )
    return Entry(duty, sentence, (action, *terms), found.gist)
