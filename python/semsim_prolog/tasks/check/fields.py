"""A field of a table or of a record as a sentence, for the inference model."""

from __future__ import annotations

import re
from collections.abc import Set
from decimal import Decimal

from semsim_prolog.documents import Sentence
from semsim_prolog.documents.document import GridCell
from semsim_prolog.documents.traced import Traced
from semsim_prolog.tasks.check.records.views import ATTRIBUTES
from semsim_prolog.tasks.check.ticks import flag
from semsim_prolog.tasks.vocabulary import stems

_UNIT = re.compile(r"(?<=\w) [(\[](?:in )?(?P<sign>[$£€¥]?)(?P<rest>[^()\[\]]{0,12})[)\]]$")
_BARE_NUMBER = re.compile(r"\d[\d,]{0,20}(?:\.\d{1,6})?")
_SCALES = {
    **dict.fromkeys(("thousand", "000", "k"), 10**3),
    **dict.fromkeys(("million", "m", "mn"), 10**6),
    **dict.fromkeys(("billion", "bn"), 10**9),
}
_LONGEST_NAME = 6
_MOST_HEADS = 3
_MOST_NAMED = 20


def row_name(cell: GridCell, row: int) -> list[GridCell]:
    keys = cell.grid.rows[row][: min(cell.grid.key_columns, cell.columns.start)]
    return [each for each in dict.fromkeys(keys) if each.sentences]


def is_roll(cell: GridCell) -> bool:
    """Whether it is the one-word head of a first column that names each row once."""
    grid = cell.grid
    is_corner = cell.is_head and cell.columns == range(1) and grid.head_rows == 1
    return (
        is_corner
        and cell.text.isalpha()
        and grid.key_columns == 1
        and len(grid.rows) <= _MOST_NAMED
    )


def roll_of(head: GridCell) -> str:
    """Such as "There are 2 plans: Starter, Team"."""
    firsts = (row[0].text for row in head.grid.rows[1:] if len(row[0].columns) == 1)
    names = [name for name in dict.fromkeys(firsts) if name and "total" not in name.lower()]
    return f"There are {len(names)} {head.text.lower().removesuffix('s')}s: {', '.join(names)}"


def is_refused(cell: GridCell) -> bool:
    """Whether the cell is an empty box under "Yes" or "No", or a line that its row denies."""
    if flag(cell.text) is False and flag(_heads(cell)) is not None:
        return True
    others = [each for each in cell.grid.rows[cell.rows.start] if each is not cell]
    filled = [each for each in others if each.sentences and not each.text.rstrip(".").isdigit()]
    is_line = flag(cell.text) is None and all(flag(each.text) is not None for each in filled)
    answers = [*map(_answer, filled)] if is_line and not cell.is_head else []
    return False in answers and True not in answers


def _answer(cell: GridCell) -> bool | None:
    """A tick under the head "No" is a no."""
    own, head = flag(cell.text), flag(_heads(cell))
    return own if head is None else head if own else None


def field_sentence(
    sentence: Sentence, value: Traced, row: int, claimed: Set[str] = frozenset()
) -> Traced:
    """Such as "The Price of Team is $40". `value` is the cell's own words.

    It is "the Team plan" if the head of the first column is among the `claimed` stems.
    """
    cell = sentence.cell
    assert cell
    thing = " ".join(each.text for each in row_name(cell, row))
    attribute = _heads(cell)
    if cell.is_head or not (thing or attribute):
        return value
    if thing.endswith(".") and flag(value.text) is not None:
        denial = "" if _answer(cell) else "It is not true that "
        return _said(denial + thing, value)
    if flag(attribute) is not None:
        return _said(f"{thing}: {attribute}", value)
    if not _is_plain(thing, attribute, value):
        return value_words(thing, attribute, value)
    corner = " ".join(each.text for each in cell.grid.heads(0))
    if attribute[0].isdigit() or ATTRIBUTES.fullmatch(corner):
        thing, attribute = attribute, thing
    elif cell.grid.key_columns == 1 and stems(corner) and stems(corner) <= claimed:
        thing = f"the {thing} {corner.lower()}"
    if (answer := flag(value.text)) is not None:
        return _said(flag_words(thing, attribute, answer=answer), value)
    return value_words(thing, attribute, value)


def flag_words(thing: str, attribute: str, *, answer: bool) -> str:
    return f"{thing} {'has' if answer else 'does not have'} {attribute}"


def value_words(thing: str, attribute: str, value: Traced) -> Traced:
    """A sentence if its three parts are short, and otherwise the value after a label."""
    if not _is_plain(thing, attribute, value):
        label = ", ".join(filter(None, (thing, attribute)))
        return Traced.join([Traced.standing_for(f"{label}: "), value])
    attribute, value = _with_unit(attribute, value)
    link = "in" if thing.isdigit() else "of"
    return Traced.join([Traced.standing_for(f"The {attribute} {link} {thing} is "), value])


def _is_plain(thing: str, attribute: str, value: Traced) -> bool:
    is_short = all(0 < len(each.split()) <= _LONGEST_NAME for each in (thing, attribute))
    return is_short and value.text.count(" ") <= _LONGEST_NAME and value.text[-1:] not in ".:"


def _with_unit(attribute: str, value: Traced) -> tuple[str, Traced]:
    """Under "Rent ($ thousands)", 85 is $85,000."""
    unit = _UNIT.search(attribute)
    if not unit or not _BARE_NUMBER.fullmatch(value.text):
        return attribute, value
    rest = unit["rest"].strip(" '’")
    # With no currency, "m" is more likely metres.
    if (unit["sign"] or rest[2:]) and (scale := _SCALES.get(rest.lower().removesuffix("s"))):
        amount = Decimal(value.text.replace(",", "")) * scale
        value, rest = _said(f"{amount.normalize():,f}", value), ""
    ending = rest if rest in ("", "%") else f" {rest}"
    pieces = Traced.standing_for(unit["sign"]), value, Traced.standing_for(ending)
    return attribute[: unit.start()], Traced.join(pieces)


def _heads(cell: GridCell) -> str:
    """Those of each column that the cell spans."""
    columns = cell.columns[:_MOST_HEADS] if not cell.is_head else ()
    names = (" ".join(head.text for head in cell.grid.heads(column)) for column in columns)
    return " and ".join(filter(None, dict.fromkeys(names)))


def _said(text: str, value: Traced) -> Traced:
    return Traced.standing_for(text, *value.extent())
