"""A number with its sign and unit: "-5 °C", "$1.5m", "an hour and a half", "3rd"."""

from fractions import Fraction
from typing import NamedTuple

from semsim_prolog.semantics.values.numbers import (
    Number,
    agreed,
    read_added_part,
    read_number,
    read_ordinal,
    repeat_start,
)
from semsim_prolog.semantics.values.passage import WORD_END, Passage, pattern, remembered
from semsim_prolog.semantics.values.unit_names import COUNT, RANK, TIMES, Unit
from semsim_prolog.semantics.values.units import (
    Units,
    read_currency,
    read_divisor,
    read_unit,
    units_named,
)


class Amount(NamedTuple):
    """A `size` in each of the `units` that the words can mean. A bare number has none.

    In a range, `size` is the upper end and `low` the lower.
    """

    size: Fraction
    units: tuple[Unit, ...]
    end: int
    scale: int = 1
    low: Fraction | None = None


_SIGN = pattern(r"[-−–](?=[^\s-])|(?:minus|negative) |\+")
_BELOW_ZERO = pattern(rf" below zero{WORD_END}")
_THOUSANDS = pattern(rf"k{WORD_END}")
_MILLIONS = pattern(rf"(?-i:M){WORD_END}")
_FEET_AND_INCHES = pattern(r"""(\d)['′] ?(\d\d?)(?!\d)(?:"|″|'')?""")
_MONEY_SCALE = pattern(rf"(?:([kmbt])| ?(m)m?){WORD_END}")
_SCALE_OF_LETTER = {"k": 10**3, "m": 10**6, "b": 10**9, "t": 10**12}
_ARTICLE = pattern(r"(?:an?|a single)(?= [a-z]{3})")
_MULTIPLE = pattern(rf"(once|twice|thrice){WORD_END}")
_JOINER = pattern(r",? and |,? |")
_AMONG = pattern(r"[ -](?:in|(out of))[ -](every )?")
_MINUTE = Unit("duration", Fraction(60))
_METRE = Unit("length")
# Dimensions whose amounts are written in parts, as "5 feet 10 inches".
_IN_PARTS = ("duration", "months", "length", "mass", "money_usd", "money_gbp")


@remembered
def read_amount(passage: Passage, at: int) -> Amount | None:
    """The longest amount that starts at `at`, whether or not it means one there."""
    sign = passage.match(_SIGN, at)
    start = sign.end() if sign else at
    amount = _money(passage, start) or _measure(passage, start)
    if amount is not None:
        amount = _as_rate(passage, _as_share(passage, _with_repeat(passage, start, amount)))
        if _may_be_loss(passage, at, amount):
            sizes = {"a sum in brackets": amount.size, "a negative sum": -amount.size}
            amount = amount._replace(size=passage.either(at, amount.end, sizes))
        below = passage.match(_BELOW_ZERO, amount.end)
        if below or (sign and sign[0] != "+"):
            amount = amount._replace(size=-amount.size, end=below.end() if below else amount.end)
    rank = None if sign else read_ordinal(passage, at)
    # "a thirty-second delay" is read as a duration, because the two readings are equally long.
    if rank and (amount is None or rank.end > amount.end):
        return Amount(rank.size, (RANK,), rank.end)
    return amount


def _money(passage: Passage, at: int) -> Amount | None:
    currency = read_currency(passage, at)
    if currency is None:
        return None
    is_negative = passage.text.startswith("-", currency.end)
    number = read_number(passage, currency.end + is_negative)
    if number is None:
        return None
    size, end, scale = number
    if letter := passage.match(_MONEY_SCALE, end):
        scale = _SCALE_OF_LETTER[(letter[1] or letter[2]).lower()]
        size, end = size * scale, letter.end()
    units = currency.readings
    named = read_unit(passage, end)  # "$5 CAD", "$5 million dollars"
    if named and (money := [u for u in named.readings if u.dimension.startswith("money")]):
        units, end = tuple(money), named.end
    return Amount(-size if is_negative else size, units, end, scale)


def _measure(passage: Passage, at: int) -> Amount | None:
    number = read_number(passage, at)
    if number is None:
        return _without_number(passage, at)
    if letter := passage.match(_THOUSANDS, number.end):
        number = Number(number.size * 1000, letter.end(), 1000)
    if (height := passage.match(_FEET_AND_INCHES, at)) and int(height[2]) < 12:
        return Amount(
            Fraction(12 * int(height[1]) + int(height[2])), units_named("inch"), height.end()
        )
    if letter := passage.match(_MILLIONS, number.end):
        number = Number(number.size * 10**6, letter.end(), 10**6)
    units = read_unit(passage, number.end, after_fraction=number.size < 1)
    if units is None:
        return Amount(number.size, (), number.end, number.scale)
    written = passage.text[number.end : units.end]
    if written == "m":  # metres, minutes or millions
        return _glued_m(passage, number, units)
    if written == "B":  # bytes are written "5 B"
        return Amount(number.size * 10**9, (), units.end, 10**9)
    return _with_parts(passage, Amount(number.size, units.readings, units.end, number.scale))


def _glued_m(passage: Passage, number: Number, units: Units) -> Amount:
    named = read_unit(passage, units.end) if passage.word_after(units.end) else None
    if named or passage.counts_plural(units.end):
        readings, end = named or ((), units.end)
        return Amount(number.size * 10**6, readings, end, 10**6)
    millions = COUNT._replace(size=Fraction(10**6))
    return Amount(number.size, (_METRE, _MINUTE, millions), units.end)


def _without_number(passage: Passage, at: int) -> Amount | None:
    if multiple := passage.match(_MULTIPLE, at):
        size = ("once", "twice", "thrice").index(multiple[1].lower()) + 1
        return Amount(Fraction(size), (TIMES,), multiple.end())
    article = passage.match(_ARTICLE, at)
    units = read_unit(passage, article.end()) if article else None
    if article is None or units is None:
        return None
    name = passage.text[article.end() + 1 : units.end].lower()
    # With an article these are everyday nouns, not measures.
    if name in ("bar", "bit", "buck", "degree", "fold", "foot", "knot", "meter", "yard", "atm"):
        return None
    if name == "second" and passage.counted_noun(units.end):
        return None
    return _with_parts(passage, Amount(Fraction(1), units.readings, units.end))


def _with_parts(passage: Passage, amount: Amount) -> Amount:
    """Add "and a half", or smaller units of the same dimension."""
    if part := read_added_part(passage, amount.end):
        return amount._replace(size=amount.size + part.size, end=part.end)
    joiner = passage.match(_JOINER, amount.end)
    number = read_number(passage, joiner.end()) if joiner else None
    units = read_unit(passage, number.end) if number else None
    if number is None or units is None:
        return amount
    smaller = (*units.readings, _MINUTE) if units.readings == (_METRE,) else units.readings
    for large in amount.units:
        for small in smaller:
            alike = large.dimension == small.dimension and large.dimension in _IN_PARTS
            if alike and small.size < large.size and number.size * small.size < large.size:
                size = amount.size * large.size / small.size + number.size
                return _with_parts(passage, Amount(size, (small,), units.end))
    return amount


def _with_repeat(passage: Passage, at: int, amount: Amount) -> Amount:
    """Take in the "($500)" of "five hundred dollars ($500)"."""
    start = repeat_start(passage, at, amount.end)
    again = start and (_money(passage, start) or _measure(passage, start))
    if not again or not passage.text.startswith(")", again.end):
        return amount
    units = tuple(unit for unit in amount.units if unit in again.units)
    if not units:
        return amount
    return Amount(agreed(passage, at, again.end + 1, amount.size, again.size), units, again.end + 1)


def _as_share(passage: Passage, amount: Amount) -> Amount:
    """ "One in five" is a fifth. "Three out of five" may also be a count, so it keeps its whole."""
    among = None if amount.units else passage.match(_AMONG, amount.end)
    whole = read_number(passage, among.end()) if among else None
    if among is None or whole is None or whole.size <= amount.size:
        return amount
    if among[1] and not among[2]:
        return Amount(amount.size, (Unit("out_of", whole.size),), whole.end)
    # Not "3 in 10 minutes", "5 in 2020" or "scored 7 in 12 games".
    is_year = passage.text[among.end() : whole.end].isdigit() and 1000 < whole.size <= 2100
    is_usual = amount.size == 1 or whole.size in (3, 4, 5, 10, 100, 1000)
    if among[2] or (is_usual and not is_year and not read_unit(passage, whole.end)):
        return Amount(amount.size, (Unit("number", 1 / whole.size),), whole.end)
    return amount


def _may_be_loss(passage: Passage, at: int, amount: Amount) -> bool:
    """A line of accounts, "Net income ($40)", looks just like "Lunch ($40)"."""
    return (
        passage.text.endswith("(", 0, at)
        and passage.text[amount.end :] == ")."
        and any(unit.dimension.startswith("money") for unit in amount.units)
        and not any(token.tag in ("VBZ", "VBP", "VBD", "MD") for token in passage.tokens)
    )


def _as_rate(passage: Passage, amount: Amount) -> Amount:
    divisor = read_divisor(passage, amount.end)
    if divisor is None or any(unit.per or unit.zero for unit in amount.units):
        return amount
    units = tuple(unit._replace(per=divisor.readings[0]) for unit in amount.units or (COUNT,))
    return amount._replace(units=units, end=divisor.end)
