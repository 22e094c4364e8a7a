"""The numbers in a table's cells, whether they are written 1,234.5 or 1.234,5."""

import re
from collections.abc import Iterable

from semsim_prolog.documents.data.json_syntax import plain_number
from semsim_prolog.documents.records import Datum, RecordSet
from semsim_prolog.errors import InputError

_SIGN = r"[$€£¥₹]|[A-Z]{3} |[A-Z]{1,2}\$"
_AMOUNT = re.compile(
    rf"([-+−(~<>]? ?(?:(?:{_SIGN}) ?)?[-−]?)(\d(?:[\d.,]|[ \xa0\u202f'’](?=\d{{3}}))*+(?<![.,]))"
    r"((?:[eE][-+]?\d+)?\s?[^\d\s,.]{0,8}\)?)"
)
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_SCIENTIFIC = re.compile(r"-?\d(?:\.\d+[eE][-+]?|[eE][-+])\d+")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_WITH_COMMA = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[. \xa0\u202f'’]\d{3})+)(?:,\d+)?")
_WITH_POINT = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[, \xa0\u202f'’]\d{3}|,\d\d(?=,))+)(?:\.\d+)?")
_LIKE_A_LIST = re.compile(r"[1-9]\d*,[1-9]")


def is_amount(cell: str) -> bool:
    return len(cell) < 40 and _AMOUNT.fullmatch(cell) is not None


def as_digits(cell: str) -> str:
    """A bare number with no separators and no exponent. Anything else is left as it is."""
    if "," in cell and _GROUPED.fullmatch(cell):
        return cell.replace(",", "")
    return plain_number(cell) if cell[-1:].isdigit() and _SCIENTIFIC.fullmatch(cell) else cell


def settle_decimals(name: str, table: RecordSet, delimiter: str | None) -> None:
    """Give every number a decimal point. A column's other numbers show what "1,234" means.

    Semicolons part the cells where commas are decimal, so there a doubt is an error.
    """
    marks: list[set[str]] = [set() for _ in table.columns]
    for record in table.records:
        for datum in record.data:
            if digits := _digits(datum):
                marks[datum.column].update(_decimal_mark(digits, delimiter))
    everywhere = set[str]().union(*marks) if delimiter == ";" else set()
    marks = [own or everywhere for own in marks]

    def settled(datum: Datum) -> Datum:
        value, shown = datum.value, marks[datum.column]
        if not isinstance(value, str):
            return datum
        if digits := _digits(datum):
            shown = {*_decimal_mark(digits, delimiter)} or shown
            if _EITHER.fullmatch(digits) and len(shown) != 1 and (shown or delimiter == ";"):
                raise _ambiguous(name, table.place(record, datum).where, digits)
            if shown == {","} and _WITH_COMMA.fullmatch(digits):
                value = value.replace(digits, re.sub(r"[^\d,]", "", digits).replace(",", "."))
        value = as_digits(value)
        return datum if value is datum.value else datum._replace(value=value)

    for record in table.records:
        record.data = tuple(map(settled, record.data))


def _digits(datum: Datum) -> str:
    """Those of an amount that has a point or a comma."""
    value = datum.value
    if isinstance(value, str) and len(value) < 40 and ("," in value or "." in value):
        return amount[2] if (amount := _AMOUNT.fullmatch(value)) else ""
    return ""


def _decimal_mark(digits: str, delimiter: str | None) -> Iterable[str]:
    if _EITHER.fullmatch(digits) or (delimiter == "," and _LIKE_A_LIST.fullmatch(digits)):
        return ""
    with_comma, with_point = _WITH_COMMA.fullmatch(digits), _WITH_POINT.fullmatch(digits)
    return "" if bool(with_comma) == bool(with_point) else "," if with_comma else "."


def _ambiguous(name: str, where: str, digits: str) -> InputError:
    whole, decimal = re.sub("[.,]", "", digits), digits.replace(",", ".")
    return InputError(
        f"{name}, {where}: {digits} may be {whole} or a decimal, and the table's other numbers "
        f"do not show which. Write it as {whole} or as {decimal}0, or save the table as XLSX."
    )
