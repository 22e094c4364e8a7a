"""The units that are read, with exact sizes. A test checks each physical one against Pint."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple


class Unit(NamedTuple):
    """`size` and `zero` are in the dimension's base unit. A rate has a unit that it is `per`."""

    dimension: str
    size: Fraction = Fraction(1)
    zero: Fraction = Fraction(0)
    per: "Unit | None" = None


class Entry(NamedTuple):
    """`names` are read in any case, and with a plural ending; `symbols` only as written."""

    unit: Unit
    names: tuple[str, ...]
    symbols: tuple[str, ...]


COUNT = Unit("number")
RANK = Unit("rank")
TIMES = Unit("times")

_PREFIXES = {
    "pico": ("p", -12), "nano": ("n", -9), "micro": ("µ μ u", -6), "milli": ("m", -3),
    "centi": ("c", -2), "deci": ("d", -1), "hecto": ("h", 2), "kilo": ("k", 3), "mega": ("M", 6),
    "giga": ("G", 9), "tera": ("T", 12), "peta": ("P", 15),
}  # fmt: skip
_INCH = Fraction("0.0254")
_FOOT, _MILE = 12 * _INCH, 63360 * _INCH
_POUND = Fraction("0.45359237")
_GALLON = 231 * _INCH**3
_POUND_FORCE = _POUND * Fraction("9.80665")
INCH = Unit("length", _INCH)
_HOUR = Unit("duration", Fraction(3600))


def _unit(
    dimension: str, size: Fraction | int | str, names: str, symbols: str = "", prefixes: str = ""
) -> Iterator[Entry]:
    base = Entry(Unit(dimension, Fraction(size)), _listed(names), tuple(symbols.split()))
    yield base
    for prefix in prefixes.split():
        letters, power = _PREFIXES[prefix]
        yield Entry(
            Unit(dimension, base.unit.size * Fraction(10) ** power),
            tuple(prefix + name for name in base.names),
            tuple(letter + symbol for letter in letters.split() for symbol in base.symbols),
        )


def _listed(names: str) -> tuple[str, ...]:
    return tuple(names.split(", "))


def _rate(unit: Unit, per: Unit, names: str) -> Entry:
    return Entry(unit._replace(per=per), _listed(names), ())


def _temperature(size: Fraction, zero: Fraction, scales: str, symbol: str) -> Entry:
    degrees = ("", "°", "° ", "º", "deg ", "degree ", "degrees ")
    names = [degree + scale for scale in _listed(scales) for degree in degrees]
    names += [degree + symbol.lower() for degree in degrees[1:]]
    return Entry(Unit("temperature", size, zero), tuple(names), (symbol,))


def _bit_rates() -> Iterator[Entry]:
    for power, letter in enumerate(("", "k", "m", "g", "t")):
        yield _rate(Unit("data", Fraction(1000**power)), Unit("duration"), f"{letter}bps")
        if letter:
            byte_rate = Unit("data", Fraction(8 * 1000**power), per=Unit("duration"))
            yield Entry(byte_rate, (), (f"{letter.upper()}Bps",))


PHYSICAL = (
    *_unit("length", 1, "metre, meter", "m", "nano micro milli centi deci kilo"),
    *_unit("length", "1e-6", "micron"),
    *_unit("length", _INCH, "inch, inches", "in"),
    *_unit("length", _FOOT, "foot, feet, ft"),
    *_unit("length", 3 * _FOOT, "yard, yd"),
    *_unit("length", _MILE, "mile, mi"),
    *_unit("length", 1852, "nautical mile, nmi"),
    *_unit("length", 9460730472580800, "light year, light-year"),
    *_unit("area", 10**4, "hectare", "ha"),
    *_unit("area", 43560 * _FOOT**2, "acre"),
    *_unit("volume", "1e-3", "litre, liter", "l L", "micro milli centi deci hecto"),
    *_unit("volume", "1e-6", "cc"),
    *_unit("volume", _GALLON, "gallon, gal"),
    *_unit("volume", _GALLON / 4, "quart"),
    *_unit("volume", _GALLON / 8, "pint"),
    *_unit("volume", _GALLON / 128, "fluid ounce, fl oz"),
    *_unit("volume", _GALLON / 256, "tablespoon, tbsp"),
    *_unit("volume", _GALLON / 768, "teaspoon, tsp"),
    *_unit("mass", "1e-3", "gram, gramme", "g", "nano micro milli kilo"),
    *_unit("mass", "1e-9", "microgram, mcg"),
    *_unit("mass", 1, "kilogram, kilo"),
    *_unit("mass", 1000, "tonne, metric ton, ton", "t"),
    *_unit("mass", 2000 * _POUND, "short ton, ton"),
    *_unit("mass", _POUND, "pound, lb"),
    *_unit("mass", _POUND / 16, "ounce, oz"),
    *_unit("duration", 1, "second, sec", "s", "nano micro milli"),
    *_unit("duration", "1e-3", "millisecond, msec"),
    *_unit("duration", 60, "minute, min"),
    *_unit("duration", 3600, "hour, hr", "h"),
    *_unit("duration", 86400, "day"),
    *_unit("duration", 7 * 86400, "week, wk"),
    *_unit("duration", 14 * 86400, "fortnight"),
    # Months differ in length, so they are not a number of seconds.
    *_unit("months", 1, "month"),
    *_unit("months", 12, "year, yr"),
    *_unit("months", 120, "decade"),
    *_unit("months", 1200, "century, centuries"),
    _temperature(Fraction(1), Fraction("273.15"), "celsius, centigrade", "C"),
    _temperature(Fraction(5, 9), Fraction("459.67") * 5 / 9, "fahrenheit", "F"),
    _temperature(Fraction(1), Fraction(0), "kelvin", "K"),
    *_unit("data", 1, "bit", "bit", "kilo mega giga tera"),
    *_unit("data", 10**6, "megabit", "Mb"),
    *_unit("data", 10**9, "gigabit", "Gb"),
    *_unit("data", 8, "byte", "B", "kilo mega giga tera peta"),
    *(
        entry
        for power, prefix in enumerate(("kibi", "mebi", "gibi", "tebi"), start=1)
        for entry in _unit("data", 8 * 1024**power, f"{prefix}byte", f"{prefix[0].upper()}iB")
    ),
    *_bit_rates(),
    _rate(Unit("length", _MILE), _HOUR, "mph"),
    _rate(Unit("length", Fraction(1000)), _HOUR, "kph, kmh"),
    _rate(Unit("length", Fraction(1852)), _HOUR, "knot"),
    *_unit("voltage", 1, "volt", "V", "micro milli kilo"),
    *_unit("current", 1, "ampere, amp", "A", "micro milli kilo"),
    *_unit("charge", 3600, "ampere hour, ampere-hour, amp hour, amp-hour", "Ah", "milli"),
    *_unit("resistance", 1, "ohm", "\u03a9 \u2126", "milli kilo mega"),
    *_unit("capacitance", 1, "farad", "", "pico nano micro"),
    *_unit("power", 1, "watt", "W", "milli kilo mega giga tera"),
    *_unit("power", 550 * _FOOT * _POUND_FORCE, "horsepower, hp"),
    *_unit("energy", 1, "joule", "J", "kilo mega giga"),
    *_unit("energy", 3600, "watt hour, watt-hour", "Wh", "kilo mega giga tera"),
    # In everyday text a calorie is the food calorie.
    *_unit("energy", 4184, "kilocalorie, kcal, calorie"),
    *_unit("frequency", 1, "hertz", "Hz", "kilo mega giga"),
    *_unit("force", 1, "newton", "N", "kilo"),
    *_unit("pressure", 1, "pascal", "Pa", "hecto kilo mega"),
    *_unit("pressure", 10**5, "bar", "", "milli"),
    *_unit("pressure", 101325, "atm"),
    *_unit("pressure", _POUND_FORCE / _INCH**2, "psi"),
    *_unit("number", "0.01", "percent, per cent, pct", "%"),
    *_unit("number", "1e-6", "ppm"),
)

OTHER = (
    *_unit("percentage_points", 1, "percentage point"),
    *_unit("percentage_points", "0.01", "basis point"),
    *_unit("degrees", 1, "degree, deg", "° º"),
    *_unit("decibels", 1, "decibel", "dB"),
    *_unit("pixels", 1, "pixel, px"),
    *_unit("times", 1, "times, fold", "x ×"),
    _rate(COUNT, Unit("duration", Fraction(60)), "rpm"),
    _rate(Unit("length", _MILE), Unit("volume", _GALLON), "mpg"),
)

# A currency's symbols may also stand before the number.
MONEY = (
    *_unit("money_usd", 1, "dollar, us dollar, u.s. dollar, buck", "$ US$ USD"),
    *_unit("money_usd", "0.01", "cent", "¢"),
    *_unit("money_eur", 1, "euro", "€ EUR"),
    *_unit("money_eur", "0.01", "euro cent, cent"),
    *_unit("money_gbp", 1, "pound, pound sterling, pounds sterling, british pound, quid", "£ GBP"),
    *_unit("money_gbp", "0.01", "pence, penny"),
    *_unit("money_jpy", 1, "yen, japanese yen", "¥ JPY"),
    *_unit("money_cny", 1, "yuan, renminbi", "¥ CNY RMB"),
    *_unit("money_inr", 1, "rupee, indian rupee", "₹ INR Rs Rs."),
    *_unit("money_chf", 1, "franc, swiss franc", "CHF"),
    *_unit("money_cad", 1, "canadian dollar", "C$ CA$ CAD"),
    *_unit("money_aud", 1, "australian dollar", "A$ AU$ AUD"),
    *_unit("money_nzd", 1, "new zealand dollar", "NZ$ NZD"),
    *_unit("money_hkd", 1, "hong kong dollar", "HK$ HKD"),
    *_unit("money_sgd", 1, "singapore dollar", "S$ SGD"),
    *_unit("money_brl", 1, "reais", "R$ BRL"),
    *_unit("money_rub", 1, "rouble, ruble", "₽ RUB"),
    *_unit("money_krw", 1, "korean won", "₩ KRW"),
    *_unit("money_mxn", 1, "mexican peso", "MXN"),
    *_unit("money_sek", 1, "swedish krona, swedish kronor", "SEK"),
    *_unit("money_btc", 1, "bitcoin", "₿ BTC"),
)
