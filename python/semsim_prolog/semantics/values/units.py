"""The unit that follows a number, or the currency before it."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from semsim_prolog.semantics.values.passage import WORD_END, Passage, pattern
from semsim_prolog.semantics.values.symbols import cased_symbol
from semsim_prolog.semantics.values.unit_names import MONEY, OTHER, Unit
from semsim_prolog.semantics.values.unit_sizes import physical_units


class Units(NamedTuple):
    """Each unit that the words can mean: "pounds" has two."""

    readings: tuple[Unit, ...]
    end: int


class _Index(NamedTuple):
    names: dict[str, list[Unit]]
    symbols: dict[str, list[Unit]]
    milli_or_mega: dict[str, dict[str, list[Unit]]]


@cache
def _index() -> _Index:
    names: dict[str, list[Unit]] = defaultdict(list)
    symbols: dict[str, list[Unit]] = defaultdict(list)
    for unit, its_names, its_symbols in (*physical_units(), *OTHER, *MONEY):
        for name in its_names:
            for spelling in (name, f"{name}s"):
                if unit not in names[spelling]:
                    names[spelling].append(unit)
        for symbol in its_symbols:
            symbols[symbol].append(unit)
    # People write "KG" and "gb": a symbol is read in any case where that can mean one unit only.
    folded: dict[str, set[Unit]] = defaultdict(set)
    for symbol, units in symbols.items():
        folded[symbol.lower()].update(units)
    for symbol, unique in folded.items():
        if len(unique) == 1 and (len(symbol) > 1 or symbol in "vw") and symbol not in _WORDS:
            names.setdefault(symbol, list(unique))
    names["kgs"], names["kms"] = names["kg"], names["km"]
    names["mb"], names["gb"] = symbols["MB"], symbols["GB"]
    names["mhz"] = symbols["MHz"]
    milli_or_mega = {
        mega.lower(): {milli: symbols[milli], mega: symbols[mega]}
        for mega in symbols
        if mega[0] == "M" and (milli := f"m{mega[1:]}") in symbols and mega.lower() not in names
    }
    return _Index(dict(names), dict(symbols), milli_or_mega)


_WORDS = ("in", "us", "ah", "ha", "pa", "ma", "um", "rub", "cad", "rs", "rs.")
_PERIODS = {
    "hourly": "hour", "daily": "day", "weekly": "week", "monthly": "month", "yearly": "year",
    "annually": "year", "per annum": "year",
}  # fmt: skip

_LONGEST_NAME = 24
_NAME_END = re.compile(r"(?<=[^\W\d_])(?![^\W\d_²³])|(?<=[^\w\s.-])|(?=[²³])")
_GAP = pattern(r"(?: of)? an? |[ -]?")
_POWER_BEFORE = pattern(r"(?:(square |sq\.? ?)|cubic |cu\.? )")
_POWER_AFTER = pattern(rf"\^?(?:([2²])|[3³]){WORD_END}")
_PER = pattern(r" ?/ ?| (?:per|an?|each|every) ")
_PERIOD = pattern(rf" ({'|'.join(_PERIODS)}){WORD_END}")
_CURRENCY = re.compile(
    "({}) ?".format(
        "|".join(
            re.escape(symbol)
            for symbol in sorted({s for entry in MONEY for s in entry.symbols}, reverse=True)
        )
    )
)


@cache
def unit_words() -> frozenset[str]:
    return frozenset(name.rpartition(" ")[2] for name in _index().names if len(name) > 2)


def units_named(name: str) -> tuple[Unit, ...]:
    return tuple(_index().names[name])


def read_currency(passage: Passage, at: int) -> Units | None:
    symbol = passage.match(_CURRENCY, at)
    return Units(tuple(_index().symbols[symbol[1]]), symbol.end()) if symbol else None


def read_unit(passage: Passage, at: int, *, after_fraction: bool = False) -> Units | None:
    """The unit after a number that ends at `at`. After a fraction, "of an hour" is one too."""
    gap = passage.match(_GAP, at)
    if gap is None or (len(gap[0]) > 1 and not after_fraction):
        return None
    units = _powered(passage, gap.end())
    if units is None or not gap[0]:
        return units
    written = passage.text[gap.end() : units.end]
    # "5 in the box", "5 A levels" and "2 x 4" have no unit.
    if written in ("in", "x", "×") or (gap[0] == "-" and len(written) == 1):
        return None
    is_letter = len(written) == 1 and written.isupper()
    return None if is_letter and written in "ABCF" and passage.counts_plural(units.end) else units


def read_divisor(passage: Passage, at: int) -> Units | None:
    """What makes a rate: "/h", " per litre", " a month", " daily"."""
    if period := passage.match(_PERIOD, at):
        names_thing = passage.counted_noun(period.end()) is not None  # "3 daily flights"
        unit = _index().names[_PERIODS[period[1].lower()]][0]
        return None if names_thing else Units((unit,), period.end())
    link = passage.match(_PER, at)
    units = _powered(passage, link.end()) if link else None
    if link is None or units is None or link[0] + passage.text[link.end() :][:4] == " per cent":
        return None
    if passage.word_after(units.end) in ("ago", "earlier", "later", "before", "after"):
        return None  # "$5 a year earlier"
    plain = tuple(unit for unit in units.readings if not (unit.per or unit.zero))
    return Units(plain[:1], units.end) if plain else None


def _powered(passage: Passage, at: int) -> Units | None:
    before = passage.match(_POWER_BEFORE, at)
    units = _named(passage, before.end() if before else at)
    if units is None:
        return None
    after = None if before else passage.match(_POWER_AFTER, units.end)
    power, unit = before or after, units.readings[0]
    if power is None or unit.dimension != "length" or unit.per:
        return None if before else units
    powered = Unit("area", unit.size**2) if power[1] else Unit("volume", unit.size**3)
    return Units((powered,), max(units.end, power.end()))


def _named(passage: Passage, at: int) -> Units | None:
    ahead = passage.text[at : at + _LONGEST_NAME + 1]
    for boundary in reversed(list(_NAME_END.finditer(ahead))):
        written = ahead[: boundary.start()]
        units = _index().symbols.get(written)
        if not units and (passage.is_in_capitals or not cased_symbol(written)):
            units = _index().names.get(written.lower())
        cased = _index().milli_or_mega.get(written.lower())
        if cased and (not units or passage.is_in_capitals):
            units = passage.either(at, at + len(written), cased)
        if units:
            return Units(tuple(units), at + len(written))
    return None
