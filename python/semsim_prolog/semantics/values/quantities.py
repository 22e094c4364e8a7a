"""Amounts with their bounds and ranges, where they are meant as quantities."""

from collections.abc import Sequence
from fractions import Fraction

from semsim_prolog.logic import Compound, Term, term
from semsim_prolog.semantics.values import bounds
from semsim_prolog.semantics.values.amounts import Amount, read_amount
from semsim_prolog.semantics.values.framing import framed
from semsim_prolog.semantics.values.mentions import is_quantity
from semsim_prolog.semantics.values.numbers import read_number
from semsim_prolog.semantics.values.passage import Passage
from semsim_prolog.semantics.values.terms import ParsedValue, one_of
from semsim_prolog.semantics.values.unit_names import COUNT, RANK, Unit
from semsim_prolog.semantics.values.units import read_divisor, read_unit

# These are also plain prepositions: "a story about three bears".
_PREPOSITIONS = ("about", "around", "over", "under", "above", "below", "close")


def read_quantity(passage: Passage, at: int) -> ParsedValue | None:
    """The quantity that starts at `at`, bound words included."""
    prefix = bounds.BEFORE_AMOUNT.read(passage, at)
    if prefix is None:
        return _range(passage, at, at) or _single(passage, at, at, None)
    if prefix.name == "about" and (spread := _range(passage, at, prefix.end)):
        return spread
    amount = read_amount(passage, prefix.end)
    if amount is None or amount.units == (RANK,) or _is_preposition(passage, at, amount):
        return None
    return _single(passage, at, prefix.end, prefix.name)


def _is_preposition(passage: Passage, at: int, amount: Amount) -> bool:
    token = passage.token_at(at)
    return (
        token.text.lower() in _PREPOSITIONS
        and token.dep == "prep"
        and not amount.units
        and passage.tokens[token.head].lemma != "be"
        and passage.counted_noun(amount.end) is not None
    )


def _single(passage: Passage, start: int, at: int, bound: str | None) -> ParsedValue | None:
    amount = read_amount(passage, at)
    if amount is None:
        return None
    is_added_to = passage.word_after(amount.end) == "plus" and read_amount(passage, amount.end + 6)
    if suffix := None if bound or is_added_to else bounds.AFTER_AMOUNT.read(passage, amount.end):
        bound, amount = suffix.name, amount._replace(end=suffix.end)
        if not amount.units and (unit := read_unit(passage, suffix.end)):  # "12 or more hours"
            amount = amount._replace(units=unit.readings, end=unit.end)
    if not is_quantity(passage, at, amount, bounded=bound is not None):
        return None
    if not amount.units and not is_added_to:
        noun_end = _noun_end(passage, amount.end)
        if suffix := None if bound else bounds.AFTER_AMOUNT.read(passage, noun_end):
            bound = suffix.name  # "ten guests or more"
    units = amount.units or _borrowed_units(passage, at, amount) or _counted(passage, amount.end)
    in_frame = framed(passage, start, amount.end, units)
    reading = quantity_reading(bound or "exactly", [amount.size], in_frame, amount.end)
    return reading._replace(is_bare=bound is None)


def _range(passage: Passage, start: int, at: int) -> ParsedValue | None:
    spread = read_range(passage, at)
    if spread is None or spread.low is None:
        return None
    units = framed(passage, start, spread.end, spread.units or _counted(passage, spread.end))
    return quantity_reading("between", [spread.low, spread.size], units, spread.end)


def read_range(passage: Passage, at: int) -> Amount | None:
    opener = bounds.read_range_opener(passage, at)
    low = read_amount(passage, opener.end)
    link = bounds.read_range_link(passage, low.end, opener) if low else None
    high = read_amount(passage, link.end()) if link else None
    if low is None or link is None or high is None or not passage.ends_freely(high.end):
        return None
    is_dash = not link[0].strip().isalpha()
    if opener.name != "between" and not is_dash and bounds.follows_change(passage, at):
        return None
    units = high.units or low.units
    if is_dash and not opener.name and not units and not passage.counts_plural(high.end):
        return None  # a score, or a telephone number
    size = _low_size(low, high)
    if size is None or size >= high.size:
        return None
    return Amount(high.size, units, high.end, low=size)


def _low_size(low: Amount, high: Amount) -> Fraction | None:
    """The lower end in the upper end's unit and scale, if the two can share one."""
    if low.scale == 1 and low.size * high.scale < high.size:
        low = low._replace(size=low.size * high.scale)
    if not low.units or not high.units:
        return low.size
    ours, theirs = low.units[0], high.units[0]
    if ours.dimension != theirs.dimension or ours.per not in (None, theirs.per):
        return None
    return (low.size * ours.size + ours.zero - theirs.zero) / theirs.size


def _borrowed_units(passage: Passage, at: int, amount: Amount) -> tuple[Unit, ...]:
    """The unit that the first number shares in "from 5 to 8 percent" and "5 or 6 days"."""
    word = passage.word_after(amount.end)
    if word != "or" and (word, passage.word_before(at)) != ("to", "from"):
        return ()
    number = read_number(passage, amount.end + len(word) + 2)
    units = read_unit(passage, number.end) if number else None
    return units.readings if units else ()


def _counted(passage: Passage, end: int) -> tuple[Unit, ...]:
    """A count, which the words after its noun can make a rate: "100 requests per second"."""
    divisor = read_divisor(passage, _noun_end(passage, end))
    return (COUNT._replace(per=divisor.readings[0] if divisor else None),)


def _noun_end(passage: Passage, end: int) -> int:
    noun = passage.counted_noun(end)
    return passage.starts[noun.position] + len(noun.text) if noun else end


def quantity_reading(
    extent: str, sizes: Sequence[Fraction], units: Sequence[Unit], end: int
) -> ParsedValue:
    bounded = term(extent, *map(number_term, sizes))
    return ParsedValue(one_of([term("quantity", bounded, _unit_term(unit)) for unit in units]), end)


def _unit_term(unit: Unit) -> Compound:
    if unit.frame:
        return term(unit.frame, _unit_term(unit._replace(frame="")))
    if unit.per:
        return term("per", _unit_term(unit._replace(per=None)), _unit_term(unit.per))
    if unit.dimension == "out_of":
        return term("out_of", number_term(unit.size))
    dimension: Term = unit.dimension
    if unit.dimension.startswith("money_"):
        dimension = term("money", unit.dimension.removeprefix("money_"))
    plain = term("unit", dimension, number_term(unit.size))
    return term("shifted", plain, number_term(unit.zero)) if unit.zero else plain


def number_term(number: int | Fraction) -> Term:
    if number.denominator == 1:
        return number.numerator
    return term("rdiv", number.numerator, number.denominator)
