"""A result seen from its other side, which saves proving the pair again."""

import re
from dataclasses import replace

from semsim_prolog.results import Conflict, Coverage, Match, Result

# Their proofs and scores do not depend on which sentence comes first.
SYMMETRIC_METHODS = ("graded", "hybrid", "assisted")

_PAIRS = {"A": "B", "a_entails_b": "b_entails_a", "a_to_b": "b_to_a"}
_OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}
# Users' own words stand in quotes, and are passed over.
_SIDE = re.compile(r'"[^"]*"|(?<!\S)[AB](?=[ ,:]|\.$)')


def mirrored(result: Result) -> Result:
    """What comparing B with A gives, but for the order in which findings and words are named."""
    return replace(
        result,
        a=result.b,
        b=result.a,
        verdict=result.verdict and _opposite(result.verdict),
        coverage=result.coverage and Coverage(*reversed(result.coverage)),
        conflicts=tuple(Conflict(kind, b, a, _told(why)) for kind, a, b, why in result.conflicts),
        matches=tuple(
            sorted((Match(b, a, via) for a, b, via in result.matches), key=lambda m: m.a.start)
        ),
        obstacles=tuple(
            each._replace(direction=_opposite(each.direction), a=each.b, b=each.a)
            for each in sorted(result.obstacles, key=lambda each: each.direction, reverse=True)
        ),
        assumptions=tuple(
            each._replace(a=each.b, b=each.a, relation=_opposite(each.relation))
            for each in result.assumptions
        ),
        only_a=result.only_b,
        only_b=result.only_a,
        warnings=tuple(map(_told, result.warnings)),
        details={
            name: _told(value) if isinstance(value, str) else value
            for name, value in result.details.items()
        },
    )


def _opposite(name: str) -> str:
    return _OPPOSITES.get(name, name)


def _told(words: str) -> str:
    return _SIDE.sub(lambda found: _opposite(found[0]), words)
