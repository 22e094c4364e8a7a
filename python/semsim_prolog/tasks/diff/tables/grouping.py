"""Rows that take part of their meaning from another row, such as a subheading or a subtotal."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from semsim_prolog.tasks.diff.likeness import Pair
from semsim_prolog.tasks.diff.tables.matching import Cell, Match, Table

_TOTAL = re.compile(r"(?:sub[- ]?)?total\b|.* (?:sub)?total$", re.IGNORECASE)
_DITTO = re.compile(r'(?:ditto|ibid|idem|(?:same )?as above)\.?|["”〃]', re.IGNORECASE)


def regrouped(match: Match[Cell]) -> set[Pair]:
    """The rows that lean on another row than they did. One that came or went is reported itself."""
    if (0, 0) not in match.columns:
        return set()
    partners = dict(match.rows)
    kept = {*partners.values()}
    return {
        (i, partners[i])
        for old, new in zip(_leanings(match.old), _leanings(match.new), strict=True)
        for i, other in old.items()
        if other in partners and (now := new.get(partners.get(i, -1))) in kept
        if partners[other] != now
    }


def _leanings(table: Table[Cell]) -> Iterator[dict[int, int]]:
    """For each way of grouping rows, the row that each leans on. Empty if it is not used."""
    rows = table.rows
    down = range(len(rows))
    named = {n for n in down if 0 in rows[n]}
    yield _under(named, down) if 0 in named else {}

    lone = {n for n in named if len(rows[n]) == 1}
    # In two columns, a name with nothing beside it is more often a missing value.
    are_subheadings = len(rows) - 1 not in lone and (0 in lone or len(table.heads) > 2)
    yield _under(lone, down) if are_subheadings else {}

    totals = {n for n in named if _TOTAL.match(rows[n][0].key)}
    yield _under(totals, reversed(down)) if len(totals) > 1 else {}

    repeats = {n for n in down if any(_DITTO.fullmatch(cell.key) for cell in rows[n].values())}
    yield _under({*down} - repeats, down)


def _under(leaders: set[int], order: Iterable[int]) -> dict[int, int]:
    """Each other row, with the last of the leaders before it."""
    found, last = {}, None
    for n in order:
        if n in leaders:
            last = n
        elif last is not None:
            found[n] = last
    return found
