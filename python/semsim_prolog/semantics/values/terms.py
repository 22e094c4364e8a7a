"""The pieces that quantities and dates share on their way to Prolog."""

from collections.abc import Sequence
from typing import NamedTuple

from semsim_prolog.logic import Compound, term


class Reading(NamedTuple):
    """A value's term, and where its characters end."""

    term: Compound
    end: int
    warning: str | None = None


def one_of(alternatives: Sequence[Compound]) -> Compound:
    """The term for words that can mean any of `alternatives`."""
    return alternatives[0] if len(alternatives) == 1 else term("either", tuple(alternatives))
