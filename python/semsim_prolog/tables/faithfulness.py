"""A user's labels of whether each text is faithful to its sources."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from semsim_prolog.errors import InputError
from semsim_prolog.tables.fields import find_field
from semsim_prolog.tables.header import MISSING_VALUES, name_words
from semsim_prolog.tables.user_table import UserTable


def _meanings(of_true: str, of_false: str) -> dict[str, bool]:
    return dict.fromkeys(of_true.split(), True) | dict.fromkeys(of_false.split(), False)


_ANSWERS = _meanings("yes y true t ✓ ✔ ✅", "no n false f ✗ ✘ ❌")
_QUALITIES = _meanings(
    "faithful supported grounded consistent factual entailed entailment correct accurate "
    "pass passed good ok",
    "unfaithful unsupported ungrounded inconsistent contradicted contradiction hallucinated "
    "hallucination hallucinations hallucinates incorrect inaccurate wrong error errors "
    "fail failed bad",
)
_DENIALS = frozenset(("no", "not", "non", "without", "free"))


class Labels(NamedTuple):
    """Whether each row is faithful, or None. `spellings` has what each label was read as."""

    faithful: list[bool | None]
    spellings: dict[str, bool]


def read_faithfulness(table: UserTable, column: str) -> Labels:
    """Yes and no answer the column's name, so a 1 under `hallucinated` is an unfaithful text."""
    field = find_field(table, column)
    yes_is_faithful = _quality(name_words(field.name)) is not False
    labels = Labels([], {})
    for row in table:
        typed = (field.text(row) or "").strip()
        label = typed.casefold()
        if label in MISSING_VALUES:
            labels.faithful.append(None)
            continue
        if (faithful := _meaning(label, yes_is_faithful)) is None:
            raise InputError(
                f"{table.name}, line {row.line}: the gold label {typed[:40]!r} in {field.name!r} "
                "does not say whether the text is faithful. Use 1 or 0, true or false, yes or no, "
                "or faithful or hallucinated, and leave it empty if you do not know."
            )
        labels.faithful.append(faithful)
        labels.spellings[label] = faithful
    if not labels.spellings:
        raise InputError(f"The column {field.name!r} of {table.name} has no labels.")
    return labels


def _meaning(label: str, yes_is_faithful: bool) -> bool | None:
    if label in _ANSWERS:
        return _ANSWERS[label] == yes_is_faithful
    with suppress(ValueError):
        number = float(label.replace(",", "."))
        return (number == 1) == yes_is_faithful if number in (0, 1) else None
    words = name_words(label)
    # "Partly supported" and "supported?" are neither.
    is_plain = {*words} <= {*_QUALITIES, *_DENIALS} and "?" not in label
    return _quality(words) if is_plain else None


def _quality(words: Sequence[str]) -> bool | None:
    """Whether words such as "not grounded" or "hallucination free" speak well of a text."""
    qualities = {_QUALITIES[word] for word in words if word in _QUALITIES}
    if len(qualities) != 1:
        return None
    return qualities.pop() == _DENIALS.isdisjoint(words)
