"""The pieces that quantities and dates share on their way to Prolog."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from semsim_prolog.logic import Compound, term


class ParsedValue(NamedTuple):
    """A value's term, and where its characters end."""

    term: Compound
    end: int
    warning: str | None = None
    is_bare: bool = False


def one_of(alternatives: Sequence[Compound]) -> Compound:
    """The term for words that can mean any of `alternatives`."""
    each = tuple(dict.fromkeys(one for value in alternatives for one in _readings(value)))
    return each[0] if len(each) == 1 else term("either", each)


def _readings(value: Compound) -> Sequence[Compound]:
    return cast("Sequence[Compound]", value.args[0]) if value.functor == "either" else (value,)
