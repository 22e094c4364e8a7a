"""When the order of rows or of a list's values is part of what they say."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from semsim_prolog.documents.document import Block, Origin, Sentence, Series
from semsim_prolog.documents.traced import Traced
from semsim_prolog.tasks.context_facts import is_an_order
from semsim_prolog.tasks.diff.alignment import out_of_order
from semsim_prolog.tasks.diff.likeness import Pair
from semsim_prolog.tasks.diff.tables.matching import Cell, Table

RESORTED = "Some rows are in another order, which is not counted as a change."
_ITEMS_READ = 8
_NUMBER = re.compile(r"\W*(?:(?:step|no|phase|stage)\W*)?(\d{1,9})(?:st|nd|rd|th)?\W*", re.I)
# Over data, these are things that were ordered.
_PURCHASES = re.compile(r"\borders\b|\border(?= (?!of\b|in\b)\w)", re.IGNORECASE)


def displaced(pairs: Sequence[Pair]) -> set[Pair]:
    """The fewest pairs without which both versions have the same order."""
    spans = [(range(i, i + 1), range(j, j + 1)) for i, j in pairs]
    return {(a.start, b.start) for a, b in out_of_order(spans)}


def is_series(title: str, items: Sequence[str] = ()) -> bool:
    """Whether a list is steps or a ranking. A single word is too little to show a step."""
    first = items[:_ITEMS_READ]
    are_phrases = 2 * sum(" " in item for item in first) > len(first)
    return _is_series(_PURCHASES.sub("", title), *(first if are_phrases else ()))


def lists_steps(table: Table[Cell]) -> bool:
    """Whether its first column has instructions. Two words are as likely a name: "Paint brush"."""
    firsts = [row[0].key for row in table.rows[:_ITEMS_READ] if 0 in row]
    if not firsts or any(len(each.split()) < 3 for each in firsts):
        return False
    return is_series(" ".join(head.key for head in table.heads[0]), firsts)


def numbers_itself(table: Table[Cell]) -> bool:
    """Whether a column counts the rows, so that their order is data like any other."""
    columns = table.rows[0] if table.rows else {}
    names = table.names
    for n in columns:
        found = (_NUMBER.fullmatch(row[n].key) if n in row else None for row in table.rows)
        numbers = sorted(int(each[1]) if each else -1 for each in found)
        is_id = names[n] == "id"
        if numbers[0] in (0, 1) and len({*numbers}) == len(numbers) > numbers[-1] - 2 and not is_id:
            return True
    return False


@lru_cache(maxsize=1024)
def _is_series(title: str, *items: str) -> bool:
    """Asks as for a numbered list in a document, with the title as its lead."""

    def sentence(text: str, *above: Sentence) -> Sentence:
        own = Traced.standing_for(text)
        block = Block("item", own, "", (), "", Origin(None, "", "line", ()))
        return Sentence(block, own, above=above, series=Series(0, is_numbered=bool(items)))

    return is_an_order([sentence(item, sentence(title)) for item in items or [""]])
