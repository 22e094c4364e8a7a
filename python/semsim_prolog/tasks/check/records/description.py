"""The fields of a record that bear on a claim, as sentences for the inference model."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.documents import Place
from semsim_prolog.documents.data.prose import is_prose
from semsim_prolog.documents.records import Field
from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.encoder import Encoder
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.tasks.check.fields import flag_words, value_words
from semsim_prolog.tasks.check.records.implied import implied
from semsim_prolog.tasks.check.records.parts import Parts, Slot, Subject
from semsim_prolog.tasks.vocabulary import kin, stems

_FEWEST_FIELDS, _MOST_FIELDS, _SHORTLIST = 5, 12, 40
_MOST_ITEMS, _LONGEST_VALUE = 20, 400
_KEY_CREDIT, _VALUE_CREDIT = 0.3, 0.2
# WordNet's "Something ----s" and "Somebody ----s".
_INTRANSITIVE_FRAMES = frozenset((1, 2))
_FLAGS = ("true", "false", "empty")


class Description(NamedTuple):
    """`slots` are those that `text` has, the closest to the claim first, and `bearing` those that
    share something with it. `stems` are those of all the fields that say something."""

    text: str = ""
    slots: tuple[Slot, ...] = ()
    bearing: tuple[Slot, ...] = ()
    stems: frozenset[str] = frozenset()

    @property
    def places(self) -> tuple[Place, ...]:
        shown = self.bearing or self.slots[:1]
        return tuple(each.place for slot in shown for each in slot.values[:_MOST_ITEMS])


def described(claim: str, found: Parts, encoder: Encoder | None, *, padded: bool) -> Description:
    """Each subject's fields stand under its own name. If `padded`, they are made up to a few."""
    each = [_of_subject(one, claim, found, encoder, padded=padded) for one in found.subjects]
    return Description(
        " ".join(dict.fromkeys(one.text for one in each if one.text)),
        tuple(dict.fromkeys(slot for one in each for slot in one.slots)),
        tuple(dict.fromkeys(slot for one in each for slot in one.bearing)),
        frozenset().union(*(one.stems for one in each)),
    )


def _of_subject(
    subject: Subject, claim: str, found: Parts, encoder: Encoder | None, *, padded: bool
) -> Description:
    names = [*_name_slots(subject)]
    named = stems(" ".join(_item(slot.values[0]) for slot in names))
    values = {
        slot: _value(slot, claim, found)
        for slot in subject.slots
        if _is_sayable(slot) and slot not in names
    }
    claimed = stems(claim) - named
    credits = {slot: _credit(slot, value, claimed, found) for slot, value in values.items()}
    order = heapq.nlargest(_SHORTLIST, values, key=credits.__getitem__)
    count = sum(credits[slot] > 0 for slot in order)
    bearing = order[: min(count, _MOST_FIELDS)]
    if padded and encoder and count < _FEWEST_FIELDS:
        wanted = _vector(encoder, claim)
        labels = {slot: _vector(encoder, f"{_key(slot)}: {values[slot]}") for slot in order}
        # A "no" that the claim does not ask about only invites the model to see a contradiction.
        order = [slot for slot in order if credits[slot] or slot.sort != "false"]
        order.sort(key=lambda slot: -credits[slot] - labels[slot] @ wanted)
    chosen = order[: min(max(count, _FEWEST_FIELDS * padded), _MOST_FIELDS)]
    sentences = (
        _sentence(_name(subject, slot, names), slot, value, claim, found)
        for slot, value in values.items()
        if slot in chosen
    )
    text = " ".join(dict.fromkeys(sentences))
    said = [*subject.set.titles, *values.values(), *map(_key, [*values, *names])]
    return Description(
        text, tuple(chosen), tuple(bearing), frozenset(named | stems(" ".join(said)))
    )


def _name_slots(subject: Subject) -> Iterator[Slot]:
    """One for each record that has a name: in words, rather than a number."""
    for _, slots in groupby(subject.slots, lambda slot: slot.record):
        names = [slot for slot in slots if slot.sort == "name"]
        yield from sorted(names, key=lambda slot: _item(slot.values[0]).isdigit())[:1]


def _name(subject: Subject, slot: Slot, names: Sequence[Slot]) -> str:
    """That of the record with this slot, and those of its parents."""
    said: list[str] = []
    for record, slots in groupby(subject.slots, lambda each: each.record):
        titles = next(slots).values[0].set.titles
        said += [_as_name(each) for each in names if each.record is record] or titles[-1:]
        if record is slot.record:
            break
    return " of ".join(reversed(said)) or "it"


def _as_name(slot: Slot) -> str:
    name = _item(slot.values[0])
    return f"{_key(slot)} {name}".strip() if name.isdigit() else name


def _sentence(thing: str, slot: Slot, value: str, claim: str, found: Parts) -> str:
    key = _key(slot)
    last = key.rpartition(" ")[2].lower()
    if days := _schedule(slot, claim, found):
        group = " ".join(slot.column.words[:-1]) or key
        words = f"{thing} is open {days}" if "hour" in stems(group) else f"{thing}, {group}: {days}"
    elif slot.sort in _FLAGS:
        words = flag_words(thing, key, answer=slot.sort == "true")
    elif last in word_class("basic_preposition"):
        words = f"{thing} is {key} {value}"
    elif verb := _verb_of_participle(last):
        words = f"{thing} {'was ' * _takes_object(verb)}{key} in {value}"
    else:
        words = value_words(thing, key, Traced.standing_for(value)).text
    return f"{words[0].upper()}{words[1:].rstrip('.')}."


def _schedule(slot: Slot, claim: str, found: Parts) -> str:
    """Where logic has found that several fields bear out a phrase, the model reads the phrase."""
    return ", ".join(
        claim[part.start : part.end]
        for part in found.parts
        if (part.status, part.kind) == ("borne", "schedule") and slot in part.slots
    )


def _verb_of_participle(word: str) -> str | None:
    bases = (base for base in wordnet().base_forms(word, "v") if base != word)
    return None if word.endswith(("s", "ing")) else next(bases, None)


def _takes_object(verb: str) -> bool:
    frames = wordnet().verb_frames(wordnet().senses(verb, "v")[0], verb)
    return not _INTRANSITIVE_FRAMES.issuperset(frames)


def _is_sayable(slot: Slot) -> bool:
    """A null supports nothing, and prose is read as prose."""
    first = slot.values[0]
    text = str(first.datum.value)
    is_read = is_prose(text) and (text.endswith((".", "!")) or len(text) > _LONGEST_VALUE // 2)
    return slot.sort not in ("null", "qualified") and not is_read


def _key(slot: Slot) -> str:
    """The inner key mostly qualifies the outer: "street parking"."""
    words = slot.column.keys if slot.values[0].set.is_table else slot.column.words
    return " ".join(reversed(words[-2:])) if slot.sort in ("true", "false") else " ".join(words)


def _value(slot: Slot, claim: str, found: Parts) -> str:
    """With what logic or WordNet makes of it, in the claim's words: "1887 (19th century)"."""
    if slot.sort in _FLAGS:
        return ""
    items = [_item(each) for each in slot.values if each.datum.value is not None]
    if len(items) > _MOST_ITEMS:
        claimed = stems(claim)
        items = heapq.nlargest(_MOST_ITEMS, items, lambda item: len(stems(item) & claimed))
    *others, last = items
    value = f"{', '.join(others)} and {last}"[:_LONGEST_VALUE] if others else last
    glosses = [
        claim[part.start : part.end]
        for part in found.parts
        if part.status == "borne" and part.kind in ("date", "quantity")
        if part.slots and slot is part.slots[0]
    ]
    glosses += (each for item in items for each in implied(item, claim))
    new = [each for each in dict.fromkeys(glosses) if not stems(each) <= stems(value)]
    return f"{value} ({', '.join(new)})" if new else value


def _item(field: Field) -> str:
    return " ".join(str(field.datum.value)[:_LONGEST_VALUE].split())


def _credit(slot: Slot, value: str, claimed: set[str], found: Parts) -> float:
    if any(slot is each for part in found.parts for each in part.slots):
        return 1.0
    is_keyed = any(column is slot.column for column, _, _ in found.keys)
    is_flag = slot.sort in ("true", "false")
    key = stems(slot.column.words[-1] if is_flag and slot.column.words else _key(slot))
    shared = sum(not kin(stem).isdisjoint(key) for stem in claimed)
    values = len(stems(value) & claimed)
    return _KEY_CREDIT * (is_keyed + min(shared, 1)) + _VALUE_CREDIT * min(values, 2)


@lru_cache(maxsize=2**12)
def _vector(encoder: Encoder, text: str) -> NDArray[np.float64]:
    return np.asarray(encoder.encode([text])[0])
