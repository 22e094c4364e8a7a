"""A workbook's values as their formats show them, but with plain digits, and dates in ISO."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|[0#?.,]+)|(.)'
)
_QUOTED = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]')
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


class _Format(NamedTuple):
    before: str = ""
    after: str = ""
    power: int = 0
    # With no `decimals`, all are shown.
    decimals: int | None = None
    least_digits: int = 0


def shown_number(value: float, pattern: str) -> str:
    before, after, power, decimals, least_digits = _parsed(pattern)
    if not (before or after or power or least_digits) and decimals is None and type(value) is int:
        return str(value)
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}").scaleb(power, _EXACT)
    if decimals is None:
        number = number.normalize(_EXACT)
    elif number.is_finite():
        number = number.quantize(Decimal(1).scaleb(-decimals), context=_EXACT)
    digits = format(number.copy_abs(), "f").zfill(least_digits)
    return f"{'-' * (number < 0)}{before}{digits}{after}".strip()


def shown_moment(value: datetime.date | datetime.time | datetime.timedelta, pattern: str) -> str:
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(abs(round(value.total_seconds())), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    letters = _QUOTED.sub("", pattern).lower()
    text = str(value).partition(".")[0]
    if isinstance(value, datetime.time):
        return text if "s" in letters else text[:5]
    if "d" not in letters and "y" in letters:
        return text[: 7 if "m" in letters else 4]
    return text[: 10 if "h" not in letters else 19 if "s" in letters else 16].removesuffix(
        " 00:00:00"
    )


@lru_cache(maxsize=1024)
def _parsed(pattern: str) -> _Format:
    """That of positive numbers. Fractions, exponents and conditions leave the number plain."""
    if re.search(r"\[[<>=]", pattern):
        return _Format()
    sides, digits, power = ["", ""], "", 0
    for token in _TOKEN.finditer(pattern):
        if token[5] == ";":
            break
        if token[4] and digits:
            return _Format()
        digits = token[4] or digits
        power += 2 * (token[5] == "%")
        sides[bool(digits)] += token[1] or token[2] or token[3] or token[5] or ""
    if not digits:
        return _Format()
    before, after = sides[0].lstrip(" +"), sides[1].rstrip()
    if digits == "General":
        return _Format(before, after, power)
    whole, _, fraction = digits.rstrip(",").partition(".")
    power -= 3 * (len(digits) - len(digits.rstrip(",")))
    return _Format(before, after, power, len(fraction), 0 if fraction else whole.count("0"))
