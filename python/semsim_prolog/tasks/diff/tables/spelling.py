"""Edits that would be harmless in a sentence, and are not in a head or a cell."""

import re

from semsim_prolog.semantics.values.cells import Head, cell_value

_WORD = re.compile(r"[^\W_]+")


def names_another_unit(old: str, new: str) -> bool:
    """By its capitals alone, as "MW" does after "mW"."""
    for a, b in zip(_WORD.findall(old), _WORD.findall(new), strict=False):
        if a != b and a.casefold() == b.casefold():
            units = {cell_value(f"1 {word}", Head("")) for word in (a, b)}
            if len(units - {None}) == 2:
                return True
    return False


def are_other_names(old: str, new: str) -> bool:
    """A synonym makes another name: "Big Apple Inc" is not "Large Apple Inc"."""
    a, b = _WORD.findall(old), _WORD.findall(new)
    are_names = min(len(a), len(b)) > 1 and all(word[0].isupper() for word in a + b)
    return are_names and "".join(a).casefold() != "".join(b).casefold()
