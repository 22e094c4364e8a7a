"""A pair's conflicts and assumptions, at their places in documents.

`a` is in a source or in the old version, and `b` in the claim or in the new one.
"""

from dataclasses import asdict
from typing import Any, NamedTuple

from semsim_prolog.documents import Place


class Clash(NamedTuple):
    kind: str
    a: Place
    b: Place
    reason: str


class Assumed(NamedTuple):
    """The inference model took `b` to follow from `a` or, in `diff`, to agree with it."""

    a: Place
    b: Place
    confidence: float


def with_places(finding: Clash | Assumed) -> dict[str, Any]:
    """As JSON has it."""
    return finding._asdict() | {"a": asdict(finding.a), "b": asdict(finding.b)}
