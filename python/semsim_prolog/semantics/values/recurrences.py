"""How long it is from one time to the next: "every two weeks", "every other Monday"."""

from fractions import Fraction

from semsim_prolog.logic import term
from semsim_prolog.semantics.values.amounts import read_amount
from semsim_prolog.semantics.values.calendar_dates import read_date
from semsim_prolog.semantics.values.numbers import Number, read_ordinal
from semsim_prolog.semantics.values.passage import WORD_END, Passage, pattern
from semsim_prolog.semantics.values.quantities import quantity_reading, read_range
from semsim_prolog.semantics.values.terms import ParsedValue
from semsim_prolog.semantics.values.units import read_unit

RECURRENCE_WORDS = frozenset(("once", "every", "alternate"))
_EVERY = pattern(r"(?:once )?every |(?=alternate )")
_OTHER = pattern(rf"(?:other|alternate){WORD_END}")


def read_recurrence(passage: Passage, at: int) -> ParsedValue | None:
    """Plain "every day" is not read: it is a quantifier, and entails "every Monday"."""
    every = passage.match(_EVERY, at)
    if every is None:
        return None
    other = passage.match(_OTHER, every.end())
    step = Number(Fraction(2), other.end()) if other else read_ordinal(passage, every.end())
    if step is None:
        amount = read_range(passage, every.end()) or read_amount(passage, every.end())
        if amount is None:
            return None
        units, end = amount.units, amount.end
        sizes = [amount.low, amount.size] if amount.low is not None else [amount.size]
    elif named := read_unit(passage, step.end):
        (units, end), sizes = named, [step.size]
    else:
        return _weekday(passage, step)
    periods = [unit._replace(frame="every") for unit in units if unit.is_time]
    extent = "between" if len(sizes) > 1 else "exactly"
    return quantity_reading(extent, sizes, periods, end) if periods else None


def _weekday(passage: Passage, step: Number) -> ParsedValue | None:
    day = read_date(passage, step.end + 1) if passage.word_after(step.end) else None
    # "Every second Sunday of the month" is once a month.
    if day is None or day.readings[0].keys() != {"weekday"} or passage.word_after(day.end) == "of":
        return None
    fields = (term("every", int(step.size)), term("weekday", day.readings[0]["weekday"]))
    return ParsedValue(term("date", term("exactly", fields)), day.end)
