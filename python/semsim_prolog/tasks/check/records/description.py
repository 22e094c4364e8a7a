"""The fields of a record that bear on a claim, as sentences for the inference model."""

from __future__ import annotations

import heapq
import re
from collections.abc import Sequence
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
from semsim_prolog.tasks.check.fields import flag_words, value_words
from semsim_prolog.tasks.check.records.parts import Parts, Slot, Subject
from semsim_prolog.tasks.vocabulary import kin, stems

_CLOCK_SPAN = re.compile(r"(\d\d?):(\d\d?)-(\d\d?):(\d\d?)")
_FEWEST_FIELDS, _MOST_FIELDS, _SHORTLIST = 5, 12, 40
_MOST_ITEMS, _LONGEST_VALUE = 20, 400
_KEY_CREDIT, _VALUE_CREDIT = 0.3, 0.2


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
    claimed = stems(claim)
    texts, known = [], set()
    chosen: dict[Slot, None] = {}
    bearing: dict[Slot, None] = {}
    for subject in found.subjects:
        names = [slot for slot in subject.slots if slot.sort == "name"]
        slots = [slot for slot in subject.slots if _is_sayable(slot) and slot.sort != "name"]
        words = [_value(slot, claimed) for slot in slots]
        own = claimed - stems(" ".join(_value(slot, claimed) for slot in names))
        credits = [_credit(*each, own, found) for each in zip(slots, words, strict=True)]
        order = heapq.nlargest(_SHORTLIST, range(len(slots)), key=credits.__getitem__)
        count = sum(credits[at] > 0 for at in order)
        bearing |= dict.fromkeys(slots[at] for at in order[: min(count, _MOST_FIELDS)])
        if padded and encoder and count < _FEWEST_FIELDS < len(order):
            wanted = _vector(encoder, claim)
            labels = {at: f"{_key(slots[at])}: {words[at]}" for at in order}
            order.sort(key=lambda at: -credits[at] - _vector(encoder, labels[at]) @ wanted)
        order = order[: min(max(count, _FEWEST_FIELDS * padded), _MOST_FIELDS)]
        chosen |= dict.fromkeys(slots[at] for at in order)
        glossed = [(slots[at], words[at] + _gloss(slots[at], claim, found)) for at in sorted(order)]
        texts.append(_sentences(subject, glossed))
        known |= stems(
            " ".join([*subject.set.titles, *words, *(_value(n, claimed) for n in names)])
        )
        known |= stems(" ".join(map(_key, [*slots, *names])))
    text = " ".join(dict.fromkeys(filter(None, texts)))
    return Description(text, tuple(chosen), tuple(bearing), frozenset(known))


def _name(subject: Subject, last: Slot) -> str:
    """That of the record with the slot `last`, and those of its parents."""
    names = []
    for record, slots in groupby(subject.slots, lambda slot: slot.record):
        own = [*slots]
        naming = [slot for slot in own if slot.sort == "name"]
        said = " ".join(map(_as_name, naming[:2])) or " ".join(own[0].values[0].set.titles[-1:])
        names += [said] * bool(said)
        if record is last.record:
            break
    return " of ".join(reversed(names))


def _as_name(slot: Slot) -> str:
    name = str(slot.values[0].datum.value)
    return f"{_key(slot)} {name}".strip() if name.isdigit() else name


def _sentences(subject: Subject, fields: Sequence[tuple[Slot, str]]) -> str:
    said = []
    for slot, value in fields:
        thing, key = _name(subject, slot) or "it", _key(slot)
        if slot.sort in ("true", "false", "empty"):
            words = flag_words(thing, key, answer=slot.sort == "true")
        else:
            words = value_words(thing, key, Traced.standing_for(value)).text
        said.append(f"{words[0].upper()}{words[1:].rstrip('.')}.")
    return " ".join(said)


def _is_sayable(slot: Slot) -> bool:
    """A null supports nothing, and prose is read as prose."""
    first = slot.values[0]
    is_read = is_prose(first.datum.value) and len(str(first.datum.value)) > _LONGEST_VALUE // 2
    return slot.sort not in ("null", "qualified") and not is_read


def _key(slot: Slot) -> str:
    """The inner key mostly qualifies the outer: "street parking"."""
    words = slot.column.keys if slot.values[0].set.is_table else slot.column.words
    return " ".join(reversed(words[-2:])) if slot.sort in ("true", "false") else " ".join(words)


def _value(slot: Slot, claimed: set[str]) -> str:
    if slot.sort in ("true", "false", "empty"):
        return ""
    items = slot.values
    if len(items) > _MOST_ITEMS:
        items = tuple(heapq.nlargest(_MOST_ITEMS, items, lambda f: len(stems(_item(f)) & claimed)))
    *others, last = map(_item, items)
    return f"{', '.join(others)} and {last}"[:_LONGEST_VALUE] if others else last


def _item(field: Field) -> str:
    text = " ".join(str(field.datum.value or "")[:_LONGEST_VALUE].split())
    if span := _CLOCK_SPAN.fullmatch(text):
        start, end = (_on_the_dial(int(span[at]), int(span[at + 1])) for at in (1, 3))
        return "closed" if start == end else f"{start} to {end}"
    return text


def _on_the_dial(hour: int, minute: int) -> str:
    return f"{hour % 12 or 12}:{minute:02} {'PM' if 12 <= hour < 24 else 'AM'}"


def _credit(slot: Slot, value: str, claimed: set[str], found: Parts) -> float:
    if any(slot is each for part in found.parts for each in part.slots):
        return 1.0
    is_keyed = any(column is slot.column for column, _, _ in found.keys)
    is_flag = slot.sort in ("true", "false")
    key = stems(slot.column.words[-1] if is_flag and slot.column.words else _key(slot))
    shared = sum(not kin(stem).isdisjoint(key) for stem in claimed)
    values = len(stems(value) & claimed)
    return _KEY_CREDIT * (is_keyed + min(shared, 1)) + _VALUE_CREDIT * min(values, 2)


def _gloss(slot: Slot, claim: str, found: Parts) -> str:
    """What logic has made of the value, in the claim's own words: "1887 (19th century)"."""
    said = [
        claim[part.start : part.end]
        for part in found.parts
        if part.status == "borne" and part.kind in ("date", "quantity")
        if part.slots and slot is part.slots[0]
    ]
    return "".join(f" ({each})" for each in said if not stems(each) <= stems(_value(slot, set())))


@lru_cache(maxsize=2**12)
def _vector(encoder: Encoder, text: str) -> NDArray[np.float64]:
    return np.asarray(encoder.encode([text])[0])
