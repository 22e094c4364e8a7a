"""How people write units. The sizes of the physical ones come from Pint: see unit_sizes.py."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple


class Unit(NamedTuple):
    """`size` and `zero` are in the dimension's base unit. A rate has a unit that it is `per`.

    A `frame` is "ago", "ahead", "every" or "difference".
    """

    dimension: str
    size: Fraction = Fraction(1)
    zero: Fraction = Fraction(0)
    per: "Unit | None" = None
    frame: str = ""

    @property
    def is_time(self) -> bool:
        return self.dimension in ("duration", "months") and self.per is None


class Entry(NamedTuple):
    """`names` are read in any case, and with a plural ending; `symbols` only as written."""

    unit: Unit
    names: Sequence[str]
    symbols: Sequence[str]


COUNT = Unit("number")
RANK = Unit("rank")
TIMES = Unit("times")


def spellings(written: str) -> tuple[list[str], list[str]]:
    """The names and the symbols in "litre, liter | l L"."""
    names, _, symbols = written.partition("|")
    return [name.strip() for name in names.split(",") if name], symbols.split()


def _degrees(scales: str, symbol: str) -> str:
    degrees = ("", "°", "° ", "º", "deg ", "degree ", "degrees ")
    names = [degree + scale for scale in scales.split() for degree in degrees]
    return ",".join([*names, *(degree + symbol.lower() for degree in degrees[1:])]) + f"|{symbol}"


_LARGE = "kilo mega giga tera"
# For each dimension and its base unit: Pint's name, how it is written, and its prefixes. Pint's own
# spellings can't serve, since it reads "5 pm" as picometres.
PHYSICAL: dict[tuple[str, str], list[tuple[str, ...]]] = {
    ("length", "meter"): [
        ("meter", "metre, meter | m", "nano micro milli centi deci kilo"), ("micron", "micron"),
        ("inch", "inch, inches | in"), ("foot", "foot, feet, ft"), ("yard", "yard, yd"),
        ("mile", "mile, mi"), ("nautical_mile", "nautical mile, nmi"),
        ("light_year", "light year, light-year"), ("mile/hour", "mph"),
        ("kilometer/hour", "kph, kmh"), ("nautical_mile/hour", "knot"), ("mile/gallon", "mpg"),
    ],
    ("area", "meter**2"): [("hectare", "hectare | ha"), ("international_acre", "acre")],
    ("volume", "meter**3"): [
        ("liter", "litre, liter | l L", "micro milli centi deci hecto"), ("cc", "cc"),
        ("gallon", "gallon, gal"), ("quart", "quart"), ("pint", "pint"),
        ("fluid_ounce", "fluid ounce, fl oz"), ("tablespoon", "tablespoon, tbsp"),
        ("teaspoon", "teaspoon, tsp"),
    ],
    ("mass", "kilogram"): [
        ("gram", "gram, gramme | g", "nano micro milli kilo"), ("microgram", "mcg"),
        ("kilogram", "kilo"), ("tonne", "tonne, metric ton, ton | t"),
        ("short_ton", "short ton, ton"), ("pound", "pound, lb"), ("ounce", "ounce, oz"),
    ],
    ("duration", "second"): [
        ("second", "second, sec | s", "nano micro milli"), ("millisecond", "msec"),
        ("minute", "minute, min"), ("hour", "hour, hr | h"), ("day", "day"), ("week", "week, wk"),
        ("fortnight", "fortnight"),
    ],
    # Months differ in length, so they are not a number of seconds.
    ("months", "month"): [
        ("month", "month"), ("year", "year, yr"), ("decayear", "decade"),
        ("century", "century, centuries"),
    ],
    ("temperature", "kelvin"): [
        ("degC", _degrees("celsius centigrade", "C")), ("degF", _degrees("fahrenheit", "F")),
        ("kelvin", _degrees("kelvin", "K")),
    ],
    ("data", "bit"): [
        ("bit", "bit | bit", _LARGE), ("megabit", "| Mb"), ("gigabit", "| Gb"),
        ("byte", "byte | B", f"{_LARGE} peta kibi mebi gibi tebi"),
        ("bit/second", "bps"), *((f"{size}bit/second", f"{size[0]}bps") for size in _LARGE.split()),
        *((f"{size}byte/second", f"| {size[0].upper()}Bps") for size in _LARGE.split()),
    ],
    ("voltage", "volt"): [("volt", "volt | V", "micro milli kilo mega")],
    ("current", "ampere"): [("ampere", "ampere, amp | A", "micro milli kilo")],
    ("charge", "coulomb"): [
        ("ampere_hour", "ampere hour, ampere-hour, amp hour, amp-hour | Ah", "milli"),
    ],
    ("resistance", "ohm"): [("ohm", "ohm | \u03a9 \u2126", "milli kilo mega")],
    ("capacitance", "farad"): [("farad", "farad", "pico nano micro")],
    ("power", "watt"): [
        ("watt", "watt | W", f"micro milli {_LARGE}"),
        ("horsepower", "horsepower, hp"),
    ],
    ("energy", "joule"): [
        ("joule", "joule | J", f"micro milli {_LARGE}"),
        ("watt_hour", "watt hour, watt-hour | Wh", f"milli {_LARGE}"),
        ("kilocalorie", "kilocalorie, kcal, calorie"),  # the everyday calorie is the food calorie
    ],
    ("frequency", "hertz"): [("hertz", "hertz | Hz", f"milli {_LARGE}")],
    ("force", "newton"): [("newton", "newton | N", "milli kilo mega")],
    ("pressure", "pascal"): [
        ("pascal", "pascal | Pa", "milli hecto kilo mega giga"),
        ("bar", "bar", "milli"), ("atm", "atm"), ("psi", "psi"),
    ],
    ("number", "dimensionless"): [("percent", "percent, per cent, pct | %"), ("ppm", "ppm")],
    ("degrees", "degree"): [("degree", "degree, deg | ° º")],
    ("pixels", "pixel"): [("pixel", "pixel, px")],
}  # fmt: skip


def _unit(dimension: str, written: str, size: str = "1", per: Unit | None = None) -> Entry:
    return Entry(Unit(dimension, Fraction(size), per=per), *spellings(written))


OTHER = (
    _unit("percentage_points", "percentage point"),
    _unit("percentage_points", "basis point", "0.01"),
    _unit("decibels", "decibel | dB"),
    _unit("times", "times, fold | x ×"),
    _unit("number", "rpm", per=Unit("duration", Fraction(60))),
)

# A currency's symbols may also stand before the number.
MONEY = (
    _unit("money_usd", "dollar, us dollar, u.s. dollar, buck | $ US$ USD"),
    _unit("money_usd", "cent | ¢", "0.01"),
    _unit("money_eur", "euro | € EUR"),
    _unit("money_eur", "euro cent, cent", "0.01"),
    _unit("money_gbp", "pound, pound sterling, pounds sterling, british pound, quid | £ GBP"),
    _unit("money_gbp", "pence, penny", "0.01"),
    _unit("money_jpy", "yen, japanese yen | ¥ JPY"),
    _unit("money_cny", "yuan, renminbi | ¥ CNY RMB"),
    _unit("money_inr", "rupee, indian rupee | ₹ INR Rs Rs."),
    _unit("money_chf", "franc, swiss franc | CHF"),
    _unit("money_cad", "canadian dollar | C$ CA$ CAD"),
    _unit("money_aud", "australian dollar | A$ AU$ AUD"),
    _unit("money_nzd", "new zealand dollar | NZ$ NZD"),
    _unit("money_hkd", "hong kong dollar | HK$ HKD"),
    _unit("money_sgd", "singapore dollar | S$ SGD"),
    _unit("money_brl", "reais | R$ BRL"),
    _unit("money_rub", "rouble, ruble | ₽ RUB"),
    _unit("money_krw", "korean won | ₩ KRW"),
    _unit("money_mxn", "mexican peso | MXN"),
    _unit("money_sek", "swedish krona, swedish kronor | SEK"),
    _unit("money_btc", "bitcoin | ₿ BTC"),
)
