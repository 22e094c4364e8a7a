"""The numbers in a table's cells, whether they are written 1,234.5 or 1.234,5."""

import re
from collections.abc import Container, Iterable

from semsim_prolog.documents.data.json_syntax import plain_number
from semsim_prolog.documents.document import Place
from semsim_prolog.documents.records import Datum, Record, RecordSet
from semsim_prolog.errors import InputError

_SIGN = r"[$€£¥₹]|[A-Z]{3} |[A-Z]{1,2}\$"
_AMOUNT = re.compile(
    rf"([-+−(~<>]? ?(?:(?:{_SIGN}) ?)?[-−]?)(\d(?:[\d.,]|[ '’](?=\d{{3}}))*+(?<![.,]))"
    r"((?:[eE][-+]?\d+)?\s?[^\d\s,.]{0,8}\)?)"
)
_SEPARATOR = re.compile(r"[^\d.]")
_SCIENTIFIC = re.compile(r"-?\d(?:\.\d+[eE][-+]?|[eE][-+])\d+")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_WITH_COMMA = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d+)?")
_WITH_POINT = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[, '’]\d{3}|,\d\d(?=,))+)(?:\.\d+)?")
# "555 123 456" is as likely a telephone number.
_UNMARKED = re.compile(r"\d+|\d{3}(?: \d{3}){2,}")
_LIKE_A_LIST = re.compile(r"[1-9]\d*,[1-9]")


def is_amount(cell: str) -> bool:
    return len(cell) < 40 and _AMOUNT.fullmatch(cell) is not None


def settle_decimals(
    table: RecordSet, delimiter: str | None = None, exact: Container[int] = ()
) -> None:
    """Give numbers a decimal point and no separators. The column shows what "1,234" means, or
    else the other columns do.

    A number that is left in doubt stays as written. But semicolons part the cells where commas
    are decimal, so there a doubt is an error. The values at the offsets `exact` are settled.
    """
    marks: list[set[str]] = [set() for _ in table.columns]
    for record in table.records:
        for datum in record.data:
            if (digits := _digits(datum)) and datum.start not in exact:
                marks[datum.column].update(_decimal_mark(digits, delimiter))
    everywhere = set[str]().union(*marks)
    if delimiter != ";" and (delimiter == "," or everywhere != {","}):
        everywhere = {"."}
    marks = [own or everywhere for own in marks]

    def settled(record: Record, datum: Datum) -> Datum:
        value = datum.value
        if not isinstance(value, str) or datum.start in exact:
            return datum
        if _SCIENTIFIC.fullmatch(value):
            return datum._replace(value=plain_number(value))
        if not (digits := _digits(datum)):
            return datum
        shown = {*_decimal_mark(digits, delimiter)} or marks[datum.column]
        if len(shown) != 1 and _EITHER.fullmatch(digits):
            if delimiter == ";":
                raise _ambiguous(table.place(record, datum), digits)
            return datum
        if shown == {","} and _WITH_COMMA.fullmatch(digits):
            value = value.replace(digits, re.sub(r"[^\d,]", "", digits).replace(",", "."))
        elif _WITH_POINT.fullmatch(digits) and _SEPARATOR.search(digits):
            value = value.replace(digits, _SEPARATOR.sub("", digits))
        return datum if value is datum.value else datum._replace(value=value)

    for record in table.records:
        record.data = tuple(settled(record, datum) for datum in record.data)


def _digits(datum: Datum) -> str:
    """Those of an amount, if they have marks among them."""
    value = datum.value
    amount = _AMOUNT.fullmatch(value) if isinstance(value, str) and len(value) < 40 else None
    return amount[2] if amount and not _UNMARKED.fullmatch(amount[2]) else ""


def _decimal_mark(digits: str, delimiter: str | None) -> Iterable[str]:
    if _EITHER.fullmatch(digits) or (delimiter == "," and _LIKE_A_LIST.fullmatch(digits)):
        return ""
    with_comma, with_point = _WITH_COMMA.fullmatch(digits), _WITH_POINT.fullmatch(digits)
    return "" if bool(with_comma) == bool(with_point) else "," if with_comma else "."


def _ambiguous(place: Place, digits: str) -> InputError:
    whole, decimal = re.sub("[.,]", "", digits), digits.replace(",", ".")
    return InputError(
        f"{place.file or 'The text'}, {place.where}: {digits} may be {whole} or a decimal, and no "
        f"other number shows which. Write {whole} or {decimal}0, or save the table as XLSX."
    )
