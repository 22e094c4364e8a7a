"""Saving a model's assumptions as rules, so that `graded` can prove the same pairs without it."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from semsim_prolog.results import Assumption, Result

_HEADING = "% An inference model's assumptions. Delete those you don't accept, and use --rules.\n"


def rules_text(assumptions: Iterable[Assumption]) -> str:
    return _HEADING + "".join(_new_lines(assumptions, set()))


@contextmanager
def saving_rules(path: Path | None) -> Iterator[Callable[[Result], None]]:
    """Gives a function that adds a result's assumptions to the file, if there is one."""
    if path is None:
        yield lambda result: None
        return
    from semsim_prolog.tables.destination import open_destination

    written: set[str] = set()
    with open_destination(path) as stream:
        stream.write(_HEADING.encode())
        yield lambda result: stream.writelines(
            line.encode() for line in _new_lines(result.assumptions, written)
        )


def _new_lines(assumptions: Iterable[Assumption], written: set[str]) -> Iterator[str]:
    for assumption in assumptions:
        for rule in _rules(assumption):
            if rule not in written:
                written.add(rule)
                yield f"{rule}  % {assumption.confidence:.2f}\n"


def _rules(assumption: Assumption) -> list[str]:
    a, b = _quoted(assumption.a.text), _quoted(assumption.b.text)
    forth, back = f"entails({a}, {b}).", f"entails({b}, {a})."
    return {
        "a_to_b": [forth],
        "b_to_a": [back],
        "both_ways": [forth, back],
        "excludes": [f"excludes({a}, {b})."],
    }[assumption.relation]


def _quoted(text: str) -> str:
    return f'"{"".join(map(_escaped, text))}"'


def _escaped(character: str) -> str:
    """Combining accents are escaped too, or NFC normalisation would alter them on loading."""
    if character in '"\\':
        return f"\\{character}"
    if unicodedata.category(character) == "Cs":
        return "\ufffd"
    if character.isprintable() and not unicodedata.combining(character):
        return character
    return f"\\x{ord(character):x}\\"
